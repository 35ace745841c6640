import type { Message } from '../common/message.ts';
import type { Place } from '../yaml/document.ts';
import type { Diagnostic } from './scenario.ts';

export function error(code: string, { file, line, column }: Partial<Place>, message: Message): Diagnostic {
  return { severity: 'error', code, file, line, column, message };
}

export function warning(code: string, place: Partial<Place>, message: Message): Diagnostic {
  return { ...error(code, place, message), severity: 'warning' };
}

/** In reading order, and each once, though a flow is checked again for every scenario that includes it. */
export function tidy(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const unique = new Map(
    diagnostics.map((each) => [[each.file, each.line, each.column, each.message.en].join(), each]),
  );
  return [...unique.values()].sort(
    (a, b) =>
      compareText(a.file ?? '', b.file ?? '') || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
  );
}

/** By code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
