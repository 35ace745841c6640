import { StringDecoder } from 'node:string_decoder';
import { errorText } from '../android/files.ts';
import { numberFrom, type ParsedOptions, parseOptions, required } from '../shell/options.ts';
import { type ShellProcess, SILENT_SUCCESS, type Tool } from '../shell/tool.ts';
import { contentOf, orStdin } from './files.ts';

async function* linesOf(paths: string[], process: ShellProcess): AsyncGenerator<string> {
  for (const path of orStdin(paths)) {
    const decoder = new StringDecoder();
    let unfinished = '';
    for await (const chunk of contentOf(path, process)) {
      const lines = (unfinished + decoder.write(chunk)).split('\n');
      unfinished = lines.pop() ?? '';
      yield* lines;
    }
    if (unfinished) yield unfinished;
  }
}

function expressionFor(pattern: string, options: ParsedOptions): string {
  if (options.has('-F')) return pattern.replace(/[^\w\s]/g, '\\$&');
  if (options.has('-E')) return pattern;
  // In a basic expression these characters are special only after a backslash.
  return pattern.replace(/\\([|(){}+?])|(\\.)|[|(){}+?]/g, (whole, special?: string, escaped?: string) => {
    return special ?? escaped ?? `\\${whole}`;
  });
}

async function search(args: string[], process: ShellProcess): Promise<number> {
  const options = parseOptions(args, '-E -F -c -i -q -v -e= -m=');
  const patterns = options.has('-e') ? options.values('-e') : [required(options.operands.shift(), 'a pattern')];
  const source = patterns.map((pattern) => expressionFor(pattern, options)).join('|');
  const expression = new RegExp(source, options.has('-i') ? 'i' : '');
  const limit = options.has('-m') ? numberFrom(options.value('-m')) : Number.POSITIVE_INFINITY;
  let count = 0;
  for await (const line of linesOf(options.operands, process)) {
    if (expression.test(line) === options.has('-v')) continue;
    if (options.has('-q')) return 1;
    if (!options.has('-c')) await process.stdout(`${line}\n`);
    if (++count >= limit) break;
  }
  if (options.has('-c')) await process.stdout(`${count}\n`);
  return count;
}

const grep: Tool = (args, process) =>
  search(args, process).then(
    (count) => ({ exit: count > 0 ? 0 : 1 }),
    (error: unknown) => ({ err: [`grep: ${errorText(error)}`], exit: 2 }),
  );

function lineCountOptions(args: string[]): { count: number; paths: string[] } {
  const options = parseOptions(
    args.map((arg) => arg.replace(/^-(?=\d+$)/, '-n')),
    '-n=',
  );
  return { count: numberFrom(options.value('-n') ?? '10'), paths: options.operands };
}

const head: Tool = async (args, process) => {
  let { count, paths } = lineCountOptions(args);
  for await (const line of linesOf(paths, process)) {
    if (count > 0) await process.stdout(`${line}\n`);
    if (--count <= 0) break;
  }
  return SILENT_SUCCESS;
};

const tail: Tool = async (args, process) => {
  const { count, paths } = lineCountOptions(args);
  const last: string[] = [];
  for await (const line of linesOf(paths, process)) if (last.push(line) > count) last.shift();
  return last;
};

export const TEXT_TOOLS: Record<string, Tool> = { grep, head, tail };
