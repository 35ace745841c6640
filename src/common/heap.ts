import { setFlagsFromString } from 'node:v8';

/**
 * V8 counts each 10 MB screenshot against the heap's limit, and would run a full collection after every second one.
 * This affects the whole process, so the library leaves it to its caller.
 */
export function allowHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=200');
}
