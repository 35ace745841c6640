import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorsIn, HEAD, parsed, withActions } from './fixtures.ts';

interface Model {
  kinds: ('do' | 'then' | 'wait')[];
  replay?: [number, number];
}

const models = fc
  .array(
    fc.record({
      kinds: fc.array(fc.constantFrom('do', 'then', 'wait'), { minLength: 1, maxLength: 3 }),
      ends: fc.option(fc.tuple(fc.nat(), fc.nat())),
    }),
    { minLength: 1, maxLength: 7 },
  )
  .map((sections): Model[] =>
    sections.map(({ kinds, ends }, index) => {
      const range = ends?.map((end) => end % index) ?? [];
      return { kinds, replay: ends && index > 0 ? [Math.min(...range), Math.max(...range)] : undefined };
    }),
  );

function sourceOf(sections: Model[]): string {
  const steps = sections.map(({ kinds, replay }, index) => ({
    id: `s${index}`,
    actions: kinds.map((kind) => ({ [kind]: kind === 'wait' ? 1 : 'same words' })),
    replay: replay && { from: `s${replay[0]}`, to: `s${replay[1]}` },
  }));
  return `${HEAD}steps: ${JSON.stringify(steps)}`;
}

function naively(sections: Model[], index: number, by?: string): string[] {
  const kinds = sections[index]?.kinds ?? [];
  const [from, to] = sections[index]?.replay ?? [0, -1];
  const steps: string[] = [];
  for (let each = from; each <= to; each++) steps.push(...naively(sections, each, by ?? `s${index}`));
  return [...steps, ...kinds.filter((kind) => !by || kind !== 'then').map((kind) => `s${index} ${kind} ${by}`)];
}

test('expansion agrees with a naive model, and keys are unique', async () => {
  await fc.assert(
    fc.asyncProperty(models, async (sections) => {
      const { steps } = await parsed(sourceOf(sections));
      expect(steps.map(({ section, kind, replayedBy }) => `${section} ${kind} ${replayedBy}`)).toEqual(
        sections.flatMap((_, index) => naively(sections, index)),
      );
      expect(new Set(steps.map(({ key }) => key)).size).toBe(steps.length);
      for (const copy of steps.filter((step) => step.kind === 'do').filter(({ replayedBy }) => replayedBy)) {
        const original = steps.find(({ key, replayedBy }) => key === copy.replayOf && !replayedBy);
        expect([original?.line, original?.column]).toEqual([copy.line, copy.column]);
      }
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('adding a step renames no other', async () => {
  const keys = async (actions: string[]): Promise<string[]> =>
    (await parsed(withActions(actions))).steps.map(({ key }) => key);
  expect((await keys(['do: new', 'do: a', 'do: a'])).slice(1)).toEqual(await keys(['do: a', 'do: a']));
});

test('exponential growth is refused without being built', async () => {
  const sections = Array.from(
    { length: 200 },
    (_, i): Model => ({ kinds: ['do'], replay: i ? [0, i - 1] : undefined }),
  );
  expect(await errorsIn(sourceOf(sections))).toEqual(['3 too-many-steps']);
});

test.each([
  [[2, 2], '3 forward-replay'],
  [[1, 0], '3 replay-order'],
] as [[number, number], string][])('a replay of %j is refused', async (replay, problem) => {
  expect(await errorsIn(sourceOf([{ kinds: ['do'] }, { kinds: ['do'] }, { kinds: ['do'], replay }]))).toContain(
    problem,
  );
});
