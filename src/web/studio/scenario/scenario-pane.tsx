import { Button } from '../button.tsx';
import { pointedResult } from '../display/marks.ts';
import { Editor } from '../editor/editor.tsx';
import { resultsOf } from '../editor/results.ts';
import { Icon } from '../icons.tsx';
import { MOD } from '../key-help.tsx';
import { say } from '../locale.ts';
import { lineName, STATUSES } from '../statuses.ts';
import { lastRun, save } from './commands.ts';
import { Conflict } from './conflict.tsx';
import type { OpenScenario } from './open-scenario.ts';
import { Problems } from './problems.tsx';
import { RunBar } from './run-bar.tsx';
import { current, unopened } from './scenarios.ts';

function RunOutcome({ scenario }: { scenario: OpenScenario }) {
  const ended = lastRun.value;
  if (ended?.file !== scenario.file || ended.text !== scenario.text.value) return null;
  // A flow that it uses, or the app, has changed.
  if (resultsOf(scenario.editor.value).length === 0) return null;
  if (ended.status === 'stopped') return <span class="pill">{say({ en: 'Stopped', ja: '停止しました' })}</span>;
  const isPart = ended.status === 'passed' && !ended.isWhole;
  const { icon, label } = STATUSES[ended.status];
  return (
    <span class="pill" data-tone={ended.status}>
      <Icon name={icon} />
      {say(isPart ? { en: 'Lines passed', ja: '実行した行は成功' } : label)}
    </span>
  );
}

/** The keyboard's way to the picture that the mouse gets by pointing at a result. */
function LinePicture({ scenario }: { scenario: OpenScenario }) {
  const result = resultsOf(scenario.editor.value).find(({ line }) => line === scenario.line.value);
  if (!result?.picture) return null;
  const show = () => (pointedResult.value = result);
  const hide = () => (pointedResult.value = undefined);
  const line = say(lineName(result.line));
  return (
    <button
      type="button"
      class="button quiet"
      onFocus={show}
      onClick={show}
      onMouseEnter={show}
      onBlur={hide}
      onMouseLeave={hide}
    >
      <Icon name="picture" />
      {say({ en: `Screen at ${line.toLowerCase()}`, ja: `${line}の画面` })}
      <span class="sr-only">: {say(STATUSES[result.status].label)}</span>
    </button>
  );
}

function FileBar({ scenario }: { scenario: OpenScenario }) {
  const nameAt = scenario.file.lastIndexOf('/') + 1;
  const isSaved = !scenario.isDirty.value && !scenario.conflict.value;
  return (
    <div class="file-bar">
      <h2 id="file-name" title={scenario.file}>
        <span>{scenario.file.slice(0, nameAt)}</span>
        <b>{scenario.file.slice(nameAt)}</b>
      </h2>
      <span role="status">
        <RunOutcome scenario={scenario} />
      </span>
      <LinePicture scenario={scenario} />
      <Button
        look={isSaved ? 'quiet' : undefined}
        icon={isSaved ? 'check' : undefined}
        title={`${MOD}+S`}
        onClick={() => save(scenario)}
      >
        {!isSaved && <span class="unsaved-dot" />}
        {say(isSaved ? { en: 'Saved', ja: '保存済み' } : { en: 'Save', ja: '保存' })}
      </Button>
    </div>
  );
}

function Note({ scenario: { note } }: { scenario: OpenScenario }) {
  return (
    <div role="status">
      {note.value && (
        <div class="notice scenario-note" data-tone="new">
          <Icon name="info" />
          <p>{say(note.value)}</p>
          <Button
            look="quiet"
            icon="cross"
            title={say({ en: 'Dismiss', ja: '閉じる' })}
            onClick={() => (note.value = undefined)}
          />
        </div>
      )}
    </div>
  );
}

export function ScenarioPane() {
  const scenario = current.value;
  if (!scenario) {
    return (
      <div class="scenario-pane">
        {unopened.value && (
          <p class="unopened" role="alert">
            {say(unopened.value)}
          </p>
        )}
      </div>
    );
  }
  return (
    <section class="scenario-pane" aria-labelledby="file-name" key={scenario.file}>
      <FileBar scenario={scenario} />
      <Conflict scenario={scenario} />
      <Editor scenario={scenario} />
      <Note scenario={scenario} />
      <Problems scenario={scenario} />
      <RunBar scenario={scenario} />
    </section>
  );
}
