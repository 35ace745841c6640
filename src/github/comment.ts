import { createHash } from 'node:crypto';
import type { Octokit } from './client.ts';
import type { Workflow } from './workflow.ts';

/** GitHub takes 65,536 characters. What is left over holds the marker. */
export const COMMENT_BYTES = 65_000;

/** The run that a report speaks of, and where it belongs. */
export type Origin = Pick<Workflow, 'repo' | 'serverUrl' | 'file' | 'runId' | 'commit' | 'pullRequest'>;

export interface Comment {
  origin: Origin & { pullRequest: number };
  /** One comment is kept for each key of each workflow. */
  key: string;
  body: string;
}

/** An App's token may not ask REST who it is, but it may ask GraphQL. */
async function ownLogins(octokit: Octokit): Promise<string[]> {
  const login = await octokit
    .graphql<{ viewer: { login: string } }>('query { viewer { login } }')
    .then(({ viewer }) => viewer.login)
    .catch(() => 'github-actions[bot]');
  return [login, `${login}[bot]`];
}

function isFromNewerCommit(body: string, { runId, commit = '' }: Origin): boolean {
  const [, itsRun, itsCommit] = /^<!-- dothen \w+ run=(\d+) commit=(\w*) -->/.exec(body) ?? [];
  return Number(itsRun) > runId && itsCommit !== commit;
}

/** Writes the comment, or edits the one that is there. Gives its address, or nothing if a newer commit has it. */
export async function keepComment(octokit: Octokit, { origin, key, body }: Comment): Promise<string | undefined> {
  const { repo, file, runId, commit = '', pullRequest } = origin;
  const marker = `<!-- dothen ${createHash('sha256').update(`${file}\n${key}`).digest('hex').slice(0, 16)} `;
  const thread = { ...repo, issue_number: pullRequest };
  const all = await octokit.paginate(octokit.rest.issues.listComments, { ...thread, per_page: 100 });
  const marked = all.filter((comment) => comment.body?.startsWith(marker));
  // Anyone can paste a marker.
  const logins = marked.length > 0 ? await ownLogins(octokit) : [];
  const ours = marked.find(({ user }) => user && logins.includes(user.login));
  if (ours && isFromNewerCommit(ours.body ?? '', origin)) return undefined;
  const whole = `${marker}run=${runId} commit=${commit} -->\n${body}`;
  const { data } = ours
    ? await octokit.rest.issues.updateComment({ ...repo, comment_id: ours.id, body: whole })
    : await octokit.rest.issues.createComment({ ...thread, body: whole });
  return data.html_url;
}
