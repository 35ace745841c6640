import type { Environment } from '../common/host.ts';
import type { Action, Claim, Open } from '../language/intent.ts';
import { mapTexts } from '../language/map-text.ts';
import type { Scenario } from './scenario.ts';

/** The variable that every scenario has: new for each run of it. */
export const UNIQUE = 'unique';

/** An escaped bracket, a variable, or a bracket that is neither. */
export const BRACKETS = /\\[()]|\(([A-Za-z_]\w*)\)|[()]/g;

export interface VariableSources {
  /** From `--var` and hooks. They override the file's values. */
  given: Readonly<Record<string, string>>;
  env: Environment;
  unique: string;
}

export interface ResolvedVariables {
  /** Everything to bind, the secrets and `unique` included. */
  values: Record<string, string>;
  secrets: Record<string, string>;
  /** Secrets that nothing supplied. */
  missing: string[];
}

/** Only what the scenario declares is bound, so a `--var` meant for another cannot change its literal brackets. */
export function resolveVariables(
  { variables }: Pick<Scenario, 'variables'>,
  { given, env, unique }: VariableSources,
): ResolvedVariables {
  const resolved: ResolvedVariables = { values: { [UNIQUE]: unique }, secrets: {}, missing: [] };
  for (const [name, { value }] of Object.entries(variables)) {
    const override = valueIn(given, name);
    if (value !== undefined) {
      resolved.values[name] = withUnique(override ?? value, unique);
      continue;
    }
    // In a fork's pull request, GitHub sets every secret to the empty string.
    const secret = override || env[`DOTHEN_VAR_${name}`] || env[`DOTHEN_VAR_${name.toUpperCase()}`];
    if (secret) resolved.values[name] = resolved.secrets[name] = secret;
    else resolved.missing.push(name);
  }
  return resolved;
}

/** Fills in a sentence that has already been read, so no value can change what it means. */
export function bind<T extends Action | Claim | Open>(intent: T, values: Readonly<Record<string, string>>): T {
  return mapTexts(intent, (text) => bindText(text, values));
}

/** One pass: brackets inside a value are left as they are. */
export function bindText(text: string, values: Readonly<Record<string, string>>): string {
  return text.replace(BRACKETS, (whole, name?: string) =>
    name === undefined ? whole.slice(-1) : (valueIn(values, name) ?? whole),
  );
}

function valueIn(values: Readonly<Record<string, string>>, name: string): string | undefined {
  return Object.hasOwn(values, name) ? values[name] : undefined;
}

/** A value is otherwise taken as it is, since a password may hold brackets and backslashes. */
function withUnique(value: string, unique: string): string {
  return value.replace(/\\\(unique\\\)|\(unique\)/g, (written) => (written.startsWith('\\') ? '(unique)' : unique));
}
