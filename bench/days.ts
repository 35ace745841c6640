import { once } from 'node:events';
import { createServer } from 'node:http';
import { systemClock } from '../src/common/clock.ts';
import { Adb } from '../src/device/adb/adb.ts';
import { setClock } from '../src/device/setup/clock.ts';
import { SERIAL } from '../src/embedded/android/properties.ts';
import type { RunningDevice } from '../test/support/cli.ts';

// All in Asia/Tokyo, the device's time zone.
const BASELINE_TIME = '2027-01-15T10:00:00';
const RERUN_TIMES = [
  '2027-01-16T09:05:10',
  '2027-01-17T00:00:00',
  '2027-01-31T18:20:57',
  '2027-02-01T00:10:30',
  '2027-02-09T12:59:57',
  '2027-03-01T00:00:00',
  '2027-05-05T07:03:20',
  '2027-10-28T14:37:56',
  '2027-12-31T21:48:40',
  '2028-02-29T11:11:11',
];
const WEEK_MS = 7 * 86_400_000;

/** Run 0 makes the baseline. After the last of the times, they repeat a week later. */
export function timeOfRun(run: number): { time: number; isMidnight: boolean } {
  const local = RERUN_TIMES[(run - 1) % RERUN_TIMES.length] ?? BASELINE_TIME;
  const weeks = Math.max(0, Math.floor((run - 1) / RERUN_TIMES.length));
  return { time: Date.parse(`${local}+09:00`) + weeks * WEEK_MS, isMidnight: local.endsWith('T00:00:00') };
}

/**
 * Sets the device's own clock from a `before_each` hook, so that every scenario of a run starts at the chosen time.
 * dothen is not told: it sees a device on another day.
 */
export class ClockHook {
  /** When a scenario, named by its file, starts. */
  startOf: (scenario: string) => number = () => timeOfRun(0).time;
  readonly #server;

  constructor({ server }: RunningDevice) {
    const { hostname, port } = new URL(`tcp://${server}`);
    const adb = new Adb({ host: hostname, port: Number(port), serial: SERIAL });
    this.#server = createServer(({ headers }, response) => {
      const context = { clock: systemClock, signal: AbortSignal.timeout(60_000) };
      setClock(adb, this.startOf(String(headers.scenario)), context).then(
        () => response.end(),
        // The hook then fails, and the scenario is an error.
        () => response.destroy(),
      );
    }).unref();
  }

  /** Gives the hook's command. */
  async listen(): Promise<string> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    const address = this.#server.address();
    const url = `http://127.0.0.1:${typeof address === 'object' && address?.port}`;
    const script = `http.get('${url}', { agent: false, headers: { scenario: process.env.DOTHEN_SCENARIO } }, (r) => r.resume())`;
    return `"${process.execPath}" -e "${script}"`;
  }
}
