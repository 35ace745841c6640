import type { Adb } from '../adb/adb.ts';
import { sh } from '../adb/command.ts';
import { toolFailed } from '../errors.ts';

export interface LogLine {
  /** The whole line. With its time and process it tells one entry from every other. */
  raw: string;
  /** The process and thread that wrote it. */
  writer: string;
  tag: string;
  text: string;
}

const TROUBLE = ['AndroidRuntime:E', 'DEBUG:F', 'DeviceLimit:V', 'ActivityManager:E', '*:S'];

/**
 * Every line about a crash or an ANR that the device still holds. It never clears the log, which sometimes fails and
 * is not ours, nor asks from a time, since a device's clock jumps. Epoch times stay the same in a new time zone.
 */
export async function readTroubleLog(adb: Adb, signal: AbortSignal): Promise<LogLine[]> {
  const command = sh`logcat -d -b crash -b system -v threadtime -v epoch ${TROUBLE}`;
  const { stdout, stderr, exitCode } = await adb.read(command, signal);
  if (exitCode !== 0) throw toolFailed('logcat', stderr);
  return stdout.split('\n').flatMap((raw) => {
    const [, writer, tag, text = ''] = /^[-\d\s:]+\.\d+ +(\d+ +\d+) [VDIWEF] (\S+?) *: ?(.*)/s.exec(raw) ?? [];
    return writer && tag ? [{ raw, writer, tag, text }] : [];
  });
}
