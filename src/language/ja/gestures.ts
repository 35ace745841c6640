import { scroll, scrollUntil, swipe } from '../build.ts';
import { type Form, firstOf, forms, type Got } from '../form.ts';
import type { Action, Target } from '../intent.ts';
import { hasRole } from '../targets.ts';
import { doing } from './endings.ts';
import { WO } from './particles.ts';
import { isManner, readScope, readTarget } from './target.ts';
import { DIRECTIONS, ENDS, NUMBER, numberOf } from './vocabulary.ts';

const SCROLL = doing(
  'スクロール スクロールさせる スクロールしていく スクロールし続ける スクロールを続ける スクロールを繰り返す',
);
const SWIPE = doing('スワイプ フリック スワイプさせる スライド スライドさせる 払う');
const LITTLE = '(?:少し(?:だけ)?|ちょっと|軽く|もう少し|さらに|もう一度|1画面分)?';
const TIMES = `(?:(?<times>${NUMBER})[回度] ?)?${LITTLE}`;
const AGAIN = `${LITTLE}(?:(?<again>${NUMBER})[回度] ?)?`;
const TOWARD = `(?<way>${DIRECTIONS.any})(?:[にへ]向かって|[にへ]向けて|に|へと?)? ?`;
const SEEN =
  ' ?(?:[がと](?:画面(?:上|内)?に)?(?:見える|みえる|表示される|出る|でる|出てくる|現れる|見つかる|入る|映る|確認できる|表れる|あらわれる|見えてくる)(?:ようになる|位置|ところ)?|を見つける|の(?:位置|ところ)|がある(?:位置|ところ))? ?まで ?、? ?';
const END = `(?<end>${ENDS.any})(?:(?:に(?:戻る|着く|到達する|なる))?まで|に|へ)(?:一気に)?(?:${SCROLL}|スクロールして${doing('戻る 戻す 移動')})`;

function moved(got: Got): Target | undefined {
  if (got('on').text === '指') return { role: 'screen' };
  const target = readScope(got('on'));
  return isManner(target) ? undefined : target;
}

function gesture(got: Got): { on?: Target; times?: number } {
  const repeats = got('times').text + got('again').text;
  const once = got('times').text === '' || got('again').text === '';
  return {
    ...(got('on').text !== '' && { on: moved(got) }),
    ...(repeats !== '' && { times: once ? numberOf(repeats) : undefined }),
  };
}

/** The form alone, and after the thing that is moved. */
function moving(rest: string): string[] {
  return [rest, `{on}(?:${WO}| ?(?<!ま)で ?、?)${rest}`];
}

function seeking(got: Got): Action | undefined {
  const item = readTarget(got('item'));
  const isEdge = DIRECTIONS.meaning(got('item')) ?? /^(?:途中|端|半分|中ほど|真ん中|[上下]部)$/.test(got('item').text);
  // The last row on screen is there already, so looking for it would not move the list.
  if (isEdge || hasRole(item, 'screen') || (item?.ordinal !== undefined && !item.quoted)) return undefined;
  return scrollUntil(item, DIRECTIONS.meaning(got('way')), gesture(got));
}

export const gestures: Form<Action> = firstOf<Action>([
  forms(
    [
      ...moving(`(?:${TOWARD})?スクロールして、?{item}を${doing('表示 表示させる 探す 見つける 出す')}`),
      `{item}を(?:探して|探しながら)、?(?:${TOWARD})?${SCROLL}`,
      `{item}を(?:${TOWARD})?スクロールして${doing('表示 表示させる 探す 見つける')}`,
    ],
    seeking,
  ),
  forms([...moving(END), `{on}の?${END}`], (got) => scroll(ENDS.meaning(got('end')), gesture(got))),
  forms(moving(`(?<end>[上下])まで${SCROLL}`), (got) =>
    scroll(got('end').text === '上' ? 'top' : 'bottom', gesture(got)),
  ),
  forms([...moving(`${TIMES}${TOWARD}${AGAIN}${SCROLL}`), `${TOWARD}{on}${WO}${AGAIN}${SCROLL}`], (got) =>
    scroll(DIRECTIONS.meaning(got('way')), gesture(got)),
  ),
  forms(moving(`${TIMES}スクロール(?<way>ダウン|アップ)${doing('')}`), (got) =>
    scroll(got('way').text === 'アップ' ? 'up' : 'down', gesture(got)),
  ),
  forms(moving(`${TIMES}${SCROLL}`), (got) => scroll('down', gesture(got))),
  forms(
    [
      ...moving(`(?:${TOWARD}、)?{item}${SEEN}${SCROLL}`),
      ...moving(`{item}${SEEN}${TOWARD}${SCROLL}`),
      `{item}${SEEN}{on}${WO}(?:${TOWARD})?${SCROLL}`,
    ],
    seeking,
  ),
  forms([...moving(`${TIMES}${TOWARD}${AGAIN}${SWIPE}`), `${TOWARD}{on}${WO}${SWIPE}`], (got) =>
    swipe(DIRECTIONS.meaning(got('way')), gesture(got)),
  ),
]);
