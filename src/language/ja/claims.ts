import { allOf, contains, count, empty, literal, type State, state, value } from '../build.ts';
import { type Form, firstOf, form, forms, type Got, series, vocabulary } from '../form.ts';
import type { Claim, Target } from '../intent.ts';
import { evenlyQualified, hasRole, isBare, isRegion } from '../targets.ts';
import { QUOTED, quotation, type Words, without, written } from '../words.ts';
import { BEING, doing, EXISTING, holding, isNegative } from './endings.ts';
import { isLayout, locate, readScope, readTarget } from './target.ts';
import { COMPARISONS, NUMBER, numberOf } from './vocabulary.ts';

const SHOWN = `(?:${holding('表示される 表示する 見える 出る でる 現れる あらわれる 出現する 出てくる 描画される 記載される 書かれる 確認できる 見つかる')}|表示(?:中|あり|なし)?|出てくる|${EXISTING})`;
const ON = '(?:オン|on|チェック|選択|選択中)';

const STATES = vocabulary<State>({
  visible: `${SHOWN}|表示${BEING}`,
  absent: `${holding('消える 隠れる 消去される')}|非表示${BEING}|[な無]くな(?:る|ります|った|りました|って(?:いる|います)?)`,
  enabled: `(?:有効|活性|アクティブ|(?:押下|タップ|クリック|操作|入力|編集|選択)可能?)${BEING}|${holding('押せる (?:押下|タップ|クリック|操作|入力|編集)できる')}(?:状態${BEING}|よう${BEING})?`,
  disabled: `(?:無効|非活性|不活性|非アクティブ|グレーアウト|(?:押下|タップ|クリック|操作|入力|編集|選択)不可能?)${BEING}`,
  checked: `${ON}${BEING}|${holding('選ばれる')}|チェックが${holding('入る 付く つく')}`,
  unchecked: `(?:オフ|off|未選択|非選択|未チェック)${BEING}|チェックが${holding('外れる はずれる')}`,
});

/** 押せない状態である is negative in its middle. */
function negated(got: Got): boolean {
  const { text } = got('verb');
  if (/^[な無]くな/.test(text)) return false;
  return isNegative(text) !== /ない(?:状態|よう)/.test(text);
}

const SUBJECT = ' ?(?:が|は|も) ?、? ?';
const PLACE = ' ?(?:には?|では?(?!あ[るりっ]|な[いく]|は)|にも) ?、? ?';
const BOTH = /の(?:両方|どちら|いずれ|すべて|全て)(?:の(?:ボタン|タブ|項目|リンク))?$/;
const ALL = '(?:(?:両方|どちら|いずれ|すべて|全て|とも|共|それぞれ)(?:とも|に|も)?)?';

function subjects(words: Words): readonly Target[] | undefined {
  const one = readTarget(words);
  if (one) return [one];
  return evenlyQualified(
    series(without(words, BOTH), / ?(?:と、?|、|,|・|および|及び|も|(?<=\uFFFC)(?=\uFFFC)) ?/g, readTarget),
  );
}

function each(got: Got, claim: (target: Target | undefined) => Claim | undefined): Claim | undefined {
  return allOf(subjects(got('subject'))?.map((target) => claim(locate(target, got('place')))));
}

function stateClaim(got: Got): Claim | undefined {
  return each(got, (target) => state(STATES.meaning(got('verb')), target, negated(got)));
}

/** 「A」と表示: what a field shows is its value; anywhere else the words are simply there. */
function showing(got: Got): Claim | undefined {
  const field = readTarget(got('place'));
  if (hasRole(field, 'field') && got('subject').text === QUOTED)
    return value(field, quotation(got('subject')), negated(got));
  return each(got, (target) => state('visible', target, negated(got)));
}

function statedValue(words: Words): string | undefined {
  return literal(words) ?? (/^[\d,.]+(?:円|点|歳|%|ポイント)$/.test(words.text) ? written(words) : undefined);
}

const VALUE_OF = '(?:の(?:値|内容|テキスト|文言|表示|入力値|入力内容))?';
const STATE = `(?<verb>${STATES.any})`;
const INCLUDED = `(?<verb>${holding('含まれる 含む')})`;
const NTH = `(?<before>${COMPARISONS.any}) ?(?<count>${NUMBER}) ?(?:件|個|つ|行|項目|枚|回|[かヶカ箇]所)(?<after>${COMPARISONS.any})`;
const COUNTED = `${NTH} ?(?<verb>${SHOWN}|${BEING}|${holding('並ぶ ヒットする')})`;

function counting(target: Target | undefined, got: Got): Claim | undefined {
  if (negated(got) || (got('before').text && got('after').text)) return undefined;
  return count(target, COMPARISONS.meaning(got(got('before').text ? 'before' : 'after')), numberOf(got('count').text));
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

const simple: Form<Claim> = firstOf<Claim>([
  forms([`{subject}(?:の(?:件数|数|個数|項目数|行数))?${SUBJECT}${COUNTED}`, `{subject}${PLACE}${COUNTED}`], (got) =>
    counting(readTarget(got('subject')), got),
  ),
  forms(
    [`{place}${PLACE}{subject}${SUBJECT}${COUNTED}`, `{place}${PLACE}${NTH}の{subject}${SUBJECT}(?<verb>${SHOWN})`],
    countingIn,
  ),
  form(`${NTH}の{subject}${SUBJECT}(?<verb>${SHOWN})`, (got) => counting(readTarget(got('subject')), got)),
  form(
    `{subject}${VALUE_OF}${SUBJECT}(?<verb>(?:空欄?|空白|未入力|ブランク|空っぽ)${BEING}|${holding('クリアされる')})`,
    (got) => each(got, (target) => empty(target, negated(got))),
  ),
  form(`{subject}${PLACE}何も(?<verb>${holding('入力される')})`, (got) =>
    negated(got) ? empty(readTarget(got('subject')), false) : undefined,
  ),
  forms([`{place}${PLACE}{subject} ?(?:と|が) ?(?<verb>${SHOWN})`], showing),
  form(`(?<subject>${QUOTED}) ?と ?(?:(?:画面上?に)?)(?<verb>${SHOWN})`, showing),
  forms(
    [
      `{subject}${SUBJECT}${ALL}${STATE}`,
      `{subject} ?(?:に|には|の)(?=チェックが)${STATE}`,
      `{subject}(?: ?の| ?: ?| )?(?<verb>非?表示)`,
      `{place}${PLACE}{subject}${SUBJECT}${ALL}${STATE}`,
      `{place} ?から ?{subject}${SUBJECT}(?=消え|[な無]くな)${STATE}`,
      `{subject}${SUBJECT}{place} ?から ?(?=消え|[な無]くな)${STATE}`,
    ],
    stateClaim,
  ),
  form(`{subject}${SUBJECT}{place}${PLACE}${STATE}`, (got) => (isLayout(got('place')) ? undefined : stateClaim(got))),
  form(`{subject}(?:${SUBJECT}|を)(?<verb>${holding('開く 開かれる 起動する')})`, (got) =>
    state('visible', screenOnly(got, 'dialog', 'drawer', 'menu'), negated(got)),
  ),
  form(`{subject}${SUBJECT}(?<verb>${holding('閉じる 閉じられる 閉まる')})`, (got) =>
    state('absent', screenOnly(got, 'dialog', 'drawer', 'menu'), negated(got)),
  ),
  form(
    `{subject} ?(?:[にへ](?<verb>${holding('遷移する 画面遷移する 遷移される 移動する 戻る 進む 移る 切り替わる なる')}|遷移|いる)|である|です)`,
    (got) => state('visible', screenOnly(got), negated(got)),
  ),
  form(`{subject} ?(?:${SUBJECT}|を) ?${INCLUDED}`, (got) =>
    each(got, (part) => contains(part, { role: 'screen' }, negated(got))),
  ),
  forms(
    [
      `{holder}${VALUE_OF}(?:${PLACE}|${SUBJECT}){subject} ?(?:${SUBJECT}|を) ?${INCLUDED}`,
      `{subject}${SUBJECT}{holder}${PLACE}${INCLUDED}`,
    ],
    (got) => each(got, (part) => contains(part, readScope(got('holder')), negated(got))),
  ),
  forms(
    [
      `{subject}${VALUE_OF}${SUBJECT}{value} ?(?<verb>${BEING}|と${holding('表示される 一致する')}|に${holding('更新される')}|[とに]等しい)`,
      `{subject}${PLACE}{value} ?[とが] ?(?<verb>${holding('入力される 入る 設定される セットされる')})`,
    ],
    (got) => {
      const target = readTarget(got('subject'));
      const isArea = isRegion(target) && !hasRole(target, 'header', 'toast');
      return isArea ? undefined : value(target, statedValue(got('value')), negated(got));
    },
  ),
]);

const CHECK = `(?:${doing('確認 検証 チェック 確かめる')}|確認できる(?:こと)?|期待する)`;
const CLOSING = new RegExp(
  `(?:(?:こと|事|の)(?:[をが]、?${CHECK})?|か(?:どうか)?を?${CHECK}|はず(?:です|だ)?|べき(?:です|である)?)?[ 。.!]*$`,
);
const OPENING = /^(?:ならば|かつ|そして|また|期待結果|期待値|確認)[ 、:]+/;
const JOINT =
  /(?<=[てでりれずく]|[てで]いる|ない|こと)(?: ?[、,。] ?(?:かつ|また|そして|さらに)?、?|かつ、?)|(?<=されて|ていて|ており)(?![いおる])|(?<=され|で)(?=\uFFFC)/g;
const BARE_CHECK = new RegExp(`の(?=非?表示を)|を${CHECK}[ 。.]*$`);

function clause(words: Words): Claim | undefined {
  const bare = without(words, CLOSING);
  return (
    simple(bare) ?? (/表示を/.test(words.text) ? simple(without(without(words, BARE_CHECK), BARE_CHECK)) : undefined)
  );
}

export function readJapaneseClaim(sentence: Words): Claim | undefined {
  const words = without(sentence, OPENING);
  return clause(words) ?? allOf(series(words, JOINT, clause));
}
