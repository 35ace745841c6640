import {
  clear,
  conditional,
  dismissal,
  input,
  literal,
  opening,
  openLink,
  pressKey,
  scroll,
  scrollUntil,
  sequence,
  state,
  subjectOf,
  swipe,
  type Touch,
  toggle,
  touch,
  typing,
  wait,
  waitUntil,
} from '../build.ts';
import { type Form, firstOf, form, forms, type Got, series, vocabulary } from '../form.ts';
import type { Action, Claim, Target } from '../intent.ts';
import { hasRole, isRegion, labelled } from '../targets.ts';
import { QUOTED, quotation, slice, toWords, type Words, without, written } from '../words.ts';
import { readJapaneseClaim } from './claims.ts';
import { doing } from './endings.ts';
import { locate, readScope, readTarget, wholeName } from './target.ts';
import { DIRECTIONS, DURATION, ENDS, KEYS, NUMBER, numberOf, SIGNS, secondsOf } from './vocabulary.ts';

const PRESS = doing('押す 押下 おす プッシュ');
const TOUCHES = vocabulary<Touch>({
  long_press: doing('長押し 長押 ロングタップ ロングプレス ロングクリック 長く押す 押し続ける ホールド'),
  double_tap: doing('ダブルタップ ダブルクリック (?:素早く|すばやく)[2二]回タップ'),
  tap: `${PRESS}|${doing('タップ クリック タッチ 選択 選ぶ えらぶ')}`,
});
const TOUCH = `(?:[1一][回度])?(?<touch>${TOUCHES.any})`;
const HIT = `(?:${PRESS}|${doing('タップ クリック 叩く 入力 送信')})`;
const TYPE = doing('入力 再入力 記入 タイプ 打ち込む 打つ 入れる 書く 書き込む');
const SWITCHES = vocabulary<'on' | 'off'>({
  on: `(?:オン|on|有効)(?:状態)?(?:[にへ]${doing('する 切り替える 切替 変更 設定 変える 戻す')}|[にへ])?|${doing('有効化 チェック')}|チェックを${doing('入れる 付ける つける')}`,
  off: `(?:オフ|off|無効)(?:状態)?(?:[にへ]${doing('する 切り替える 切替 変更 設定 変える 戻す')}|[にへ])?|${doing('無効化')}|チェックを${doing('外す はずす 解除')}`,
});

const WO = ' ?を ?、? ?';
const NI = ' ?(?:に|へ|には) ?、? ?';
const DEVICE = '(?:(?:端末|デバイス|システム|android|スマホ|本体|ハードウェア|os)の?)';
const APP = '(?:対象の?|テスト対象の?)?アプリ(?:ケーション)?[をの]?';

const FIXED = vocabulary<'back' | 'home' | 'hide_keyboard' | 'launch' | 'restart' | 'stop'>({
  back: [
    `${DEVICE}?(?:戻る|バック|back)ボタンを?${PRESS}`,
    `(?:${DEVICE}(?:戻る|バック|back)ボタン|${DEVICE}?(?:戻る|バック|back)キー)(?:を?${HIT}|で(?:前の画面に)?${doing('戻る')})?`,
    `(?:戻るボタンで)?(?:(?:(?:[1一]つ|ひとつ)?前|直前|元)の?(?:画面|ページ)?[にへ]|[1一]つ|ひとつ)?${doing('戻る もどる')}`,
    `(?:戻る|バック)(?:操作|ジェスチャー?)${doing('')}`,
  ].join('|'),
  home: [
    `(?:${DEVICE}?ホーム|${DEVICE}ホーム画面)[にへ]${doing('戻る')}`,
    `${DEVICE}?(?:ホーム|home)ボタンを?${PRESS}`,
    `(?:${DEVICE}(?:ホーム|home)ボタン|${DEVICE}?(?:ホーム|home)キー)を?${HIT}`,
    `(?:${APP})?バックグラウンド(?:[にへ]${doing('する 移動 移す 送る 回す 移行 移動させる 移行させる 退避')}|[にへ]|化${doing('')})`,
  ].join('|'),
  hide_keyboard: `(?:ソフト(?:ウェア)?)?(?:キーボード|ime)を?${doing('閉じる とじる 隠す しまう 下げる 消す 非表示にする 非表示')}`,
  launch: `${APP}${doing('起動 起動させる 開く 立ち上げる 開始 スタート フォアグラウンドに戻す')}|${doing('起動')}`,
  restart: `${APP}${doing('再起動 再度起動 再起動させる 起動し直す 起動しなおす 立ち上げ直す 立ち上げなおす 開き直す リスタート')}`,
  stop: `${APP}${doing('終了 終了させる 停止 強制終了 強制停止 閉じる 落とす キル タスクキル 止める')}`,
});

const ORIENTATIONS = vocabulary<'landscape' | 'portrait'>({
  landscape: '横(?:向き|画面|表示|方向|持ち)?|ランドスケープ',
  portrait: '縦(?:向き|画面|表示|方向|持ち)?|ポートレート',
});

const onDevice: Form<Action> = firstOf<Action>([
  (words) => {
    const kind = FIXED.meaning(words);
    return kind && { kind };
  },
  forms(
    [
      `(?:キーボードの)?(?<key>${KEYS.any}) ?キー ?(?:を?${HIT})?`,
      `キーボードの(?<key>${KEYS.any})(?:ボタン)?を?${HIT}`,
      `(?<key>エンター|enter|リターン|バックスペース|backspace|esc) ?(?:を?${PRESS})?`,
      `(?<key>確定)${doing('')}`,
      `(?=音量|ボリューム)(?<key>${KEYS.any})ボタンを?${PRESS}`,
    ],
    (got) => pressKey(KEYS.meaning(got('key')), got('key')),
  ),
  form(`(?:${DEVICE}(?<name>${QUOTED})(?:ボタン|キー)|(?<key>${QUOTED})キー)を?${HIT}`, (got) => {
    const kind = FIXED.meaning(toWords(`${quotation(got('name')) ?? quotation(got('key'))}キー`));
    return kind && { kind };
  }),
  form(`(?<key>${QUOTED}) ?キーを?${HIT}`, (got) =>
    pressKey(KEYS.meaning(toWords(quotation(got('key')) ?? '')), got('key')),
  ),
  form(
    `(?:(?:画面|端末|デバイス|スマホ|本体)(?:の向き)?を)?(?<way>${ORIENTATIONS.any})(?:モード)?[にへ]${doing('する 回転 回転させる 回す 変更 変える 切り替える 戻す 倒す')}`,
    (got) => {
      const orientation = ORIENTATIONS.meaning(got('way'));
      return orientation && { kind: 'rotate', orientation };
    },
  ),
  form(
    `(?:(?:ディープリンク|リンク|url) ?[:で]? ?)?{url} ?(?:の(?:ディープリンク|リンク|url))?(?:を(?:ディープリンクで)?${doing('開く 起動')}|[にへ]${doing('アクセス 遷移 移動')})`,
    (got) => openLink(got('url')),
  ),
]);

const WAIT = doing('待つ まつ 待機 ウェイト スリープ');
const LIMIT = `(?:最大で?|最長で?|上限|タイムアウト:?)? ?(?<limit>${DURATION})(?:まで|以内)? ?、?`;
const UNTIL = ' ?(?:まで|のを) ?、? ?';

/** 読み込みが終わる is the progress indicator going away. */
const LOADED = form<Claim>('(?<word>ローディング|読み込み|ロード)(?:が終わる|が完了する|が終了する|の?完了)', (got) =>
  state('absent', { role: 'progress', roleWord: written(got('word')) }),
);

const waiting: Form<Action> = firstOf<Action>([
  form(`(?:そのまま)?(?<time>${DURATION}) ?、?${WAIT}`, (got) => wait(secondsOf(got('time')))),
  forms(
    [
      `{claim}${UNTIL}(?:${LIMIT})?${WAIT}`,
      `${LIMIT}{claim}${UNTIL}${WAIT}`,
      `{claim}${UNTIL}${WAIT} ?\\(${LIMIT}\\)`,
      `{claim}(?<=表示)を(?:${LIMIT})?${WAIT}`,
    ],
    (got) => waitUntil(readJapaneseClaim(got('claim')) ?? LOADED(got('claim')), secondsOf(got('limit'))),
  ),
]);

const SCROLL = doing('スクロール スクロールさせる');
const SWIPE = doing('スワイプ フリック');
const TIMES = `(?:(?<times>${NUMBER})回 ?)?`;
const AGAIN = `(?:(?<again>${NUMBER})回 ?)?`;
const TOWARD = `(?<way>${DIRECTIONS.any})(?:に向かって|に|へ)? ?`;
const SEEN =
  ' ?(?:が(?:画面に)?(?:見える|表示される|出る|出てくる|現れる|見つかる)(?:ようになる|位置|ところ)?|の(?:位置|ところ))? ?まで ?、? ?';

function gesture(got: Got): { on?: Target; times?: number } {
  const repeats = got('times').text + got('again').text;
  const once = got('times').text === '' || got('again').text === '';
  return {
    ...(got('on').text !== '' && { on: readScope(got('on')) }),
    ...(repeats !== '' && { times: once ? numberOf(repeats) : undefined }),
  };
}

/** The form alone, and after the thing that is moved. */
function moving(rest: string): string[] {
  return [rest, `{on}(?:${WO}| ?で ?、?)${rest}`];
}

const gestures: Form<Action> = firstOf<Action>([
  forms(moving(`(?:${TOWARD})?スクロールして、?{item}を${doing('表示 表示させる 探す 見つける')}`), (got) =>
    scrollUntil(readTarget(got('item')), DIRECTIONS.meaning(got('way')), gesture(got)),
  ),
  forms(
    [
      ...moving(`(?<end>${ENDS.any})(?:まで|に|へ)(?:一気に)?${SCROLL}`),
      `{on}の?(?<end>${ENDS.any})(?:まで|に|へ)${SCROLL}`,
    ],
    (got) => scroll(ENDS.meaning(got('end')), gesture(got)),
  ),
  forms(moving(`${TIMES}(?:少し)?${TOWARD}(?:少し)?${AGAIN}${SCROLL}`), (got) =>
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
    (got) => {
      const isEdge =
        DIRECTIONS.meaning(got('item')) ?? /^(?:途中|端|半分|中ほど|真ん中|[上下]部)$/.test(got('item').text);
      return isEdge ? undefined : scrollUntil(readTarget(got('item')), DIRECTIONS.meaning(got('way')), gesture(got));
    },
  ),
  forms(moving(`${TIMES}${TOWARD}${AGAIN}${SWIPE}`), (got) => swipe(DIRECTIONS.meaning(got('way')), gesture(got))),
]);

/** Before と, unquoted words are the text itself (東京と入力). Before を they may only describe it (名前を入力). */
function textOf(got: Got): string | undefined {
  const words = got('text');
  const isWord = (): boolean =>
    !/[をにへでがの、 ]/.test(words.text) && !SIGNS.data.test(words.text) && !SIGNS.choice.test(words.text);
  return literal(words) ?? (got('mark').text === 'と' ? labelled(words, isWord)?.label : undefined);
}

/** タイトル and メッセージ are roles elsewhere, but here they are what a field is called. */
function fieldOf(words: Words): Target | undefined {
  const target = readTarget(words);
  if (!target || target.quoted || !hasRole(target, 'title', 'text', 'item', 'link')) return target;
  const { role: _role, roleWord = '', ...rest } = target;
  return { ...rest, label: (target.label ?? '') + roleWord };
}

const TEXT = '{text} ?(?:という(?:文字列?|テキスト|値))?(?<mark>[をと]|って) ?、? ?';
const ERASE = doing('クリア 空にする 空欄にする 空白にする 消去 全消去 消す 削除 全削除');
const CONTENTS = 'の(?:入力)?(?:内容|文字列?|テキスト|値|入力)';

const editing: Form<Action> = firstOf<Action>([
  form(`${TEXT}${TYPE}`, (got) => typing(textOf(got))),
  forms(
    [
      `{field}(?:${NI}| ?として、?| ?で、?)${TEXT}${TYPE}`,
      `${TEXT}{field}${NI}${TYPE}`,
      `{field}(?: ?: ?)?(?<text>${QUOTED})[をと]${TYPE}`,
      `{field}(?:${WO}| ?は、?){text} ?(?<mark>[とで])${TYPE}`,
    ],
    (got) => input(textOf(got), fieldOf(got('field'))),
  ),
  form(`{field}(?:${CONTENTS})?${WO}{text}${NI}${doing('書き換える 書き替える 置き換える 上書き 打ち直す')}`, (got) =>
    input(textOf(got), fieldOf(got('field'))),
  ),
  forms(
    [
      `{field}(?:${CONTENTS})?${WO}{text}${NI}${doing('変更 変える 修正 設定 する')}`,
      `{field}${NI}${TEXT}${doing('設定 セット')}`,
    ],
    (got) => {
      const field = fieldOf(got('field'));
      return hasRole(field, 'field') ? input(textOf(got), field) : undefined;
    },
  ),
  form(`{field}${CONTENTS}${WO}(?:すべて|全て|全部)?${ERASE}`, (got) => {
    const field = fieldOf(got('field'));
    return clear(field && !field.role ? { ...field, role: 'field' } : field);
  }),
  form(`(?:入力(?:内容|値)?|入力した(?:内容|文字)|テキスト|文字)${WO}${ERASE}`, () => ({ kind: 'clear' })),
  form(`{field}${WO}(?<verb>${ERASE})`, (got) => {
    const field = readTarget(got('field'));
    // 「買い物」を削除 removes a thing; only a field is erased by those verbs.
    return hasRole(field, 'field') || /^(?:クリア|空)/.test(got('verb').text) ? clear(field) : undefined;
  }),
  form(`(?<text>${QUOTED}) ?[をでと]${doing('検索')}`, (got) => input(textOf(got), { label: '検索', role: 'field' })),
]);

const COLON = /(?<=入力(?:する|します)?) ?: ?/;
const fieldBeforeColon = form<Target>(`{field}(?:${WO}|${NI})${TYPE}`, (got) => fieldOf(got('field')));

/** パスワードを入力: x. All that follows the colon is the text, even a full stop. */
function inputAfterColon(words: Words): Action | undefined {
  const found = COLON.exec(words.text);
  if (!found) return undefined;
  const [before, after] = [slice(words, 0, found.index), slice(words, found.index + found[0].length)];
  const text = quotation(after) ?? (written(after) || undefined);
  return /^(?:テキストを|文字を)?入力/.test(before.text) && !before.text.includes('欄')
    ? typing(text)
    : input(text, fieldBeforeColon(before));
}

const HOLD = `(?:(?<time>${DURATION}) ?)?`;

/** 商品を選択 leaves the product to be chosen. */
const KIND_OF_THING =
  /^(?:商品|データ|日付|日時|時間|時刻|ファイル|ユーザー|カテゴリー?|プラン|記事|店舗|都道府県|写真|画像|色|サイズ|値|性別)$/;

function touching(target: Target | undefined, got: Got): Action | undefined {
  if (got('touch').text.startsWith('選') && KIND_OF_THING.test(got('target').text)) return undefined;
  return touch(TOUCHES.meaning(got('touch')), target, secondsOf(got('time')));
}

const touches: Form<Action> = firstOf<Action>([
  form(`{target} ?(?:を|に|の) ?、?(?<state>${SWITCHES.any})`, (got) => {
    const target = readTarget(got('target'));
    // 内容をチェック means "look at it".
    const mayMeanLook = /^チェック(?!を)/.test(got('state').text) && !target?.quoted && !hasRole(target, 'checkbox');
    return mayMeanLook ? undefined : toggle(target, SWITCHES.meaning(got('state')));
  }),
  form(`{target}${WO}${doing('切り替える 切替 トグル')}`, (got) => {
    const target = readTarget(got('target'));
    return hasRole(target, 'switch', 'checkbox') || (target?.quoted && !target.role) ? toggle(target) : undefined;
  }),
  form(`{place} ?(?:で|から|にて|より) ?、? ?{target}${WO}${HOLD}${TOUCH}`, (got) => {
    const [target, place] = [readTarget(got('target')), readScope(got('place'))];
    // A closed dropdown does not show its options, so choosing from one takes more than a tap.
    const isPlace = (target?.quoted || place?.quoted || isRegion(place)) && !hasRole(place, 'dropdown');
    return isPlace ? touching(locate(target, got('place')), got) : undefined;
  }),
  forms(
    [
      `{target}(?:${WO}| ?に(?=タッチ))${HOLD}${TOUCH}`,
      `{target}(?<=${QUOTED}|ボタン|アイコン|タブ|リンク|[a-z]) ?${HOLD}${TOUCH}`,
    ],
    (got) => touching(wholeName(got('target')) ?? readTarget(got('target')), got),
  ),
  form(`{target}${WO}${doing('開く ひらく')}`, (got) => opening(readTarget(got('target')))),
  form(`{target}(?:${NI}${doing('切り替える 切替 移動')}|${WO}${doing('表示')})`, (got) => {
    const target = readTarget(got('target'));
    return hasRole(target, 'tab') || target?.label?.endsWith('表示') ? opening(target) : undefined;
  }),
]);

const single = firstOf([onDevice, waiting, gestures, editing, touches]);

const JOINT =
  /(?<=[てで])から、? ?|(?<=[ただ])(?:後|あと|のち|上)[にで]?、? ?|(?<=タップ|入力|押下|選択|起動|クリック|スクロール|待機)後に?、? ?| ?(?:[、,。]|→|->) ?(?:その後|そして|次に|続けて|さらに)?、?|(?<=[てでし])(?![てた、,]|から)/g;

const fieldAndText = form<Action>(`{field}${NI}(?<text>${QUOTED})(?:[をと](?:それぞれ)?${TYPE})?`, (got) =>
  input(textOf(got), fieldOf(got('field'))),
);

/** Steps that share their verb: 姓に「A」、名に「B」を入力 and 「設定」→「通知」の順にタップ. */
const sharedVerb = firstOf<Action>([
  (words) => (/入力[^\uFFFC]*$/.test(words.text) ? sequence(series(words, /、/g, fieldAndText)) : undefined),
  form(`{path}(?:の順[にで]|を順(?:番)?に)${TOUCH}`, (got) =>
    sequence(series(got('path'), / ?(?:→|>|、) ?/g, (words) => touching(readTarget(words), got))),
  ),
]);

function steps(words: Words): Action | undefined {
  return single(words) ?? sequence(series(words, JOINT, single)) ?? sharedVerb(words);
}

/** How a condition ends, and the plain ending that makes it a claim again. */
const IF = '(?:(?<=[ただ])ら(?:ば)?|(?:場合|とき|時)(?:に?は|のみ|だけ|に)?|(?:よう)?なら(?:ば)?|(?<eba>れば))';

function conditionOf(got: Got): Claim | undefined {
  const stem = written(got('claim'));
  if (got('eba').text === '') return readJapaneseClaim(without(got('claim'), /の$/));
  return readJapaneseClaim(toWords(stem.endsWith('なけ') ? `${stem.slice(0, -1)}い` : `${stem}る`));
}

const WHEN = `(?:もし、?)?{claim}${IF} ?、? ?`;

const conditionals: Form<Action> = firstOf<Action>([
  form(`${WHEN}(?:それを)?${HOLD}${TOUCH}`, (got) =>
    conditional(conditionOf(got), touching(subjectOf(conditionOf(got)), got)),
  ),
  form(`${WHEN}(?:それを)?(?<state>${SWITCHES.any})`, (got) =>
    conditional(conditionOf(got), toggle(subjectOf(conditionOf(got)), SWITCHES.meaning(got('state')))),
  ),
  form(`${WHEN}(?:それを)?${doing('閉じる')}`, (got) => dismissal(conditionOf(got))),
  form(`${WHEN}{action}`, (got) => {
    const condition = conditionOf(got);
    return condition && conditional(condition, steps(got('action')));
  }),
]);

const OPENING = /^(?:(?:前提|かつ|そして|まず|次に|続いて|続けて|その後|最後に|ユーザー[がは])[ 、:]*)/;
const CLOSING = /(?:(?<=[うくすつぶむる])こと)?[ 。.!]*$/;

export function readJapaneseAction(sentence: Words): Action | undefined {
  const words = without(without(sentence, OPENING), CLOSING);
  return inputAfterColon(sentence) ?? conditionals(words) ?? steps(words);
}
