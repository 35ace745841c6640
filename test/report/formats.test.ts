import { XMLParser } from 'fast-xml-parser';
import { describe, expect, it } from 'vitest';
import { annotationsOf } from '../../src/report/annotations.ts';
import { renderJunit } from '../../src/report/junit.ts';
import type { MarkdownOptions } from '../../src/report/markdown/parts.ts';
import { renderMarkdown } from '../../src/report/markdown/render.ts';
import { MAX_PICTURES, picturesToShow } from '../../src/report/pictures.ts';
import { buildResults, type Results } from '../../src/report/results.ts';
import { formatConclusion, terminalReporter } from '../../src/report/terminal.ts';
import {
  changedCheckpoint,
  checkpoint,
  failedStep,
  type RunSketch,
  runEvents,
  type ScenarioSketch,
  step,
  words,
} from '../support/events.ts';

function resultsOf(scenarios: ScenarioSketch[], run?: RunSketch): Results {
  return buildResults([{ events: runEvents(scenarios, run) }]);
}

function times(count: number, make: (index: number) => Partial<ScenarioSketch>, stem = 's'): ScenarioSketch[] {
  return Array.from({ length: count }, (_, index) => ({ file: `scenarios/${stem}${index}.yaml`, ...make(index) }));
}

function conclusion(results: Results, out = 'out'): string {
  return formatConclusion(results, { language: 'en', color: false, out });
}

function markdown(results: Results, options?: Partial<MarkdownOptions>): string {
  return renderMarkdown(results, { language: 'en', maxBytes: 65_535, ...options });
}

const URLS = {
  pictureUrl: (path: string) => `https://example.test/o/r/blob/${'a'.repeat(40)}/${path}?raw=true`,
  lineUrl: (file: string, line: number) => `https://example.test/o/r/blob/${'b'.repeat(40)}/${file}#L${line}`,
};
const failing: ScenarioSketch = {
  file: 'scenarios/pay.yaml',
  name: 'Pay',
  steps: [
    failedStep({
      sentence: 'Tap "Place order"',
      expected: 'Place order',
      actual: '',
      tried: [words('scrolled down twice')],
      nearest: ['button "Place your order"'],
      suggestions: ['Tap "Place your order"'],
    }),
  ],
};
const changed: ScenarioSketch = { file: 'scenarios/total.yaml', name: 'Total', checkpoints: [changedCheckpoint()] };
const sameChange = times(30, () => ({ checkpoints: [changedCheckpoint({ signature: 'header' })] }));

describe('the terminal', () => {
  it('shows each step as it ends, and counts only the scenarios that run', () => {
    let written = '';
    const scenarios: ScenarioSketch[] = [
      { file: 'x', findings: ['skipped'] },
      { file: 'a', name: 'A', earlier: [failing] },
    ];
    const show = terminalReporter({ language: 'en', color: false, write: (text) => (written += text) });
    for (const event of runEvents(scenarios)) show(event);
    expect(written.split('\n').filter(Boolean).slice(1)).toEqual([
      '[1/1] A  a',
      '  ✗ do: Tap "Place order"',
      '[1/1] A  a (attempt 2)',
      '  ✓ do: 「保存」をタップ',
      '~ flaky (3.0 s)',
    ]);
  });

  it('explains a failure without a rerun', () => {
    expect(conclusion(resultsOf([changed, failing]))).toContain(`
✗ failed: Pay
  scenarios/pay.yaml:9:7  Tap "Place order"
  Nothing on screen matched.
    Expected: Place order
    Actual:   ""
    Tried:    scrolled down twice
    Nearest:  button "Place your order"
    Could do: - do: "Tap \\"Place your order\\""
    Screen:   out/evidence/failed.png

≠ changed: Total`);
  });

  it('still shows a failed step when the run was killed after it', () => {
    const events = runEvents([failing]).slice(0, -3);
    expect(conclusion(buildResults([{ events }]))).toContain('Nothing on screen matched.');
  });

  it('ends with a command that can be pasted, only when there is something to accept', () => {
    const text = conclusion(resultsOf([changed], { baselines: 'e2e/base' }), "Kim's out");
    expect(text).toMatch(/dothen accept --from 'Kim'\\''s out' --baselines e2e\/base\n$/);
    expect(conclusion(resultsOf([{ ...failing, checkpoints: [changedCheckpoint()] }]))).not.toContain('dothen accept');
  });

  it('folds the scenarios that were never reached into one line', () => {
    const text = conclusion(
      resultsOf(
        times(40, () => ({ unreached: true })),
        { device: false },
      ),
    );
    expect(text).toContain('before it reached 40 scenarios');
    expect(text).not.toContain('scenarios/s');
  });

  it('is coloured only when asked', () => {
    expect(formatConclusion(resultsOf([failing]), { language: 'ja', color: true, out: 'out' })).toContain(
      '\x1b[31m✗ 失敗',
    );
    expect(conclusion(resultsOf([failing]))).not.toContain('\x1b');
  });
});

describe('the Markdown', () => {
  it('links the line, and sets baseline, actual and diff side by side', () => {
    const page = markdown(resultsOf([changed]), { ...URLS, acceptCommand: '/dothen accept' });
    expect(page).toContain('scenarios/total.yaml#L12');
    expect(page).toContain('```diff\n text "合計"\n-text "¥1,000"\n+text "¥7,000"\n```');
    expect(page).toMatch(/<tr>.*baseline\.png.*actual\.png.*diff\.png.*<\/tr>/);
    expect(page).toMatch(/\/dothen accept\n```\n$/);
  });

  it('has no image where there is no address for it', () => {
    const results = resultsOf([changed, failing, { file: 'ok', lastPicture: 'ok.png' }]);
    const page = markdown(results, { pictureUrl: () => undefined, artifactUrl: 'https://example.test/artifact' });
    expect(page).not.toContain('<img');
    expect(page).toContain('href="https://example.test/artifact"');
  });

  it('shows the same difference once, with a count', () => {
    const page = markdown(resultsOf(sameChange), URLS);
    expect(page.match(/```diff/g)).toHaveLength(1);
    expect(page).toContain('29 more screens');
  });

  const name = (index: number): string =>
    `${index} 在庫のある商品をカートに入れて、配送先を変更してから注文を確定できること`;
  const large = resultsOf([
    ...times(150, (index) => ({ name: name(index), lastPicture: `ok/${index}.png` }), 'ok'),
    ...times(140, (index) => ({ name: name(index), checkpoints: [changedCheckpoint({ diff: `diffs/${index}.png` })] })),
    ...times(10, (index) => ({ ...failing, name: `失敗する${name(index)}`, file: `scenarios/bad${index}.yaml` })),
  ]);

  it('fits 300 Japanese scenarios into a comment, failures first, and counts the rest', () => {
    const page = markdown(large, { ...URLS, language: 'ja' });
    const leftOut = (what: string): number => Number(new RegExp(`${what} (\\d+) 件を省略`).exec(page)?.[1]);
    expect(Buffer.byteLength(page)).toBeLessThanOrEqual(65_535);
    expect(page.match(/^#### ❌/gm)).toHaveLength(10);
    expect((page.match(/^#### /gm)?.length ?? 0) + leftOut('問題')).toBe(150);
    expect((page.match(/^\| [❌🔶✅]/gmu)?.length ?? 0) + leftOut('シナリオ')).toBe(300);
    expect(page).toMatch(/dothen accept --from dothen-results\n```\n$/);
  });

  it.each([0, 7, 300, 1500, 9000])('keeps within %i bytes, with every block whole', (maxBytes) => {
    const page = markdown(large, { ...URLS, language: 'ja', maxBytes });
    expect(Buffer.byteLength(page)).toBeLessThanOrEqual(maxBytes);
    expect(page.split('<details>').length).toBe(page.split('</details>').length);
  });

  it('asks for a capped number of pictures, worst first', () => {
    const pictures = picturesToShow(large);
    expect([pictures[0], pictures.length]).toEqual(['evidence/failed.png', MAX_PICTURES]);
  });
});

describe('annotations', () => {
  it('land on the line, in the included file if that is where it is, worst first', () => {
    const included = { file: 'b', steps: [failedStep({ file: 'flows/login.yaml', line: 3 })] };
    const annotations = annotationsOf(resultsOf([{ file: 'a', earlier: [failing] }, changed, included]), 'en');
    expect(annotations).toMatchObject([
      { level: 'error', file: 'flows/login.yaml', line: 3, column: 7 },
      { level: 'error', file: 'scenarios/total.yaml', line: 12, title: 'changed: Total' },
      { level: 'warning', file: 'a', line: 9 },
    ]);
  });

  it('call out a deleted check', () => {
    const outcomeChanges = [{ kind: 'check-deleted' as const, message: words('A check was deleted.') }];
    const results = resultsOf([{ file: 'a', findings: ['changed'], outcomeChanges }]);
    expect(annotationsOf(results, 'en')).toMatchObject([{ line: 1, message: 'A check was deleted.' }]);
  });

  it("keep within GitHub's lengths", () => {
    const long = '🗼'.repeat(9000);
    const [annotation] = annotationsOf(
      resultsOf([{ file: 'a', name: long, steps: [failedStep({ actual: long })] }]),
      'ja',
    );
    expect(annotation?.title.length).toBeLessThanOrEqual(255);
    expect(annotation?.message.length).toBeLessThanOrEqual(4096);
  });
});

describe('junit.xml', () => {
  const totals = (results: Results): unknown =>
    new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' }).parse(renderJunit(results, 'en')).testsuites;

  it('fails on whatever blocks, the problems of the run included', () => {
    const scenarios = [failing, changed, { file: 'n', checkpoints: [checkpoint({ status: 'new' })] }, { file: 'ok' }];
    expect(totals(resultsOf(scenarios))).toMatchObject({ tests: '4', failures: '3', errors: '0' });
    expect(totals(resultsOf([]))).toMatchObject({ tests: '1', failures: '1' });
    expect(totals(buildResults([{ events: [] }]))).toMatchObject({ errors: '1' });
  });

  it('shows what is allowed but did not pass as skipped', () => {
    const undecided = { file: 'u', steps: [step({ status: 'undecided' })] };
    const quarantined = { ...failing, end: { quarantine: { reason: 'slow' } } };
    const results = resultsOf([undecided, quarantined, { file: 'f', earlier: [failing] }], { failOn: [] });
    expect(totals(results)).toMatchObject({ failures: '0', errors: '0', testsuite: { tests: '3', skipped: '2' } });
  });
});
