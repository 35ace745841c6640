import { describe, expect, it } from 'vitest';
import { type Script, ScriptedDevice } from '../support/scripted-device.ts';
import { runSteps } from '../support/scripted-run.ts';
import { button, progress, text, toast, webView } from '../support/trees.ts';

const plain: Script = { draw: () => [text('東京本社'), button('保存')] };

/** The first `toasts` taps each show a toast for 2 s. */
function saving(toasts: number, words = '保存しました'): Script {
  let until = 0;
  let taps = 0;
  return {
    ...plain,
    over: (device) => (device.clock.now() < until ? [toast(words)] : []),
    onInput: (_input, _words, device) => {
      if (++taps <= toasts) until = device.clock.now() + 2000;
    },
  };
}

describe('expectations', () => {
  it('goes on after a failed then, and the scenario stays failed', async () => {
    const { statuses, exitCode, project } = await runSteps(plain, [
      '? 「大阪」と表示されていること',
      '「保存」をタップ',
    ]);
    expect([statuses, exitCode]).toEqual([['failed', 'passed'], 1]);
    expect(project.read('dothen-results/junit.xml')).toContain('<failure');
  });

  it('stops at a failed then with fast_fail', async () => {
    const steps = ['? 「大阪」と表示されていること', '「保存」をタップ'];
    expect((await runSteps(plain, steps, { config: { fast_fail: true } })).statuses).toEqual(['failed', 'not-run']);
  });

  it('leaves an open sentence undecided, and goes on', async () => {
    const { statuses, exitCode } = await runSteps(plain, ['? レイアウトが崩れていないこと', '「保存」をタップ']);
    expect([statuses, exitCode]).toEqual([['undecided', 'passed'], 1]);
  });

  it("takes a step's strict over the scenario's, and the scenario's over the run's", async () => {
    const steps = [{ then: '「ＯＫ」と表示されていること' }, { then: '「ＯＫ」と表示されていること', strict: true }];
    const script = { draw: () => [text('ok')] };
    expect((await runSteps(script, steps, { config: { strict: false } }, { strict: true })).statuses).toEqual([
      'passed',
      'failed',
    ]);
    expect((await runSteps(script, steps, {}, { strict: true })).statuses).toEqual(['failed', 'failed']);
  });

  it('counts verify: screenshot as evidence, not as a pass', async () => {
    const { scenario } = await runSteps(plain, [{ then: 'きれいであること', verify: 'screenshot' }]);
    expect(scenario.steps[0]).toMatchObject({ status: 'skipped', picture: expect.any(String) });
  });

  it('waits before a then and after a do', async () => {
    let state = '待機';
    const script: Script = {
      draw: () => [text(state), button('開始')],
      onInput: (_input, _words, device) => {
        state = '実行中';
        device.later(20_000, () => (state = '完了'));
      },
    };
    const steps = [
      { do: '「開始」をタップ', wait: 6 },
      { wait: 1.5 },
      { then: '「完了」と表示されていること', wait: 6 },
    ];
    expect((await runSteps(script, steps)).scenario.status).toBe('passed');
  });

  it('waits 30 s for a wait-until step, or as long as it says', async () => {
    const loading = (): Script => {
      let done = false;
      return {
        draw: () => [text('一覧'), done ? text('完了') : progress()],
        onColdStart: (on) => on.later(25_000, () => (done = true)),
      };
    };
    expect(
      (await runSteps(loading(), ['ローディングが消えるまで待つ', '? 「完了」と表示されていること'])).scenario.status,
    ).toBe('passed');
    expect((await runSteps(loading(), ['「完了」が表示されるまで最大5秒待つ'])).scenario.status).toBe('failed');
  });
});

describe('absence', () => {
  it('is not believed of a screen that has only just begun to react', async () => {
    let state = 'ready';
    const { statuses } = await runSteps(
      {
        draw: () => [text(state), button('Send')],
        onInput: (_input, _words, device) => {
          state = 'sending';
          device.later(450, () => (state = 'Failed'));
        },
      },
      ['Tap "Send"', '? "Failed" is not displayed'],
    );
    expect(statuses).toEqual(['passed', 'failed']);
  });

  it('is not believed while the screen is still loading', async () => {
    let answered = false;
    const { statuses } = await runSteps(
      {
        draw: () => [text('Orders'), answered ? text('Failed') : progress({ at: [490, 900, 590, 1000] })],
        onColdStart: (device) => device.later(4000, () => (answered = true)),
      },
      ['? "Failed" is not displayed'],
    );
    expect(statuses).toEqual(['failed']);
  });

  it('is not believed of a WebView that shows no content', async () => {
    const { statuses } = await runSteps({ draw: () => [text('Help'), webView({ height: 2000 })] }, [
      '? "Error" is not displayed',
    ]);
    expect(statuses).toEqual(['undecided']);
  });

  it('is not believed of an app that has left the screen', async () => {
    const { scenario } = await runSteps({ ...plain, onInput: (_input, _words, device) => (device.inFront = false) }, [
      '「保存」をタップ',
      '? 「エラー」が表示されていないこと',
    ]);
    expect(scenario.steps[1]).toMatchObject({
      status: 'failed',
      message: expect.stringContaining('not in the foreground'),
    });
  });

  it('is an error, not a pass, when there is no tree', async () => {
    const device = new ScriptedDevice({ ...plain, onInput: (_input, _words, on) => (on.blind = true) });
    const { scenario, exitCode } = await runSteps(device, ['「保存」をタップ', '? 「エラー」が表示されていないこと']);
    expect([scenario.status, exitCode]).toEqual(['error', 3]);
  });
});

describe('toasts', () => {
  it('satisfies the next then, even after a wait that outlasts it', async () => {
    const { scenario } = await runSteps(saving(1), [
      { do: '「保存」をタップ', wait: 5 },
      '? 「保存しました」と表示されていること',
    ]);
    expect(scenario.status).toBe('passed');
  });

  it("does not let one action's toast stand for the next one's", async () => {
    const once = ['「保存」をタップ', '? 「保存しました」と表示されていること'];
    const twice = [...once, ...once];
    expect((await runSteps(saving(1), twice)).statuses).toEqual(['passed', 'passed', 'passed', 'failed']);
    expect((await runSteps(saving(2), twice)).scenario.status).toBe('passed');
  });

  it('fails a check that forbids it, though it would go in time', async () => {
    const steps = ['「保存」をタップ', '? 「通信エラー」が表示されていないこと'];
    expect((await runSteps(saving(1, '通信エラー'), steps)).statuses).toEqual(['passed', 'failed']);
  });

  it.each(['? 「保存しました」と表示されていること', '「保存しました」が消えるまで待つ', '5秒待つ'])(
    'may be checked to be gone after %s',
    async (between) => {
      const steps = ['「保存」をタップ', between, '? 「保存しました」が消えていること'];
      expect((await runSteps(saving(1), steps)).scenario.status).toBe('passed');
    },
  );

  it('is not troubled by a toast with no text', async () => {
    const { scenario } = await runSteps(saving(1, ''), ['「保存」をタップ', '? 「東京本社」と表示されていること']);
    expect(scenario.status).toBe('passed');
  });
});
