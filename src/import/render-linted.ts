import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import type { Message } from '../common/message.ts';
import { lintDeviceSteps } from '../scenario/device-steps.ts';
import { identityOf } from '../scenario/find.ts';
import { loadScenarios } from '../scenario/load.ts';
import type { Diagnostic } from '../scenario/scenario.ts';
import { lintStepApks } from '../scenario/step-apks.ts';
import { checkStrings } from '../scenario/strings/check.ts';
import { placeAt } from '../yaml/document.ts';
import { parseYaml } from '../yaml/load.ts';
import type { ImportedFlow, ImportedStep } from './model.ts';
import { type Rendered, renderCase, renderFlow } from './render.ts';
import { flowKey } from './steps.ts';
import { isCase, type Target } from './targets.ts';

/** One error can hide the next, as a step that remembers a value does those that use it. */
const MAX_ROUNDS = 5;

async function errorsIn(paths: readonly string[], root: string): Promise<Diagnostic[]> {
  const { scenarios, diagnostics } = await loadScenarios(paths, { cwd: root, root });
  return [
    ...diagnostics,
    ...scenarios.flatMap((scenario) => checkStrings(scenario, {})),
    ...(await lintDeviceSteps(scenarios, root)),
    ...(await lintStepApks(scenarios, { root })),
  ].filter(({ severity }) => severity === 'error');
}

function stepAt({ text, places }: Rendered, line: number): ImportedStep | undefined {
  const { yaml } = parseYaml(text, '');
  return yaml && places.findLast(({ path }) => placeAt(yaml, path).line <= line)?.step;
}

/** The text of each target's file. It is tried in a temporary folder, and a step that lint refuses becomes a `todo`. */
export async function renderLinted(targets: readonly Target[], root: string): Promise<Map<Target, string>> {
  const flowPaths = new Map(targets.flatMap(({ item, path }) => (isCase(item) ? [] : [[flowKey(item), path]])));
  const refused = new Map<ImportedStep, Message>();
  const render = ({ item, path }: Target): Rendered => {
    const pathTo = (flow: ImportedFlow): string =>
      posix.relative(posix.dirname(`/${path}`), `/${flowPaths.get(flowKey(flow))}`);
    return isCase(item) ? renderCase(item, { pathTo, refused }) : renderFlow(item, { pathTo, refused });
  };
  const folder = await mkdtemp(join(tmpdir(), 'dothen-import-'));
  try {
    for (let round = 0; round < MAX_ROUNDS && targets.length > 0; round++) {
      const byFile = new Map<string | undefined, Rendered>();
      for (const target of targets) {
        const [path, rendered] = [join(folder, target.path), render(target)];
        byFile.set(identityOf(path, root), rendered);
        await mkdir(dirname(path), { recursive: true });
        await writeFile(path, rendered.text);
      }
      const before = refused.size;
      for (const { file, line = 0, message } of await errorsIn([folder], root)) {
        const rendered = byFile.get(file);
        const step = rendered && stepAt(rendered, line);
        if (step && step.kind !== 'todo' && !refused.has(step)) refused.set(step, withoutFolder(message, folder, root));
      }
      if (refused.size === before) break;
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
  return new Map(targets.map((target) => [target, render(target).text]));
}

function withoutFolder({ en, ja }: Message, folder: string, root: string): Message {
  const prefix = `${identityOf(folder, root)}/`;
  return { en: en.replaceAll(prefix, ''), ja: ja.replaceAll(prefix, '') };
}
