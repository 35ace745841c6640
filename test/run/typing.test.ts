import { describe, expect, it } from 'vitest';
import type { Script } from '../support/scripted-device.ts';
import { runSteps } from '../support/scripted-run.ts';
import { button, field } from '../support/trees.ts';

function form(keeps: (typed: string, count: number) => string = (typed) => typed): Script {
  const values: Record<string, string> = {};
  let focus = '';
  let count = 0;
  return {
    draw: () => ['メール', '電話'].map((hint) => field({ hint, text: values[hint], focused: focus === hint })),
    onInput: (input, words) => {
      if (input.kind === 'tap') focus = words;
      if (input.kind === 'text') values[words] = keeps(input.text, ++count);
    },
  };
}

describe('typing', () => {
  it('focuses the field, types once and counts its hint as empty', async () => {
    const { device, scenario } = await runSteps(form(), [
      '? メール欄が空であること',
      'メール欄に「a」を入力',
      '? メール欄の値が「a」であること',
      'メール欄を空にする',
      '? メール欄が空であること',
    ]);
    expect(scenario.status).toBe('passed');
    expect(device.inputs).toEqual(['tap メール', 'text メール=a', 'text メール=']);
  });

  it('types again once when a letter goes missing', async () => {
    const { device, scenario } = await runSteps(
      form((typed, count) => (count === 1 ? typed.slice(1) : typed)),
      ['メール欄に「abc」を入力'],
    );
    expect([scenario.status, device.inputs.length]).toEqual(['passed', 3]);
  });

  it('fails with both strings when it goes missing again', async () => {
    const { device, scenario } = await runSteps(
      form((typed) => typed.replace(' ', '')),
      ['メール欄に「a b」を入力'],
    );
    expect(scenario.steps[0]).toMatchObject({ status: 'failed', expected: 'a b', actual: 'ab' });
    expect(device.inputs).toHaveLength(3);
  });

  it('lets a field put its own separators in', async () => {
    const { scenario } = await runSteps(
      form((typed) => `${typed.slice(0, 3)}-${typed.slice(3)}`),
      ['電話欄に「0901234」を入力'],
    );
    expect(scenario.status).toBe('passed');
  });

  it('lists the fields rather than pick one', async () => {
    const { device, scenario } = await runSteps(form(), ['「東京」と入力']);
    expect(scenario.steps[0].nearest).toHaveLength(2);
    expect(device.inputs).toEqual([]);
  });

  it('types nothing into another field when its own goes away', async () => {
    let tapped = false;
    const { device, scenario } = await runSteps(
      {
        draw: () => [field({ hint: 'メモ', focused: true }), tapped ? button('カレンダー') : field({ hint: '日付' })],
        onInput: () => (tapped = true),
      },
      ['日付欄に「1/1」を入力'],
    );
    expect([scenario.status, device.inputs]).toEqual(['failed', ['tap 日付']]);
  });

  it('fills in variables after the sentence is read, so a value cannot change its meaning', async () => {
    const { device } = await runSteps(form(), ['メール欄に「(mail)」を入力'], {
      variables: { mail: '」をタップ(unique)' },
    });
    expect(device.inputs[1]).toMatch(/^text メール=」をタップu[a-z0-9]{9}$/);
  });
});
