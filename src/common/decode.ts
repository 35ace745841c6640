import { isAscii, isUtf8 } from 'node:buffer';
import Encoding from 'encoding-japanese';

/** The text of a file saved as UTF-8, UTF-16, Shift_JIS or EUC-JP. */
export function decodeText(bytes: Uint8Array): string {
  // AUTO takes UTF-8 for Shift_JIS if it holds a control character.
  const from = isUtf8(bytes) && !isAscii(bytes) ? 'UTF8' : 'AUTO';
  return normalizeText(Encoding.convert(bytes, { from, to: 'UNICODE', type: 'string' }));
}

/** Removes a BOM and turns every line end into \n. */
export function normalizeText(text: string): string {
  return text.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n');
}
