import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { shippedPath } from '../../src/common/locations.ts';
import { scenarioJsonSchema } from '../../src/scenario/json-schema.ts';
import { parseScenario } from '../../src/scenario/load.ts';
import { errorsIn, HEAD, parsed, withActions } from './fixtures.ts';

const CHECK = 'then: 「A」が表示されていること';

test('a step beats config, and masks add up', async () => {
  const { steps, config } = await parsed(
    withActions(
      [
        'do: 「A」をタップ',
        'wait: 0.5',
        `{ ${CHECK}, strict: false, verify: ai, votes: 3, masks: [region: [0, 1, 2, 3]] }`,
      ],
      'config: { strict: true, fast_fail: yes, timezone: Asia/Tokyo, viewport: { width: 1 }, masks: [element: 12] }\n',
    ),
  );
  expect(config).toEqual({
    timeoutSeconds: 300,
    stopAppAfter: false,
    fastFail: true,
    timeZone: 'Asia/Tokyo',
    masks: [{ element: '12' }],
  });
  expect(steps).toMatchObject([
    { kind: 'do', line: 7, column: 9, strict: true, intent: { kind: 'tap' } },
    { kind: 'wait', wait: 0.5 },
    { strict: false, verify: 'ai', votes: 3, masks: [{ element: '12' }, { region: [0, 1, 2, 3] }] },
  ]);
});

test('the keys that describe a scenario', async () => {
  const more = `tags: smoke
req_id: [R-1, 02]
permissions: { camera: deny, com.example.notes.SYNC: grant }
quarantine: { reason: slow, until: 2031/1/5 }
`;
  expect(await parsed(withActions([CHECK], more))).toMatchObject({
    tags: ['smoke'],
    requirements: [{ id: 'R-1' }, { id: '02' }],
    permissions: { 'android.permission.CAMERA': 'deny', 'com.example.notes.SYNC': 'grant' },
    quarantine: { until: '2031-01-05' },
  });
});

test('a scenario for another platform has no app, but a misspelt platform is an error', async () => {
  const on = (app: string): string => withActions([CHECK]).replace('com.example.notes', app);
  expect((await parsed(on('{ android: a.b, ios: c }'))).app).toBe('a.b');
  expect((await parsed(on('{ ios: c }'))).app).toBeUndefined();
  expect(await errorsIn(on('{ andriod: a.b, ios: c }'))).toEqual(['2 unknown-key']);
  expect(await errorsIn(on('"TODO: package"'))).toEqual(['2 bad-value']);
});

test('every problem is listed', async () => {
  const source = `app: notes
permissions: { camra: grant }
steps:
  - id: a
    actions:
      - than: x
      - { do: x, then: y }
      - { do: x, wait: -1 }
      - do: ""
      - { do: x, verify: ai }
      - strict: true
  - id: a
  - replay: { from: b, to: a }
`;
  expect(await errorsIn(source)).toEqual([
    '1 missing-key',
    '1 bad-value',
    '2 unknown-permission',
    '6 unknown-key',
    '7 two-steps-in-one',
    '8 bad-value',
    '9 bad-value',
    '10 misplaced-key',
    '11 no-step',
    '12 empty-section',
    '12 duplicate-id',
    '13 missing-key',
    '13 unknown-section',
  ]);
});

test('an unknown config key only warns, with a suggestion in both languages', async () => {
  const { scenario, diagnostics } = await parseScenario(withActions([CHECK], 'config: { strcit: true }\n'), 'a.yaml');
  expect(scenario).toBeDefined();
  expect(diagnostics).toMatchObject([
    {
      severity: 'warning',
      message: { en: expect.stringContaining('"strict"'), ja: expect.stringContaining('「strict」') },
    },
  ]);
});

test('a scenario with nothing to run is refused', async () => {
  expect(await errorsIn(`${HEAD}steps: []`)).toEqual(['3 bad-value']);
  expect(await errorsIn(`${HEAD}steps: [{ id: a, actions: [] }]`)).toEqual(['3 no-steps']);
});

test('the committed JSON Schema is current: run node scripts/write-schema.ts', async () => {
  expect(JSON.parse(await readFile(shippedPath('schema', 'scenario.schema.json'), 'utf8'))).toEqual(
    scenarioJsonSchema(),
  );
});
