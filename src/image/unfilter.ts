/** Undoes a PNG row filter in place. `step` is the bytes of one pixel, and `above` is already unfiltered. */
export function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter === 1) undoSub(row, step);
  else if (filter === 2) undoUp(row, above);
  else if (filter === 3) undoAverage(row, above, step);
  else if (filter === 4) undoPaeth(row, above, step);
  else if (filter !== 0) throw new Error('the PNG has an unknown row filter');
}

function undoSub(row: Uint8Array, step: number): void {
  for (let i = step; i < row.length; i++) row[i] = (row[i] ?? 0) + (row[i - step] ?? 0);
}

function undoUp(row: Uint8Array, above: Uint8Array): void {
  for (let i = 0; i < row.length; i++) row[i] = (row[i] ?? 0) + (above[i] ?? 0);
}

function undoAverage(row: Uint8Array, above: Uint8Array, step: number): void {
  for (let i = 0; i < row.length; i++) {
    const left = i < step ? 0 : (row[i - step] ?? 0);
    row[i] = (row[i] ?? 0) + ((left + (above[i] ?? 0)) >> 1);
  }
}

function undoPaeth(row: Uint8Array, above: Uint8Array, step: number): void {
  undoUp(row.subarray(0, step), above);
  for (let i = step; i < row.length; i++) {
    row[i] = (row[i] ?? 0) + paeth(row[i - step] ?? 0, above[i] ?? 0, above[i - step] ?? 0);
  }
}

function paeth(left: number, up: number, corner: number): number {
  if (up === corner) return left;
  const toLeft = Math.abs(up - corner);
  const toUp = Math.abs(left - corner);
  const toCorner = Math.abs(left + up - 2 * corner);
  if (toLeft <= toUp && toLeft <= toCorner) return left;
  return toUp <= toCorner ? up : corner;
}
