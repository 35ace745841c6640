import fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { describe, expect, it } from 'vitest';
import { escapeControls, linesOf } from '../../src/common/sanitize.ts';
import type { RunEvent } from '../../src/events/schema.ts';
import { annotationsOf } from '../../src/report/annotations.ts';
import { renderJunit } from '../../src/report/junit.ts';
import { code, text } from '../../src/report/markdown/escape.ts';
import { renderMarkdown } from '../../src/report/markdown/render.ts';
import { buildResults } from '../../src/report/results.ts';
import { formatConclusion, terminalReporter } from '../../src/report/terminal.ts';
import { changedCheckpoint, failedStep, runEvents, words } from '../support/events.ts';

const PIECES = [
  '::error:: ##[group] # <script> </details> <!-- ]]> | @team #12 GH-3 :smile:'.split(' '),
  '` ``` ~~~ [a](b) ![ [^1] https://x.test www.x.test a@x.test * _ \\ &amp; $ --- = " \''.split(' '),
  '\x1b[2J \0 \u0085 \u2028 \u202e \ud800 \uffff 保存 🗼 a'.split(' '),
  ['\n', '\n\n', '\r', '\t', '    ', ' ', '- ', '1. ', '> '],
].flat();
const screenText = fc
  .array(fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ maxLength: 3 })), {
    minLength: 1,
    maxLength: 8,
  })
  .map((pieces) => pieces.join(''))
  .filter((raw) => raw.trim() !== '');

function holds(check: (raw: string) => void, numRuns: number): void {
  fc.assert(fc.property(screenText, check), { seed: 7, numRuns });
}

/** A run with `raw` in every place that a scenario, a screen or a model can fill. */
function eventsWith(raw: string): RunEvent[] {
  const message = words(raw, raw);
  const lists = { tried: [message], nearest: [raw], suggestions: [raw], resolvedInto: [raw] };
  const steps = [failedStep({ sentence: raw, message, expected: raw, actual: raw, reason: raw, ...lists })];
  const checkpoints = [changedCheckpoint({ sentence: raw, textDiff: raw, masked: [raw] })];
  const end = { quarantine: { reason: raw } };
  return runEvents([{ file: raw, name: raw, steps, checkpoints, log: raw, end, requirements: [{ id: raw }] }], {
    leg: raw,
    commit: `0${raw}`,
    device: false,
    requirements: [{ id: raw, title: raw }],
    extra: [
      { type: 'note', level: 'warning', message, scenario: raw },
      { type: 'note', level: 'progress', message },
      { type: 'problem', problem: { kind: 'rig', severity: 'error', message, items: [raw] } },
      { type: 'base-result', scenario: raw, outcome: 'invalid', message },
      { type: 'model-usage', usage: { model: raw, calls: 1, inputTokens: 1, outputTokens: 1, dollars: 0 } },
    ],
  });
}

function htmlOf(markdown: string): string {
  // GitHub's tag filter would hide a <script> that got through.
  const { enter, exit = {} } = gfmHtml();
  const { htmlFlowData: _flow, htmlTextData: _text, ...unfiltered } = exit;
  const htmlExtensions = [{ enter, exit: unfiltered }];
  return micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions });
}

function pageWith(raw: string): string {
  const urls = {
    pictureUrl: () => `https://example.test/${raw}`,
    lineUrl: (file: string) => `https://example.test/${file}`,
  };
  const options = { language: 'en', maxBytes: 65_535, notices: [words(raw)], ...urls } as const;
  return renderMarkdown(buildResults([{ events: eventsWith(raw) }]), options);
}

function structureOf(html: string): string[] {
  return (html.match(/<[^\s>]*/g) ?? []).filter((tag) => !/^<\/?(?:br|span)$/.test(tag));
}

function readerSees(html: string): string {
  const characters: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };
  const bare = html.replaceAll('<br>', '\n').replace(/<\/?(?:p|span|code)>|\u200b/g, '');
  return bare.replace(/&\w+;/g, (entity) => characters[entity] ?? entity);
}

function expectNoCommand(printed: string): void {
  expect(printed).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]|[\u2028\u202e]/mu);
}

describe('text from a screen', () => {
  it('is no command and no control in a log', () => {
    holds((raw) => {
      const events = eventsWith(raw);
      const results = buildResults([{ events }]);
      const show = terminalReporter({ language: 'ja', color: false, write: expectNoCommand });
      for (const event of events) show(event);
      expectNoCommand(formatConclusion(results, { language: 'en', color: false, out: raw }));
      for (const { title, message } of annotationsOf(results, 'en')) expectNoCommand(`${title}\n${message}`);
      expectNoCommand(pageWith(raw));
    }, 150);
  });

  it('adds no element to the Markdown, and mentions no one', () => {
    const plain = structureOf(htmlOf(pageWith('plain')));
    holds((raw) => {
      const html = htmlOf(pageWith(raw));
      expect(structureOf(html)).toEqual(plain);
      const prose = html.replace(/<code[\s\S]*?<\/code>|<[^>]*>|&#\d+;/g, ' ');
      expect(prose).not.toMatch(/@\w|#\d|GH-\d|:smile:/);
    }, 80);
  });

  it('reads in the Markdown as it was written', () => {
    holds((raw) => {
      const written = linesOf(raw.trim()).map(escapeControls).join('\n');
      expect(readerSees(htmlOf(text(raw)))).toBe(written);
      expect(readerSees(htmlOf(code(raw)))).toBe(written);
    }, 400);
  });

  it('leaves junit.xml well-formed, with the same tests', () => {
    holds((raw) => {
      const xml = renderJunit(buildResults([{ events: eventsWith(raw) }]), 'ja');
      expect(XMLValidator.validate(xml)).toBe(true);
      expect(xml).not.toMatch(/[^\P{Cc}\n]|[\p{Cs}\uffff]/u);
      expect(new XMLParser().parse(xml).testsuites.testsuite).toHaveLength(2);
    }, 150);
  });
});
