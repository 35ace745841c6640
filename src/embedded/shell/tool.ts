import type { AndroidSystem } from '../android/system.ts';
import type { Pipe } from '../pipe.ts';

export type Output = (data: Uint8Array | string) => Promise<void>;

/** What a command runs with. */
export interface Process {
  system: AndroidSystem;
  tools: ReadonlyMap<string, Tool>;
  stdin: Pipe;
  stdout: Output;
  stderr: Output;
  /** `/dev/tty`, where there is one. */
  terminal?: Output;
  /** Aborted when the client hangs up. */
  signal: AbortSignal;
}

/** Lines for stdout and stderr, and the exit code (0 by default). Lines alone are a success. */
export type Outcome = string[] | { out?: string[]; err?: string[]; exit?: number };

export type Tool = (args: string[], process: Process) => Outcome | Promise<Outcome>;

export const SILENT_SUCCESS: Outcome = {};
export const SILENT_FAILURE: Outcome = { exit: 1 };

export function asText(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
