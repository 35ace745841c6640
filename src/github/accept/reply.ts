import type { Locale, Message } from '../../common/message.ts';
import { linesOf } from '../../common/sanitize.ts';
import { code, fenced, text } from '../../report/markdown/escape.ts';
import type { Repository } from '../other-run.ts';
import { ifNotFound } from './pull.ts';
import { ACCEPT_LABEL, type Request } from './request.ts';

/** Of a comment's 65,536 characters. Escaping can make a name many times as long, so lists are cut by size. */
const LIST_CHARACTERS = 6000;
const LONGEST_PARAGRAPH = 1500;

export interface Item {
  name: string;
  detail?: Message;
}

/** A paragraph, and what is listed or quoted under it. All of it may hold text from the pull request. */
export interface Part {
  words: Message;
  items?: readonly Item[];
  commands?: readonly string[];
}

export function named(names: readonly string[]): Item[] {
  return [...new Set(names)].map((name) => ({ name }));
}

/** Our messages mark commands with backticks. */
function paragraph(words: string): string {
  const pieces = linesOf(words)
    .join(' ')
    .slice(0, LONGEST_PARAGRAPH)
    .split(/`([^`]+)`/);
  const shown = pieces.map((piece, index) => (index % 2 === 1 ? code(piece) : text(piece, LONGEST_PARAGRAPH)));
  return shown
    .filter(Boolean)
    .join(' ')
    .replace(/(?<=<\/code>) (?=[.,、。])/g, '');
}

function list(items: readonly Item[], language: Locale): string {
  const lines: string[] = [];
  let room = LIST_CHARACTERS;
  for (const { name, detail } of items) {
    const line = `- ${code(name)}${detail ? `: ${paragraph(detail[language])}` : ''}`;
    room -= line.length;
    if (room < 0) break;
    lines.push(line);
  }
  const left = items.length - lines.length;
  return [...lines, ...(left > 0 ? [{ en: `- and ${left} more`, ja: `- ほか ${left} 件` }[language]] : [])].join('\n');
}

export function renderReply(parts: readonly Part[], language: Locale): string {
  const blocks = parts.flatMap(({ words, items = [], commands }) => [
    paragraph(words[language]),
    list(items, language),
    commands ? fenced(commands, 'sh', LIST_CHARACTERS) : '',
  ]);
  return `**dothen**: ${blocks.filter(Boolean).join('\n\n')}\n`;
}

export async function postReply({ octokit, workflow }: Repository, request: Request, body: string): Promise<void> {
  await octokit.rest.issues.createComment({ ...workflow.repo, issue_number: request.pull, body });
}

/** Whatever came of it, so that putting the label on again asks again. */
export async function removeLabel({ octokit, workflow }: Repository, request: Request): Promise<void> {
  if (request.labelledHead === undefined) return;
  await octokit.rest.issues
    .removeLabel({ ...workflow.repo, issue_number: request.pull, name: ACCEPT_LABEL })
    .catch(ifNotFound);
}
