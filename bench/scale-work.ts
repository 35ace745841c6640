import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { explainSentence } from '../src/commands/explain.ts';
import { report } from '../src/commands/report.ts';
import { shippedPath } from '../src/common/locations.ts';
import { EVENTS_FILE, readEventLog } from '../src/events/log.ts';
import type { RunEvent } from '../src/events/schema.ts';
import { lint } from '../src/index.ts';
import { describeScreen } from '../src/screen/describe.ts';
import { parseScreen } from '../src/screen/parse.ts';
import { button, list, row, text, toggle, treeXml } from '../test/support/trees.ts';
import { cpuMs, SUITE } from './measure.ts';

// One job at one size, in a process of its own so that the peak memory is that job's: JOB SIZE FOLDER SAVED_RUN.
const [job = '', size = '', folder = '', savedRun = ''] = process.argv.slice(2);
const SHARDS = 4;

type Work = () => Promise<unknown>;

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

async function linting(count: number): Promise<Work> {
  const source = await readFile(shippedPath(SUITE, 'login.yaml'), 'utf8');
  await mkdir(join(folder, 'scenarios'), { recursive: true });
  // No two files share a sentence, so nothing can be answered from a cache.
  for (const index of upTo(count))
    await writeFile(join(folder, 'scenarios', `${index}.yaml`), source.replaceAll('」', `${index}」`));
  return () => lint({}, { cwd: folder, env: {} });
}

/** One shard whose scenarios are copies of a real run's, each with pictures of its own. */
async function writeShard(index: number, count: number, events: readonly RunEvent[]): Promise<string> {
  const shard = join(folder, `shard-${index}`);
  const started = events.find((event) => event.type === 'run-started');
  const copies = upTo(count).flatMap((at) => {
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

async function merging(count: number): Promise<Work> {
  const events = await readEventLog(savedRun);
  const shards: string[] = [];
  for (const index of upTo(SHARDS)) shards.push(await writeShard(index + 1, count / SHARDS, events));
  return async () => {
    const { results, problems } = await report(shards, { cwd: folder });
    if (results.counts.passed !== count || problems.length > 0) throw new Error('The merge lost something.');
  };
}

async function matching(nodes: number): Promise<Work> {
  const rows = upTo(nodes / 4).map((index) =>
    row({ at: [0, 100 + index, 1080, 101 + index] }, text(`Row ${index}`), toggle(), button('Delete')),
  );
  const xml = treeXml(list({ at: [0, 100, 1080, 2300] }, ...rows));
  return async () => {
    for (const _round of upTo(10)) {
      const screen = parseScreen(xml);
      describeScreen(screen);
      explainSentence({ do: 'Tap "Delete" in the "Row 77" row', screen });
      explainSentence({ then: '"Row 99" is off', screen });
    }
  };
}

const JOBS: Record<string, (size: number) => Promise<Work>> = { linting, merging, matching };

const work = await JOBS[job]?.(Number(size));
const start = cpuMs();
await work?.();
console.log(JSON.stringify({ ms: cpuMs() - start, megabytes: process.resourceUsage().maxRSS / 1024 }));
