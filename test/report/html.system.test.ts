import { readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';
import { writeReports } from '../../src/commands/report.ts';
import { decodePng } from '../../src/image/decode.ts';
import { buildResults } from '../../src/report/results.ts';
import { failedStep, runEvents } from '../support/events.ts';
import { GREYS, richResults, savePicture, scratchFolder } from '../support/html-report.ts';

const PATIENTLY = { timeout: 30_000 };

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium(process.env);
});
afterAll(() => browser.close());

/** Opens a copy of the page that is alone in its folder. The test fails on any error in the page. */
async function open(options: BrowserContextOptions = {}, results = richResults()): Promise<Page> {
  const [out, alone] = [await scratchFolder(), join(await scratchFolder(), 'report.html')];
  await Promise.all(Object.entries(GREYS).map(([path, grey]) => savePicture(out, path, grey)));
  expect(await writeReports(results, { out, language: 'en' })).toEqual([]);
  await writeFile(alone, await readFile(join(out, 'report.html')));
  const page = await browser.newPage(options);
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  onTestFinished(() => page.close());
  await page.goto(pathToFileURL(alone).href);
  expect(errors).toEqual([]);
  return page;
}

function listed(page: Page): Promise<string[]> {
  return page.locator('.scenario:visible > summary .place').allInnerTexts();
}

/** How bright it is drawn, at a share of its width and a quarter of its height. */
async function greyAt(element: Locator, share: number): Promise<number | undefined> {
  const { width, height, data } = decodePng(await element.screenshot());
  return data[(Math.floor(height / 4) * width + Math.floor(width * share)) * 4];
}

async function tabTo(page: Page, target: Locator): Promise<void> {
  for (let presses = 0; presses < 120; presses++) {
    await page.keyboard.press('Tab');
    if ((await target.and(page.locator(':focus')).count()) > 0) return;
  }
  throw new Error('The Tab key never reached it');
}

it('shows its pictures with no other file, and is allowed no request', async () => {
  const page = await open();
  await expect.poll(() => greyAt(page.locator('.problem').first().locator('img').last(), 0.5), PATIENTLY).toBe(200);
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const outcome = await page.evaluate(`fetch('${url}', { mode: 'no-cors' }).then(() => 'sent', () => 'refused')`);
  expect([outcome, requests]).toEqual(['refused', 0]);
});

it('filters by status and by text', async () => {
  const page = await open();
  await page.getByRole('button', { name: 'changed 3' }).click();
  expect(await listed(page)).toEqual(['changes.yaml', 'changes-too.yaml', 'weakened.yaml']);
  expect(await page.locator('.problem:visible').count()).toBe(2);
  await page.getByRole('searchbox').fill('￥７,000 明細');
  expect(await listed(page)).toEqual(['changes-too.yaml']);
  await page.getByRole('searchbox').fill('nowhere');
  expect(await page.getByText('No scenario to show.').isVisible()).toBe(true);
  expect(await page.getByText('What to look at').isVisible()).toBe(false);
});

it('marks the touched element on a picture smaller than the display', async () => {
  const page = await open();
  await page.getByRole('link', { name: 'All steps' }).first().click();
  const shot = page.locator('.scenario[open] .shot').first();
  const [picture, mark] = [await shot.locator('img').boundingBox(), await shot.locator('.touched').boundingBox()];
  if (!picture || !mark) throw new Error('The filmstrip is not shown');
  expect((mark.x + mark.width / 2 - picture.x) / picture.width).toBeCloseTo(675 / 1080, 2);
  expect((mark.y + mark.height / 2 - picture.y) / picture.height).toBeCloseTo(1320 / 2400, 2);
});

it('compares screens in three views with the keyboard alone', async () => {
  const page = await open();
  const comparison = page.locator('.problem .comparison').first();
  expect(await comparison.locator('figcaption:visible').allInnerTexts()).toEqual(['Baseline', 'This run', 'Diff']);
  await tabTo(page, comparison.getByRole('button', { name: 'Diff' }));
  await page.keyboard.press('Enter');
  await expect.poll(() => greyAt(comparison.locator('img:visible'), 0.5), PATIENTLY).toBe(128);
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Space');
  const slider = comparison.locator('.slider label');
  await expect.poll(async () => [await greyAt(slider, 0.25), await greyAt(slider, 0.75)], PATIENTLY).toEqual([0, 255]);
  await tabTo(page, comparison.getByRole('slider'));
  await page.keyboard.press('End');
  expect(await greyAt(slider, 0.75)).toBe(0);
});

it('searches, opens a flaky scenario and steps through its pictures with the keyboard alone', async () => {
  const page = await open();
  await page.keyboard.type('/flakes');
  await tabTo(page, page.locator('.scenario:visible > summary'));
  await page.keyboard.press('Enter');
  expect(await page.locator('.filmstrip:visible').count()).toBe(2);
  await page.keyboard.press('/');
  await page.keyboard.press('Control+A');
  await page.keyboard.type('passes.yaml');
  await tabTo(page, page.locator('.scenario:visible > summary'));
  await page.keyboard.press('Enter');
  await tabTo(page, page.locator('.filmstrip .shot:visible').first());
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  expect(await page.getByRole('dialog').innerText()).toContain('The logo is centred.');
  await page.keyboard.press('Escape');
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(await page.locator('.filmstrip .shot:focus').count()).toBe(1);
});

it('switches language', async () => {
  const page = await open();
  expect(await page.locator('h1').innerText()).toBe('Blocked');
  await page.getByRole('button', { name: '日本語' }).click();
  expect(await page.locator('h1').innerText()).toBe('不合格');
  expect(await page.title()).toContain('不合格');
  expect(await page.locator('html').getAttribute('lang')).toBe('ja');
  expect(await page.locator('.problem').first().innerText()).toContain('下に 2 回スクロール');
});

it('follows the system into dark mode, unless told otherwise', async () => {
  const page = await open({ colorScheme: 'dark' });
  expect(await greyAt(page.locator('.verdict'), 0.4)).toBeLessThan(50);
  await page.getByRole('button', { name: 'Light' }).click();
  expect(await greyAt(page.locator('.verdict'), 0.4)).toBeGreaterThan(200);
});

it('fits a phone with everything open', async () => {
  const page = await open({ viewport: { width: 360, height: 740 } });
  await page.evaluate('document.querySelectorAll("details").forEach((details) => { details.open = true })');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
});

it('copies the accept command', async () => {
  const page = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.locator('#accept').getByRole('button', { name: 'Copy' }).click();
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  expect(await page.evaluate('navigator.clipboard.readText()')).toMatch(/^dothen accept --from \S+$/);
});

it('shows markup from a screen as text', async () => {
  const actual = '</dd><script>document.title = "ran"</script><b>&amp;';
  const events = runEvents([{ file: 'a.yaml', steps: [failedStep({ actual })] }]);
  const page = await open({}, buildResults([{ events }]));
  expect(await page.locator('.problem dd').innerText()).toBe(actual);
});
