import { signal } from '@preact/signals';
import type { Mask } from '../../../settings/masks.ts';
import type { Recorded, UserInput, WrittenStep } from '../../../studio/protocol.ts';
import { notify, warnOf } from '../notices.tsx';
import type { OpenScenario } from '../scenario/open-scenario.ts';
import { current } from '../scenario/scenarios.ts';
import { call, onEvent } from '../server.ts';
import { isRecording } from './mode.ts';

/** Checks that show what the last recorded action changed. */
export const proposals = signal<WrittenStep[]>([]);
/** How many inputs the device has yet to answer. */
export const unanswered = signal(0);

let queue: Promise<unknown> = Promise.resolve();
let unsent: { text: string; timer?: ReturnType<typeof setTimeout> } | undefined;

function inTurn<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  unanswered.value += 1;
  const done = queue
    .then(work)
    .catch((error) => {
      warnOf(error);
      return undefined;
    })
    .finally(() => (unanswered.value -= 1));
  queue = done;
  return done;
}

function enqueue(input: UserInput): Promise<unknown> {
  const scenario = isRecording.value ? current.value : undefined;
  return inTurn(async () => {
    const { recorded } = await call('input', { input, record: scenario?.draft });
    if (recorded && scenario) write(recorded, scenario);
  });
}

function write(recorded: Recorded, scenario: OpenScenario): void {
  const { steps, replaces = [] } = recorded.edit;
  if (steps.length + replaces.length > 0) scenario.apply(recorded.edit);
  for (const { kind, message } of recorded.notes) {
    if (kind === 'secret') scenario.note.value = message;
    else notify(message);
  }
}

/** Sends what has been typed, and waits until every input is done and recorded. */
export function afterInputs(): Promise<unknown> {
  const typed = unsent;
  unsent = undefined;
  clearTimeout(typed?.timer);
  return typed ? enqueue({ kind: 'text', text: typed.text }) : queue;
}

/** Inputs are done one at a time, in order. */
export function send(input: UserInput): Promise<unknown> {
  void afterInputs();
  return enqueue(input);
}

/** The field's whole text. It is sent after a pause, if one is given, and in any case before anything else is done. */
export function queueText(text: string, pauseMs?: number): void {
  clearTimeout(unsent?.timer);
  unsent = { text, timer: pauseMs === undefined ? undefined : setTimeout(afterInputs, pauseMs) };
}

export async function restart(): Promise<void> {
  await afterInputs();
  await call('restart', { draft: current.value?.draft }).catch(warnOf);
}

/** Adds a step or a mask to the scenario, after all that is still being recorded. It tells whether it did. */
export async function add(addition: WrittenStep | Mask): Promise<boolean> {
  const scenario = current.value;
  void afterInputs();
  const isAdded = await inTurn(async () => {
    if (!('kind' in addition)) return scenario?.apply({ kind: 'mask', mask: addition });
    if (addition.kind === 'do') return scenario?.apply({ kind: 'insert', steps: [addition] });
    return scenario?.apply((await call('check', { step: addition, draft: scenario.draft })).edit);
  });
  return isAdded ?? false;
}

onEvent('proposals', ({ checks }) => {
  proposals.value = checks;
});

current.subscribe(() => {
  proposals.value = [];
});
