import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const OFFLINE = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];

/** The machine's own Chromium, headless. Playwright downloads none. */
export function launchChromium(env: NodeJS.ProcessEnv): Promise<Browser> {
  const folders = (env.PATH ?? '').split(delimiter);
  const executablePath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath) throw new Error('No chromium on PATH. On Debian: apt-get install chromium fonts-noto-cjk');
  return chromium.launch({ executablePath, args: ['--disable-gpu', ...OFFLINE] });
}
