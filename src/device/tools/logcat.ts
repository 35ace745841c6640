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
  return stdout.split('\n').flatMap((raw) => {
    const [, writer, tag, text = ''] = /^[-\d\s:]+\.\d+ +(\d+ +\d+) [VDIWEF] (\S+?) *: ?(.*)/s.exec(raw) ?? [];
    return writer && tag ? [{ raw, writer, tag, text }] : [];
  });
}
