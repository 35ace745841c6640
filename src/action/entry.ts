import { processHost } from '../common/process-host.ts';
import { runnerLog } from '../github/log.ts';
import { systemLanguage } from '../settings/resolve.ts';
import { inputText } from './inputs.ts';
import { mainStep, postStep } from './main.ts';

const env = { ...process.env };
// A library that starts a child with this process's own environment must not hand it our inputs.
for (const name of Object.keys(env)) if (name.startsWith('INPUT_')) delete process.env[name];
const log = runnerLog(env, systemLanguage({ ...env, LC_ALL: inputText(env, 'lang') ?? env.LC_ALL }));

if (env.STATE_started) {
  await postStep(env, log);
} else {
  log.saveState('started', 'true');
  // Should the event loop run dry before the step has answered, that is no success.
  process.exitCode = 3;
  const exitCode = await mainStep({ ...processHost(), env }, log);
  log.output('exit-code', exitCode);
  process.exitCode = exitCode;
}
