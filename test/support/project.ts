import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';

/** A user's project in a temporary folder, which is removed when the test ends. */
export class Project {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'dothen-test-')));

  constructor(files: Record<string, string | Uint8Array> = {}) {
    onTestFinished(() => rmSync(this.root, { recursive: true, force: true }));
    this.write(files);
  }

  path(...parts: string[]): string {
    return join(this.root, ...parts);
  }

  write(files: Record<string, string | Uint8Array>): void {
    for (const [file, contents] of Object.entries(files)) {
      mkdirSync(dirname(this.path(file)), { recursive: true });
      writeFileSync(this.path(file), contents);
    }
  }

  read(file: string): string {
    return readFileSync(this.path(file), 'utf8');
  }

  results(out = 'dothen-results') {
    return JSON.parse(this.read(`${out}/results.json`));
  }

  /** Absolute paths of every file under a folder. */
  files(folder: string): string[] {
    const entries = readdirSync(this.path(folder), { recursive: true, withFileTypes: true });
    return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  }
}

type Action = string | Record<string, unknown>;

/** A scenario of one section. A string is a `do`, or a `then` if it begins with "? ". The first action is on line 6. */
export function scenario(actions: Action[], more: Record<string, unknown> = {}): string {
  const written = actions.map((action) => {
    if (typeof action !== 'string') return action;
    return action.startsWith('? ') ? { then: action.slice(2) } : { do: action };
  });
  return stringify({ name: 'test', app: 'com.example.app', steps: [{ id: 'main', actions: written }], ...more });
}
