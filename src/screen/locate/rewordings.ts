import type { Target } from '../../language/intent.ts';
import { isJapanese } from '../text/normalize.ts';
import type { Purpose } from './candidates.ts';

/** Without quotes, a sentence does not say where a label ends. These are the other places where it might. */

const KIND_NOUN =
  /(?<=.)( (folder|file|app|option|selector|picker|chip|card|entry|section|setting|category|toggle|plan|channel|arrow)|の?(フォルダー?|ファイル|アプリ|オプション|チップ|カード|セクション|カテゴリー?|プラン|マーク))$/i;

const FLOATING_BUTTON = /^(fab|floating( action)?|フローティング(アクション)?)$/i;
const NAME_THEN_NOUN = /^(?<name>[A-Z\d]\S*( [A-Z\d]\S*)*) (?<heading>[a-z][a-z ]+)$/;
const HEADING_THEN_NAME = /^(?<heading>[^で]{2,})で(?<name>[^で]+)$/;
const NAME_THEN_KIND = /^(?<name>[A-Z\d]\S*( [A-Z\d]\S*)*) (?<kind>[a-z]+)$/;
const FOREIGN_NAME_THEN_KIND = /^(?<name>[A-Z\d][ -~]+)の?(?<kind>[\p{sc=Katakana}ー]{2,}|\p{sc=Han}{1,2})$/u;
/** Words for a part of a thing, or for something done to it. "Profile settings" is not Profile. */
const ACTS =
  /^(in|up|out|on|off|all|edit|delete|remove|close|add|share|save|clear|reset|search|filter|sort|login|logout|settings|options|details|info|help|history|more|menu|arrow|star|heart|toggle|編集|削除|追加|共有|保存|解除|検索|設定|詳細|履歴|ログイン|ログアウト|オプション|メニュー|ヘルプ|クリア|リセット|ハート)$/;
const THING_FOR_ROW = /^(?<thing>.+?) (?:button|icon|link) (?:for|of) (?<row>[A-Z\d].*)$/;
const LOW = /^(下部|下|ボトム|bottom)$/i;
const WHOLE_PAGE = /^((number |pin |key)pad|form|[a-z]+ (strip|picker|grid)|テンキー|キーパッド|フォーム)$/i;
const SUGGESTIONS = /^(suggestions?|(検索|入力)?候補|サジェスト)$/i;

/** Readings in which the role word, or what looked like a row's name, is part of the label: "Shopping List". */
export function wholeWordings(target: Target): Target[] {
  const { label, roleWord, within, quoted } = target;
  if (quoted || label === undefined) return [];
  const wordings: Target[] = [];
  if (roleWord)
    wordings.push({
      ...target,
      label: label + (isJapanese(roleWord) ? '' : ' ') + roleWord,
      role: undefined,
      roleWord: undefined,
    });
  if (within && !within.quoted && !within.within) {
    const outer = [within.label, within.roleWord].filter(Boolean).join(' ');
    const joins = isJapanese(outer + label)
      ? [`${outer}の${label}`, `${outer}で${label}`]
      : ['in', 'on', 'of', 'for'].map((word) => `${label} ${word} ${outer}`);
    wordings.push(...joins.map((joined) => ({ ...target, label: joined, within: undefined })));
  }
  return wordings;
}

/** Readings to try when the plain one finds nothing. */
export function rewordings(target: Target, purpose: Purpose): Target[] {
  const { label, roleWord, quoted, within } = target;
  const wordings: Target[] = [];
  if (within?.label && !within.quoted && SUGGESTIONS.test(within.label))
    wordings.push({ ...target, within: { role: 'results' } });
  if (within?.role === 'tab' && !within.quoted && LOW.test(within.label ?? ''))
    wordings.push({ ...target, within: { role: 'footer' } });
  if (within && !within.quoted && !within.role && WHOLE_PAGE.test(within.label ?? ''))
    wordings.push({ ...target, within: undefined });
  if (label === undefined) {
    // メニュー, "the list" or タイトル may be what a button or a field is called.
    return roleWord && purpose !== 'see' && target.ordinal === undefined
      ? [...wordings, { ...target, label: roleWord, role: undefined }]
      : wordings;
  }
  return quoted
    ? wordings
    : [...wordings, ...shorterLabels({ ...target, label }), ...underHeading({ ...target, label }, purpose)];
}

function shorterLabels(target: Target & { label: string }): Target[] {
  const { label, role, roleWord, within } = target;
  const wordings: Target[] = [];
  if (FLOATING_BUTTON.test(label)) wordings.push({ id: 'fab' });
  if (!role && /.ボタン$/.test(label)) wordings.push({ ...target, label: label.slice(0, -3), role: 'button' });
  if (KIND_NOUN.test(label)) wordings.push({ ...target, label: label.replace(KIND_NOUN, '') });
  if (role === 'menu' && roleWord) wordings.push({ ...target, label: `${label} ${roleWord}`, role: undefined });
  const { thing, row } = THING_FOR_ROW.exec(label)?.groups ?? {};
  if (thing && row && !within) wordings.push({ ...target, label: thing, within: { label: row } });
  return wordings;
}

/** "The Physics teaching scope" and 性別で女性: a name, and the heading that it stands under. */
function underHeading(target: Target & { label: string }, purpose: Purpose): Target[] {
  const { label, within } = target;
  const wordings: Target[] = [];
  const { name, heading } = (NAME_THEN_NOUN.exec(label) ?? HEADING_THEN_NAME.exec(label))?.groups ?? {};
  if (!name || !heading) return wordings;
  if (!within && purpose === 'touch') wordings.push({ ...target, label: name, within: { label: heading } });
  // "the YES150 coupon": a code is a name by itself.
  const isCode = /\d|[A-Z]{3}/.test(name) && /^[a-z]+$/.test(heading);
  if (isCode && (purpose === 'see' || purpose === 'state')) wordings.push({ ...target, label: name });
  return wordings;
}

/** "The Flat preset", 8:30のアラーム: a name and the kind of thing that it is. It counts only if the name is found whole. */
export function nameAlone(target: Target): Target | undefined {
  const { label = '', quoted, role } = target;
  const { name, kind } = (NAME_THEN_KIND.exec(label) ?? FOREIGN_NAME_THEN_KIND.exec(label))?.groups ?? {};
  if (quoted || !name || !kind || (role && role !== 'item' && role !== 'switch') || ACTS.test(kind)) return undefined;
  return { ...target, label: name.trim(), quoted: true };
}
