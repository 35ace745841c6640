import { distinct, groupBy } from '../collect.ts';
import type { Results } from '../types.ts';
import { coverageWords, deviceWords } from '../words.ts';
import { html, type Markup } from './markup.ts';
import { severityBadge } from './overview.ts';
import { badge, list, type Page, place, section, table, tag } from './parts.ts';

const WORDS = {
  result: { en: 'Result', ja: '結果' },
  requirement: { en: 'Requirement', ja: '要件' },
  requirements: { en: 'Requirements', ja: '要件' },
  scenarios: { en: 'Scenarios', ja: 'シナリオ' },
  matrix: { en: 'Matrix', ja: 'マトリックス' },
  leg: { en: 'Leg', ja: '構成' },
  notes: { en: 'Notes', ja: 'メモ' },
  orphan: { en: 'No scenario owns this baseline:', ja: 'このベースラインにはシナリオがありません:' },
};

export function requirementSection({ requirements, coverage }: Results, { anchorOf, showLegs }: Page): Markup | false {
  const worstFirst = requirements.toSorted((a, b) => Number(a.status === 'passed') - Number(b.status === 'passed'));
  const rows = worstFirst.map(({ id, title, status, scenarios }) => {
    const links = scenarios.map((each) => {
      const name = [each.name, each.section].filter(Boolean).join(' › ');
      return html`${badge(each.status)} <a href="#${anchorOf(each)}">${name}</a> ${showLegs && tag(each.leg)}`;
    });
    return [badge(status), html`<b>${id}</b> ${title}`, list(links)];
  });
  const minimum = coverage?.minimum;
  const least = minimum !== undefined && { en: `, minimum ${minimum}%`, ja: `、下限 ${minimum}%` };
  const title = coverage ? [coverageWords(coverage), least] : WORDS.requirements;
  const headings = [WORDS.result, WORDS.requirement, WORDS.scenarios];
  return rows.length > 0 && section('requirements', title, table(headings, rows));
}

export function matrixSection({ legs, scenarios }: Results): Markup | false {
  const byLeg = groupBy(scenarios, ({ leg }) => leg);
  const rows = legs.map((leg) => {
    const statuses = [...groupBy(byLeg.get(leg.name) ?? [], ({ status }) => status)];
    const tallies = statuses.map(
      ([status, { length }]) => html`<span class="tally">${badge(status)} ${length}</span> `,
    );
    return [html`<b>${leg.name}</b><p class="aside">${deviceWords(leg)}</p>`, tallies];
  });
  return legs.length > 1 && section('matrix', WORDS.matrix, table([WORDS.leg, WORDS.scenarios], rows));
}

export function noteSection({ notes, orphans }: Results): Markup | false {
  const worstFirst = notes.toSorted((a, b) => Number(b.level === 'warning') - Number(a.level === 'warning'));
  const items = [
    ...worstFirst.map(
      ({ level, message, scenario, line }) =>
        html`${severityBadge(level)} ${message} ${scenario && place({ file: scenario, line })}`,
    ),
    ...distinct(orphans).map((file) => html`${severityBadge('notice')} ${WORDS.orphan} ${place({ file })}`),
  ];
  return items.length > 0 && section('notes', WORDS.notes, html`<div class="panel padded">${list(items)}</div>`);
}
