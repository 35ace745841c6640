import type { Message } from '../../../common/message.ts';
import { requirementKey } from '../../../common/requirement-id.ts';

/** Something in a list that is, or may be, a requirement. */
export interface Entry {
  id: string;
  title: string;
  line: number;
  /**
   * `nested`: it may be a detail of the requirement above it. `wording`: it may be a word, a group's name or a total.
   * `quoted`: it may be an example, or prose.
   */
  doubt?: 'nested' | 'wording' | 'quoted';
}

export interface ReadList {
  entries: Entry[];
  warnings: { line: number; message: Message }[];
  /** The file's text with its examples and comments blanked, line for line. */
  text: string;
}

const ID_HEADING = /^(?:req(?:uirement)?[ _-]?id|id|要[件求]\s?(?:id|番号|no\.?))$/i;
const TITLE_HEADING = /^(?:title|name|summary|description|requirement|要件名?|タイトル|件名|名称|概要|内容|説明)$/i;

const LATIN_NAME = String.raw`\p{sc=Latin}[\p{sc=Latin}\w.-]{0,80}`;
/** Japanese has no spaces, so only a dash lets a name hold hiragana: お知らせ-1 is an id, and パスワードは8 is not. */
const OTHER_NAME = String.raw`(?:[\p{sc=Han}\p{sc=Katakana}ー]{1,12}|\p{L}{1,12}[-_])[\w.-]{0,40}`;
const ID = String.raw`(?:${LATIN_NAME}|${OTHER_NAME})\d(?:[\w.-]{0,40}\w)?`;
const WHOLE_ID = new RegExp(`^${ID}$`, 'u');
const LEADING_ID = new RegExp(`^${ID}`, 'u');

export const isIdHeading = (text: string): boolean => ID_HEADING.test(requirementKey(text));
export const isTitleHeading = (text: string): boolean => TITLE_HEADING.test(requirementKey(text));

/** Letters and then a digit, as in REQ-001, FR1.2 or 要件-3. */
export function hasIdShape(text: string): boolean {
  return WHOLE_ID.test(requirementKey(text));
}

export function isIdOrNumber(text: string): boolean {
  return hasIdShape(text) || /^#?\d+(?:[.-]\d+)*$/.test(requirementKey(text));
}

/** OAuth2, Phase1 and 第1 have an id's shape, but neither its capitals nor its dash. */
export function mayBeWord(id: string): boolean {
  return !/^[A-Z]+\.?\d|^\D*(?:[-_]|要[件求])/u.test(requirementKey(id));
}

/** What the ids of one series share: REQ for REQ-1 and REQ-2.1. Empty for numbers. */
export function seriesOf(id: string): string {
  return requirementKey(id).replace(/[-_. ]*\d.*$/su, '');
}

/** The id that a line begins with, as written, and the rest. `isLabel` if a colon or brackets set the id apart. */
export function splitLeadingId(line: string): { id: string; title: string; isLabel: boolean } | undefined {
  const [opening = ''] = /^[^\p{L}\p{N}]*/u.exec(line) ?? [];
  const text = line.slice(opening.length);
  const [key] = LEADING_ID.exec(requirementKey(text.slice(0, 200))) ?? [];
  if (!key) return undefined;
  let end = 1;
  while (end < text.length && requirementKey(text.slice(0, end)) !== key) end += 1;
  const rest = text.slice(end);
  // 最大3回 and 第1章 are words.
  if (!/^[A-Z]|[-_]/.test(key) && /^\p{L}/u.test(rest)) return undefined;
  const title = rest.replace(/^[\])）】」］]?[\s:：.．、–—-]*/u, '').trim();
  return { id: text.slice(0, end), title, isLabel: /^\s*[:：\])）】」］]/u.test(rest) };
}
