import { z } from 'zod';
import type { Message } from '../common/message.ts';
import { androidTimeZone } from '../common/time-zone.ts';
import { STATUSES } from '../events/schema.ts';
import { refineMessage } from '../yaml/check.ts';
import { SYSTEM_IMAGES } from './device.ts';
import { LAYERS } from './masks.ts';
import { PROVIDERS } from './provider.ts';
import { startTimeSchema } from './start-time.ts';

/** One setting, under one name as a flag, an Action input and a key of dothen.yaml. */
export interface Option<Schema extends z.ZodType = z.ZodType> {
  /** How text becomes its value. A `list` is split at commas and line ends; `lines` at line ends only. */
  kind: 'text' | 'number' | 'flag' | 'list' | 'lines';
  schema: Schema;
  /** The value's placeholder in help. */
  value?: string;
  help: string;
  /** Shown in help and docs. The value itself is in resolve.ts. */
  byDefault?: string;
  /** It belongs to one run, is a secret or says where credentials go, so dothen.yaml cannot hold it. */
  perRun?: true;
  /** A blank value is a list of nothing, which overrides dothen.yaml. Any other blank list is unset. */
  blankIsEmpty?: true;
}

function exampleMessage(example: string): { error: string; params: Message } {
  return refineMessage({ en: `Write it like ${example}.`, ja: `${example} のように書いてください。` });
}

function matching(test: RegExp | ((text: string) => boolean), example: string): z.ZodType<string> {
  return z.string().refine((text) => (test instanceof RegExp ? test.test(text) : test(text)), exampleMessage(example));
}

function between(least: number, most: number, whole = false): z.ZodType<number> {
  const message = {
    en: `Give a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`,
    ja: `${least} 以上 ${most} 以下の${whole ? '整数' : '数'}を指定してください。`,
  };
  return z.number().refine((n) => n >= least && n <= most && (!whole || Number.isInteger(n)), refineMessage(message));
}

function oneOf(choices: readonly string[]): z.ZodType<string> {
  const message = { en: `Choose from ${choices.join(', ')}.`, ja: `${choices.join(', ')} から選んでください。` };
  return z.string().refine((text) => choices.includes(text), refineMessage(message));
}

function isShard(text: string): boolean {
  const [index = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  return index >= 1 && index <= total && total <= 256;
}

const webAddress = (example: string): z.ZodType<string> =>
  matching((text) => /^https?:/.test(text) && URL.canParse(text), example);
const anyText = z.string();

type OptionExtras = Pick<Option, 'byDefault' | 'perRun' | 'blankIsEmpty'>;

const text = (
  value: string,
  help: string,
  schema: z.ZodType<string> = anyText,
  more: OptionExtras = {},
): Option<z.ZodType<string>> => ({
  kind: 'text',
  schema,
  value,
  help,
  ...more,
});
const number = (
  value: string,
  help: string,
  schema: z.ZodType<number>,
  more: OptionExtras = {},
): Option<z.ZodType<number>> => ({
  kind: 'number',
  schema,
  value,
  help,
  ...more,
});
const flag = (help: string): Option<z.ZodType<boolean>> => ({ kind: 'flag', schema: z.boolean(), help });
const multiValue =
  (kind: 'list' | 'lines') =>
  (
    value: string,
    help: string,
    item: z.ZodType<string> = anyText,
    more: OptionExtras = {},
  ): Option<z.ZodType<string | string[]>> => ({
    kind,
    schema: z.union([z.array(item), item]),
    value,
    help,
    ...more,
  });
const list = multiValue('list');
const lines = multiValue('lines');

export const DEVICE_OPTIONS = {
  device: text(
    'KIND',
    '`emulator`, `attached`, `attached:SERIAL` or `embedded`',
    matching(/^(emulator|embedded|attached(:[^,]+(,[^,]+)*)?)$/, 'emulator, attached, attached:SERIAL, embedded'),
    { byDefault: 'the one attached device, else `emulator`; in the Action, `emulator`' },
  ),
  adb: text('HOST:PORT', 'The adb server of an attached device', matching(/^(.+:)?\d{1,5}$/, '127.0.0.1:5037'), {
    byDefault: '`127.0.0.1:5037`',
  }),
  'api-level': number('N', "The emulator's Android API level", between(28, 99, true), { byDefault: '`34`' }),
  'system-image': text(
    'NAME',
    "The emulator's system image: `google_apis`, or `default`, which has no Play services and runs no ARM code",
    oneOf(SYSTEM_IMAGES),
    { byDefault: '`google_apis`' },
  ),
  locale: text('TAG', "The device's locale", matching(/^[a-z]{2,3}([-_][a-z0-9]{2,8})*$/i, 'ja-JP'), {
    byDefault: '`ja-JP`; an attached device keeps its own',
  }),
  timezone: text(
    'ZONE',
    "The device's time zone, such as `Europe/London`. An abbreviation means what it does in Java: `JST` is `Asia/Tokyo`, but `BST` is `Asia/Dhaka`",
    matching((name) => androidTimeZone(name) !== undefined, 'Asia/Tokyo'),
    {
      byDefault: '`Asia/Tokyo`; an attached device keeps its own',
    },
  ),
  screen: text(
    'WxH[@DPI]',
    "The screen's size in pixels, and its density",
    matching(/^[1-9]\d{2,3}x[1-9]\d{2,3}(@[1-9]\d{1,2})?$/, '1080x2400@420'),
    { byDefault: '`1080x2400`' },
  ),
  'dark-mode': flag('Use the dark theme'),
  'font-scale': number('FACTOR', 'The system font scale', between(0.5, 3), { byDefault: '`1`' }),
  'boot-timeout': number('SECONDS', 'How long a boot may take', between(1, 3600), { byDefault: '`600`' }),
  proxy: text('URL', "The emulator's HTTP proxy"),
  dns: text('ADDRESSES', "The emulator's DNS servers, with commas between them"),
  'emulator-args': lines('ARGS', 'More arguments for the emulator', anyText, { blankIsEmpty: true }),
  'host-ports': list(
    'PORTS',
    'Ports of this machine that the app reaches at `10.0.2.2`, for a mock backend',
    matching((port) => /^[1-9]\d*$/.test(port) && Number(port) < 65536, '8080'),
    { blankIsEmpty: true },
  ),
  image: text(
    'NAME',
    'A prebuilt emulator image, in place of building one',
    matching(/^[a-z0-9][\w.:/@-]*$/i, 'registry.example.com/team/emulator:34'),
  ),
  'image-cache': text(
    'REGISTRY/PATH',
    'A private registry path that keeps the built image between runs',
    matching(/^([a-z0-9][\w.-]*(:\d+)?\/)([\w.-]+\/)*[\w.-]+$/i, 'registry.example.com/team/emulator'),
  ),
  'image-build-args': lines('ARGS', 'More arguments for `docker build`, such as another emulator release', anyText, {
    blankIsEmpty: true,
  }),
  'min-free-disk': number('GB', 'The free disk space that the emulator needs; 0 skips the check', between(0, 100_000), {
    byDefault: '`7.8`, and 6 more for the image',
  }),
  'kvm-device': text('PATH', "The KVM device's path", anyText, { byDefault: '`/dev/kvm`' }),
};

const LANGUAGE_OPTION = {
  lang: text('ja|en', 'The language of messages and reports', oneOf(['ja', 'en']), { byDefault: "the system's" }),
};

export const OPTIONS = {
  apk: lines('FILE', 'The APK to install: a path or a glob, with any split APKs', anyText, { blankIsEmpty: true }),
  scenarios: lines('PATH', 'Scenario files, folders or globs', anyText, { byDefault: '`scenarios`' }),
  app: text(
    'PACKAGE',
    "The package to test, in place of each scenario's `app`",
    matching(/^[A-Za-z]\w*(\.[A-Za-z]\w*)+$/, 'com.example.app.debug'),
  ),
  tag: list('TAG', 'Run only scenarios with one of these tags; `!TAG` leaves a tag out', anyText, { perRun: true }),
  var: lines('NAME=VALUE', "A variable's value", matching(/^[A-Za-z_]\w*=/, 'NAME=VALUE'), { perRun: true }),
  strict: flag('Match quoted text exactly, unless a scenario or step says otherwise'),
  retries: number('N', 'Run a failed scenario again, up to this many times', between(0, 10, true), {
    byDefault: '`0`',
  }),
  repeat: number(
    'N',
    'Run each scenario this many times, name what varies and suggest masks; no failure is retried',
    between(1, 100, true),
    { byDefault: '`1`', perRun: true },
  ),
  'step-timeout': number(
    'SECONDS',
    'How long a step waits for its target, or for its check to pass',
    between(0.1, 600),
    {
      byDefault: '`10`',
    },
  ),
  settle: number('SECONDS', 'How long the app is watched after the last step', between(0, 60), { byDefault: '`2`' }),
  'no-step-pictures': flag('Take no picture of a `do` that passes, to save time on an emulator'),
  'keep-data': flag("Keep the app's data between scenarios"),
  'clear-data': flag("Clear the app's data before each scenario on a physical phone too"),
  shard: text('I/N', 'Split the scenarios into N parts, and run only part I', matching(isShard, '1/4'), {
    perRun: true,
  }),
  workers: number(
    'N',
    'Run on this many devices at once, with one report. `--device attached:A,B` names attached ones',
    between(1, 64, true),
    { byDefault: '`1`, or as many as are named' },
  ),
  'fail-on': list(
    'STATUSES',
    'The statuses that block a merge; `error` and `failed` always do',
    oneOf(STATUSES.filter((status) => status !== 'passed')),
    { byDefault: '`undecided,changed,new`', blankIsEmpty: true },
  ),
  out: text('DIR', "The run's output folder", anyText, { byDefault: '`dothen-results`' }),
  xlsx: flag('Also write `results.xlsx`: each case with its steps, result and screenshots, to hand in'),
  ...LANGUAGE_OPTION,

  baselines: text('DIR', 'The folder of baselines', anyText, { byDefault: '`baselines`' }),
  'no-baselines': flag('Compare with no baselines, and use no recorded decisions'),
  variant: text('NAME', 'A build flavour, which gets baselines of its own'),
  layers: list('LAYERS', 'What is compared with the baselines', oneOf(LAYERS), {
    byDefault: '`outcome,text,pixels`',
  }),
  'compare-dates': flag('Compare dates and times exactly, even those that follow the clock'),

  ...DEVICE_OPTIONS,
  clock: text(
    'DATETIME',
    "The device's date and time as each scenario starts, in its time zone, such as `2027-01-15T10:00`. It can break TLS",
    startTimeSchema,
    { byDefault: '`off`' },
  ),

  provider: text(
    'NAME',
    "Who serves Claude: `anthropic` with a key, `anthropic-oidc` with GitHub's identity token, `bedrock` or `vertex`",
    oneOf(PROVIDERS),
    { byDefault: '`anthropic`', perRun: true },
  ),
  'anthropic-api-key': text(
    'KEY',
    'Lets Claude handle the sentences that dothen cannot read. The CLI reads `ANTHROPIC_API_KEY`',
    anyText,
    { perRun: true },
  ),
  model: text('ID', 'The Claude model', anyText, { byDefault: '`claude-sonnet-5-6`' }),
  'anthropic-base-url': text(
    'URL',
    "A gateway in place of Anthropic's API. The CLI also reads `ANTHROPIC_BASE_URL`",
    webAddress('https://gateway.example.com'),
    { perRun: true },
  ),
  'anthropic-federation-rule-id': text(
    'ID',
    'For `anthropic-oidc`: the federation rule',
    matching(/^fdrl_\w+$/, 'fdrl_01AbCd'),
    { perRun: true },
  ),
  'anthropic-organization-id': text(
    'UUID',
    'For `anthropic-oidc`: the organization',
    matching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i, '00000000-0000-0000-0000-000000000000'),
    { perRun: true },
  ),
  'anthropic-service-account-id': text(
    'ID',
    'For `anthropic-oidc`: the service account',
    matching(/^svac_\w+$/, 'svac_01AbCd'),
    { perRun: true },
  ),
  'anthropic-workspace-id': text(
    'ID',
    'For `anthropic-oidc`: the workspace, if the rule has several',
    matching(/^(wrkspc_\w+|default)$/, 'wrkspc_01AbCd'),
    { perRun: true },
  ),
  // It becomes part of a host's name.
  'cloud-region': text(
    'REGION',
    'For `bedrock` and `vertex`: the region',
    matching(/^[a-z]+(-[a-z\d]+)*$/, 'ap-northeast-1, us-east5, global'),
    { byDefault: '`AWS_REGION`; for `vertex`, `CLOUD_ML_REGION` or `global`', perRun: true },
  ),
  'vertex-project': text(
    'ID',
    'For `vertex`: the Google Cloud project',
    matching(/^[a-z\d][a-z\d.:-]*$/, 'my-project'),
    { byDefault: '`ANTHROPIC_VERTEX_PROJECT_ID` or `GOOGLE_CLOUD_PROJECT`', perRun: true },
  ),
  'max-cost': number('DOLLARS', "The run's spending cap", between(0, 10_000), { byDefault: '`2`' }),
  votes: number('N', 'Ask the model up to this many times about a check, and take the majority', between(1, 9, true), {
    byDefault: '`1`',
  }),
  'skip-ai': flag('Ask no model, even with credentials'),
  'force-ai': flag('Have the model judge every `then` that is not strict'),

  'health-url': text(
    'URL',
    'An address that answers while your backend is up. If it does not, the run ends as an error',
    webAddress('https://example.com/health'),
  ),
  requirements: text('FILE', "The team's requirement list: YAML, CSV or Markdown"),
  'min-coverage': number('PERCENT', 'Block when fewer of the listed requirements have a scenario', between(0, 100)),
  'base-apk': lines('FILE', 'A build of the base branch, on which new and edited scenarios should fail', anyText, {
    perRun: true,
  }),
  'base-ref': text(
    'REF',
    'The commit or branch that the change is compared with',
    matching(/^[^-\s]\S*$/, 'origin/main'),
    { byDefault: "the pull request's base; in the CLI, the remote's default branch" },
  ),
  'require-proof': flag('Block when a new or edited scenario does not fail on the base build'),
  'ui-sources': lines('GLOB', 'The source files that count as UI, for `covers`', anyText, {
    byDefault: 'layouts, menus, navigation, `ui` folders, and classes such as activities',
  }),
  'require-covers': flag('Block when no scenario covers a changed UI file'),
};

export type OptionName = keyof typeof OPTIONS;

/** Settings as a caller gives them: by flag name, each one optional. */
export type Options = { [Name in OptionName]?: z.output<(typeof OPTIONS)[Name]['schema']> };
