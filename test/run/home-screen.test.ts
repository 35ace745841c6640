import { describe, expect, it } from 'vitest';
import type { Script } from '../support/scripted-device.ts';
import { runSteps } from '../support/scripted-run.ts';
import { button, toast } from '../support/trees.ts';

/** The scripted home screen has these words too, as a real one has the app's name. */
const WORDS = 'Search apps';
const app: Script = { draw: () => [button(WORDS), button('Close')] };
const closes: Script = { ...app, onInput: (_input, _words, device) => (device.inFront = false) };

describe('the home screen', () => {
  it.each(['Launch the app', 'Restart the app', 'Open the link app://notes'])(
    'fails "%s" when the app closes itself at once',
    async (sentence) => {
      const { scenario } = await runSteps({ ...app, onColdStart: (device) => (device.inFront = false) }, [sentence]);
      expect(scenario.steps[0]).toMatchObject({
        status: 'failed',
        message: expect.stringContaining('did not come to the foreground'),
      });
    },
  );

  it('is waited out when the first launch is slow', async () => {
    const seen: boolean[] = [];
    const slow: Script = {
      ...app,
      onColdStart: (device) => {
        device.inFront = false;
        device.later(20_000, () => (device.inFront = true));
      },
      onInput: (_input, _words, device) => seen.push(device.inFront),
    };
    const { statuses } = await runSteps(slow, ['Launch the app', 'Press Enter']);
    expect([statuses, seen]).toEqual([['passed', 'passed'], [true]]);
  });

  it.each([`? "${WORDS}" is displayed`, `Tap "${WORDS}"`])('does not stand in for the app in %s', async (sentence) => {
    const { scenario, device } = await runSteps(closes, ['Tap "Close"', sentence]);
    expect(scenario.steps[1]).toMatchObject({
      status: 'failed',
      message: expect.stringContaining('not in the foreground'),
    });
    expect(device.inputs).toEqual(['tap Close']);
  });

  it('leaves the toast of an app that has closed to be checked', async () => {
    const script: Script = { ...closes, over: (device) => (device.inputs.length > 0 ? [toast('Goodbye')] : []) };
    expect((await runSteps(script, ['Tap "Close"', '? "Goodbye" is displayed'])).scenario.status).toBe('passed');
  });

  it('can be checked and touched once a step has gone there', async () => {
    const { scenario } = await runSteps(app, ['ホームに戻る', `? "${WORDS}" is displayed`, `Tap "${WORDS}"`]);
    expect(scenario.status).toBe('passed');
  });
});
