import { Document, isPair, isScalar, isSeq, visit } from 'yaml';
import { z } from 'zod';
import { STATUSES } from '../../events/schema.ts';
import { LAYERS } from '../../settings/masks.ts';

/** Of baseline.yaml, the screen texts, candidate.json and orphans.json alike. */
export const FORMAT_VERSION = 1;

const version = z.literal(FORMAT_VERSION);

/** What `safeName` makes: never a path, a hidden file or a reserved word. */
export const nameSchema = z.string().regex(/^(?:[\p{L}\p{N}\p{M}-]{1,60}-)?[0-9a-f]{10}$/u);

const pixel = z.number().int();

const area = z.object({
  mask: z.string(),
  at: z.tuple([pixel, pixel, pixel, pixel]),
  /** Set when only an upright line, at most this wide, may differ in the area. */
  line: pixel.positive().optional(),
});

/** One screen, kept as NAME.txt and NAME.png. */
const shot = z.object({
  name: nameSchema,
  layers: z.array(z.enum(['text', 'pixels'])),
  areas: z.array(area).max(10_000).default([]),
  /** Of the PNG file together with its unmasked pixels. It only saves time: without a match the pixels are compared. */
  digest: z.string().optional(),
});

/** Of the step's key. */
const id = z.string();

const step = z.object({
  id,
  section: z.string(),
  kind: z.enum(['do', 'then', 'wait']),
  sentence: z.string(),
  /** Left out for a `do` or `wait` that passed or was skipped: an optional pop-up may come and go. */
  status: z.enum(['passed', 'failed', 'undecided', 'skipped', 'not-run']).optional(),
  rigour: z
    .object({
      strict: z.boolean(),
      verify: z.enum(['uitree', 'ai', 'screenshot']),
      live: z.boolean(),
      layers: z.array(z.enum(LAYERS)),
    })
    .optional(),
});

const judged = shot.refine(({ layers }) => layers.includes('text') && layers.includes('pixels'));
const question = z.object({ id, sentence: z.string(), screen: judged, before: judged.optional() });

export const headerSchema = z.object({ version, scenario: z.string(), timeZone: z.string(), build: z.string() });

export const manifestSchema = headerSchema.extend({
  steps: z.array(step),
  checkpoints: z.array(z.object({ id, ...shot.shape, masks: z.array(z.string()).default([]) })).default([]),
  acts: z
    .array(z.object({ id, model: z.string(), premise: z.string().optional(), sentences: z.array(z.string()) }))
    .default([]),
  verdicts: z
    .array(
      question.extend({
        partOf: id.optional(),
        by: z.enum(['model', 'person']),
        model: z.string().optional(),
        reason: z.string(),
      }),
    )
    .default([]),
  /** Only in a candidate: the undecided `then`s that a person may confirm. */
  questions: z.array(question).default([]),
});

/** `findings` is missing until the scenario has had its last word. */
export const conclusionSchema = z.object({
  version,
  scenario: z.string(),
  findings: z.array(z.enum(STATUSES)).min(1).optional(),
});

export const orphansSchema = z.object({
  version,
  orphans: z.array(z.object({ name: nameSchema, scenario: z.string() })),
});

export type Area = z.infer<typeof area>;
export type Shot = z.infer<typeof shot>;
export type Header = z.infer<typeof headerSchema>;
export type Manifest = z.infer<typeof manifestSchema>;
export type StoredStep = Manifest['steps'][number];
export type StoredQuestion = Manifest['questions'][number];
export type StoredVerdict = Manifest['verdicts'][number];
export type StoredCheckpoint = Manifest['checkpoints'][number];
export type Conclusion = z.infer<typeof conclusionSchema>;

export function shotsOf({ checkpoints, verdicts, questions }: Manifest): Shot[] {
  const screens = [...verdicts, ...questions].flatMap(({ screen, before }) => (before ? [screen, before] : [screen]));
  return [...checkpoints, ...screens];
}

/** The schema fixes the order of keys, so equal manifests give equal text. */
export function formatManifest(manifest: Manifest): string {
  const document = new Document(manifestSchema.parse(manifest), { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      const optional = isScalar(key) && !['steps', 'layers', 'sentences'].includes(String(key.value));
      return optional && isEmptyList(value) ? visit.REMOVE : undefined;
    },
    Map(_, map) {
      map.flow = map.has('at') || map.has('verify');
    },
    Seq(_, list, path) {
      const parent = path.at(-1);
      list.flow = isPair(parent) && isScalar(parent.key) && parent.key.value === 'layers';
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: false, flowCollectionPadding: false });
}

function isEmptyList(value: unknown): boolean {
  return isSeq(value) && value.items.length === 0;
}
