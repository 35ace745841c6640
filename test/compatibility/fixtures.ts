import { createHash } from 'node:crypto';
import { cpSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Project } from '../support/project.ts';

export const V1 = join(import.meta.dirname, 'v1');

/** A copy to work in, so that no test can touch the original. */
export function copyOf(name: 'shop' | 'loose-matches' | 'saved-run' | 'authoring'): Project {
  const project = new Project();
  cpSync(join(V1, name), project.root, { recursive: true });
  return project;
}

/** Each file under a folder, with a digest of its bytes. */
export function digestsOf(project: Project, folder: string): Record<string, string> {
  const digest = (file: string) => createHash('sha256').update(readFileSync(file)).digest('hex');
  return Object.fromEntries(project.files(folder).map((file) => [relative(project.root, file), digest(file)]));
}

/** Each scenario's status, by its file's name. */
export function statusesOf({ scenarios }: { scenarios: { file: string; status: string }[] }): Record<string, string> {
  return Object.fromEntries(scenarios.map(({ file, status }) => [file.replace(/^scenarios\/|\.yaml$/g, ''), status]));
}
