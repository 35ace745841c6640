import type { Message } from '../../common/message.ts';
import { linesOf } from '../../common/sanitize.ts';
import type { CheckpointResult, StepResult } from '../../events/schema.ts';
import { andMore } from '../labels.ts';
import type { EmbeddedImage, EmbeddedImages } from './embedded-images.ts';
import { type Content, html, type Markup } from './markup.ts';
import { choices, forScreenReaders } from './parts.ts';

const MAX_DIFF_LINES = 400;

const MESSAGES = {
  baseline: { en: 'Baseline', ja: '変更前' },
  actual: { en: 'This run', ja: '今回' },
  diff: { en: 'Diff', ja: '差分' },
  side: { en: 'Side by side', ja: '並べて表示' },
  slider: { en: 'Slider', ja: 'スライダー' },
  split: { en: 'Where the baseline ends and this run begins', ja: '変更前と今回の境界' },
  enlarge: { en: 'Enlarge the picture', ja: '画像を拡大' },
  unreadable: { en: 'The picture could not be read', ja: '画像を読み込めません' },
  leftOut: { en: 'Picture left out', ja: '画像は省略' },
} satisfies Record<string, Message>;

type TouchedArea = Pick<StepResult, 'touched' | 'display'>;

function image({ id, width, height }: EmbeddedImage): Markup {
  return html`<img data-picture="${id}" width="${width}" height="${height}" alt="">`;
}

/** Drawn in the display's own pixels and stretched over the picture, which may be a smaller copy. */
function touchMark({ touched, display }: TouchedArea): Markup | undefined {
  if (!touched || !display) return undefined;
  const { left, top, right, bottom } = touched;
  return html`<svg viewBox="0 0 ${display.width} ${display.height}" preserveAspectRatio="none" aria-hidden="true">
    <rect class="touched" x="${left}" y="${top}" width="${Math.max(1, right - left)}" height="${Math.max(1, bottom - top)}"/>
  </svg>`;
}

function shot(images: EmbeddedImages, path: string | undefined, touch: TouchedArea): Markup {
  if (path === undefined) return html`<div class="blank"></div>`;
  const picture = images.byPath.get(path);
  if (typeof picture !== 'object')
    return html`<div class="blank">${picture ? MESSAGES.unreadable : MESSAGES.leftOut}</div>`;
  return html`<button type="button" class="shot">${image(picture)}${touchMark(touch)}${forScreenReaders(MESSAGES.enlarge)}</button>`;
}

export function figure(
  images: EmbeddedImages,
  path: string | undefined,
  caption: Content,
  touch: TouchedArea = {},
): Markup {
  return html`<figure>${shot(images, path, touch)}<figcaption>${caption}</figcaption></figure>`;
}

type Captions = Record<'baseline' | 'actual', Content>;

function slider(
  images: EmbeddedImages,
  { baseline = '', actual = '' }: CheckpointResult,
  captions: Captions,
): Markup | undefined {
  const [before, after] = [images.byPath.get(baseline), images.byPath.get(actual)];
  if (typeof before !== 'object' || typeof after !== 'object') return undefined;
  return html`<div class="slider">
    <label>${image(before)}${image(after)}${forScreenReaders(MESSAGES.split)}<input type="range" min="0" max="100" value="50"></label>
    <p><span>← ${captions.baseline}</span><span>${captions.actual} →</span></p>
  </div>`;
}

/** A checkpoint's pictures, side by side at first, with buttons for the other views that it has pictures for. */
export function comparison(images: EmbeddedImages, checkpoint: CheckpointResult, sides?: Captions): Markup | false {
  const captions = { ...MESSAGES, ...sides };
  const panes = (['baseline', 'actual', 'diff'] as const).filter((pane) => checkpoint[pane] !== undefined);
  const sliding = slider(images, checkpoint, captions);
  const has = { side: true, slider: sliding !== undefined, diff: panes.includes('diff') };
  const views = (['side', 'slider', 'diff'] as const).filter((view) => has[view]);
  const options = views.map((view) => [view, MESSAGES[view]] as const);
  return (
    panes.length > 0 &&
    html`<div class="comparison" data-view="side">
      ${views.length > 1 && choices('view', 'side', options)}
      <div class="screens" data-gallery>${panes.map((pane) => figure(images, checkpoint[pane], captions[pane]))}</div>
      ${sliding}
    </div>`
  );
}

function diffLine(line: string): Markup {
  if (line.startsWith('+')) return html`<ins>${line}</ins>`;
  return line.startsWith('-') ? html`<del>${line}</del>` : html`<span>${line}</span>`;
}

export function textDiff({ textDiff: diff }: CheckpointResult): Markup | undefined {
  if (!diff) return undefined;
  const lines = linesOf(diff.trimEnd());
  const more = lines.length > MAX_DIFF_LINES && html`<span>… ${andMore(lines.length - MAX_DIFF_LINES)}</span>`;
  return html`<pre class="diff" tabindex="0"><code>${lines.slice(0, MAX_DIFF_LINES).map(diffLine)}${more}</code></pre>`;
}
