export type Locale = 'ja' | 'en';

/** Text for the user, kept in both languages so that a saved run can be reported in either. */
export type Message = Readonly<Record<Locale, string>>;

/** Text that is not translated, such as a tool's own error line. */
export function verbatim(text: string): Message {
  return { en: text, ja: text };
}

export function joinMessages(parts: readonly Message[], separator = ' '): Message {
  return { en: parts.map((part) => part.en).join(separator), ja: parts.map((part) => part.ja).join(separator) };
}
