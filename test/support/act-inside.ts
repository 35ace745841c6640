// Run as `node act-inside.ts FOLDER COMMAND...` in a network namespace. While the command runs, each socket in FOLDER
// is also the loopback port that it is named after, so that the test's own servers can be reached from in here.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { relay } from './relay.ts';

const [folder = '', file = '', ...args] = process.argv.slice(2);
execFileSync('ip', ['link', 'set', 'lo', 'up']);
for (const port of readdirSync(folder)) {
  await once(relay({ path: join(folder, port) }).listen(Number(port), '127.0.0.1'), 'listening');
}
const child = spawn(file, args, { stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
await once(child, 'exit');
process.exit(child.exitCode ?? 1);
