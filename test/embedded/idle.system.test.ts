import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { dothen } from '../support/cli.ts';
import { type Bench, buildProbeApp, PATIENCE, PROBE, startBench } from '../support/probe-app.ts';

const TIMED = ['handler', 'looper', 'scheduler'];
const UNTOLD = ['timer', 'sleep', 'socket', 'relay', 'future', 'frames'];

describe('what the device says of an app', () => {
  const LATER_MS = 40_000;
  let bench: Bench;
  beforeAll(async () => {
    const apk = await buildProbeApp();
    bench = await startBench();
    await bench.framework.install([apk]);
    return () => bench.framework.close();
  });

  async function tap(button: string) {
    await bench.framework.forceStop(PROBE);
    await bench.framework.startActivity({
      packageName: PROBE,
      action: 'android.intent.action.VIEW',
      data: `later://${LATER_MS}`,
    });
    await bench.tap(button);
  }
  const whenIdle = (forMs: number) => bench.framework.awaitIdle({ forMs, maxMs: 30_000 });

  it('is idle with threads that only wait, and a look at it is no change', async () => {
    await tap('nothing');
    await whenIdle(1000);
    // Accessibility events follow a look, and count as changes.
    await expect
      .poll(async () => {
        const before = await whenIdle(1000);
        await Promise.all([bench.framework.dumpTree(), bench.framework.screenshot()]);
        return (await whenIdle(1000)).changes - before.changes;
      }, PATIENCE)
      .toBe(0);
    const { idleMs, changes } = await whenIdle(LATER_MS + 1000);
    expect(idleMs).toBeGreaterThan(LATER_MS);
    await bench.tap('nothing');
    expect((await whenIdle(1000)).changes).toBeGreaterThan(changes);
  });

  it.each(TIMED)('is idle only until the work of a %s is due', async (button) => {
    await tap(button);
    const { idleMs } = await whenIdle(1000);
    expect(idleMs).toBeGreaterThan(0);
    expect(idleMs).toBeLessThanOrEqual(LATER_MS);
  });

  it.each([...UNTOLD, 'count'])('is never idle after a tap on "%s"', async (button) => {
    await tap(button);
    await bench.see(button === 'count' ? 'counted 1' : 'done');
    expect((await bench.framework.awaitIdle({ forMs: 1, maxMs: 400 })).idleMs).toBe(0);
  });
});

describe('a run that skips rests', () => {
  const open = (ms: number) => ({ do: `Open the link later://${ms}` });
  const shows = (text: string) => ({ then: `"${text}" is displayed` });
  const scenarios = {
    ...Object.fromEntries(
      ['nothing', ...TIMED, ...UNTOLD].map((button) => [
        button,
        [open(300), { do: `Tap "${button}"` }, { then: '"failure" is not displayed' }],
      ]),
    ),
    throttle: [open(0), { do: 'Tap "count"' }, shows('counted 1'), { do: 'Tap "count"' }, shows('counted 2')],
    // A first run watches twice. This is past that alone, and within it and the rest before it.
    crash: [open(1000), { do: 'Tap "crash"' }, { then: '"failure" is not displayed' }],
  };
  const ran = new Map();

  beforeAll(async () => {
    const cwd = mkdtempSync(join(tmpdir(), 'dothen-test-'));
    for (const [name, actions] of Object.entries(scenarios)) {
      const config = { settle: name === 'crash' ? 0.25 : 0 };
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

  it.each([...TIMED, ...UNTOLD])('sees the failure that a %s brings a moment later', (name) => {
    expect(ran.get(name).steps.map(({ status }) => status)).toEqual(['passed', 'passed', 'failed']);
  });

  it.each(['nothing', 'throttle'])('passes every step of "%s"', (name) => {
    expect(ran.get(name).steps.filter(({ status }) => status !== 'passed')).toEqual([]);
  });

  it('watches until as long after the last tap as it would have with the rest', () => {
    expect(ran.get('crash').status).toBe('failed');
    expect(JSON.stringify(ran.get('crash'))).toContain('NumberFormatException');
  });
});
