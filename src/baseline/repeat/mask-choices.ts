import { diffArrays } from 'diff';
import { areaOf, type Bounds, boundsOf, enclose, intersect, shareInside } from '../../common/geometry.ts';
import { findChanges } from '../../image/compare.ts';
import type { Picture } from '../../image/picture.ts';
import { sameSize } from '../../image/pixels.ts';
import {
  closest,
  type Screen,
  type ScreenLine,
  shortId,
  subtree,
  textOf,
  type UiNode,
} from '../../screen/tree/node.ts';
import { describeScreen, formatLine } from '../../screen/tree/snapshot.ts';
import type { Mask } from '../../settings/masks.ts';
import type { PixelDifference } from '../compare/compare.ts';
import { digitPatterns } from './digit-pattern.ts';

/** The masks that might hide one difference, narrowest first. The last is a region that covers it. */
export type MaskChoices = readonly Mask[];

/** The screens of one checkpoint. The first is the one that the others were compared with. */
export type Screens = readonly [Screen, ...Screen[]];

const BAND_HEIGHT = 16;
const REGION_MARGIN = 8;
/** A container may be this many times the size of what varies in it. */
const MAX_CONTAINER_RATIO = 4;

function regionOf(areas: readonly Bounds[], [{ display }]: Screens): Mask {
  const { left, top, right, bottom } = intersect(areas.reduce(enclose), boundsOf(display));
  return { region: [left, top, right, bottom] };
}

function nodesNamed(name: string, { top }: Screen): UiNode[] {
  return subtree(top).filter((node) => [shortId(node), node.text, node.description].includes(name));
}

/** An id or description that every screen has, and that names mostly `varying` nodes, as the rows of a list may be. */
function elementsFor(node: UiNode, varying: ReadonlySet<UiNode>, screens: Screens): Mask[] {
  const fits = (name: string): boolean => {
    const named = nodesNamed(name, screens[0]);
    const isMostlyVarying = named.length === 1 || named.filter((each) => varying.has(each)).length * 2 > named.length;
    return name !== '' && isMostlyVarying && screens.every((screen) => nodesNamed(name, screen).length > 0);
  };
  return [shortId(node), node.description].filter(fits).map((element) => ({ element }));
}

function containersFor(nodes: readonly UiNode[], screens: Screens): Mask[] {
  const area = nodes.map(({ bounds }) => bounds).reduce(enclose);
  const container = closest(nodes[0]?.parent, (node) => node.id !== '' && shareInside(area, node.bounds) === 1);
  const isSmall = container && areaOf(container.bounds) <= areaOf(area) * MAX_CONTAINER_RATIO;
  return isSmall ? elementsFor(container, new Set(), screens) : [];
}

function isSameElement(a: ScreenLine, b: ScreenLine | undefined): b is ScreenLine {
  return a.depth === b?.depth && a.role === b.role && a.id === b.id;
}

/** Each run of lines that differ, as it was and as it is. */
function hunksOf(before: ScreenLine[], after: ScreenLine[]): { was: ScreenLine[]; is: ScreenLine[] }[] {
  const parts = diffArrays(before, after, { comparator: (a, b) => formatLine(a) === formatLine(b) });
  return parts.flatMap((part, index) => {
    const next = parts[index + 1];
    if (part.removed) return [{ was: part.value, is: next?.added ? next.value : [] }];
    return part.added && !parts[index - 1]?.removed ? [{ was: [], is: part.value }] : [];
  });
}

/** The choices for each line that differs, and for each run of lines that come and go. */
export function choicesForText(screens: Screens): MaskChoices[] {
  const [first, ...others] = screens;
  const lines = describeScreen(first);
  const versions = new Map<ScreenLine, ScreenLine[]>();
  const runs: UiNode[][] = [];
  for (const { was, is } of others.flatMap((screen) => hunksOf(lines, describeScreen(screen)))) {
    if (was.length === is.length && was.every((line, index) => isSameElement(line, is[index]))) {
      for (const [index, line] of was.entries()) {
        versions.set(line, [...(versions.get(line) ?? [line]), ...is.slice(index, index + 1)]);
      }
    } else {
      runs.push([...was, ...is].map(({ node }) => node));
    }
  }
  const varying = new Set([...versions.keys()].map(({ node }) => node));
  const steady = lines.filter((line) => !versions.has(line));
  const sparesOthers = (pattern: string): boolean => !steady.some(({ text }) => new RegExp(pattern, 'u').test(text));
  const forLine = ([{ node }, all]: [ScreenLine, ScreenLine[]]): MaskChoices => [
    ...digitPatterns(all.map(({ text }) => text))
      .filter(sparesOthers)
      .map((pattern) => ({ pattern })),
    ...elementsFor(node, varying, screens),
    regionOf(
      all.map((line) => line.node.bounds),
      screens,
    ),
  ];
  const forRun = (nodes: UiNode[]): MaskChoices => [
    ...containersFor(nodes, screens),
    regionOf(
      nodes.map(({ bounds }) => bounds),
      screens,
    ),
  ];
  return [...[...versions].map(forLine), ...runs.map(forRun)];
}

/** The changed pixels as boxes, one for each group of neighbouring rows. */
function boxesOf({ baseline, masks, box }: PixelDifference, picture: Picture): Bounds[] {
  if (!sameSize(baseline, picture)) return [box];
  const boxes: Bounds[] = [];
  for (let top = box.top; top < box.bottom; top += BAND_HEIGHT) {
    const found = findChanges(baseline, picture, masks, { ...box, top, bottom: top + BAND_HEIGHT })?.box;
    const above = boxes.at(-1);
    if (found && above && found.top - above.bottom < BAND_HEIGHT) boxes.splice(-1, 1, enclose(above, found));
    else if (found) boxes.push(found);
  }
  return boxes.length > 0 ? boxes : [box];
}

/** The choices for each area of changed pixels. A whole element is preferred, since other parts of it may vary later. */
export function choicesForPixels(difference: PixelDifference, picture: Picture, screens: Screens): MaskChoices[] {
  const [{ top, display }] = screens;
  return boxesOf(difference, picture).map((box) => {
    const holders = subtree(top).filter(({ bounds }) => shareInside(box, bounds) === 1);
    const [node] = holders.toReversed().sort((a, b) => areaOf(a.bounds) - areaOf(b.bounds));
    const holdsOtherText = node?.children.flatMap(subtree).some((child) => textOf(child) !== '');
    if (node && !holdsOtherText && areaOf(node.bounds) * 2 <= areaOf(boundsOf(display))) {
      return [...elementsFor(node, new Set(), screens), regionOf([node.bounds], screens)];
    }
    const [left, upper] = [box.left - REGION_MARGIN, box.top - REGION_MARGIN];
    const padded = { left, top: upper, right: box.right + REGION_MARGIN, bottom: box.bottom + REGION_MARGIN };
    return [regionOf([padded], screens)];
  });
}
