import { readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { report } from '../../src/commands/report.ts';
import { html, MAX_TEXT_LENGTH } from '../../src/report/html/markup.ts';
import { type HtmlOptions, renderHtml } from '../../src/report/html/render.ts';
import { buildResults } from '../../src/report/results.ts';
import type { Results } from '../../src/report/types.ts';
import {
  changedCheckpoint,
  failedStep,
  runEvents,
  type ScenarioSketch,
  saveRun,
  step,
  words,
} from '../support/events.ts';
import { richResults, savePicture, scratchFolder } from '../support/html-report.ts';

function pageOf(results: Results, options: Partial<HtmlOptions> = {}): string {
  return [...renderHtml(results, { out: 'nowhere', language: 'en', acceptCommand: 'accept', ...options })].join('');
}

function resultsOf(...scenarios: ScenarioSketch[]): Results {
  return buildResults([{ events: runEvents(scenarios) }]);
}

function englishText(page: string): string {
  return page
    .slice(page.indexOf('<body>'), page.indexOf('</main>'))
    .replace(/<span lang="ja">[^<]*<\/span>/g, '')
    .replace(/<[^>]*>/g, '')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));
}

function storedIn(page: string): string[] {
  return [...page.matchAll(/id="png-\d+">([^<]*)/g)].map(([, base64 = '']) => base64);
}

describe('what report.html says', () => {
  it('is written with the other reports, in the language asked for', async () => {
    const cwd = await scratchFolder();
    await saveRun(join(cwd, 'out'), runEvents([{ file: 'a.yaml', checkpoints: [changedCheckpoint()] }]));
    await report(['out'], { cwd, language: 'ja' });
    const page = await readFile(join(cwd, 'out', 'report.html'), 'utf8');
    expect(page).toContain('<html lang="ja"');
    expect(page).toContain('<code>dothen accept --from out</code>');
    expect(storedIn(page)).toHaveLength(1);
  });

  it('gives the verdict, then the problems worst first, then the scenarios', () => {
    const text = englishText(pageOf(richResults()));
    const order = ['Blocked', 'fails.yaml:9:7', 'changes.yaml:12', 'quarantined.yaml:9:7', 'passes.yaml'];
    const places = order.map((part) => text.indexOf(part));
    expect(places).not.toContain(-1);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  });

  it.each([
    'Expecteda button "保存"Actualno such buttonTriedscrolled down twiceNearestbutton "保存する"',
    '- do: "「保存する」をタップ"',
    '-text "¥1,000"+text "¥7,000"',
    'Maskedthe clock',
    'The same difference is on 1 more screen:明細',
    'ReasonThe logo is centred.',
    'FATAL EXCEPTION: main',
    'Attempt 1 of 2 ✕failed',
    'Attempt 2 of 2 ✓passed',
    'In quarantine: slow backend',
    'Known failure until 2030-01-01: BUG-12',
    'A check was deleted.',
    'Requirements: 1 of 2 covered (50%), minimum 80%',
    'uncoveredREQ-2 Sign out',
    'On the base build: proves the change',
    'Device: emulator (Pixel 7',
    '2 calls to a-model',
    'A screen never settled.',
  ])('shows %s', (part) => {
    expect(englishText(pageOf(richResults()))).toContain(part);
  });

  it('puts the failed steps of a scenario on one card, after the touch that led to them', async () => {
    const out = await scratchFolder();
    await Promise.all(['tap.png', 'one.png', 'two.png'].map((name, index) => savePicture(out, name, Math.sign(index))));
    const touch = { touched: { left: 0, top: 0, right: 9, bottom: 9 }, display: { width: 90, height: 90 } };
    const steps = [
      step({ sentence: 'Tap Search', picture: 'tap.png', ...touch }),
      failedStep({ line: 6, picture: 'one.png' }),
      failedStep({ line: 7, picture: 'two.png' }),
    ];
    const page = pageOf(resultsOf({ file: 'a.yaml', steps }), { out });
    expect(page.match(/<article/g)).toHaveLength(1);
    expect(englishText(page)).toMatch(/a\.yaml:6.*a\.yaml:7.*Tap Search.*Screen at line 6, 7/s);
  });

  it('keeps the legs of a matrix apart', () => {
    const runs = [
      { events: runEvents([{ file: 'a.yaml' }], { leg: 'API 30', device: { profileName: 'api30' } }) },
      { events: runEvents([{ file: 'a.yaml', steps: [failedStep()] }], { leg: 'API 34' }) },
    ];
    const page = pageOf(buildResults(runs, { merge: true }));
    expect(englishText(page)).toMatch(/Matrix.*API 30.*passed 1.*API 34.*failed 1/s);
    expect(page).toMatch(/<a href="#scenario-2">.*id="scenario-2" data-statuses="failed"/s);
  });

  it('never calls a run that was cut short a pass', () => {
    const events = runEvents([{ file: 'a.yaml' }, { file: 'b.yaml', unreached: true }]).slice(0, -1);
    const text = englishText(pageOf(buildResults([{ events }])));
    expect(text).toContain('Could not finish');
    expect(text).toContain('The run ended before it reached 1 scenario.');
  });
});

describe('text in report.html', () => {
  const pieces = ['<script>', '</script>', '</title>', '<!--', '"', "'", '&lt;', '<img src=x>', '\n', '\0', '\u202e'];
  const anyText = fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 4 })), { maxLength: 8 })
    .map((parts) => `x${parts.join('')}x`.replaceAll('\n', '\n '));

  function pageWith(text: string): string {
    const message = words(text);
    const said = { sentence: text, section: text, file: text };
    const all = { expected: text, actual: text, reason: text, tried: [message], nearest: [text], suggestions: [text] };
    const scenario: ScenarioSketch = {
      file: text,
      name: text,
      tags: [`${text} tag`],
      requirements: [{ id: text }],
      steps: [failedStep({ ...said, ...all, message, resolvedInto: [text] })],
      checkpoints: [changedCheckpoint({ ...said, masked: [text], textDiff: `+${text.replaceAll('\n', '')}` })],
      findings: ['failed', 'changed'],
      outcomeChanges: [{ kind: 'check-deleted', message }],
      log: text,
      end: { message, quarantine: { reason: text, until: text } },
    };
    const events = runEvents([scenario], {
      commit: text,
      requirements: [{ id: text, title: text }],
      extra: [
        { type: 'problem', problem: { kind: 'rig', severity: 'error', message, items: [text] } },
        { type: 'note', level: 'warning', message, scenario: text },
        { type: 'base-result', scenario: text, outcome: 'invalid', message },
        { type: 'orphans', folders: [text] },
      ],
    });
    return pageOf(buildResults([{ events }]), { acceptCommand: text });
  }

  it('never adds, drops or alters a tag', () => {
    const tagsOf = (page: string): string[] => page.match(/<[^>]*>/g) ?? [];
    const plain = tagsOf(pageWith('plain'));
    const property = fc.property(anyText, (text) => {
      const page = pageWith(text);
      expect(tagsOf(page)).toEqual(plain);
      expect(page).not.toMatch(/[\0\u202e]/);
    });
    fc.assert(property, { seed: 7, numRuns: 60 });
  });

  it('cannot leave an attribute, and is cut at the limit', () => {
    expect(html`<a title="${'"><\'&'}">`.toString()).toBe('<a title="&#34;&#62;&#60;&#39;&#38;">');
    expect(html`${'a'.repeat(MAX_TEXT_LENGTH * 2)}`.toString()).toHaveLength(MAX_TEXT_LENGTH);
  });
});

describe('pictures in report.html', () => {
  const showing = (...paths: string[]): Results =>
    resultsOf({ file: 'a.yaml', steps: paths.map((picture) => step({ picture })) });

  it('stores equal files once, byte for byte', async () => {
    const out = await scratchFolder();
    const [first, , other] = await Promise.all([1, 1, 2].map((grey, index) => savePicture(out, `${index}.png`, grey)));
    const page = pageOf(showing('0.png', '1.png', '2.png', '0.png'), { out });
    expect(storedIn(page)).toEqual([first, other]);
    expect(page.match(/<img data-picture="0"/g)).toHaveLength(3);
  });

  it('embeds no link, no folder, and no file that is not a whole PNG', async () => {
    const [out, elsewhere] = [await scratchFolder(), await scratchFolder()];
    const png = Buffer.from(await savePicture(elsewhere, 'private.png', 9), 'base64');
    await symlink(join(elsewhere, 'private.png'), join(out, 'link.png'));
    await symlink(elsewhere, join(out, 'linked'));
    await writeFile(join(out, 'text.png'), '<svg onload="alert(1)"/>');
    await writeFile(join(out, 'cut.png'), png.subarray(0, -20));
    const good = await savePicture(out, 'folder/good.png', 1);
    const bad = ['link.png', 'linked/private.png', 'text.png', 'cut.png', 'folder', 'absent.png'];
    const page = pageOf(showing(...bad, 'folder/good.png'), { out });
    expect(storedIn(page)).toEqual([good]);
    expect(page.match(/The picture could not be read/g)).toHaveLength(bad.length);
  });

  it('follows no path out of the folder, even one that the events did not vet', async () => {
    const parent = await scratchFolder();
    await Promise.all(['private.png', 'out/own.png'].map((path) => savePicture(parent, path, 9)));
    const results = showing('absent.png');
    for (const each of results.scenarios[0]?.attempts[0]?.steps ?? []) each.picture = '../private.png';
    expect(storedIn(pageOf(results, { out: join(parent, 'out') }))).toEqual([]);
  });

  it('leaves out those of passing scenarios first, and says so', async () => {
    const out = await scratchFolder();
    const names = ['failure.png', 'before.png', 'last.png', 'early.png'];
    const saved = await Promise.all(names.map((name, index) => savePicture(out, name, index + 1)));
    const results = resultsOf(
      { file: 'passes.yaml', steps: [step({ picture: 'early.png' }), step({ picture: 'last.png' })] },
      { file: 'fails.yaml', steps: [step({ picture: 'before.png' }), failedStep({ picture: 'failure.png' })] },
    );
    for (const kept of [1, 2, 3, 4]) {
      const pictureBudget = saved.slice(0, kept).reduce((sum, png) => sum + Buffer.byteLength(png, 'base64'), 0);
      const page = pageOf(results, { out, pictureBudget });
      expect(storedIn(page)).toEqual(saved.slice(0, kept));
      expect(/it leaves out (\d+)/.exec(page)?.[1]).toBe(kept < 4 ? String(4 - kept) : undefined);
    }
  });
});
