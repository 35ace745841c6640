import type { Picture } from '../../image/picture.ts';
import { describeScreen, formatLine, quote } from '../../screen/tree/snapshot.ts';
import type { Capture, Checkpoint } from '../checkpoint.ts';
import type { Area } from '../store/format.ts';
import { maskContent } from './masks/content.ts';
import { snackbarAreas, withoutSnackbars } from './masks/snackbars.ts';
import { overlayAreas, systemUiAreas } from './masks/system.ts';

const DOTS_PER_DP = 160;

/** A screen prepared for comparison: its masked text, its picture and the masked areas of that picture. */
export interface MaskedSnapshot {
  text: string;
  picture: Picture;
  areas: Area[];
}

/** Toasts are left out, since whether one is still showing depends on the machine's speed. */
export function checkpointSnapshot(
  { screen, picture }: Capture,
  checkpoint: Checkpoint,
  density: number,
): MaskedSnapshot {
  const dp = density / DOTS_PER_DP;
  const lines = describeScreen(withoutSnackbars(screen));
  const content = maskContent(screen.top, lines, checkpoint);
  const areas = [
    ...systemUiAreas(screen, lines, dp),
    ...overlayAreas(screen, dp),
    ...snackbarAreas(screen, dp),
    ...content.areas,
  ];
  return { text: asText(content.lines.map(formatLine)), picture, areas };
}

/** Masks only the system UI, since a verdict may depend on a date, a toast or the keyboard. */
export function verdictSnapshot({ screen, picture }: Capture, density: number): MaskedSnapshot {
  const lines = describeScreen(screen);
  const text = asText([...lines.map(formatLine), ...screen.toasts.map((toast) => `toast ${quote(toast)}`)]);
  return { text, picture, areas: systemUiAreas(screen, lines, density / DOTS_PER_DP) };
}

function asText(lines: readonly string[]): string {
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}
