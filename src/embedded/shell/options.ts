export interface ParsedOptions {
  has(name: string): boolean;
  value(name: string): string | undefined;
  values(name: string): string[];
  operands: string[];
}

/**
 * Splits arguments by a list of known options, such as `-r -t --user=`. Each `=` is a value that the option takes.
 * Letters may be joined (`-rf`), and an option that is not listed is an error.
 */
export function parseOptions(args: readonly string[], known: string): ParsedOptions {
  const arity = new Map(known.split(' ').map((spec) => [spec.replace(/=+$/, ''), spec.split('=').length - 1]));
  const found = new Map<string, string[]>();
  const operands: string[] = [];
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const count = arity.get(arg);
    if (arg === '--') operands.push(...rest.splice(0));
    else if (!/^--?[a-z]/i.test(arg)) operands.push(arg);
    else if (count === undefined) rest.unshift(...splitJoined(arg, arity));
    else if (rest.length < count) throw new Error(`Argument expected after "${arg}"`);
    else found.set(arg, [...(found.get(arg) ?? []), ...rest.splice(0, count)]);
  }
  return {
    has: (name) => found.has(name),
    value: (name) => found.get(name)?.at(-1),
    values: (name) => found.get(name) ?? [],
    operands,
  };
}

function splitJoined(arg: string, arity: ReadonlyMap<string, number>): string[] {
  const [, long = '', value = ''] = /^(--[^=]+)=(.*)$/s.exec(arg) ?? [];
  if (arity.get(long)) return [long, value];
  const first = arg.slice(0, 2);
  if (!arity.has(first)) throw new Error(`Unknown option: ${arg}`);
  return [first, arity.get(first) ? arg.slice(2) : `-${arg.slice(2)}`];
}

export function required(value: string | undefined, what: string): string {
  if (value === undefined) throw new Error(`Argument expected: ${what}`);
  return value;
}

export function numberFrom(text: string | undefined): number {
  if (!/^-?\d+(\.\d+)?$/.test(text ?? '')) throw new Error(`Not a number: "${text ?? ''}"`);
  return Number(text);
}
