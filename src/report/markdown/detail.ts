import { type FoldedDetail, factsOf, linesToPaste, repeatWords } from '../details.ts';
import { picturesOf } from '../pictures.ts';
import { diffLines, logLines } from '../plain-text.ts';
import { andMore, DOES_NOT_BLOCK, excuseWords, findingsWords, firstOf } from '../words.ts';
import { code, fenced, text } from './escape.ts';
import { folded, ICONS, LONGEST_NAME, type MarkdownOptions, pictureCell, pictureGrid, placeLink } from './parts.ts';

const MAX_REPEATS = 5;
const MAX_VALUES = 5;
const MAX_TO_PASTE = 12;
const LONGEST_VALUE = 300;

const WORDS = {
  toPaste: { en: 'What could be done on this screen', ja: 'この画面でできる操作' },
  log: { en: 'Log', ja: 'ログ' },
};

function repeatsLine(detail: FoldedDetail, options: MarkdownOptions): string {
  const { repeats } = detail;
  if (repeats.length === 0) return '';
  const places = repeats.slice(0, MAX_REPEATS).map((repeat) => placeLink(repeat, options));
  const more = repeats.length > MAX_REPEATS ? [andMore(repeats.length - MAX_REPEATS)[options.language]] : [];
  return `${repeatWords(detail)[options.language]} ${[...places, ...more].join(', ')}`;
}

/** One problem: where, the sentence, what was wanted and found, the text diff and the pictures side by side. */
export function detailBlock(detail: FoldedDetail, showLeg: boolean, options: MarkdownOptions): string {
  const { language, pictureUrl } = options;
  const { scenario, status, blocks, sentence, message } = detail;
  const finding = findingsWords({ findings: [status], cause: scenario.cause })[language];
  const asides = [showLeg && text(scenario.leg), !blocks && DOES_NOT_BLOCK[language]].filter(Boolean).join(', ');
  const facts = factsOf(detail, language).map(({ label, values }) => {
    const shown = firstOf(values, MAX_VALUES, language).map((value) => text(value, LONGEST_VALUE));
    return `- ${label}: ${shown.join('<br>')}`;
  });
  const pictures = picturesOf(detail).flatMap(({ caption, path }) => {
    const url = pictureUrl?.(path);
    return url === undefined ? [] : [pictureCell(caption[language], url, caption[language])];
  });
  const [diff, log] = [diffLines(detail, language), logLines(detail, language)];
  const toPaste = linesToPaste(detail).slice(0, MAX_TO_PASTE);
  return [
    `#### ${ICONS[status]} ${finding}: ${text(scenario.name, LONGEST_NAME)}${asides && ` (${asides})`}`,
    // A line that begins with a tag and goes on is a paragraph, not a block of HTML.
    [
      [placeLink(detail, options), sentence && code(sentence)].filter(Boolean).join(' '),
      ...[message, ...excuseWords(scenario)].map((words) => text(words[language])),
    ].join('<br>'),
    facts.join('\n'),
    repeatsLine(detail, options),
    diff.length > 0 && fenced(diff, 'diff'),
    pictureGrid(pictures),
    log.length > 0 && folded(WORDS.log[language], fenced(log, 'text')),
    toPaste.length > 0 && folded(WORDS.toPaste[language], fenced(toPaste, 'yaml')),
  ]
    .filter(Boolean)
    .join('\n\n');
}
