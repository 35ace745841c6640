import type { Message } from '../../common/message.ts';
import type { Target } from '../../language/intent.ts';
import { coverOf } from '../layout/hit-test.ts';
import { dialogOf, isPopupMenu, mayHoldLayer } from '../layout/landmarks.ts';
import { loadingSigns, mayHideLoading } from '../layout/loading.ts';
import { entryOf, holds, inside, type ScreenIndex } from '../layout/screen-index.ts';
import { isAccepted } from '../locate/accept.ts';
import { type Located, locate, locateAnchors } from '../locate/locate.ts';
import { isRegion, regionOf } from '../locate/regions.ts';
import { convincedRelease } from '../locate/released-filters.ts';
import { isPictureShaped, ofRole } from '../locate/roles.ts';
import { narrow } from '../locate/scope.ts';
import type { Match, Search } from '../locate/search.ts';
import { matchOf } from '../locate/search.ts';
import { isExact, matcherFor } from '../text/label-match.ts';
import { isReadable } from '../text/normalize.ts';
import type { UiNode } from '../tree/node.ts';
import { textOf } from '../tree/node.ts';
import { showsPermissionDialog } from '../tree/permission-dialog.ts';
import { kindOf } from '../tree/widget-kind.ts';
import { mayBeThere, possibleTitles } from './near-matches.ts';
import { findSplitText, joinedMatch } from './split-text.ts';

/** Whether a target is on screen. `located` is the search that says so, where there was one. */
export type Presence = { located?: Located } & (
  | { seen: 'yes'; nodes: UiNode[]; words?: string }
  | { seen: 'no' }
  /** Something is there that may or may not be it, such as the longer text in `words`. */
  | { seen: 'maybe'; words?: string; why?: Message }
);

const NOTHING: Presence = { seen: 'no' };
const TOAST_HAS_NO_PLACE: Message = {
  en: 'The toast was shown, but Android does not say where a toast is. Leave its place out of the sentence.',
  ja: 'トーストは表示されましたが、Android からはトーストの位置がわかりません。文から位置の指定を除いてください。',
};
const MAX_COVER_CHECKS = 10;
const KEYBOARD = /^(ソフト(ウェア)?)?キーボード$|^(soft |on-screen )?keyboard$/i;
/** With no subject: whether "the camera permission dialog" is this one takes its words. */
const PERMISSION =
  /^(?:(?:system|runtime) )?permissions?(?: request)?$|^(?:システムの?)?(?:権限|パーミッション|許可)(?:の?(?:許可|確認|要求|リクエスト))?$/i;

/** Whether the screen shows things that its tree does not hold. */
export function isBlind(ui: ScreenIndex): boolean {
  const opaque = (node: UiNode): boolean =>
    kindOf(node) === 'webview' && entryOf(ui, node).texts <= (textOf(node) ? 1 : 0);
  return ui.nodes.some(opaque) || !(ui.texts.length > 0 || ui.nodes.some((node) => node.editable));
}

export function presenceOf(target: Target, search: Search): Presence {
  const { role, label } = target;
  const ofSystem = lookForSystemWindow(target, search.ui);
  if (ofSystem) return inItsPlace(ofSystem, target, search);
  if (isConfirmation(target)) return inItsPlace(lookForConfirmation(search.ui), target, search);
  if (role === 'progress' && !target.quoted) return inItsPlace(lookForProgress(target, search.ui), target, search);
  if (toastIn(target)) return lookForPlacedToast(target, search);
  if (label === undefined && isRegion(target) && role !== 'tab' && target.ordinal === undefined)
    return inItsPlace(lookForRegion(target, search), target, search);
  return lookForWords(target, search);
}

/** In one node, or failing that in a toast or in several texts side by side. */
function lookForWords(target: Target, search: Search): Presence {
  const { role, label } = target;
  // 「削除」ダイアログ is a dialog that says 削除.
  const holder = label !== undefined && ['dialog', 'drawer', 'header', 'footer'].includes(role ?? '');
  const sought = holder ? { ...target, role: undefined, within: { role } } : target;
  const presence = lookForNode(sought, search);
  const isAnyOne = search.released || Math.abs(target.ordinal ?? 1) === 1;
  const isText = !target.within && !target.near && !target.position && isAnyOne && (!role || role === 'text');
  if (presence.seen === 'yes') return presence;
  const elsewhere = isText ? [toastSaying(target, search), splitAcrossNodes(target, search)] : [];
  const [other] = [
    ...elsewhere.filter((one) => one?.seen === 'yes'),
    presence.seen === 'maybe' && presence,
    ...elsewhere,
  ].filter(Boolean);
  if (other) return { located: presence.located, ...other };
  return mayBeThere(sought, search) ? { ...presence, seen: 'maybe' } : presence;
}

/** "On the screen" places nothing. */
function isPlaced({ within, near, position }: Target): boolean {
  return Boolean(near ?? position ?? (within && (within.role !== 'screen' || isPlaced(within))));
}

function toastIn(target: Target): Target | undefined {
  return [target, target.within].find((part) => part?.role === 'toast');
}

/** Whether a target says where a toast or snackbar is, or where its words are. */
export function placesToast(target: Target): boolean {
  const toast = toastIn(target);
  return toast !== undefined && (isPlaced(toast) || isPlaced({ ...target, within: undefined }));
}

/** What was found by its kind alone may be another one than the sentence means, unless some of it is where that says. */
function inItsPlace(presence: Presence, target: Target, search: Search): Presence {
  if (presence.seen !== 'yes' || search.released || !isPlaced(target)) return presence;
  const { ui } = search;
  const parts = presence.nodes.flatMap((node) => inside(ui, ui.nodes, node)).map((part) => matchOf(ui, part));
  const { candidates } = narrow(parts, target, search, (anchor) => locateAnchors(anchor, search));
  return candidates.length > 0 ? presence : { seen: 'maybe' };
}

function lookForSystemWindow({ role, label, quoted }: Target, ui: ScreenIndex): Presence | undefined {
  if (label === undefined || quoted) return undefined;
  if (KEYBOARD.test(label)) return lookForKeyboard(ui);
  const isPermissionDialog = role === 'dialog' && PERMISSION.test(label) && showsPermissionDialog(ui.screen);
  return isPermissionDialog ? { seen: 'yes', nodes: [ui.screen.top] } : undefined;
}

function isConfirmation({ role, label = '', roleWord, quoted }: Target): boolean {
  return role === 'dialog' && !quoted && /^(?:確認|confirm(?:ation)?)(?:ダイアログ|dialog)$/i.test(label + roleWord);
}

/** A dialog that neither asks nor speaks of confirming may be an error. */
function lookForConfirmation(ui: ScreenIndex): Presence {
  const nodes = dialogOf(ui);
  const asks = ui.texts
    .filter((text) => nodes.some((dialog) => holds(ui, dialog, text)))
    .some((text) => /[?？]|[すん]か。?$|^(?:.{0,8}確認|確定|confirm(?:ation)?)$/im.test(textOf(text)));
  return asks ? { seen: 'yes', nodes } : { seen: 'maybe' };
}

function lookForNode(target: Target, search: Search): Presence {
  const located = locate(target, search);
  const { matches, doubt } = located;
  const [match] = matches;
  const isOwnDoubt = doubt !== undefined && doubt.target.label === target.label && doubt.match.source !== 'id';
  if (!match) return isOwnDoubt ? { seen: 'maybe', words: doubt.match.words, located } : { seen: 'no', located };
  const isCovered = matches.slice(0, MAX_COVER_CHECKS).every((one) => coverOf(search.ui, one.node));
  const isOtherTitle = target.role === 'title' && !possibleTitles(search.ui).includes(match.node);
  if (located.bySection || isCovered || isOtherTitle || !showsIt(match, target, search))
    return { seen: 'maybe', located };
  const words = target.label === undefined || match.source === 'id' ? undefined : match.words;
  return { seen: 'yes', nodes: matches.map((one) => one.node), words, located };
}

/** Words on screen do not show that there is an icon, and an id does not show what a node holds. */
function showsIt(match: Match, target: Target, { ui, released }: Search): boolean {
  const isPicture = target.role === 'icon' || target.role === 'image';
  if (target.label === undefined) return true;
  if (isPicture && match.source === 'text' && isReadable(match.words)) return false;
  if (target.role === 'icon' && match.source === 'description' && !isPictureShaped(ui, match.node)) return false;
  if (released) return convincedRelease(match, target);
  return match.source !== 'id' || isPicture || match.control === match.node;
}

function splitAcrossNodes(target: Target, search: Search): Presence | undefined {
  const words = target.pattern ? joinedMatch(target.pattern, search) : target.label;
  const found = words === undefined || isExact(target, search) ? undefined : findSplitText(words, search);
  return found && (found.isWhole ? { seen: 'yes', nodes: found.nodes, words: found.words } : { seen: 'maybe' });
}

function lookForRegion(target: Target, search: Search): Presence {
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

function lookForProgress({ roleWord }: Target, ui: ScreenIndex): Presence {
  const bars = /bar|バー/i.test(roleWord ?? '') ? ofRole(ui, 'progress') : [];
  const nodes = [...bars, ...loadingSigns(ui)];
  if (nodes.length > 0) return { seen: 'yes', nodes };
  return mayHideLoading(ui) ? { seen: 'maybe' } : NOTHING;
}

/** Only a tree that holds every window can show the keyboard, or that there is none. */
function lookForKeyboard({ screen }: ScreenIndex): Presence {
  return screen.keyboard ? { seen: 'yes', nodes: [] } : { seen: 'maybe' };
}

/** A snackbar has bounds in the tree, and a toast has only its words. */
function lookForPlacedToast(target: Target, search: Search): Presence {
  const presence = lookForToast(target, search);
  if (presence.seen !== 'yes' || search.released || !placesToast(target)) return presence;
  if (presence.nodes.length === 0) return { seen: 'maybe', why: TOAST_HAS_NO_PLACE };
  return inItsPlace(presence, toastIn(target) ?? target, search);
}

function lookForToast(target: Target, search: Search): Presence {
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

function toastSaying(target: Target, search: Search): Presence | undefined {
  const matcher = matcherFor(target, search);
  const matching = search.ui.screen.toasts.filter((words) => matcher(words, 'text') !== undefined);
  const said = matching.find((words) => isAccepted(matcher(words, 'text'), 'check'));
  if (said !== undefined) return { seen: 'yes', nodes: [], words: said };
  return matching.length > 0 ? { seen: 'maybe', words: matching[0] } : undefined;
}
