import { createHash } from 'node:crypto';
import { copyFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { codeOf } from '../common/errors.ts';
import { safeName } from '../common/safe-name.ts';
import type { CheckpointResult } from '../events/schema.ts';
import { encodePng } from '../image/encode.ts';
import type {
  Capture,
  Checkpoint,
  Question,
  RecordedActs,
  RecordedVerdict,
  ScenarioBaseline,
  StepOutcome,
} from './checkpoint.ts';
import { isSameScreen } from './compare/compare.ts';
import { differingLayers, type Inspection, inspect, saveDifference } from './compare/inspect.ts';
import { judgedSight } from './compare/masked-snapshot.ts';
import { byId, compareOutcomes, storedStep } from './compare/outcome.ts';
import { formatScreenText, type Stored } from './store/files.ts';
import { formatManifest, type Header, type Manifest, type Shot, type StoredQuestion } from './store/format.ts';
import { MANIFEST, stepId } from './store/names.ts';

export interface AttemptSetting {
  header: Header;
  density: number;
  /** What screens and steps are compared with. */
  baseline?: Stored;
  /** Where decisions are replayed from: a baseline of another system build still has good ones. */
  decisions?: Stored;
  outDir: string;
  /** Exists and is empty. */
  candidateDir: string;
  /** For diff pictures, as a path in `outDir`. */
  evidence: string;
}

export class AttemptBaseline implements ScenarioBaseline {
  readonly #setting: AttemptSetting;
  readonly #candidate: Manifest;
  readonly #statuses = new Map<string, CheckpointResult['status']>();
  readonly #judged = new WeakMap<Capture, Promise<Shot>>();
  /** The runner asks whether a capture agrees and then compares that very one. */
  #last?: { question: string; capture: Capture; inspection: Inspection };

  constructor(setting: AttemptSetting) {
    this.#setting = setting;
    this.#candidate = { ...setting.header, steps: [], checkpoints: [], acts: [], verdicts: [], questions: [] };
  }

  has({ key }: Checkpoint): boolean {
    return byId(this.#setting.baseline?.manifest.checkpoints ?? [], stepId(key)) !== undefined;
  }

  async agrees(checkpoint: Checkpoint, capture: Capture): Promise<boolean> {
    return differingLayers(this.#inspect(checkpoint, capture)).length === 0;
  }

  async compare(checkpoint: Checkpoint, capture: Capture, picture: string): Promise<CheckpointResult> {
    const { outDir, evidence, candidateDir } = this.#setting;
    const inspection = this.#inspect(checkpoint, capture);
    const { entry, sight, masked, isNew } = inspection;
    const stem = join(candidateDir, entry.name);
    if (entry.layers.includes('text')) await writeFile(`${stem}.txt`, formatScreenText(sight.text));
    if (entry.layers.includes('pixels')) await copyPicture(resolve(outDir, picture), capture, `${stem}.png`);
    put(this.#candidate.checkpoints, entry);

    const { section, sentence, line, file } = checkpoint;
    const layers = differingLayers(inspection);
    const unchanged = isNew ? 'new' : 'same';
    const status = layers.length > 0 ? 'changed' : unchanged;
    this.#statuses.set(entry.id, status);
    const difference = status === 'changed' ? await saveDifference(inspection, outDir, evidence) : {};
    return { section, sentence, line, file, status, layers, masked, actual: picture, ...difference };
  }

  recordedActs(key: string): RecordedActs | undefined {
    const acts = byId(this.#setting.decisions?.manifest.acts ?? [], stepId(key));
    return acts && { model: acts.model, premise: acts.premise, sentences: acts.sentences };
  }

  async recordedVerdict({ key, sentence, capture, before }: Question): Promise<RecordedVerdict | 'stale' | undefined> {
    const { decisions, density } = this.#setting;
    const verdict = decisions && byId(decisions.manifest.verdicts, stepId(key));
    if (!verdict) return undefined;
    const fits = (shot?: Shot, now?: Capture): boolean =>
      shot && now ? isSameScreen(decisions, shot, judgedSight(now, density)) : !shot && !now;
    if (verdict.sentence !== sentence || !fits(verdict.screen, capture) || !fits(verdict.before, before))
      return 'stale';
    return { by: verdict.by, model: verdict.model, reason: verdict.reason };
  }

  keepActs(key: string, { model, premise, sentences }: RecordedActs): void {
    put(this.#candidate.acts, { id: stepId(key), model, premise, sentences });
  }

  async keepVerdict(question: Question, { by, model, reason }: RecordedVerdict): Promise<void> {
    const whole = question.key.replace(/#\d+$/u, '');
    const partOf = whole === question.key ? undefined : stepId(whole);
    put(this.#candidate.verdicts, { ...(await this.#save(question)), partOf, by, model, reason });
  }

  async leaveToPerson(question: Question): Promise<void> {
    put(this.#candidate.questions, await this.#save(question));
  }

  async finish(steps: readonly StepOutcome[]): ReturnType<ScenarioBaseline['finish']> {
    const { baseline, candidateDir } = this.#setting;
    this.#last = undefined;
    this.#candidate.steps = steps.map(storedStep);
    await writeFile(join(candidateDir, MANIFEST), formatManifest(this.#candidate));
    if (!baseline) return { status: 'new', changes: [] };
    const lines = new Map(steps.map(({ key, line }) => [stepId(key), line]));
    const changes = compareOutcomes(baseline.manifest, this.#candidate, lines);
    // Beside a baseline, a screen that it lacks is a change too.
    const same = changes.length === 0 && [...this.#statuses.values()].every((status) => status === 'same');
    return { status: same ? 'same' : 'changed', changes };
  }

  #inspect(checkpoint: Checkpoint, capture: Capture): Inspection {
    const question = JSON.stringify(checkpoint);
    if (this.#last?.capture !== capture || this.#last.question !== question) {
      const { baseline, density } = this.#setting;
      this.#last = { question, capture, inspection: inspect(baseline, checkpoint, capture, density) };
    }
    return this.#last.inspection;
  }

  async #save({ key, sentence, capture, before }: Question): Promise<StoredQuestion> {
    return {
      id: stepId(key),
      sentence,
      screen: await this.#shot(capture),
      before: before && (await this.#shot(before)),
    };
  }

  #shot(capture: Capture): Promise<Shot> {
    const shot = this.#judged.get(capture) ?? saveJudged(capture, this.#setting);
    this.#judged.set(capture, shot);
    return shot;
  }
}

function put<Entry extends { id: string }>(entries: Entry[], entry: Entry): void {
  const index = entries.findIndex(({ id }) => id === entry.id);
  entries[index < 0 ? entries.length : index] = entry;
}

/** Copying the run's own PNG saves encoding it twice. */
async function copyPicture(saved: string, { picture }: Capture, target: string): Promise<void> {
  try {
    await copyFile(saved, target);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    await writeFile(target, await encodePng(picture));
  }
}

/** Named by its contents, so that the verdicts on one screen share its files. */
async function saveJudged(capture: Capture, { density, candidateDir }: AttemptSetting): Promise<Shot> {
  const { text, picture, areas } = judgedSight(capture, density);
  const png = await encodePng(picture);
  const name = safeName('judged', createHash('sha256').update(png).update(text).digest('hex'));
  await writeFile(join(candidateDir, `${name}.txt`), formatScreenText(text));
  await writeFile(join(candidateDir, `${name}.png`), png);
  return { name, layers: ['text', 'pixels'], areas };
}
