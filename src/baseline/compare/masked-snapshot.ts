import type { Picture } from '../../image/picture.ts';
import { describeScreen, formatLine, quote } from '../../screen/tree/snapshot.ts';
import type { Capture, Checkpoint } from '../checkpoint.ts';
import type { Area } from '../store/format.ts';
import { maskContent } from './masks/content.ts';
import { chromeAreas, overlayAreas } from './masks/system.ts';

const DOTS_PER_DP = 160;

/** A screen as it is compared: its masked text, its picture and where that is masked. */
export interface Sight {
  text: string;
  picture: Picture;
  areas: Area[];
}

/** Toasts are left out, since whether one is still showing depends on the machine's speed. */
export function checkpointSight({ screen, picture }: Capture, checkpoint: Checkpoint, density: number): Sight {
  const dp = density / DOTS_PER_DP;
  const lines = describeScreen(screen);
  const content = maskContent(screen.top, lines, checkpoint);
  const areas = [...chromeAreas(screen, lines, dp), ...overlayAreas(screen, dp), ...content.areas];
  return { text: asText(content.lines.map(formatLine)), picture, areas };
}

/** All that a judge saw: a verdict may rest on a date, a toast or the keyboard. */
export function judgedSight({ screen, picture }: Capture, density: number): Sight {
  const lines = describeScreen(screen);
  const text = asText([...lines.map(formatLine), ...screen.toasts.map((toast) => `toast ${quote(toast)}`)]);
  return { text, picture, areas: chromeAreas(screen, lines, density / DOTS_PER_DP) };
}

function asText(lines: readonly string[]): string {
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}
