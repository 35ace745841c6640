import { joinMessages, type Message, verbatim } from '../../common/message.ts';
import type { RunProblem } from '../../events/schema.ts';
import { distinct, groupBy } from '../collect.ts';
import type { LegRuns } from './matrix.ts';
import { ofType, type Run } from './run.ts';

/** The digest that shards carry when the whole suite has nothing to run. */
const EMPTY_SUITE = '4f53cda18c2baa0c';
const MAX_SHARDS_LISTED = 256;
const SEVERITIES = ['error', 'blocking', 'warning'];

const WORDS = {
  unfinished: {
    en: 'The run was stopped before it finished, so these results are incomplete. Run it again.',
    ja: '実行が途中で止まったため、結果は不完全です。もう一度実行してください。',
  },
  nothingRan: {
    en: 'No scenario ran. Check the paths, the tags and the platform of the scenarios.',
    ja: 'シナリオが 1 件も実行されていません。パス、タグ、シナリオのプラットフォームを確認してください。',
  },
  missing: {
    en: 'These shards have no results. Run their jobs again, and merge every shard.',
    ja: '次のシャードの結果がありません。該当するジョブを再実行し、すべてのシャードをマージしてください。',
  },
  doubledShard: {
    en: 'These shards were given more than once. Merge one result of each.',
    ja: '次のシャードの結果が重複しています。シャードごとに 1 つだけマージしてください。',
  },
  doubledScenario: {
    en: 'These scenarios ran more than once on the same device settings. Merge one result of each, or tell the runs apart with --variant.',
    ja: '次のシナリオは同じ端末設定で複数回実行されています。結果を 1 つだけマージするか、--variant で実行を区別してください。',
  },
  suites: {
    en: 'The shards were cut from different suites. Run them all with the same scenarios, filters and shard count.',
    ja: 'シャードの分割元が一致しません。すべてのシャードを同じシナリオ、絞り込み条件、分割数で実行してください。',
  },
  commits: {
    en: 'These results come from different commits. Merge the results of one commit.',
    ja: '異なるコミットの結果が混在しています。同じコミットの結果だけをマージしてください。',
  },
} satisfies Record<string, Message>;

function mergeProblem(message: Message, items: string[]): RunProblem[] {
  return items.length > 0 ? [{ kind: 'shard', severity: 'error', message, items }] : [];
}

/** Why a leg's runs are not exactly one whole suite. */
export function shardProblems({ runs, doubled }: LegRuns): RunProblem[] {
  const shards = runs.flatMap(({ start }) => start?.shard ?? []);
  const suites = distinct(shards.map(({ suite, total }) => `${suite} (n/${total})`));
  if (suites.length > 1) return mergeProblem(WORDS.suites, suites);
  const total = shards[0]?.total ?? 0;
  const copies = groupBy(shards, ({ index }) => index);
  const missing: string[] = [];
  for (let index = 1; index <= total && missing.length < MAX_SHARDS_LISTED; index += 1) {
    if (!copies.has(index)) missing.push(`${index}/${total}`);
  }
  const repeated = [...copies].filter(([, same]) => same.length > 1).map(([index]) => `${index}/${total}`);
  return [
    ...mergeProblem(WORDS.missing, missing),
    ...(repeated.length > 0
      ? mergeProblem(WORDS.doubledShard, repeated)
      : mergeProblem(WORDS.doubledScenario, doubled)),
  ];
}

function legProblems(leg: LegRuns, partial: boolean): RunProblem[] {
  const problems = partial ? [] : shardProblems(leg);
  const othersHaveWork = partial && leg.runs[0]?.start?.shard?.suite !== EMPTY_SUITE;
  if (problems.length > 0 || othersHaveWork || leg.scenarios.some(({ status }) => status !== 'skipped'))
    return problems;
  return [{ kind: 'nothing-ran', severity: 'blocking', message: WORDS.nothingRan }];
}

function runProblems({ events, finished, prefix }: Run): RunProblem[] {
  const told = ofType(events, 'problem').map(({ problem }) => problem);
  if (finished) return told;
  const items = prefix ? [prefix] : undefined;
  return [...told, { kind: 'interrupted', severity: 'error', message: WORDS.unfinished, items }];
}

/** What the runs said of themselves, and what only their sum can show. `partial` is one shard on its own. */
export function problemsOf(runs: readonly Run[], legs: readonly LegRuns[], partial: boolean): RunProblem[] {
  if (runs.length === 0) return [{ kind: 'nothing-ran', severity: 'blocking', message: WORDS.nothingRan }];
  const commits = distinct(runs.map(({ start }) => start?.commit));
  const ofLegs = legs.flatMap((leg) =>
    legProblems(leg, partial).map((problem) =>
      legs.length > 1 ? { ...problem, message: joinMessages([verbatim(`[${leg.name}]`), problem.message]) } : problem,
    ),
  );
  return [...runs.flatMap(runProblems), ...mergeProblem(WORDS.commits, commits.length > 1 ? commits : []), ...ofLegs];
}

/** Worst first, and each once: every shard and leg tends to report the same thing. */
export function foldProblems(problems: readonly RunProblem[]): RunProblem[] {
  const alike = groupBy(problems, ({ kind, severity, message }) => `${kind} ${severity} ${message.en}`);
  return [...alike.values()]
    .map((same) => {
      const items = distinct(same.flatMap((problem) => problem.items));
      return { ...same[0], items: items.length > 0 ? items : undefined };
    })
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}
