/** A text with some escaping undone, and for each of its code units the range of the original that it came from. */
export interface DecodedText {
  text: string;
  starts: number[];
  ends: number[];
}

interface Decoder {
  pattern: RegExp;
  decode: (found: string) => string;
}

const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };

function characterAt(code: number): string {
  return code <= 0x10ffff ? String.fromCodePoint(code) : '';
}

function decodePercent(found: string): string {
  return found === '+' ? ' ' : Buffer.from(found.replaceAll('%', ''), 'hex').toString();
}

const ESCAPINGS: Decoder[] = [
  {
    pattern: /\\(?:u[\da-f]{4}|u\{[\da-f]{1,6}\}|[nrtbf"'/\\])/gi,
    decode: (found) =>
      found.length > 2
        ? characterAt(Number.parseInt(found.slice(2).replace('{', ''), 16))
        : (CONTROLS[found.charAt(1)] ?? found.charAt(1)),
  },
  {
    pattern: /&(?:amp|lt|gt|quot|apos|nbsp|#\d{1,7}|#x[\dA-Fa-f]{1,6});/g,
    decode: (found) => ENTITIES[found.slice(1, -1)] ?? characterAt(Number(`0${found.slice(2, -1)}`)),
  },
  // An HTML form writes a space as a plus, and a path leaves a plus as it is.
  { pattern: /%[\da-f]{2}(?:%[89ab][\da-f])*/gi, decode: decodePercent },
  { pattern: /%[\da-f]{2}(?:%[89ab][\da-f])*|\+/gi, decode: decodePercent },
];

/** A screen may show a text in capitals, in another width or with other spaces. */
const FOLDING: Decoder[] = [
  { pattern: /[a-z]|\P{ASCII}/gu, decode: (found) => found.normalize('NFKD').toUpperCase() },
  { pattern: /\s+/g, decode: () => ' ' },
];

function decoded(from: DecodedText, { pattern, decode }: Decoder): DecodedText {
  const to: DecodedText = { text: '', starts: [], ends: [] };
  let done = 0;
  const append = (text: string, first: number, last: number): void => {
    to.text += text;
    for (let unit = 0; unit < text.length; unit += 1) {
      to.starts.push(from.starts[first] ?? 0);
      to.ends.push(from.ends[last] ?? 0);
    }
    done = last + 1;
  };
  const copyUpTo = (end: number): void => {
    while (done < end) append(from.text.charAt(done), done, done);
  };
  for (const { 0: found, index } of from.text.matchAll(pattern)) {
    copyUpTo(index);
    append(decode(found), index, index + found.length - 1);
  }
  copyUpTo(from.text.length);
  return to;
}

function asWritten(text: string): DecodedText {
  const starts = Array.from({ length: text.length }, (_, index) => index);
  return { text, starts, ends: starts.map((start) => start + 1) };
}

function unescaped(variant: DecodedText): DecodedText[] {
  return ESCAPINGS.filter(({ pattern }) => variant.text.search(pattern) >= 0).map((one) => decoded(variant, one));
}

function folded(variant: DecodedText): DecodedText {
  return FOLDING.reduce(decoded, variant);
}

/** Normalizes case, width and spaces, as `decodingsOf` does. */
export function foldForSearch(text: string): string {
  return folded(asWritten(text)).text;
}

/** The text as it is, and with one or two layers of JSON, XML or URL escaping undone. */
export function decodingsOf(text: string): DecodedText[] {
  const written = asWritten(text);
  const once = unescaped(written);
  const all = [written, ...once, ...once.flatMap(unescaped)];
  return all.filter((variant, index) => all.findIndex((other) => other.text === variant.text) === index).map(folded);
}
