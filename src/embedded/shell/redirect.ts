import { errorText } from '../android/files.ts';
import { Pipe } from '../pipe.ts';
import type { Redirection } from './syntax.ts';
import type { Output, ShellProcess } from './tool.ts';

export interface OpenOutput {
  write: Output;
  close?: () => Promise<void>;
}

async function openOutput(path: string, process: ShellProcess, mode: 'w' | 'a' = 'w'): Promise<OpenOutput> {
  if (path === '/dev/null') return { write: async () => {} };
  if (path === '/dev/stdout') return { write: process.stdout };
  if (path === '/dev/tty' && process.terminal) return { write: process.terminal };
  const file = await process.system.files.open(path, mode);
  return { write: (data) => file.writeFile(data), close: () => file.close() };
}

export async function writeTo(path: string, process: ShellProcess, ...parts: (Uint8Array | string)[]): Promise<void> {
  const output = await openOutput(path, process);
  try {
    for (const part of parts) await output.write(part);
  } finally {
    await output.close?.();
  }
}

/** The process with one stream replaced. A file that this opens is added to `opened`, for the caller to close. */
export async function redirect(
  process: ShellProcess,
  { descriptor, operator }: Redirection,
  target: string,
  opened: OpenOutput[],
): Promise<ShellProcess> {
  const stream = descriptor === 2 ? 'stderr' : 'stdout';
  try {
    if (operator === '<') return { ...process, stdin: Pipe.of(await process.system.files.readWhole(target)) };
    if (operator === '>&') {
      if (target !== '1' && target !== '2') throw new Error('bad file descriptor');
      return { ...process, [stream]: target === '1' ? process.stdout : process.stderr };
    }
    const output = await openOutput(target, process, operator === '>>' ? 'a' : 'w');
    opened.push(output);
    return { ...process, [stream]: output.write };
  } catch (error) {
    throw new Error(`can't ${operator === '<' ? 'open' : 'create'} ${target}: ${errorText(error)}`);
  }
}
