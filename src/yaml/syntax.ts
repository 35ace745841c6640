import {
  Composer,
  type CST,
  type Document,
  type ErrorCode,
  Lexer,
  type LineCounter,
  Parser,
  type YAMLError,
} from 'yaml';
import type { Message } from '../common/message.ts';
import { YAML_LIMITS } from './document.ts';

/** A problem at an offset in the text, before it is given a line and a column. */
export interface SourceProblem {
  code: string;
  message: Message;
  offset: number;
}

const TOO_DEEP: Message = {
  en: `This is nested more than ${YAML_LIMITS.depth} levels deep. Flatten it.`,
  ja: `入れ子が上限の ${YAML_LIMITS.depth} 段を超えています。浅くしてください。`,
};

export const QUOTE_IT: Message = {
  en: "This value begins with a character that means something to YAML. Put the whole value in single quotes: '…'.",
  ja: "値の先頭に YAML で特別な意味を持つ文字があります。値全体をシングルクォート '…' で囲んでください。",
};

const COLON: Message = {
  en: `A colon and a space inside a value start a new mapping. Put the whole value in quotes: "…: …".`,
  ja: '値の中の「: 」は YAML の区切りとして読まれます。値全体を "…: …" のように引用符で囲んでください。',
};

const INDENT: Message = {
  en: 'The lines here do not line up, or one lacks the ": " after its key or the space after "-". Check this line and the next.',
  ja: 'インデントが揃っていないか、キーの後の「: 」や「-」の後のスペースがありません。この行と次の行を確認してください。',
};

const ESCAPE: Message = {
  en: "In double quotes a backslash starts a YAML escape, and this is not one. Use single quotes: '\\(…\\)'.",
  ja: "ダブルクォートの中の \\ は YAML のエスケープとして読まれます。'\\(…\\)' のようにシングルクォートで囲んでください。",
};

const UNCLOSED: Message = {
  en: 'A quote opens here and is not closed. Close it with the same half-width quote.',
  ja: '引用符が閉じられていません。同じ半角の引用符で閉じてください。',
};

const SEVERAL_DOCUMENTS: Message = {
  en: 'A second YAML document starts here. Move it to a file of its own.',
  ja: 'ここから 2 つ目の YAML ドキュメントが始まっています。別のファイルに分けてください。',
};

const CAUSES: Partial<Record<ErrorCode, Message>> = {
  BAD_DQ_ESCAPE: ESCAPE,
  BAD_INDENT: INDENT,
  BAD_SCALAR_START: QUOTE_IT,
  BLOCK_AS_IMPLICIT_KEY: INDENT,
  MISSING_CHAR: INDENT,
  MULTILINE_IMPLICIT_KEY: INDENT,
  TAG_RESOLVE_FAILED: QUOTE_IT,
  UNEXPECTED_TOKEN: INDENT,
};

/** Parses the text's only document, leaving every scalar a string. */
export function parseDocument(
  text: string,
  lines: LineCounter,
): { document?: Document.Parsed; problems: SourceProblem[] } {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    // Composing recurses, so depth is refused while parsing. The stack also holds the document and a scalar.
    if (parser.stack.length > YAML_LIMITS.depth + 2) {
      return { problems: [{ code: 'too-deep', message: TOO_DEEP, offset: parser.offset }] };
    }
  }
  tokens.push(...parser.end());
  // `uniqueKeys` takes quadratic time, over a minute for a file within our size limit, so `readNodes` finds duplicates.
  const composer = new Composer({ schema: 'failsafe', merge: true, uniqueKeys: false });
  const documents = [...composer.compose(tokens, true, text.length)];
  const errors = documents.flatMap((each) => [...each.errors, ...each.warnings.filter(losesText)]);
  const [document, second] = documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
  const problems = firstOfEachRun(errors, lines).map((error) => explainError(error, text, lines));
  if (second) problems.push({ code: 'several-documents', message: SEVERAL_DOCUMENTS, offset: second.range[0] });
  return { document, problems };
}

function losesText({ code }: YAMLError): boolean {
  return code === 'TAG_RESOLVE_FAILED';
}

/** One mistake causes errors on the following lines too; only the first of them names the cause. */
function firstOfEachRun(errors: YAMLError[], lines: LineCounter): YAMLError[] {
  const sorted = errors.toSorted((a, b) => a.pos[0] - b.pos[0]);
  const numbers = sorted.map((error) => lines.linePos(error.pos[0]).line);
  return sorted.filter((_, index) => (numbers[index] ?? 0) - (numbers[index - 1] ?? -2) > 1).slice(0, 10);
}

function explainError(error: YAMLError, text: string, lines: LineCounter): SourceProblem {
  const offset = error.pos[0];
  const { line } = lines.linePos(offset);
  const written = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]);
  const value = /^[ -]*\w[\w-]*: +(.*)/.exec(written)?.[1] ?? '';
  const problem = (code: string, message: Message): SourceProblem => ({ code, message, offset });
  if (error.code === 'BAD_DQ_ESCAPE') return problem('yaml-escape', ESCAPE);
  if (/^Missing closing ["']/.test(error.message) || /^(?:"[^"]*|'[^']*)$/.test(value)) {
    return problem('unclosed-quote', UNCLOSED);
  }
  if (/^(?:"[^"]*"|'[^']*'|\[[^\]]*\]|\{[^}]*\})\s*[^\s#]|^[|>@`%!]/.test(value))
    return problem('needs-quotes', QUOTE_IT);
  if (/^[^"'[{#][^#]*:(?: |$)/.test(value)) return problem('unquoted-colon', COLON);
  return problem(
    'yaml-syntax',
    CAUSES[error.code] ?? {
      en: `This is not valid YAML: ${error.message}.`,
      ja: `YAML として読めません（${error.message}）。`,
    },
  );
}
