// Accepts `out` in the working folder, and kills itself just before its Nth call that changes the disk.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { acceptCandidates } from '../../src/commands/accept.ts';

let remaining = Number(process.argv[2]);

function countCalls(owner: object, ...names: string[]): void {
  for (const name of names) {
    const real = Reflect.get(owner, name);
    Reflect.set(owner, name, (...given: unknown[]) => {
      if (--remaining === 0) process.kill(process.pid, 'SIGKILL');
      return real(...given);
    });
  }
}

countCalls(fs, 'renameSync');
countCalls(fs.promises, 'writeFile', 'link', 'rename', 'rm');
syncBuiltinESMExports();

const result = await acceptCandidates(
  { from: 'out', scenarios: [], newOnly: false, prune: false },
  { cwd: process.cwd() },
);
process.stdout.write(JSON.stringify(result));
