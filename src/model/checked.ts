/** A part of a model's reply after validation. `problem` completes "The model's reply was malformed: …". */
export type Checked<Value> = { ok: true; value: Value } | { ok: false; problem: string };

export function valid<Value>(value: Value): Checked<Value> {
  return { ok: true, value };
}

export function invalid(problem: string): Checked<never> {
  return { ok: false, problem };
}
