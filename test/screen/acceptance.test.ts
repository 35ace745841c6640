import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MATCHING_PAGE, withMatchingTable } from '../../scripts/matching-table.ts';
import { indexScreen } from '../../src/screen/layout/screen-index.ts';
import { ACCEPTANCE } from '../../src/screen/locate/accept.ts';
import { labelled } from '../../src/screen/locate/candidates.ts';
import { button, field, icon, screenOf } from '../support/trees.ts';

const CORNER = { at: [0, 72, 144, 216] } as const;
const NODES = {
  prompt: (hint) => field({ hint }),
  id: (id) => icon('', { id }),
  keyword: (words) => icon(words, CORNER),
  place: () => icon('', CORNER),
};

test.each(Object.entries(ACCEPTANCE))("the manual's example of %s is one", (kind, { example: [label, words] }) => {
  const ui = indexScreen(screenOf((NODES[kind] ?? button)(words)));
  const search = { ui, strict: false, released: kind.startsWith('released'), purpose: 'touch', use: 'touch' } as const;
  const matches = labelled({ label, quoted: kind === 'quoted-translation' }, search);
  expect(matches.map((match) => match.kind)).toEqual([kind]);
});

test("the manual's table is the code's", () => {
  const page = readFileSync(MATCHING_PAGE, 'utf8');
  const emptied = page.replace(/(?<=-->\n\n)(\|.*\n)+/, '| |\n');
  expect(emptied).not.toBe(page);
  expect(withMatchingTable(emptied)).toBe(page);
});
