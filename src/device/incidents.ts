import type { Adb } from './adb/adb.ts';
import type { Incident } from './device.ts';
import { type LogLine, readTroubleLog } from './tools/logcat.ts';

const MAX_LOG_LINES = 200;

/** How each kind of report looks in the log. The first kind found is the one reported. */
interface ReportShape {
  kind: Incident['kind'];
  tag: string;
  opening: RegExp;
  /** Captures the name of the process that the report is about. */
  process: RegExp;
  summary: RegExp;
}

const SHAPES: ReportShape[] = [
  // What the device lacks comes first, since a crash that follows from it is no fault of the app.
  { kind: 'unsupported', tag: 'DeviceLimit', opening: /^Process: /, process: /^Process: ([^\s,]+)/, summary: /\n(.+)/ },
  {
    kind: 'crash',
    tag: 'AndroidRuntime',
    opening: /FATAL EXCEPTION/,
    process: /^Process: ([^\s,]+)/m,
    summary: /^Process: .*\n(.+)/m,
  },
  { kind: 'crash', tag: 'DEBUG', opening: /^\*\*\* \*\*\*/, process: />>> (\S+) <<</, summary: /^(signal \d+.*)/m },
  { kind: 'anr', tag: 'ActivityManager', opening: /^ANR in /, process: /^ANR in (\S+)/, summary: /^Reason: (.+)/m },
];

interface Report {
  /** Its first line, which stays the same while the rest is still being written. */
  id: string;
  incident: Incident;
}

/** Tells each crash or ANR of one app once, and none from before the first look. */
export class IncidentWatch {
  readonly #adb: Adb;
  readonly #packageName: string;
  #known?: Set<string>;

  constructor(adb: Adb, packageName: string) {
    this.#adb = adb;
    this.#packageName = packageName;
  }

  async take(signal: AbortSignal): Promise<Incident | undefined> {
    const reports = await this.#read(signal);
    const fresh = this.#firstUnknown(reports);
    this.#known = new Set([...(this.#known ?? []), ...reports.map((report) => report.id)]);
    return fresh;
  }

  /** Whether `take` has something to tell. */
  async isPending(signal: AbortSignal): Promise<boolean> {
    return this.#firstUnknown(await this.#read(signal)) !== undefined;
  }

  #firstUnknown(reports: Report[]): Incident | undefined {
    return reports.find((report) => this.#known?.has(report.id) === false)?.incident;
  }

  async #read(signal: AbortSignal): Promise<Report[]> {
    const lines = await readTroubleLog(this.#adb, signal);
    return SHAPES.flatMap((shape) => reportsOf(lines, shape, this.#packageName));
  }
}

function reportsOf(lines: LogLine[], shape: ReportShape, packageName: string): Report[] {
  return entriesOf(lines, shape).flatMap((entry) => {
    const log = entry.map((line) => line.text).join('\n');
    // An app's other processes are named PACKAGE:NAME.
    if (shape.process.exec(log)?.[1]?.split(':')[0] !== packageName) return [];
    const summary = shape.summary.exec(log)?.[1] ?? entry[0].text;
    return [{ id: entry[0].raw, incident: { kind: shape.kind, summary, log } }];
  });
}

type Entry = [LogLine, ...LogLine[]];

/** Two processes may crash at once, so lines are gathered by their writer. */
function entriesOf(lines: LogLine[], { tag, opening }: ReportShape): Entry[] {
  const entries: Entry[] = [];
  const latest = new Map<string, Entry>();
  for (const line of lines.filter((candidate) => candidate.tag === tag)) {
    const current = latest.get(line.writer);
    if (opening.test(line.text)) {
      const entry: Entry = [line];
      entries.push(entry);
      latest.set(line.writer, entry);
    } else if (current && current.length < MAX_LOG_LINES) {
      current.push(line);
    }
  }
  return entries;
}
