import { readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BrowserContextOptions, Frame, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { writeReports } from '../../src/commands/report.ts';
import type { Results } from '../../src/report/types.ts';
import { sharedChromium } from './browser.ts';
import { GREYS, richResults, savePicture, scratchFolder } from './html-report.ts';

type Open = (options?: BrowserContextOptions, results?: Results, hash?: string) => Promise<Page>;

/** One Chromium for the file. `open` shows a copy of the page that is alone in its folder, and fails the test on any error in it. */
export function reportBrowser(): Open {
  const browser = sharedChromium();
  return async (options = {}, results = richResults(), hash = '') => {
    const [out, alone] = [await scratchFolder(), join(await scratchFolder(), 'report.html')];
    await Promise.all(Object.entries(GREYS).map(([path, grey]) => savePicture(out, path, grey)));
    expect(await writeReports(results, { out, language: 'en' })).toEqual([]);
    await writeFile(alone, await readFile(join(out, 'report.html')));
    const page = await browser().newPage(options);
    const [thrown, logged]: [string[], string[]] = [[], []];
    page.on('pageerror', ({ message }) => thrown.push(message));
    page.on('console', (line) => line.type() === 'error' && logged.push(line.text()));
    onTestFinished(async () => {
      await page.close();
      expect(thrown).toEqual([]);
    });
    await page.goto(pathToFileURL(alone).href + hash);
    expect(logged).toEqual([]);
    return page;
  };
}

/** Shows the page's report as a CI server does: in a frame with no origin, where storage throws. */
export async function inSandbox(page: Page): Promise<Frame> {
  const report = await readFile(new URL(page.url()));
  const outer =
    '<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="/report" width="1200" height="680">';
  const server = createServer(({ url }, response) => {
    response.setHeader('content-type', 'text/html').end(url === '/report' ? report : outer);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close());
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  const [frame] = page.mainFrame().childFrames();
  if (!frame) throw new Error('The page has no frame');
  await expect(frame.evaluate('sessionStorage')).rejects.toThrow(/sandboxed/);
  return frame;
}
