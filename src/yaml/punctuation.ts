import type { Message } from '../common/message.ts';
import type { YamlProblem } from './document.ts';

const CONFLICT_MARKER = /^(?:<{7}|>{7})(?: |$)/;
const BULLETS = /^ *(?:- +)*/;
const BLOCK_HEADER = /^(?:[^#]*?: +)?[|>][-+\d]{0,2}(?: +#.*)?$/;
const QUOTED = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')/;
const KEY = /^( *(?:- +)*)([A-Za-z_][\w-]*)[ \t]*(?:：\s*|:\s+|:(?=["'「『“]|[^ -~]))/;

const CONFLICT: Message = {
  en: 'A merge conflict is still marked here. Resolve it and remove the <<<<<<<, ======= and >>>>>>> lines.',
  ja: 'マージの競合マーカーが残っています。競合を解消し、<<<<<<<、=======、>>>>>>> の行を削除してください。',
};
const FENCE: Message = {
  en: 'This is a Markdown code fence, not YAML. Remove the ``` lines.',
  ja: 'Markdown のコードフェンスが残っています。``` の行を削除してください。',
};
const TAB: Message = {
  en: 'This line is indented with a tab, which YAML forbids. Indent with spaces.',
  ja: 'インデントにタブが使われています。半角スペースでインデントしてください。',
};
const WIDE_SPACE: Message = {
  en: 'This line is indented with a full-width space. Indent with ordinary spaces.',
  ja: 'インデントに全角スペースが使われています。半角スペースでインデントしてください。',
};

/**
 * Replaces full-width and typographic punctuation in the YAML structure where the meaning is unambiguous, and reports
 * the rest. Line numbers are kept, and text inside quotes and block scalars is never changed.
 */
export function repairPunctuation(source: string, file: string): { text: string; problems: YamlProblem[] } {
  const problems: YamlProblem[] = [];
  let continues: ((line: string) => boolean) | undefined;
  const lines = source.split('\n').map((line, index) => {
    const report = (code: string, message: Message): void => {
      if (problems.filter((problem) => problem.code === code).length >= 5) return;
      problems.push({ severity: 'error', code, message, file, line: index + 1, column: 1 });
    };
    if (CONFLICT_MARKER.test(line)) report('merge-conflict', CONFLICT);
    if (line.startsWith('```')) report('markdown-fence', FENCE);
    if (continues?.(line)) return line;
    continues = undefined;
    if (/^\s*(?:#|$)/.test(line)) return '';
    if (/^ *\t/.test(line)) report('tab-indent', TAB);
    else if (/^[ \u00A0]*\u3000/.test(line)) report('full-width-indent', WIDE_SPACE);
    const { head, value } = repairLine(line);
    continues = blockContinuation(head + value) ?? quoteContinuation(value);
    return head + (continues ? value : repairValue(value));
  });
  return { text: lines.join('\n'), problems };
}

function repairLine(line: string): { head: string; value: string } {
  const spaced = line
    .replace(/^[ \u00A0]+/, (indent) => ' '.repeat(indent.length))
    .replace(/^( *)(?:[－−–][ \u3000]|-[\u3000\u00A0])/, '$1- ');
  const key = KEY.exec(spaced);
  if (key) return { head: `${key[1]}${key[2]}: `, value: spaced.slice(key[0].length) };
  const head = BULLETS.exec(spaced)?.[0] ?? '';
  return { head, value: spaced.slice(head.length) };
}

/** A full-width space before a comment or at the end of the line is not part of the value. */
function repairValue(value: string): string {
  const quoted = QUOTED.exec(value)?.[0];
  if (quoted) return quoted + value.slice(quoted.length).replace(/^\s+(?=#|$)/, ' ');
  return /["']/.test(value) ? value.trimEnd() : value.replace(/(^|\u3000)#(?=\s)/, ' #').trimEnd();
}

function blockContinuation(line: string): ((next: string) => boolean) | undefined {
  const bullets = BULLETS.exec(line)?.[0].length ?? 0;
  if (!BLOCK_HEADER.test(line.slice(bullets).trimEnd())) return undefined;
  const indent = line.includes(':') ? bullets : line.search(/[^ ]/);
  return (next) => next.trim() === '' || next.search(/[^ ]/) > indent;
}

function quoteContinuation(value: string): ((next: string) => boolean) | undefined {
  const quote = /^["']/.exec(value)?.[0];
  if (!quote || QUOTED.test(value)) return undefined;
  let open = true;
  return (next) => {
    const inside = open;
    open = !QUOTED.test(quote + next);
    return inside;
  };
}
