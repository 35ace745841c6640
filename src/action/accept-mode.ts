import { relative, resolve, sep } from 'node:path';
import { ExplainedError, InputError, messageOf } from '../common/errors.ts';
import type { Message } from '../common/message.ts';
import { Clone, credentialOf } from '../github/accept/clone.ts';
import { readCommand } from '../github/accept/command.ts';
import type { Place } from '../github/accept/local.ts';
import { readPull, requireWriter } from '../github/accept/pull.ts';
import { postReply, removeLabel, renderReply } from '../github/accept/reply.ts';
import { type Request, requestIn } from '../github/accept/request.ts';
import { staysInside } from '../github/manifest.ts';
import { acceptRun } from './accept/accept-run.ts';
import type { Outcome } from './accept/job.ts';
import { refreshBranch } from './accept/refresh-branch.ts';
import type { ModeContext } from './context.ts';
import { withScratch } from './scratch.ts';

const NOT_ASKED: Message = {
  en: 'Nothing to do: this event is neither a `/dothen` comment on a pull request nor the label `dothen-accept`.',
  ja: '処理はありません。このイベントは、プルリクエストへの `/dothen` コメントでも `dothen-accept` ラベルの付与でもありません。',
};
const OUTSIDE: Message = {
  en: 'baselines: give a folder inside the repository, such as `baselines`.',
  ja: 'baselines: `baselines` のように、リポジトリ内のフォルダーを指定してください。',
};

/**
 * Does what a maintainer's label or comment asks, and replies. This job holds a token that can write, so it uses no
 * checkout and no dothen.yaml: all its settings are the workflow's inputs.
 */
export async function acceptMode(context: ModeContext): Promise<number> {
  const { log, workflow, host } = context;
  const place = placeOf(context);
  const request = requestIn(workflow.payload);
  if (!request) {
    log.say(NOT_ASKED);
    return 0;
  }
  try {
    const outcome = await carryOut(request, place, context);
    await tell(outcome, request, context);
    return outcome.done ? 0 : 1;
  } catch (error) {
    if (host.signal.aborted) throw error;
    const isRefusal = error instanceof ExplainedError;
    await tell({ done: false, reply: [{ words: isRefusal ? error.words : broke(error) }] }, request, context);
    if (isRefusal) return 1;
    throw error;
  }
}

function placeOf({ inputs, workflow, host }: ModeContext): Place {
  const from = (start: string, end: string): string => relative(start, end).split(sep).join('/') || '.';
  const folder = resolve(host.cwd, inputs.options.baselines ?? 'baselines');
  const [project, baselines] = [from(workflow.workspace, host.cwd), from(workflow.workspace, folder)];
  // `.`, .git and .github would let a commit of "baselines" reach more than baselines.
  if (!staysInside(project) || !staysInside(baselines) || /^\.$|(^|\/)\.git(hub)?(\/|$)/i.test(baselines)) {
    throw new InputError({ message: OUTSIDE });
  }
  return { project, baselines, option: from(host.cwd, folder) };
}

async function carryOut(request: Request, place: Place, context: ModeContext): Promise<Outcome> {
  const { inputs, host, log } = context;
  const access = { token: inputs['github-token'], pushToken: inputs['app-token'] ?? inputs['github-token'] };
  for (const token of new Set(Object.values(access).filter(Boolean))) {
    log.mask(token);
    log.mask(credentialOf(token));
  }
  await requireWriter(context, request.user);
  const command = readCommand(request.words);
  const pull = await readPull(context, request);
  return withScratch(host, (scratch) => {
    const job = { context, request, pull, place, scratch, clone: new Clone(pull, access, scratch, host) };
    return command.verb === 'refresh' ? refreshBranch(job) : acceptRun(command, job);
  });
}

function broke(error: unknown): Message {
  const { en, ja } = messageOf(error);
  return {
    en: `This could not be done (${en}). Check that the job has \`contents: write\`, \`pull-requests: write\` and \`actions: read\`, then ask again.`,
    ja: `処理できませんでした (${ja})。ジョブに \`contents: write\`、\`pull-requests: write\`、\`actions: read\` があることを確認して、もう一度依頼してください。`,
  };
}

/** A reply that cannot be posted changes nothing about what was done, so it only warns. */
async function tell({ done, reply }: Outcome, request: Request, context: ModeContext): Promise<void> {
  const { log } = context;
  const body = renderReply(reply, log.language);
  const lines = reply.flatMap(({ words, items = [], commands = [] }) => [
    words[log.language],
    ...items.map(({ name, detail }) => (detail ? `  ${name}: ${detail[log.language]}` : `  ${name}`)),
    ...commands.map((command) => `  ${command}`),
  ]);
  if (done) log.say(lines.join('\n'));
  else log.annotate({ level: 'error', title: 'dothen', message: lines.join('\n') });
  log.summarize(body);
  const warn = (error: unknown): void =>
    log.warn({
      en: `The pull request could not be updated (${messageOf(error).en}). Give this job \`pull-requests: write\`.`,
      ja: `プルリクエストを更新できませんでした (${messageOf(error).ja})。このジョブに \`pull-requests: write\` を付与してください。`,
    });
  await postReply(context, request, body).catch(warn);
  await removeLabel(context, request).catch(warn);
}
