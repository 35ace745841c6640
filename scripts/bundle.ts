import { execFileSync } from 'node:child_process';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { shippedPath } from '../src/common/locations.ts';
import * as library from '../src/index.ts';

const root = shippedPath();
const tool = (name: string, ...args: string[]): unknown =>
  execFileSync(shippedPath('node_modules', '.bin', name), args, {
    cwd: root,
    stdio: 'inherit',
    shell: process.platform === 'win32',
  });

/** Each is one line, so that `bin`, `main` and `exports` have a file to name. */
const DOORS = {
  'cli.js': "#!/usr/bin/env node\nimport { doors } from './bundle/index.js';\nawait doors.cli();\n",
  'action.js': "import { doors } from './bundle/index.js';\nawait doors.action();\n",
  'index.js': `import { doors } from './bundle/index.js';\nexport const { ${Object.keys(library).join(', ')} } = await doors.library();\n`,
};

// ncc cannot read TypeScript 7, so tsc goes first.
rmSync(shippedPath('build'), { recursive: true, force: true });
tool('tsc', '--project', 'tsconfig.bundle.json');
tool(
  'ncc',
  'build',
  'build/bundle.js',
  '--out',
  'build/dist/bundle',
  '--minify',
  '--quiet',
  '--no-cache',
  '--license',
  'licenses.txt',
);
for (const [name, source] of Object.entries(DOORS)) {
  writeFileSync(shippedPath('build', 'dist', name), source, { mode: source.startsWith('#!') ? 0o755 : 0o644 });
}
rmSync(shippedPath('dist'), { recursive: true, force: true });
renameSync(shippedPath('build', 'dist'), shippedPath('dist'));
