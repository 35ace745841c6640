import { unframed } from '../../language/grammar/framing.ts';
import { readAction, SENTENCE_LIMIT } from '../../language/read.ts';
import { toWords } from '../../language/words.ts';
import { isAction, isCheck, isUnderstood } from '../understood.ts';

// What the words of a sheet's step show, where the grammar does not read them.

const CHECK =
  /^(?:verify|ensure|assert|expect|validate|make sure|(?:check|confirm|observe|see) (?:that|if|whether))\b|\bshould(?:n't)?\b|\bwill (?:now |not )?(?:be|appear|show)\b|\b(?:is|are) (?:not |now )?(?:displayed|shown|visible)\b|\b(?:dis)?appears$|(?:こと|事|か)(?:を?確認(?:する|します|できる)?)?$|(?:[さか]れ(?:る|ます|ない)|[てで]い(?:る|ます|ない)|[にと]な(?:る|ります|らない)|できる|できない)$/;
/** A sentence that first does something. */
const ACTS =
  /^(?:tap|click|press|enter|type|select|open|swipe|scroll|wait)\b|(?:タップ|クリック|押下|入力|選択|起動|実行)(?:し[、,て]|後|すると)|押し[、て]/;

const DITTO =
  /^(?:同上|〃|″|"|↑|(?:上記?|前項)[とに]同(?:じ|様)|same as (?:above|before|previous)|as above|ditto|do\.)[.。]?$/i;
/** No model is shown another case, an attachment, or the number that a step had. */
const POINTS_ELSEWHERE =
  /同上|〃|[上左右]記|(?:上|前項)[とに]同[じ様]|same as (?:above|before|previous)|(?:手順|\bsteps?|\bno\.|項番|ケース) ?[\d①-⑳]|\btc[-_]?[a-z_-]*\d|別紙|を?参照\)?$|\brefer(?: to)?\b|\bsee (?:the )?(?:attach|screenshot|above|below)|[①-⑳](?:[〜~-][①-⑳]|[とに]同[じ様]|の(?:手順|操作))/;
const INSTALLED =
  /^(?:(?:the )?(?:app|application) (?:is |has been )?installed(?: on (?:the|a) device)?|アプリ[がを]?インストール(?:済み?|されている|している)(?:である)?(?:こと)?)$/;

/** In lower case, without what is quoted, and without a full stop. */
function wordsOf(text: string): string {
  return toWords(text.slice(0, SENTENCE_LIMIT)).text.replace(/[\s.。:!]+$/, '');
}

export function looksLikeCheck(text: string): boolean {
  return CHECK.test(wordsOf(text));
}

export function looksLikeAction(text: string): boolean {
  return (
    !looksLikeCheck(text) &&
    /^(?:tap|click|press|enter|type|select|open)\b|[をで].*(?:タップ|クリック|押下|押す|入力|選択|開く)/.test(
      wordsOf(text),
    )
  );
}

/** It names what to do or to see, where an aim or a remark would only describe it. */
export function isConcrete(text: string): boolean {
  if (!looksLikeCheck(text)) return looksLikeAction(text) && isAction(text);
  return isCheck(text) || toWords(text.slice(0, SENTENCE_LIMIT)).cells.some(({ quoted }) => quoted !== undefined);
}

/** It leaves the app on its first screen. */
export function onlyLooks(text: string): boolean {
  const action = readAction(text);
  return action.kind !== 'open' && ['observe', 'launch'].includes(unframed(action).kind);
}

/** For a sentence among steps. One that acts and then checks, in words that the rules do not read, must still act. */
export function kindOf(text: string): 'do' | 'then' {
  if (!looksLikeCheck(text)) return 'do';
  if (isCheck(text)) return 'then';
  return isAction(text) || ACTS.test(wordsOf(text)) ? 'do' : 'then';
}

export function isDitto(text: string): boolean {
  return DITTO.test(text.trim());
}

export function pointsElsewhere(text: string): boolean {
  return isDitto(text) || /[:：]$/.test(text) || (POINTS_ELSEWHERE.test(wordsOf(text)) && !isUnderstood(text));
}

/** A precondition that needs no step, since every run installs the app. */
export function saysInstalled(text: string): boolean {
  return INSTALLED.test(wordsOf(text));
}

const NUMBER = '([\\d０-９]{1,3}|[①-⑳])';
const STEP = `(?:(?:操作)?(?:手順|ステップ)|操作|step) ?#?${NUMBER}[.．]?`;
const AFTER_JA = '\\s*(?:の(?:結果|後|あと|時点|操作後|実行後)で?|(?:実[行施])?後に?|の操作で|では?|にて)[、,:：]?\\s*';
const STEP_REFERENCES = [
  new RegExp(`^(?:${STEP}|${NUMBER}[.．]?)${AFTER_JA}`, 'iu'),
  new RegExp(`^(?:after|in|at|on|for) ${STEP}[,:]?\\s+`, 'iu'),
  new RegExp(`^[(（【[]${STEP}[)）】\\]][:：]?\\s*`, 'iu'),
  new RegExp(`\\s*(?:[(（](?:after |in )?${STEP}[)）]|\\b(?:after|in|at) ${STEP})[.。]?$`, 'iu'),
];

/** "After step 2, …" or 手順2の結果、…: the number, and the sentence without it. */
export function stepReferenceIn(text: string): { number: number; text: string } | undefined {
  const found = STEP_REFERENCES.map((pattern) => pattern.exec(text)).find(Boolean);
  return found
    ? { number: Number((found[1] ?? found[2])?.normalize('NFKC')), text: text.replace(found[0], '') }
    : undefined;
}
