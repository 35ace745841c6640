import { rm, writeFile } from 'node:fs/promises';
import { InputError } from '../common/errors.ts';
import { extractZip } from '../common/unzip.ts';
import { latestArtifacts, type RunArtifact } from './artifact-names.ts';
import { explainMissingPermission, type Octokit } from './client.ts';
import type { Workflow } from './workflow.ts';

const MAX_MIB = 500;
const ZIP_LIMITS = { entries: 50_000, fileBytes: 256 * 2 ** 20, totalBytes: 2 * MAX_MIB * 2 ** 20 };

export interface Repository {
  octokit: Octokit;
  workflow: Pick<Workflow, 'repo'>;
}

/** The artifacts that dothen left in another workflow run, and that have not expired. */
export async function listRunArtifacts(
  { octokit, workflow }: Repository,
  runId: number,
  prefix: string,
): Promise<RunArtifact[]> {
  const all = await octokit
    .paginate(octokit.rest.actions.listWorkflowRunArtifacts, { ...workflow.repo, run_id: runId, per_page: 100 })
    .catch(explainMissingPermission('actions: read'));
  const kept = all.filter(({ expired }) => !expired);
  return latestArtifacts(
    prefix,
    kept.map(({ id, name, size_in_bytes: size }) => ({ id, name, size })),
  );
}

/** Extracts an untrusted artifact into `folder`, which must not exist yet, though its parent must. */
export async function downloadRunArtifact(
  { octokit, workflow }: Repository,
  { id, name, size }: RunArtifact,
  folder: string,
): Promise<void> {
  if (size > MAX_MIB * 2 ** 20) {
    const message = {
      en: `The artifact ${name} is over ${MAX_MIB} MiB. Download it by hand, or split the suite.`,
      ja: `アーティファクト ${name} は ${MAX_MIB} MiB を超えています。手動でダウンロードするか、スイートを分割してください。`,
    };
    throw new InputError({ message });
  }
  const { data } = await octokit.rest.actions
    .downloadArtifact({ ...workflow.repo, artifact_id: id, archive_format: 'zip' })
    .catch(explainMissingPermission('actions: read'));
  const zip = `${folder}.zip`;
  await writeFile(zip, data instanceof ArrayBuffer ? new Uint8Array(data) : '');
  try {
    await extractZip(zip, folder, ZIP_LIMITS);
  } finally {
    await rm(zip);
  }
}
