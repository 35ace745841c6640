import { readFileSync } from 'node:fs';

/** The page's script. Browsers hash it with \n line ends, whatever git made of the file's. */
export function pageScript(): string {
  return readFileSync(new URL('./client/report.js', import.meta.url), 'utf8').replaceAll('\r', '');
}
