import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { shippedPath } from '../src/common/locations.ts';
import { Project } from './support/project.ts';

/** The importing folder and what it imports, both in `src/`. */
type Import = [from: string, to: string, kind?: 'type'];

const FORBIDDEN: Import[] = [
  ['yaml', 'scenario/a.ts'],
  ['language/en', 'screen/tree/a.ts', 'type'],
  ['scenario', 'run/plan/a.ts'],
  ['embedded/tools', 'device/a.ts'],
  ['device', 'device-providers/a.ts'],
  ['device/setup', 'screen/locate/a.ts', 'type'],
  ['device-providers/emulator', 'screen/tree/a.ts'],
  ['model', 'device/a.ts'],
  ['baseline', 'run/a.ts'],
  ['run', 'embedded/a.ts'],
  ['report/html', 'run/a.ts'],
  ['github', 'commands/a.ts'],
  ['commands', 'github/a.ts'],
  ['cli', '@actions/core'],
  ['action', 'cli/a.ts'],
  ['screen/tree', 'screen/text/a.ts', 'type'],
  ['screen/text', 'screen/layout/a.ts'],
  ['screen/layout', 'screen/locate/a.ts'],
  ['screen/locate', 'screen/checks/a.ts'],
  ['screen/actions', 'screen/checks/a.ts'],
  ['screen/checks', 'screen/actions/a.ts'],
  ['screen/checks', 'screen/suggest.ts'],
  ['run/scenario', 'run/suite/a.ts'],
  ['run/steps', 'run/plan/a.ts'],
  ['run/session', 'run/suite/a.ts'],
  ['run/actions', 'run/steps/a.ts'],
  ['run/decisions', 'run/scenario/a.ts'],
  ['run/decisions', 'run/plan/a.ts'],
  ['baseline/store', 'baseline/compare/a.ts'],
  ['baseline/compare/masks', 'baseline/accept/a.ts'],
  ['device/adb', 'device/tools/a.ts'],
  ['device/adb', 'device/device.ts', 'type'],
  // A layer's override replaces its folder's, and must not lose the folder's rules.
  ...['', '/tree', '/text', '/layout', '/locate', '/actions', '/checks'].flatMap((layer): Import[] => [
    [`screen${layer}`, 'device/a.ts'],
    [`screen${layer}`, 'language/read.ts'],
  ]),
  ...['run/steps', 'run/actions', 'baseline/store', 'baseline/compare', 'device/adb'].flatMap((layer): Import[] => [
    [layer, 'report/a.ts'],
    [layer, '@actions/core'],
  ]),
];

const ALLOWED: Import[] = [
  ['screen/locate', 'language/intent.ts', 'type'],
  ['screen/locate', 'language/rewordings.ts'],
  ['screen/checks', 'screen/locate/a.ts'],
  ['device', 'screen/tree/a.ts'],
  ['device/adb', 'device/errors.ts'],
  ['device/adb', 'common/a.ts'],
  ['run/decisions', 'scenario/a.ts'],
  ['run/suite', 'run/plan/a.ts'],
  ['baseline/accept', 'baseline/store/a.ts'],
  ['github', '@actions/core'],
];

const reportSchema = z.object({ diagnostics: z.array(z.object({ filename: z.string(), code: z.string() })) });

/** Lints the files with the project's configuration, and returns those that break the rule. */
function filesBreaking(rule: string, files: Record<string, string>): string[] {
  const { root } = new Project({ ...files, '.oxlintrc.json': readFileSync(shippedPath('.oxlintrc.json')) });
  const oxlint = shippedPath('node_modules', 'oxlint', 'bin', 'oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format', 'json'], { cwd: root, encoding: 'utf8' });
  const { diagnostics } = reportSchema.parse(JSON.parse(stdout));
  return diagnostics.filter(({ code }) => code.includes(rule)).map(({ filename }) => filename);
}

test('the linter rejects imports that cross a boundary, and no others', () => {
  const planted = [...FORBIDDEN, ...ALLOWED].map((entry, index) => {
    const [from, to, kind = ''] = entry;
    const path = to.startsWith('@') ? to : posix.relative(from, to);
    return { entry, file: `src/${from}/planted-${index}.ts`, text: `import ${kind} { a } from '${path}';` };
  });
  const rejected = filesBreaking('no-restricted-imports', Object.fromEntries(planted.map((p) => [p.file, p.text])));
  expect(planted.filter(({ file }) => rejected.includes(file)).map(({ entry }) => entry)).toEqual(FORBIDDEN);
});

test('the linter rejects an import cycle, even of types', () => {
  const files = {
    'src/device/a.ts': "import type { B } from './b.ts';\nexport type A = B[];",
    'src/device/b.ts': "import type { A } from './a.ts';\nexport type B = { a: A };",
  };
  expect(filesBreaking('no-cycle', files).sort()).toEqual(Object.keys(files));
});
