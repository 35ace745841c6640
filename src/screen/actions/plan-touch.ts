import type { Message } from '../../common/message.ts';
import type { Target } from '../../language/intent.ts';
import { clippingOf, reachOf } from '../layout/hit-test.ts';
import type { ScreenIndex } from '../layout/screen-index.ts';
import { NUDGE_SHARE, OPPOSITE, strokeOn } from '../layout/scroll-geometry.ts';
import { type Match, subjectOf } from '../locate/candidates.ts';
import type { Found } from '../locate/locate.ts';
import { about, listed, nearestTo } from '../locate/messages.ts';
import { isRegion } from '../locate/regions.ts';
import { isEnabled } from '../locate/states.ts';
import { Grade } from '../text/label-match.ts';
import type { UiNode } from '../tree/node.ts';
import type { Plan, Refusal } from '../tree/results.ts';
import { describeNode, quote } from '../tree/snapshot.ts';

/** The touch on a match, unless it is disabled, covered or clipped. */
export function touch(match: Match, target: Target, ui: ScreenIndex): Plan {
  const node = subjectOf(match);
  if (!isEnabled(match))
    return refuse('disabled', about(target, '@ is disabled.', '@は無効になっています。'), listed([match]));
  const reach = reachOf(ui, node, match.node);
  if ('blockedBy' in reach) return covered(target, reach.blockedBy);
  const { point, free } = reach;
  const clipping = clippingOf(ui, node, free);
  if (clipping) {
    return {
      outcome: 'clipped',
      node,
      point,
      stroke: strokeOn(ui, clipping.scroller, OPPOSITE[clipping.side], NUDGE_SHARE),
    };
  }
  if (match.grade <= Grade.line) return { outcome: 'touch', node, point };
  const words = quote(match.words);
  return {
    outcome: 'touch',
    node,
    point,
    note: about(target, `@ was taken to mean ${words}.`, `@を ${words} と解釈しました。`),
  };
}

function covered(target: Target, by: UiNode | 'keyboard' | 'system bar'): Plan {
  if (by === 'keyboard') {
    const message = about(target, '@ is under the keyboard.', '@はキーボードに隠れています。');
    return { outcome: 'refuse', reason: 'covered', byKeyboard: true, message, nearest: [] };
  }
  return refuse(
    'covered',
    about(target, '@ is covered by something else.', '@はほかの要素に隠れています。'),
    by === 'system bar' ? [] : [describeNode(by)],
  );
}

/** The refusal when a target has no match or several. */
export function unresolved({ best, lost }: Found, target: Target, ui: ScreenIndex): Plan {
  if (best.length > 1) {
    const message = about(
      target,
      `@ matches ${best.length} things. Say which: by its row, its position or its number.`,
      `@に当てはまる要素が${best.length}個あります。行、位置、何番目かのいずれかで指定してください。`,
    );
    return refuse('ambiguous', message, listed(best));
  }
  if (lost && isRegion(lost))
    return needsModel(about(lost, 'The tree does not show where the @ is.', 'UIツリーでは@の場所がわかりません。'));
  const missing = lost ?? target;
  return refuse(
    'absent',
    about(missing, 'Nothing on screen matches @.', '@が画面に見つかりません。'),
    nearestTo(ui, missing.label),
  );
}

function refuse(reason: Refusal, message: Message, nearest: string[]): Plan {
  return { outcome: 'refuse', reason, message, nearest };
}

export function needsModel(message: Message): Plan {
  return { outcome: 'needs-model', message };
}
