import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { areaOf, boundsOf } from '../../common/geometry.ts';
import { decodePng } from '../../image/decode.ts';
import type { Layer, Mask } from '../../settings/masks.ts';
import { AttemptBaseline, type AttemptOptions } from '../attempt.ts';
import type { Capture, Checkpoint } from '../checkpoint.ts';
import { differingLayers, type Inspection, inspect } from '../compare/inspect.ts';
import { readStored } from '../store/files.ts';
import type { DeviceTime } from '../store/format.ts';
import { choicesForPixels, choicesForText, type MaskChoices, type Screens } from './mask-choices.ts';

/** Past these, the screens are too unlike for masks to be the answer. */
const MAX_TEXT_DIFFERENCES = 80;
const MAX_MASKED_PLACES = 16;
const MAX_REGION_SHARE = 0.5;

/** One checkpoint in one repetition. Its pixels stay on disk until they are needed. */
export interface Sample {
  checkpoint: Checkpoint;
  capture: Omit<Capture, 'picture'>;
  time?: DeviceTime;
  /** Absolute. */
  pictureFile: string;
}

type LoadedSample = Sample & { capture: Capture };

/** How the first sample that still differs does so under these masks. Undefined if none differs. */
type Trial = (masks: readonly Mask[], layers?: readonly Layer[]) => Promise<Inspection | undefined>;

async function load(sample: Sample): Promise<LoadedSample> {
  return { ...sample, capture: { ...sample.capture, picture: decodePng(await readFile(sample.pictureFile)) } };
}

/** A trial stores the reference as a baseline and compares the others with it, exactly as a later run would. */
function trialOf(
  reference: LoadedSample,
  others: readonly LoadedSample[],
  { header, density, outDir }: Pick<AttemptOptions, 'header' | 'density' | 'outDir'>,
): Trial {
  return async (masks, layers = reference.checkpoint.layers) => {
    const masked = ({ checkpoint }: Sample): Checkpoint => ({
      ...checkpoint,
      layers,
      masks: [...checkpoint.masks, ...masks],
    });
    const candidateDir = await mkdtemp(join(outDir, 'trial-'));
    const attempt = new AttemptBaseline({ header, density, outDir, candidateDir, diffDir: 'diffs' });
    const { time } = reference;
    if (time) attempt.useClock(() => time);
    await attempt.keep(masked(reference), reference.capture, reference.pictureFile);
    await attempt.finish([]);
    const stored = await readStored(candidateDir, header.scenario);
    for (const other of others) {
      const inspection = inspect(stored, masked(other), other.capture, { density, time: other.time });
      if (differingLayers(inspection).length > 0) return inspection;
    }
    return undefined;
  };
}

function unique<Value>(values: readonly Value[]): Value[] {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

function widest(places: readonly MaskChoices[]): Mask[] {
  return places.flatMap((choices) => choices.slice(-1));
}

/** Leaves out the lines that need no mask, such as dates that match already. */
async function placesInText(screens: Screens, trial: Trial): Promise<MaskChoices[]> {
  let places = unique(choicesForText(screens));
  if (places.length > MAX_TEXT_DIFFERENCES) return places;
  for (const place of places) {
    const rest = places.filter((other) => other !== place);
    if (!(await trial(widest(rest), ['text']))) places = rest;
  }
  return places;
}

/** Every place that needs a mask. Undefined if masks cannot make the samples agree. */
async function placesThatVary(screens: Screens, trial: Trial): Promise<MaskChoices[] | undefined> {
  const places = await placesInText(screens, trial);
  while (places.length <= MAX_MASKED_PLACES) {
    const left = await trial(widest(places));
    if (!left) return places;
    if (!left.pixels) return undefined;
    places.push(...choicesForPixels(left.pixels, left.snapshot.picture, screens));
  }
  return undefined;
}

/** Gives each place in turn the first of its choices, or no mask, with which the samples still agree. */
async function narrowest(places: readonly MaskChoices[], trial: Trial): Promise<Mask[]> {
  const chosen = places.map((choices) => choices.slice(-1));
  for (const [index, choices] of places.entries()) {
    for (const choice of [[], ...choices.slice(0, -1).map((mask) => [mask])]) {
      if (await trial(unique(chosen.with(index, choice).flat()))) continue;
      chosen[index] = choice;
      break;
    }
  }
  return unique(chosen.flat());
}

function regionArea(mask: Mask): number {
  if (!('region' in mask)) return 0;
  const [left, top, right, bottom] = mask.region;
  return areaOf({ left, top, right, bottom });
}

/** The narrowest masks under which `others` match `reference`. None if that would hide most of the screen. */
export async function suggestMasks(
  reference: Sample,
  others: readonly Sample[],
  options: Pick<AttemptOptions, 'header' | 'density'>,
): Promise<Mask[]> {
  const outDir = await mkdtemp(join(tmpdir(), 'dothen-masks-'));
  try {
    const trial = trialOf(await load(reference), await Promise.all(others.map(load)), { ...options, outDir });
    const screens: Screens = [reference.capture.screen, ...others.map(({ capture }) => capture.screen)];
    const masks = await narrowest((await placesThatVary(screens, trial)) ?? [], trial);
    const hidden = masks.reduce((sum, mask) => sum + regionArea(mask), 0);
    return hidden <= areaOf(boundsOf(screens[0].display)) * MAX_REGION_SHARE ? masks : [];
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}
