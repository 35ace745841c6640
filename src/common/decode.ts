import { InputError } from './errors.ts';

/**
 * A text file as people save it: UTF-8, UTF-16 or Shift_JIS, with or without a BOM, and any line ends, which become \n.
 * Anything else is an InputError, which names `file` if it is given.
 */
export function decodeText(bytes: Uint8Array, file?: string): string {
  const text = bytes.includes(0) || hasUtf16Mark(bytes) ? asUtf16(bytes) : (as('utf-8', bytes) ?? asShiftJis(bytes));
  if (text === undefined || text.includes('\0')) {
    throw new InputError({
      file,
      message: {
        en: 'This file is not text in UTF-8, UTF-16 or Shift_JIS. Save it again as UTF-8.',
        ja: 'UTF-8、UTF-16、Shift_JIS のどれとしても読めません。UTF-8 で保存し直してください。',
      },
    });
  }
  return normalizeText(text);
}

/** Without a BOM, and with \n for every line end. */
export function normalizeText(text: string): string {
  return text.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n');
}

function as(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function hasUtf16Mark([first, second]: Uint8Array): boolean {
  return (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
}

function asUtf16(bytes: Uint8Array): string | undefined {
  if (hasUtf16Mark(bytes)) return as(bytes[0] === 0xff ? 'utf-16le' : 'utf-16be', bytes);
  const [little, big] = [as('utf-16le', bytes), as('utf-16be', bytes)];
  const lead = asciiWeight(little) - asciiWeight(big);
  if (lead === 0) return undefined;
  return lead > 0 ? little : big;
}

/** In the wrong byte order a full-width space reads as "0" and 一 as "N", so those two prove nothing. */
function asciiWeight(text = ''): number {
  return text.length - text.replace(/[\n -/1-MO-~]/g, '').length;
}

/** Latin-1 and EUC-JP often pass as Shift_JIS too, as stray kanji, so the result must look like Japanese. */
function asShiftJis(bytes: Uint8Array): string | undefined {
  const text = as('shift_jis', bytes);
  if (text === undefined) return undefined;
  if (/[「」ぁ-ヶ]/.test(text)) return text;
  return /[一-龠]{2}/.test(text) && as('euc-jp', bytes) === undefined ? text : undefined;
}
