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
  const godan = /[えけげせてでねべめれきじび見出]る$/.test(verb) ? undefined : GODAN[verb.slice(-1)];
  return godan ? [root + godan[0], root + godan[1], root + godan[2]] : [root, `${root}て`, root];
}

const REQUEST = '(?:ください|下さい|みる|みます|おく|おきます)?';
const SURU = `(?:を?(?:する|します|しました|した|して${REQUEST}|し|しろ|せよ)|を(?:行う|行います|行い|行って|実行(?:する|します)?)|操作(?:する|を行う)?)?`;

/** Every way to ask for these verbs (separated by spaces): 押す, 押します, 押してください. A noun stands for its する verb. */
export function doing(verbs: string): string {
  const all = verbs.split(' ');
  const nouns = all.filter((verb) => !/[うくすつぶむる]$/.test(verb));
  const conjugated = all
    .filter((verb) => !nouns.includes(verb))
    .map(stemsOf)
    .map(({ plain, masu, te, ta }) => `${plain}|${te}${REQUEST}|${ta}|${masu}(?:ます|ました)?`);
  return `(?:${[...(nouns.length > 0 ? [`(?:${nouns.join('|')})${SURU}`] : []), ...conjugated].join('|')})`;
}

const STILL = '(?:い?る|い?ます|い?た|いて|おり|い?ない|い?ません|おらず|いなくて)';
const NOT = 'ない|なかった|ず|なくな(?:る|ります|った|り|って(?:いる|います)?)';

/** Every way to say that these verbs hold or do not: 表示される, 表示されています, 表示されていない. */
export function holding(verbs: string): string {
  const conjugated = verbs
    .split(' ')
    .map(stemsOf)
    .map(
      ({ plain, masu, te, ta, nai }) => `${plain}|${te}${STILL}?|${ta}|${nai}(?:${NOT})|${masu}(?:ます|ました|ません)?`,
    );
  return `(?:${conjugated.join('|')})`;
}

/** What follows a noun that names a state: 有効である, 有効になっていない, or nothing. */
export const BEING = `(?:の?状態|済み?|のまま)?(?:である|であり|です|だ|で|な|では?(?:ない|ありません|なく)|[にと]${holding('なる')}|に${holding('変わる 切り替わる 戻る 設定される 変更される')}|で${holding('表示される')}|化?${holding('される する')})?`;

export const EXISTING = `(?:ある|あります|あり|あって|あった|ない|無い|ありません|なく|なし|${holding('存在する')})`;

export function isNegative(predicate: string): boolean {
  return /(?:ない|無い|ません|ず|なく|なくて|なし|なかった|なくな.*)$/.test(predicate);
}
