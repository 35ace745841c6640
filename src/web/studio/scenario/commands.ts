import { redo, undo } from '@codemirror/commands';
import { signal } from '@preact/signals';
import type { Draft, LineResult, ReplyOf, RequestOf, StudioEvent } from '../../../studio/protocol.ts';
import { afterInputs } from '../display/inputs.ts';
import { lineEnded, resultsOf, resultsOutdated, runStarted, stopsRun } from '../editor/results.ts';
import { warnOf } from '../notices.tsx';
import { place } from '../place.ts';
import { call, onEvent } from '../server.ts';
import { canRestart, device, isReady } from '../state.ts';
import type { OpenScenario } from './open-scenario.ts';
import { current, opened } from './scenarios.ts';

export type Range = RequestOf<'run'>['range'];

/** Whether a run that begins at the first line begins as `dothen run` does. The others take the app as it stands. */
export const restartsFirst = signal(true);
/** How the last run ended. It holds for that text alone. */
export const lastRun = signal<(Draft & ReplyOf<'run'> & { isWhole: boolean }) | undefined>(undefined);

function restarts(range: Range): boolean {
  return restartsFirst.value && (range === 'all' || range === 'to');
}

export function canRun(range: Range): boolean {
  return restarts(range) ? canRestart.value : isReady.value;
}

export async function run(scenario: OpenScenario, range: Range): Promise<void> {
  if (!canRun(range)) return;
  await afterInputs();
  lastRun.value = undefined;
  const { draft } = scenario;
  const line = scenario.line.value;
  const restart = restarts(range);
  try {
    const ended = await call('run', { ...draft, range, line, restart });
    lastRun.value = { ...draft, ...ended, isWhole: range === 'all' && restart };
    const isUntouched = scenario.text.value === draft.text && scenario.line.value === line;
    const next = ended.status === 'passed' ? range === 'line' && ended.next : firstStop(scenario);
    if (isUntouched && next) scenario.moveTo(next);
  } catch (error) {
    warnOf(error);
  }
}

function firstStop(scenario: OpenScenario): number | undefined {
  const results = resultsOf(scenario.editor.value);
  return results.find((result) => result.isLatest && stopsRun(result))?.line;
}

export function stop(): void {
  call('stop', {}).catch(warnOf);
}

export async function save(scenario: OpenScenario): Promise<void> {
  await afterInputs();
  await scenario.save();
}

function commandOf({ key, shiftKey, target }: KeyboardEvent, scenario: OpenScenario): (() => unknown) | undefined {
  const { view } = scenario;
  const hasOwnUndo = target instanceof Element && target.closest('textarea, input, .cm-content');
  if (key.toLowerCase() === 's') return () => save(scenario);
  // A step is most often taken back just after it was recorded, with the focus still on the device.
  if (key.toLowerCase() === 'z' && view && !hasOwnUndo) return () => (shiftKey ? redo : undo)(view);
  if (key !== 'Enter') return undefined;
  if (!shiftKey) return () => run(scenario, 'line');
  return device.value?.phase === 'busy' ? stop : () => run(scenario, 'all');
}

export function onShortcut(event: KeyboardEvent): void {
  if (place.value.view !== 'write' || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
  const command = current.value && commandOf(event, current.value);
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  command();
}

/** After a reload, the last run's events arrive before its file is open. */
let pendingRun: { started: Extract<StudioEvent, { type: 'run-started' }>; results: LineResult[] } | undefined;

function showPendingRun(): void {
  const scenario = pendingRun && opened.value.get(pendingRun.started.file);
  if (!pendingRun || !scenario) return;
  const effects = [runStarted.of(pendingRun.started), ...pendingRun.results.map((result) => lineEnded.of(result))];
  pendingRun = undefined;
  scenario.dispatch({ effects });
}

onEvent('run-started', (started) => {
  pendingRun = { started, results: [] };
  showPendingRun();
});
onEvent('line', ({ file, result }) => {
  if (pendingRun) pendingRun.results.push(result);
  else opened.value.get(file)?.dispatch({ effects: lineEnded.of(result) });
});
onEvent('outdated', ({ file }) => {
  if (pendingRun?.started.file === file) pendingRun = undefined;
  opened.value.get(file)?.dispatch({ effects: resultsOutdated.of(null) });
});
opened.subscribe(showPendingRun);
