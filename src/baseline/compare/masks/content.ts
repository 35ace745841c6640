import type { Bounds } from '../../../common/geometry.ts';
import { shareInside } from '../../../common/geometry.ts';
import type { ScreenLine, UiNode } from '../../../screen/tree/node.ts';
import { shortId, subtree } from '../../../screen/tree/node.ts';
import type { Mask } from '../../../settings/masks.ts';
import type { Checkpoint } from '../../checkpoint.ts';
import type { Area } from '../../store/format.ts';
import { areaAt, STANDING } from './area.ts';
import { DATE, foldWidth, TIME } from './dates.ts';

type Choice = Pick<Checkpoint, 'masks' | 'maskDates' | 'volatile'>;

interface TextRule {
  mask: string;
  placeholder: string;
  find(text: string): Iterable<RegExpExecArray>;
}

const DATES = 'dates and times';
const MASKED = '<masked>';

/** The masks that a checkpoint chose, in words. */
export function maskNames({ masks, maskDates }: Choice): string[] {
  return [...new Set([...(maskDates ? [DATES] : []), ...masks.map(nameOf)])].sort();
}

/** The lines with placeholders for what is masked, and the same things as areas of the picture. */
export function maskContent(
  top: UiNode,
  lines: readonly ScreenLine[],
  choice: Choice,
): { lines: ScreenLine[]; areas: Area[] } {
  const areas: Area[] = [];
  const regions: Bounds[] = [];
  const elements = new Set<UiNode>();
  for (const mask of choice.masks) {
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
  const rules = textRules(choice);
  const masked = lines.flatMap((line) => {
    const share = Math.max(0, ...regions.map((region) => shareInside(line.node.bounds, region)));
    if (hidden.has(line.node) || share === 1) return [];
    if (elements.has(line.node) || (share >= 0.5 && line.text)) return [{ ...line, text: MASKED, states: [] }];
    const hits = new Set<string>();
    const text = maskText(line.text, rules, hits);
    const states = line.states.map((state) => state.replace(/(?<=").*(?="$)/u, (said) => maskText(said, rules, hits)));
    for (const mask of hits) areas.push(areaAt(mask, line.node.bounds));
    return [{ ...line, text, states }];
  });
  return { lines: masked, areas };
}

function nameOf(mask: Mask): string {
  if ('pattern' in mask) return `pattern ${mask.pattern}`;
  return 'element' in mask ? `element ${mask.element}` : `region ${mask.region.join(',')}`;
}

function isNamed(node: UiNode, name: string): boolean {
  return name !== '' && [node.id, shortId(node), node.text, node.description].includes(name);
}

function textRules({ masks, maskDates, volatile }: Choice): TextRule[] {
  const rule = (mask: string, placeholder: string, source: string): TextRule => {
    const pattern = new RegExp(source, 'gu');
    return { mask, placeholder, find: (text) => text.matchAll(pattern) };
  };
  const dates: TextRule[] = [
    { mask: DATES, placeholder: '<date>', find: (text) => foldWidth(text).matchAll(DATE) },
    { mask: DATES, placeholder: '<time>', find: (text) => foldWidth(text).matchAll(TIME) },
  ];
  return [
    ...volatile.map((value) => rule(STANDING.volatile, '<unique>', value.replace(/[$()*+.?[\\\]^{|}]/gu, '\\$&'))),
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
