import { existsSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';
import { axeViolations, PATIENTLY } from '../support/browser.ts';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { scriptedStudio } from '../support/studio.ts';
import { text } from '../support/trees.ts';

const FILE = 'scenarios/shop.yaml';

it('runs, confirms, accepts and masks in the review, by keyboard and by mouse', async () => {
  let advert = 'Apples';
  const project = new Project({
    [FILE]: scenario(['Launch the app', '? "Shop" is displayed'], { name: '<b>Shop</b>' }),
    'scenarios/tidy.yaml': scenario(['Launch the app', '? The layout looks tidy'], { name: 'Tidy' }),
  });
  const { url } = await scriptedStudio(project, new ScriptedDevice({ draw: () => [text('Shop'), text(advert)] }));
  const browser = await launchChromium(process.env);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  const button = (name: string) => page.getByRole('button', { name }).and(page.locator('[aria-disabled="false"]'));
  await page.goto(`${url}#view=review`);

  await button('Run every scenario').press('Enter');
  await page.getByRole('button', { name: 'Accept : Tidy' }).press('Enter');
  expect(await axeViolations(page)).toEqual([]);
  expect(existsSync(project.path('baselines'))).toBe(false);
  await page.getByRole('checkbox').press('Space');
  await button('Accept : Tidy').press('Enter');
  await button('Accept : <b>Shop</b>').press('Enter');
  await page.getByText('0 to accept').waitFor();

  advert = 'Pears';
  await button('Run every scenario').press('Enter');
  const draw = button('Draw a mask').first();
  await draw.press('Enter');
  await page.locator('input:focus').waitFor();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await axeViolations(page)).toEqual([]);
  for (const edge of ['10', '20', '300', '400']) {
    await page.keyboard.type(edge);
    await page.keyboard.press('Tab');
  }
  await button('Add the mask').press('Enter');
  await expect.poll(() => project.read(FILE), PATIENTLY).toContain('- region: [10, 20, 300, 400]');
  await page.locator('button:focus', { hasText: 'Run again' }).waitFor();
  expect(await axeViolations(page)).toEqual([]);

  await draw.click();
  await page.locator('.mask-layer').hover();
  const { x = 0, y = 0, width = 0 } = (await page.locator('.mask-layer').boundingBox()) ?? {};
  await page.mouse.down();
  await page.mouse.move(x + width + 50, y - 5);
  await page.mouse.up();
  await page.getByRole('radio', { name: 'dothen.yaml' }).check();
  await button('Add the mask').click();
  await page.getByText('The mask is in dothen.yaml').waitFor();
  expect(project.read('dothen.yaml')).toMatch(/^masks:\n {2}- region: \[5[34]\d, 0, 1080, (?:119|120)\d\]\n$/);
  expect(errors).toEqual([]);
});
