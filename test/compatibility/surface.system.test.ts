import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { lint } from '../../src/index.ts';
import { Project, scenario } from '../support/project.ts';
import { type copyOf, V1 } from './fixtures.ts';
import * as today from './surface.ts';

const released: {
  action: ReturnType<typeof today.action>;
  commands: Record<string, string[]>;
  exitCodes: { fixture: Parameters<typeof copyOf>[0]; commandLine: string; code: number }[];
  /** Each key of dothen.yaml, with a value that it took. */
  projectKeys: Record<string, unknown>;
} & Record<'libraryExports' | 'scenarioKeys' | 'resultsFields' | 'lintFields' | 'explainFields', string[]> = JSON.parse(
  readFileSync(join(V1, 'surface.json'), 'utf8'),
);

const lost = (then: string[], now: string[]) => then.filter((item) => !now.includes(item));

describe('all that version 1 offered is still there', () => {
  test("the Action's inputs, their defaults, and its outputs", () => {
    const { inputs, outputs } = today.action();
    expect(inputs).toMatchObject(released.action.inputs);
    expect(lost(released.action.outputs, outputs)).toEqual([]);
  });

  test.each(Object.entries(released.commands))('the flags of dothen %s', async (command, flags) => {
    expect(lost(flags, await today.flagsOf(command))).toEqual([]);
  });

  test.each(released.exitCodes)('$commandLine in $fixture exits with $code', async ({ fixture, commandLine, code }) => {
    expect(await today.exitCodeOf(fixture, commandLine)).toBe(code);
  });

  test.each([
    ['exports of the library', 'libraryExports', today.libraryExports],
    ['keys of a scenario', 'scenarioKeys', today.scenarioKeys],
    ['fields of results.json', 'resultsFields', today.resultsFields],
    ['fields of lint --json', 'lintFields', today.lintFields],
    ['fields of explain --json', 'explainFields', today.explainFields],
  ] as const)('the %s', async (_name, part, read) => {
    expect(lost(released[part], await read())).toEqual([]);
  });

  test('the keys of dothen.yaml', async () => {
    const project = new Project({
      'scenarios/test.yaml': scenario(['Start the app', '? "Home" is displayed']),
      'requirements.md': '- REQ-1: Start\n',
    });
    for (const [key, value] of Object.entries(released.projectKeys)) {
      project.write({ 'dothen.yaml': stringify({ [key]: value }) });
      await expect(lint({}, { cwd: project.root, env: {} }), key).resolves.toMatchObject({ scenarios: 1 });
    }
  });
});
