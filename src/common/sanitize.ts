/**
 * One line that is safe to print: it cannot move the cursor, reorder what follows it, or be taken for a command by a
 * workflow's runner. Line ends are control characters too, so split text that has them, or use `sanitizeLines`.
 */
export function sanitizeLine(line: string): string {
  return escapeControls(line)
    .replace(/^(\s*)::/, '$1./::')
    .replaceAll('##[', '## [');
}

/** Sanitizes each line of a text. */
export function sanitizeLines(text: string): string {
  return linesOf(text).map(sanitizeLine).join('\n');
}

export function linesOf(text: string): string[] {
  return text.replaceAll('\t', '  ').split(/\r?\n/);
}

/** Escapes control characters, line separators, direction overrides, lone surrogates and noncharacters. */
export function escapeControls(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu, (character) => {
    const hex = character.charCodeAt(0).toString(16);
    return hex.length > 2 ? `\\u${hex}` : `\\x${hex.padStart(2, '0')}`;
  });
}
