import { PatternError } from './timed-pattern.ts';

/** Java would not compile it. */
class InvalidInJava extends Error {}

const SPACE = ' \\t-\\r';
const BREAK = '\\n-\\r\\x85\\u2028\\u2029';
const BLANK = ' \\t\\xa0\\u1680\\u180e\\u2000-\\u200a\\u202f\\u205f\\u3000';
const SETS: Readonly<Record<string, string>> = { d: '0-9', w: '\\w', s: SPACE, h: BLANK, v: BREAK };
const CONTROLS: Readonly<Record<string, number>> = { t: 9, n: 10, r: 13, f: 12, a: 7, e: 27 };
const [START, END] = ['(?<![\\s\\S])', '(?![\\s\\S])'];
/** For `\b`, as in Java 17. From Java 19 it is ASCII only. */
const WORD = '[\\p{L}\\p{Nd}_]';
const OUTSIDE_CLASSES: Readonly<Record<string, string>> = {
  b: `(?:(?<=${WORD})(?!${WORD})|(?<!${WORD})(?=${WORD}))`,
  B: `(?:(?<=${WORD})(?=${WORD})|(?<!${WORD})(?!${WORD}))`,
  A: START,
  z: END,
  Z: `(?=(?:\\r\\n|[\\n\\r\\x85\\u2028\\u2029])?${END})`,
  R: `(?:\\r\\n|[${BREAK}])`,
};
const POSIX: Readonly<Record<string, string>> = {
  Lower: 'a-z',
  Upper: 'A-Z',
  Alpha: 'a-zA-Z',
  Digit: '0-9',
  Alnum: 'a-zA-Z0-9',
  XDigit: '0-9a-fA-F',
  Punct: '\\x21-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-\\x7e',
  Space: SPACE,
  Blank: ' \\t',
  ASCII: '\\x00-\\x7f',
};

function literal(code: number): string {
  return `\\u{${code.toString(16)}}`;
}

function codeOf(character: string): number {
  return character.codePointAt(0) ?? 0;
}

/** Reads Java's syntax and writes JavaScript's, for the `v` flag. */
class Translator {
  readonly #source: string;
  #rest: string;
  #atomicGroups = 0;

  constructor(source: string) {
    this.#source = source;
    this.#rest = source.replace(/\\Q(.*?)(?:\\E|$)|\\./gsu, (whole, quoted?: string) =>
      quoted === undefined ? whole : Array.from(quoted, (each) => `\\x{${codeOf(each).toString(16)}}`).join(''),
    );
  }

  translate(): string {
    const pattern = this.#alternatives();
    if (this.#rest !== '') throw new InvalidInJava();
    return pattern;
  }

  #take(pattern: RegExp): RegExpExecArray | undefined {
    const found = pattern.exec(this.#rest) ?? undefined;
    if (found) this.#rest = this.#rest.slice(found[0].length);
    return found;
  }

  #need(pattern: RegExp): string {
    const found = this.#take(pattern);
    if (!found) throw new InvalidInJava();
    return found[1] ?? found[0];
  }

  #unsupported(piece: string): PatternError {
    return new PatternError({
      en: `dothen cannot match "${piece}" in the pattern "${this.#source}" as Java does. Write the pattern without it.`,
      ja: `正規表現「${this.#source}」の「${piece}」は、Java と同じ意味では照合できません。使わずに書き直してください。`,
    });
  }

  #alternatives(): string {
    let pattern = '';
    while (this.#rest !== '' && !this.#rest.startsWith(')')) {
      // These flags are on already.
      if (this.#take(/^\(\?[imsu]*\)/)) continue;
      pattern += this.#take(/^\|/)?.[0] ?? this.#repeated(this.#atom());
    }
    return pattern;
  }

  #atomic(pattern: string): string {
    const name = `a${++this.#atomicGroups}`;
    return `(?=(?<${name}>${pattern}))\\k<${name}>`;
  }

  #repeated(atom: string): string {
    const found = this.#take(/^([*+?]|\{(\d+)(?:,(\d*))?\})([?+]?)/);
    if (!found) return atom;
    const [, times, least, most, manner] = found;
    if (most && Number(most) < Number(least)) throw new InvalidInJava();
    return manner === '+' ? this.#atomic(`(?:${atom})${times}`) : `(?:${atom})${times}${manner}`;
  }

  #atom(): string {
    // Java takes a count with nothing before it for a repeat of nothing.
    if (/^\{\d+(?:,\d*)?\}/.test(this.#rest)) return '';
    const first = this.#need(/^[^*+?{]/su);
    if (first === '(') return this.#group();
    if (first === '[') return this.#characterClass();
    // In Java no line begins at the very end.
    if (first === '^') return '^(?=.)';
    if (first === '.' || first === '$') return first;
    if (first !== '\\') return literal(codeOf(first));
    const unsupported = this.#take(/^(?:[1-9GX]|[kNb](?=[<{][^\d]))/);
    if (unsupported) throw this.#unsupported(`\\${unsupported[0]}`);
    const special = this.#take(/^[bBAzZR]/);
    const escaped = special ? (OUTSIDE_CLASSES[special[0]] ?? '') : this.#escape();
    return typeof escaped === 'number' ? literal(escaped) : escaped;
  }

  #group(): string {
    const kind = this.#take(/^\?(?:(<?[=!]|>)|[imsu]*:|<[A-Za-z][A-Za-z\d]*>)/)?.[1] ?? ':';
    const flags = this.#take(/^\?[idmsuxUc]*-?[idmsuxUc]*[:)]/);
    if (flags) throw this.#unsupported(`(${flags[0]}`);
    const inner = this.#alternatives();
    this.#need(/^\)/);
    return kind === '>' ? this.#atomic(inner) : `(?${kind}${inner})`;
  }

  #characterClass(): string {
    const negation = this.#take(/^\^/)?.[0] ?? '';
    const operands = [this.#member()];
    while (!this.#take(/^\]/)) {
      if (this.#take(/^&&(?=[&\]])/)) throw this.#unsupported('&&');
      if (this.#take(/^&&/)) operands.push(this.#member());
      else operands.push(`${operands.pop()}${this.#member()}`);
    }
    return `[${negation}${operands.map((operand) => `[${operand}]`).join('&&')}]`;
  }

  #member(): string {
    if (this.#rest.startsWith('&&')) throw this.#unsupported('&&');
    if (this.#take(/^\[/)) return this.#characterClass();
    const from = this.#character();
    if (typeof from === 'string') return from;
    if (!this.#take(/^-(?![[\]])/)) return literal(from);
    const to = this.#character();
    if (typeof to === 'string' || to < from) throw new InvalidInJava();
    return `${literal(from)}-${literal(to)}`;
  }

  #character(): number | string {
    const first = this.#need(/^./su);
    return first === '\\' ? this.#escape() : codeOf(first);
  }

  /** After a backslash: one character's code, or a class. */
  #escape(): number | string {
    const letter = this.#need(/^./su);
    const set = letter.toLowerCase() === 'p' ? this.#property() : SETS[letter.toLowerCase()];
    if (set) return `[${letter < 'a' ? '^' : ''}${set}]`;
    if (letter === '0') return Number.parseInt(this.#need(/^(?:[0-3][0-7]{2}|[0-7]{1,2})/), 8);
    if (letter === 'x') return Number.parseInt(this.#need(/^(?:[\da-f]{2}|\{((?:10|0)?[\da-f]{1,5})\})/i), 16);
    if (letter === 'c') return codeOf(this.#need(/^./su)) ^ 64;
    if (letter === 'u') {
      const high = Number.parseInt(this.#need(/^[\da-f]{4}/i), 16);
      const low = high >> 10 === 0x36 ? this.#take(/^\\u(d[c-f][\da-f]{2})/i)?.[1] : undefined;
      return low ? codeOf(String.fromCharCode(high, Number.parseInt(low, 16))) : high;
    }
    if (!(letter in CONTROLS) && /[A-Za-z\d]/.test(letter)) throw new InvalidInJava();
    return CONTROLS[letter] ?? codeOf(letter);
  }

  #property(): string {
    const name = this.#need(/^(?:\{([^}]+)\}|[CLMNPSZ])/);
    if (Object.hasOwn(POSIX, name)) return POSIX[name] ?? '';
    if (/^(?:Is)?(?:[CLMNPSZ]|L[ultmo]|M[nce]|N[dlo]|P[cdseifo]|S[mcko]|Z[slp])$/.test(name))
      return `\\p{${name.replace(/^Is/, '')}}`;
    const script = /^(?:Is|script=|sc=)(Latin|Han|Hiragana|Katakana|Hangul|Cyrillic|Greek|Arabic|Thai)$/.exec(name);
    if (script) return `\\p{sc=${script[1]}}`;
    throw this.#unsupported(`\\p{${name}}`);
  }
}

/**
 * A Java pattern that must match a whole text, whatever its case, and whose `.` also matches a line break. A source
 * that Java would refuse is plain text. It throws a `PatternError` for what JavaScript cannot match in the same way.
 */
export function wholeJavaPattern(source: string): RegExp {
  const keepsCase = source.startsWith('(?-i)');
  try {
    const pattern = new Translator(source.slice(keepsCase ? 5 : 0)).translate();
    return new RegExp(`${START}(?:${pattern})${END}`, keepsCase ? 'gmsv' : 'gimsv');
  } catch (error) {
    if (!(error instanceof InvalidInJava)) throw error;
    return new RegExp(`${START}${Array.from(source, (each) => literal(codeOf(each))).join('')}${END}`, 'giv');
  }
}

/** Noncharacters, which no text holds. */
const [VALUE_START, VALUE_END] = ['\uFDD0', '\uFDD1'];

/** Marks a variable in a pattern, so that its value can still be found once it is filled in. */
export function markValue(variable: string): string {
  return `${VALUE_START}${variable}${VALUE_END}`;
}

/** As Java's `Pattern.quote`. */
export function quoteForJava(text: string): string {
  return `\\Q${text.replaceAll('\\E', '\\E\\\\E\\Q')}\\E`;
}

/** The pattern in which each marked value stands for its very characters. */
export function withValuesQuoted(marked: string): string {
  return marked.replace(new RegExp(`${VALUE_START}(.*?)${VALUE_END}`, 'gs'), (_, value: string) => quoteForJava(value));
}

export function isJavaPattern(source: string): boolean {
  try {
    new Translator(source.replace(/^\(\?-i\)/, '')).translate();
    return true;
  } catch (error) {
    return !(error instanceof InvalidInJava);
  }
}
