import { PassThrough } from 'node:stream';
import { expect, it } from 'vitest';
import { runCli } from '../../src/cli/main.ts';
import { dothen } from '../support/cli.ts';
import { Project, scenario } from '../support/project.ts';
import { FakeClock } from '../support/scripted-device.ts';

it.each([
  [['run', '--secert=PASSWORD=hunter2'], "unknown option '--secert=…'"],
  [['run', "--secert=it's\nhunter2"], "unknown option '--secert=…'"],
  [['run', '--var PASSWORD=hunter2'], "unknown option '--var…'"],
  [['lint', '-xhunter2'], "unknown option '-x…'"],
  [['--var=PASSWORD=hunter2', 'run'], "unknown option '--var=…'"],
  [['PASSWORD=hunter2', 'run'], 'unknown command'],
  [['device', 'hunter2'], 'too many arguments'],
  [['device', '--adbd-port', 'hunter2'], 'adbd-port: cannot use this value'],
  [['run', '--retries', 'hunter2'], 'retries: cannot use this value'],
  [['run', '--apk', '--var=PASSWORD=hunter2'], "'--apk <FILE>' argument missing"],
  [['run', '--var', 'USER=me', 'PASSWORD=hunter2'], 'PASSWORD=… is not a file'],
])('the error for %j does not repeat the value', async (args, message) => {
  const output = new PassThrough();
  const host = { cwd: new Project({}).root, env: {}, clock: new FakeClock(), signal: new AbortController().signal };
  const code = await runCli(args, {
    ...host,
    stdin: new PassThrough(),
    stdout: output,
    stderr: output,
    language: 'en',
  });
  const printed = String(output.read());
  expect([code, printed]).toEqual([2, expect.stringContaining(message)]);
  expect(printed).not.toContain('hunter2');
});

it("takes another program's flag as the value of an option", async () => {
  const cwd = new Project({ 'scenarios/a.yaml': scenario(['? "Home" is displayed']) }).root;
  const { stderr } = await dothen(['run', '--image-build-args', '--build-arg=A=b', '--apk', 'absent.apk'], { cwd });
  expect(stderr).toContain('absent.apk');
});
