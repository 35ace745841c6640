import type { Action, Claim, Direction, Key, Role, Target } from '../intent.ts';
import { quote } from '../quotes.ts';

const ROLE_WORDS: Partial<Record<Role, string>> = {
  button: 'ボタン',
  field: '欄',
  icon: 'アイコン',
  tab: 'タブ',
  switch: 'スイッチ',
  checkbox: 'チェックボックス',
  radio: 'ラジオボタン',
  dropdown: 'ドロップダウン',
  slider: 'スライダー',
  screen: '画面',
};
const DIRECTIONS: Record<Direction, string> = { up: '上', down: '下', left: '左', right: '右' };
const KEYS: Partial<Record<Key, string>> = { enter: 'エンター' };
const STATES = {
  visible: 'が表示されていること',
  absent: 'が表示されていないこと',
  enabled: 'が有効であること',
  disabled: 'が無効であること',
  checked: 'がONであること',
  unchecked: 'がOFFであること',
};
const TOUCHES = { tap: 'をタップ', long_press: 'を長押し', double_tap: 'をダブルタップ' };

function quoted(text: string): string {
  return quote(text, '「『"');
}

function named({ label, role, id, point, ordinal, within }: Target): string {
  if (point) return `座標(${point.x}, ${point.y})`;
  if (id !== undefined) return `id${quoted(id)}`;
  const thing =
    label === undefined && role === 'field'
      ? '入力欄'
      : `${label === undefined ? '' : quoted(label)}${(role && ROLE_WORDS[role]) ?? ''}`;
  return `${within ? `${named(within)}の` : ''}${ordinal ? `${ordinal}番目の` : ''}${thing}`;
}

/** A sentence for the intents that a model or a suggestion can have. */
export function writeJapanese(intent: Action | Claim): string | undefined {
  switch (intent.kind) {
    case 'tap':
    case 'long_press':
    case 'double_tap':
      return `${named(intent.target)}${TOUCHES[intent.kind]}`;
    case 'input':
      return intent.target ? `${named(intent.target)}に${quoted(intent.text)}を入力` : `${quoted(intent.text)}と入力`;
    case 'clear':
      return intent.target && `${named(intent.target)}を空にする`;
    case 'toggle':
      return `${named(intent.target)}を${intent.state ? `${intent.state.toUpperCase()}にする` : '切り替える'}`;
    case 'scroll':
      return intent.direction === 'top' || intent.direction === 'bottom'
        ? undefined
        : `${DIRECTIONS[intent.direction]}にスクロール`;
    case 'swipe':
      return `${DIRECTIONS[intent.direction]}にスワイプ`;
    case 'back':
      return '前の画面に戻る';
    case 'hide_keyboard':
      return 'キーボードを閉じる';
    case 'key':
      return `${KEYS[intent.key] ?? intent.written}キーを押す`;
    case 'wait':
      return `${intent.seconds}秒待つ`;
    case 'value':
      return `${named(intent.target)}の値が${quoted(intent.value)}であること`;
    case 'visible':
    case 'absent':
    case 'enabled':
    case 'disabled':
    case 'checked':
    case 'unchecked':
      return `${named(intent.target)}${STATES[intent.kind]}`;
    default:
      return undefined;
  }
}
