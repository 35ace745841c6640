import type { AndroidSystem } from '../android/system.ts';
import type { Pipe } from '../pipe.ts';

export type Output = (data: Uint8Array | string) => Promise<void>;

/** What a command runs with. */
export interface ShellProcess {
  system: AndroidSystem;
  tools: ReadonlyMap<string, Tool>;
  stdin: Pipe;
  stdout: Output;
  stderr: Output;
  /** `/dev/tty`, where there is one. */
  terminal?: Output;
  /** Aborted when the client disconnects. */
  signal: AbortSignal;
}

/** Lines for stdout and stderr, and the exit code (0 by default). Lines alone are a success. */
export type ToolResult = string[] | { out?: string[]; err?: string[]; exit?: number };

export type Tool = (args: string[], process: ShellProcess) => ToolResult | Promise<ToolResult>;

export const SILENT_SUCCESS: ToolResult = {};
export const SILENT_FAILURE: ToolResult = { exit: 1 };

export function asText(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
