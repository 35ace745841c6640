import type { Picture } from '../../image/picture.ts';
import { describeScreen, formatLine, quote } from '../../screen/tree/snapshot.ts';
import type { Capture, Checkpoint } from '../checkpoint.ts';
import type { Area, DeviceTime, VaryingText } from '../store/format.ts';
import { areaAt } from './masks/area.ts';
import { elementsIn, maskContent, regionAreas } from './masks/content.ts';
import { snackbarAreas, withoutSnackbars } from './masks/snackbars.ts';
import { overlayAreas, systemUiAreas } from './masks/system.ts';
import { varyingTextsIn } from './masks/varying-texts.ts';
import { shownWindows, uncovered } from './masks/windows.ts';
import { timeToStore } from './masks/words.ts';

export const DOTS_PER_DP = 160;

/** A screen prepared for comparison: its masked text, its picture and the masked areas of that picture. */
export interface MaskedSnapshot {
  text: string;
  picture: Picture;
  areas: Area[];
  varying?: VaryingText[];
  /** Set when the screen has dates that may move with the clock. */
  time?: DeviceTime;
}

/** Toasts are left out, since whether one is still showing depends on the machine's speed. */
export function checkpointSnapshot(
  { screen: whole, picture }: Capture,
  checkpoint: Checkpoint,
  density: number,
  time?: DeviceTime,
): MaskedSnapshot {
  const dp = density / DOTS_PER_DP;
  const screen = withoutSnackbars(whole);
  const { lines } = maskContent(screen.top, describeScreen(screen), checkpoint);
  const windows = shownWindows(screen);
  const elementAreas = windows.flatMap((window) => {
    const whole = elementsIn(window.root, checkpoint).map(({ mask, node }) => areaAt(mask, node.bounds));
    return uncovered(whole, window, dp);
  });
  const areas = [
    ...systemUiAreas(screen, dp),
    ...overlayAreas(screen, dp),
    ...snackbarAreas(whole, dp),
    ...regionAreas(checkpoint),
    ...elementAreas,
  ];
  const varying = windows.flatMap((window) => varyingTextsIn(window, { masking: checkpoint, time, dp }));
  const texts = [...varying.map(({ text }) => text), ...lines.flatMap(({ text, states }) => [text, ...states])];
  return {
    text: asText(lines.map(formatLine)),
    picture,
    areas,
    varying: varying.length > 0 ? varying : undefined,
    time: timeToStore(texts, checkpoint, time),
  };
}

/** Masks only the system UI, since a verdict may depend on a date, a toast or the keyboard. */
export function verdictSnapshot({ screen, picture }: Capture, density: number): MaskedSnapshot {
  const lines = describeScreen(screen);
  const text = asText([...lines.map(formatLine), ...screen.toasts.map((toast) => `toast ${quote(toast)}`)]);
  return { text, picture, areas: systemUiAreas(screen, density / DOTS_PER_DP) };
}

export function asText(lines: readonly string[]): string {
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}
