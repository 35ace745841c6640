import type { Bounds } from '../../../common/geometry.ts';
import { shareInside } from '../../../common/geometry.ts';
import type { ScreenLine, UiNode } from '../../../screen/tree/node.ts';
import { shortId, subtree } from '../../../screen/tree/node.ts';
import type { Mask } from '../../../settings/masks.ts';
import type { Masking } from '../../checkpoint.ts';
import type { Area } from '../../store/format.ts';
import { areaAt, BUILT_IN_MASKS } from './area.ts';
import { DATE, foldWidth, TIME } from './dates.ts';

interface TextRule {
  mask: string;
  placeholder: string;
  find(text: string): Iterable<RegExpExecArray>;
}

const DATES = 'dates and times';
const MASKED = '<masked>';

/** The names of a checkpoint's configured masks. */
export function maskNames({ masks, maskDates }: Masking): string[] {
  return [...new Set([...(maskDates ? [DATES] : []), ...masks.map(nameOf)])].sort();
}

/** Replaces masked text with placeholders, and returns the matching areas of the picture. */
export function maskContent(
  top: UiNode,
  lines: readonly ScreenLine[],
  options: Masking,
): { lines: ScreenLine[]; areas: Area[] } {
  const areas: Area[] = [];
  const regions: Bounds[] = [];
  const elements = new Set<UiNode>();
  for (const mask of options.masks) {
    if ('region' in mask) {
      const [left, upper, right, bottom] = mask.region;
      regions.push({ left, top: upper, right, bottom });
      areas.push({ mask: nameOf(mask), at: mask.region });
    } else if ('element' in mask) {
      for (const node of subtree(top).filter((each) => isNamed(each, mask.element))) {
        elements.add(node);
        areas.push(areaAt(nameOf(mask), node.bounds));
      }
    }
  }

  const hidden = new Set([...elements].flatMap((node) => node.children.flatMap(subtree)));
  const rules = textRules(options);
  const masked = lines.flatMap((line) => {
    const share = Math.max(0, ...regions.map((region) => shareInside(line.node.bounds, region)));
    if (hidden.has(line.node) || share === 1) return [];
    if (elements.has(line.node) || (share >= 0.5 && line.text)) return [{ ...line, text: MASKED, states: [] }];
    if (line.node.keepsChanging) {
      areas.push(areaAt(BUILT_IN_MASKS.changing, line.node.bounds));
      return [{ ...line, text: MASKED }];
    }
    const hits = new Set<string>();
    const text = maskText(line.text, rules, hits);
    const states = line.states.map((state) =>
      state.replace(/(?<=").*(?="$)/u, (quoted) => maskText(quoted, rules, hits)),
    );
    for (const mask of hits) areas.push(areaAt(mask, line.node.bounds));
    return [{ ...line, text, states }];
  });
  return { lines: masked, areas };
}

/** Masks a text that has no place on the screen. */
export function maskWords(text: string, options: Masking): string {
  return maskText(text, textRules(options), new Set());
}

function nameOf(mask: Mask): string {
  if ('pattern' in mask) return `pattern ${mask.pattern}`;
  return 'element' in mask ? `element ${mask.element}` : `region ${mask.region.join(',')}`;
}

function isNamed(node: UiNode, name: string): boolean {
  return name !== '' && [node.id, shortId(node), node.text, node.description].includes(name);
}

function textRules({ masks, maskDates, volatile }: Masking): TextRule[] {
  const rule = (mask: string, placeholder: string, source: string): TextRule => {
    const pattern = new RegExp(source, 'gu');
    return { mask, placeholder, find: (text) => text.matchAll(pattern) };
  };
  const dates: TextRule[] = [
    { mask: DATES, placeholder: '<date>', find: (text) => foldWidth(text).matchAll(DATE) },
    { mask: DATES, placeholder: '<time>', find: (text) => foldWidth(text).matchAll(TIME) },
  ];
  return [
    ...volatile.map((value) =>
      rule(BUILT_IN_MASKS.volatile, '<unique>', value.replace(/[$()*+.?[\\\]^{|}]/gu, '\\$&')),
    ),
    ...masks.flatMap((mask) => ('pattern' in mask ? [rule(nameOf(mask), MASKED, mask.pattern)] : [])),
    ...(maskDates ? dates : []),
  ];
}

/** Every rule reads the original text, so that none matches another's placeholder. Overlapping matches merge. */
function maskText(text: string, rules: readonly TextRule[], hits: Set<string>): string {
  const spans = rules
    .flatMap((rule) =>
      Array.from(rule.find(text), (match) => ({ rule, start: match.index, end: match.index + match[0].length })),
    )
    .filter(({ start, end }) => end > start)
    .sort((a, b) => a.start - b.start);
  let masked = '';
  let done = 0;
  for (const { rule, start, end } of spans) {
    hits.add(rule.mask);
    if (start >= done) masked += text.slice(done, start) + rule.placeholder;
    done = Math.max(done, end);
  }
  return masked + text.slice(done);
}
