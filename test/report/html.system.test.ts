import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Locator, Page } from 'playwright-core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { decodePng } from '../../src/image/decode.ts';
import { buildResults } from '../../src/report/results.ts';
import type { Results } from '../../src/report/types.ts';
import { axeViolations, PATIENTLY } from '../support/browser.ts';
import { changedCheckpoint, failedStep, runEvents, step } from '../support/events.ts';
import { richResults } from '../support/html-report.ts';
import { inSandbox, reportBrowser } from '../support/report-browser.ts';

const PHONE = { viewport: { width: 390, height: 740 } };
const OPEN_ALL = 'document.querySelectorAll("details").forEach((details) => { details.open = true })';

const open = reportBrowser();

function listed(page: Pick<Page, 'locator'>): Promise<string[]> {
  return page.locator('.scenario:visible > summary .place').allInnerTexts();
}

function counts(page: Page): Promise<string[]> {
  return page.locator('.filters button').allInnerTexts();
}

/** Two matrix entries of 30 scenarios, so that the page is long. The 20th fails on the second. */
function longMatrix(): Results {
  const suite = (failing: number) =>
    Array.from({ length: 30 }, (_, n) => ({
      file: `s${n + 1}.yaml`,
      name: `Case ${n + 1}`,
      steps: [n + 1 === failing ? failedStep() : step()],
      requirements: n === 4 ? [{ id: 'REQ-5' }] : [],
    }));
  const runs = [
    { events: runEvents(suite(0), { leg: 'API 30', device: { profileName: 'api30' } }) },
    { events: runEvents(suite(20), { leg: 'API 34' }) },
  ];
  return buildResults(runs, { merge: true });
}

async function topOf(element: Locator): Promise<number> {
  return Math.round((await element.boundingBox())?.y ?? Number.NaN);
}

async function expectOpenInView(page: Page, id: string): Promise<void> {
  await page.locator(`#${id}[open] .filmstrip`).waitFor(PATIENTLY);
  const isNearTop = async () => Math.abs((await topOf(page.locator(`#${id}`))) - 250) <= 250;
  await expect.poll(isNearTop, PATIENTLY).toBe(true);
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

it('copies a command, and then offers to again', async () => {
  const page = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.locator('#accept').getByRole('button', { name: 'Copy' }).click();
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  expect(await page.evaluate('navigator.clipboard.readText()')).toMatch(/^dothen accept --from \S+$/);
  await page.getByRole('button', { name: 'Copied' }).waitFor({ state: 'hidden', timeout: 8000 });

  await page.getByText('What could be done on this screen').click();
  await page.locator('.problem .fold[open]').getByRole('button', { name: 'Copy' }).click();
  await expect
    .poll(() => page.evaluate('navigator.clipboard.readText()'), PATIENTLY)
    .toBe('- do: "Tap \\"保存する\\""');
});

it('shows markup from a screen as text', async () => {
  const actual = '</dd><script>document.title = "ran"</script><b>&amp;';
  const events = runEvents([{ file: 'a.yaml', steps: [failedStep({ actual })] }]);
  const page = await open({}, buildResults([{ events }]));
  expect(await page.locator('.problem dd').innerText()).toBe(actual);
});

describe("a scenario's link", () => {
  it('opens it from a pasted address, a changed hash, and the same address again', async () => {
    const page = await open({}, longMatrix(), '#scenario-12');
    await expectOpenInView(page, 'scenario-12');
    await page.evaluate('location.hash = "#scenario-40"');
    await expectOpenInView(page, 'scenario-40');
    await page.locator('#scenario-40 > summary').click();
    await page.getByRole('searchbox').fill('Case 20');
    await page.goto(`${page.url().split('#')[0]}#scenario-40`);
    await expectOpenInView(page, 'scenario-40');
    await page.evaluate('scrollTo(0, 0)');
    await page.goto(page.url());
    await expectOpenInView(page, 'scenario-40');
    expect(await page.locator('#scenario-40').getByRole('link').getAttribute('href')).toBe('#scenario-40');
  });

  it.each([
    ['a card', '.problem', 'All steps', 'scenario-50'],
    ['the requirements', '#requirements', 'Case 5', 'scenario-5'],
    ['the matrix', '#matrix', 'Case 20', 'scenario-50'],
  ])('opens it from %s, twice, and Back returns to the place', async (_, part, name, id) => {
    const page = await open({}, longMatrix());
    const link = page.locator(part).getByRole('link', { name, exact: true }).first();
    for (let time = 0; time < 2; time++) {
      await link.scrollIntoViewIfNeeded();
      const before = await topOf(link);
      await link.click();
      await expectOpenInView(page, id);
      if (time === 0) continue;
      await page.goBack();
      await expect.poll(() => topOf(link), PATIENTLY).toBe(before);
    }
  });

  it('opens one that the filter hides, and Back brings the filter back', async () => {
    const page = await open({}, longMatrix());
    await page.getByRole('button', { name: 'failed 1' }).click();
    const link = page.locator('#requirements').getByRole('link').first();
    await link.scrollIntoViewIfNeeded();
    const before = await topOf(link);
    await link.click();
    await expectOpenInView(page, 'scenario-5');
    expect(await page.getByRole('button', { name: 'all 60', pressed: true }).count()).toBe(1);
    await page.goBack();
    await expect.poll(() => listed(page), PATIENTLY).toEqual(['s20.yaml']);
    expect(await topOf(link)).toBe(before);
    await page.goForward();
    await expectOpenInView(page, 'scenario-5');
  });

  it('shows its steps with no script', async () => {
    const page = await open({ javaScriptEnabled: false }, richResults(), '#scenario-1');
    expect(await page.locator('#scenario-1').innerText()).toContain('The logo is centred.');
    expect(await page.locator('.problem .diff').innerText()).toContain('¥7,000');
  });
});

describe('the filters', () => {
  it('are followed by the counts', async () => {
    const page = await open();
    await page.getByRole('searchbox').fill('changes');
    expect(await counts(page)).toEqual(['all 2', 'failed 0', 'changed 2', 'flaky 0', 'known failure 0', 'passed 0']);
    expect(await page.locator('#scenarios h2').innerText()).toBe('Scenarios 2 of 9');
  });

  it.each(['スクロール', 'Enlarge', 'Copied', 'Slider'])('do not find the hidden "%s"', async (text) => {
    const page = await open();
    await page.getByRole('searchbox').fill(text);
    expect(await page.locator('.scenario:visible, .problem:visible').count()).toBe(0);
  });

  it('follow the language, and show the line that matched inside a closed scenario', async () => {
    const page = await open();
    await page.getByRole('searchbox').fill('スクロール');
    await page.getByRole('button', { name: '日本語' }).click();
    expect(await listed(page)).toEqual(['fails.yaml']);
    expect(await page.locator('.scenario:visible').innerText()).toContain('下に 2 回スクロール');
  });

  it.each(['a file', 'a sandboxed frame'])('survive a reload of %s, with the language and theme', async (where) => {
    const page = await open();
    const frame = where === 'a file' ? page.mainFrame() : await inSandbox(page);
    await frame.getByRole('link', { name: 'All steps' }).first().click();
    for (const name of ['changed 3', 'Dark', '日本語']) await frame.getByRole('button', { name }).click();
    await frame.getByRole('searchbox').fill('too');
    await frame.evaluate('document.body.append(document.createElement("hr")); location.reload()');
    await frame.locator('body > hr').waitFor({ state: 'detached' });
    await expect.poll(() => listed(frame), PATIENTLY).toEqual(['changes-too.yaml']);
    expect(await frame.getByRole('searchbox').inputValue()).toBe('too');
    const pressed = frame.locator(':is(.masthead, .filters) [aria-pressed=true]');
    expect(await pressed.allInnerTexts()).toEqual(['日本語', 'ダーク', '変更あり 1']);
    expect(await frame.locator('html').getAttribute('data-theme')).toBe('dark');
  });

  it('and links work on 1,000 scenarios, of which only those in view load their pictures', async () => {
    const many = Array.from({ length: 1000 }, (_, n) => ({
      file: `s${n}.yaml`,
      checkpoints: [changedCheckpoint({ signature: String(n) })],
    }));
    const page = await open({}, buildResults([{ events: runEvents(many) }]));
    expect(await page.locator('img[src]').count()).toBeLessThan(100);
    const link = page.locator('.problem > header a').nth(500);
    await link.scrollIntoViewIfNeeded();
    await page.locator('.problem').nth(500).getByRole('button', { name: 'Slider' }).waitFor(PATIENTLY);
    const before = await topOf(link);
    await link.click();
    await expectOpenInView(page, 'scenario-501');
    await page.goBack();
    await expect.poll(() => topOf(link), PATIENTLY).toBe(before);
    await page.getByRole('searchbox').fill('s999.');
    expect(await listed(page)).toEqual(['s999.yaml']);
  });
});

it.each([
  ['a desk', {}],
  ['a phone', PHONE],
])('has a viewer that counts, zooms and keeps its buttons still, on %s', async (_, options) => {
  const page = await open(options);
  await page.locator('.problem .comparison .shot').nth(1).click();
  const viewer = page.getByRole('dialog');
  const buttons = async () => Promise.all((await viewer.getByRole('button').all()).map((each) => each.boundingBox()));
  const width = async () => (await viewer.locator('img').boundingBox())?.width ?? 0;
  await viewer.getByText('2 of 3').waitFor(PATIENTLY);
  const [places, fitted] = [await buttons(), await width()];

  await viewer.getByRole('button', { name: 'Zoom in' }).click({ clickCount: 2 });
  await expect.poll(width, PATIENTLY).toBeCloseTo(fitted * 2, 0);
  await viewer.getByRole('button', { name: 'Next' }).click();
  await viewer.getByText('3 of 3').waitFor(PATIENTLY);
  expect(await viewer.getByRole('button', { name: 'Next' }).isDisabled()).toBe(true);
  expect(await buttons()).toEqual(places);
  expect(Math.max(...places.map((box) => (box ? box.x + box.width : 0)))).toBeLessThan(page.viewportSize()?.width ?? 0);

  await page.keyboard.press('0');
  await expect.poll(width, PATIENTLY).toBe(fitted);
  await viewer.locator('img').click();
  await expect.poll(width, PATIENTLY).toBeCloseTo(fitted * 3, 0);
});

it.each([
  ['one run', richResults],
  ['a matrix', longMatrix],
])('scrolls nothing sideways on a phone, for %s with everything open', async (_, results) => {
  const page = await open(PHONE, results());
  await page.evaluate(OPEN_ALL);
  const wider = `[...document.querySelectorAll('html, main *')]
    .filter((each) => each.scrollWidth > each.clientWidth + 1 && (each.matches('html') || getComputedStyle(each).overflowX === 'auto'))
    .map((each) => each.tagName + '.' + each.className)`;
  for (const name of ['English', '日本語']) {
    await page.getByRole('button', { name }).click();
    expect(await page.evaluate(wider)).toEqual([]);
  }
});

it.each([
  ['light', 'English'],
  ['dark', '日本語'],
] as const)('satisfies axe in the %s theme, in %s', async (colorScheme, name) => {
  const page = await open({ colorScheme });
  await page.getByRole('button', { name }).click();
  await page.getByRole('searchbox').fill('e');
  await page.evaluate(OPEN_ALL);
  expect(await axeViolations(page)).toEqual([]);
  await page.locator('.filmstrip .shot:visible').first().click();
  await page.getByRole('dialog').waitFor();
  expect(await axeViolations(page)).toEqual([]);
});
