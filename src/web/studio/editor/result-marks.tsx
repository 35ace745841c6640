import { type EditorState, type Extension, RangeSet } from '@codemirror/state';
import { Decoration, EditorView, GutterMarker, gutter } from '@codemirror/view';
import { render } from 'preact';
import { pointedResult } from '../display/marks.ts';
import { Icon, type IconName } from '../icons.tsx';
import { STATUSES } from '../statuses.ts';
import { lintMarksOf, SEVERITIES } from './lint.ts';
import { resultsOf, runLines, stopsRun } from './results.ts';

class Mark extends GutterMarker {
  readonly icon: IconName;
  readonly tone: string;

  constructor(icon: IconName, tone: string) {
    super();
    this.icon = icon;
    this.tone = tone;
  }

  override eq(other: Mark): boolean {
    return other.icon === this.icon && other.tone === this.tone;
  }

  override toDOM(): Node {
    const mark = Object.assign(document.createElement('span'), { className: 'status-icon' });
    mark.dataset.tone = this.tone;
    render(<Icon name={this.icon} />, mark);
    return mark;
  }
}

/** One mark a line: its result, or else what lint says of it. */
function marksOf(state: EditorState): RangeSet<Mark> {
  const marks = new Map<number, Mark>();
  for (const { line, severity } of lintMarksOf(state)) {
    marks.set(line, new Mark(SEVERITIES[severity].icon, SEVERITIES[severity].tone));
  }
  for (const { line, status } of resultsOf(state)) marks.set(line, new Mark(STATUSES[status].icon, status));
  return RangeSet.of(
    [...marks].map(([line, mark]) => mark.range(state.doc.line(line).from)),
    true,
  );
}

const tintedLines = EditorView.decorations.compute([runLines], (state) =>
  Decoration.set(
    resultsOf(state)
      .filter((result) => result.status === 'running' || stopsRun(result))
      .map(({ line, status }) => {
        const attributes = { 'data-tone': status === 'running' ? 'new' : status };
        return Decoration.line({ class: 'cm-tinted', attributes }).range(state.doc.line(line).from);
      }),
  ),
);

const followRun = EditorView.updateListener.of(({ state, startState, view }) => {
  const runningIn = (when: EditorState) => resultsOf(when).find(({ status }) => status === 'running')?.line;
  const line = runningIn(state);
  if (line === undefined || line === runningIn(startState)) return;
  view.dispatch({ effects: EditorView.scrollIntoView(state.doc.line(line).from, { yMargin: 48 }) });
});

export const resultMarks: Extension = [
  runLines,
  tintedLines,
  followRun,
  gutter({
    class: 'cm-results',
    markers: (view) => marksOf(view.state),
    domEventHandlers: {
      mousemove({ state }, { from }) {
        const { number } = state.doc.lineAt(from);
        const result = resultsOf(state).find(({ line, picture }) => line === number && picture);
        if (result?.line !== pointedResult.value?.line) pointedResult.value = result;
        return false;
      },
      mouseleave() {
        pointedResult.value = undefined;
        return false;
      },
    },
  }),
];
