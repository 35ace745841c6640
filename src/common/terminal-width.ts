/** In a terminal's columns, of which a Japanese letter takes two. */
export function terminalWidthOf(text: string): number {
  return text.replace(/[\u2E80-\uD7A3\uFF01-\uFF60]/g, '  ').length;
}
