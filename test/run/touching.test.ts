import { describe, expect, it } from 'vitest';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { runSteps } from '../support/scripted-run.ts';
import { button, field, header, keyboardWindow, list, row, text, toggle } from '../support/trees.ts';

describe('taps', () => {
  it('gives a button that reacts after 3 s exactly one tap', async () => {
    let saved = false;
    const { device, scenario } = await runSteps(
      {
        draw: () => [button('保存'), text(saved ? '保存済み' : '未保存')],
        onInput: (_input, _words, on) => on.later(3000, () => (saved = true)),
      },
      ['「保存」をタップ', '? 「保存済み」と表示されていること'],
    );
    expect(scenario.status).toBe('passed');
    expect(device.inputs).toEqual(['tap 保存']);
  });

  it('waits for a target that comes late', async () => {
    let ready = false;
    const { device } = await runSteps(
      {
        draw: () => [ready ? button('次へ') : text('読み込み中')],
        onColdStart: (on) => on.later(8000, () => (ready = true)),
      },
      ['「次へ」をタップ'],
    );
    expect(device.inputs).toEqual(['tap 次へ']);
  });

  it('does not tap the old screen twice while the next one is on its way', async () => {
    let page = 1;
    const pages: number[] = [];
    await runSteps(
      {
        draw: () => [text(`page ${page}`), button('次へ')],
        onInput: (_input, _words, on) => {
          pages.push(page);
          on.later(700, () => (page += 1));
        },
      },
      ['「次へ」をタップ', '「次へ」をタップ'],
    );
    expect(pages).toEqual([1, 2]);
  });

  it('fails at the line of a missing target, says what came closest and runs nothing after it', async () => {
    const { device, scenario, statuses, exitCode } = await runSteps({ draw: () => [button('Place your order')] }, [
      'Launch the app',
      'Tap "Place order"',
      'Go back',
    ]);
    expect([exitCode, scenario.cause, statuses]).toEqual([1, 'step', ['passed', 'failed', 'not-run']]);
    expect(scenario.steps[1]).toMatchObject({ line: 7, by: 'rule', picture: expect.stringMatching(/\.png$/) });
    expect(scenario.steps[1].nearest.join()).toContain('Place your order');
    expect(scenario.steps[1].suggestions).toContain('Tap "Place your order"');
    expect(device.inputs).toEqual([]);
  });

  it('taps the button and not the title of the same name', async () => {
    const points: number[] = [];
    await runSteps(
      {
        draw: () => [header('ログイン'), button('ログイン', { at: [0, 1000, 1080, 1150] })],
        onInput: (input) => input.kind === 'tap' && points.push(input.point.y),
      },
      ['「ログイン」をタップ'],
    );
    expect(points).toEqual([1075]);
  });

  it('uses the named row among three alike, and lists them when no row is named', async () => {
    const draw = () => [list(...['牛乳', 'パン', '卵'].map((name) => row(text(name), button('削除'))))];
    const rows: number[] = [];
    const { scenario, statuses } = await runSteps(
      { draw, onInput: (input) => input.kind === 'tap' && rows.push(Math.floor((input.point.y - 72) / 150)) },
      ['「パン」の「削除」をタップ', '「削除」をタップ'],
    );
    expect([rows, statuses]).toEqual([[1], ['passed', 'failed']]);
    expect(scenario.steps[1].nearest).toHaveLength(3);
  });

  it('closes a keyboard that covers the target, and no touch lands on a key', async () => {
    const device = new ScriptedDevice({
      draw: () => [field({ hint: 'メール' }), button('次へ', { at: [0, 1800, 1080, 1950] })],
      over: (on) => (on.keyboard ? [keyboardWindow()] : []),
      onColdStart: (on) => (on.keyboard = true),
    });
    await runSteps(device, ['「次へ」をタップ']);
    expect(device.log.slice(-2)).toEqual(['hide keyboard', 'tap 次へ']);
  });

  it('taps and checks a screen whose timer never rests', async () => {
    const { device, scenario } = await runSteps({ draw: (on) => [text(`${on.clock.now()}`), button('停止')] }, [
      '「停止」をタップ',
      '? 「停止」ボタンが表示されていること',
      '? 「エラー」が表示されていないこと',
    ]);
    expect([scenario.status, device.inputs]).toEqual(['passed', ['tap 停止']]);
  });

  it('holds a long press for the time that the sentence gives', async () => {
    const held: number[] = [];
    const { device } = await runSteps(
      { draw: () => [button('メモ')], onInput: (input) => input.kind === 'long_press' && held.push(input.ms) },
      ['「メモ」を2秒間長押しする', '「メモ」をダブルタップ'],
    );
    expect([held, device.inputs]).toEqual([[2000], ['long_press メモ', 'double_tap メモ']]);
  });
});

describe('switches', () => {
  const settings = (moves: boolean) => {
    let checked = true;
    return {
      draw: () => [row(text('通知'), toggle({ checked })), row(text('音'), toggle())],
      onInput: () => (checked = !moves),
    };
  };

  it('leaves alone a switch that is already so, and a bare switch then means that one', async () => {
    const { device, scenario } = await runSteps(settings(true), [
      '「通知」をONにする',
      '「通知」をOFFにする',
      '? スイッチがOFFになっていること',
    ]);
    expect([scenario.status, device.inputs.length]).toEqual(['passed', 1]);
  });

  it('fails when the switch does not move, without a second tap', async () => {
    const { device, scenario } = await runSteps(settings(false), ['「通知」をOFFにする']);
    expect(scenario.steps[0].message).toContain('did not change');
    expect(device.inputs).toHaveLength(1);
  });
});

describe('compound and conditional steps', () => {
  it('skips a step whose condition is not met, and carries out one whose condition is', async () => {
    const { device, statuses, scenario } = await runSteps({ draw: () => [button('Skip')] }, [
      'If "Not now" appears, tap it',
      'Tap "Skip" if it is shown',
    ]);
    expect([statuses, device.inputs, scenario.status]).toEqual([['skipped', 'passed'], ['tap Skip'], 'passed']);
  });

  it('names the part that failed', async () => {
    const { scenario } = await runSteps({ draw: () => [button('A')] }, ['Tap "A", then tap "B"']);
    expect(scenario.steps[0].message).toMatch(/^Part 2 of 2/);
  });

  it('does none of a sentence that it understands only in part', async () => {
    const { device, scenario, exitCode } = await runSteps({ draw: () => [button('A')] }, [
      '「A」をタップして一番安いプランを選ぶ',
    ]);
    expect([scenario.status, exitCode, device.inputs]).toEqual(['undecided', 1, []]);
  });
});
