import { spawnSync } from 'node:child_process';
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { shippedPath } from '../src/common/locations.ts';
import { EVENTS_FILE, readEventLog } from '../src/events/log.ts';
import { button, list, row, text, toggle, treeXml } from '../test/support/trees.ts';
import { printHeading, printRow, SUITE } from './measure.ts';

const SHARDS = 4;
const LOOKS = 10;
const TELL_USAGE =
  'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

interface Load {
  count: number;
  folder: string;
  /** A real run's output folder. */
  savedRun: string;
}

/** A command line for the bundled CLI, and words that its output has if it did all of the work. */
interface Job {
  args: string[];
  input?: string;
  proof: string;
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

async function linting({ count, folder }: Load): Promise<Job> {
  const source = await readFile(shippedPath(SUITE, 'login.yaml'), 'utf8');
  // No two files share a quoted sentence, so little can be answered from a cache.
  for (const index of upTo(count))
    await writeFile(join(folder, `${index}.yaml`), source.replaceAll('」', `${index}」`));
  return { args: ['lint', '.'], proof: `${count} scenarios` };
}

/** One shard whose scenarios are copies of a real run's, each with pictures of its own. */
async function writeShard(index: number, { count, folder, savedRun }: Load): Promise<string> {
  const events = await readEventLog(savedRun);
  const shard = join(folder, `shard-${index}`);
  const started = events.find((event) => event.type === 'run-started');
  const copies = upTo(count / SHARDS).flatMap((at) => {
    const original = started?.scenarios[at % started.scenarios.length];
    return original ? [{ original, file: `scenarios/${index}-${at}.yaml`, evidence: `evidence/${at}/` }] : [];
  });
  const scenarios = copies.map(({ original, file }) => ({ ...original, file }));
  const opening = [
    { ...started, scenarios, shard: { index, total: SHARDS, suite: 'bench' } },
    events.find(({ type }) => type === 'device-ready'),
  ];
  const lines = opening.map((event) => JSON.stringify(event));
  for (const { original, file, evidence } of copies) {
    const own = events.flatMap((event) =>
      ('attempt' in event || event.type === 'scenario-finished') && event.scenario === original.file
        ? JSON.stringify({ ...event, scenario: file })
        : [],
    );
    const [from = ''] = /evidence\/[^/]+\//.exec(own.join()) ?? [];
    await cp(join(savedRun, from), join(shard, evidence), { recursive: true });
    lines.push(...own.map((line) => line.replaceAll(from, evidence)));
  }
  await writeFile(join(shard, EVENTS_FILE), `${[...lines, JSON.stringify(events.at(-1))].join('\n')}\n`);
  return shard;
}

async function merging(load: Load): Promise<Job> {
  const shards: string[] = [];
  for (const index of upTo(SHARDS)) shards.push(await writeShard(index + 1, load));
  return { args: ['report', ...shards], proof: `${load.count} passed` };
}

async function matching({ count, folder }: Load): Promise<Job> {
  const rowAt = (index: number): ReturnType<typeof row> =>
    row({ at: [0, 100 + index, 1080, 101 + index] }, text(`Row ${index}`), toggle(), button('Delete'));
  const xml = treeXml(list({ at: [0, 100, 1080, 2300] }, ...upTo(count / 4).map(rowAt)));
  const lines: object[] = [];
  for (const look of upTo(LOOKS)) {
    const screen = `${look}.xml`;
    await writeFile(join(folder, screen), xml);
    lines.push({ do: 'Tap "Delete" in the "Row 77" row', screen }, { then: '"Row 99" is off', screen });
  }
  return {
    args: ['explain', '--json'],
    input: lines.map((line) => JSON.stringify(line)).join('\n'),
    proof: '"holds":true',
  };
}

const SCALED = [
  { prepare: linting, what: 'Lint 100, then 1,000 scenarios', count: 100 },
  { prepare: merging, what: 'Merge and report 100, then 1,000 scenarios', count: 100 },
  { prepare: matching, what: 'Ten looks at 500, then 5,000 nodes', count: 500 },
];

/** Each job is the CLI that users run, in a process of its own, so the time and the peak memory are all of that job's. */
export async function measureScale(scratch: string, savedRun: string): Promise<void> {
  printHeading('At ten times the size', 'CPU', 'Grows by', 'Peak memory');
  for (const { prepare, what, count: least } of SCALED) {
    const measure = async (count: number): Promise<{ seconds: number; megabytes: number }> => {
      const folder = join(scratch, `${prepare.name}-${count}`);
      await mkdir(folder);
      const { args, input, proof } = await prepare({ count, folder, savedRun });
      const command = ['--import', TELL_USAGE, shippedPath('dist/cli.js'), ...args];
      const { stdout, stderr } = spawnSync(process.execPath, command, {
        cwd: folder,
        env: {},
        input,
        encoding: 'utf8',
      });
      if (!stdout.replaceAll(',', '').includes(proof)) throw new Error(`${what}: ${stdout}${stderr}`);
      const usage: NodeJS.ResourceUsage = JSON.parse(stderr);
      return { seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, megabytes: usage.maxRSS / 1024 };
    };
    const [small, large] = [await measure(least), await measure(10 * least)];
    const times = `${small.seconds.toFixed(1)} s, then ${large.seconds.toFixed(1)} s`;
    printRow(what, times, `${(large.seconds / small.seconds).toFixed(1)}x`, `${large.megabytes.toFixed(0)} MB`);
  }
}
