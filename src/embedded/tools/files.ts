import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { errorText, NO_SUCH_FILE } from '../android/files.ts';
import { parseOptions } from '../shell/options.ts';
import type { ShellProcess, Tool, ToolResult } from '../shell/tool.ts';

/** A file's bytes, or stdin's for `-`. */
export function contentOf(path: string, { stdin, system }: ShellProcess): AsyncIterable<Buffer> {
  return path === '-' ? stdin.chunks() : system.files.read(path);
}

export function orStdin(paths: string[]): string[] {
  return paths.length > 0 ? paths : ['-'];
}

/** As toybox does, goes on to the next path after a failure, and ends with exit 1. */
async function eachPath(
  tool: string,
  paths: string[],
  action: (path: string) => Promise<string[]>,
): Promise<ToolResult> {
  if (paths.length === 0) throw new Error('Needs 1 argument');
  const out: string[] = [];
  const err: string[] = [];
  for (const path of paths) {
    try {
      out.push(...(await action(path)));
    } catch (error) {
      err.push(`${tool}: ${path}: ${errorText(error)}`);
    }
  }
  return { out, err, exit: Math.min(err.length, 1) };
}

const cat: Tool = (args, process) =>
  eachPath('cat', orStdin(parseOptions(args, '-u').operands), async (path) => {
    for await (const chunk of contentOf(path, process)) await process.stdout(chunk);
    return [];
  });

const ls: Tool = (args, { system: { files } }) => {
  const options = parseOptions(args, '-1 -A');
  return eachPath('ls', options.operands.length > 0 ? options.operands : ['/'], async (path) => {
    if ((await files.stat(path))?.isFile()) return [path];
    return (await files.list(path)).filter((name) => options.has('-A') || !name.startsWith('.'));
  });
};

const mkdir: Tool = (args, { system: { files } }) => {
  const options = parseOptions(args, '-p');
  return eachPath('mkdir', options.operands, async (path) => {
    if (!options.has('-p') && (await files.stat(path))) throw new Error('File exists');
    if (!options.has('-p') && !(await files.stat(posix.dirname(path)))) throw new Error(NO_SUCH_FILE);
    await files.makeFolder(path);
    return [];
  });
};

const rm: Tool = (args, { system: { files } }) => {
  const options = parseOptions(args, '-f -r');
  return eachPath('rm', options.operands, async (path) => {
    const stats = path === '' ? undefined : await files.stat(path);
    if (!stats && !options.has('-f')) throw new Error(NO_SUCH_FILE);
    if (stats?.isDirectory() && !options.has('-r')) throw new Error('Is a directory');
    if (stats) await files.remove(path);
    return [];
  });
};

function digestTool(algorithm: string): Tool {
  return (args, process) => {
    const options = parseOptions(args, '-b');
    return eachPath(`${algorithm}sum`, orStdin(options.operands), async (path) => {
      const hash = createHash(algorithm);
      for await (const chunk of contentOf(path, process)) hash.update(chunk);
      return [hash.digest('hex') + (options.has('-b') ? '' : `  ${path}`)];
    });
  };
}

export const FILE_TOOLS: Record<string, Tool> = {
  cat,
  ls,
  md5sum: digestTool('md5'),
  mkdir,
  rm,
  sha256sum: digestTool('sha256'),
};
