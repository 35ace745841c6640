import type { EditorState } from '@codemirror/state';
import type { Message } from '../../../common/message.ts';
import type { Fix } from '../../../studio/protocol.ts';
import { lintMarksOf, SEVERITIES } from '../editor/lint.ts';
import { resultsOf, stopsRun } from '../editor/results.ts';
import { Icon, type IconName } from '../icons.tsx';
import { say } from '../locale.ts';
import { Sentence } from '../sentence.tsx';
import { lineName, STATUSES } from '../statuses.ts';
import type { OpenScenario } from './open-scenario.ts';

interface Problem {
  line: number;
  tone: string;
  icon: IconName;
  label: Message;
  message?: Message;
  fixes: Fix[];
}

/** What stopped a run comes before what lint has to say. */
function problemsOf(state: EditorState): Problem[] {
  const stops = resultsOf(state).filter(stopsRun);
  return [
    ...stops.map((result) => ({ ...result, ...STATUSES[result.status], tone: result.status })),
    ...lintMarksOf(state).map((mark) => ({ ...mark, ...SEVERITIES[mark.severity] })),
  ];
}

function ProblemRow({ scenario, problem }: { scenario: OpenScenario; problem: Problem }) {
  const { line, tone, icon, label, message, fixes } = problem;
  const show = () => {
    scenario.moveTo(line);
    scenario.view?.focus();
  };
  const applyFix = ({ steps }: Fix) => {
    scenario.apply({ kind: 'replace', steps }, line);
    scenario.view?.focus();
  };
  return (
    <li data-tone={tone}>
      <Icon name={icon} />
      <div>
        <button type="button" class="problem-line" onClick={show}>
          <b>{say(label)}</b> {say(lineName(line))}
        </button>
        {message && <p>{say(message)}</p>}
        {fixes.map((fix) => {
          const words = fix.steps.map(({ sentence }) => sentence).join('\n');
          return (
            <button type="button" class="sentence-button" key={words} onClick={() => applyFix(fix)}>
              <Icon name="fix" />
              <span class="sr-only">{say({ en: 'Change to', ja: '書き換える:' })} </span>
              <Sentence>{words}</Sentence>
            </button>
          );
        })}
      </div>
    </li>
  );
}

export function Problems({ scenario }: { scenario: OpenScenario }) {
  const problems = problemsOf(scenario.editor.value);
  if (problems.length === 0) return null;
  return (
    <ul class="problem-list" aria-label={say({ en: 'Problems', ja: '問題' })}>
      {problems.map((problem) => (
        <ProblemRow key={`${problem.line} ${problem.message?.en}`} scenario={scenario} problem={problem} />
      ))}
    </ul>
  );
}
