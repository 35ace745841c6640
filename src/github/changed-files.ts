import type { Octokit } from './client.ts';
import type { Workflow } from './workflow.ts';

/** A comparison lists no more than this, and does not say when it has left some out. */
const MAX_LISTED = 300;

/** What the change adds or edits below `root`, from there. Undefined if GitHub cannot give all of it. */
export async function changedFiles(
  octokit: Octokit,
  { repo, base, commit }: Workflow,
  root: string,
): Promise<string[] | undefined> {
  if (!base || !commit) return undefined;
  const files = await octokit.rest.repos
    .compareCommitsWithBasehead({ ...repo, basehead: `${base}...${commit}`, per_page: 1 })
    .then(({ data }) => data.files)
    .catch(() => undefined);
  if (!files || files.length >= MAX_LISTED) return undefined;
  const folder = root && `${root}/`;
  return files
    .filter(({ status }) => status !== 'removed')
    .map(({ filename }) => filename.normalize('NFC'))
    .filter((file) => file.startsWith(folder))
    .map((file) => file.slice(folder.length));
}
