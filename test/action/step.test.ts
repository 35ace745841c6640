import { chmodSync, readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { ACTION_INPUTS, readInputs } from '../../src/action/inputs.ts';
import { actionMetadata } from '../../src/action/metadata.ts';
import { shippedPath } from '../../src/common/locations.ts';
import { OPTIONS } from '../../src/settings/options.ts';
import { runAction, runStep } from '../support/action.ts';
import { startGitHub } from '../support/github-server.ts';
import { Project } from '../support/project.ts';

const committed = (): string => readFileSync(shippedPath('action.yml'), 'utf8');

test('action.yml is current: run scripts/write-action.ts if not', () => {
  expect(parse(committed())).toEqual(parse(actionMetadata()));
});

test('every flag is an input with no default, so that dothen.yaml still counts', () => {
  const { inputs } = parse(committed());
  for (const name of Object.keys(OPTIONS)) expect(Object.keys(inputs[name])).toEqual(['description']);
});

test('the manual names every input that is no flag', () => {
  const manual = readFileSync(shippedPath('docs', 'action.md'), 'utf8');
  expect(Object.keys(ACTION_INPUTS).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test('an empty input is unset', () => {
  const inputs = readInputs({
    INPUT_LOCALE: ' ',
    INPUT_COMMENT: '',
    'INPUT_API-LEVEL': '33',
    'INPUT_IMAGE-BRANCH': '',
  });

  expect(inputs.options).toEqual({ 'api-level': '33' });
  expect(inputs).toMatchObject({ comment: undefined, 'image-branch': 'dothen-images' });
});

test.each([
  [
    { mode: 'marge', comment: 'maybe' },
    /mode: cannot use this value\. Choose from run.*\n.*comment: cannot use this value/,
  ],
  [{ 'image-branch': '--force' }, /image-branch: cannot use this value/],
  [{ 'working-directory': 'absent' }, /there is no folder absent/],
  [{ retries: 'twice' }, /retries: cannot use this value/],
  [{ mode: 'publish' }, /on: workflow_run/],
])('%j is refused', async (inputs, why) => {
  const { exitCode, annotations } = await runStep(await startGitHub(), { inputs });

  expect(exitCode).toBe(2);
  expect(annotations.join('\n')).toMatch(why);
});

test('a mistake in dothen.yaml is annotated there, from a folder below it', async () => {
  const workspace = new Project({ 'dothen.yaml': 'strict: true\nretries: many\n', 'android/.keep': '' });
  const { annotations } = await runStep(await startGitHub(), { workspace, inputs: { 'working-directory': 'android' } });

  expect(annotations).toEqual([expect.stringContaining('file=dothen.yaml,line=2,')]);
});

describe.runIf(process.platform === 'linux')('on a full disk', () => {
  test('the step says so, with no stack', async () => {
    const { exitCode, annotations, log } = await runAction(await startGitHub(), { env: { GITHUB_STATE: '/dev/full' } });

    expect([exitCode, annotations]).toEqual([3, [expect.stringContaining('The disk is full')]]);
    expect(log).not.toMatch(/^\s+at /m);
  });

  test('the comment still shows that the step failed', async () => {
    const github = await startGitHub();
    const env = { GITHUB_OUTPUT: '/dev/full', GITHUB_STEP_SUMMARY: '/dev/full' };
    const { exitCode, annotations } = await runAction(github, { env });

    expect([exitCode, annotations.at(-1)]).toEqual([3, expect.stringContaining('The disk is full')]);
    expect(github.comments).toHaveLength(1);
  });
});

test('the post step asks Docker for the saved container, and only warns if it cannot', async () => {
  const github = await startGitHub();
  const main = await runAction(github, { inputs: { mode: 'marge', lang: 'ja' } });
  expect(main).toMatchObject({ exitCode: 2, annotations: [expect.stringContaining('この値は使えません')] });
  const tools = new Project({ docker: '#!/bin/sh\necho "$@" >> "$0.log"\necho "the daemon is down" >&2\nexit 1\n' });
  chmodSync(tools.path('docker'), 0o755);
  const env = {
    STATE_started: main.state.started ?? '',
    STATE_container: 'dothen-1234',
    PATH: tools.root + delimiter + process.env.PATH,
  };
  const { exitCode, annotations } = await runAction(github, { env });

  expect(tools.read('docker.log')).toContain('dothen-1234');
  expect(exitCode).toBe(0);
  expect(annotations).toEqual([expect.stringMatching(/^::warning .*the daemon is down/)]);
});
