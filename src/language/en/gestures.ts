import { scroll, scrollUntil, swipe } from '../build.ts';
import { type Form, firstOf, forms, type Got } from '../form.ts';
import type { Action, Target } from '../intent.ts';
import { hasRole, isLoose } from '../targets.ts';
import { written } from '../words.ts';
import { readTarget } from './target.ts';
import { DIRECTIONS, doing, numberOf, TIMES } from './vocabulary.ts';

const SCROLL = `(?:${doing('scroll')}|(?:keeps?|continues?) scrolling)`;
const SWIPE = doing('swipe|flick|fling');
const WAY = `(?<way>${DIRECTIONS.any})`;
const REPEAT = `(?: (?<times>${TIMES})| again| further| (?:some|once) more| a (?:little(?: bit)?|bit)(?: more)?| slightly| (?:by )?(?:one|a) (?:page|screen))?`;
const END =
  '(?: back)?(?: all the way)?(?: back)?(?: down| up)? to (?:the )?(?:very )?(?<end>top|bottom|end|beginning|start)';
const SOUGHT = [
  ' (?:until|till) {item}(?: is| becomes| are| can be)? (?:visible|displayed|shown|seen|found|reached|appears|shows(?: up)?|(?:appears |is visible )?on(?: the)? screen|in view|comes into view)',
  ' (?:(?:until|till) (?:i|you|we|the user) (?:can )?(?:sees?|finds?|reach(?:es)?|gets? to)|to (?:find|reveal|see|reach|show)|looking for|to|until) {item}',
];

/** In "scroll down halfway" the last word is not a thing. A thing has "the", a capital, quotes or a role. */
function thing(got: Got, name: string): Target | undefined {
  const target = readTarget(got(name));
  return isLoose(target) && !/^(?:the |[A-Z])/.test(written(got(name))) ? undefined : target;
}

function gesture(got: Got): { on?: Target; times?: number } {
  return {
    ...(got('on').text !== '' && { on: thing(got, 'on') }),
    ...(got('times').text !== '' && { times: numberOf(got('times').text) }),
  };
}

/** A gesture alone, and with the thing that is moved before or after its direction. */
function moving(verb: string, way: string, rest: string): string[] {
  return [
    `${verb}${way}${rest}`,
    `${verb}${way} (?:(?:on|in|inside|within|through|across|over|of) )?{on}${rest}`,
    `${verb} (?:(?:on|in|through) )?{on}${way}${rest}`,
  ];
}

function seeking(got: Got): Action | undefined {
  const item = thing(got, 'item');
  const isEdge = /^(?:the )?(?:left|right|middle|top|bottom|end|next .*)$/.test(got('item').text);
  // The last row on screen is there already, so looking for it would not move the list.
  if (isEdge || hasRole(item, 'screen') || (item?.ordinal !== undefined && !item.quoted)) return undefined;
  return scrollUntil(item, DIRECTIONS.meaning(got('way')), gesture(got));
}

export const gestures: Form<Action> = firstOf<Action>([
  forms(moving(SCROLL, '(?: back)? all the way(?: back)? (?<end>up|down)', ''), (got) =>
    scroll(got('end').text === 'up' ? 'top' : 'bottom', gesture(got)),
  ),
  forms(moving(SCROLL, END, ''), (got) => scroll(/bottom|end/.test(got('end').text) ? 'bottom' : 'top', gesture(got))),
  forms([...SOUGHT.flatMap((sought) => moving(SCROLL, `(?: ${WAY})?`, sought)), `${SCROLL} {item} into view`], seeking),
  forms(moving(SCROLL, `(?: back)? ${WAY}`, REPEAT), (got) => scroll(DIRECTIONS.meaning(got('way')), gesture(got))),
  forms(moving(SWIPE, ` ${WAY}`, REPEAT), (got) => swipe(DIRECTIONS.meaning(got('way')), gesture(got))),
]);
