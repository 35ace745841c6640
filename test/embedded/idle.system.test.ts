import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { dothen } from '../support/cli.ts';
import { type Bench, buildProbeApp, PATIENCE, PROBE, startBench } from '../support/probe-app.ts';

const WAYS = ['handler', 'looper', 'scheduler', 'timer', 'sleep', 'socket', 'relay', 'future', 'frames'];
const GUARDS = ['click', 'down', 'event', 'nano', 'start'];

describe('what the device says of an app', () => {
  let bench: Bench;
  beforeAll(async () => {
    const apk = await buildProbeApp();
    bench = await startBench();
    await bench.framework.install([apk]);
    return () => bench.framework.close();
  });

  async function tap(button: string, laterMs = 25_000) {
    await bench.framework.forceStop(PROBE);
    await bench.framework.startActivity({
      packageName: PROBE,
      action: 'android.intent.action.VIEW',
      data: `later://${laterMs}`,
    });
    await bench.tap(button);
  }
  const whenIdle = () => bench.framework.awaitIdle({ maxMs: 30_000 });

  it('is idle with threads that only wait, and a look at it is no change', async () => {
    await tap('nothing');
    await whenIdle();
    // Accessibility events follow a look, and count as changes.
    await expect
      .poll(async () => {
        const before = await whenIdle();
        await Promise.all([bench.framework.dumpTree(), bench.framework.screenshot()]);
        return (await whenIdle()).changes - before.changes;
      }, PATIENCE)
      .toBe(0);
    const { isIdle, changes } = await whenIdle();
    expect(isIdle).toBe(true);
    await bench.tap('nothing');
    expect((await whenIdle()).changes).toBeGreaterThan(changes);
  });

  it.each(['handler', 'looper', 'scheduler'])('is idle while the work of a %s is minutes away', async (button) => {
    await tap(button, 600_000);
    expect((await whenIdle()).isIdle).toBe(true);
  });

  it.each(WAYS)('is never idle after a tap on "%s"', async (button) => {
    await tap(button);
    await bench.see('done');
    expect((await bench.framework.awaitIdle({ maxMs: 400 })).isIdle).toBe(false);
  });
});

describe('a run that skips rests', () => {
  const open = (ms: number, guard = '') => ({ do: `Open the link later://${ms}/${guard}` });
  const shows = (text: string) => ({ then: `"${text}" is displayed` });
  const scenarios = {
    ...Object.fromEntries(
      ['nothing', ...WAYS].map((button) => [
        button,
        [open(300), { do: `Tap "${button}"` }, { then: '"failure" is not displayed' }],
      ]),
    ),
    ...Object.fromEntries(
      GUARDS.map((guard) => [
        guard,
        [
          open(0, guard),
          shows('ready'),
          { do: 'Tap "count"' },
          shows('counted 1'),
          { do: 'Tap "add"' },
          shows('counted 2'),
        ],
      ]),
    ),
    // It comes in the rests of later steps, which have nothing to do with it.
    crash: [
      open(1500),
      { do: 'Tap "crash"' },
      ...Array.from({ length: 3 }, () => [{ do: 'Tap "nothing"' }, shows('done')]).flat(),
    ],
  };
  const ran = new Map();

  beforeAll(async () => {
    const cwd = mkdtempSync(join(tmpdir(), 'dothen-test-'));
    for (const [name, actions] of Object.entries(scenarios)) {
      const config = { settle: 0 };
      writeFileSync(
        join(cwd, `${name}.yaml`),
        stringify({ name, app: PROBE, config, steps: [{ id: 'all', actions }] }),
      );
    }
    const flags = ['--device', 'embedded', '--apk', await buildProbeApp(), '--step-timeout', '1', '--retries', '0'];
    const files = Object.keys(scenarios).map((name) => `${name}.yaml`);
    const { code, stderr } = await dothen(['run', ...files, ...flags], { cwd });
    expect(code, stderr).toBe(1);
    const results = JSON.parse(readFileSync(join(cwd, 'dothen-results', 'results.json'), 'utf8'));
    for (const scenario of results.scenarios) ran.set(scenario.name, scenario);
    return () => rmSync(cwd, { recursive: true });
  });

  it.each([...WAYS])('sees the failure that a %s brings a moment later', (name) => {
    expect(ran.get(name).steps.map(({ status }) => status)).toEqual(['passed', 'passed', 'failed']);
  });

  it.each(['nothing', ...GUARDS])('passes every step of "%s"', (name) => {
    expect(ran.get(name).steps.filter(({ status }) => status !== 'passed')).toEqual([]);
  });

  it('does not end before a crash that the rests would have seen', () => {
    expect(ran.get('crash').status).toBe('failed');
    expect(JSON.stringify(ran.get('crash'))).toContain('NumberFormatException');
  });
});
