import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parseScenario } from '../../src/scenario/load.ts';
import type { Diagnostic, Scenario } from '../../src/scenario/scenario.ts';

export const HEAD = 'name: Notes\napp: com.example.notes\n';

/** A scenario of one section. With no `more`, its first action is on line 6. */
export function withActions(actions: string[], more = ''): string {
  return `${HEAD}${more}steps:\n  - id: main\n    actions:\n${actions.map((action) => `      - ${action}\n`).join('')}`;
}

export async function parsed(source: string): Promise<Scenario> {
  const { scenario, diagnostics } = await parseScenario(source, 'a.yaml');
  if (!scenario) throw new Error(diagnostics.map(({ message }) => message.en).join('\n'));
  return scenario;
}

export function briefly(diagnostics: Diagnostic[]): string[] {
  return diagnostics.map(({ code, line }) => (line ? `${line} ${code}` : code));
}

export async function errorsIn(source: string): Promise<string[]> {
  const { diagnostics } = await parseScenario(source, 'a.yaml');
  return briefly(diagnostics.filter(({ severity }) => severity === 'error'));
}

export async function project(files: Record<string, string | Uint8Array>): Promise<{ cwd: string; root: string }> {
  const root = await mkdtemp(join(tmpdir(), 'dothen-scenario-'));
  onTestFinished(() => rm(root, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    await mkdir(dirname(join(root, name)), { recursive: true });
    await writeFile(join(root, name), contents);
  }
  return { cwd: root, root };
}
