import type { Point } from '../../common/geometry.ts';
import { numberFrom, parseOptions, required } from '../shell/options.ts';
import { SILENT_SUCCESS, type Tool } from '../shell/tool.ts';
import { JavaException, serviceCommand } from './service-command.ts';

const SOURCES = ['touchscreen', 'keyboard'];
const DEFAULT_SWIPE_MS = 300;

/** Key names with consecutive codes, each list with its first code. */
const KEY_NAMES: [number, string][] = [
  [0, 'UNKNOWN SOFT_LEFT SOFT_RIGHT HOME BACK CALL ENDCALL 0 1 2 3 4 5 6 7 8 9 STAR POUND'],
  [19, 'DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT DPAD_CENTER VOLUME_UP VOLUME_DOWN POWER CAMERA CLEAR'],
  [29, 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z COMMA PERIOD'],
  [61, 'TAB SPACE SYM EXPLORER ENVELOPE ENTER DEL GRAVE MINUS EQUALS'],
  [82, 'MENU NOTIFICATION SEARCH'],
  [92, 'PAGE_UP PAGE_DOWN'],
  [111, 'ESCAPE FORWARD_DEL CTRL_LEFT CTRL_RIGHT'],
  [122, 'MOVE_HOME MOVE_END'],
  [187, 'APP_SWITCH'],
  [223, 'SLEEP WAKEUP'],
  [277, 'CUT COPY PASTE'],
];
const KEY_CODES = new Map(
  KEY_NAMES.flatMap(([first, names]) => names.split(' ').map((name, index) => [name, first + index] as const)),
);

/** An unknown name silently becomes key 0. */
function keyCode(key: string): number {
  return /^\d+$/.test(key) ? Number(key) : (KEY_CODES.get(key.replace(/^KEYCODE_/, '')) ?? 0);
}

function pointAt(args: string[], index: number): Point {
  return { x: numberFrom(args[index]), y: numberFrom(args[index + 1]) };
}

const commands = serviceCommand({
  tap: async (args, { system }) => {
    await system.framework.gesture(pointAt(args, 0), pointAt(args, 0), 0);
    return SILENT_SUCCESS;
  },
  swipe: async (args, { system }) => {
    const ms = numberFrom(args[4] ?? '-1');
    await system.framework.gesture(pointAt(args, 0), pointAt(args, 2), ms < 0 ? DEFAULT_SWIPE_MS : ms);
    return SILENT_SUCCESS;
  },
  keyevent: async (args, { system }) => {
    const keys = parseOptions(args, '').operands;
    required(keys[0], 'a key');
    for (const key of keys) await system.framework.key(keyCode(key));
    return SILENT_SUCCESS;
  },
  text: async ([argument], { system }) => {
    const text = required(argument, 'the text').replaceAll('%s', ' ');
    // Nothing is typed if any character is missing from the virtual keyboard.
    if (/[^ -~\n\t]/.test(text)) throw new JavaException('NullPointerException', 'Attempt to get length of null array');
    await system.framework.typeKeys(text);
    return SILENT_SUCCESS;
  },
});

export const inputTool: Tool = (args, process) =>
  commands(SOURCES.includes(args[0] ?? '') ? args.slice(1) : args, process);
