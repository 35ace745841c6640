import type { Adb } from '../adb/adb.ts';
import { joinCommands, sh } from '../adb/command.ts';
import { SettingRefusedError, summarizeOutput } from '../errors.ts';
import { readClock } from '../tools/date.ts';
import { getSetting, putSetting, settingMatches } from '../tools/settings.ts';
import type { WaitContext } from '../waiting.ts';

const AUTOMATIC_TIME = { namespace: 'global', key: 'auto_time' } as const;
/** `date` may print whole seconds. */
const TOLERANCE_MS = 1000;

export async function setClock(adb: Adb, time: number, { clock, signal }: WaitContext): Promise<void> {
  const startedAt = clock.now();
  // With automatic time on, the network would set the clock back. `cmd alarm` needs no root, where `date` does.
  const commands = [putSetting({ ...AUTOMATIC_TIME, value: '0' }), sh`cmd alarm set-time ${time}`];
  const { stdout, stderr } = await adb.attempt(joinCommands(commands), signal);
  // From API 29 the command succeeds even when the kernel refuses the time.
  const actual = await readClock(adb, signal);
  if (actual >= time - TOLERANCE_MS && actual <= time + (clock.now() - startedAt) + TOLERANCE_MS) return;
  const [wanted, reported] = [time, actual].map((each) => new Date(each).toISOString());
  const output = summarizeOutput(`${stdout}\n${stderr}`);
  const detail = output && ` (${output})`;
  throw new SettingRefusedError({
    en: `The device did not take the clock ${wanted}${detail}: it reports ${reported}. Check the value, or run without \`clock\`.`,
    ja: `端末の時計を ${wanted} に設定できませんでした${detail}。現在は ${reported} です。値を確認するか、\`clock\` を指定せずに実行してください。`,
  });
}

/** Gives a function that puts back automatic time, and the time that the device would have reached by then. */
export async function saveClock(
  adb: Adb,
  { clock, signal }: WaitContext,
): Promise<(signal: AbortSignal) => Promise<void>> {
  const [printed = ''] = await adb.readEach([getSetting(AUTOMATIC_TIME)], signal);
  const wasUnset = settingMatches({ ...AUTOMATIC_TIME, value: undefined }, printed);
  const offsetMs = (await readClock(adb, signal)) - clock.now();
  return async (restoring) => {
    try {
      // Automatic time alone would not do: a device with no network never corrects its clock.
      await setClock(adb, clock.now() + offsetMs, { clock, signal: restoring });
    } finally {
      await adb.attempt(putSetting({ ...AUTOMATIC_TIME, value: wasUnset ? undefined : printed }), restoring);
    }
  };
}
