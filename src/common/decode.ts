import Encoding from 'encoding-japanese';

/** The text of a file saved as UTF-8, UTF-16, Shift_JIS or EUC-JP. */
export function decodeText(bytes: Uint8Array): string {
  return normalizeText(Encoding.convert(bytes, { from: 'AUTO', to: 'UNICODE', type: 'string' }));
}

/** Removes a BOM and turns every line end into \n. */
export function normalizeText(text: string): string {
  return text.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n');
}
