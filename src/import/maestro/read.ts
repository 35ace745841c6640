import { InputError } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import { LIMITS } from '../../scenario/limits.ts';
import type { Imported, ImportedStep, ReadContext, Reader, SourceFile } from '../model.ts';
import { innerSteps } from '../steps.ts';
import { Conversion, notAFlow } from './convert.ts';
import { type FlowFile, textOfFile } from './flow-file.ts';
import { TOO_LONG } from './reasons.ts';
import { isConfig, Workspace } from './workspace.ts';

const IN_ORDER: Message = {
  en: '"executionOrder" is not carried over: scenarios run in the order of their paths, and each runs whatever became of the last.',
  ja: '「executionOrder」は取り込まれません。シナリオはパスの順に、前の結果に関係なく実行されます。',
};
const FOR_THE_WEB: Message = {
  en: 'Not imported: this flow is for a web page.',
  ja: 'Web ページ用のフローのため、取り込んでいません。',
};

const imports = new WeakMap<ReadContext['files'], { workspace: Workspace; conversion: Conversion }>();

/** Each step once, however often a loop runs it: the writer makes a todo of a loop that is too long. */
function sizeOf(steps: readonly ImportedStep[], known = new Map<unknown, number>()): number {
  const size =
    known.get(steps) ??
    steps.reduce((sum, step) => {
      if (step.kind === 'include') return sum + sizeOf(step.flow.steps, known);
      return sum + ('times' in step ? 0 : 1) + sizeOf(innerSteps(step), known);
    }, 0);
  known.set(steps, size);
  return size;
}

function skipped({ name }: SourceFile, message: Message): Imported {
  return { cases: [], notes: [{ file: name, message }] };
}

function readConfig({ header }: FlowFile): Imported {
  const order = header.get('executionOrder');
  return { cases: [], notes: order ? [{ ...order.at, message: IN_ORDER }] : [] };
}

/** A flow that another runs is a shared flow, and no scenario of its own. */
export const readMaestro: Reader = async (source, context) => {
  const workspace = imports.get(context.files)?.workspace ?? new Workspace(context);
  const conversion = imports.get(context.files)?.conversion ?? new Conversion(workspace, context);
  imports.set(context.files, { workspace, conversion });

  const isSubflow = workspace.isSubflow(source.path);
  const mayBeOther = source.wasFound && !isSubflow && !isConfig(source.path);
  if (mayBeOther && !/^["']?(?:appId|url)\b/m.test(textOfFile(source.path, source.name)))
    return skipped(source, notAFlow(source.name).message);
  const file = workspace.open(source.path);
  if (isConfig(source.path) && !file.commands) return readConfig(file);
  if (file.header.get('url') && !file.header.get('appId')) return skipped(source, FOR_THE_WEB);
  const leftOut = mayBeOther ? workspace.whyLeftOut(file) : undefined;
  if (leftOut) return skipped(source, leftOut);

  // A subflow is converted too, since flows that only run each other have no scenario to report it.
  const item = conversion.scenario(file);
  const notes = conversion.takeNotes();
  if (isSubflow) return { cases: [], notes, isShared: true };
  if (sizeOf([...(item.setup ?? []), ...item.steps]) > LIMITS.steps)
    throw new InputError({ file: source.name, message: TOO_LONG });
  return { cases: [item], notes };
};
