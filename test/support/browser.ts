import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';

export const PATIENTLY = { timeout: 30_000 };

/** One Chromium for a test file. The function gives it, once the tests have begun. */
export function sharedChromium(): () => Browser {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium(process.env);
  });
  afterAll(() => browser.close());
  return () => browser;
}

export async function axeViolations(page: Page): Promise<string[]> {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
