import { bugStackOf, INFRASTRUCTURE_ERROR, messageOf } from '../common/errors.ts';
import { allowHeapGrowth } from '../common/heap.ts';
import { processHost } from '../common/process-host.ts';
import { removeContainer } from '../device-providers/emulator/teardown.ts';
import { runnerLog } from '../github/log.ts';
import { firstLanguageOf } from './environment.ts';

allowHeapGrowth();
const env = { ...process.env };
// A library that starts a child with this process's own environment must not hand it our inputs.
for (const name of Object.keys(env)) if (name.startsWith('INPUT_')) delete process.env[name];
const log = runnerLog(env, firstLanguageOf(env));

if (env.STATE_started) {
  // The post step, which runs after a cancelled job too. It never fails the job.
  const warn = (error: unknown): void => log.warn(messageOf(error));
  const containers = env.STATE_container?.match(/\S+/g) ?? [];
  await Promise.all(containers.map((name) => removeContainer(name, env).catch(warn)));
  if (!env.STATE_finished) {
    await import('./main.ts')
      .then(({ afterStoppedStep }) => afterStoppedStep({ ...processHost(), env }, log))
      .catch(warn);
  }
} else {
  // Fail if the event loop empties before the step has finished.
  process.exitCode = INFRASTRUCTURE_ERROR;
  try {
    log.saveState('started', 'true');
    const { mainStep } = await import('./main.ts');
    process.exitCode = await mainStep({ ...processHost(), env }, log);
  } catch (error) {
    // The step's state, summary and outputs are files too, so a full disk can stop even the report of a failure.
    log.annotate({ level: 'error', title: 'dothen', message: bugStackOf(error) ?? messageOf(error)[log.language] });
  }
}
