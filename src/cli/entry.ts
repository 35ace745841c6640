import { INFRASTRUCTURE_ERROR } from '../common/errors.ts';
import { allowHeapGrowth } from '../common/heap.ts';
import { processHost } from '../common/process-host.ts';
import { systemLanguage } from '../settings/resolve.ts';
import { runCli } from './main.ts';

allowHeapGrowth();
const { stdin, stdout, stderr, env, argv } = process;
// A closed pipe (`dothen run | head`) must not end the run before its device is released.
for (const stream of [stdout, stderr]) stream.on('error', () => {});
// Fail if the event loop empties before the command has finished.
process.exitCode = INFRASTRUCTURE_ERROR;
process.exitCode = await runCli(argv.slice(2), {
  ...processHost(),
  stdin,
  stdout,
  stderr,
  language: systemLanguage(env),
});
