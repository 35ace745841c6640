import type { Octokit } from './client.ts';
import type { Workflow } from './workflow.ts';

/** GitHub's compare API silently truncates its file list at this length. */
const MAX_LISTED = 300;

/** The files added or edited below `root`, relative to it. Undefined if GitHub cannot list them all. */
export async function listChangedFiles(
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
