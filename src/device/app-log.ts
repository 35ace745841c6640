import type { Adb } from './adb/adb.ts';
import { pidOf } from './tools/am.ts';
import { readProcessLogs, readProcessStarts } from './tools/logcat.ts';

const MAX_PROCESSES = 4;
const MAX_LINES_PER_PROCESS = 300;

interface AppProcess {
  pid: string;
  name: string;
}

/**
 * The log of one app's processes. Those of an attempt are told from earlier ones by the system's record of process
 * starts, and not by time, since the device's clock may be set or jump.
 */
export class AppLog {
  readonly #adb: Adb;
  readonly #packageName: string;
  #earlierStarts = new Set<string>();

  constructor(adb: Adb, packageName: string) {
    this.#adb = adb;
    this.#packageName = packageName;
  }

  async mark(signal: AbortSignal): Promise<void> {
    this.#earlierStarts = new Set((await readProcessStarts(this.#adb, signal)).map(({ id }) => id));
  }

  /** `faultyPid` is the process that crashed or hung, if one did. */
  async read(faultyPid: string | undefined, signal: AbortSignal): Promise<string> {
    const processes = await this.#processes(faultyPid, signal);
    if (processes.length === 0) return '';
    const pids = processes.map(({ pid }) => pid);
    const logs = await readProcessLogs(this.#adb, pids, signal);
    return processes.map((process, index) => sectionOf(process, logs[index] ?? [])).join('');
  }

  /** Oldest first. */
  async #processes(faultyPid: string | undefined, signal: AbortSignal): Promise<AppProcess[]> {
    const started = (await readProcessStarts(this.#adb, signal)).filter(
      // An app's other processes are named PACKAGE:NAME.
      ({ id, name }) => !this.#earlierStarts.has(id) && name.split(':')[0] === this.#packageName,
    );
    const names = new Map(started.map(({ pid, name }) => [pid, name]));
    // These matter most, and a busy device may have dropped the record of their start.
    const running = (await pidOf(this.#adb, this.#packageName, signal)).split(' ');
    const essential = [...running, faultyPid ?? ''].filter((pid) => /^\d+$/.test(pid));
    const kept = [...new Set([...essential, ...[...names.keys()].toReversed()])].slice(0, MAX_PROCESSES);
    return [...new Set([...names.keys(), ...essential])]
      .filter((pid) => kept.includes(pid))
      .map((pid) => ({ pid, name: names.get(pid) ?? this.#packageName }));
  }
}

function sectionOf({ pid, name }: AppProcess, lines: readonly string[]): string {
  const leftOut = lines.length - MAX_LINES_PER_PROCESS;
  const heading = `--------- ${name}, pid ${pid}${leftOut > 0 ? `, without its first ${leftOut} lines` : ''}`;
  return `${[heading, ...lines.slice(-MAX_LINES_PER_PROCESS)].join('\n')}\n`;
}
