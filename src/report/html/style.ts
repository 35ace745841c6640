const THEME = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f8, #0f1217); --panel: light-dark(#fff, #181c23); --well: light-dark(#f1f3f6, #11151b);
  --line: light-dark(#dde1e7, #2e3540); --ink: light-dark(#1b212b, #e7eaef); --soft: light-dark(#596373, #9ba6b5);
  --red: light-dark(#c2222e, #ff8585); --amber: light-dark(#8f5700, #f0b849); --green: light-dark(#157339, #5ad184);
  --blue: light-dark(#1c5bd0, #7fb0ff); --violet: light-dark(#7239c9, #c3a1ff); --pink: light-dark(#b0206f, #ff8fcb);
  --tone: var(--soft); --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
[data-theme=light] { color-scheme: light }
[data-theme=dark] { color-scheme: dark }
[data-tone] { --tone: var(--soft); --fill: var(--tone) }
[data-tone=error] { --tone: var(--pink) }
[data-tone=failed] { --tone: var(--red) }
[data-tone=undecided] { --tone: var(--violet) }
[data-tone=changed] { --tone: var(--amber); --fill: #eaa521 }
[data-tone=flaky] { --tone: light-dark(#0a6c7c, #5fd0e0) }
[data-tone=new] { --tone: var(--blue) }
[data-tone=passed] { --tone: var(--green); --fill: #2fa85a }
[hidden], [data-language=en] [lang=ja], [data-language=ja] [lang=en] { display: none !important }`;

const BASICS = `
* { box-sizing: border-box; margin: 0; min-width: 0 }
html { scroll-padding-top: 72px }
body {
  max-width: 1200px; margin: auto; padding: 0 24px 64px; background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 15px/1.55 system-ui, -apple-system, "Segoe UI", "Hiragino Sans", "Noto Sans CJK JP", Meiryo, sans-serif;
}
h2 { margin: 28px 0 10px; font-size: 17px }
h3 { font-size: 15px }
i { font-style: normal }
a { color: var(--blue); text-underline-offset: 3px }
code, kbd { font: 12.5px/1.6 var(--mono) }
pre { overflow: auto; max-height: 360px; padding: 10px 12px; background: var(--well); border: 1px solid var(--line); border-radius: 8px }
button, input { font: inherit; color: inherit }
button { padding: 3px 12px; background: var(--panel); border: 1px solid var(--line); border-radius: 7px; font-size: 13px }
button:enabled, summary { cursor: pointer }
:focus-visible { outline: 2px solid var(--blue); outline-offset: 2px }
table { width: 100%; border-collapse: collapse; overflow-wrap: break-word }
th, td { padding: 9px 16px; text-align: left; vertical-align: top }
th { color: var(--soft); font-size: 13px; white-space: nowrap }
td { border-top: 1px solid var(--line) }
.sr-only { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap }
.aside, .place { color: var(--soft) }
.aside { font-size: 13px; font-weight: 400 }
.message { white-space: pre-wrap }
.panel { background: var(--panel); border: 1px solid var(--line); border-radius: 12px }
.padded { display: grid; gap: 10px; padding: 16px 20px }
.scrolls { overflow-x: auto }
.list { display: grid; gap: 6px; padding: 0; list-style: none }
.badge, .tag { display: inline-block; padding: 1px 9px; border-radius: 12px; font-size: 12.5px }
.badge { color: var(--tone); background: color-mix(in srgb, var(--fill) 12%, var(--panel)); font-weight: 600 }
td .badge, .tally { white-space: nowrap }
.badge i { margin-right: 5px }
.tag { color: var(--soft); border: 1px solid var(--line) }
.tags { display: flex; flex-wrap: wrap; gap: 6px }
.choices { display: inline-flex; flex-wrap: wrap; gap: 2px; padding: 3px; border-radius: 10px; background: color-mix(in srgb, var(--line) 55%, transparent) }
.choices button { border-color: transparent; background: none; color: var(--soft) }
.choices button:hover { color: var(--ink) }
.choices [aria-pressed=true] { background: var(--panel); border-color: var(--line); color: var(--ink); font-weight: 600 }
.fold > summary { color: var(--blue); font-size: 13.5px; width: fit-content }
.fold > :not(summary) { margin-top: 10px }
.copyable { display: flex; align-items: start; gap: 8px }
.copyable pre { flex: 1 }
.copyable button { flex: none; padding: 9px 14px }
[data-copy=done] .before, [data-copy]:not([data-copy=done]) .after { display: none }
.facts { display: grid; grid-template-columns: max-content 1fr; gap: 4px 18px; font-size: 14px }
.facts dt { grid-column: 1; color: var(--soft) }
.facts dd { grid-column: 2; white-space: pre-wrap }`;

const OVERVIEW = `
.masthead { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 12px; padding: 14px 0 }
.masthead .aside { flex: 1 0 auto }
.brand { font-size: 20px; letter-spacing: -.02em }
.brand span { color: var(--blue) }
.verdict { display: flex; flex-wrap: wrap; align-items: center; gap: 14px 18px; padding: 20px 24px }
.verdict > i { display: grid; place-items: center; width: 52px; height: 52px; border-radius: 50%; background: var(--tone); color: var(--panel); font-size: 26px; font-weight: 700 }
.verdict > i + div { flex: 1 1 200px }
.verdict h1 { color: var(--tone); font-size: 28px; line-height: 1.25; letter-spacing: -.01em }
.verdict .list { gap: 0 }
.shares { width: 100%; height: 8px; border-radius: 4px; background: var(--line) }
.shares rect { fill: var(--fill) }
.callout { display: flex; align-items: start; gap: 12px; margin-top: 10px; padding: 12px 16px; border-radius: 12px; background: var(--panel); border: 1px solid var(--tone) }
.callout .badge { flex: none }
.callout .list { gap: 0; max-height: 200px; overflow: auto }
.filters { position: sticky; top: 0; z-index: 2; display: flex; flex-wrap: wrap; gap: 8px; justify-content: space-between; margin: 8px -4px -18px; padding: 10px 4px; background: var(--page) }
.filters i { display: inline-block; width: 8px; height: 8px; margin-right: 6px; border-radius: 50%; background: var(--fill) }
.filters label { position: relative; flex: 0 1 280px; font-size: 14px }
.filters input { width: 100%; height: 100%; padding: 6px 12px; background: var(--panel); border: 1px solid var(--line); border-radius: 10px }
.filters input + span { position: absolute; inset: 0 13px; display: flex; align-items: center; justify-content: space-between; color: var(--soft); pointer-events: none }
.filters input:not(:placeholder-shown) + span { opacity: 0 }
.nothing { padding: 28px; text-align: center; color: var(--soft) }
#problems:not(:has(.problem:not([hidden]))), .panel:has(> .scenario:not([hidden])) > .nothing { display: none }`;

const PROBLEMS = `
.problem { margin-bottom: 14px; border-left: 4px solid var(--fill) }
.problem > header { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 10px; padding: 11px 20px; border-bottom: 1px solid var(--line) }
.problem > header a { margin-left: auto; font-size: 13px }
.evidence { display: flex; flex-wrap: wrap; align-items: start; gap: 18px 28px; padding: 16px 20px }
.explanations { flex: 1 1 340px }
.explanation { display: grid; gap: 10px }
.explanation + .explanation { margin-top: 16px; padding-top: 16px; border-top: 1px solid var(--line) }
.sentence { margin-top: -8px; font-size: 18px; font-weight: 600; white-space: pre-wrap }
.diff { padding: 8px 0 }
.diff code { display: grid; width: max-content; min-width: 100% }
.diff code > * { padding: 0 12px; text-decoration: none }
.diff ins { color: var(--green); background: color-mix(in srgb, var(--green) 11%, var(--panel)) }
.diff del { color: var(--red); background: color-mix(in srgb, var(--red) 11%, var(--panel)) }
.screens { position: relative; display: flex; max-width: 538px; gap: 10px; overflow-x: auto; margin: -4px; padding: 4px }
.screens figure { flex: 0 1 170px; width: 170px; min-width: 80px }
.screens figcaption, .slider p { margin-top: 4px; color: var(--soft); font-size: 12.5px; text-align: center }
.shot, .slider label { position: relative; display: block; width: 100%; padding: 0; overflow: hidden; border: 1px solid var(--line); border-radius: 10px; background: var(--well) }
.shot:enabled { cursor: zoom-in }
img { display: block; width: 100%; height: auto }
.shot svg { position: absolute; inset: 0; width: 100%; height: 100% }
.touched { fill: #ff2d872e; stroke: #ff2d87; stroke-width: 2.5px; vector-effect: non-scaling-stroke }
.blank { display: grid; place-items: center; height: 72px; padding: 8px; border: 1px dashed var(--line); border-radius: 10px; color: var(--soft); font-size: 12.5px; text-align: center }
.comparison { display: grid; gap: 10px; justify-items: center; width: 530px; max-width: 100% }
.comparison .screens { max-width: calc(100% + 8px) }
.comparison:not([data-view=slider]) .slider, [data-view=slider] .screens, [data-view=diff] figure:not(:last-child) { display: none }
[data-view=diff] .screens figure, .slider { flex-basis: 300px; width: 300px; max-width: 100% }
.slider { --split: 50% }
.slider label { display: grid; align-items: start }
.slider img { grid-area: 1 / 1 }
.slider img + img { clip-path: inset(0 0 0 var(--split)) }
.slider input { position: absolute; inset: 0; width: 100%; height: 100%; opacity: 0; cursor: ew-resize }
.slider label::before, .slider label::after { content: ""; position: absolute; z-index: 1; left: var(--split); background: #ff2d87; pointer-events: none }
.slider label::before { width: 2px; height: 100%; translate: -50% }
.slider label::after { content: "‹ ›"; top: 50%; width: 32px; border-radius: 50%; color: #fff; line-height: 32px; text-align: center; white-space: nowrap; translate: -50% -50% }
.slider label:has(:focus-visible) { outline: 2px solid var(--blue); outline-offset: 2px }
.slider p { display: flex; justify-content: space-between }`;

const SCENARIOS = `
#scenarios > .panel { overflow: hidden }
.scenario { box-shadow: 0 -1px var(--line) }
.scenario > summary { display: flex; align-items: center; gap: 4px 14px; padding: 11px 20px; border-radius: 11px; list-style: none; outline-offset: -2px }
.scenario > summary:hover { background: var(--well) }
.scenario > summary::before { content: ""; flex: none; width: 7px; height: 7px; border: solid var(--soft); border-width: 0 2px 2px 0; rotate: -45deg }
.scenario[open] > summary::before { rotate: 45deg }
.outcome { min-width: 128px }
.name { flex: 1; display: flex; flex-wrap: wrap; align-items: baseline; gap: 2px 10px }
.scenario-body, .attempt { display: grid; gap: 10px }
.scenario-body { padding: 4px 20px 20px }
.attempt .list .facts, .attempt .list .fold { margin: 4px 0 0 9px }
.filmstrip { position: relative; display: flex; gap: 14px; overflow-x: auto; padding: 10px 14px 14px; list-style: none; background: var(--well); border-radius: 10px }
.filmstrip > li { flex: 0 0 150px; font-size: 13px }
.filmstrip > li:has(.message, .facts) { flex-basis: 250px }
.filmstrip .shot, .filmstrip .blank { width: 150px; margin-bottom: 6px }
.filmstrip [data-tone=failed] .shot, .filmstrip [data-tone=undecided] .shot { border: 2px solid var(--tone) }
.part { height: 24px; overflow: hidden; color: var(--soft); font-size: 12px; font-weight: 600; white-space: nowrap; text-overflow: ellipsis }
.step i { margin-right: 5px; color: var(--tone); font-weight: 700 }
.step b { color: var(--soft); font: 12px var(--mono) }
figcaption .aside { font-size: 12px }
figcaption .facts { display: block; margin-top: 4px; font-size: inherit }
dialog { margin: auto; max-width: 96vw; max-height: 96vh; padding: 0; color: inherit }
dialog::backdrop { background: #000b }
dialog nav { display: flex; gap: 8px; padding: 12px 16px 0 }
dialog [data-close] { margin-left: auto }
.stage figure { display: flex; flex-wrap: wrap; align-items: start; gap: 12px 20px; padding: 12px 16px 16px }
.stage .shot { width: auto }
.stage img { width: auto; max-width: 100%; max-height: calc(96vh - 80px) }
.stage figcaption { width: 260px }`;

const NARROW = `
@media (max-width: 720px) {
  body { padding: 0 12px 40px }
  .masthead .aside { flex-basis: 60% }
  .verdict, .evidence, .padded { padding: 14px }
  .problem > header, .scenario > summary { flex-wrap: wrap; padding: 10px 14px }
  .scenario-body { padding: 4px 14px 14px }
  .filters { position: static }
  .filters label, .name { flex-basis: 100% }
  .name { order: 1 }
  .outcome { flex: 1 }
  .callout { flex-direction: column; gap: 6px }
  th, td { padding: 8px 10px }
  kbd { display: none }
}
@media print { .filters, .choices, [data-copy] { display: none } .problem { break-inside: avoid } }`;

export const STYLE = [THEME, BASICS, OVERVIEW, PROBLEMS, SCENARIOS, NARROW].join('');
