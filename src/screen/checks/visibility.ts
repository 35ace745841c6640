import { sameRow } from '../../common/geometry.ts';
import type { Target } from '../../language/intent.ts';
import { coverOf } from '../layout/hit-test.ts';
import { backdropOf, dialogOf, hasEmptyTop, isPopupMenu, scrimOf } from '../layout/landmarks.ts';
import { loadingSigns, mayHideLoading } from '../layout/loading.ts';
import { controlOf, entryOf, type ScreenIndex } from '../layout/screen-index.ts';
import { type Match, ofRole, type Search } from '../locate/candidates.ts';
import { type Found, find } from '../locate/locate.ts';
import { about } from '../locate/messages.ts';
import { isRegion, regionOf } from '../locate/regions.ts';
import { Grade, graderFor, isExact } from '../text/label-match.ts';
import { actsOn, fold, keyOf } from '../text/normalize.ts';
import type { UiNode } from '../tree/node.ts';
import { textOf } from '../tree/node.ts';
import type { Verdict } from '../tree/results.ts';
import { describeNode, quote } from '../tree/snapshot.ts';
import { kindOf } from '../tree/widget-kind.ts';
import { mayBeThere, possibleTitles } from './near-matches.ts';
import { cannotTell, disproved, isLiteral, mayBeUnlabelled, notFound, proved, undecided } from './verdict.ts';

/** What a look for a target turned up. */
type Sighting =
  | { seen: 'yes'; nodes: UiNode[]; words?: string }
  | { seen: 'no'; found: Found }
  /** Something is there that may or may not be it. */
  | { seen: 'maybe' };

const NOTHING: Sighting = { seen: 'no', found: { best: [], all: [] } };
const KEYBOARD = /^(ソフト(ウェア)?)?キーボード$|^(soft |on-screen )?keyboard$/i;

export function judgeVisible(written: Target, search: Search): Verdict {
  const target = anyDialogIfNone(written, search.ui);
  const sighting = look(target, search);
  if (sighting.seen === 'maybe') return cannotTell(target);
  if (sighting.seen === 'no') return notFound(target, sighting.found, search);
  const { words, nodes } = sighting;
  if (words === undefined || words === target.label)
    return proved(about(target, '@ is on screen.', '@が表示されています。'), nodes);
  return proved(
    about(target, `@ is on screen, as ${quote(words)}.`, `@が表示されています（実際の表示: ${quote(words)}）。`),
    nodes,
  );
}

export function judgeAbsent(written: Target, search: Search): Verdict {
  const { ui } = search;
  const target = anyDialogIfNone(written, ui);
  const sighting = look(target, search);
  if (sighting.seen === 'yes') {
    const details = { actual: sighting.words, nearest: sighting.nodes.slice(0, 3).map(describeNode) };
    return disproved(about(target, '@ is on screen.', '@が表示されています。'), details);
  }
  if (sighting.seen === 'maybe') return cannotTell(target);
  const { found } = sighting;
  if (found.lost)
    return undecided(about(found.lost, 'The tree does not show where @ is.', 'UIツリーでは@の場所がわかりません。'));
  if (isBlind(ui)) {
    return undecided({
      en: 'Part of this screen is not in the UI tree, so the tree cannot prove that something is absent.',
      ja: 'この画面にはUIツリーに現れない部分があるため、表示されていないことをツリーからは確認できません。',
    });
  }
  if (found.all.length > 0 || !isLiteral(target, search) || mayBeUnlabelled(target, ui)) return cannotTell(target);
  const [longer] = isExact(target, search) ? ui.texts.filter((node) => node.text.includes(target.label ?? '')) : [];
  if (!longer) return proved(about(target, '@ is not on screen.', '@は表示されていません。'));
  const text = quote(longer.text);
  return proved(
    about(
      target,
      `No text is exactly @, though it is part of ${text}.`,
      `@と完全に一致するテキストはありません（${text} の一部には含まれます）。`,
    ),
  );
}

/** Whether the screen shows things that its tree does not hold. */
export function isBlind(ui: ScreenIndex): boolean {
  const opaque = (node: UiNode): boolean =>
    kindOf(node) === 'webview' && entryOf(ui, node).texts <= (textOf(node) ? 1 : 0);
  return ui.nodes.some(opaque) || !(ui.texts.length > 0 || ui.nodes.some((node) => node.editable));
}

/** With no dialog open, it does not matter which one a sentence means. */
function anyDialogIfNone(target: Target, ui: ScreenIndex): Target {
  return target.role === 'dialog' && dialogOf(ui).length === 0 ? { role: 'dialog' } : target;
}

function look(target: Target, search: Search): Sighting {
  const { role, label } = target;
  if (label !== undefined && !target.quoted && KEYBOARD.test(label)) return lookForKeyboard(search.ui);
  if (role === 'progress' && !target.quoted) return lookForProgress(target, search.ui);
  if (role === 'toast' || target.within?.role === 'toast') return lookForToast(target, search);
  if (label === undefined && isRegion(target) && role !== 'tab' && target.ordinal === undefined)
    return lookForRegion(target, search);
  // 「削除」ダイアログ is a dialog that says 削除.
  const holder = label !== undefined && ['dialog', 'drawer', 'header', 'footer'].includes(role ?? '');
  const sought = holder ? { ...target, role: undefined, within: { role } } : target;
  const sighting = lookForNode(sought, search);
  const isText = !target.within && !target.near && !target.position && (!role || role === 'text');
  if (sighting.seen === 'yes') return sighting;
  const elsewhere = isText ? (toastSaying(target, search) ?? splitAcrossNodes(target, search)) : undefined;
  return elsewhere ?? (mayBeThere(sought, search) ? { seen: 'maybe' } : sighting);
}

function lookForNode(target: Target, search: Search): Sighting {
  const found = find(target, search);
  const [match] = found.best;
  if (!match) return { seen: 'no', found };
  const open = found.best.slice(0, 10).filter((one) => !coverOf(search.ui, one.node));
  if (found.bySection || open.length === 0 || !isConvincing(match, target)) return { seen: 'maybe' };
  if (target.role === 'title' && !possibleTitles(search.ui).includes(match.node)) return { seen: 'maybe' };
  return {
    seen: 'yes',
    nodes: found.best.map((one) => one.node),
    words: target.label === undefined ? undefined : match.words,
  };
}

/** A match that is good enough to tap, where the next check would catch a slip, may be too weak to pass on. */
function isConvincing({ grade, source, words }: Match, { label = '', quoted, role }: Target): boolean {
  if (grade <= Grade.line) return true;
  // 「3」 may be shown as 3個, but "Item 3" is another thing.
  if (/^\d+$/.test(fold(label)) && /\p{L}{3}/u.test(words)) return false;
  if (grade === Grade.translated) return !quoted || source === 'description';
  if (role && role !== 'text' && actsOn(fold(label), fold(words))) return false;
  if (grade === Grade.part) return role !== 'button' && role !== 'tab' && (quoted === true || role !== undefined);
  return role === 'field' || role === 'icon' || role === 'image' || (role === 'button' && source === 'id');
}

/** 「合計 ¥1,000」 is often two texts side by side. */
function splitAcrossNodes(target: Target, search: Search): Sighting | undefined {
  if (target.label === undefined || isExact(target, search)) return undefined;
  const { ui } = search;
  const { texts } = ui;
  const wanted = keyOf(fold(target.label));
  const keyFor = (from: number, count: number): string =>
    keyOf(
      fold(
        texts
          .slice(from, from + count)
          .map(textOf)
          .join(' '),
      ),
    );
  for (const [index, first] of texts.entries()) {
    if (!wanted.startsWith(keyFor(index, 1))) continue;
    const length = [2, 3, 4].find((count) => keyFor(index, count) === wanted);
    const nodes = texts.slice(index, index + (length ?? 0));
    if (length === undefined) continue;
    // A sentence may end in a link, but two buttons are not one text.
    const controls = new Set(nodes.flatMap((node) => controlOf(ui, node) ?? []));
    const inLine = nodes.every((node) => sameRow(node.bounds, first.bounds)) && controls.size <= 1 && /\D/.test(wanted);
    return inLine ? { seen: 'yes', nodes, words: nodes.map(textOf).join(' ') } : { seen: 'maybe' };
  }
  return undefined;
}

function lookForRegion(target: Target, search: Search): Sighting {
  const { ui } = search;
  const nodes = regionOf(target, search);
  if (target.role === 'screen') return isBlind(ui) ? { seen: 'maybe' } : { seen: 'yes', nodes };
  if (target.role === 'results' || (target.role === 'dialog' && isPopupMenu(ui))) return { seen: 'maybe' };
  if (target.role === 'menu' && nodes.length > 0 && dialogOf(ui).length > 0 && !isPopupMenu(ui))
    return { seen: 'maybe' };
  if (nodes.length > 0) return { seen: 'yes', nodes };
  const isLayer = target.role === 'dialog' || target.role === 'drawer' || target.role === 'menu';
  return isLayer && !mayHoldLayer(ui) ? NOTHING : { seen: 'maybe' };
}

/** A home-made dialog is a full-screen window, and any one of its signs is reason to doubt. */
function mayHoldLayer(ui: ScreenIndex): boolean {
  return backdropOf(ui) !== undefined || scrimOf(ui) !== undefined || hasEmptyTop(ui);
}

function lookForProgress({ roleWord }: Target, ui: ScreenIndex): Sighting {
  const bars = /bar|バー/i.test(roleWord ?? '') ? ofRole(ui, 'progress') : [];
  const nodes = [...bars, ...loadingSigns(ui)];
  if (nodes.length > 0) return { seen: 'yes', nodes };
  return mayHideLoading(ui) ? { seen: 'maybe' } : NOTHING;
}

/** Only a tree that holds every window can show the keyboard, or that there is none. */
function lookForKeyboard({ screen }: ScreenIndex): Sighting {
  return screen.keyboard ? { seen: 'yes', nodes: [] } : { seen: 'maybe' };
}

function lookForToast(target: Target, search: Search): Sighting {
  const { ui } = search;
  const [toast] = ui.screen.toasts;
  if (target.label === undefined) {
    const nodes = regionOf({ role: 'toast' }, search);
    return toast !== undefined || nodes.length > 0 ? { seen: 'yes', nodes, words: toast } : NOTHING;
  }
  const text = { ...target, role: undefined, roleWord: undefined, within: undefined };
  const inSnackbar = lookForNode({ ...text, within: { role: 'toast' } }, search);
  if (inSnackbar.seen === 'yes') return inSnackbar;
  // Only Views mark a snackbar, so the same words elsewhere may be one.
  const elsewhere = lookForNode(text, search);
  const said = toastSaying(text, search);
  if (said || elsewhere.seen !== 'yes') return said ?? elsewhere;
  const word = target.roleWord ?? target.within?.roleWord ?? '';
  if (/banner|バナー/i.test(word)) return elsewhere;
  const low = lookForNode({ ...text, position: 'bottom' }, search);
  return low.seen === 'yes' && !/toast|トースト/i.test(word) ? low : { seen: 'maybe' };
}

function toastSaying(target: Target, search: Search): Sighting | undefined {
  const grader = graderFor(target, search);
  const grades = search.ui.screen.toasts.map((words) => ({ words, grade: grader(words, 'text') }));
  const said = grades.find(({ grade }) => grade !== undefined && grade <= Grade.part && grade !== Grade.translated);
  if (said) return { seen: 'yes', nodes: [], words: said.words };
  return grades.some(({ grade }) => grade !== undefined) ? { seen: 'maybe' } : undefined;
}
