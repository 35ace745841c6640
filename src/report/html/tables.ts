import { distinct, groupBy } from '../collect.ts';
import { coverageSummary, deviceSummary } from '../labels.ts';
import type { Results } from '../types.ts';
import { html, type Markup } from './markup.ts';
import { severityBadge } from './overview.ts';
import { badge, list, type Page, place, section, table, tag } from './parts.ts';

const MESSAGES = {
  result: { en: 'Result', ja: '結果' },
  requirement: { en: 'Requirement', ja: '要件' },
  requirements: { en: 'Requirements', ja: '要件' },
  scenarios: { en: 'Scenarios', ja: 'シナリオ' },
  matrix: { en: 'Matrix', ja: 'マトリックス' },
  matrixEntry: { en: 'Entry', ja: '構成' },
  notes: { en: 'Notes', ja: 'メモ' },
  orphan: { en: 'No scenario owns this baseline:', ja: 'このベースラインにはシナリオがありません:' },
};

export function requirementSection({ requirements, coverage }: Results, { anchorOf, isMatrix }: Page): Markup | false {
  const worstFirst = requirements.toSorted((a, b) => Number(a.status === 'passed') - Number(b.status === 'passed'));
  const rows = worstFirst.map(({ id, title, status, scenarios }) => {
    const links = scenarios.map((each) => {
      const name = [each.name, each.section].filter(Boolean).join(' › ');
      return html`${badge(each.status)} <a href="#${anchorOf(each)}">${name}</a> ${isMatrix && tag(each.leg)}`;
    });
    return [badge(status), html`<b>${id}</b> ${title}`, list(links)];
  });
  const minimum = coverage?.minimum;
  const least = minimum !== undefined && { en: `, minimum ${minimum}%`, ja: `、下限 ${minimum}%` };
  const title = coverage ? [coverageSummary(coverage), least] : MESSAGES.requirements;
  const headings = [MESSAGES.result, MESSAGES.requirement, MESSAGES.scenarios];
  return rows.length > 0 && section('requirements', title, table(headings, rows));
}

export function matrixSection({ legs: matrix, scenarios }: Results): Markup | false {
  const byEntry = groupBy(scenarios, ({ leg }) => leg);
  const rows = matrix.map((entry) => {
    const statuses = [...groupBy(byEntry.get(entry.name) ?? [], ({ status }) => status)];
    const statusCounts = statuses.map(
      ([status, { length }]) => html`<span class="tally">${badge(status)} ${length}</span> `,
    );
    return [html`<b>${entry.name}</b><p class="aside">${deviceSummary(entry)}</p>`, statusCounts];
  });
  return (
    matrix.length > 1 && section('matrix', MESSAGES.matrix, table([MESSAGES.matrixEntry, MESSAGES.scenarios], rows))
  );
}

export function noteSection({ notes, orphans }: Results): Markup | false {
  const worstFirst = notes.toSorted((a, b) => Number(b.level === 'warning') - Number(a.level === 'warning'));
  const items = [
    ...worstFirst.map(
      ({ level, message, scenario, line }) =>
        html`${severityBadge(level)} ${message} ${scenario && place({ file: scenario, line })}`,
    ),
    ...distinct(orphans).map((file) => html`${severityBadge('notice')} ${MESSAGES.orphan} ${place({ file })}`),
  ];
  return items.length > 0 && section('notes', MESSAGES.notes, html`<div class="panel padded">${list(items)}</div>`);
}
