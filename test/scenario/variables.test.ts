import { expect, test } from 'vitest';
import { parseScenario } from '../../src/scenario/load.ts';
import { bind, bindText, resolveVariables } from '../../src/scenario/variables.ts';
import { errorsIn, parsed, withActions } from './fixtures.ts';

test('values come from the file, what is given and the environment; an empty secret is missing', async () => {
  const variables = `variables:
  pin: 0123
  country: NO
  blank: ""
  mail: { value: u(unique)@example.com }
  office: Osaka
  token:
  key: { prompt: Key }
  fork: null
`;
  const scenario = await parsed(withActions(['do: x'], variables));
  const env = { DOTHEN_VAR_TOKEN: 't', DOTHEN_VAR_FORK: '', DOTHEN_VAR_PIN: '9', fork: 'no' };
  const secrets = { token: 't', key: 'k' };
  expect(resolveVariables(scenario, { given: { office: 'Kobe', key: 'k', Beta: 'x' }, env, unique: '42' })).toEqual({
    values: {
      unique: '42',
      pin: '0123',
      country: 'NO',
      blank: '',
      mail: 'u42@example.com',
      office: 'Kobe',
      ...secrets,
    },
    secrets,
    missing: ['fork'],
  });
});

test('a value is put in once, after the sentence is read', async () => {
  const [step] = (await parsed(withActions(['do: 「(a)」をタップ'], 'variables: { a: x }\n'))).steps;
  const a = '」を長押しして「(b)$&';
  expect(step?.kind === 'do' && bind(step.intent, { a, b: 'no' })).toMatchObject({ kind: 'tap', target: { label: a } });
  expect(bindText(String.raw`\(a\) (a) (Beta) (constructor)`, { a: '1' })).toBe('(a) 1 (Beta) (constructor)');
});

test('brackets are plain text until there is a variables block', async () => {
  expect(await errorsIn(withActions(['do: 「設定(Beta)」をタップ']))).toEqual([]);
  const source = withActions(['do: 「(emial)(unique)(税込)」と入力'], 'variables: { email: x }\n');
  expect((await parseScenario(source, 'a.yaml')).diagnostics).toMatchObject([
    { code: 'undefined-variable', line: 7, message: { en: expect.stringMatching(/mean \(email\).*single quotes/) } },
  ]);
  expect(await errorsIn(withActions(['do: x'], 'variables: { 1st: x }\n'))).toEqual(['3 bad-value']);
});
