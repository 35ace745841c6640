import type { Claim, SimpleClaim, Target } from '../../language/intent.ts';
import { alongAxis } from '../layout/list-position.ts';
import { scrollsSideways } from '../layout/lists.ts';
import { loadingSigns } from '../layout/loading.ts';
import { indexScreen, type ScreenIndex } from '../layout/screen-index.ts';
import type { Search } from '../locate/search.ts';
import { fold } from '../text/normalize.ts';
import type { Screen } from '../tree/node.ts';
import type { MatchOptions, Verdict } from '../tree/results.ts';
import { allOf, judgeParts } from './combine.ts';
import { allowsNone, judgeCount, listCountedBy } from './count.ts';
import { judgeFocused, judgeMasked } from './field.ts';
import { judgeFormat } from './format.ts';
import { objectionToHolders } from './holders.ts';
import type { ListPage } from './list-items.ts';
import { judgeNumber } from './number.ts';
import { judgeOrder } from './order.ts';
import { isBlind } from './presence.ts';
import { isNamedScreen, judgeNamedScreen } from './screen-name.ts';
import { judgeSelected } from './selected.ts';
import { judgeState } from './state.ts';
import { judgeFieldContains, judgeValue } from './value.ts';
import { cannotTell, disproved, proved, undecided } from './verdict.ts';
import { judgeAbsent, judgeVisible } from './visibility.ts';
import { judgeAcrossPages, judgeScrolledList, pendingList } from './whole-list.ts';

const ORIGIN = { x: 0, y: 0 };
const NEEDS_DEVICE = {
  en: 'The tree does not hold this. A run asks the device.',
  ja: 'UIツリーには含まれない情報です。実行時に端末へ問い合わせます。',
};

/** What the tree says of a claim. `holds` is given only where the tree proves it. */
export function judgeClaim(claim: Claim, screen: Screen, options: MatchOptions): Verdict {
  const ui = indexScreen(screen);
  return orAsReleased(options, (matching) => judgeOnIndex(claim, ui, matching));
}

/** What a list says of a claim, once it has been scrolled from its start until it stopped. */
export function judgeWholeList(claim: SimpleClaim, pages: readonly ListPage[], options: MatchOptions): Verdict {
  const sideways = pages.some(({ list }, index) => index === 0 && scrollsSideways(list));
  let distance: number | undefined = 0;
  const indexed = pages.map((page) => {
    distance = distance === undefined || page.shift === undefined ? undefined : distance + page.shift;
    const offset = distance === undefined ? undefined : alongAxis(distance, sideways);
    return { ...page, ui: indexScreen(page.screen), offset };
  });
  return orAsReleased(options, (matching) => {
    const searches = indexed.map((page) => ({ ...page, search: searchOn(page.ui, matching) }));
    return judgeScrolledList(claim, searches, judgeInView);
  });
}

/** Whether a spinner, or a text that says only "loading", is showing. */
export function isLoading(screen: Screen): boolean {
  return loadingSigns(indexScreen(screen)).length > 0;
}

export function judgeOnIndex(claim: Claim, ui: ScreenIndex, options: MatchOptions): Verdict {
  const search = searchOn(ui, options);
  return judgeParts(claim, (part) => {
    if (!('target' in part)) return options.facts?.get(part) ?? undecided(NEEDS_DEVICE);
    const { kind, target } = part;
    if (target.selector && (kind === 'visible' || kind === 'absent'))
      return judgeSelected(kind, target, target.selector, ui);
    const inView = judgeAcrossPages(part, [{ search, offset: ORIGIN }], judgeInView);
    const verdict = pendingList(part, inView, search) ?? inView;
    const isUncounted = kind === 'count' && verdict.outcome === 'needs-model';
    const mayPass = verdict.outcome === 'holds' || 'list' in verdict || isUncounted;
    return (mayPass && objectionToHolders(part, search)) || verdict;
  });
}

/** A step in a version-1 baseline gets the released verdict, unless today's rules prove it too. */
function orAsReleased(options: MatchOptions, judge: (options: MatchOptions) => Verdict): Verdict {
  const current = judge({ ...options, released: false });
  if (!options.released || current.outcome === 'holds') return current;
  const released = judge(options);
  if (released.outcome === 'holds') return { ...released, released: true };
  return released.outcome === 'needs-model' && !released.wholeList ? current : released;
}

function searchOn(ui: ScreenIndex, options: MatchOptions): Search {
  return { ...options, ui, purpose: 'see', use: 'check', judging: true };
}

/** The verdict on what is on screen now, however much of a list is out of sight. */
function judgeInView(claim: SimpleClaim, search: Search): Verdict {
  const { target } = claim;
  if (isNamedScreen(target.within)) {
    const rest = judgeInView({ ...claim, target: { ...target, within: undefined } }, search);
    return allOf([rest, judgeNamedScreen(target.within, search)]);
  }
  const ofField = judgeFieldContains(claim.kind, target, search);
  if (ofField) return ofField;
  switch (claim.kind) {
    case 'visible':
      return isNamedScreen(target) ? judgeNamedScreen(target, search) : judgeVisible(target, search);
    case 'absent':
      return isNamedScreen(target) ? judgeScreenGone(target, search) : judgeAbsent(target, search);
    case 'contains':
      return judgeVisible({ ...target, partial: true, quoted: target.quoted ?? !search.strict }, search);
    case 'count':
      return judgeCountInView(claim, search);
    case 'value':
      return judgeStatedValue(claim, search);
    case 'number':
      return judgeNumber(claim, search);
    case 'format':
      return judgeFormat(claim, search);
    case 'order':
      return judgeOrder(claim, search);
    case 'masked':
      return judgeMasked(claim, search);
    case 'focused':
      return judgeFocused(claim, search);
    case 'enabled':
    case 'disabled':
    case 'checked':
    case 'unchecked':
      return judgeState(claim.kind, target, search);
  }
}

/** A toast has no node to count, so "none" is also judged as an absence. */
function judgeCountInView(claim: Extract<Claim, { kind: 'count' }>, search: Search): Verdict {
  const counted = judgeCount(claim, [{ search, offset: ORIGIN }]);
  const mayBeInToast = search.ui.screen.toasts.length > 0 && !listCountedBy(claim.target);
  return counted.outcome === 'holds' && mayBeInToast && allowsNone(claim) ? judgeAbsent(claim.target, search) : counted;
}

/** A toast's value is its text, and a switch's is its state. */
function judgeStatedValue(claim: Extract<Claim, { kind: 'value' }>, search: Search): Verdict {
  const { target, value, negated = false } = claim;
  if (target.role === 'toast' && value && !negated)
    return judgeVisible({ ...target, label: value, quoted: true }, search);
  const state = search.strict ? null : /^(?:(on|オン)|off|オフ)$/.exec(fold(value));
  const ofSwitch = state && judgeState((state[1] === undefined) === negated ? 'checked' : 'unchecked', target, search);
  return ofSwitch?.outcome === 'holds' || ofSwitch?.outcome === 'disproved' ? ofSwitch : judgeValue(claim, search);
}

function judgeScreenGone(target: Target, search: Search): Verdict {
  const { outcome, message } = judgeNamedScreen(target, search);
  if (outcome === 'holds') return disproved(message);
  return outcome === 'needs-model' || isBlind(search.ui) ? cannotTell(target) : proved(message);
}
