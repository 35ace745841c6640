import { once } from 'node:events';
import { readFile, rm } from 'node:fs/promises';
import type { Locator } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import type { StudioPage } from '../../scripts/studio-page.ts';
import { shippedPath } from '../../src/common/locations.ts';
import { verbatim } from '../../src/common/message.ts';
import { DeviceLostError } from '../../src/device/errors.ts';
import type { DeviceStarter } from '../../src/run/scenario/device-setup.ts';
import { PATIENTLY } from '../support/browser.ts';
import { scriptedStarter } from '../support/live.ts';
import { Project } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { scriptedStudio } from '../support/studio.ts';
import { expectAccessible, openTab, useChromium } from '../support/studio-browser.ts';
import { button, field, list, text, view } from '../support/trees.ts';

const FILE = 'scenarios/count.yaml';
const COUNT = `# Kept by the checkout team
name: Count
app: com.example.app
steps:
  - id: main
    actions:
      - do: Launch the app
      - do: Tap "Add one" # twice would be better
      - then: '"Count 1" is displayed'
`;
const MARKUP = '<img src=x onerror=alert(1)>';

const newWindow = useChromium();

function counterApp(): ScriptedDevice {
  let [count, memo, isFocused, firstRow] = [0, '', false, 1];
  return new ScriptedDevice({
    draw: () => [
      text(`Count ${count}`, { id: 'count' }),
      button('Add one'),
      field(memo, { hint: 'Memo', id: 'memo', focused: isFocused }),
      button('Crash', { longClickable: true }),
      text(MARKUP),
      list({ id: 'rows', height: 900 }, ...[0, 1, 2, 3, 4, 5].map((row) => button(`Row ${firstRow + row}`))),
    ],
    onColdStart: () => {
      [count, memo, isFocused, firstRow] = [0, '', false, 1];
    },
    onInput(input, words, device) {
      if (input.kind === 'text') memo = input.text;
      if (input.kind === 'drag' || input.kind === 'swipe') firstRow += input.to.y < input.from.y ? 3 : -3;
      if (input.kind !== 'tap') return;
      isFocused = words === 'Memo';
      if (words === 'Add one') count += 1;
      if (words === 'Crash') device.crash('java.lang.IllegalStateException: no basket');
    },
  });
}

/** The studio with count.yaml open. */
async function opened(source = COUNT, device = counterApp()) {
  const project = new Project({ [FILE]: source });
  const server = await scriptedStudio(project, device, { scenarios: [FILE] });
  server.tab.close();
  const window = await newWindow();
  const studio = await openTab(window, server.url);
  await studio.editor.waitFor();
  await studio.idle();
  return { project, device, server, window, studio, page: studio.page };
}

function soon<Value>(read: () => Value) {
  return expect.poll(read, PATIENTLY);
}

/** The tone of each mark beside the lines. */
function marks({ page }: StudioPage): Promise<string> {
  return page.evaluate(
    '[...document.querySelectorAll(".cm-results [data-tone]")].map((m) => m.dataset.tone).join(" ")',
  );
}

async function typeAtEnd({ page, editor }: StudioPage, words: string): Promise<void> {
  await editor.click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText(words);
}

async function tabTo(target: Locator, key = 'Tab'): Promise<void> {
  for (let presses = 0; presses < 40; presses++) {
    if ((await target.and(target.page().locator(':focus')).count()) > 0) return;
    await target.page().keyboard.press(key);
  }
  throw new Error('The Tab key never reached it');
}

async function arrowTo(studio: StudioPage, summary: RegExp): Promise<void> {
  await studio.idle();
  await studio.page.keyboard.press('Home');
  for (let presses = 0; presses < 20; presses++) {
    if ((await studio.element(summary).getAttribute('aria-selected')) === 'true') return;
    await studio.page.keyboard.press('ArrowDown');
  }
  throw new Error('The arrow keys never reached it');
}

describe('the first screen', () => {
  it('explains itself while the device starts, and remembers the language and the theme', async () => {
    const device = counterApp();
    const boot = Promise.withResolvers<void>();
    const startDevice: DeviceStarter = (...given) => boot.promise.then(() => scriptedStarter(device)(...given));
    const { url, tab } = await scriptedStudio(new Project(), device, {}, { startDevice });
    tab.close();
    const studio = await openTab(await newWindow(), url);
    const { page } = studio;
    await page.getByRole('heading', { name: 'Write a test by using your app' }).waitFor();
    await page.getByRole('heading', { name: 'Getting ready' }).waitFor();
    await expectAccessible(page, 'starting');
    boot.resolve();
    await studio.idle();

    await page.getByRole('banner').getByRole('button', { name: '日本語' }).click();
    await studio.button('キーボード操作').click();
    await expectAccessible(page, 'keys');
    await page.keyboard.press('Escape');
    await studio.button('テーマ: 自動').click();
    await studio.button('テーマ: ライト').click();
    await page.reload();
    await page.getByRole('heading', { name: 'アプリを操作して、テストを書く' }).waitFor();
    expect(await page.locator('html[lang=ja][data-theme=dark]').count()).toBe(1);
  });
});

describe('with no device', () => {
  it('offers the embedded one first', async () => {
    const device = counterApp();
    device.packageName = 'io.appium.android.apis';
    const startDevice: DeviceStarter = async (run, apk) => {
      if (run.settings.device.device?.kind === 'embedded') return scriptedStarter(device)(run, apk);
      throw new DeviceLostError(verbatim('Docker does not answer.'));
    };
    const apk = shippedPath('node_modules/android-apidemos/apks/ApiDemos-debug.apk');
    const options = { device: undefined, app: undefined, apk };
    const { url, tab } = await scriptedStudio(new Project(), device, options, { startDevice });
    tab.close();
    const studio = await openTab(await newWindow(), url);
    await studio.page.getByText('Docker does not answer.').waitFor();
    await expectAccessible(studio.page, 'no device');
    await studio.button('Use the embedded device').and(studio.page.locator('.primary')).click();
    await studio.element(/Count 0/).waitFor();
  });
});

describe('the device', () => {
  it('takes a long press, a drag, the wheel, Back, an IME and a paste, and records none until asked', async () => {
    const { studio, page, device } = await opened();
    await studio.pointAt(/Crash/);
    await page
      .locator('.under-pointer')
      .getByText(/^Tap .*Crash/)
      .waitFor();
    await page.mouse.down();
    await page.locator('.finger[data-held=true]').waitFor();
    await page.mouse.up();
    await studio.drag(/Row 5/, /Row 2/);
    await studio.pointAt(/Row 9/);
    await page.mouse.wheel(0, 100);
    await studio.element(/Row 12/).waitFor();
    await studio.button('Back').click();
    await studio.tap(/id=memo/);
    await studio.compose('かいぎ', '会議');
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.press('ControlOrMeta+c');
    await page.keyboard.press('End');
    await page.keyboard.press('ControlOrMeta+v');
    await page.keyboard.press('Enter');
    await soon(() => device.inputs.at(-1)).toBe('key 66');
    // A pause sends the text so far, but never a reading that is still being converted.
    expect(device.inputs.filter((input) => input !== 'text Memo=会議')).toEqual([
      'long_press Crash',
      expect.stringMatching(/^(drag|swipe)$/),
      'drag',
      'key 4',
      'tap Memo',
      'text Memo=会議会議',
      'key 66',
    ]);
    expect(await studio.steps()).toHaveLength(3);
  });

  it('takes a double tap and a drag after a hold, and by keyboard a long press, a double tap and a swipe', async () => {
    const { studio, page, device } = await opened();
    await page.keyboard.down('Alt');
    await studio.tap(/Add one/);
    await page.keyboard.up('Alt');
    await studio.pointAt(/Row 1/);
    await page.mouse.down();
    await page.locator('.finger[data-held=true]').waitFor();
    await studio.pointAt(/Row 3/);
    await page.mouse.up();
    await arrowTo(studio, /Crash/);
    for (const keys of ['Shift+Enter', 'Alt+Enter', 'Shift+ArrowLeft']) await page.keyboard.press(keys);
    await soon(() => device.log.slice(-5)).toEqual([
      'double_tap Add one',
      expect.stringMatching(/^carry/),
      'long_press Crash',
      'double_tap Crash',
      'swipe',
    ]);
  });

  it('lists what is true of a picked element, masks it, and shows its words as text', async () => {
    const { studio, page, device, project } = await opened();
    await studio.button('Pick').click();
    await studio.tap(/onerror/);
    await studio.addCheck(/onerror/);
    await studio.tap(/id=count/);
    await page
      .locator('.inspector')
      .getByRole('button', { name: /Count 0/ })
      .first()
      .waitFor();
    await studio.button('Mask this').click();
    await studio.line('masks').waitFor();
    await expectAccessible(page, 'picked');
    await studio.save();
    expect(project.read(FILE)).toContain(MARKUP);
    expect(project.read(FILE)).toMatch(/masks:\s+- element: count/);
    expect([device.inputs, await page.locator('img[src=x]').count()]).toEqual([[], 0]);
  });

  it('scrolls, picks and goes back by keyboard, and goes on recording while it picks', async () => {
    const { studio, page } = await opened();
    await studio.button('Record').click();
    await studio.button('Pick').click();
    await tabTo(studio.screen);
    await page.keyboard.press('PageDown');
    await studio.element(/Row 9/).waitFor();
    await arrowTo(studio, /Row 8/);
    await page.keyboard.press('Space');
    await studio.addCheck(/"Row 8" is displayed/);
    await tabTo(studio.screen, 'Shift+Tab');
    await page.keyboard.press('Alt+ArrowLeft');
    await soon(async () => (await studio.steps()).slice(3).join()).toMatch(
      /^do: Scroll.*Row 8.*,then: .*Row 8.*,do: .*Back/,
    );
  });

  it('keeps an element picked while its words change, and lists what is true of it now', async () => {
    let seconds = 10;
    const { studio, page } = await opened(
      COUNT,
      new ScriptedDevice({ draw: () => [text(`${seconds} left`, { id: 'timer' })] }),
    );
    await studio.tap(/id=timer/, 'right');
    await studio.button('"10 left" is displayed').waitFor();
    seconds = 9;
    await studio.button('"9 left" is displayed').waitFor();
    await soon(() => page.locator('.inspector').getByText('10 left').count()).toBe(0);
  });

  it('keeps the text box closed when Escape comes before the device has answered the tap', async () => {
    const { studio, page, device } = await opened();
    const [perform, escaped] = [device.perform.bind(device), Promise.withResolvers<void>()];
    device.perform = (input) => escaped.promise.then(() => perform(input));
    await studio.tap(/id=memo/);
    await page.keyboard.type('milk');
    await page.keyboard.press('Escape');
    escaped.resolve();
    await soon(() => device.inputs.at(-1)).toMatch(/milk$/);
    await studio.idle();
    expect(await page.locator('.typing-box:visible').count()).toBe(0);
  });

  it('goes on recording after a last if, and not inside it', async () => {
    const optional = `      - if: '"Sale" is displayed'\n        actions:\n          - do: Go back\n`;
    const { studio, project } = await opened(COUNT + optional);
    await studio.button('Record').click();
    await studio.tap(/Row 1/);
    await studio.line('Row 1').waitFor();
    await studio.save();
    expect(project.read(FILE)).toMatch(/Go back\n {6}- do: Tap .*Row 1/);
  });

  it('marks a recorded point as brittle, and undo takes the step back', async () => {
    const canvas = new ScriptedDevice({ draw: () => [text('Sign here'), view({ clickable: true, height: 1500 })] });
    const { studio, page } = await opened(COUNT, canvas);
    await studio.button('Record').click();
    await studio.screen.click({ position: { x: 40, y: 100 } });
    await page.getByRole('button', { name: 'Brittle Line 10' }).waitFor();
    await expectAccessible(page, 'brittle');
    await page.keyboard.press('ControlOrMeta+z');
    await studio.button('Saved').waitFor();
  });

  it('can be recorded, checked, run and saved by keyboard alone, with no trap', async () => {
    const project = new Project();
    const { url, tab } = await scriptedStudio(project, counterApp());
    tab.close();
    const studio = await openTab(await newWindow(), url);
    const { page } = studio;
    await studio.idle();
    await tabTo(page.getByRole('textbox', { name: 'Name of the new scenario' }));
    await page.keyboard.type('Keys\n');
    await studio.editor.waitFor();
    await tabTo(studio.screen);
    await arrowTo(studio, /id=memo/);
    await page.keyboard.press('Enter');
    await page.keyboard.type('milk');
    await expectAccessible(page, 'typing');
    await page.keyboard.press('Escape');
    await arrowTo(studio, /Add one/);
    await page.keyboard.press('Enter');
    const proposal = page.getByRole('region', { name: 'Proposed checks' }).getByRole('button', { name: /1/ }).first();
    await proposal.waitFor();
    await tabTo(proposal);
    await page.keyboard.press('Enter');
    await studio.line('then:').waitFor();
    await expectAccessible(page, 'recording');
    await page.setViewportSize({ width: 960, height: 720 });
    await expectAccessible(page, 'narrow');
    await tabTo(studio.editor, 'Shift+Tab');
    await tabTo(studio.button('Run all'));
    await page.keyboard.press('Enter');
    await soon(() => marks(studio)).toBe('passed passed passed passed');
    await studio.save();
    expect(project.read('scenarios/keys.yaml')).toMatch(/Launch.*\n.*milk.*Memo.*\n.*Add one.*\n.*then: .*1/);
  });
});

describe('the editor', () => {
  it("lints as you type, completes from the screen, outlines the line's target and keeps comments", async () => {
    const { studio, page, project } = await opened();
    await studio.line('Add one').click();
    await page.locator('.device-body .outline').waitFor();
    expect(await page.locator('.device-body .outline').boundingBox()).toEqual(
      await studio.element(/Add one/).boundingBox(),
    );

    await studio.line('Count 1').click();
    await page.keyboard.press('End');
    await page.keyboard.type('\nd');
    await page.getByRole('option', { name: '- do:' }).click();
    await page.keyboard.insertText('Tap "Cra');
    await page.keyboard.press('Control+Space');
    await page.locator('.cm-tooltip-autocomplete').waitFor();
    await expectAccessible(page, 'completing');
    await page.locator('.cm-tooltip-autocomplete').getByRole('option', { name: /Crash/ }).first().click();
    await soon(async () => (await studio.steps()).at(-1)).toMatch(/^do: Tap .*"Crash"/);

    await typeAtEnd(studio, '      - do: Tpa "Row 2"\n');
    const fix = page.getByRole('list', { name: 'Problems' }).getByRole('button', { name: 'Tap "Row 2"' });
    await fix.waitFor();
    await expectAccessible(page, 'linted');
    await fix.click();
    await page.getByRole('list', { name: 'Problems' }).waitFor({ state: 'detached' });
    await studio.save();
    expect(project.read(FILE)).toMatch(/Crash.*\n {6}- do: Tap "Row 2"\n$/);
    expect(project.read(FILE).startsWith(COUNT)).toBe(true);
  });

  it('runs a line, from here and up to here, and keeps no result for a line that is edited', async () => {
    const { studio, page, device } = await opened();
    const launches = () => device.log.filter((line) => line === 'clear data').length;
    const before = launches();
    await studio.line('Add one').click();
    await page.keyboard.press('ControlOrMeta+Enter');
    await soon(() => page.locator('.cm-activeLine').textContent()).toContain('Count 1');
    await studio.button('From here').click();
    await soon(() => marks(studio)).toBe('passed passed');
    expect([device.inputs, launches()]).toEqual([['tap Add one'], before]);

    await page.locator('.cm-results .status-icon').first().hover();
    await page.getByRole('img', { name: 'The screen at line 8' }).waitFor();
    await soon(() => page.evaluate('document.querySelector(".earlier-screen img").naturalWidth')).toBeGreaterThan(0);
    await expectAccessible(page, 'looking back');

    await studio.line('Count 1').click();
    await page.keyboard.press('End');
    await page.keyboard.type(' ');
    await soon(() => marks(studio)).toBe('passed');
    await page.reload();
    await soon(() => studio.steps()).toHaveLength(3);
    await studio.idle();
    expect(await marks(studio)).toBe('');

    await studio.line('Add one').click();
    await studio.button('Up to here').click();
    await page.getByText('Lines passed').waitFor();
    expect([await marks(studio), launches()]).toEqual(['passed passed', before + 1]);
    await page.reload();
    await soon(() => marks(studio)).toBe('passed passed');
    await studio.line('Add one').click();
    await page.keyboard.press('End');
    await page.keyboard.insertText('\n        strict: true');
    await soon(() => marks(studio)).toBe('passed');
  });

  it('keeps no tick that an edit of a variable or of an earlier step may have made untrue', async () => {
    const { studio, page } = await opened(`${COUNT.replace('Count 1', 'Count (n)')}variables:\n  n: 1\n`);
    const edit = async (line: string, words: string) => {
      await studio.line(line).click();
      await page.keyboard.press('End');
      await page.keyboard.insertText(words);
    };
    await studio.runAll();
    await edit('checkout team', ', mostly');
    await edit('Count (n)', '\n      - do: Go back');
    await soon(() => marks(studio)).toBe('passed passed passed');
    await edit('Launch the app', '\n      - do: Tap "Add one"');
    await soon(() => marks(studio)).toBe('passed');
    await edit('n: 1', '0');
    await soon(() => marks(studio)).toBe('');
  });

  it("offers a failed line's nearest match, which then passes", async () => {
    const { studio, page } = await opened(COUNT.replace('"Add one"', '"Add ones"'));
    await studio.button('日本語').click();
    await studio.button('すべて実行').click();
    await soon(() => marks(studio)).toBe('passed failed not-run');
    await page.getByRole('navigation').getByRole('img', { name: '失敗' }).waitFor();
    await expectAccessible(page, 'failed');
    await page
      .getByRole('list', { name: '問題' })
      .getByRole('button', { name: /書き換える.*"Add one"/ })
      .first()
      .click();
    await studio.button('すべて実行').click();
    await soon(() => marks(studio)).toBe('passed passed passed');
    expect(await studio.line('Add one').textContent()).toContain('# twice would be better');
  });

  it('stops a run', async () => {
    const device = counterApp();
    const { studio, page } = await opened(COUNT.replace('- do: Tap', '- wait: 100\n      - do: Tap'), device);
    // Time stands still halfway through the wait, until the run is stopped.
    const sleep = device.clock.sleep.bind(device.clock);
    const until = device.clock.now() + 50_000;
    device.clock.sleep = async (ms, signal) => {
      if (device.clock.now() + ms > until && signal && !signal.aborted) {
        device.clock.sleep = sleep;
        await once(signal, 'abort');
      }
      return sleep(ms, signal);
    };
    await studio.button('Run all').click();
    await soon(() => marks(studio)).toBe('passed running');
    await expectAccessible(page, 'running');
    await studio.button('Stop').click();
    await page.getByText('Stopped', { exact: true }).waitFor();
    await soon(() => marks(studio)).toBe('passed not-run not-run not-run');
    expect(device.inputs).toEqual([]);
  });
});

describe('the review', () => {
  it('saves and runs the open scenario, accepts it, and shows a later change', async () => {
    const { studio, page, project, device } = await opened();
    await typeAtEnd(studio, '# unsaved\n');
    await page.getByRole('link', { name: 'Review' }).click();
    await page.getByText('No run to review yet').waitFor();
    await expectAccessible(page, 'no review');
    await studio.button('Run the open scenario').click();
    await studio.button(/^Accept\b/).waitFor();
    await expectAccessible(page, 'new screen');
    await studio.button(/^Accept\b/).click();
    await studio.button(/^Accepted/).waitFor();
    expect(project.read(FILE)).toContain('# unsaved');
    expect(project.files('baselines').filter((file) => file.endsWith('.png'))).toHaveLength(1);

    const before = device.script;
    device.script = { ...before, draw: () => [...before.draw(device), text('Sale')] };
    await studio.button('日本語').click();
    await studio.button('すべてのシナリオを実行').click();
    await page.getByRole('navigation').getByRole('img', { name: '変更あり' }).waitFor();
    await studio.button('マスクを描く').waitFor();
    await expectAccessible(page, 'changed screen');
    await studio.button('マスクを描く').click();
    await expectAccessible(page, 'drawing a mask');
    await page.keyboard.press('Escape');
    await page.goBack();
    await studio.line('# unsaved').waitFor();
  });
});

describe('trouble', () => {
  it('follows a file that is changed elsewhere, and asks when there is unsaved text', async () => {
    const { studio, page, project } = await opened();
    project.write({ [FILE]: `${COUNT}# theirs 1\n` });
    await studio.line('theirs 1').waitFor();
    await page.getByText('was changed elsewhere, and has been read again').waitFor();

    await typeAtEnd(studio, '# mine 1\n');
    project.write({ [FILE]: `${COUNT}# theirs 2\n` });
    await page.getByRole('alert').getByText('changed elsewhere while you were editing').waitFor();
    await page.reload();
    await page.locator('.differences').getByText('theirs 2').waitFor();
    await expectAccessible(page, 'conflict');
    await Promise.all([page.waitForResponse(/api\/save/), studio.button('Save').click()]);
    expect(project.read(FILE)).toBe(`${COUNT}# theirs 2\n`);
    await studio.button("Use the file's text").click();
    await studio.line('theirs 2').waitFor();

    await typeAtEnd(studio, '# mine 2\n');
    project.write({ [FILE]: `${COUNT}# theirs 3\n` });
    await studio.button('Overwrite with mine').click();
    await studio.button('Saved').waitFor();
    expect(project.read(FILE)).toBe(`${COUNT}# theirs 2\n# mine 2\n`);

    await rm(project.path(FILE));
    await studio.button('Save it again').click();
    await studio.button('Saved').waitFor();
    expect(project.read(FILE)).toContain('mine 2');
  });

  it('shares unsaved text and the device with a second tab', async () => {
    const { studio, window, server, project } = await opened();
    await typeAtEnd(studio, '# first\n');
    const second = await openTab(window, server.url);
    await second.line('# first').waitFor();
    await studio.page.getByText('2 tabs share this device').waitFor();
    await second.tap(/Add one/);
    await studio.element(/Count 1/).waitFor();
    await typeAtEnd(second, '# second\n');
    await studio.line('# second').waitFor();
    await expectAccessible(second.page, 'second tab');
    await second.save();
    await studio.button('Saved').waitFor();
    expect([project.read(FILE), await studio.page.locator('.conflict').count()]).toEqual([
      `${COUNT}# first\n# second\n`,
      0,
    ]);
  });

  it('says that the app crashed, that the device is gone and that the studio stopped, and loses no text', async () => {
    const { studio, page, device, server, project } = await opened();
    await typeAtEnd(studio, '# unsaved\n');
    await studio.tap(/Crash/);
    await page.getByRole('alert').getByText('no basket').waitFor();
    await page.getByText('Log', { exact: true }).click();
    await expectAccessible(page, 'crashed');
    await studio.button('Restart the app').click();
    await studio.idle();

    device.broken = new DeviceLostError(verbatim('The cable was pulled out.'));
    await page.getByRole('alert').getByText('The cable was pulled out.').waitFor();
    await expectAccessible(page, 'lost');
    await studio.button('Try again').click();
    await studio.tap(/Add one/);
    await studio.element(/Count 1/).waitFor();

    await server.close();
    await page.getByRole('alert').getByText('The studio has stopped.').waitFor();
    await expectAccessible(page, 'stopped');
    const [download] = await Promise.all([page.waitForEvent('download'), studio.button('Download my text').click()]);
    expect(await readFile(await download.path(), 'utf8')).toBe(`${COUNT}# unsaved\n`);
    const port = Number(new URL(server.url).port);
    const again = await scriptedStudio(project, counterApp(), { scenarios: [FILE] }, { port });
    await page.goto(again.url);
    await studio.line('# unsaved').waitFor();
    expect(project.read(FILE)).toBe(COUNT);
  });
});
