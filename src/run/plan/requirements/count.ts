import type { Message } from '../../../common/message.ts';
import { requirementKey } from '../../../common/requirement-id.ts';
import { type Entry, type ReadList, seriesOf } from './entries.ts';

type Warnings = ReadList['warnings'];

const MESSAGES = {
  leftOut: (id: string): Message => ({
    en: `"${id}" is not counted as a requirement. If it is one, list it as the others are, or name it in a scenario's req_id.`,
    ja: `「${id}」は要件として数えません。要件であれば、ほかの要件と同じ形で書くか、シナリオの req_id で指定してください。`,
  }),
  nested: (id: string): Message => ({
    en: `"${id}" stands under another requirement, and is counted as one of its own. If it is only a detail, do not begin it with an id.`,
    ja: `「${id}」は別の要件の下にありますが、独立した要件として数えます。補足にすぎない場合は、先頭に ID を書かないでください。`,
  }),
  repeated: (id: string, line: number): Message => ({
    en: `"${id}" is on line ${line} too, with another title, and is counted once. If they are two requirements, give each its own id.`,
    ja: `「${id}」は ${line} 行目にも別のタイトルであり、1 件として数えます。別の要件であれば、ID を分けてください。`,
  }),
  unlisted: (id: string): Message => ({
    en: `"${id}" appears here but not as an entry of the list, so it is not counted. If it is a requirement, list it as the others are.`,
    ja: `「${id}」はここに書かれていますが、一覧の項目ではないため数えません。要件であれば、ほかの要件と同じ形で書いてください。`,
  }),
};

/** Ids of a listed series that the text holds anywhere else, so that a form that no reader knows is not lost in silence. */
function unlistedIds({ text, entries }: ReadList, counted: readonly Entry[]): Warnings {
  const seen = new Set(entries.flatMap(({ id }) => [id, ...id.split(/\s/u)].map(requirementKey)));
  const series = [...new Set(counted.map(({ id }) => seriesOf(id)))].filter((name) => /^[\p{L}_-]+$/u.test(name));
  if (series.length === 0) return [];
  const pattern = new RegExp(
    `(?<![A-Za-z\\d-])(?:${series.join('|')})(?:[-_]?\\d+(?:[.-]\\d+)*[A-Za-z]?|(?: \\d+|-[A-Z]+)(?=:))`,
    'gu',
  );
  const warnings: Warnings = [];
  for (const [index, line] of text.split('\n').entries()) {
    const words = requirementKey(line);
    for (const { 0: id, index: at } of words.matchAll(pattern)) {
      const [whole = ''] = /^[\p{L}\w.-]*\w/u.exec(words.slice(at)) ?? [];
      if (seen.has(id) || seen.has(whole)) continue;
      seen.add(id);
      warnings.push({ line: index + 1, message: MESSAGES.unlisted(id) });
    }
  }
  return warnings;
}

/**
 * Decides which entries are requirements. One in doubt counts if its series is in use: by an entry that is not in doubt,
 * or by `namedIds`, the ids that scenarios name.
 */
export function countEntries(list: ReadList, namedIds: readonly string[]): { counted: Entry[]; warnings: Warnings } {
  const sure = list.entries.filter(({ doubt }) => !doubt);
  const named = new Set(namedIds.map(requirementKey));
  const usedSeries = new Set([...sure.map(({ id }) => id), ...namedIds].map(seriesOf));
  const byKey = new Map<string, Entry>();
  const warnings = [...list.warnings];
  for (const entry of [...sure, ...list.entries.filter(({ doubt }) => doubt)]) {
    const { id, title, line, doubt } = entry;
    const key = requirementKey(id);
    const first = byKey.get(key);
    if (first) {
      const differs = !doubt && title && first.title && title !== first.title;
      if (differs) warnings.push({ line, message: MESSAGES.repeated(id, first.line) });
    } else if (!doubt || sure.length === 0 || (doubt === 'quoted' ? named.has(key) : usedSeries.has(seriesOf(id)))) {
      byKey.set(key, entry);
      if (doubt === 'nested' && !named.has(key)) warnings.push({ line, message: MESSAGES.nested(id) });
    } else {
      warnings.push({ line, message: MESSAGES.leftOut(id.slice(0, 80)) });
    }
  }
  const kept = new Set(byKey.values());
  const counted = list.entries.filter((entry) => kept.has(entry));
  return { counted, warnings: [...warnings, ...unlistedIds(list, counted)].sort((a, b) => a.line - b.line) };
}
