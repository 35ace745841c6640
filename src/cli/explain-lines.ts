import { createInterface } from 'node:readline';
import { z } from 'zod';
import { type ExplainRequest, explainSentence, sentencesFor } from '../commands/explain.ts';
import { readScreenFile } from '../commands/read-screen.ts';
import { ExplainedError, messageOf } from '../common/errors.ts';
import type { Screen } from '../screen/tree/node.ts';
import type { Terminal } from './terminal.ts';

const lineSchema = z
  .object({
    do: z.string().nullish(),
    then: z.string().nullish(),
    strict: z.boolean().nullish(),
    screen: z.string().nullish(),
  })
  .refine((line) => typeof line.do !== 'string' || typeof line.then !== 'string');

const BAD_LINE = new ExplainedError({
  en: 'Each line must be a JSON object with "do" or "then", and optionally "strict" and "screen".',
  ja: '各行は "do" か "then" (任意で "strict" と "screen") を持つ JSON オブジェクトにしてください。',
});

function readLine(text: string): z.infer<typeof lineSchema> {
  try {
    return lineSchema.parse(JSON.parse(text.replace(/^\uFEFF/, '')));
  } catch {
    throw BAD_LINE;
  }
}

/** Answers each JSON line of standard input with one line; a bad one gets `error`. Returns how many there were of each. */
export async function answerLines(
  defaults: ExplainRequest,
  terminal: Terminal,
): Promise<{ lines: number; bad: number }> {
  // Lines about one screen usually come together, so the last screen is cached.
  let last: { file: string; screen: Screen } | undefined;
  const answer = async (text: string): Promise<object> => {
    const line = readLine(text);
    if (line.screen && line.screen !== last?.file)
      last = { file: line.screen, screen: await readScreenFile(line.screen, terminal.cwd) };
    const screen = line.screen ? last?.screen : defaults.screen;
    const sentence = { do: line.do ?? undefined, then: line.then ?? undefined };
    if (sentence.do !== undefined || sentence.then !== undefined) {
      return explainSentence(
        { ...defaults, ...sentence, strict: line.strict ?? defaults.strict, screen },
        terminal.language,
      );
    }
    if (!screen) throw BAD_LINE;
    return { sentences: sentencesFor(screen, terminal.language) };
  };

  const count = { lines: 0, bad: 0 };
  for await (const text of createInterface({ input: terminal.stdin, signal: terminal.signal })) {
    if (text.trim() === '') continue;
    count.lines += 1;
    const reply = await answer(text).catch((error: unknown) => {
      count.bad += 1;
      return { error: messageOf(error)[terminal.language] };
    });
    terminal.stdout.write(`${JSON.stringify(reply)}\n`);
  }
  return count;
}
