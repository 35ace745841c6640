import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { holdsPoint } from '../../src/common/geometry.ts';
import { subtree } from '../../src/screen/tree/node.ts';
import { parseScreen } from '../../src/screen/tree/parse.ts';
import { Project, scenario } from '../support/project.ts';
import { runProject } from '../support/scripted-run.ts';
import { SavedDevice, savedFile } from './saved-device.ts';

const LOOKS = ['light', 'dark'];
const NO_DATA = { DOTHEN_OCR_DATA: 'nowhere' };

async function run(device: SavedDevice, actions: Parameters<typeof scenario>[0], env = {}, more = {}) {
  const project = new Project({ 'scenarios/test.yaml': scenario(actions, more) });
  const result = await runProject(project, device, { 'no-baselines': true, 'step-timeout': '0.1' }, { env });
  return { ...result, project, steps: result.scenario.steps };
}

/** Checks each sentence on one screen, and expects the status that it is listed under. */
async function expectStatuses(screen: string, expected: Record<string, string[]>, env = {}) {
  const rows = Object.entries(expected).flatMap(([status, sentences]) => sentences.map((then) => ({ status, then })));
  const actions = rows.map(({ then }) => ({ then }));
  const { steps } = await run(new SavedDevice(screen), actions, env);
  expect(rows.map(({ then }, index) => ({ then, status: steps[index]?.status }))).toEqual(rows);
  return steps;
}

describe.each(LOOKS)('on a %s screen', (look) => {
  it('words behind an ellipsis do not pass, and those that show do', async () => {
    const steps = await expectStatuses(`ellipses-${look}`, {
      undecided: [
        'The screen contains "cannot be exchanged"',
        '"The museum is closed on public holidays and tickets cannot be exchanged" is displayed',
        '「4,500円」が含まれていること',
        'The screen contains "no handrail"',
        'The screen contains "harbour"',
        'The screen contains "town hall"',
        'Balance is "1,234,567,890 points"',
        '「公開される予定」が含まれていること',
        'The "Download every receipt" button is displayed',
      ],
      passed: [
        'The screen contains "closed on public holidays"',
        '「前日の正午まで」が含まれていること',
        'The screen contains "The tour takes about"',
        'The screen contains "archive"',
        'The screen contains "page-17.png"',
        'The screen contains "Guided walks"',
        '「第二土曜日」が含まれていること',
        'The screen contains "on the ground floor"',
        '"Looking for the nearest open cafe…" is displayed',
        'The "Download every receipt" button is enabled',
      ],
      failed: ['The screen does not contain "cannot be exchanged"'],
    });
    expect(JSON.stringify(steps[0].message)).toContain('cut off by an ellipsis');
  });

  it('words on a canvas do not pass as absent, nor as displayed', async () => {
    await expectStatuses(`canvas-${look}`, {
      undecided: [
        '"Sold out" is not displayed',
        '"Sensor offline" is not displayed',
        '「受付は終了しました」が表示されていないこと',
        '"¥2,400" is not displayed',
        'The screen does not contain "Room 12"',
        '"Sold out" is displayed fewer than 1 time',
      ],
      passed: [
        '"Sensor online" is not displayed',
        '"Locked" is not displayed',
        '"Room 1" is not displayed',
        '"400" is not displayed',
        '"34" is not displayed',
        '「受付中」が表示されていないこと',
        'The "Sold out" dialog is not displayed',
      ],
      failed: ['"Sold out today" is displayed'],
    });
  });

  it('nor does a pattern that fits them', async () => {
    await expectStatuses(`canvas-${look}`, {
      undecided: [
        String.raw`A text matching "Room \d+" is not displayed`,
        String.raw`A text matching "^Sensor \w+line$" is not displayed`,
        '正規表現「受付.+しました」に一致するテキストが表示されていないこと',
        'A text matching "^[^,]+,...$" is not displayed',
      ],
      passed: [String.raw`A text matching "Floor \d+" is not displayed`, 'A text matching "^##.+" is not displayed'],
    });
    const actions = [String.raw`"Room \d+ unlocked"`, String.raw`"Room \d+ locked"`].map((text) => ({
      then: `${text} is not displayed`,
    }));
    const { statuses } = await run(new SavedDevice(`canvas-${look}`), actions, {}, { match: 'maestro' });
    expect(statuses).toEqual(['undecided', 'passed']);
  });

  it('each link in a text is tapped at its own words', async () => {
    const places = savedFile(`links-${look}.jsonl`)
      .toString()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const links = [...new Set(places.map(({ words }) => words))];
    const device = new SavedDevice(`links-${look}`);
    await run(
      device,
      links.map((words) => ({ do: `Tap "${words}"` })),
    );
    expect(device.touches.map((point) => places.find((place) => holdsPoint(place, point))?.words)).toEqual(links);
  });
});

it.each(['Cancel', 'You may also', 'membership', '個人情報'])('"%s" is no link, so it is not tapped', async (words) => {
  const device = new SavedDevice('links-dark');
  const { statuses } = await run(device, [{ do: `Tap "${words}"` }]);
  expect([statuses, device.touches]).toEqual([['failed'], []]);
});

it('a link can be named as one, in either language', async () => {
  const device = new SavedDevice('links-dark');
  const { statuses } = await run(device, [{ do: 'Tap the "Contact" link' }, { do: '「会員規約」リンクをタップ' }]);
  expect(statuses).toEqual(['passed', 'passed']);
});

it('another text that shows the words whole passes the check', async () => {
  const device = new SavedDevice('ellipses-dark');
  device.xml = device.xml.replace('text="ellipses"', 'text="town hall"');
  expect((await run(device, [{ then: 'The screen contains "town hall"' }])).statuses).toEqual(['passed']);
});

it.each([
  { kind: 'a headline', shown: 'Guided walks around the', hidden: 'old town hall', now: 'park' },
  { kind: 'a text with dots of its own', shown: 'Balance: 1,234,56', hidden: '7,890 points', now: '7,890 or more…' },
])('the end of $kind does not pass when it is cut off', async ({ shown, hidden, now }) => {
  const device = new SavedDevice('ellipses-dark');
  device.xml = device.xml.replace(hidden, now);
  const text = subtree(parseScreen(device.xml).top).find((node) => node.text.startsWith(shown))?.text;
  expect((await run(device, [{ then: `"${text}" is displayed` }])).statuses).toEqual(['undecided']);
});

it('allows for the size of the system font', async () => {
  const device = new SavedDevice('ellipses-dark');
  device.profile = { ...device.profile, density: device.profile.density / 2, fontScale: 2 };
  device.xml = device.xml.replace('EVERY RECEIPT', 'EVERYTHING');
  expect((await run(device, [{ then: '"Download everything" is displayed' }])).statuses).toEqual(['undecided']);
});

describe('in a list that is scrolled through', () => {
  function scrolling(screen: string): SavedDevice {
    const device = new SavedDevice(screen);
    device.xml = device.xml.replace(
      /LinearLayout([^>]*)scrollable="false"(?=[^>]*\[0,48\])/,
      'ListView$1scrollable="true"',
    );
    return device;
  }

  it('words on a canvas do not pass as absent', async () => {
    const actions = ['「受付は終了しました」が存在しないこと', '「受付中」が存在しないこと'].map((then) => ({ then }));
    expect((await run(scrolling('canvas-dark'), actions)).statuses).toEqual(['undecided', 'passed']);
  });

  it('words that the last row cuts off do not pass', async () => {
    const device = scrolling('ellipses-dark');
    device.xml = device.xml.replace(/<node[^>]*"Balance.*cafe…[^>]*>/s, '');
    device.xml = device.xml.replace(/(TextView[^>]*? clickable=)"false"/g, '$1"true"');
    const actions = ['town hall', 'Guided walks'].map((words) => ({ then: `The last item contains "${words}"` }));
    expect((await run(device, actions)).statuses).toEqual(['undecided', 'passed']);
  });
});

it('waits for words to leave a canvas, though the tree never changes', async () => {
  const device = new SavedDevice('canvas-dark');
  const goneAt = device.clock.now() + 6000;
  device.later(6000, () => device.picture.data.fill(255));
  expect((await run(device, [{ do: 'Wait until "Sold out" disappears' }])).statuses).toEqual(['passed']);
  expect(device.clock.now()).toBeGreaterThan(goneAt);
});

it('words that a snackbar cuts off do not pass, even once it has gone', async () => {
  const device = new SavedDevice('ellipses-dark');
  const page = device.xml;
  const without = page.replace(/<node[^>]*"The museum[^>]*>/, '');
  device.xml = without;
  device.perform = async () => {
    device.xml = page.replace(/(?<=be exchanged" resource-id=")/, 'com.example.app:id/snackbar_text');
    device.later(2500, () => {
      device.xml = without;
    });
  };
  const actions = [{ do: 'Tap "Next"' }, { then: 'The screen contains "cannot be exchanged"' }];
  const project = new Project({ 'scenarios/test.yaml': scenario(actions) });
  expect((await runProject(project, device, { 'no-baselines': true })).statuses).toEqual(['passed', 'undecided']);
});

it('a condition goes by the tree', async () => {
  const device = new SavedDevice('ellipses-dark');
  await run(device, [{ do: 'Tap "Download every receipt" if present' }], NO_DATA);
  expect(device.touches).toHaveLength(1);
});

it('a secret that is cut off is withheld, and is in no file', async () => {
  const env = { DOTHEN_VAR_CODE: 'cannot be exchanged' };
  const more = { variables: { code: null } };
  const actions = [{ then: 'The screen contains "(code)"' }];
  const { statuses, project } = await run(new SavedDevice('ellipses-dark'), actions, env, more);
  expect(statuses).toEqual(['undecided']);
  const files = readdirSync(join(project.root, 'dothen-results'), { recursive: true, withFileTypes: true });
  const written = files.filter((file) => file.isFile()).map((file) => readFileSync(join(file.parentPath, file.name)));
  expect(written.filter((bytes) => bytes.includes('exchanged'))).toEqual([]);
});

describe('without the OCR data', () => {
  it('only a check that the picture puts in doubt is undecided, and it says what to do', async () => {
    const [step] = await expectStatuses(
      'ellipses-dark',
      {
        undecided: ['The screen contains "Guided walks"'],
        passed: ['The screen contains "on the ground floor"', '"Sold out" is not displayed'],
      },
      NO_DATA,
    );
    expect(JSON.stringify(step.message)).toMatch(/Cannot get the OCR data.*npm install.*DOTHEN_OCR_DATA/);
  });

  it('a text with dots of its own and room to spare needs none', async () => {
    const device = new SavedDevice('ellipses-dark');
    device.xml = device.xml.replace('7,890 points', '…').replace('[0,611][340,678]', '[0,611][720,678]');
    device.profile = { ...device.profile, fontScale: 2 };
    expect((await run(device, [{ then: 'The screen contains "Balance"' }], NO_DATA)).statuses).toEqual(['passed']);
  });

  it('an empty view needs none', async () => {
    const device = new SavedDevice('canvas-dark');
    const actions = [{ then: '"Sold out" is not displayed' }];
    expect((await run(device, actions, NO_DATA)).statuses).toEqual(['undecided']);
    device.picture.data.fill(255);
    expect((await run(device, actions, NO_DATA)).statuses).toEqual(['passed']);
  });

  it('a link is not tapped blindly', async () => {
    const device = new SavedDevice('links-dark');
    const { statuses } = await run(device, [{ do: 'Tap "Help"' }], NO_DATA);
    expect([statuses, device.touches]).toEqual([['undecided'], []]);
  });
});

it('a step with no doubt takes no picture of its own', async () => {
  const screenshotsFor = async (then: string): Promise<number> => {
    const device = new SavedDevice('ellipses-dark');
    await run(device, [{ then }]);
    return device.screenshots;
  };
  const usual = await screenshotsFor('"Next" is enabled');
  expect(await screenshotsFor('"Next" is displayed')).toBe(usual);
  expect(await screenshotsFor('"Sold out" is not displayed')).toBe(usual);
  expect(await screenshotsFor('The screen contains "on the ground floor"')).toBe(usual + 1);
});
