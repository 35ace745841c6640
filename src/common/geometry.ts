/** Pixels of the current rotation. `right` and `bottom` are exclusive. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export function widthOf(bounds: Bounds): number {
  return Math.max(0, bounds.right - bounds.left);
}

export function heightOf(bounds: Bounds): number {
  return Math.max(0, bounds.bottom - bounds.top);
}

/** Zero for the inverted bounds that a node scrolled out of view can have. */
export function areaOf(bounds: Bounds): number {
  return widthOf(bounds) * heightOf(bounds);
}

export function centerOf(bounds: Bounds): Point {
  return { x: Math.floor((bounds.left + bounds.right) / 2), y: Math.floor((bounds.top + bounds.bottom) / 2) };
}

export function boundsOf({ width, height }: Size): Bounds {
  return { left: 0, top: 0, right: width, bottom: height };
}

export function intersect(a: Bounds, b: Bounds): Bounds {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function enclose(a: Bounds, b: Bounds): Bounds {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** What is left of `whole` without the `holes`, as rectangles. */
export function subtract(whole: Bounds, holes: readonly Bounds[]): Bounds[] {
  const around = (area: Bounds, hole: Bounds): Bounds[] => {
    if (!overlaps(area, hole)) return [area];
    const { left, top, right, bottom } = intersect(area, hole);
    return [
      { ...area, bottom: top },
      { left: area.left, top, right: left, bottom },
      { left: right, top, right: area.right, bottom },
      { ...area, top: bottom },
    ].filter((part) => areaOf(part) > 0);
  };
  return holes.reduce((areas, hole) => areas.flatMap((area) => around(area, hole)), [whole]);
}

export function overlaps(a: Bounds, b: Bounds): boolean {
  return areaOf(intersect(a, b)) > 0;
}

export function holdsPoint(bounds: Bounds, { x, y }: Point): boolean {
  return x >= bounds.left && x < bounds.right && y >= bounds.top && y < bounds.bottom;
}

/** How much of `inner` lies inside `outer`, from 0 to 1. */
export function shareInside(inner: Bounds, outer: Bounds): number {
  return areaOf(intersect(inner, outer)) / Math.max(1, areaOf(inner));
}

/** The two stand side by side on one line of the layout. */
export function sameRow(a: Bounds, b: Bounds): boolean {
  return heightOf(intersect(a, b)) * 2 > Math.min(heightOf(a), heightOf(b));
}

export function sameColumn(a: Bounds, b: Bounds): boolean {
  return widthOf(intersect(a, b)) * 2 > Math.min(widthOf(a), widthOf(b));
}

/** The distance between the nearest edges; zero when they touch. */
export function gapBetween(a: Bounds, b: Bounds): number {
  const between = intersect(a, b);
  return Math.hypot(Math.max(0, between.left - between.right), Math.max(0, between.top - between.bottom));
}
