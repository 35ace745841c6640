import { readdir } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { encodePng } from '../../image/encode.ts';
import { comparePixels, digestOf, isSameScreen, pictureOf, pngOf } from '../compare/compare.ts';
import { BUILT_IN_MASKS, DATES_MASK } from '../compare/masks/area.ts';
import { byId, decisionOf } from '../compare/outcome.ts';
import { compareText } from '../compare/text.ts';
import { formatScreenText, ignoreMissing, type StoredBaseline } from '../store/files.ts';
import {
  formatManifest,
  type StoredCheckpoint,
  type StoredScreen,
  type StoredVerdict,
  storedScreensOf,
} from '../store/format.ts';
import { MANIFEST } from '../store/names.ts';
import type { FolderPlan } from '../store/swap.ts';

const KEEP = { keep: true } as const;

export interface Merge {
  plan: FolderPlan;
  /** File names. */
  written: string[];
  removed: string[];
}

/** The update policy: the candidate becomes the baseline, but unchanged screens keep their existing files. */
export async function mergeCandidate(
  candidate: StoredBaseline,
  old: StoredBaseline | undefined,
  folder: string,
): Promise<Merge> {
  const plan: FolderPlan = new Map();
  const { manifest } = candidate;
  const checkpoints: StoredCheckpoint[] = [];
  for (const checkpoint of manifest.checkpoints)
    checkpoints.push(await mergeCheckpoint(checkpoint, candidate, old, plan));
  const verdicts: StoredVerdict[] = [];
  for (const verdict of manifest.verdicts) verdicts.push(await mergeVerdict(verdict, candidate, old, plan));

  // Keep the recorded actions of a `do` that did not use them this time, such as a skipped one.
  const acts = manifest.steps.flatMap(({ id }) => {
    const [now, before] = [byId(manifest.acts, id), byId(old?.manifest.acts ?? [], id)];
    const same = now && before && JSON.stringify(decisionOf(now)) === JSON.stringify(decisionOf(before));
    return (same ? before : (now ?? before)) ?? [];
  });
  const unused = acts.filter(({ id }) => !byId(manifest.acts, id));
  for (const verdict of old?.manifest.verdicts ?? []) {
    if (byId(unused, verdict.partOf ?? '') && !byId(verdicts, verdict.id)) verdicts.push(keepVerdict(verdict, plan));
  }
  // Sorted, so that the order in which verdicts were given causes no diff.
  verdicts.sort((a, b) => (a.id < b.id ? -1 : 1));
  const text = formatManifest({ ...manifest, checkpoints, acts, verdicts, questions: [] });
  plan.set(MANIFEST, old && text === formatManifest(old.manifest) ? KEEP : text);

  const present = (await readdir(folder).catch(ignoreMissing)) ?? [];
  return {
    plan,
    written: [...plan.keys()].filter((file) => plan.get(file) !== KEEP),
    removed: present.filter((file) => !plan.has(file.normalize())),
  };
}

/** A stored date means nothing without the time that it was seen at, so the text, picture and time change together. */
async function mergeCheckpoint(
  entry: StoredCheckpoint,
  candidate: StoredBaseline,
  old: StoredBaseline | undefined,
  plan: FolderPlan,
): Promise<StoredCheckpoint> {
  const { name, layers, masks } = entry;
  const [hasText, hasPixels] = [layers.includes('text'), layers.includes('pixels')];
  const before = old?.manifest.checkpoints.find((each) => each.name === name);
  const picture = hasPixels ? pictureOf(candidate, entry) : undefined;
  const looksLike = (stored: StoredScreen, masked: Omit<StoredScreen, 'name' | 'layers'>): boolean =>
    !picture || (!!old && stored.layers.includes('pixels') && !comparePixels(old, stored, { ...masked, picture }));
  const isSameKind =
    before && isDeepStrictEqual([before.version, before.layers, before.masks], [entry.version, layers, masks]);
  const matching = isSameKind && looksLike(before, entry) ? before : undefined;
  const textOf = (side: StoredBaseline | undefined): string => side?.texts.get(name) ?? '';
  if (
    matching &&
    !compareText({ text: textOf(old), time: matching.time }, { text: textOf(candidate), time: entry.time })
  ) {
    if (hasText) plan.set(`${name}.txt`, KEEP);
    if (hasPixels) plan.set(`${name}.png`, KEEP);
    return { ...matching, id: entry.id };
  }

  if (hasText) writeText(entry, candidate, old, plan);
  if (!hasPixels) return { ...entry, digest: undefined };
  if (!old || !before) return writePicture(entry, candidate, plan);
  const keepPicture = ({ areas, varying }: StoredCheckpoint): StoredCheckpoint => {
    plan.set(`${name}.png`, KEEP);
    const kept = { ...entry, areas, varying };
    return { ...kept, digest: digestOf(pngOf(old, before), pictureOf(old, before), kept) };
  };
  if (matching && isDeepStrictEqual(datesOf(matching), datesOf(entry))) return keepPicture(matching);
  // With other masks or dates, the old picture serves only if the same is drawn under the masks too.
  const bars = entry.areas.filter(({ mask }) => mask === BUILT_IN_MASKS.bars);
  const isSamePicture = looksLike({ name, layers: before.layers, areas: bars }, { areas: [] });
  return isSamePicture ? keepPicture(entry) : writePicture(entry, candidate, plan);
}

function datesOf({ varying = [] }: StoredCheckpoint): string[] {
  return varying.filter(({ mask }) => mask === DATES_MASK).map(({ text }) => text);
}

async function mergeVerdict(
  verdict: StoredVerdict,
  candidate: StoredBaseline,
  old: StoredBaseline | undefined,
  plan: FolderPlan,
): Promise<StoredVerdict> {
  const before = old && byId(old.manifest.verdicts, verdict.id);
  const matches = (was?: StoredScreen, now?: StoredScreen): boolean => {
    if (!old || !was || !now) return was === now;
    const text = candidate.texts.get(now.name) ?? '';
    return isSameScreen(old, was, { text, picture: pictureOf(candidate, now), areas: now.areas });
  };
  if (
    before?.sentence === verdict.sentence &&
    matches(before.screen, verdict.screen) &&
    matches(before.before, verdict.before)
  ) {
    return keepVerdict(before, plan);
  }
  const write = (screen: StoredScreen): Promise<StoredScreen> => {
    writeText(screen, candidate, old, plan);
    return writePicture(screen, candidate, plan);
  };
  return { ...verdict, screen: await write(verdict.screen), before: verdict.before && (await write(verdict.before)) };
}

function keepVerdict(verdict: StoredVerdict, plan: FolderPlan): StoredVerdict {
  for (const { name } of [verdict.screen, verdict.before ?? verdict.screen]) {
    plan.set(`${name}.txt`, KEEP).set(`${name}.png`, KEEP);
  }
  return verdict;
}

function writeText(
  screen: StoredScreen,
  candidate: StoredBaseline,
  old: StoredBaseline | undefined,
  plan: FolderPlan,
): void {
  const { name } = screen;
  const text = candidate.texts.get(name) ?? '';
  const before = old && storedScreensOf(old.manifest).find((each) => each.name === name);
  const isSame = before?.version === screen.version && old?.texts.get(name) === text;
  plan.set(`${name}.txt`, isSame ? KEEP : formatScreenText(text, screen));
}

/** Re-encodes the PNG to shrink it and drop its metadata. The candidate's digest is untrusted, so it is recomputed. */
async function writePicture<Entry extends StoredScreen>(
  screen: Entry,
  candidate: StoredBaseline,
  plan: FolderPlan,
): Promise<Entry> {
  const picture = pictureOf(candidate, screen);
  const png = await encodePng(picture, 'small');
  plan.set(`${screen.name}.png`, png);
  return { ...screen, digest: digestOf(png, picture, screen) };
}
