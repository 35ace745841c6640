import type { Adb } from '../adb/adb.ts';
import { sh } from '../adb/command.ts';
import { toolFailed } from '../errors.ts';

const FILE = '/data/local/tmp/dothen-dump.xml';

/** The active window. A failed dump exits with 0 and leaves the older file, so that is removed first. */
export async function dumpTree(adb: Adb, signal: AbortSignal): Promise<string | undefined> {
  // It is removed afterwards too, since the screen may show a secret.
  const dump = sh`rm -f ${FILE} && uiautomator dump ${FILE} && cat ${FILE}; rm -f ${FILE}`;
  const { stdout, output } = await adb.read(dump, signal);
  // The screen never became idle, or has no window yet.
  if (/^ERROR: /m.test(output)) return undefined;
  const xml = /<\?xml.*<\/hierarchy>/s.exec(stdout)?.[0];
  if (xml) return xml;
  // It kills itself when another automation client is connected.
  throw toolFailed('uiautomator dump', output.trim() || 'Killed. Stop other UI automation tools, such as Appium.');
}
