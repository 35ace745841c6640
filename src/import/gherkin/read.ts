import { InputError, type Problem } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import type { ImportedCase, Reader } from '../model.ts';
import { readSourceText } from '../source-text.ts';
import { caseInDescription, casesOf } from './cases.ts';
import { scenariosIn, sourceOf } from './document.ts';
import { parseFeature } from './parse.ts';
import { isUsuallySkipped } from './tags.ts';

const NO_SCENARIOS: Message = { en: 'This file has no scenario.', ja: 'このファイルにはシナリオがありません。' };

function tagNotes(cases: readonly ImportedCase[], file: string): Problem[] {
  return [...new Set(cases.flatMap(({ tags = [] }) => tags.filter(isUsuallySkipped)))].map((tag) => ({
    file,
    message: {
      en: `Scenarios tagged @${tag} run like any other. To leave them out, run with --tag '!${tag}'.`,
      ja: `@${tag} のシナリオも実行されます。除外するには --tag '!${tag}' を付けて実行してください。`,
    },
  }));
}

export const readFeature: Reader = async ({ path, name: file, wasFound }) => {
  const lines = readSourceText(path, file).normalize().split('\n');
  const document = parseFeature(lines, file);
  const { feature } = document;
  const placed = feature ? scenariosIn(feature) : [];
  const source = sourceOf(file, lines, document, placed);
  const parents = feature ? [feature, ...feature.children.flatMap(({ rule }) => rule ?? [])] : [];
  const cases = [
    ...parents.flatMap((parent) => caseInDescription(parent, source)),
    ...placed.flatMap((each) => casesOf(each, source, feature?.language ?? 'en')),
  ];
  if (cases.length > 0) return { cases, notes: tagNotes(cases, file) };
  if (!wasFound) throw new InputError({ file, message: NO_SCENARIOS });
  return { cases, notes: [{ file, message: NO_SCENARIOS }] };
};
