import { readdir } from 'node:fs/promises';
import { encodePng } from '../../image/encode.ts';
import { comparePixels, digestOf, isSameScreen, pictureOf, pngOf } from '../compare/compare.ts';
import { stillMasked } from '../compare/masks/area.ts';
import { byId, decisionOf } from '../compare/outcome.ts';
import { formatScreenText, ifAbsent, type Stored } from '../store/files.ts';
import { formatManifest, type Shot, type StoredCheckpoint, type StoredVerdict } from '../store/format.ts';
import { MANIFEST } from '../store/names.ts';
import type { FolderPlan } from '../store/swap.ts';

const KEEP = { keep: true } as const;

export interface Merge {
  plan: FolderPlan;
  /** File names. */
  written: string[];
  removed: string[];
}

/** The update policy: the candidate becomes the baseline, except that whatever still agrees keeps its old files. */
export async function mergeCandidate(candidate: Stored, old: Stored | undefined, folder: string): Promise<Merge> {
  const plan: FolderPlan = new Map();
  const { manifest } = candidate;
  const checkpoints: StoredCheckpoint[] = [];
  for (const checkpoint of manifest.checkpoints)
    checkpoints.push(await mergeCheckpoint(checkpoint, candidate, old, plan));
  const verdicts: StoredVerdict[] = [];
  for (const verdict of manifest.verdicts) verdicts.push(await mergeVerdict(verdict, candidate, old, plan));

  // A `do` that needed no decision this time, such as one that was skipped, may want it again.
  const acts = manifest.steps.flatMap(({ id }) => {
    const [now, before] = [byId(manifest.acts, id), byId(old?.manifest.acts ?? [], id)];
    const same = now && before && JSON.stringify(decisionOf(now)) === JSON.stringify(decisionOf(before));
    return (same ? before : (now ?? before)) ?? [];
  });
  const idle = acts.filter(({ id }) => !byId(manifest.acts, id));
  for (const verdict of old?.manifest.verdicts ?? []) {
    if (byId(idle, verdict.partOf ?? '') && !byId(verdicts, verdict.id)) verdicts.push(keepVerdict(verdict, plan));
  }
  // The order in which they were given, by a model or later by a person, must not count as a difference.
  verdicts.sort((a, b) => (a.id < b.id ? -1 : 1));
  const text = formatManifest({ ...manifest, checkpoints, acts, verdicts, questions: [] });
  plan.set(MANIFEST, old && text === formatManifest(old.manifest) ? KEEP : text);

  const present = (await readdir(folder).catch(ifAbsent)) ?? [];
  return {
    plan,
    written: [...plan.keys()].filter((file) => plan.get(file) !== KEEP),
    removed: present.filter((file) => !plan.has(file.normalize())),
  };
}

async function mergeCheckpoint(
  entry: StoredCheckpoint,
  candidate: Stored,
  old: Stored | undefined,
  plan: FolderPlan,
): Promise<StoredCheckpoint> {
  const { name, layers, masks, areas } = entry;
  if (layers.includes('text')) takeText(entry, candidate, old, plan);
  if (!layers.includes('pixels')) return { ...entry, digest: undefined };

  const before = old?.manifest.checkpoints.find((each) => each.name === name && each.layers.includes('pixels'));
  if (old && before) {
    const kept = { ...before, areas: stillMasked(before.areas, masks) };
    if (!comparePixels(old, kept, { picture: pictureOf(candidate, entry), areas })) {
      plan.set(`${name}.png`, KEEP);
      const unmasked = kept.areas.length < before.areas.length;
      const digest = unmasked ? digestOf(pngOf(old, kept), pictureOf(old, kept), kept.areas) : kept.digest;
      return { ...entry, areas: kept.areas, digest };
    }
  }
  return takePicture(entry, candidate, plan);
}

async function mergeVerdict(
  verdict: StoredVerdict,
  candidate: Stored,
  old: Stored | undefined,
  plan: FolderPlan,
): Promise<StoredVerdict> {
  const before = old && byId(old.manifest.verdicts, verdict.id);
  const fits = (was?: Shot, now?: Shot): boolean => {
    if (!old || !was || !now) return was === now;
    const text = candidate.texts.get(now.name) ?? '';
    return isSameScreen(old, was, { text, picture: pictureOf(candidate, now), areas: now.areas });
  };
  if (
    before?.sentence === verdict.sentence &&
    fits(before.screen, verdict.screen) &&
    fits(before.before, verdict.before)
  ) {
    return keepVerdict(before, plan);
  }
  const take = (shot: Shot): Promise<Shot> => {
    takeText(shot, candidate, old, plan);
    return takePicture(shot, candidate, plan);
  };
  return { ...verdict, screen: await take(verdict.screen), before: verdict.before && (await take(verdict.before)) };
}

function keepVerdict(verdict: StoredVerdict, plan: FolderPlan): StoredVerdict {
  for (const { name } of [verdict.screen, verdict.before ?? verdict.screen]) {
    plan.set(`${name}.txt`, KEEP).set(`${name}.png`, KEEP);
  }
  return verdict;
}

function takeText({ name }: Shot, candidate: Stored, old: Stored | undefined, plan: FolderPlan): void {
  const text = candidate.texts.get(name) ?? '';
  plan.set(`${name}.txt`, old?.texts.get(name) === text ? KEEP : formatScreenText(text));
}

/** Encoded afresh: smaller, and with nothing in it but pixels. A candidate's own digest is never believed. */
async function takePicture<Entry extends Shot>(shot: Entry, candidate: Stored, plan: FolderPlan): Promise<Entry> {
  const picture = pictureOf(candidate, shot);
  const png = await encodePng(picture, 'small');
  plan.set(`${shot.name}.png`, png);
  return { ...shot, digest: digestOf(png, picture, shot.areas) };
}
