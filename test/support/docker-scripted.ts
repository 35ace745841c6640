import { readdirSync, writeFileSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Shell code for each of Docker's commands. `$here` is the client's own folder, which holds its state. */
export type DockerScript = Record<string, string>;

export function dockerInfo(changes: Record<string, unknown> = {}): string {
  const info = { ServerVersion: '28.0.4', Architecture: 'x86_64', DockerRootDir: tmpdir(), ...changes };
  return `echo '${JSON.stringify(info)}'`;
}

const WORKING: DockerScript = {
  info: dockerInfo(),
  'image inspect': `[ -f "$here/image" ] && echo '{"dothen.api-level":"34"}'`,
  pull: 'echo "manifest unknown" >&2; exit 1',
  build: ': >"$here/image"',
  // A container is a file in `containers`, named by its id and holding its label.
  create: `echo "$*" | sed -n 's/.*--label \\([^ ]*\\).*/\\1/p' >"$here/containers/c0ffee"; env >"$here/environment"`,
  start: 'echo "INFO | booting"; exec cat',
  ps: `label=$(echo "$*" | sed -n 's/.*--filter label=\\([^ ]*\\).*/\\1/p'); cd "$here/containers"
    for id in $(ls); do if [ -z "$label" ] || grep -qxF "$label" "$id"; then echo "$id"; fi; done`,
  rm: 'for id; do rm -f "$here/containers/$id"; done',
};

export interface ScriptedDocker {
  env: Record<string, string>;
  folder: string;
  /** The arguments of each call so far that begins with these words. */
  calls(...words: string[]): Promise<string[][]>;
  /** The ids of the containers that exist. */
  containers(): string[];
  addContainer(id: string, label: string): void;
}

/** A `docker` for the PATH that follows the script, and otherwise acts as an engine with no image yet. */
export async function scriptedDocker(script: DockerScript = {}): Promise<ScriptedDocker> {
  const folder = await mkdtemp(join(tmpdir(), 'docker-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const cases = Object.entries({ ...WORKING, ...script }).map(([words, code]) => `'${words} '*) ${code} ;;`);
  const source = [
    '#!/bin/sh',
    `here='${folder}'`,
    `printf '%s\\n' "$(printf '%s\\t' "$@")" >>"$here/calls"`,
    'case "$* " in',
    ...cases,
    'esac',
  ];
  await writeFile(join(folder, 'docker'), source.join('\n'), { mode: 0o755 });
  await writeFile(join(folder, 'calls'), '');
  await mkdir(join(folder, 'containers'));
  return {
    env: { PATH: `${folder}:/usr/bin:/bin` },
    folder,
    calls: async (...words) => {
      const lines = (await readFile(join(folder, 'calls'), 'utf8')).match(/.+/g) ?? [];
      return lines
        .map((line) => line.split('\t').slice(0, -1))
        .filter((args) => words.every((word, i) => args[i] === word));
    },
    containers: () => readdirSync(join(folder, 'containers')),
    addContainer: (id, label) => writeFileSync(join(folder, 'containers', id), `${label}\n`),
  };
}
