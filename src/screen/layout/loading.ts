import { heightOf, shareInside, widthOf } from '../../common/geometry.ts';
import { fold } from '../text/normalize.ts';
import type { UiNode } from '../tree/node.ts';
import { wordsOn } from '../tree/node.ts';
import { kindOf } from '../tree/widget-kind.ts';
import { isNamed } from './landmarks.ts';
import { around, type View } from './screen-index.ts';

const LOADING =
  /^(now )?(loading|please wait|読み?込み?中|ロード中|処理中|通信中|更新中|(しばらく)?お待ちください)(です)?[.。・ ]*$/;

/** Spinners, and texts that say only "loading". */
export function loadingSigns(view: View): UiNode[] {
  const texts = view.texts.filter((node) => LOADING.test(fold(wordsOn(node))));
  const isSpinner = (node: UiNode): boolean =>
    widthOf(node.bounds) < heightOf(node.bounds) * 3 || isNamed(node, /\bload(ing|er)?\b/);
  return [...busyIndicators(view).filter(isSpinner), ...texts];
}

/** Whether the screen could be loading without a sign: a bar may show a level or not, and Flutter's spinners have no node. */
export function mayHideLoading(view: View): boolean {
  return busyIndicators(view).length > 0 || view.texts.every((node) => !node.text);
}

/** Progress indicators, except those that plainly show a level. */
function busyIndicators(view: View): UiNode[] {
  const showsLevel = (node: UiNode): boolean =>
    /[1-9]/.test(node.text) ||
    around(view, view.texts, node).some(
      (text) => shareInside(text.bounds, node.bounds) > 0.9 && /\d/.test(wordsOn(text)),
    );
  return view.nodes.filter((node) => kindOf(node) === 'progress' && !showsLevel(node));
}
