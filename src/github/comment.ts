import { createHash } from 'node:crypto';
import type { Octokit } from './client.ts';
import type { Workflow } from './workflow.ts';

/** GitHub's limit is 65,536 characters. The rest is reserved for the marker. */
export const COMMENT_BYTES = 65_000;

/** The workflow run that a report describes, and its pull request. */
export type Origin = Pick<Workflow, 'repo' | 'serverUrl' | 'file' | 'runId' | 'commit' | 'pullRequest'>;

export interface Comment {
  origin: Origin & { pullRequest: number };
  /** One comment is kept for each key of each workflow. */
  key: string;
  body: string;
}

/** An App's token can look up its own login through GraphQL, but not REST. */
async function ownLogins(octokit: Octokit): Promise<string[]> {
  const login = await octokit
    .graphql<{ viewer: { login: string } }>('query { viewer { login } }')
    .then(({ viewer }) => viewer.login)
    .catch(() => 'github-actions[bot]');
  return [login, `${login}[bot]`];
}

function isFromNewerCommit(body: string, { runId, commit = '' }: Origin): boolean {
  const [, commentRun, commentCommit] = /^<!-- dothen \w+ run=(\d+) commit=(\w*) -->/.exec(body) ?? [];
  return Number(commentRun) > runId && commentCommit !== commit;
}

/** Creates or updates the comment and returns its URL. Undefined if it already reports a newer commit. */
export async function upsertComment(octokit: Octokit, { origin, key, body }: Comment): Promise<string | undefined> {
  const { repo, file, runId, commit = '', pullRequest } = origin;
  const marker = `<!-- dothen ${createHash('sha256').update(`${file}\n${key}`).digest('hex').slice(0, 16)} `;
  const thread = { ...repo, issue_number: pullRequest };
  const all = await octokit.paginate(octokit.rest.issues.listComments, { ...thread, per_page: 100 });
  const marked = all.filter((comment) => comment.body?.startsWith(marker));
  // Anyone can paste a marker.
  const logins = marked.length > 0 ? await ownLogins(octokit) : [];
  const ours = marked.find(({ user }) => user && logins.includes(user.login));
  if (ours && isFromNewerCommit(ours.body ?? '', origin)) return undefined;
  const markedBody = `${marker}run=${runId} commit=${commit} -->\n${body}`;
  const { data } = ours
    ? await octokit.rest.issues.updateComment({ ...repo, comment_id: ours.id, body: markedBody })
    : await octokit.rest.issues.createComment({ ...thread, body: markedBody });
  return data.html_url;
}
