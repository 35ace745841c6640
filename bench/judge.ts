import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { buildSampleApp } from '../samples/build.ts';
import { JUDGE_CASES, type JudgeCase } from './judge-cases.ts';
import { type Bench, printHeading, printRow, withBench } from './measure.ts';

// `ANTHROPIC_API_KEY=… npm run bench:judge -- [MODEL [CASES]]`
const [model, most] = process.argv.slice(2);
const { ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL } = process.env;

interface Judged {
  verdict: string;
  dollars: number;
}

async function judge(bench: Bench, { steps, then }: JudgeCase, patch?: string): Promise<Judged> {
  const file = join(bench.folder, 'case.yaml');
  const actions = [...['アプリを起動', ...steps].map((sentence) => ({ do: sentence })), { then, verify: 'ai' }];
  await writeFile(file, stringify({ name: then, app: 'com.example.app', steps: [{ id: 'case', actions }] }));
  const options = { scenarios: file, apk: await buildSampleApp({ patch }), 'no-baselines': true, model };
  const results = await bench.run(options, { env: { ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL } });
  const last = results.scenarios[0]?.steps.at(-1);
  if (last?.by !== 'model') throw new Error(`The model did not judge "${then}": ${last?.message?.en ?? last?.status}`);
  return { verdict: last.status, dollars: results.model.dollars };
}

async function measureJudge(bench: Bench): Promise<void> {
  const pairs: { good: Judged; broken: Judged }[] = [];
  printHeading('Expectation', 'Good build', 'Bug', 'Broken build');
  for (const each of JUDGE_CASES.slice(0, Number(most ?? JUDGE_CASES.length))) {
    const [good, broken] = [await judge(bench, each), await judge(bench, each, each.bug)];
    printRow(each.then, good.verdict, each.bug, broken.verdict);
    pairs.push({ good, broken });
  }
  const all = pairs.flatMap(({ good, broken }) => [good, broken]);
  console.log(`\nFalse passes: ${pairs.filter(({ broken }) => broken.verdict === 'passed').length} of ${pairs.length}`);
  console.log(`False fails: ${pairs.filter(({ good }) => good.verdict === 'failed').length} of ${pairs.length}`);
  console.log(`Unsure: ${all.filter(({ verdict }) => verdict === 'undecided').length} of ${all.length}`);
  console.log(`Estimated cost: $${all.reduce((sum, { dollars }) => sum + dollars, 0).toFixed(2)}`);
}

if (ANTHROPIC_API_KEY) {
  await withBench(measureJudge);
} else {
  console.error(`Set ANTHROPIC_API_KEY. This asks the model ${2 * JUDGE_CASES.length} questions, which you pay for.`);
  process.exitCode = 2;
}
