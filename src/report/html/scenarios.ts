import type { CheckpointResult, Status, StepResult } from '../../events/schema.ts';
import { distinct } from '../collect.ts';
import { detailsOf } from '../details.ts';
import type { Attempt, ScenarioResult } from '../types.ts';
import { BY_WORDS, DOES_NOT_BLOCK, duration, excuseWords, findingsWords, PROOF_WORDS, STATUS_WORDS } from '../words.ts';
import { html, type Markup } from './markup.ts';
import { badge, facts, folded, forScreenReaders, list, logBlock, type Page, place, SIGNS, tag } from './parts.ts';
import { comparison, figure, textDiff } from './screens.ts';

const WORDS = {
  same: { en: 'same', ja: '一致' },
  checkpoints: { en: 'Screens compared with baselines', ja: 'ベースラインとの比較' },
  difference: { en: 'Show the screen', ja: '画面を表示' },
  lastScreen: { en: 'Last screen', ja: '最後の画面' },
  log: { en: 'Log', ja: 'ログ' },
  onBase: { en: 'On the base build', ja: 'ベースでの結果' },
};

/** The filters that show a scenario: its status, and any other finding that has something to look at. */
export function statusesOf(scenario: ScenarioResult): Status[] {
  return distinct([scenario.status, ...detailsOf(scenario).map(({ status }) => status)]);
}

export function scenarioBadge(scenario: ScenarioResult): Markup {
  if (!scenario.reached) return badge('not-run');
  return badge(scenario.status, findingsWords({ findings: statusesOf(scenario), cause: scenario.cause }));
}

function frame(step: StepResult, before: StepResult | undefined, { album }: Page): Markup {
  const { status, kind, sentence, by, ms, file, line, section } = step;
  const ran = status !== 'not-run' && status !== 'skipped';
  const cost = ran ? [by && [BY_WORDS[by], ' · '], duration(ms)] : STATUS_WORDS[status];
  const caption = html`
    <p class="step" data-tone="${status}"><i aria-hidden="true">${SIGNS[status]}</i>${ran && forScreenReaders(STATUS_WORDS[status])}<b>${kind}</b> ${sentence}</p>
    <p class="aside">${file ? place({ file, line }) : { en: `line ${line}`, ja: `${line} 行目` }} · ${cost}</p>
    ${status !== 'passed' && step.message && html`<p class="message">${step.message}</p>`}
    ${facts({ step })}`;
  return html`<li data-tone="${status}">
    <p class="part">${section !== before?.section && section}</p>
    ${figure(album, step.picture, caption, step)}
  </li>`;
}

function filmstrip({ steps, lastPicture }: Attempt, page: Page): Markup {
  const ending = lastPicture !== undefined && !steps.some(({ picture }) => picture === lastPicture);
  return html`<ol class="filmstrip" tabindex="0" data-gallery>
    ${steps.map((step, index) => frame(step, steps[index - 1], page))}
    ${ending && html`<li><p class="part"></p>${figure(page.album, lastPicture, WORDS.lastScreen)}</li>`}
  </ol>`;
}

function checkpointRow(checkpoint: CheckpointResult, scenarioFile: string, { album }: Page): Markup {
  const { status, sentence, line, file = scenarioFile } = checkpoint;
  return html`
    ${status === 'same' ? badge('passed', WORDS.same) : badge(status)} ${sentence} ${place({ file, line })}
    ${facts({ checkpoint })}
    ${status !== 'same' && folded(WORDS.difference, [textDiff(checkpoint), comparison(album, checkpoint)])}`;
}

function attemptBlock(attempt: Attempt, scenario: ScenarioResult, page: Page): Markup {
  const { number, findings, message, outcomeChanges, checkpoints, log, ms } = attempt;
  const { file, attempts } = scenario;
  const title = { en: `Attempt ${number} of ${attempts.length}`, ja: `${number} 回目 (全 ${attempts.length} 回)` };
  const outcome = badge(findings[0] ?? 'error', findingsWords(attempt));
  return html`<div class="attempt">
    ${attempts.length > 1 && html`<h3>${title} ${outcome} <span class="aside">${duration(ms)}</span></h3>`}
    ${message && message.en !== scenario.message?.en && html`<p class="message">${message}</p>`}
    ${filmstrip(attempt, page)}
    ${list(outcomeChanges.map((change) => [badge('changed'), ' ', change.message, ' ', place({ file, line: change.line })]))}
    ${checkpoints.length > 0 && html`<h3>${WORDS.checkpoints}</h3>`}
    ${list(checkpoints.map((checkpoint) => checkpointRow(checkpoint, file, page)))}
    ${log && folded(WORDS.log, logBlock(log))}
  </div>`;
}

function progress({ steps, attempts, ms }: ScenarioResult): Markup | false {
  const due = steps.filter(({ status }) => status !== 'skipped');
  const share = `${due.filter(({ status }) => status === 'passed').length}/${due.length}`;
  return attempts.length > 0 && html`${{ en: `${share} steps`, ja: `${share} ステップ` }} · ${duration(ms)}`;
}

/** One line that opens into every attempt, step by step. */
export function scenarioRow(scenario: ScenarioResult, page: Page): Markup {
  const { name, file, leg, status, blockedBy, tags, requirements, proof, message, attempts } = scenario;
  const excused = blockedBy.length === 0 && status !== 'passed' && status !== 'skipped';
  const labels = distinct([...requirements.map(({ id }) => id), ...tags]);
  return html`<details class="scenario" id="${page.anchorOf(scenario)}" data-statuses="${statusesOf(scenario).join(' ')}">
    <summary>
      <span class="outcome">${scenarioBadge(scenario)}</span>
      <span class="name">
        <b>${name}</b>${place({ file })}${page.showLegs && tag(leg)}
        ${excused && tag(DOES_NOT_BLOCK)}${proof && tag(PROOF_WORDS[proof.outcome])}
      </span>
      <span class="aside">${progress(scenario)}</span>
    </summary>
    <div class="story">
      ${labels.length > 0 && html`<p class="tags">${labels.map(tag)}</p>`}
      ${[message, ...excuseWords(scenario)].map((words) => words && html`<p class="message">${words}</p>`)}
      ${proof && html`<p class="message">${WORDS.onBase}: <b>${PROOF_WORDS[proof.outcome]}</b> ${proof.message}</p>`}
      ${attempts.map((attempt) => attemptBlock(attempt, scenario, page))}
    </div>
  </details>`;
}
