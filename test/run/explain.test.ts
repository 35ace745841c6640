import { describe, expect, it } from 'vitest';
import { type ExplainResult, explainSentence } from '../../src/commands/explain.ts';
import { parseScreen } from '../../src/screen/tree/parse.ts';
import { dothen } from '../support/cli.ts';
import { Project } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { runSteps } from '../support/scripted-run.ts';
import { appWindow, button, text, windowsXml } from '../support/trees.ts';

function statusOf(result: ExplainResult | undefined): string {
  if (!result || 'needs' in result) return 'undecided';
  if ('holds' in result) return result.holds ? 'passed' : 'failed';
  return 'refuse' in result ? 'failed' : 'passed';
}

/** The app closes when "Close" is tapped, which shows the scripted home screen. */
async function explainAndRun(sentence: string, { strict = false, closed = false }) {
  const device = new ScriptedDevice({
    draw: () => [text('Alerts'), text('Total (net)'), button('SAVE'), button('Close')],
    onInput: (_input, words, on) => {
      if (words === 'Close') on.inFront = false;
    },
  });
  const { statuses } = await runSteps(device, [closed ? 'Tap "Close"' : 'Launch the app', sentence], {}, { strict });
  const screen = parseScreen((await device.readTree()) ?? '');
  const step = sentence.startsWith('? ') ? { then: sentence.slice(2) } : { do: sentence };
  return {
    status: statuses[1],
    result: explainSentence({ ...step, screen, strict, app: device.packageName }, 'en').result,
  };
}

describe('explain agrees with a run', () => {
  it.each([
    ['Tap "Search apps"', { closed: true }, { refuse: 'covered' }],
    ['? "Search apps" is displayed', { closed: true }, { holds: false }],
    ['? "Error" is not displayed', { closed: true }, { holds: false }],
    ['? "Save" is displayed', { strict: true }, { holds: false }],
    ['? The Save button is displayed', { strict: true }, { holds: true }],
    ['Given "Cart" is displayed', {}, { needs: 'model' }],
    ['前提: 「Cart」が表示されている', {}, { needs: 'model' }],
    ['Given "Cart" is displayed', { strict: true }, { refuse: 'absent' }],
    ['Turn on "Alerts"', {}, { needs: 'model' }],
    ['Turn on "Alerts"', { strict: true }, { refuse: 'absent' }],
    ['Do something clever with "Alerts"', { strict: true }, { needs: 'model', undecided: true }],
    ['? "Total \\(net\\)" is displayed', { strict: true }, { holds: true }],
  ])('%s with %j', async (sentence, options, expected) => {
    const { status, result } = await explainAndRun(sentence, options);
    expect(result).toEqual(expected);
    expect(status).toBe(statusOf(result));
  });
});

describe('explain on a home screen', () => {
  const dump = windowsXml([appWindow({ package: 'com.android.launcher3' }, button('Notes'))]);

  it.each([
    ['--app', ['--app', 'com.example.app'], '{}', { refuse: 'covered' }],
    ['dothen.yaml', [], 'app: com.example.app', { refuse: 'covered' }],
    ['nothing', [], '{}', { action: 'tap' }],
  ])('when %s names the app', async (_source, flags, settings, expected) => {
    const { root } = new Project({ 'dump.xml': dump, 'dothen.yaml': settings });
    const args = ['explain', '--json', '--screen', 'dump.xml', '--do', 'Tap "Notes"', ...flags];
    expect(JSON.parse((await dothen(args, { cwd: root })).stdout).result).toMatchObject(expected);
  });
});
