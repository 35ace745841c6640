/** Shell text whose arguments are already quoted. Only this module makes one. */
export interface Command {
  readonly text: string;
  /** The tool alone, for messages: the arguments may hold a secret. */
  readonly tool: string;
}

type Argument = string | number | readonly (string | number)[] | Command;

/** Writes a command. The template is shell syntax; each value is one quoted word, or one word for each item of a list. */
export function sh(syntax: TemplateStringsArray, ...values: Argument[]): Command {
  const text = String.raw({ raw: syntax }, ...values.map(toShellText));
  const [first] = values;
  const leadingTool = typeof first === 'object' && 'tool' in first ? first.tool : 'sh';
  return { text, tool: /^[a-z]+( [a-z][\w-]*)?/.exec(syntax[0] ?? '')?.[0] ?? leadingTool };
}

/** Joins with `;`, so each command runs even if the one before failed. */
export function joinCommands(commands: readonly Command[]): Command {
  return { text: commands.map((command) => command.text).join('; '), tool: commands[0]?.tool ?? 'sh' };
}

function toShellText(value: Argument): string {
  if (typeof value !== 'object') return quote(String(value));
  return 'text' in value ? value.text : value.map(toShellText).join(' ');
}

function quote(word: string): string {
  // adbd would truncate the command there, inside the quotes.
  if (word.includes('\0')) throw new Error('A shell argument cannot hold a NUL character.');
  return /^[\w%+,./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
