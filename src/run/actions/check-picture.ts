import { isDeepStrictEqual } from 'node:util';
import { joinMessages, type Message } from '../../common/message.ts';
import { simpleClaimsOf } from '../../language/claim-parts.ts';
import type { Claim, SimpleClaim, Target } from '../../language/intent.ts';
import { keysOf } from '../../ocr/align.ts';
import { areWordsDrawn } from '../../ocr/drawn-words.ts';
import { hiddenRangeOf, showsWhole } from '../../ocr/ellipsis.ts';
import { OcrUnavailableError } from '../../ocr/files.ts';
import type { ScaledPicture } from '../../ocr/lines.ts';
import { canvasesFor } from '../../screen/checks/canvas.ts';
import { allowsNone } from '../../screen/checks/count.ts';
import { undecided } from '../../screen/checks/verdict.ts';
import { indexScreen } from '../../screen/layout/screen-index.ts';
import { mayOverflow } from '../../screen/layout/text-fit.ts';
import { selectorMatcher } from '../../screen/locate/select.ts';
import { findPattern } from '../../screen/text/pattern.ts';
import { editTop } from '../../screen/tree/edit.ts';
import type { Screen, UiNode } from '../../screen/tree/node.ts';
import type { Verdict } from '../../screen/tree/results.ts';
import { quote } from '../../screen/tree/snapshot.ts';
import { dependsOnAbsence } from '../rules/claim-traits.ts';
import { judgeOnScreen, type RuleOptions } from '../rules/on-screen.ts';
import type { PictureReader } from '../session/picture-reader.ts';

type Proof = Extract<Verdict, { outcome: 'holds' }>;

interface PictureCheck {
  screen: Screen;
  options: RuleOptions;
  reader: PictureReader;
  proof?: Proof;
  /** Takes the picture on first use. */
  picture: () => Promise<ScaledPicture>;
}

/**
 * Why a claim that holds in the tree must not pass, if the picture shows a reason. It never gives a pass.
 * `proof` is for a claim that this screen alone does not prove, such as one about a list's last row.
 */
export async function objectionTo(
  claim: Claim,
  screen: Screen,
  options: RuleOptions,
  reader: PictureReader,
  proof?: Proof,
): Promise<Verdict | undefined> {
  let taken: Promise<ScaledPicture> | undefined;
  const check = { screen, options, reader, proof, picture: () => (taken ??= reader.take(indexScreen(screen).dp)) };
  for (const part of simpleClaimsOf(claim)) {
    const isOfAbsence = dependsOnAbsence(part);
    const words = isOfAbsence ? absentWordsOf(part) : shownWordsOf(part);
    if (words === undefined) continue;
    const messages = isOfAbsence ? onCanvas(quote(words)) : cutOff(quote(words));
    try {
      if (await (isOfAbsence ? isOnCanvas : isCutOff)(part, words, check)) return undecided(messages.seen);
    } catch (error) {
      if (!(error instanceof OcrUnavailableError)) throw error;
      return undecided(joinMessages([messages.suspected, error.words]));
    }
  }
  return undefined;
}

/** The words that a claim says can be read. A screen is showing even if its title is cut off. */
function shownWordsOf(claim: SimpleClaim): string | undefined {
  if (claim.kind === 'value') return claim.value;
  const isAboutWords = (claim.kind === 'visible' || claim.kind === 'contains') && claim.target.role !== 'screen';
  return isAboutWords ? claim.target.label : undefined;
}

function absentWordsOf(claim: SimpleClaim): string | undefined {
  const isAbsence = claim.kind === 'absent' || (claim.kind === 'count' && allowsNone(claim));
  return isAbsence ? (claim.target.label ?? claim.target.pattern?.source) : undefined;
}

async function isOnCanvas({ target }: SimpleClaim, words: string, check: PictureCheck): Promise<boolean> {
  const canvases = canvasesFor(target, check.screen, check.options);
  const fits = patternTestOf(target);
  // A pattern such as `.+` tells no language.
  const read =
    fits && keysOf(words).length === 0 ? check.reader.readerIn(['jpn', 'eng']) : check.reader.readerFor(words);
  if (canvases.areas.length === 0 || !read) return false;
  return areWordsDrawn(words, { ...canvases, scaled: await check.picture(), read }, fits);
}

function patternTestOf({ pattern, selector }: Target): ((text: string) => boolean) | undefined {
  if (pattern) return (text) => findPattern(pattern, text).some(({ extent }) => extent !== 'cut');
  return selector && selectorMatcher(selector, 'text');
}

/** Whether the claim holds only on texts whose ellipsis hides the words. Another text may still show them. */
async function isCutOff(claim: SimpleClaim, words: string, check: PictureCheck): Promise<boolean> {
  if (keysOf(words).length === 0) return false;
  if (check.proof) return (await textsHiding(words, check.proof, check)).length > 0;
  const { cutTexts } = check.reader;
  for (let { screen } = check; ; ) {
    const recentToasts = check.options.recentToasts?.filter((text) => !cutTexts.has(text));
    const verdict = judgeOnScreen(claim, screen, { ...check.options, recentToasts });
    if (verdict.outcome !== 'holds') return cutTexts.size > 0;
    const cut = await textsHiding(words, verdict, { ...check, screen });
    if (cut.length === 0) return false;
    for (const { text } of cut) cutTexts.add(text);
    // A window that is only that text has no other.
    if (cut.some(({ parent }) => !parent)) return true;
    screen = withoutTexts(screen, cut);
  }
}

/** The texts of a verdict that hide the words. None if one of them shows all the words. */
async function textsHiding(
  words: string,
  { nodes, texts }: Proof,
  { screen, reader, picture }: PictureCheck,
): Promise<UiNode[]> {
  const ui = indexScreen(screen);
  const sought = keysOf(words).join('');
  const keysIn = (node: UiNode): string => keysOf(node.text).join('');
  const isTight = (node: UiNode): boolean => mayOverflow(ui, node, reader.fontScale);
  const holders = nodes.filter((node) => keysIn(node).includes(sought));
  if (!holders.every(isTight)) return [];
  // With no text that spells the words out, they are a translation, or are split over several texts.
  const isPart = (node: UiNode): boolean => texts.includes(node.text) || sought.includes(keysIn(node));
  const cut: UiNode[] = [];
  for (const node of holders.length > 0 ? holders : nodes.filter((one) => isPart(one) && isTight(one))) {
    const read = reader.readerFor(node.text);
    const hidden = read && (await hiddenRangeOf(node.text, node.bounds, await picture(), read));
    if (hidden && !showsWhole(words, node.text, hidden)) cut.push(node);
    else if (holders.length > 0) return [];
  }
  return cut;
}

/** The nodes may be from a copy of the tree, so their place identifies them. */
function withoutTexts(screen: Screen, nodes: readonly UiNode[]): Screen {
  const isAmong = (node: UiNode): boolean =>
    nodes.some(({ text, bounds }) => text === node.text && isDeepStrictEqual(bounds, node.bounds));
  return editTop(screen, (node) => (isAmong(node) ? { ...node, text: '', description: '' } : node));
}

function cutOff(words: string): Record<'seen' | 'suspected', Message> {
  return {
    seen: {
      en: `${words} is in the UI tree, but on screen it is cut off by an ellipsis (…). If that is as designed, check that the screen contains the words that show.`,
      ja: `${words} はUIツリーにはありますが、画面では省略記号 (…) で切れています。仕様どおりなら、見えている部分が含まれていることを確認してください。`,
    },
    suspected: {
      en: `An ellipsis (…) on screen may hide ${words}.`,
      ja: `${words} は画面の省略記号 (…) で隠れているかもしれません。`,
    },
  };
}

function onCanvas(words: string): Record<'seen' | 'suspected', Message> {
  return {
    seen: {
      en: `${words} is not in the UI tree, but the picture shows it, drawn by the app itself.`,
      ja: `${words} はUIツリーにはありませんが、アプリが描画した文字として画像に写っています。`,
    },
    suspected: {
      en: `The screen seems to show words that the UI tree lacks, and ${words} may be among them.`,
      ja: `UIツリーにない文字が画面にあるようで、${words} が含まれるかもしれません。`,
    },
  };
}
