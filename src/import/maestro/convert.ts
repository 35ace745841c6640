import { parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError, type Problem } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { hasReference } from '../../scenario/strings/references.ts';
import { packageName, variableName } from '../../scenario/values.ts';
import { UNIQUE } from '../../scenario/variables.ts';
import type { ImportedCase, ImportedStep, Origin, ReadContext } from '../model.ts';
import { withEnv } from './block-commands.ts';
import { type FileContext, type Launch, type Subflow, todo } from './command.ts';
import type { FlowFile } from './flow-file.ts';
import { JAVASCRIPT, NotCarried, optionLeftOut, unreadable } from './reasons.ts';
import { Sentences } from './sentences.ts';
import { stepsOf } from './steps.ts';
import { constantOf, Env } from './variables.ts';
import { type Workspace, wordsIn } from './workspace.ts';

/** Maestro sets no limit on a flow's time. */
const TIMEOUT_SECONDS = 3600;
/** Settings that change what a flow sees or does. Maestro itself ignores any key that it does not know. */
const UNSUPPORTED_SETTINGS = ['androidWebViewHierarchy'];
const KNOWN_SETTINGS = ['appId', 'name', 'tags', 'env', 'onFlowStart', 'onFlowComplete', ...UNSUPPORTED_SETTINGS];

const ONLY_AFTER_PASS: Message = {
  en: 'onFlowComplete. These steps do not run after a failure: for that, use after_each.',
  ja: 'onFlowComplete です。失敗した後には実行されません。必要なら after_each を使ってください。',
};
const OTHER_PERMISSIONS: Message = {
  en: 'This launch sets permissions anew, but a scenario sets them at its start and when the data is cleared. Split the scenario.',
  ja: 'この起動は権限を設定し直しますが、シナリオの権限は開始時とデータの消去時にだけ設定されます。シナリオを分けてください。',
};
const NOT_A_FLOW: Message = {
  en: 'This is not a Maestro flow: it needs a list of commands after "---".',
  ja: 'Maestro のフローではありません。「---」の後にコマンドのリストが必要です。',
};

export function notAFlow(file: string): Problem {
  return { file, message: NOT_A_FLOW };
}

function appOf({ header }: FlowFile): string | undefined {
  const app = header.get('appId')?.value;
  return typeof app === 'string' ? app : undefined;
}

/** A launch that grants what the first one did changes nothing. One that revokes does, unless the data goes too. */
function isAsFirst({ permissions, clearsData }: Launch, first: Launch): boolean {
  const revokes = Object.values(permissions).includes('ask');
  return isDeepStrictEqual(permissions, first.permissions) && (clearsData || !revokes);
}

/** Turns the files of a workspace into scenarios and flows. */
export class Conversion {
  readonly #workspace: Workspace;
  readonly #context: ReadContext;
  readonly #subflows = new Map<string, Subflow>();
  /** By their JSON, since a file may be converted again. */
  readonly #notes = new Map<string, Problem>();
  #notesTaken = 0;

  constructor(workspace: Workspace, context: ReadContext) {
    this.#workspace = workspace;
    this.#context = context;
  }

  /** Those that are new since the last call. */
  takeNotes(): Problem[] {
    const notes = [...this.#notes.values()].slice(this.#notesTaken);
    this.#notesTaken = this.#notes.size;
    return notes;
  }

  #note(note: Problem): void {
    this.#notes.set(JSON.stringify(note), note);
  }

  scenario(file: FlowFile): ImportedCase {
    const { header } = file;
    const { env: own } = withEnv(new Env(), header.get('env'));
    // Its plain values stay variables, which --var can change.
    const values = (header.get('env')?.keys ?? []).flatMap((name): [string, string][] => {
      const value = own.isScripted(name) ? undefined : constantOf(own.variable(name));
      const isPlain =
        value !== undefined &&
        !value.includes(`(${UNIQUE})`) &&
        !hasReference(value) &&
        variableName.safeParse(name).success;
      return isPlain ? [[name, value]] : [];
    });
    const env = values.reduce((inner, [name]) => inner.with(name, [{ name }]), own);
    const { setup, steps, launches, comment } = this.#partsOf(file, env, appOf(file), [file]);
    const [first, ...later] = launches;
    const unsupported = [
      ...UNSUPPORTED_SETTINGS.flatMap((key) => header.get(key) ?? []).map((entry) =>
        todo(entry, optionLeftOut(entry.source)),
      ),
      ...later
        .filter((launch) => first && !isAsFirst(launch, first))
        .map(({ entry }) => todo(entry, OTHER_PERMISSIONS)),
    ];
    const name = header.get('name')?.value;
    return {
      at: { file: file.name, line: 1 },
      name: typeof name === 'string' && name.trim() ? name : parse(file.path).name,
      app: packageIn(appOf(file), own),
      tags: wordsIn(header.get('tags')),
      comment,
      match: 'maestro',
      permissions: first?.permissions,
      variables: Object.fromEntries([...env.needs, ...values]),
      config: { clear_data_before: false, fast_fail: true, timeout: TIMEOUT_SECONDS },
      setup: [...unsupported, ...setup],
      steps,
    };
  }

  #partsOf(file: FlowFile, env: Env, main: string | undefined, chain: readonly FlowFile[]) {
    const { header, commands } = file;
    if (!commands) throw new InputError(notAFlow(file.name));
    for (const note of file.notes) this.#note(note);
    const context: FileContext = {
      file,
      root: this.#context.root,
      say: new Sentences(this.#context.language),
      apps: { main, own: appOf(file) },
      launches: new Set(),
      commands: 0,
      usesClipboard: false,
      stepsOf: (list, inner) => stepsOf(list, inner, context),
      subflow: (written, at) => this.#subflow(this.#open(written, at, chain), main, chain),
    };
    const scripted = (header.get('env')?.keys ?? []).filter((name) => env.isScripted(name));
    const setup = [
      ...scripted
        .flatMap((name) => header.get('env')?.get(name) ?? [])
        .map((entry) => todo(entry, entry.value === null ? unreadable(entry.source).words : JAVASCRIPT)),
      ...context.stepsOf(header.get('onFlowStart'), env),
    ];
    const body = context.stepsOf(commands, env);
    const closing = context.stepsOf(header.get('onFlowComplete'), env).map((step, index): ImportedStep => {
      const comment = [ONLY_AFTER_PASS[this.#context.language], step.comment].filter(Boolean).join('\n');
      return index === 0 ? { ...step, comment } : step;
    });
    const others = header.keys.filter((key) => !KNOWN_SETTINGS.includes(key)).map((key) => header.get(key)?.source);
    const comment = [...header.keys.flatMap((key) => header.get(key)?.comment ?? []), ...others].join('\n');
    return { setup, steps: [...body, ...closing], launches: context.launches, comment };
  }

  #open(written: string, at: Origin, chain: readonly FlowFile[]): FlowFile {
    let file: FlowFile;
    try {
      file = this.#workspace.open(this.#workspace.find(written, chain.at(-1)?.path ?? ''));
    } catch (error) {
      if (error instanceof NotCarried) this.#note({ ...at, message: error.words });
      throw error;
    }
    if (chain.includes(file)) {
      const circle = [...chain.slice(chain.indexOf(file)), file].map(({ name }) => name).join(' → ');
      const message = {
        en: `These flows run each other in a circle, which would never end: ${circle}. Remove one runFlow.`,
        ja: `フローの呼び出しが循環しています: ${circle}。どれかの runFlow を削除してください。`,
      };
      throw new InputError({ ...at, message });
    }
    if (chain.length <= LIMITS.includeDepth) return file;
    const message = {
      en: `Flows are nested more than ${LIMITS.includeDepth} deep here. Flatten them.`,
      ja: `フローの入れ子が上限の ${LIMITS.includeDepth} 段を超えています。浅くしてください。`,
    };
    throw new InputError({ ...at, message });
  }

  #subflow(file: FlowFile, main: string | undefined, chain: readonly FlowFile[]): Subflow {
    // Under another app's scenario, its launches mean something else.
    const id = appOf(file) === main || appOf(file)?.includes('${') ? undefined : main;
    const key = JSON.stringify([file.name, id]);
    const known = this.#subflows.get(key);
    if (known) return known;
    const { env } = withEnv(new Env(), file.header.get('env'));
    const { setup, steps, launches, comment } = this.#partsOf(file, env, main, [...chain, file]);
    const at = { file: file.name, line: 1 };
    const variables = Object.fromEntries(env.needs);
    const flow = { at, id, comment, match: 'maestro' as const, variables, steps: [...setup, ...steps] };
    const subflow = { flow, needs: env.needs, launches };
    this.#subflows.set(key, subflow);
    return subflow;
  }
}

/** A package that a variable gives is known only if the flow has a value for it. */
function packageIn(app: string | undefined, env: Env): string | undefined {
  try {
    const parts = env.template(app ?? '').map((part) => (typeof part === 'string' ? part : (part.fallback ?? '?')));
    return packageName.safeParse(parts.join('')).data;
  } catch (error) {
    if (error instanceof NotCarried) return undefined;
    throw error;
  }
}
