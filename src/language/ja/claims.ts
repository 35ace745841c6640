import { orInNotification } from '../build/app.ts';
import { asScreen } from '../build/circumstances.ts';
import {
  allOf,
  contains,
  count,
  empty,
  existence,
  membership,
  notShownBy,
  onlyMember,
  rowsHeldBy,
  type State,
  state,
  value,
} from '../build/claims.ts';
import { allOrNonePlaced, hasRole, isBareLabel, isInList, isRoleOnly, namesRegion } from '../build/targets.ts';
import { passesIfNotFound } from '../build/unquoted.ts';
import { type Form, firstOf, form, forms, type Slots, series } from '../grammar/form.ts';
import type { Claim, Target } from '../intent.ts';
import { literal, QUOTED, quotation, type Words, without, written } from '../words.ts';
import { asMeant, either, moreChecks } from './checks.ts';
import { COPULA, requestForms, statementForms } from './endings.ts';
import { everydayClaims } from './everyday-claims.ts';
import { facts } from './facts.ts';
import { absentEitherWay, hasOnlyNames, isManner, isRelative } from './labels.ts';
import { negated, SHOWN, stateOf } from './predicates.ts';
import { inPlace, isLayout, readScope, readTarget } from './target.ts';
import { COMPARISONS, NUMBER, numberOf } from './vocabulary.ts';

const SUBJECT =
  ' ?(?:が|は|も) ?、? ?(?:(?:もう|まだ|再び|再度|引き続き)(?=[表出消な無残存])|(?:デフォルト|既定|初期状態)では?)?';
const PLACE = ' ?(?<particle>(?<!お気)に[はも]?|として|(?<!ま)では?(?!あ[るりっ]|な[いく]|は)) ?、? ?';
const BOTH =
  /の(?:(?:両方|どちら|いずれ|すべて|全て|[2-9]つ)(?:の(?:ボタン|タブ|項目|リンク|選択肢))?|(?:[各両]|[2-9])(?:ボタン|タブ|項目|リンク))$/;
const ALL = '(?:(?:両方|どちら|いずれ|すべて|全て|とも|共|それぞれ)(?:とも|に|も)?)?';

function subjects(words: Words): readonly Target[] | undefined {
  // 「A」にチェックがある is the state of A, not a thing that is in it.
  if (/^チェック(?:マーク)?$/.test(words.text)) return undefined;
  const one = readTarget(words);
  if (one) return [one];
  return allOrNonePlaced(
    series(
      without(words, BOTH),
      / ?(?:(?<![うくすつぶむるただいあ])と(?!いう)、?|、|,|・|および|及び|(?<![てで])も(?!しくは)|(?<=\uFFFC)(?=\uFFFC)) ?/g,
      readTarget,
    ),
  );
}

function forEachSubject(slot: Slots, claim: (target: Target | undefined) => Claim | undefined): Claim | undefined {
  const all = allOf(subjects(slot('subject'))?.map((target) => claim(inPlace(target, slot('place')))));
  // 「保存」でダイアログが消える gives a cause. Only a role shows that で marks a place.
  const mayBeCause =
    slot('particle').text === 'で' && slot('place').text !== '' && !namesRegion(readScope(slot('place')));
  return all && mayBeCause && passesIfNotFound(all) ? undefined : all;
}

/** Verbs of sight are about the screen, even with 一覧に. */
const SIGHT_VERB = /表示|見え|^出(?!現)|^で(?![あすは]|$)|映|視認|描画|隠れ/;

function isAboutScreen(slot: Slots): boolean {
  // 「A」の表示がない and 画面に存在しない say so in other words.
  return (
    SIGHT_VERB.test(slot('verb').text) || slot('subject').text.endsWith('表示') || slot('place').text.startsWith('画面')
  );
}

function withExtent(claim: Claim | undefined, slot: Slots): Claim | undefined {
  if (isAboutScreen(slot)) return claim;
  return slot('verb').text.startsWith('存在') ? existence(claim) : membership(claim);
}

/** クーポンが有効 is about the coupon and not about a control, and an active tab is the selected one. */
function intendedState(stated: State, target: Target | undefined, verb: Words): State | undefined {
  if (hasRole(target, 'tab') && verb.text.includes('アクティブ')) return stated === 'enabled' ? 'checked' : 'unchecked';
  if (hasRole(target, 'field') && target?.label?.endsWith('検索') && verb.text.includes('アクティブ')) return undefined;
  if (isBareLabel(target) && /^(?:選択|設定|機能)$/.test(target.label)) return undefined;
  const mayBeAbstract = isBareLabel(target) && !/^[ -~]+$|(?:モード|通知|設定|同期|機能)$/.test(target.label);
  return mayBeAbstract && /^(?:[有無]効|アクティブ|使|利用)/.test(verb.text) ? undefined : stated;
}

function stateClaim(slot: Slots): Claim | undefined {
  const stated = stateOf(slot('verb'));
  // 両方は表示されていない denies only that both are.
  if (!stated || (negated(slot) && /両方は|(?:すべて|全て)は/.test(slot('subject').text + slot('mark').text)))
    return undefined;
  return forEachSubject(slot, (target) =>
    withExtent(state(intendedState(stated, target, slot('verb')), target, negated(slot)), slot),
  );
}

/** 「A」と表示: what a field shows is its value; anywhere else the words are simply there. */
function shownClaim(slot: Slots): Claim | undefined {
  if (stateOf(slot('verb')) !== 'visible') return undefined;
  const field = readTarget(slot('place'));
  if (hasRole(field, 'field') && slot('subject').text === QUOTED)
    return value(field, quotation(slot('subject')), negated(slot));
  return forEachSubject(slot, (target) => withExtent(state('visible', target, negated(slot)), slot));
}

function statedValue(words: Words): string | undefined {
  return literal(words) ?? (/^[\d,.]+(?:円|点|歳|%|ポイント|pt|人|名)$/.test(words.text) ? written(words) : undefined);
}

const VALUE_OF =
  '(?:の(?:値|内容|テキスト|文言|表示|入力値|入力内容|中身|文字列?|数値|数字|初期値|設定値|選択値|ラベル))?';
// A slot, because the table of states is too long to compile again for each form.
const STATE = '{verb}';
const INCLUDED = `(?<verb>${statementForms('含まれる 含む 部分一致する')})`;
const NTH = `(?<before>${COMPARISONS.any}) ?(?<count>${NUMBER}) ?(?<unit>件|個|つ|行(?!で)|項目|枚|回|本|人|[かヶカ箇]所)分?(?<after>${COMPARISONS.any})`;
const COUNTED = `${NTH}(?<verb>.*)`;
const COUNT_VERB = new RegExp(`^(?:${SHOWN}|${COPULA}|${statementForms('並ぶ ヒットする 含まれる')})$`);

function countClaim(target: Target | undefined, slot: Slots): Claim | undefined {
  if (!COUNT_VERB.test(slot('verb').text) || negated(slot) || (slot('before').text && slot('after').text))
    return undefined;
  // 在庫が5個 is a number to read somewhere, not five rows.
  if (isBareLabel(target) && (slot('unit').text !== '件' || /(?<!お気)[にで]/.test(target.label))) return undefined;
  const comparison = COMPARISONS.meaning(slot(slot('before').text ? 'before' : 'after'));
  const claim = count(target, comparison, numberOf(slot('count').text));
  return isAboutScreen(slot) || slot('rows').text.includes('表示') ? claim : existence(claim);
}

/** 商品が5件 counts the rows of the list of them. */
function rowsOr(words: Words): Target | undefined {
  return /^(?:商品|記事|投稿)$/.test(words.text) ? { label: written(words) } : readTarget(words);
}

/** In リストに項目が5件, the list is what is counted. */
function countingIn(slot: Slots): Claim | undefined {
  const [thing, place] = [readTarget(slot('subject')), readScope(slot('place'))];
  const isRows =
    thing &&
    ((thing.role === 'item' && isRoleOnly(thing)) ||
      (isBareLabel(thing) && thing.label === place?.label) ||
      /^(?:データ|結果|要素|商品|記事)$/.test(slot('subject').text));
  return countClaim(isRows && hasRole(place, 'list', 'results') ? place : inPlace(thing, slot('place')), slot);
}

function screenOrLayer(slot: Slots, ...roles: ('dialog' | 'drawer' | 'menu')[]): Target | undefined {
  const target = readTarget(slot('subject'));
  return hasRole(target, 'screen', ...roles) ? target : undefined;
}

/** 「マイページ」に遷移する: what one moves to is a screen, whether or not the sentence calls it one. */
function destination(slot: Slots): Target | undefined {
  const target = readTarget(slot('subject'));
  if (!target || target.role || !/^(?:画面|自動)?遷移/.test(slot('verb').text)) return screenOrLayer(slot);
  if (target.quoted) return { ...target, role: 'screen' };
  // A state has no title, and a misread name is never the one that is showing.
  const isName = isBareLabel(target) && !isRelative(target.label) && !/(?:状態|モード|時|後)$/.test(target.label);
  return isName && !negated(slot) ? asScreen(target) : undefined;
}

function valueClaim(slot: Slots): Claim | undefined {
  const target = readTarget(slot('subject'));
  const isArea = namesRegion(target) && !hasRole(target, 'header', 'toast');
  if (isArea) return undefined;
  const text = statedValue(slot('value'));
  const isNotShown = negated(slot) && /^(?:と表示|と出|反映)/.test(slot('verb').text);
  return isNotShown ? notShownBy(target, text) : value(target, text, negated(slot));
}

const ENTERED = `(?<verb>${statementForms('入力される 入る 設定される セットされる 記入される 反映される')}|入力済み(?:である|です)?)`;
const EMPTY = new RegExp(
  `^(?:(?:空欄?|から|空白|空文字列?|未入力|ブランク|空っぽ)${COPULA}|${statementForms('クリアされる')})$`,
);
const EQUAL = new RegExp(
  `^(?:${COPULA}|${statementForms('と表示される と一致する に更新される と出る')}|[とに]等し(?:い|くない)|と同じ${COPULA})$`,
);

const ONLY = ' ?(?:のみ|だけ)';
const REMOVED = `(?<verb>${statementForms('削除される 除かれる 除外される 取り除かれる')})`;
const IS_INCLUDED = new RegExp(`^${INCLUDED}$`);

function onlyClaim(slot: Slots): Claim | undefined {
  const isThere = stateOf(slot('verb')) === 'visible' || IS_INCLUDED.test(slot('verb').text);
  // 「A」しかない is negative in form alone.
  const isAffirmed = negated(slot) === (slot('but').text !== '');
  return isThere && isAffirmed ? onlyMember(readTarget(slot('subject')), readScope(slot('place'))) : undefined;
}

const anyWording: Form<Claim> = firstOf<Claim>([
  forms(
    [
      `{place}(?:${PLACE}|は、?){subject}(?:${ONLY}[がを]?| ?(?<but>しか))、?{verb}`,
      `{subject}${ONLY}が?、?{place}${PLACE}{verb}`,
    ],
    onlyClaim,
  ),
  forms([`{place} ?から ?{subject}${SUBJECT}${REMOVED}`, `{subject}${SUBJECT}{place} ?から ?${REMOVED}`], (slot) =>
    forEachSubject(slot, (target) =>
      isInList(target) ? existence(state('absent', target, negated(slot))) : undefined,
    ),
  ),
  form(`{subject}(?<rows>の(?:表示)?(?:件数|数|個数|項目数|行数|アイテム数))?${SUBJECT}${COUNTED}`, (slot) =>
    countClaim(rowsOr(slot('subject')), slot),
  ),
  form(`{subject}${PLACE}${COUNTED}`, (slot) => countClaim(rowsHeldBy(rowsOr(slot('subject'))), slot)),
  forms(
    [`{place}${PLACE}{subject}${SUBJECT}${COUNTED}`, `{place}${PLACE}${NTH}の{subject}${SUBJECT}{verb}`],
    countingIn,
  ),
  form(`${NTH}の{subject}${SUBJECT}{verb}`, (slot) => countClaim(rowsOr(slot('subject')), slot)),
  form(`{subject}${VALUE_OF}${SUBJECT}(?=[空未ブクか])(?<verb>.+)`, (slot) =>
    EMPTY.test(slot('verb').text) ? forEachSubject(slot, (target) => empty(target, negated(slot))) : undefined,
  ),
  form(
    `{subject}(?:${PLACE}(?:何も|なにも|値が|文字が)|(?<=欄|フィールド|ボックス)${SUBJECT})(?<verb>${statementForms('入力される 入る')}(?:状態(?:である|です)?)?)`,
    (slot) => (negated(slot) ? empty(readTarget(slot('subject')), false) : undefined),
  ),
  form(
    `(?:選択中の|選択されている|現在の)タブ${SUBJECT}(?<subject>${QUOTED})(?<verb>である|です|になって(?:いる|います))?`,
    (slot) => state('checked', readTarget(slot('subject'))),
  ),
  forms([`{place}${PLACE}{subject} ?(?:と|が) ?{verb}`], shownClaim),
  form(`(?<subject>${QUOTED}) ?と ?(?:画面上?に)?{verb}`, shownClaim),
  form(
    `(?<subject>${QUOTED}) ?と ?{place}(?:${PLACE}|(?<=トースト|ダイアログ|ポップアップ|スナックバー)(?=表示)){verb}`,
    (slot) => (isLayout(slot('place')) ? undefined : shownClaim(slot)),
  ),
  forms(
    [
      `{subject}(?:の(?:設定|状態)(?=[がは](?:オ[ンフ]|on|off)))?(?<mark>${SUBJECT})${ALL}${STATE}`,
      `{subject} ?(?:に|には|の|は)(?=チェック(?:マーク)?が|チェックされ)${STATE}`,
      `{subject}(?<=${QUOTED}|ボタン) ?(?:[:=] ?|を(?=確認でき|[押タク]))?(?=[^がはもとにをの])${STATE}`,
      `{subject}(?: ?の| ?: ?| )?(?<verb>非?表示)`,
      `{place}${PLACE}{subject}${SUBJECT}${ALL}${STATE}`,
      `{place} ?から ?{subject}${SUBJECT}(?=消え|[な無]くな)${STATE}`,
      `{subject}${SUBJECT}{place} ?から ?(?=消え|[な無]くな)${STATE}`,
    ],
    stateClaim,
  ),
  form(`{subject}${SUBJECT}{place}${PLACE}${STATE}`, (slot) =>
    isLayout(slot('place')) ? undefined : stateClaim(slot),
  ),
  form(`{subject}(?:${SUBJECT}|を)(?<verb>${statementForms('開く 開かれる 起動する 立ち上がる 展開される')})`, (slot) =>
    state('visible', screenOrLayer(slot, 'dialog', 'drawer', 'menu'), negated(slot)),
  ),
  form(`{subject}${SUBJECT}(?<verb>${statementForms('閉じる 閉じられる 閉まる')})`, (slot) =>
    state('absent', screenOrLayer(slot, 'dialog', 'drawer', 'menu'), negated(slot)),
  ),
  form(
    `{subject} ?(?:(?:に|へと?)(?:自動(?:で|的に))?(?<verb>${statementForms('遷移する 自動遷移する 画面遷移する 遷移される 遷移できる 移動する 戻る 戻される 進む 移る 切り替わる なる 飛ぶ リダイレクトされる 留まる とどまる')}|(?:自動)?遷移|リダイレクト|いる)|(?<=画面)へ?遷移|である|です|のまま(?:である|です)?)`,
    (slot) => state('visible', destination(slot), negated(slot)),
  ),
  form(`{subject} ?(?:${SUBJECT}|を) ?${INCLUDED}`, (slot) =>
    forEachSubject(slot, (part) => contains(part, { role: 'screen' }, negated(slot))),
  ),
  forms(
    [
      `{holder}${VALUE_OF}(?:の一部)?(?:${PLACE}|${SUBJECT}){subject} ?(?:${SUBJECT}|を) ?${INCLUDED}`,
      `{subject}${SUBJECT}{holder}${PLACE}${INCLUDED}`,
    ],
    (slot) => {
      const holder = readScope(slot('holder'));
      return isManner(holder) ? undefined : forEachSubject(slot, (part) => contains(part, holder, negated(slot)));
    },
  ),
  form(`{subject}${VALUE_OF}${SUBJECT}{value} ?(?<verb>(?:[でにとだのじ].*)?)`, (slot) =>
    statedValue(slot('value')) !== undefined && EQUAL.test(slot('verb').text) ? valueClaim(slot) : undefined,
  ),
  forms([`{subject}${PLACE}{value} ?[とが] ?${ENTERED}`, `{value} ?[とが] ?{subject}${PLACE}${ENTERED}`], valueClaim),
]);

function single(words: Words): Claim | undefined {
  const claim = facts(words) ?? asMeant(anyWording(words), words) ?? moreChecks(words) ?? everydayClaims(words);
  return claim && (hasOnlyNames(claim) ? orInNotification(claim) : absentEitherWay(claim, words));
}

function simple(words: Words): Claim | undefined {
  return single(words) ?? either(words, single);
}

const CHECK = `(?:${requestForms('確認 検証 チェック 確かめる 見る')}|確認できる(?:こと)?|期待する)`;
const CLOSING = new RegExp(
  `(?:(?:こと|事|の)(?:[をが]?、?${CHECK})?|(?<=[\\uFFFC面ンへにが]の?(?:非?表示|遷移))の?確認|か(?:(?:どうか)?を?${CHECK})?|はず(?:です|だ)?|べき(?:です|である)?)?[ 。.!?]*$`,
);
const OPENING = /^(?:ならば|かつ|そして|また|期待結果|期待値|確認)[ 、:]+/;
const JOINT =
  /(?<=[てでりれずくえしじき]|[てで]いる|れる|ある|ない|ます|こと|[有無]効|活性|表示|オ[ンフ]|on|off)(?: ?[、,。] ?(?:かつ|また|そして|さらに|および)?、?|かつ、?)|(?<=る|ない|ます)が(?:、|(?=\uFFFC))|(?<=されて|ていて|ており|閉じて|消えて|開いて|遷移して|なって|戻って)(?![いおるなま])|(?<=され|消え|なり|れず|で)(?=\uFFFC)/g;
const BARE_CHECK = new RegExp(`の(?=非?表示を)|を${CHECK}[ 。.]*$`);

function clause(words: Words): Claim | undefined {
  const bare = without(words, CLOSING);
  return (
    simple(bare) ?? (/表示を/.test(words.text) ? simple(without(without(words, BARE_CHECK), BARE_CHECK)) : undefined)
  );
}

/** 「A」が表示されていて押せる says two things of one subject. */
const secondState = form<Claim>('{claim}(?<=て|おり|され)、?(?:かつ)?{verb}', (slot) => {
  const stated = stateOf(slot('verb'));
  const first = stated && stated !== 'visible' && stated !== 'absent' ? simple(slot('claim')) : undefined;
  return first?.kind === 'visible' ? allOf([first, state(stated, first.target, negated(slot))]) : undefined;
});

export function readJapaneseClaim(sentence: Words): Claim | undefined {
  const words = without(sentence, OPENING);
  return clause(words) ?? allOf(series(words, JOINT, clause)) ?? secondState(without(words, CLOSING));
}
