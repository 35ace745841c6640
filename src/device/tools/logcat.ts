import type { Adb } from '../adb/adb.ts';
import { sh } from '../adb/command.ts';
import { toolFailed } from '../errors.ts';

export interface LogLine {
  /** The whole line, with its timestamp and process. */
  raw: string;
  /** The process and thread that wrote it. */
  writer: string;
  tag: string;
  text: string;
}

const CRASH_FILTERS = ['AndroidRuntime:E', 'DEBUG:F', 'DeviceLimit:V', 'ActivityManager:E', '*:S'];

/**
 * Every crash and ANR line in the device's log. The log is never cleared (that can fail, and others may need it) or
 * filtered by time (device clocks jump). Epoch timestamps are unaffected by a time zone change.
 */
export async function readCrashLog(adb: Adb, signal: AbortSignal): Promise<LogLine[]> {
  const command = sh`logcat -d -b crash -b system -v threadtime -v epoch ${CRASH_FILTERS}`;
  const { stdout, stderr, exitCode } = await adb.read(command, signal);
  if (exitCode !== 0) throw toolFailed('logcat', stderr);
  return parseLines(stdout);
}

export interface ProcessStart {
  /** Its line in the log. */
  id: string;
  pid: string;
  name: string;
}

/** From the events buffer, whose entry is `[USER,PID,UID,NAME,…]`. Empty if that cannot be read. */
export async function readProcessStarts(adb: Adb, signal: AbortSignal): Promise<ProcessStart[]> {
  const { stdout } = await adb.read(sh`logcat -d -b events -v threadtime -v epoch am_proc_start:I ${'*:S'}`, signal);
  return parseLines(stdout).flatMap(({ raw, text }) => {
    const [, pid, name] = /^\[\d+,(\d+),\d+,([^,]+),/.exec(text) ?? [];
    return pid && name ? [{ id: raw, pid, name }] : [];
  });
}

/** The lines of each process, whether or not it still runs. `--pid` takes only one. */
export async function readProcessLogs(adb: Adb, pids: readonly string[], signal: AbortSignal): Promise<string[][]> {
  const commands = pids.map((pid) => sh`logcat -d -b main -b system -b crash -v threadtime --pid=${pid}`);
  const outputs = await adb.readEach(commands, signal);
  return outputs.map((output) => output.split('\n').filter((line) => line !== '' && !line.startsWith('--------- ')));
}

function parseLines(stdout: string): LogLine[] {
  return stdout.split('\n').flatMap((raw) => {
    const [, writer, tag, text = ''] = /^[-\d\s:]+\.\d+ +(\d+ +\d+) [VDIWEF] (\S+?) *: ?(.*)/s.exec(raw) ?? [];
    return writer && tag ? [{ raw, writer, tag, text }] : [];
  });
}
