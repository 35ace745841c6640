import { existsSync, realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { codeOf, InputError, messageOf } from '../../src/common/errors.ts';
import type { Message } from '../../src/common/message.ts';

type Main = (args: string[], onProgress: (message: Message) => void) => Promise<string>;

/** When the module at `url` is the one that Node was started with, prints what `main` returns. */
export function runIfMain(url: string, main: Main): void {
  const [, script = '', ...args] = process.argv;
  if (!existsSync(script) || realpathSync(script) !== fileURLToPath(url)) return;
  const language = (process.env.LC_ALL || process.env.LANG)?.startsWith('ja') ? 'ja' : 'en';
  const say = (message: Message): void => console.error(message[language]);
  main(args, say).then(console.log, (error: unknown) => {
    say(messageOf(error));
    process.exitCode = error instanceof InputError || codeOf(error)?.startsWith('ERR_PARSE_ARGS') ? 2 : 3;
  });
}
