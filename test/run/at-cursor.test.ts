import { describe, expect, it } from 'vitest';
import type { Script } from '../support/scripted-device.ts';
import { runSteps } from '../support/scripted-run.ts';
import { field, text } from '../support/trees.ts';

function editor(held: string, { focused = true, isLocked = false } = {}): Script & { held: string } {
  return {
    held,
    draw() {
      return [text('Note'), field({ hint: 'Title', text: this.held, focused })];
    },
    onInput(input) {
      if (isLocked) return;
      if (input.kind === 'text') this.held = (input.atCursor ? this.held : '') + input.text;
      if (input.kind === 'key') this.held = this.held.slice(0, -1);
    },
  };
}

describe('at the cursor', () => {
  it.each([
    ['', ['Type "ab" at the cursor', 'カーソル位置に「cd」と入力'], 'abcd'],
    ['ab', ['Type "茶" at the cursor'], 'ab茶'],
    ['abcd', ['Delete 1 character before the cursor', 'カーソルの前の2文字を削除'], 'a'],
    ['abcd', ['Delete 50 characters before the cursor'], ''],
  ])('from "%s", %s gives "%s"', async (held, steps, after) => {
    const app = editor(held);
    const run = await runSteps(app, steps);
    expect([run.exitCode, app.held]).toEqual([0, after]);
    expect(run.device.inputs.length).toBeLessThan(6);
  });

  it.each([{ focused: false }, { isLocked: true }])('fails with a field that is %o', async (state) => {
    expect((await runSteps(editor('ab', state), ['Type "cd" at the cursor'])).statuses).toEqual(['failed']);
  });

  it('fails if the keys are dropped, though the field has those letters among others', async () => {
    const app = editor('banana', { isLocked: true });
    expect((await runSteps(app, ['Type "a" at the cursor'])).statuses).toEqual(['failed']);
  });
});

describe('waiting until the screen is still', () => {
  it.each([
    ['Wait up to 60 seconds until the screen is still', 'passed'],
    ['画面の動きが止まるまで最大1秒待つ', 'failed'],
  ])('%s', async (wait, status) => {
    let start: number | undefined;
    const script: Script = {
      draw({ clock }) {
        start ??= clock.now();
        return [text(clock.now() - start < 40_000 ? `Frame ${clock.now()}` : 'Done')];
      },
    };
    const run = await runSteps(script, [wait, { then: '"Done" is displayed', timeout: 0.1 }]);
    expect(run.statuses).toEqual(['passed', status]);
  });
});
