import { EditorView } from '@codemirror/view';
import { useSignal, useSignalEffect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { outlined, pointedResult } from '../display/marks.ts';
import { isRecording } from '../display/mode.ts';
import type { OpenScenario } from '../scenario/open-scenario.ts';
import { call } from '../server.ts';
import { elements, isReady } from '../state.ts';
import { lintAgain } from './lint.ts';

const PAUSE_MS = 120;

/** Outlines on the device what the cursor's line would touch or look at. It gives the way to stop. */
function outlineLine(scenario: OpenScenario): () => void {
  const request = { ...scenario.draft, line: scenario.line.value };
  let isWanted = true;
  const timer = setTimeout(async () => {
    const reply = await call('outline', request).catch(() => undefined);
    if (isWanted) outlined.value = reply?.bounds ?? [];
  }, PAUSE_MS);
  return () => {
    isWanted = false;
    clearTimeout(timer);
    outlined.value = [];
  };
}

export function Editor({ scenario }: { scenario: OpenScenario }) {
  const parent = useRef<HTMLDivElement>(null);
  const hasFocus = useSignal(false);

  useLayoutEffect(() => {
    const state = scenario.editor.peek();
    const view = new EditorView({
      state,
      parent: parent.current ?? undefined,
      scrollTo: EditorView.scrollIntoView(state.selection.main.head),
      dispatchTransactions(transactions) {
        view.update(transactions);
        scenario.adopt(view.state);
      },
    });
    scenario.view = view;
    const stopLinting = isRecording.subscribe(() => view.dispatch({ annotations: lintAgain.of(true) }));
    return () => {
      stopLinting();
      scenario.view = undefined;
      pointedResult.value = undefined;
      view.destroy();
    };
  }, [scenario]);

  useSignalEffect(() =>
    hasFocus.value && isReady.value && elements.value.length > 0 ? outlineLine(scenario) : undefined,
  );

  return (
    <div
      class="editor"
      ref={parent}
      data-recording={isRecording.value}
      onFocusIn={() => (hasFocus.value = true)}
      onFocusOut={() => (hasFocus.value = false)}
    />
  );
}
