import { gapBetween, heightOf } from '../../common/geometry.ts';
import type { Role, Target } from '../../language/intent.ts';
import { dialogOf, isTab, titlesOf, toolbarsOf } from '../layout/landmarks.ts';
import { around, controlOf, holds, type View } from '../layout/screen-index.ts';
import { labelled, type Match, type Search } from '../locate/candidates.ts';
import { Grade, isExact } from '../text/label-match.ts';
import { fold, isJapanese, isNegatedIn, keyOf, occurrence } from '../text/normalize.ts';
import type { UiNode } from '../tree/node.ts';
import { wordsOn } from '../tree/node.ts';

/** Reasons why a target that was not found may be on screen all the same, so that neither verdict is safe. */

/** The roles that toolkits often leave unmarked. */
const UNMARKED: readonly (Role | undefined)[] = ['button', 'tab', 'switch', 'checkbox', 'radio', 'dropdown', 'icon'];

export function mayBeThere(target: Target, search: Search): boolean {
  const { label, role, within, near, position, ordinal } = target;
  if (label === undefined || near || position || ordinal !== undefined) return false;
  const { view } = search;
  const matches = labelled({ ...target, role: undefined }, search).filter((match) => match.source !== 'id');
  if (within) return matches.filter((match) => match.grade <= Grade.part).some(mayBelong(view, within.role));
  const isUnmarked = (match: Match): boolean =>
    match.grade <= Grade.translated && !match.control?.editable && !titlesOf(view).includes(match.node);
  if (UNMARKED.includes(role)) return matches.some(isUnmarked);
  if (isExact(target, search) || (role && role !== 'text')) return false;
  const isInOtherSense = (match: Match): boolean => !isNegatedIn(fold(label), fold(match.words));
  return matches.some(isInOtherSense) || isSpeltOtherwise(view, label) || isInTwoTexts(view, label);
}

/** Most trees do not mark their regions, so the outline of one is a guess. */
function mayBelong(view: View, region: Role | undefined): (match: Match) => boolean {
  const levelOf = ({ node }: Match): number => (node.bounds.top - view.area.top) / heightOf(view.area);
  if (region === 'footer') return (match) => levelOf(match) > 0.85;
  if (region === 'title') {
    const titles = new Set(possibleTitles(view));
    return ({ node }) => titles.has(node);
  }
  const toolbars = toolbarsOf(view);
  if (region === 'header') return (match) => toolbars.length === 0 && levelOf(match) < 0.2;
  if (region !== 'list' && region !== 'results') return () => false;
  const chrome = [...toolbars, ...titlesOf(view)];
  return ({ node, control }) =>
    !chrome.some((part) => holds(view, part, node)) && !control?.editable && !(control && isTab(view, control));
}

/** Without a toolbar, any heading may be what a tester calls the title. */
export function possibleTitles(view: View): UiNode[] {
  const titles = titlesOf(view);
  if (toolbarsOf(view).some((bar) => titles.some((title) => holds(view, bar, title)))) return titles;
  const limit = dialogOf(view).length > 0 ? view.area.bottom : view.area.top + heightOf(view.area) / 2;
  return [...titles, ...view.texts.filter((text) => !controlOf(view, text) && text.bounds.top < limit)];
}

/** 1340 for 1,340, or "Hello world" for "Hello, world". */
function isSpeltOtherwise(view: View, label: string): boolean {
  const plain = (text: string): string =>
    fold(text)
      .replaceAll('&', ' and ')
      .replace(/(?<!\d)[\p{P}\s]+|[\p{P}\s]+(?!\d)/gu, isJapanese(label) ? '' : ' ')
      .trim();
  const wanted = plain(label);
  return view.texts.some((node) => {
    const text = plain(wordsOn(node)).replace(/(?<=\d),(?=\d{3})/g, '');
    return occurrence(wanted, text) === 'clear';
  });
}

/** A caption and its number, in whichever order they are drawn. */
function isInTwoTexts(view: View, label: string): boolean {
  const wanted = keyOf(fold(label));
  const keyFor = (node: UiNode): string => keyOf(fold(wordsOn(node)));
  return view.texts.some((first) => {
    const key = keyFor(first);
    if (!wanted.startsWith(key) || !/\p{L}/u.test(wanted)) return false;
    return around(view, view.texts, first).some(
      (second) => gapBetween(first.bounds, second.bounds) < heightOf(first.bounds) && key + keyFor(second) === wanted,
    );
  });
}
