import { linesOf } from '../../common/sanitize.ts';
import { DEFAULT_OUT } from '../../settings/settings.ts';
import { type GroupedDetail, repeatsHeading } from '../details.ts';
import { factsOf, linesToPaste, MASKS_HEADING, maskLines } from '../facts.ts';
import { andMore, DOES_NOT_BLOCK, entryName, expectedFailureMessages, findingsLabel, truncateList } from '../labels.ts';
import { picturesOf } from '../pictures.ts';
import { diffLines, logLines } from '../plain-text.ts';
import { explainCommand, stepFilesOf } from '../step-files.ts';
import { code, fenced, link, text } from './escape.ts';
import {
  collapsible,
  MAX_NAME_LENGTH,
  type MarkdownOptions,
  pictureCell,
  pictureGrid,
  placeLink,
  STATUS_ICONS,
} from './parts.ts';

const MAX_REPEATS = 5;
const MAX_VALUES = 5;
const MAX_TO_PASTE = 12;
const MAX_VALUE_LENGTH = 300;
const MAX_COMMAND_LENGTH = 1000;

const MESSAGES = {
  toPaste: { en: 'What could be done on this screen', ja: 'この画面でできる操作' },
  log: { en: 'Log', ja: 'ログ' },
  files: { en: 'Saved files, and the command to try the step on them', ja: '保存したファイルと再判定のコマンド' },
};

function repeatsLine(detail: GroupedDetail, options: MarkdownOptions): string {
  const { repeats } = detail;
  if (repeats.length === 0) return '';
  const places = repeats.slice(0, MAX_REPEATS).map((repeat) => placeLink(repeat.scenario.row ?? repeat, options));
  const more = repeats.length > MAX_REPEATS ? [andMore(repeats.length - MAX_REPEATS)[options.language]] : [];
  return `${repeatsHeading(detail)[options.language]} ${[...places, ...more].join(', ')}`;
}

function savedFiles(detail: GroupedDetail, { language, fileUrl, folder }: MarkdownOptions): string {
  if (folder === 'unavailable') return '';
  const files = stepFilesOf(detail).map(
    ({ label, path }) => `- ${label[language]}: ${link(code(path, MAX_VALUE_LENGTH), fileUrl?.(path))}`,
  );
  if (files.length === 0) return '';
  const command = explainCommand(detail, `${folder?.path ?? DEFAULT_OUT}/`);
  const commands = command ? [fenced([...(folder?.fetch ?? []), ...linesOf(command)], 'sh', MAX_COMMAND_LENGTH)] : [];
  return collapsible(MESSAGES.files[language], [files.join('\n'), ...commands].join('\n\n'));
}

/** One problem: its location, sentence, expected and actual values, text diff and pictures. */
export function detailBlock(detail: GroupedDetail, isMatrix: boolean, options: MarkdownOptions): string {
  const { language, pictureUrl } = options;
  const { scenario, status, blocks, sentence, message } = detail;
  const finding = findingsLabel({ findings: [status], cause: scenario.cause })[language];
  const asides = [isMatrix && text(entryName(scenario.leg)[language]), !blocks && DOES_NOT_BLOCK[language]]
    .filter(Boolean)
    .join(', ');
  const facts = factsOf(detail, language).map(({ label, values }) => {
    const shown = truncateList(values, MAX_VALUES, language).map((value) => text(value, MAX_VALUE_LENGTH));
    return `- ${label}: ${shown.join('<br>')}`;
  });
  const pictures = picturesOf(detail).flatMap(({ caption, path }) => {
    const url = pictureUrl?.(path);
    return url === undefined ? [] : [pictureCell(caption[language], url, caption[language])];
  });
  const [diff, log] = [diffLines(detail, language), logLines(detail, language)];
  const toPaste = linesToPaste(detail).slice(0, MAX_TO_PASTE);
  const masks = maskLines(detail);
  return [
    `#### ${STATUS_ICONS[status]} ${finding}: ${text(scenario.name, MAX_NAME_LENGTH)}${asides && ` (${asides})`}`,
    // A line that begins with a tag and goes on is a paragraph, not a block of HTML.
    [
      [placeLink(detail, options), sentence && code(sentence)].filter(Boolean).join(' '),
      ...[message, ...expectedFailureMessages(scenario)].map((each) => text(each[language])),
    ].join('<br>'),
    facts.join('\n'),
    repeatsLine(detail, options),
    diff.length > 0 && fenced(diff, 'diff'),
    pictureGrid(pictures),
    masks.length > 0 && `${MASKS_HEADING[language]}\n\n${fenced(masks, 'yaml', MAX_COMMAND_LENGTH)}`,
    log.length > 0 && collapsible(MESSAGES.log[language], fenced(log, 'text')),
    savedFiles(detail, options),
    toPaste.length > 0 && collapsible(MESSAGES.toPaste[language], fenced(toPaste, 'yaml')),
  ]
    .filter(Boolean)
    .join('\n\n');
}
