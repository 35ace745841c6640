import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { shippedPath } from '../../src/common/locations.ts';
import { dothen } from '../support/cli.ts';
import { Project, scenario } from '../support/project.ts';

const API_DEMOS = shippedPath('node_modules/android-apidemos/apks/ApiDemos-debug.apk');
const GOOD = { 'scenarios/a.yaml': scenario(['アプリを起動', '? 「ホーム」と表示されていること']) };

async function run(files: Record<string, string>, ...args: string[]) {
  const project = new Project(files);
  return { project, ...(await dothen(['run', '--device', 'embedded', ...args], { cwd: project.root })) };
}

describe('bad input is exit 2, before any device starts', () => {
  it('lists every problem of the scenarios and the APK at once', async () => {
    const files = { 'scenarios/a.yaml': scenario([{ than: 'x' }]), 'scenarios/b.yaml': 'name: [', 'app.apk': 'no zip' };
    const { code, stdout, stderr, project } = await run(files, '--apk', 'app.apk');
    expect([code, stdout, existsSync(project.path('dothen-results'))]).toEqual([2, '', false]);
    expect(stderr).toMatch(/^scenarios\/a\.yaml:6:\d+: .*"then"/m);
    expect(stderr).toMatch(/^scenarios\/b\.yaml:1:/m);
    expect(stderr).toContain('app.apk');
  });

  it.each([
    [GOOD, ['--apk', API_DEMOS], /com\.example\.app.*io\.appium\.android\.apis/],
    [GOOD, [], /No APK was given/],
    [GOOD, ['--lang', 'ja'], /APK が指定されていません/],
    [{}, ['--apk', API_DEMOS], /No scenario file was found/],
    [GOOD, ['--retrys', '1'], /unknown option '--retrys'.*--retries/s],
    [GOOD, ['--shard', '0/2'], /1\/4/],
  ])('%#: names the cause', async (files, args, message) => {
    expect(await run(files, ...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  });

  it("leaves a user's own files alone when they are named as the output folder", async () => {
    const args = ['--apk', API_DEMOS, '--app', 'io.appium.android.apis', '--out', '.'];
    const { code, project } = await run({ ...GOOD, 'evidence/mine.txt': 'mine' }, ...args);
    expect([code, project.read('evidence/mine.txt')]).toEqual([2, 'mine']);
  });
});

it('runs the tests on the Node that the Action gets', () => {
  expect(process.versions.node).toMatch(/^24\./);
});
