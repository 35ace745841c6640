// The Action, with a scripted device that has the API level and locale of its job in the matrix.
import { mainStep } from '../../src/action/main.ts';
import { runMode } from '../../src/action/run-mode.ts';
import { processHost } from '../../src/common/process-host.ts';
import { runnerLog } from '../../src/github/log.ts';
import type { DeviceStarter } from '../../src/run/scenario/device-setup.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { text } from '../support/trees.ts';

const startDevice: DeviceStarter = async ({ settings }) => {
  const device = new ScriptedDevice({ draw: () => [text('合計')] });
  const { apiLevel, locale = '' } = settings.device;
  const profile = { ...device.profile, apiLevel, locale };
  return { kind: 'attached', serial: 'scripted', device, profile, isPhysical: false, release: async () => {} };
};

process.exitCode = await mainStep(processHost(), runnerLog(process.env, 'en'), {
  run: (context) => runMode(context, { startDevice }),
});
