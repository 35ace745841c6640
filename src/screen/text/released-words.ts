/** The word rules of release 1.0.0. Steps in version-1 baselines rely on them, so they must not change. */

import { trimMarks, withoutPictographs } from './normalize.ts';

const MAX_SEGMENTS = 100;
const CLAUSE_END = /[\n。!?]|\. | [/|·•] /;
const REVERSING =
  /ない|ません|せず|なし|失敗|エラー|不可|解除|取り?消|中止|\b(not|no|never|without|cannot|unable|fail(ed|ure|s)?|error|invalid|incorrect|denied|cancel|undo)\b|n't\b/;

const ACTS_ON =
  /^(clear|close|delete|remove|disable|hide|block|mute|silence|stop|exit|leave|reset|turn off|forgot|save|search)(?= )|削除|消去|クリア|閉じる|無効|非表示|オフに|停止|終了|リセット|忘れ|(?<=を)(保存|検索)/;

/** The labels that one node holds: Flutter joins them with line breaks, React Native's descriptions with commas. */
export function segmentsOf(folded: string, isDescription: boolean): string[] {
  return folded
    .split(isDescription ? /\n| [·•|-] |, |\. |: |、|。/ : /\n| [·•|-] /, MAX_SEGMENTS)
    .filter((segment) => segment.trim());
}

/** A label without what is only manner: 保存する, "Enter your name", "Search icon". */
export function stemOf(folded: string): string {
  return trimMarks(withoutPictographs(folded))
    .replace(/^(please )?(enter|type|input) (your |an? |the )?(?=.)/, '')
    .replace(/(?<=.)( here| icon| button| tab|アイコン|ボタン|タブ|を入力(してください)?|する)$/, '')
    .replace(/(?<=切り?替え)る$/, '');
}

/** A text without its note in brackets: "Price (USD)". A label keeps its own, which may be all that tells it apart. */
export function withoutAside(folded: string): string {
  return folded.replace(/(?<=.) ?\([^()]{0,80}\) ?[*:]?$/, '');
}

/**
 * How a label stands inside a longer text. `doubtful` is there to the letter but may mean something else:
 * 保存 in 保存しない, 京都 in 東京都. "Item 1" is not in "Item 10" at all.
 */
export function occurrence(label: string, text: string): 'clear' | 'doubtful' | undefined {
  const flat = text.replaceAll('\n', ' ');
  let found: 'doubtful' | undefined;
  let tries = 0;
  for (let at = flat.indexOf(label); label && at >= 0 && tries < 20; at = flat.indexOf(label, at + 1), tries++) {
    const before = text.slice(Math.max(0, at - 40), at);
    const after = text.slice(at + label.length, at + label.length + 40);
    if (splitsWord(before, label, after)) continue;
    if (!changesMeaning(before, label, after)) return 'clear';
    found = 'doubtful';
  }
  return found;
}

export function reverses(folded: string): boolean {
  return REVERSING.test(folded);
}

/** Whether a text does something to the thing that the label names: "Delete account" is not "Account". */
export function actsOn(label: string, text: string): boolean {
  const line = text.split(CLAUSE_END).find((clause) => clause.includes(label)) ?? text.split('\n', 1)[0] ?? '';
  const [verb] = ACTS_ON.exec(line) ?? [];
  return verb !== undefined && !label.includes(verb);
}

function isNegated(before: string, label: string, after: string): boolean {
  if (/[未非不無]$/.test(before)) return true;
  // A label that is itself bad news is not turned round by more of it.
  if (reverses(label)) return false;
  // In "Error: connection lost" and "Welcome, no new mail", the bad news is a clause of its own.
  const lead = before
    .split(CLAUSE_END)
    .at(-1)
    ?.split(/[:、]|, /)
    .at(-1);
  return reverses(`${lead} ${after.split(CLAUSE_END)[0]?.split(', ')[0]}`);
}

function splitsWord(before: string, label: string, after: string): boolean {
  const letter = /^[\p{sc=Latin}\p{sc=Cyrillic}]/u;
  if (/^\d/.test(label) && /(\d[.,:/]?|(^|\s)-)$/.test(before)) return true;
  if (/\d$/.test(label) && /^[.,]?\d/.test(after)) return true;
  // 8 is not in 8:30, but an address is there with its port.
  if (/(^|[^.\d])\d+$/.test(label) && /^[:/]\d/.test(after)) return true;
  if (letter.test(label) && letter.test(before.slice(-1))) return true;
  return letter.test(label.slice(-1)) && (letter.test(after) || /^\d/.test(after)) && !/^e?s\b/.test(after);
}

function changesMeaning(before: string, label: string, after: string): boolean {
  const katakana = /^[\p{sc=Katakana}ー]{2}$/u;
  const [left, right] = [before.slice(-1) + label.slice(0, 1), label.slice(-1) + after.slice(0, 1)];
  if (katakana.test(left) || katakana.test(right) || /^[a-z\d][a-z]$/.test(right)) return true;
  if (/再$|[a-z][-.@_]$/.test(before) || /^([済中]|[-.@_'][a-z\d])/.test(after)) return true;
  if (label.length <= 3 && /^\p{sc=Han}{2}$/u.test(left)) return true;
  if (label.length === 1 && /^\p{sc=Han}{2}$/u.test(right)) return true;
  return isNegated(before, label, after);
}
