import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { runCli } from '../../src/cli/main.ts';
import { systemClock } from '../../src/common/clock.ts';
import { shippedPath } from '../../src/common/locations.ts';
import type { Project } from '../support/project.ts';

export const API_DEMOS = shippedPath('node_modules/android-apidemos/apks/ApiDemos-debug.apk');

/** The CLI in this process, which saves a start for each command. */
export async function cli(
  { root }: Project,
  ...args: string[]
): Promise<{ code: number; stdout: string; stderr: string }> {
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const said = Promise.all([text(stdout), text(stderr)]);
  const host = {
    cwd: root,
    env: { PATH: process.env.PATH, HOME: root },
    clock: systemClock,
    signal: new AbortController().signal,
  };
  const code = await runCli(args, { ...host, stdin, stdout, stderr, language: 'en' });
  stdout.end();
  stderr.end();
  const [out, errors] = await said;
  return { code, stdout: out, stderr: errors };
}

export function init(project: Project, ...args: string[]): ReturnType<typeof cli> {
  return cli(project, 'init', ...args);
}
