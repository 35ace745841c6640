import type { Readable, Writable } from 'node:stream';
import type { Host } from '../common/host.ts';
import type { Locale, Message } from '../common/message.ts';
import { sanitizeLines } from '../common/sanitize.ts';

/** The process's streams and environment, injected into each command. */
export interface Terminal extends Host {
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable;
  /** Set again once the flags and dothen.yaml are read. */
  language: Locale;
}

export function say({ stdout, language }: Terminal, ...lines: (Message | string)[]): void {
  for (const line of lines) stdout.write(`${sanitizeLines(typeof line === 'string' ? line : line[language])}\n`);
}

export function printError(terminal: Terminal, ...lines: (Message | string)[]): void {
  say({ ...terminal, stdout: terminal.stderr }, ...lines);
}

export function usesColor({ stdout, env }: Terminal): boolean {
  return !env.NO_COLOR && (stdout.isTTY === true || Boolean(env.FORCE_COLOR));
}
