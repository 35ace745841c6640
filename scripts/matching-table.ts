import { readFileSync, writeFileSync } from 'node:fs';
import { shippedPath } from '../src/common/locations.ts';
import { ACCEPTANCE } from '../src/screen/locate/accept.ts';

const TABLE = /(?<=<!-- generated from src\/screen\/locate\/accept\.ts -->\n\n)(?:\|.*\n)+/;
const CHECK = { sure: 'Passes', guess: 'Passes, with a notice', no: 'Undecided' };
const TOUCH = { sure: 'Done', guess: 'Done as a guess', no: 'Refused' };
const YES_OR_NO = { sure: 'Yes', guess: 'Yes', no: 'No' };

export const MATCHING_PAGE = shippedPath('docs', 'matching.md');

/** The page with its table of match kinds written afresh. */
export function withMatchingTable(page: string): string {
  const rows = Object.values(ACCEPTANCE).map(({ what, example: [label, text], uses }) => [
    what.en.charAt(0).toUpperCase() + what.en.slice(1),
    text ? `${label} in \`${text}\`` : label,
    CHECK[uses.check],
    TOUCH[uses.touch],
    YES_OR_NO[uses.scroll],
    YES_OR_NO[uses.name],
  ]);
  const head = ['The label is', 'Example', 'A check', 'A touch', 'Ends a scroll', 'Names a value'];
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`);
  return page.replace(TABLE, () => lines.join(''));
}

if (import.meta.main) writeFileSync(MATCHING_PAGE, withMatchingTable(readFileSync(MATCHING_PAGE, 'utf8')));
