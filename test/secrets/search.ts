import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { Bounds } from '../../src/common/geometry.ts';
import { decodePng } from '../../src/image/decode.ts';
import type { Picture } from '../../src/image/picture.ts';
import { packedPixels } from '../../src/image/pixels.ts';
import type { Project } from '../support/project.ts';

/** Quotes, spaces, Japanese, and what XML and URLs escape, between words that survive every kind of escaping. */
export const SECRET = `Kumquat "9' <合言葉>&a=b+c%/\\ Zephyr`;

export function xmlEscaped(text: string): string {
  return text.replace(
    /[&<>"']/g,
    (mark) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' })[mark] ?? '&#39;',
  );
}

/** Base64 spells a text in three ways, by where in the whole it begins. */
const IN_BASE64 = [0, 1, 2].map((skip) => Buffer.from(SECRET.slice(skip)).toString('base64').slice(0, 8));
const TRACES = new RegExp(
  ['kumq', 'zephyr', '合言葉', encodeURIComponent('合言葉'), '5408.{2}8a00', ...IN_BASE64].join('|'),
  'i',
);
const PICTURE_DATA = /iVBORw0KGgo[\w+/=]+/g;

/** Where any piece of the secret stands, as `name: surroundings`. */
export function leaksIn(texts: Record<string, string>): string[] {
  return Object.entries(texts).flatMap(([name, text]) => {
    const words = `${name}\n${text.replace(PICTURE_DATA, '')}`;
    const at = words.search(TRACES);
    return at < 0 ? [] : `${name}: ${words.slice(Math.max(0, at - 60), at + 60)}`;
  });
}

/** Each file by its path. A picture's pixels are for `isBlack` to judge. */
export function textsUnder(project: Project, ...folders: string[]): Record<string, string> {
  const files = folders.flatMap((folder) => project.files(folder));
  return Object.fromEntries(files.map((file) => [file, file.endsWith('.png') ? '' : readFileSync(file, 'utf8')]));
}

/** Whether an area of a display this wide is all black, in a picture that may be a smaller copy. */
export function isBlack({ data, width }: Picture, area: Bounds, displayWidth: number): boolean {
  const scaled = (edge: number) => (edge * width) / displayWidth;
  for (let y = Math.ceil(scaled(area.top)) + 1; y < scaled(area.bottom) - 2; y += 1) {
    for (let x = Math.ceil(scaled(area.left)) + 1; x < scaled(area.right) - 2; x += 1) {
      if (data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3).some(Boolean)) return false;
    }
  }
  return true;
}

/** The scripted device draws a text as a block whose colour comes from its words. */
export function picturesShowing(project: Project, folder: string, words: string): string[] {
  const pictures = project.files(folder).filter((file) => file.endsWith('.png'));
  return pictures.filter((file) => packedPixels(decodePng(readFileSync(file))).includes(crc32(words) | 0xff000000));
}
