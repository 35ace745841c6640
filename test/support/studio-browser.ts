import type { BrowserContext, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { StudioPage } from '../../scripts/studio-page.ts';
import { axeViolations, sharedChromium } from './browser.ts';

const LAYOUT = `[...document.querySelectorAll('html, .top-bar, .writing > *, .run-bar')]
  .filter((box) => box.scrollWidth > box.clientWidth || box.getBoundingClientRect().bottom > innerHeight + 1)
  .map((box) => box.className || box.tagName)`;

/** Gives a test file one Chromium, and each test a window of 1280x720 with nothing remembered. */
export function useChromium(): () => Promise<BrowserContext> {
  const browser = sharedChromium();
  return async () => {
    const window = await browser().newContext({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
    onTestFinished(() => window.close());
    return window;
  };
}

/** The test fails on an error in the page, on a breach of its content policy, or on a request to anywhere else. */
export async function openTab(window: BrowserContext, url: string): Promise<StudioPage> {
  const page = await window.newPage();
  const faults: string[] = [];
  page.on('pageerror', ({ stack }) => faults.push(`${stack}`));
  page.on('console', (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  page.on('request', (request) => request.url().startsWith(new URL(url).origin) || faults.push(request.url()));
  onTestFinished(() => expect(faults).toEqual([]));
  await page.goto(url);
  return new StudioPage(page);
}

/** In both themes axe finds nothing, and everything fits the window. */
export async function expectAccessible(page: Page, screen: string): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    expect.soft(await axeViolations(page), `${screen}, ${colorScheme}`).toEqual([]);
  }
  expect.soft(await page.evaluate(LAYOUT), screen).toEqual([]);
}
