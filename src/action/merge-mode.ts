import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { report } from '../commands/report.ts';
import { InfrastructureError, InputError } from '../common/errors.ts';
import type { Message } from '../common/message.ts';
import { EVENTS_FILE, readEventLog } from '../events/log.ts';
import type { RunEvent } from '../events/schema.ts';
import { type Manifest, readManifest } from '../github/manifest.ts';
import { downloadArtifact, listArtifacts } from '../github/this-run.ts';
import { DEFAULT_OUT } from '../report/accept-advice.ts';
import { groupBy } from '../report/collect.ts';
import { buildResults } from '../report/results.ts';
import { readRun } from '../report/saved-runs.ts';
import { readOptions } from '../settings/read-options.ts';
import type { ModeContext } from './context.ts';
import type { Inputs } from './inputs.ts';
import { deliver } from './publish-results.ts';
import { withScratch } from './scratch.ts';

const UNGUARDED: Message = {
  en: 'Merge mode needs `needs-result` or `expected-runs`. Without either, a job that uploaded nothing would go unnoticed.',
  ja: 'merge モードには `needs-result` か `expected-runs` が必要です。どちらもないと、結果をアップロードしなかったジョブを検出できません。',
};

interface Part {
  folder: string;
  manifest: Manifest;
}

async function downloadParts(prefix: string, scratch: string): Promise<[Part, ...Part[]]> {
  const parts: Part[] = [];
  for (const artifact of (await listArtifacts(prefix)).filter(({ kind }) => kind !== 'merged')) {
    const folder = join(scratch, artifact.name);
    await downloadArtifact(artifact, folder);
    parts.push({ folder, manifest: await readManifest(folder) });
  }
  const [first, ...rest] = parts;
  if (first) return [first, ...rest];
  throw new InfrastructureError({
    en: `No job of this run uploaded results (artifact-name: ${prefix}). Read their logs, and name them in this job's \`needs\`.`,
    ja: `この実行には結果をアップロードしたジョブがありません (artifact-name: ${prefix})。各ジョブのログと、このジョブの \`needs\` を確認してください。`,
  });
}

/** A matrix leg that uploaded nothing leaves no gap in the others' results, so they are counted. */
function miscounts(parts: readonly Part[], expected: number | undefined): Message[] {
  if (expected !== undefined) {
    const message = {
      en: `${expected} runs were expected, and ${parts.length} uploaded results. Run the missing jobs again, or correct expected-runs.`,
      ja: `${expected} 件の実行結果が必要ですが、アップロードされたのは ${parts.length} 件です。足りないジョブを再実行するか、expected-runs を修正してください。`,
    };
    return parts.length === expected ? [] : [message];
  }
  const steps = groupBy(parts, ({ manifest }) => JSON.stringify([manifest.job, manifest.step]));
  return [...steps.values()].flatMap((legs) => {
    const { job, matrixSize = 0 } = legs[0].manifest;
    const message = {
      en: `Only ${legs.length} of the ${matrixSize} jobs of ${job} uploaded results. Run the others again; if they are meant to have none, set expected-runs.`,
      ja: `${job} の ${matrixSize} ジョブのうち、結果をアップロードしたのは ${legs.length} 件だけです。残りを再実行してください。意図したものなら expected-runs を指定してください。`,
    };
    return legs.length < matrixSize ? [message] : [];
  });
}

async function allPassed(parts: readonly Part[]): Promise<boolean> {
  for (const { folder } of parts) if (buildResults([await readRun(folder)]).exitCode !== 0) return false;
  return true;
}

async function unexplainedEnd(parts: readonly Part[], result: Inputs['needs-result']): Promise<Message[]> {
  if (!result || result === 'success' || (result === 'failure' && !(await allPassed(parts)))) return [];
  const message = {
    en: `The jobs before this one ended as ${result}, which their results do not explain. Read their logs, and run them again.`,
    ja: `先行ジョブは ${result} で終了しましたが、結果にはその原因がありません。ログを確認して再実行してください。`,
  };
  return [message];
}

/** Put among a run's events, so that whoever rebuilds the report from the artifact comes to the same verdict. */
async function recordGaps({ folder }: Part, gaps: readonly Message[]): Promise<void> {
  const events = await readEventLog(folder);
  const at = events.at(-1)?.at ?? 0;
  const added = gaps.map(
    (message): RunEvent => ({ type: 'problem', at, problem: { kind: 'shard', severity: 'error', message } }),
  );
  await writeFile(
    join(folder, EVENTS_FILE),
    [...events, ...added].map((event) => `${JSON.stringify(event)}\n`),
  );
}

/** Joins what the other jobs of this run uploaded into one verdict, one artifact and one comment. */
export function mergeMode(context: ModeContext): Promise<number> {
  const { inputs, host, log } = context;
  const options = readOptions(inputs.options);
  if (!inputs['needs-result'] && !inputs['expected-runs']) throw new InputError({ message: UNGUARDED });
  return withScratch(host, async (scratch) => {
    const parts = await downloadParts(inputs['artifact-name'], scratch);
    const gaps = [
      ...miscounts(parts, inputs['expected-runs']),
      ...(await unexplainedEnd(parts, inputs['needs-result'])),
    ];
    if (gaps.length > 0) await recordGaps(parts[0], gaps);
    const language = options.lang ? log.language : undefined;
    const folders = parts.map(({ folder }) => folder);
    const { results, out, problems } = await report(folders, {
      cwd: host.cwd,
      out: options.out ?? DEFAULT_OUT,
      language,
    });
    log.language = language ?? results.language;
    return deliver(context, { kind: 'merged', results, out, root: parts[0].manifest.root, unwritten: problems });
  });
}
