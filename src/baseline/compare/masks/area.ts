import type { Bounds } from '../../../common/geometry.ts';
import type { Area } from '../../store/format.ts';

/** The masks that always apply. Any other applies only while the checkpoint lists it. */
export const BUILT_IN_MASKS = {
  bars: 'system bars',
  keyboard: 'keyboard',
  caret: 'caret',
  scrollbar: 'scrollbar',
  toast: 'toast',
  snackbar: 'snackbar',
  changing: 'changing text',
  volatile: 'unique value',
} as const;

export function areaAt(mask: string, { left, top, right, bottom }: Bounds): Area {
  return { mask, at: [Math.floor(left), Math.floor(top), Math.ceil(right), Math.ceil(bottom)] };
}

export function boundsAt({ at: [left, top, right, bottom] }: Area): Bounds {
  return { left, top, right, bottom };
}

/** The areas that are ignored entirely, unlike those that only tolerate a thin line. */
export function coveredBy(areas: readonly Area[]): Bounds[] {
  return areas.filter((area) => !area.line).map(boundsAt);
}

/** A mask that was taken out of the scenario must stop hiding the baseline's pixels too. */
export function stillMasked(areas: readonly Area[], masks: readonly string[]): Area[] {
  const names = new Set<string>([...Object.values(BUILT_IN_MASKS), ...masks]);
  return areas.filter(({ mask }) => names.has(mask));
}
