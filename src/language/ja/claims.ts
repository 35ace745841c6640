import {
  allOf,
  contains,
  count,
  empty,
  existence,
  literal,
  membership,
  onlyMember,
  type State,
  state,
  value,
} from '../build.ts';
import { type Form, firstOf, form, forms, type Got, series } from '../form.ts';
import type { Claim, Target } from '../intent.ts';
import { passesUnfound } from '../label-check.ts';
import { evenlyQualified, hasRole, isBare, isInList, isLoose, isRegion } from '../targets.ts';
import { QUOTED, quotation, type Words, without, written } from '../words.ts';
import { BEING, doing, holding } from './endings.ts';
import { hasSoundLabels } from './labels.ts';
import { negated, SHOWN, stateOf } from './predicates.ts';
import { isLayout, isManner, locate, readScope, readTarget } from './target.ts';
import { COMPARISONS, NUMBER, numberOf } from './vocabulary.ts';

const SUBJECT =
  ' ?(?:が|は|も) ?、? ?(?:(?:もう|まだ|再び|再度|引き続き)(?=[表出消な無残存])|(?:デフォルト|既定|初期状態)では?)?';
const PLACE = ' ?(?<particle>(?<!お気)に[はも]?|として|(?<!ま)では?(?!あ[るりっ]|な[いく]|は)) ?、? ?';
const BOTH =
  /の(?:(?:両方|どちら|いずれ|すべて|全て|[2-9]つ)(?:の(?:ボタン|タブ|項目|リンク))?|[各両](?:ボタン|タブ|項目|リンク))$/;
const ALL = '(?:(?:両方|どちら|いずれ|すべて|全て|とも|共|それぞれ)(?:とも|に|も)?)?';

function subjects(words: Words): readonly Target[] | undefined {
  // 「A」にチェックがある is the state of A, not a thing that is in it.
  if (/^チェック(?:マーク)?$/.test(words.text)) return undefined;
  const one = readTarget(words);
  if (one) return [one];
  return evenlyQualified(
    series(
      without(words, BOTH),
      / ?(?:(?<![うくすつぶむるただいあ])と、?|、|,|・|および|及び|も|(?<=\uFFFC)(?=\uFFFC)) ?/g,
      readTarget,
    ),
  );
}

function each(got: Got, claim: (target: Target | undefined) => Claim | undefined): Claim | undefined {
  const all = allOf(subjects(got('subject'))?.map((target) => claim(locate(target, got('place')))));
  // 「保存」でダイアログが消える gives a cause. Only a role shows that で marks a place.
  const mayBeCause = got('particle').text === 'で' && got('place').text !== '' && !isRegion(readScope(got('place')));
  return all && mayBeCause && passesUnfound(all) ? undefined : all;
}

/** Words for what the eye sees. They are about the screen, even with 一覧に. */
const SEEING = /表示|見え|^[出で](?!現)|映|視認|描画|隠れ/;

function withExtent(claim: Claim | undefined, got: Got): Claim | undefined {
  const verb = got('verb').text;
  // 「A」の表示がない and 画面に存在しない say so in other words.
  if (SEEING.test(verb) || got('subject').text.endsWith('表示') || /^画面/.test(got('place').text)) return claim;
  return verb.startsWith('存在') ? existence(claim) : membership(claim);
}

/** クーポンが有効 is about the coupon and not about a control, and an active tab is the selected one. */
function meant(stated: State, target: Target | undefined, verb: Words): State | undefined {
  if (hasRole(target, 'tab') && verb.text.includes('アクティブ')) return stated === 'enabled' ? 'checked' : 'unchecked';
  if (isLoose(target) && /^(?:選択|設定|機能)$/.test(target.label)) return undefined;
  const mayBeAbstract = isLoose(target) && !/^[ -~]+$|(?:モード|通知|設定|同期|機能)$/.test(target.label);
  return mayBeAbstract && /^(?:[有無]効|アクティブ|使|利用)/.test(verb.text) ? undefined : stated;
}

function stateClaim(got: Got): Claim | undefined {
  const stated = stateOf(got('verb'));
  // 両方は表示されていない denies only that both are.
  if (!stated || (negated(got) && /両方は|(?:すべて|全て)は/.test(got('subject').text + got('mark').text)))
    return undefined;
  return each(got, (target) => withExtent(state(meant(stated, target, got('verb')), target, negated(got)), got));
}

/** 「A」と表示: what a field shows is its value; anywhere else the words are simply there. */
function showing(got: Got): Claim | undefined {
  if (stateOf(got('verb')) !== 'visible') return undefined;
  const field = readTarget(got('place'));
  if (hasRole(field, 'field') && got('subject').text === QUOTED)
    return value(field, quotation(got('subject')), negated(got));
  return each(got, (target) => withExtent(state('visible', target, negated(got)), got));
}

function statedValue(words: Words): string | undefined {
  return literal(words) ?? (/^[\d,.]+(?:円|点|歳|%|ポイント|pt|人|名)$/.test(words.text) ? written(words) : undefined);
}

const VALUE_OF =
  '(?:の(?:値|内容|テキスト|文言|表示|入力値|入力内容|中身|文字列?|数値|数字|初期値|設定値|選択値|ラベル))?';
// A slot, because the table of states is too long to compile again for each form.
const STATE = '{verb}';
const INCLUDED = `(?<verb>${holding('含まれる 含む 部分一致する')})`;
const NTH = `(?<before>${COMPARISONS.any}) ?(?<count>${NUMBER}) ?(?<unit>件|個|つ|行(?!で)|項目|枚|回|本|人|[かヶカ箇]所)分?(?<after>${COMPARISONS.any})`;
const COUNTED = `${NTH}(?<verb>.*)`;
const TALLY = new RegExp(`^(?:${SHOWN}|${BEING}|${holding('並ぶ ヒットする 含まれる')})$`);

function counting(target: Target | undefined, got: Got): Claim | undefined {
  if (!TALLY.test(got('verb').text) || negated(got) || (got('before').text && got('after').text)) return undefined;
  // 在庫が5個 is a number to read somewhere, not five rows.
  if (isLoose(target) && (got('unit').text !== '件' || /(?<!お気)[にで]/.test(target.label))) return undefined;
  return count(target, COMPARISONS.meaning(got(got('before').text ? 'before' : 'after')), numberOf(got('count').text));
}

/** 商品が5件 counts the rows of the list of them. */
function rowsOr(words: Words): Target | undefined {
  return /^(?:商品|記事|投稿)$/.test(words.text) ? { label: written(words) } : readTarget(words);
}

/** In リストに項目が5件, the list is what is counted. */
function countingIn(got: Got): Claim | undefined {
  const [thing, place] = [readTarget(got('subject')), readScope(got('place'))];
  const isRows =
    thing && ((thing.role === 'item' && isBare(thing)) || /^(?:データ|結果|要素|商品|記事)$/.test(got('subject').text));
  return counting(isRows && hasRole(place, 'list', 'results') ? place : locate(thing, got('place')), got);
}

function screenOnly(got: Got, ...roles: ('dialog' | 'drawer' | 'menu')[]): Target | undefined {
  const target = readTarget(got('subject'));
  return hasRole(target, 'screen', ...roles) ? target : undefined;
}

/** 「マイページ」に遷移する: what one moves to is a screen, whether or not the sentence calls it one. */
function destination(got: Got): Target | undefined {
  const target = readTarget(got('subject'));
  const isScreen = target?.quoted && !target.role && /^(?:画面)?遷移/.test(got('verb').text);
  return isScreen ? { ...target, role: 'screen' } : screenOnly(got);
}

function valueClaim(got: Got): Claim | undefined {
  const target = readTarget(got('subject'));
  const isArea = isRegion(target) && !hasRole(target, 'header', 'toast');
  return isArea ? undefined : value(target, statedValue(got('value')), negated(got));
}

const ENTERED = `(?<verb>${holding('入力される 入る 設定される セットされる 記入される 反映される')}|入力済み(?:である|です)?)`;
const EMPTY = new RegExp(
  `^(?:(?:空欄?|から|空白|空文字列?|未入力|ブランク|空っぽ)${BEING}|${holding('クリアされる')})$`,
);
const EQUAL = new RegExp(
  `^(?:${BEING}|${holding('と表示される と一致する に更新される と出る')}|[とに]等し(?:い|くない)|と同じ${BEING})$`,
);

const ONLY = ' ?(?:のみ|だけ)';
const REMOVED = `(?<verb>${holding('削除される 除かれる 除外される 取り除かれる')})`;
const IS_INCLUDED = new RegExp(`^${INCLUDED}$`);

function onlyClaim(got: Got): Claim | undefined {
  const isThere = stateOf(got('verb')) === 'visible' || IS_INCLUDED.test(got('verb').text);
  // 「A」しかない is negative in form alone.
  const isAffirmed = negated(got) === (got('but').text !== '');
  return isThere && isAffirmed ? onlyMember(readTarget(got('subject')), readScope(got('place'))) : undefined;
}

const anyWording: Form<Claim> = firstOf<Claim>([
  forms(
    [
      `{place}(?:${PLACE}|は、?){subject}(?:${ONLY}[がを]?| ?(?<but>しか))、?{verb}`,
      `{subject}${ONLY}が?、?{place}${PLACE}{verb}`,
    ],
    onlyClaim,
  ),
  forms([`{place} ?から ?{subject}${SUBJECT}${REMOVED}`, `{subject}${SUBJECT}{place} ?から ?${REMOVED}`], (got) =>
    each(got, (target) => (isInList(target) ? existence(state('absent', target, negated(got))) : undefined)),
  ),
  forms(
    [
      `{subject}(?:の(?:表示)?(?:件数|数|個数|項目数|行数|アイテム数))?${SUBJECT}${COUNTED}`,
      `{subject}${PLACE}${COUNTED}`,
    ],
    (got) => counting(rowsOr(got('subject')), got),
  ),
  forms(
    [`{place}${PLACE}{subject}${SUBJECT}${COUNTED}`, `{place}${PLACE}${NTH}の{subject}${SUBJECT}{verb}`],
    countingIn,
  ),
  form(`${NTH}の{subject}${SUBJECT}{verb}`, (got) => counting(rowsOr(got('subject')), got)),
  form(`{subject}${VALUE_OF}${SUBJECT}(?=[空未ブクか])(?<verb>.+)`, (got) =>
    EMPTY.test(got('verb').text) ? each(got, (target) => empty(target, negated(got))) : undefined,
  ),
  form(
    `{subject}(?:${PLACE}(?:何も|なにも|値が|文字が)|(?<=欄|フィールド|ボックス)${SUBJECT})(?<verb>${holding('入力される 入る')}(?:状態(?:である|です)?)?)`,
    (got) => (negated(got) ? empty(readTarget(got('subject')), false) : undefined),
  ),
  form(
    `(?:選択中の|選択されている|現在の)タブ${SUBJECT}(?<subject>${QUOTED})(?<verb>である|です|になって(?:いる|います))?`,
    (got) => state('checked', readTarget(got('subject'))),
  ),
  forms([`{place}${PLACE}{subject} ?(?:と|が) ?{verb}`], showing),
  form(`(?<subject>${QUOTED}) ?と ?(?:画面上?に)?{verb}`, showing),
  form(
    `(?<subject>${QUOTED}) ?と ?{place}(?:${PLACE}|(?<=トースト|ダイアログ|ポップアップ|スナックバー)(?=表示)){verb}`,
    (got) => (isLayout(got('place')) ? undefined : showing(got)),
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
  form(`{subject}${SUBJECT}{place}${PLACE}${STATE}`, (got) => (isLayout(got('place')) ? undefined : stateClaim(got))),
  form(`{subject}(?:${SUBJECT}|を)(?<verb>${holding('開く 開かれる 起動する 立ち上がる 展開される')})`, (got) =>
    state('visible', screenOnly(got, 'dialog', 'drawer', 'menu'), negated(got)),
  ),
  form(`{subject}${SUBJECT}(?<verb>${holding('閉じる 閉じられる 閉まる')})`, (got) =>
    state('absent', screenOnly(got, 'dialog', 'drawer', 'menu'), negated(got)),
  ),
  form(
    `{subject} ?(?:(?:に|へと?)(?<verb>${holding('遷移する 画面遷移する 遷移される 遷移できる 移動する 戻る 戻される 進む 移る 切り替わる なる 飛ぶ リダイレクトされる 留まる とどまる')}|遷移|いる)|である|です|のまま(?:である|です)?)`,
    (got) => state('visible', destination(got), negated(got)),
  ),
  form(`{subject} ?(?:${SUBJECT}|を) ?${INCLUDED}`, (got) =>
    each(got, (part) => contains(part, { role: 'screen' }, negated(got))),
  ),
  forms(
    [
      `{holder}${VALUE_OF}(?:の一部)?(?:${PLACE}|${SUBJECT}){subject} ?(?:${SUBJECT}|を) ?${INCLUDED}`,
      `{subject}${SUBJECT}{holder}${PLACE}${INCLUDED}`,
    ],
    (got) => {
      const holder = readScope(got('holder'));
      return isManner(holder) ? undefined : each(got, (part) => contains(part, holder, negated(got)));
    },
  ),
  form(`{subject}${VALUE_OF}${SUBJECT}{value} ?(?<verb>(?:[でにとだのじ].*)?)`, (got) =>
    statedValue(got('value')) !== undefined && EQUAL.test(got('verb').text) ? valueClaim(got) : undefined,
  ),
  forms([`{subject}${PLACE}{value} ?[とが] ?${ENTERED}`, `{value} ?[とが] ?{subject}${PLACE}${ENTERED}`], valueClaim),
]);

function simple(words: Words): Claim | undefined {
  const claim = anyWording(words);
  return claim && hasSoundLabels(claim) ? claim : undefined;
}

const CHECK = `(?:${doing('確認 検証 チェック 確かめる 見る')}|確認できる(?:こと)?|期待する)`;
const CLOSING = new RegExp(
  `(?:(?:こと|事|の)(?:[をが]?、?${CHECK})?|か(?:(?:どうか)?を?${CHECK})?|はず(?:です|だ)?|べき(?:です|である)?)?[ 。.!?]*$`,
);
const OPENING = /^(?:ならば|かつ|そして|また|期待結果|期待値|確認)[ 、:]+/;
const JOINT =
  /(?<=[てでりれずくえし]|[てで]いる|れる|ある|ない|ます|こと|[有無]効|活性|表示|オ[ンフ]|on|off)(?: ?[、,。] ?(?:かつ|また|そして|さらに|および)?、?|かつ、?)|(?<=る|ない|ます)が(?:、|(?=\uFFFC))|(?<=されて|ていて|ており|閉じて|消えて|開いて|遷移して|なって|戻って)(?![いおるなま])|(?<=され|消え|なり|れず|で)(?=\uFFFC)/g;
const BARE_CHECK = new RegExp(`の(?=非?表示を)|を${CHECK}[ 。.]*$`);

function clause(words: Words): Claim | undefined {
  const bare = without(words, CLOSING);
  return (
    simple(bare) ?? (/表示を/.test(words.text) ? simple(without(without(words, BARE_CHECK), BARE_CHECK)) : undefined)
  );
}

/** 「A」が表示されていて押せる says two things of one subject. */
const secondState = form<Claim>('{claim}(?<=て|おり|され)、?(?:かつ)?{verb}', (got) => {
  const stated = stateOf(got('verb'));
  const first = stated && stated !== 'visible' && stated !== 'absent' ? simple(got('claim')) : undefined;
  return first?.kind === 'visible' ? allOf([first, state(stated, first.target, negated(got))]) : undefined;
});

export function readJapaneseClaim(sentence: Words): Claim | undefined {
  const words = without(sentence, OPENING);
  return clause(words) ?? allOf(series(words, JOINT, clause)) ?? secondState(without(words, CLOSING));
}
