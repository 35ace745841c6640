import { type FoldedDetail, linesToPaste, repeatWords } from '../details.ts';
import { BY_WORDS, DOES_NOT_BLOCK, excuseWords, findingsWords } from '../words.ts';
import { html, type Markup } from './markup.ts';
import { badge, copyable, facts, folded, list, logBlock, type Page, place, tag } from './parts.ts';
import { comparison, figure, textDiff } from './screens.ts';

const WORDS = {
  toPaste: { en: 'What could be done on this screen', ja: 'この画面でできる操作' },
  judged: { en: 'The screen that was judged', ja: '判定した画面' },
  atStep: { en: 'The screen at this step', ja: 'このステップの画面' },
  allSteps: { en: 'All steps', ja: 'すべてのステップ' },
};

function pictures({ checkpoint, screens, step }: FoldedDetail, { album }: Page): Markup | false {
  if (checkpoint) return comparison(album, checkpoint);
  const figures = screens.map((path, index) => {
    if (step) return figure(album, path, step.kind === 'then' ? WORDS.judged : WORDS.atStep, step);
    const which = screens.length > 1 ? ` ${index + 1}/${screens.length}` : '';
    return figure(album, path, { en: `Screen${which}`, ja: `画面${which}` });
  });
  return figures.length > 0 && html`<div class="screens" data-gallery>${figures}</div>`;
}

function repeats(detail: FoldedDetail, { anchorOf, showLegs }: Page): Markup | false {
  const links = detail.repeats.map(
    (repeat) =>
      html`<a href="#${anchorOf(repeat.scenario)}">${repeat.scenario.name}</a> ${place(repeat)} ${showLegs && tag(repeat.scenario.leg)}`,
  );
  return links.length > 0 && folded(repeatWords(detail), list(links));
}

/** One thing to look at: where it is, what was wanted and found, and the screens. */
export function problemCard(detail: FoldedDetail, page: Page): Markup {
  const { scenario, status, blocks, sentence, message, step, checkpoint, log } = detail;
  const toPaste = linesToPaste(detail);
  return html`<article class="panel problem" data-tone="${status}" data-statuses="${status}">
    <header>
      ${badge(status, findingsWords({ findings: [status], cause: scenario.cause }))}
      <h3>${scenario.name}</h3>
      ${page.showLegs && tag(scenario.leg)}
      ${step?.by && step.by !== 'rule' && tag(BY_WORDS[step.by])}
      ${!blocks && tag(DOES_NOT_BLOCK)}
      <a href="#${page.anchorOf(scenario)}">${WORDS.allSteps}</a>
    </header>
    <div class="evidence">
      <div class="account">
        ${place(detail)}
        ${sentence && html`<p class="sentence">${sentence}</p>`}
        <p class="message">${message}</p>
        ${excuseWords(scenario).map((excuse) => html`<p class="aside">${excuse}</p>`)}
        ${checkpoint && textDiff(checkpoint)}
        ${facts(detail)}
        ${log && logBlock(log)}
        ${repeats(detail, page)}
        ${toPaste.length > 0 && folded(WORDS.toPaste, copyable(toPaste.join('\n')))}
      </div>
      ${pictures(detail, page)}
    </div>
  </article>`;
}
