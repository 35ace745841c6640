import type { ContentBlockParam } from '@anthropic-ai/sdk/resources/messages';
import type { Size } from '../common/geometry.ts';
import { encodePng } from '../image/encode.ts';
import type { Picture } from '../image/picture.ts';
import { shrink } from '../image/pixels.ts';
import type { ScreenLine } from '../screen/tree/node.ts';
import { formatLine } from '../screen/tree/snapshot.ts';

/** Within the limits of every model, so the API never rescales a picture and moves its coordinates. */
const LONGEST_EDGE = 1568;
const MAX_IMAGE_TOKENS = 1568;
const PATCH = 28;
const MAX_LINES = 300;
const LONGEST_TEXT = 300;
const MAX_HISTORY_STEPS = 30;

/** A piece of a prompt, with an upper bound on its tokens. */
export interface PromptPart {
  block: ContentBlockParam;
  tokens: number;
}

export function textPart(text: string): PromptPart {
  return { block: { type: 'text', text }, tokens: Math.ceil(Buffer.byteLength(text) / 2) };
}

/** Data between tags that nothing in it can close. */
export function tagged(tag: string, lines: readonly string[]): PromptPart {
  return textPart(`<${tag}>\n${lines.join('\n').replaceAll('<', '\\u003c')}\n</${tag}>`);
}

export function historyPart(history: readonly string[]): PromptPart {
  return tagged('earlier_steps', history.slice(-MAX_HISTORY_STEPS));
}

function tokensOf({ width, height }: Size): number {
  return Math.ceil(width / PATCH) * Math.ceil(height / PATCH);
}

/** `scale` is the display's pixels for each of the picture that is sent. */
export async function picturePart(picture: Picture): Promise<PromptPart & { scale: number }> {
  const sizeAt = (width: number): Size => ({ width, height: Math.round((picture.height * width) / picture.width) });
  let width = picture.width;
  while (Math.max(width, sizeAt(width).height) > LONGEST_EDGE || tokensOf(sizeAt(width)) > MAX_IMAGE_TOKENS) width -= 1;
  const small = shrink(picture, width);
  const data = Buffer.from(await encodePng(small)).toString('base64');
  const block: ContentBlockParam = { type: 'image', source: { type: 'base64', media_type: 'image/png', data } };
  return { block, tokens: tokensOf(small), scale: picture.width / small.width };
}

/** The screen's lines, numbered from 1, each with its place in the picture that is sent. */
export function treePart(tag: string, lines: readonly ScreenLine[], scale: number): PromptPart {
  const numbered = lines.slice(0, MAX_LINES).map((line, index) => {
    const { left, top, right, bottom } = line.node.bounds;
    const place = [left, top, right, bottom].map((edge) => Math.round(edge / scale)).join(',');
    return `${index + 1} ${formatLine({ ...line, text: line.text.slice(0, LONGEST_TEXT) })} [${place}]`;
  });
  const leftOut = lines.length - numbered.length;
  return tagged(tag, leftOut > 0 ? [...numbered, `(${leftOut} more nodes are left out)`] : numbered);
}
