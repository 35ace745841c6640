import { join } from 'node:path';
import { ExplainedError } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import { byId, wentWell } from '../compare/outcome.ts';
import { BaselineError } from '../store/errors.ts';
import { readStored, type Stored } from '../store/files.ts';
import type { Conclusion, StoredQuestion } from '../store/format.ts';
import { CONCLUSION, MANIFEST, scenarioFolderOf } from '../store/names.ts';
import type { CandidateFolder } from './candidates.ts';

export interface Ask {
  scenario: string;
  sentence: string;
  /** Absolute paths, good until the answer is given. `before` comes with a claim about a change. */
  picture: string;
  before?: string;
}

export type Confirm = (ask: Ask) => Promise<boolean>;

const REFUSALS = {
  unfinished: {
    en: 'Its run did not finish. Run it again.',
    ja: '実行が最後まで終わっていません。もう一度実行してください。',
  },
  error: {
    en: 'Its run ended in an error. Run it again.',
    ja: '実行がエラーで終了しています。もう一度実行してください。',
  },
  failed: {
    en: 'It failed. Fix the app or the scenario, and run it again.',
    ja: '失敗したシナリオです。アプリかシナリオを修正して、もう一度実行してください。',
  },
  unanswerable: {
    en: 'It has an undecided step that a person cannot confirm (a `do`, or a live `then`). Reword it, or run with an API key.',
    ja: '人が確認できない未判定のステップ (`do` または live の `then`) があります。文を書き直すか、API キーを指定して実行してください。',
  },
  undecided: {
    en: 'It is undecided. Judge it yourself with `dothen accept --confirm`, or run with an API key.',
    ja: '未判定のシナリオです。`dothen accept --confirm` で自分で判定するか、API キーを指定して実行してください。',
  },
} satisfies Record<string, Message>;

/** The candidate, if it may become a baseline. Otherwise rejects with an `ExplainedError` that says why not. */
export async function admit({ folder, name }: CandidateFolder, { scenario, findings }: Conclusion): Promise<Stored> {
  if (name !== scenarioFolderOf(scenario)) throw new BaselineError(join(folder, CONCLUSION), 'corrupt', 'scenario');
  if (!findings) throw new ExplainedError(REFUSALS.unfinished);
  if (findings.includes('error')) throw new ExplainedError(REFUSALS.error);
  if (findings.includes('failed') || findings.includes('known-failure')) throw new ExplainedError(REFUSALS.failed);

  const candidate = await readStored(folder, scenario);
  if (!candidate) throw new BaselineError(join(folder, MANIFEST), 'missing');
  const { steps, questions } = candidate.manifest;
  const open = steps.filter((step) => !wentWell(step));
  if (open.some(({ status }) => status === 'failed')) throw new ExplainedError(REFUSALS.failed);
  const undecided = findings.includes('undecided') || open.some(({ status }) => status === 'undecided');
  const answerable = open.every(
    ({ id, kind, status }) => kind === 'then' && status === 'undecided' && byId(questions, id),
  );
  if (!answerable || (undecided && open.length === 0)) {
    throw new ExplainedError(undecided ? REFUSALS.unanswerable : REFUSALS.unfinished);
  }
  return candidate;
}

/** Turns each undecided `then` of an admitted candidate into a person's verdict, or rejects at the first that gets none. */
export async function settle({ folder, manifest }: Stored, confirm?: Confirm): Promise<void> {
  for (const step of manifest.steps.filter(({ status }) => status === 'undecided')) {
    const question = byId(manifest.questions, step.id);
    if (!confirm || !question) throw new ExplainedError(REFUSALS.undecided);
    if (!(await confirm(askOf(question, manifest.scenario, folder)))) {
      const { sentence } = question;
      throw new ExplainedError({ en: `Not confirmed: ${sentence}`, ja: `確認されませんでした: ${sentence}` });
    }
    step.status = 'passed';
    manifest.verdicts.push({ ...question, by: 'person', reason: 'Confirmed with dothen accept --confirm.' });
  }
}

function askOf({ sentence, screen, before }: StoredQuestion, scenario: string, folder: string): Ask {
  const picture = join(folder, `${screen.name}.png`);
  return { scenario, sentence, picture, ...(before && { before: join(folder, `${before.name}.png`) }) };
}
