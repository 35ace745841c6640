import { signal } from '@preact/signals';
import type { Bounds } from '../../../common/geometry.ts';
import type { LineResult } from '../../../studio/protocol.ts';

/** The targets of the line under the editor's cursor. */
export const outlined = signal<Bounds[]>([]);

/** A line's result, whose picture shows in place of the live one. */
export const pointedResult = signal<LineResult | undefined>(undefined);
