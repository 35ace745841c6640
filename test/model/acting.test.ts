import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { type Asked, act, verdicts } from '../support/anthropic-server.ts';
import type { Script } from '../support/scripted-device.ts';
import { button, field, image, text } from '../support/trees.ts';
import { inTurn, story } from './support.ts';

const GOAL = '注文を済ませる';
const tap = (words: string) => (asked: Asked) => act('tap', { node: asked.node(words) });

/** `label` is the order button's, or undefined when it is gone. */
function shop(label: string | null = '注文する', top = 600): Script {
  let ordered = false;
  return {
    draw: () => [
      text(ordered ? '注文済み' : 'カート'),
      ...(label ? [button(label, { at: [0, top, 1080, top + 150] })] : []),
    ],
    onInput: (_input, words) => (ordered ||= words === label),
  };
}

async function recorded() {
  const told = await story([GOAL], inTurn(tap('注文する'), act('done')));
  const first = await told.withKey(shop());
  await told.accept();
  told.server.state.requests = 0;
  return { ...told, first };
}

describe('an open do', () => {
  it('is resolved into a sentence that a reviewer can read, and then replays with no key and no call', async () => {
    const { first, project, withoutKey, withKey, server } = await recorded();
    expect(first.scenario).toMatchObject({
      status: 'new',
      steps: [{ by: 'model', resolvedInto: ['「注文する」をタップ'] }],
    });
    expect(
      project
        .files('baselines')
        .map((file) => readFileSync(file, 'utf8'))
        .join(),
    ).toContain('「注文する」をタップ');
    for (const run of [await withoutKey(shop()), await withKey(shop())]) {
      expect([run.exitCode, run.scenario.steps[0].by, run.device.inputs]).toEqual([0, 'recorded', ['tap 注文する']]);
    }
    expect(server.state.requests).toBe(0);
  });

  it('still hits a button that has moved, and taps nothing where one is gone', async () => {
    const { withoutKey } = await recorded();
    expect((await withoutKey(shop('注文する', 1500))).device.inputs).toEqual(['tap 注文する']);
    const gone = await withoutKey(shop(null));
    expect([gone.scenario.status, gone.device.inputs]).toEqual(['failed', []]);
  });

  it('is asked again when it no longer fits, and the repair is a change', async () => {
    const { withKey, server } = await recorded();
    server.state.script = inTurn(tap('購入'), act('done'));
    const { scenario, exitCode } = await withKey(shop('購入'));
    expect([scenario.findings, scenario.steps[0].by, exitCode]).toEqual([['changed'], 'model', 1]);
  });

  it('fails when the button is gone and the model does nothing', async () => {
    const { withKey, server } = await recorded();
    server.state.script = (asked) => (asked.kind === 'act' ? act('done') : verdicts(asked, 'fail'));
    expect((await withKey(shop(null))).scenario.status).toBe('failed');
    expect(server.asked.at(-1)?.kind).toBe('judge');
  });

  it('passes with no action only if the judge finds the goal met, and replays that on the very screen alone', async () => {
    const told = await story([GOAL], (asked) => (asked.kind === 'act' ? act('done') : verdicts(asked, 'pass')));
    expect((await told.withKey(shop(null))).statuses).toEqual(['passed']);
    await told.accept();
    expect((await told.withoutKey(shop(null))).exitCode).toBe(0);
    expect((await told.withoutKey(shop())).scenario.status).toBe('failed');
  });

  it('does not count waiting as an action', async () => {
    const waits = (verdict: 'pass' | 'fail') =>
      story(
        [GOAL],
        inTurn(act('wait'), act('done'), (asked) => verdicts(asked, verdict)),
      );
    expect((await (await waits('fail')).withKey(shop())).statuses).toEqual(['failed']);
    const told = await waits('pass');
    await told.withKey(shop(null));
    await told.accept();
    expect((await told.withoutKey(shop(null))).exitCode).toBe(0);
    expect((await told.withoutKey(shop())).scenario.status).toBe('failed');
  });

  it('fails when the rest of a recorded decision is gone and the model does nothing', async () => {
    const told = await story([GOAL], inTurn(act('enter'), tap('注文する'), act('done')));
    await told.withKey(shop());
    await told.accept();
    told.server.state.script = (asked) => (asked.kind === 'act' ? act('done') : verdicts(asked, 'fail'));
    expect((await told.withKey(shop(null))).scenario.status).toBe('failed');
  });

  it.each([
    ['a node that is not there', act('tap', { node: 99 }), 'undecided'],
    ['a point off the screen', act('tap', { x: 5000, y: 1 }), 'undecided'],
    ['typing into a text', act('input', { node: 1, text: 'a' }), 'undecided'],
    ['cannot', act('cannot'), 'failed'],
  ])('is no pass after %s', async (_name, answer, status) => {
    const { device, scenario } = await (await story([GOAL], () => answer)).withKey(shop());
    expect([scenario.steps[0].status, device.inputs]).toEqual([status, []]);
  });

  it('notices that nothing changes, and tells the model first', async () => {
    const { withKey, server } = await story([GOAL], tap('注文する'));
    const { scenario, device } = await withKey({ ...shop(), onInput: undefined });
    expect([scenario.status, device.inputs.length]).toEqual(['failed', 3]);
    expect(server.asked[1]?.lines('actions_taken')[0]).toContain('nothing on the screen changed');
  });

  it('has a cap on its turns', async () => {
    let count = 0;
    const { withKey, server } = await story([GOAL], tap('次へ'));
    const { statuses } = await withKey({ draw: () => [text(`${count}`), button('次へ')], onInput: () => (count += 1) });
    expect([statuses, server.asked.length]).toEqual([['undecided'], 12]);
  });

  it('is stale once a variable that only described it has another value', async () => {
    const told = await story(['一番(plan)プランを選ぶ'], inTurn(tap('注文する'), act('done')), {
      variables: { plan: '安い' },
    });
    await told.withKey(shop());
    await told.accept();
    expect((await told.withoutKey(shop())).exitCode).toBe(0);
    const other = await told.withoutKey(shop(), { var: 'plan=高い' });
    expect([other.scenario.status, other.device.inputs]).toEqual(['failed', []]);

    told.server.state.script = inTurn(tap('注文する'), act('done'));
    expect((await told.withKey(shop(), { var: 'plan=高い' })).scenario.status).toBe('changed');
    await told.accept();
    expect((await told.withoutKey(shop(), { var: 'plan=高い' })).exitCode).toBe(0);
  });

  it('is never recorded when it is live', async () => {
    const told = await story([{ do: GOAL, live: true }], inTurn(tap('注文する'), act('done')));
    await told.withKey(shop());
    await told.accept();
    expect((await told.withoutKey(shop())).statuses).toEqual(['undecided']);
  });

  it('keeps variables by name, so that the decision follows their values', async () => {
    const form = (): Script => {
      let typed = '';
      return {
        draw: () => [field({ hint: '氏名', text: typed, focused: true })],
        onInput: (input) => {
          if ('text' in input) typed = input.text;
        },
      };
    };
    const typeName = (asked: Asked) => act('input', { node: asked.node('氏名'), text: '山田' });
    const told = await story(['(name)としてフォームを埋める'], inTurn(typeName, act('done')), {
      variables: { name: '山田' },
    });
    await told.withKey(form());
    await told.accept();
    expect((await told.withoutKey(form(), { var: 'name=佐藤' })).device.inputs).toEqual(['text 氏名=佐藤']);
  });
});

describe('a target that the tree lacks', () => {
  const drawn = (caption = 'セール'): Script => ({ draw: () => [text(caption), image({ at: [0, 1000, 1080, 1400] })] });
  const atPoint = act('tap', { x: 350, y: 780 });

  it('may be found in the picture, is touched once, and replays only on the very screen', async () => {
    const told = await story(['「購入」をタップ'], () => atPoint);
    const points: number[] = [];
    const first = await told.withKey({
      ...drawn(),
      onInput: (input) => 'point' in input && points.push(input.point.y),
    });
    const [sent] = told.server.asked[0]?.pictures ?? [];
    expect([first.statuses, points]).toEqual([['passed'], [Math.round((780 * 1080) / (sent?.width ?? 0))]]);
    await told.accept();
    expect((await told.withoutKey(drawn())).exitCode).toBe(0);
    const changed = await told.withoutKey(drawn('終了'));
    expect([changed.scenario.status, changed.device.inputs]).toEqual(['failed', []]);
  });

  it('fails when the model does not see it, or the API is down', async () => {
    for (const answer of [act('done'), act('scroll', { direction: 'down' }), { status: 529 }]) {
      const { scenario, device } = await (await story(['「購入」をタップ'], () => answer)).withKey(drawn());
      expect([scenario.status, device.inputs]).toEqual(['failed', []]);
    }
  });

  it.each([
    [{ do: '「購入」をタップ', strict: true }, 'failed'],
    [{ do: '「購入」を探して一番安いものを選ぶ', strict: true }, 'undecided'],
    [{ then: '「購入」と表示されていること', strict: true }, 'failed'],
  ])('never reaches the model from the strict step %j', async (step, status) => {
    const { withKey, server } = await story([step], () => atPoint);
    expect([(await withKey(drawn())).statuses, server.state.requests]).toEqual([[status], 0]);
  });

  it('does not reach the model when it is ambiguous or disabled', async () => {
    for (const nodes of [[button('購入'), button('購入')], [button('購入', { enabled: false })]]) {
      const { withKey, server } = await story(['「購入」をタップ'], () => atPoint);
      expect([(await withKey({ draw: () => nodes })).statuses, server.state.requests]).toEqual([['failed'], 0]);
    }
  });
});
