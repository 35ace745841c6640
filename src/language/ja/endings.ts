/** For each last kana of a godan verb: its 連用形, て form and 未然形. */
const GODAN: Readonly<Record<string, readonly [string, string, string]>> = {
  う: ['い', 'って', 'わ'],
  く: ['き', 'いて', 'か'],
  す: ['し', 'して', 'さ'],
  つ: ['ち', 'って', 'た'],
  ぶ: ['び', 'んで', 'ば'],
  む: ['み', 'んで', 'ま'],
  る: ['り', 'って', 'ら'],
};

interface Stems {
  plain: string;
  masu: string;
  te: string;
  ta: string;
  nai: string;
}

function stemsOf(verb: string): Stems {
  const [masu, te, nai] = endingsOf(verb);
  return { plain: verb, masu, te, ta: te.slice(0, -1) + (te.endsWith('で') ? 'だ' : 'た'), nai };
}

function endingsOf(verb: string): readonly [string, string, string] {
  if (verb.endsWith('する'))
    return ['し', 'して', 'し'].map((end) => verb.slice(0, -2) + end) as [string, string, string];
  const root = verb.slice(0, -1);
  const godan = /[えけげせてでねべめれきじび見出来]る$/.test(verb) ? undefined : GODAN[verb.slice(-1)];
  return godan ? [root + godan[0], root + godan[1], root + godan[2]] : [root, `${root}て`, root];
}

const REQUEST = '(?:ください|下さい|みる|みます|みてください|おく|おきます)?';
const SURU = `(?:を?(?:する|します|しましょう|しました|した|して${REQUEST}|し|しろ|せよ)|を(?:行う|行います|行い|行って(?:ください)?|実施(?:する|します)?|実行(?:する|します)?)|操作(?:する|を行う)?)?`;

/** Each stem of all the verbs as one pattern, so that an ending is written once and the whole stays short. */
function stemsOfAll(verbs: readonly string[]): Stems {
  const all = verbs.map(stemsOf);
  const any = (stem: keyof Stems): string => `(?:${all.map((stems) => stems[stem]).join('|')})`;
  return { plain: any('plain'), masu: any('masu'), te: any('te'), ta: any('ta'), nai: any('nai') };
}

/** Every way to ask for these verbs (separated by spaces): 押す, 押します, 押してください. A noun stands for its する verb. */
export function requestForms(verbs: string): string {
  const all = verbs.split(' ');
  const nouns = all.filter((verb) => !/[うくすつぶむる]$/.test(verb));
  const { plain, masu, te, ta } = stemsOfAll(all.filter((verb) => !nouns.includes(verb)));
  const ofNouns = nouns.length > 0 ? [`(?:${nouns.join('|')})${SURU}`] : [];
  const ofVerbs = nouns.length < all.length ? [plain, `${te}${REQUEST}`, ta, `${masu}(?:ます|ました|ましょう)?`] : [];
  return `(?:${[...ofNouns, ...ofVerbs].join('|')})`;
}

const PROGRESSIVE = '(?:い?(?:る|ます|ました|た|ない|なかった|ません)|いて|おり(?:ます|ません)?|おらず|いなくて|ある)';
const NOT = 'ない|なかった|ず|なくな(?:る|ります|りました|った|り|って(?:いる|います)?)';

/** Every way to say that these verbs hold or do not: 表示される, 表示されています, 表示されていない. */
export function statementForms(verbs: string): string {
  const { plain, masu, te, ta, nai } = stemsOfAll(verbs.split(' '));
  return `(?:${plain}|${te}${PROGRESSIVE}?|${ta}|${nai}(?:${NOT})|${masu}(?:ます|ました|ません)?)`;
}

/** What follows a noun that names a state: 有効である, 有効になっていない, or nothing. */
export const COPULA = `(?:[のな]?状態|済み?)?(?:のまま)?(?:である|であり|です|だ|で|な|(?:では?|じゃ)(?:ない|ありません|なく)|${statementForms('[にと]なる に(?:切り替|変)わる に戻る に(?:設定|変更)される で表示される [化に]?される 化?する')})?`;

export const EXISTING = `(?:ある|あります|あり|あって|あった|ない|無い|ありません|なく|なし|${statementForms('存在する')})`;

export function isNegatedPredicate(predicate: string): boolean {
  return /(?:ない|無い|ません|ず|なく|なくて|なし|なかった|なくな.*)$/.test(predicate);
}
