// Reads the public surface from outside, as flat lists. v1/surface.json holds what these gave at the release.
import { readFileSync, rmSync } from 'node:fs';
import { parse } from 'yaml';
import * as library from '../../src/index.ts';
import { dothen } from '../support/cli.ts';
import { runProject } from '../support/scripted-run.ts';
import { shopApp } from './apps.ts';
import { copyOf } from './fixtures.ts';

const shipped = (file: string) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
const sorted = (items: string[]) => [...new Set(items)].sort();

/** Every field with its type, as in `scenarios[].name: string`. */
function fieldsOf(value: unknown, path = ''): string[] {
  if (Array.isArray(value)) return [`${path}: array`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (typeof value !== 'object' || value === null) return [`${path}: ${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([key, child]) => fieldsOf(child, path ? `${path}.${key}` : key));
}

export function action() {
  type Input = { default?: string; required?: boolean };
  const { inputs, outputs }: Record<'inputs' | 'outputs', Record<string, Input>> = parse(shipped('action.yml'));
  const described = Object.entries(inputs).map(([name, input]) => [
    name,
    { default: input.default ?? null, required: input.required ?? false },
  ]);
  return { inputs: Object.fromEntries(described), outputs: Object.keys(outputs) };
}

/** A command's flags and whether it takes arguments, from its help. With no command, the program's own. */
export async function flagsOf(command: string): Promise<string[]> {
  const { stdout } = await dothen([command, '--help'].filter(Boolean));
  const flags = [...stdout.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)( <)?/gm)].flatMap(([, short, long, value]) => [
    ...(short ? [short] : []),
    value ? `${long} VALUE` : `${long}`,
  ]);
  const [, argument, many] = new RegExp(`^Usage: dothen ${command} \\[options] (\\[\\w+)(\\.{3})?`).exec(stdout) ?? [];
  return sorted([...flags, ...(argument ? ['ARGUMENT'] : []), ...(many ? ['ARGUMENT...'] : [])]);
}

export function libraryExports(): string[] {
  return sorted(Object.entries(library).map(([name, value]) => `${name}: ${typeof value}`));
}

interface Schema {
  $ref?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema | Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  enum?: string[];
  definitions?: Record<string, Schema>;
}

/** The keys of scenarios and flows, and the words that they take, as in `steps[].actions[].verify = ai`. */
export function scenarioKeys(): string[] {
  const root: Schema = JSON.parse(shipped('schema/scenario.schema.json'));
  const walk = (schema: Schema, path: string, entered: string[]): string[] => {
    const {
      $ref,
      properties = {},
      additionalProperties: rest,
      items = [],
      anyOf = [],
      oneOf = [],
      allOf = [],
    } = schema;
    if ($ref) {
      const named = root.definitions?.[$ref.replace('#/definitions/', '')];
      return named && !entered.includes($ref) ? walk(named, path, [...entered, $ref]) : [];
    }
    const keyed = Object.entries({ ...properties, ...(typeof rest === 'object' && { '*': rest }) });
    return [
      ...(schema.enum ?? []).map((word) => `${path} = ${word}`),
      ...keyed.flatMap(([key, child]) => {
        const inner = path ? `${path}.${key}` : key;
        return [inner, ...walk(child, inner, entered)];
      }),
      ...[items].flat().flatMap((item) => walk(item, `${path}[]`, entered)),
      ...[...anyOf, ...oneOf, ...allOf].flatMap((choice) => walk(choice, path, entered)),
    ];
  };
  return sorted(walk(root, '', []));
}

/** Of fresh runs: the saved run's suite, one shard, and a suite with recorded decisions. */
export async function resultsFields(): Promise<string[]> {
  const [suite, shop] = [copyOf('saved-run'), copyOf('shop')];
  await runProject(suite, shopApp({ price: '¥1,500' }), { out: 'whole' });
  await runProject(suite, shopApp(), { out: 'part', shard: '1/9' });
  // It has the steps of the deleted scenario, which is an orphan only when nothing looks like its new name.
  rmSync(suite.path('scenarios/new.yaml'));
  await runProject(suite, shopApp(), { out: 'orphan' });
  await runProject(shop, shopApp());
  return sorted(
    [...['whole', 'part', 'orphan'].map((out) => suite.results(out)), shop.results()].flatMap((json) => fieldsOf(json)),
  );
}

export async function lintFields(): Promise<string[]> {
  const { stdout } = await dothen(['lint', '--json'], { cwd: copyOf('authoring').root });
  return sorted(fieldsOf(JSON.parse(stdout)));
}

export async function explainFields(): Promise<string[]> {
  const project = copyOf('authoring');
  const { stdout } = await dothen(['explain', '--json'], { cwd: project.root, input: project.read('questions.jsonl') });
  const answers = stdout.trim().split('\n');
  return sorted(answers.flatMap((line) => fieldsOf(JSON.parse(line))));
}

/** `unfinished` is the saved run without its last event. */
export async function exitCodeOf(fixture: Parameters<typeof copyOf>[0], commandLine: string): Promise<number> {
  const project = copyOf(fixture);
  if (commandLine.endsWith(' unfinished')) {
    project.write({ 'unfinished/events.jsonl': project.read('results/events.jsonl').replace(/[^\n]+\n$/, '') });
  }
  return (await dothen(commandLine.split(' '), { cwd: project.root })).code;
}
