import { mainStep } from '../../src/action/main.ts';
import type { Message } from '../../src/common/message.ts';
import type { Log } from '../../src/github/log.ts';
import { type LoopbackGitHub, TOKEN } from '../support/github-server.ts';
import { Project } from '../support/project.ts';
import { FakeClock } from '../support/scripted-device.ts';

/** The accept mode in this process, which is many times quicker than `runAction`. Its workspace is empty. */
export async function runStep(
  github: LoopbackGitHub,
  payload: unknown,
  inputs: Record<string, string>,
): Promise<{ exitCode: number; log: string }> {
  const [runner, workspace] = [new Project({ event: JSON.stringify(payload) }), new Project()];
  const given = Object.entries({ mode: 'accept', 'github-token': TOKEN, ...inputs });
  const env = {
    ...github.env,
    ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    PATH: process.env.PATH,
    RUNNER_TEMP: runner.root,
    GITHUB_EVENT_PATH: runner.path('event'),
  };
  const lines: string[] = [];
  const say = (text: Message | string): void => void lines.push(typeof text === 'string' ? text : text.en);
  const unheard = (): void => {};
  const log: Log = {
    language: inputs.lang === 'ja' ? 'ja' : 'en',
    say,
    notice: say,
    warn: say,
    annotate: ({ message }) => say(message),
    summarize: unheard,
    output: unheard,
    mask: unheard,
    saveState: unheard,
  };
  const host = { cwd: workspace.root, env, clock: new FakeClock(), signal: new AbortController().signal };
  return { exitCode: await mainStep(host, log), log: lines.join('\n') };
}
