import { writeOutput } from '../../common/output-files.ts';
import { safeName } from '../../common/safe-name.ts';
import type { CheckpointResult } from '../../events/schema.ts';
import { drawDiff } from '../../image/diff-image.ts';
import { encodePng } from '../../image/encode.ts';
import type { Capture, Checkpoint } from '../checkpoint.ts';
import type { StoredBaseline } from '../store/files.ts';
import { CHECKPOINT_VERSION, type StoredCheckpoint } from '../store/format.ts';
import { stepId } from '../store/names.ts';
import { comparePixels, diffText, type PixelDifference, pngOf } from './compare.ts';
import { checkpointSnapshot, type MaskedSnapshot } from './masked-snapshot.ts';
import { stillMasked } from './masks/area.ts';
import { maskNames } from './masks/content.ts';
import { byId } from './outcome.ts';

/** The result of comparing one capture with its checkpoint's baseline. */
export interface Inspection {
  snapshot: MaskedSnapshot;
  /** The capture's entry in the candidate. */
  entry: StoredCheckpoint;
  /** Whether the baseline lacks the checkpoint, or one of its layers. */
  isNew: boolean;
  masked: string[];
  baselinePng?: Uint8Array;
  textDiff?: string;
  pixels?: PixelDifference;
}

export function inspect(
  stored: StoredBaseline | undefined,
  checkpoint: Checkpoint,
  capture: Capture,
  density: number,
): Inspection {
  const { key, section, sentence } = checkpoint;
  const snapshot = checkpointSnapshot(capture, checkpoint, density);
  const layers = (['text', 'pixels'] as const).filter((layer) => checkpoint.layers.includes(layer));
  const masks = maskNames(checkpoint);
  const areas = layers.includes('pixels') ? snapshot.areas : [];
  const name = safeName(`${section} ${sentence}`, key);
  const entry: StoredCheckpoint = { id: stepId(key), name, version: CHECKPOINT_VERSION, layers, masks, areas };

  const old = stored && byId(stored.manifest.checkpoints, entry.id);
  const oldAreas = stillMasked(old?.areas ?? [], masks);
  const masked = [...new Set([...snapshot.areas, ...oldAreas].map(({ mask }) => mask))];
  const isNew = layers.some((layer) => !old?.layers.includes(layer));
  if (!stored || !old) return { snapshot, entry, isNew, masked };

  const shared = layers.filter((layer) => old.layers.includes(layer));
  const text = shared.includes('text') ? stored.texts.get(old.name) : undefined;
  return {
    snapshot,
    entry,
    isNew,
    masked,
    baselinePng: old.layers.includes('pixels') ? pngOf(stored, old) : undefined,
    textDiff: text === undefined || text === snapshot.text ? undefined : diffText(text, snapshot.text),
    pixels: shared.includes('pixels') ? comparePixels(stored, { ...old, areas: oldAreas }, snapshot) : undefined,
  };
}

export function differingLayers({ textDiff, pixels }: Inspection): CheckpointResult['layers'] {
  return [...(textDiff === undefined ? [] : ['text' as const]), ...(pixels ? ['pixels' as const] : [])];
}

/** Saves the baseline's picture and the diff under `folder`, a path in `outDir`, and says what differs. */
export async function saveDifference(
  { entry, snapshot, baselinePng, textDiff, pixels }: Inspection,
  outDir: string,
  folder: string,
): Promise<Pick<CheckpointResult, 'textDiff' | 'changedPixels' | 'signature' | 'baseline' | 'diff'>> {
  const save = async (kind: string, png: Uint8Array): Promise<string> => {
    const path = `${folder}/${entry.id}-${kind}.png`;
    await writeOutput(outDir, path, png);
    return path;
  };
  const edits = textDiff?.match(/^[+-].*/gmu)?.map((line) => line.replace(/^(.)\s*/u, '$1'));
  return {
    textDiff,
    changedPixels: pixels?.count,
    signature: safeName('', JSON.stringify(edits ?? [pixels?.box, pixels?.count])),
    baseline: baselinePng && (await save('baseline', baselinePng)),
    diff: pixels && (await save('diff', await encodePng(drawDiff(pixels.baseline, snapshot.picture, pixels.masks)))),
  };
}
