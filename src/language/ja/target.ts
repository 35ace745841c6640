import { type Form, firstOf, form, forms, type Got } from '../form.ts';
import type { Target } from '../intent.ts';
import { beside, hasRole, inside, isBare, isLoose, isRegion, labelled, qualified, withRole } from '../targets.ts';
import { QUOTED, quotation, type Words, written } from '../words.ts';
import { isName, isPlain, isRelative } from './labels.ts';
import { ENDS, ICONS, NUMBER, numberOf, POSITIONS, RELATIONS, ROLES, SIGNS } from './vocabulary.ts';

const ROLE = `(?<role>${ROLES.any})`;

/** すべての項目 and 最新の写真 choose among things; they are not things called すべて or 最新. */
function leavesChoice(got: Got): boolean {
  const isWindow = /^(?:screen|dialog)$/.test(ROLES.meaning(got('role')) ?? '');
  const words = got('label').text + got('link').text;
  // タップした画面 and 追加した項目 say what happened to a thing. Only a control is named with such a verb.
  const isHistory =
    /(?:(?<!ま)した|[っいれえめべ]た|んだ)$/.test(got('label').text) &&
    got('link').text === '' &&
    !/^(?:button|link|tab|icon)$/.test(ROLES.meaning(got('role')) ?? '');
  const isCategory = SIGNS.category.test(words + got('role').text);
  return (
    (isWindow && isRelative(got('label').text)) ||
    isHistory ||
    isCategory ||
    SIGNS.appearance.test(words) ||
    /^\d+(?:件|個|つ|枚)の$/.test(words) ||
    SIGNS.choice.test(words)
  );
}

const MESSAGE = '(?<role>(?:エラー|警告|確認|完了|成功|バリデーション)(?:メッセージ|文言)|エラー|警告)';

/** After a quotation these only say what sort of thing bears the words: 「7:00」のアラーム. */
const SORT =
  '(?:アラーム|商品|ファイル|メモ|ノート|タスク|記事|投稿|連絡先|チャット|スレッド|アルバム|曲|プラン|クーポン|カテゴリー?|フィルター?|オプション|アプリ|タグ|バッジ|ほう|方|キー|部分|ところ|箇所|(?<=という)名前)';

/** Shapes of a name that holds words of grammar. */
const PHRASE = [
  // Single words that only look like two.
  '後で|あとで|その他(?:の(?!項目)[^ぁ-ん]{1,8}?(?=ボタン|リンク|タブ|欄|$))?',
  // A quantifier with no の, or an adjective, cannot choose among controls.
  '(?:すべて|全て)(?=タブ|ボタン)|新しい[^ぁ-ん]{1,8}?(?=ボタン|欄)',
  // 再 belongs to 入力, so the role is 欄 alone.
  '[^ぁ-ん\\uFFFC]{1,10}再入力(?=欄)',
  // "… and continue", unless the first verb is a step of its own.
  '(?!入力|記入|選択|押下|起動|待機)[一-龠]{2}して(?:続ける|続行|進む|次へ|始める|はじめる|閉じる|終了)(?=ボタン)',
  // Words addressed to the user: 〜をお持ちの方, 〜をお忘れですか.
  '[ァ-ー一-龠a-z]{1,10}を[^を、\\uFFFC]{1,12}(?:[のたいる](?:方へ?|場合|とき)|[すた]か|こちら|ました)\\??',
].join('|');

const IS_SORT = new RegExp(`^${SORT}$`);

/** An icon named by its shape. */
function icon(words: Words): Target | undefined {
  const role = ICONS.meaning(words);
  return role && { label: written(words), role };
}

const head: Form<Target> = firstOf<Target>([
  form(`(?:リソース)?id ?[:=が]? ?(?<id>${QUOTED})(?:の要素)?`, (got) =>
    qualified({}, { id: quotation(got('id')) || undefined }),
  ),
  form(`id ?(?<id>${QUOTED})${ROLE}`, (got) =>
    withRole(qualified({}, { id: quotation(got('id')) || undefined }), ROLES.meaning(got('role')), got('role')),
  ),
  forms([`${MESSAGE} ?(?<label>${QUOTED})`, `(?<label>${QUOTED}) ?(?:という|の|との)? ?${MESSAGE}`], (got) =>
    withRole(labelled(got('label'), isPlain), 'text', got('role')),
  ),
  form('座標 ?\\( ?(?<x>\\d{1,5}) ?[,、] ?(?<y>\\d{1,5}) ?\\)', (got) => ({
    point: { x: Number(got('x').text), y: Number(got('y').text) },
  })),
  form(
    `(?<label>${QUOTED}) ?(?:という(?:文字列?|文言))?(?:を含む|を含んだ|が含まれる|が含まれた|が含まれている|が入った) ?${ROLE}`,
    (got) =>
      qualified(withRole(labelled(got('label'), isPlain), ROLES.meaning(got('role')), got('role')), { partial: true }),
  ),
  form(`(?:${SORT}|バージョン|価格|金額|ユーザー名|日付|時刻|ステータス) ?(?<label>${QUOTED})`, (got) =>
    labelled(got('label'), isPlain),
  ),
  form(`(?<label>${QUOTED}) ?を含む(?:${SORT}|もの|結果|データ)`, (got) =>
    qualified(labelled(got('label'), isPlain), { partial: true }),
  ),
  form(`(?<label>${QUOTED}) ?(?:という名前の|という|の)?${SORT}`, (got) => labelled(got('label'), isPlain)),
  form(`(?<label>${PHRASE})(?<role>ボタン|リンク|タブ|欄)?`, (got) => {
    const target = labelled(got('label'), () => true);
    return got('role').text === '' ? target : withRole(target, ROLES.meaning(got('role')), got('role'));
  }),
  icon,
  form(`(?:表示された|表示されている|開いた)${ROLE}`, (got) => {
    const region = withRole({}, ROLES.meaning(got('role')), got('role'));
    return hasRole(region, 'menu', 'dialog', 'drawer', 'list') ? region : undefined;
  }),
  form(ROLE, (got) => withRole({}, ROLES.meaning(got('role')), got('role'))),
  form(
    `{label} ?(?<link>の|という|と書かれた|と書かれている|と書いてある|という名前の|というラベルの|との|と表示された|と表示されている|といった)? ?${ROLE}`,
    (got) =>
      leavesChoice(got) ? undefined : withRole(labelled(got('label'), isName), ROLES.meaning(got('role')), got('role')),
  ),
  form('(?<label>[^の]*検索)(?<role>バー|窓|フォーム)', (got) =>
    withRole(labelled(got('label'), isName), 'field', got('role')),
  ),
  form(`${ROLE} ?(?<label>${QUOTED})`, (got) =>
    withRole(labelled(got('label'), isPlain), ROLES.meaning(got('role')), got('role')),
  ),
  (words) => labelled(words, isPlain),
]);

const ORDINAL = `(?:(?:上から|左から|先頭から)?(?<nth>${NUMBER})(?:番目|つ目|件目|個目|行目|枚目|番め|つめ)|(?<end>${ENDS.any}))`;

function ordinalOf(got: Got): number | undefined {
  const nth = numberOf(got('nth').text);
  if (nth !== undefined) return Number.isInteger(nth) && nth > 0 ? nth : undefined;
  return ENDS.meaning(got('end')) === 'top' ? 1 : -1;
}

const POSITION = `(?:画面の?)?(?<position>${POSITIONS.any})`;
const OF = '(?:の|にある|に表示されている|に表示された) ?';

/** 1件目の検索結果 is the first row of the results. */
function counted(got: Got): Target | undefined {
  const ordinal = ordinalOf(got);
  const thing = head(got('rest'));
  return thing?.role === 'results' && isBare(thing)
    ? qualified({ role: 'item', within: thing }, { ordinal })
    : qualified(thing, { ordinal });
}

const placed: Form<Target> = firstOf<Target>([
  form(ORDINAL, (got) =>
    got('end').text === 'トップ' ? undefined : qualified({ role: 'item' }, { ordinal: ordinalOf(got) }),
  ),
  form(`${ORDINAL}${OF}{rest}`, counted),
  form(`${POSITION}${OF}${ORDINAL}${OF}{rest}`, (got) =>
    qualified(head(got('rest')), { ordinal: ordinalOf(got), position: POSITIONS.meaning(got('position')) }),
  ),
  form(`(?=画面)${POSITION}`, (got) => qualified({ role: 'screen' }, { position: POSITIONS.meaning(got('position')) })),
  icon,
  form(ROLE, (got) => withRole({}, ROLES.meaning(got('role')), got('role'))),
  form(`${POSITION}${OF}{rest}`, (got) =>
    qualified(head(got('rest')), { position: POSITIONS.meaning(got('position')) }),
  ),
]);

function single(words: Words): Target | undefined {
  return placed(words) ?? head(words);
}

/** Aの B is one label (未読のお知らせ) unless one side shows that they are two things. */
function held(target: Target | undefined, scope: Target | undefined): Target | undefined {
  if (!target || !scope) return undefined;
  // 「通知」のスイッチ is the switch called 通知.
  if (isBare(target) && scope.label !== undefined && scope.role === undefined) return undefined;
  if (scope.quoted && !scope.role && isLoose(target) && IS_SORT.test(target.label)) return undefined;
  if (scope.role === 'title' && target.role === 'dialog')
    return qualified(target, { label: scope.label, quoted: scope.quoted });
  // Colour, size and order are not among a thing's words.
  if (isLoose(target) && /^(?:背景|文字)?(?:色|幅|高さ|サイズ|位置|間|次|前|後ろ?)$/.test(target.label))
    return undefined;
  const apart = scope.quoted || isRegion(scope) || hasRole(scope, 'item', 'tab', 'field') || scope.id !== undefined;
  if (!apart && !target.quoted && target.id === undefined && target.ordinal === undefined) return undefined;
  // The bottom tabs are a bar, not one tab.
  const isBar = scope.role === 'tab' && scope.position === 'bottom' && scope.label === undefined;
  return inside(target, isBar ? { role: 'footer', roleWord: scope.roleWord } : scope);
}

function nested(outer: Form<Target>): Form<Target> {
  return firstOf<Target>([
    placed,
    form(`{other}の(?:すぐ)?(?<relation>${RELATIONS.any})${OF}{rest}`, (got) => {
      const target = single(got('rest'));
      const other = target && outer(got('other'));
      return isRegion(other) ? undefined : beside(target, RELATIONS.meaning(got('relation')), other);
    }),
    forms([`{scope}(?:の中|内|の?上(?=の))?${OF}{rest}`, `{scope}(?=${POSITIONS.any}の){rest}`], (got) => {
      const target = single(got('rest'));
      return target && held(target, outer(got('scope')));
    }),
    head,
  ]);
}

/** A thing on screen, inside at most two others. */
export const readTarget: Form<Target> = nested(nested(single));

/** A name on a button that ends like a role (マイページ) or holds a verb (言語を追加). */
export function wholeName(words: Words): Target | undefined {
  return /^[ァ-ー]+ページ$|^メッセージ$|^[^を、の]+を(?:[^を、ぁ-ん]{1,5}(?:する)?|見る|受け取る|受けとる|使う)(?<!ボタン|アイコン|リンク|タブ|スイッチ|ボックス)$/.test(
    words.text,
  )
    ? labelled(words, isName)
    : undefined;
}

const LAYOUT = new RegExp(`(?:^|の|画面)(?:${POSITIONS.any}|${ENDS.any})$|番目$`);

/** Whether a place is a matter of layout: a corner, or above or below something. */
export function isLayout(place: Words): boolean {
  return LAYOUT.test(place.text) && place.text !== '画面上';
}

/** Words before に or で that say how, when or how many, and not where: 自動的に, 起動時に, 英語で. */
const MANNER =
  /(?:的|[時後前中語体字順角行列重度常座全実瞬間秒分面様動式]|ごと|すぐ|きれい|スムーズ|リアルタイム|デフォルト|非同期|点滅|個別|既定|状態|[ぁ-ん])$/;

export function isManner(place: Target | undefined): boolean {
  return isLoose(place) && MANNER.test(place.label) && !/(?:お知らせ|お気に入り|[時期]間|銀行)$/.test(place.label);
}

/** The place before に or で: ダイアログ内, 画面上, 右上. */
export const readScope: Form<Target> = firstOf<Target>([
  form('(?:現在の|今の|この)?(?:画面|ページ)(?:上|内|中|の中|のどこか|のどこ|全体)?|どこ(?:か|にも)?|表示内容', () => ({
    role: 'screen',
  })),
  form(POSITION, (got) => qualified({ role: 'screen' }, { position: POSITIONS.meaning(got('position')) })),
  form('{scope}(?:の中|内|上)', (got) => {
    const scope = readTarget(got('scope'));
    return scope?.quoted || scope?.role ? scope : undefined;
  }),
  readTarget,
]);

/** Puts a target in the place that a phrase with に or で names, which may be beside something: 「合計」の横に. */
export function locate(target: Target | undefined, place: Words): Target | undefined {
  if (!target || place.text === '') return target;
  const near = nextTo(place);
  if (near) return qualified(target, near);
  const scope = readScope(place);
  // In カートに入れるボタン the verb takes what stands before it, so the whole is one name.
  const isOneName = isLoose(scope) && !target.quoted && /[うくすつぶむる]$/.test(target.label ?? '');
  return isManner(scope) || isOneName ? undefined : inside(target, scope);
}

const nextTo = form<Target>(`{other}の(?<relation>${RELATIONS.any})`, (got) => {
  const other = readTarget(got('other'));
  return isRegion(other) ? undefined : beside({}, RELATIONS.meaning(got('relation')), other);
});
