import type { Redirection, ShellNode, Word, WordPart } from './syntax.ts';

const BLANKS = /(?:[ \t]|\\\n)*(?:#[^\n]*)?/y;
const CLOSER = /$|\)|(?:then|elif|else|fi|do|done|\})(?=[\s;&|<>)]|$)/y;
const OPENER = /\(|(?:if|while|until|for|\{)(?=\s)/y;
const MAX_DEPTH = 50;

/** Reads the part of the POSIX shell language that adb clients send. The rest (`case`, `<<`) is a syntax error. */
export function parseScript(source: string): ShellNode {
  return new Parser(source).script();
}

class Parser {
  readonly #source: string;
  #position = 0;
  #depth = 0;

  constructor(source: string) {
    this.#source = source;
  }

  script(): ShellNode {
    const script = this.#sequence();
    this.#expect(/$/y);
    return script;
  }

  #sequence(): ShellNode {
    if (++this.#depth > MAX_DEPTH) throw new Error('syntax error: nested too deeply');
    const commands: ShellNode[] = [];
    for (this.#skipLines(); !this.#peek(CLOSER); this.#skipLines()) {
      const body = this.#andOr();
      const separator = this.#token(/[;\n]|&(?!>)/y)?.[0];
      commands.push(separator === '&' ? { kind: 'background', body } : body);
      if (!separator) break;
    }
    this.#depth--;
    return { kind: 'sequence', commands };
  }

  #andOr(): ShellNode {
    let left = this.#pipeline();
    for (let operator = this.#token(/&&|\|\|/y); operator; operator = this.#token(/&&|\|\|/y)) {
      left = { kind: operator[0] === '&&' ? '&&' : '||', left, right: this.#pipeline() };
    }
    return left;
  }

  #pipeline(): ShellNode {
    this.#skipLines();
    const negated = this.#token(/!(?=\s)/y);
    let left = this.#command();
    while (this.#token(/\|(?!\|)/y)) left = { kind: '|', left, right: this.#command() };
    return negated ? { kind: 'not', body: left } : left;
  }

  #command(): ShellNode {
    this.#skipLines();
    const redirections: Redirection[] = [];
    const opener = this.#token(OPENER)?.[0];
    const body = opener ? this.#compound(opener) : this.#simple(redirections);
    this.#redirections(redirections);
    return redirections.length > 0 ? { kind: 'redirected', body, redirections } : body;
  }

  #compound(opener: string): ShellNode {
    if (opener === '(') return { kind: 'subshell', body: this.#sequenceUntil(/\)/y) };
    if (opener === '{') return this.#sequenceUntil(/\}/y);
    if (opener === 'if') return this.#conditional();
    if (opener === 'while' || opener === 'until') {
      return { kind: opener, condition: this.#sequenceUntil(/do\b/y), body: this.#sequenceUntil(/done/y) };
    }
    const name = this.#expect(/(\w+)\s+in\b/y)[1] ?? '';
    const words: Word[] = [];
    for (let word = this.#nextWord(); word; word = this.#nextWord()) words.push(word);
    this.#expect(/[;\n]\s*do\b/y);
    return { kind: 'for', name, words, body: this.#sequenceUntil(/done/y) };
  }

  #conditional(): ShellNode {
    const branch = { kind: 'if', condition: this.#sequenceUntil(/then/y), body: this.#sequence() } as const;
    const [next] = this.#expect(/elif|else|fi/y);
    if (next === 'fi') return branch;
    return { ...branch, otherwise: next === 'elif' ? this.#conditional() : this.#sequenceUntil(/fi/y) };
  }

  #simple(redirections: Redirection[]): ShellNode {
    const assignments: { name: string; value: Word }[] = [];
    const words: Word[] = [];
    for (let name = this.#token(/([a-z_]\w*)=/iy); name; name = this.#token(/([a-z_]\w*)=/iy)) {
      assignments.push({ name: name[1] ?? '', value: this.#word() });
    }
    for (;;) {
      this.#redirections(redirections);
      const word = this.#nextWord();
      if (!word) break;
      words.push(word);
    }
    if (assignments.length + words.length + redirections.length === 0) this.#unexpected();
    return { kind: 'simple', assignments, words };
  }

  #redirections(into: Redirection[]): void {
    const pattern = /([012]?)(>>|>&|>|<)/y;
    for (let match = this.#token(pattern); match; match = this.#token(pattern)) {
      const operator = match[2] as Redirection['operator'];
      const descriptor = Number(match[1] || (operator === '<' ? 0 : 1));
      into.push({ descriptor, operator, target: this.#nextWord() ?? this.#unexpected() });
    }
  }

  #nextWord(): Word | undefined {
    this.#match(BLANKS);
    const word = this.#word();
    return word.length > 0 ? word : undefined;
  }

  #word(): Word {
    const word: Word = [];
    for (let parts = this.#wordParts(); parts; parts = this.#wordParts()) word.push(...parts);
    return word;
  }

  #wordParts(): WordPart[] | undefined {
    if (this.#match(/\\\n/y)) return [];
    const literal = this.#match(/'([^']*)'|\\(.)/sy);
    if (literal) return [{ quoted: true, text: literal[1] ?? literal[2] ?? '' }];
    if (this.#match(/'/y)) throw new Error('no closing quote');
    if (this.#match(/"/y)) return this.#doubleQuoted();
    const part = this.#expansion(false);
    if (part) return [part];
    const plain = this.#match(/[^ \t\n;&|<>()'"\\$`]+|\$/y);
    return plain && [{ quoted: false, text: plain[0] }];
  }

  #doubleQuoted(): WordPart[] {
    const parts: WordPart[] = [{ quoted: true, text: '' }];
    while (!this.#match(/"/y)) {
      const expansion = this.#expansion(true);
      const literal = expansion ? undefined : this.#match(/\\([$`"\\])|[^"\\$`]+|[\\$]/y);
      if (expansion) parts.push(expansion);
      else if (literal) parts.push({ quoted: true, text: literal[1] ?? literal[0] });
      else throw new Error('no closing quote');
    }
    return parts;
  }

  #expansion(quoted: boolean): WordPart | undefined {
    if (this.#match(/\$\((?!\()/y)) return { quoted, script: this.#sequenceUntil(/\)/y) };
    const backticks = this.#match(/`([^`]*)`/y);
    if (backticks) return { quoted, script: parseScript(backticks[1] ?? '') };
    const variable = this.#match(/\$([a-z_]\w*|[?\d])|\$\{(\w+|\?)\}/iy);
    if (variable) return { quoted, variable: variable[1] ?? variable[2] ?? '' };
    return this.#peek(/\$[{($@*#!]/y) ? this.#unexpected() : undefined;
  }

  #sequenceUntil(closer: RegExp): ShellNode {
    const sequence = this.#sequence();
    this.#expect(closer);
    return sequence;
  }

  #skipLines(): void {
    while (this.#token(/\n/y));
  }

  #expect(pattern: RegExp): RegExpExecArray {
    return this.#token(pattern) ?? this.#unexpected();
  }

  #unexpected(): never {
    const found = this.#match(/\S+/y)?.[0];
    throw new Error(`syntax error: unexpected ${found ? `'${found}'` : 'end of input'}`);
  }

  #token(pattern: RegExp): RegExpExecArray | undefined {
    this.#match(BLANKS);
    return this.#match(pattern);
  }

  #match(pattern: RegExp): RegExpExecArray | undefined {
    const match = this.#peek(pattern);
    this.#position += match?.[0].length ?? 0;
    return match;
  }

  #peek(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.#position;
    return pattern.exec(this.#source) ?? undefined;
  }
}
