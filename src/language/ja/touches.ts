import { opening, type Touch, toggle, touch } from '../build.ts';
import { type Form, firstOf, form, forms, type Got, vocabulary } from '../form.ts';
import type { Action, Target } from '../intent.ts';
import { hasRole, isLoose, isRegion } from '../targets.ts';
import { QUOTED } from '../words.ts';
import { doing } from './endings.ts';
import { NI, WO } from './particles.ts';
import { locate, readScope, readTarget, wholeName } from './target.ts';
import { DURATION, NUMBER, secondsOf } from './vocabulary.ts';

const QUICKLY = '(?:素早く|すばやく|続けて|連続(?:で|して)?)';

const TOUCHES = vocabulary<Touch>({
  long_press: doing(
    '長押し 長押 長タップ ながおし ロングタップ ロングタッチ ロングプレス ロングクリック (?:長く|長めに)押す (?:長く|長めに)タップ (?:押し|タップし)続ける 押したままにする ホールド',
  ),
  double_tap: doing(`ダブルタップ ダブルクリック ダブルタッチ (?:${QUICKLY}[2二][回度]|[2二][回度]${QUICKLY})タップ`),
  tap: doing('押す 押下 おす プッシュ タップ クリック タッチ 選択 選ぶ えらぶ tap click'),
});

/** A touch of any kind, with how long it lasts. */
export const TOUCH = `(?:(?<time>${DURATION})(?:以上)? ?)?(?:[1一][回度](?:だけ)?|もう[1一][回度]|再度|軽く)?(?<touch>${TOUCHES.any})`;

const BECOME = `(?:状態)?(?:[にへ]${doing('する 切り替える 切りかえる 切替 切替える 変更 設定 変える 戻す')}|[にへ]|する|します)?`;

export const SWITCHES = vocabulary<'on' | 'off'>({
  on: `(?:オン|on|有効)${BECOME}|${doing('有効化 チェック チェックを?入れる チェックを?いれる チェックを?付ける チェックを?つける チェック(?:状態|済み)にする')}`,
  off: `(?:オフ|off|無効)${BECOME}|${doing('無効化 チェックを?(?:外|はず)す チェックを?解除 選択を解除 未チェックにする')}`,
});

/** 日付を選択 leaves the date to be chosen. */
const TO_BE_CHOSEN =
  /^(?:日付|日時|時間|時刻|ファイル|ユーザー|カテゴリー?|プラン|店舗|都道府県|写真|画像|色|サイズ|値|性別|国|言語|数量|座席)$|(?:方法|[送け]先|[望達生]日|年月日|時間帯)$/;

export function touching(target: Target | undefined, got: Got): Action | undefined {
  if (/^(?:選|えら)/.test(got('touch').text) && TO_BE_CHOSEN.test(got('target').text)) return undefined;
  return touch(TOUCHES.meaning(got('touch')), target, secondsOf(got('time')));
}

const switches: Form<Action> = firstOf<Action>([
  form(`{target}(?:の設定(?=を))? ?(?:を|に|の|は) ?、?(?:タップして|押して)?(?<state>${SWITCHES.any})`, (got) => {
    const target = wholeName(got('target')) ?? readTarget(got('target'));
    // 内容をチェック means "look at it".
    const mayMeanLook =
      /^チェック(?![を入外])/.test(got('state').text) &&
      !target?.quoted &&
      !hasRole(target, 'checkbox') &&
      !/^[ -~]+$/.test(got('target').text);
    const isOutside = isLoose(target) && /^(?:ネットワーク|通信|電源|端末|設定|機能)$/.test(target.label);
    return mayMeanLook || isOutside ? undefined : toggle(target, SWITCHES.meaning(got('state')));
  }),
  form(`{target}(?<=スイッチ)${WO}(?:(?<on>${doing('入れる')})|${doing('切る')})`, (got) =>
    toggle(readTarget(got('target')), got('on').text === '' ? 'off' : 'on'),
  ),
  form(`{target}(?:のオン[/・]?オフ|のon/off)?${WO}${doing('切り替える 切替 トグル 反転')}`, (got) => {
    const target = readTarget(got('target'));
    return hasRole(target, 'switch', 'checkbox') || (target?.quoted && !target.role) ? toggle(target) : undefined;
  }),
]);

const HELD = `(?<held>${DURATION})`;
const SURFACE = '(?:(?:ダイアログ|ページ|画面|メニュー|バナー|ポップアップ)を)?';

export const touches: Form<Action> = firstOf<Action>([
  switches,
  form(
    `{place} ?(?:(?<!ま)では?|から(?!${NUMBER}[番つ件個行])|にて|より|として|は) ?、? ?{target}${WO}${TOUCH}`,
    (got) => {
      const [target, place] = [readTarget(got('target')), readScope(got('place'))];
      // A closed dropdown does not show its options, so choosing from one takes more than a tap.
      const isPlace = (target?.quoted || place?.quoted || isRegion(place)) && !hasRole(place, 'dropdown');
      return isPlace ? touching(locate(target, got('place')), got) : undefined;
    },
  ),
  forms(
    [
      `{target}(?:${WO}| ?に(?=タッチ))${TOUCH}`,
      `{target}(?<=${QUOTED}|ボタン|アイコン|タブ|リンク|[a-z]) ?(?:の(?=押下))?${TOUCH}`,
    ],
    (got) => touching(wholeName(got('target')) ?? readTarget(got('target')), got),
  ),
  forms(
    [`${HELD}、?{target}${WO}(?<touch>${TOUCHES.any})`, `{target}${WO}(?<touch>${TOUCHES.any}) ?\\(${HELD}\\)`],
    (got) => touch(TOUCHES.meaning(got('touch')), readTarget(got('target')), secondsOf(got('held'))),
  ),
  form(`${TOUCH} ?: ?{target}`, (got) => touching(readTarget(got('target')), got)),
  // What the touch is for adds no step of its own.
  form(
    `${SURFACE}{target}(?<=ボタン|アイコン|${QUOTED}|[×✕])で${SURFACE}${doing('閉じる 開く 再読み込み 更新 リロード')}`,
    (got) => touch('tap', readTarget(got('target'))),
  ),
  form(`{target}${WO}${doing('開く ひらく 展開')}`, (got) => opening(readTarget(got('target')))),
  form(`{target}(?:${NI}(?<verb>${doing('切り替える 切替 移動 遷移')})|${WO}${doing('表示')})`, (got) => {
    const target = readTarget(got('target'));
    const isChoice = target?.quoted && !target.role && got('verb').text.startsWith('切');
    return isChoice || hasRole(target, 'tab') || target?.label?.endsWith('表示') ? opening(target) : undefined;
  }),
]);
