import { resolve } from 'node:path';
import type { Environment, Host } from '../common/host.ts';
import type { Locale } from '../common/message.ts';
import { androidTimeZone } from '../common/time-zone.ts';
import { STATUSES } from '../events/schema.ts';
import {
  DEFAULT_API_LEVEL,
  DEFAULT_SYSTEM_IMAGE,
  type DeviceChoice,
  type DeviceSettings,
  SYSTEM_IMAGES,
} from './device.ts';
import { LAYERS } from './masks.ts';
import { modelSettings } from './model.ts';
import type { Options } from './options.ts';
import { readProject } from './project-file.ts';
import { readOptions } from './read-options.ts';
import { BLOCKING_BY_DEFAULT, DEFAULT_OUT, type GateSettings, type Settings } from './settings.ts';

const ALWAYS_BLOCKING = ['error', 'failed'];

const DEFAULT_UI_SOURCES = [
  '**/res/{layout,menu,navigation}*/**',
  '**/*{Activity,Fragment,Screen,Dialog,View,Page}.{kt,java}',
  '**/ui/**/*.{kt,java}',
];

function listOf(value: string | string[] | undefined): string[] {
  return [value ?? []].flat();
}

export function systemLanguage(env: Environment): Locale {
  return /^ja/i.test(env.LC_ALL || env.LC_MESSAGES || env.LANG || '') ? 'ja' : 'en';
}

function serialsIn(device: string | undefined): string[] {
  const named = /^attached:(.+)/.exec(device ?? '')?.[1]?.split(',') ?? [];
  return [...new Set(named.map((serial) => serial.trim()))];
}

function deviceChoice(text: string | undefined): DeviceChoice | undefined {
  if (text === undefined) return undefined;
  if (text === 'emulator' || text === 'embedded') return { kind: text };
  return { kind: 'attached', serial: serialsIn(text)[0] };
}

function adbAddress(text: string | undefined): DeviceSettings['adb'] {
  const [, host, port] = /^(?:\[?(.+?)\]?:)?(\d+)$/.exec(text ?? '') ?? [];
  return port === undefined ? undefined : { host: host ?? '127.0.0.1', port: Number(port) };
}

/** Splits as a shell would, with no expansion. */
function splitArguments(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

function deviceSettings(options: Options, env: Environment): DeviceSettings {
  const [width, height, density] = options.screen?.split(/[x@]/).map(Number) ?? [];
  return {
    device: deviceChoice(options.device),
    serials: serialsIn(options.device),
    adb: adbAddress(options.adb ?? env.ANDROID_ADB_SERVER_PORT),
    apiLevel: options['api-level'] ?? DEFAULT_API_LEVEL,
    systemImage: SYSTEM_IMAGES.find((name) => name === options['system-image']) ?? DEFAULT_SYSTEM_IMAGE,
    locale: options.locale?.replaceAll('_', '-'),
    timeZone: options.timezone && androidTimeZone(options.timezone),
    screen: width && height ? { width, height, density } : undefined,
    darkMode: options['dark-mode'],
    fontScale: options['font-scale'],
    bootTimeoutSeconds: options['boot-timeout'] ?? 600,
    proxy: options.proxy,
    dns: options.dns,
    emulatorArgs: listOf(options['emulator-args']).flatMap(splitArguments),
    hostPorts: listOf(options['host-ports']).map(Number),
    image: options.image,
    // Registries take only lower case, and a GitHub repository's name may have capitals.
    imageCache: options['image-cache']?.toLowerCase(),
    imageBuildArgs: listOf(options['image-build-args']).flatMap(splitArguments),
    minFreeDiskGb: options['min-free-disk'],
    kvmDevice: options['kvm-device'] ?? '/dev/kvm',
  };
}

function gateSettings(options: Options): GateSettings {
  return {
    requirements: options.requirements,
    minCoverage: options['min-coverage'],
    baseApks: listOf(options['base-apk']),
    baseRef: options['base-ref'],
    requireProof: options['require-proof'] ?? false,
    uiSources: options['ui-sources'] ? listOf(options['ui-sources']) : DEFAULT_UI_SOURCES,
    requireCovers: options['require-covers'] ?? false,
  };
}

function attemptCounts({ retries = 0, repeat = 1 }: Options): Pick<Settings, 'retries' | 'repeat'> {
  return { retries, repeat };
}

function keepsData(options: Options): boolean | undefined {
  return options['keep-data'] || (options['clear-data'] ? false : undefined);
}

/** Paths in flags are relative to the working folder, and paths in dothen.yaml to its folder. */
function withPathsFrom(folder: string, options: Options): Options {
  const resolved = { ...options };
  for (const name of ['out', 'baselines', 'requirements'] as const) {
    if (options[name] !== undefined) resolved[name] = resolve(folder, options[name]);
  }
  for (const name of ['scenarios', 'apk', 'base-apk'] as const) {
    if (options[name] !== undefined) resolved[name] = listOf(options[name]).map((path) => resolve(folder, path.trim()));
  }
  return resolved;
}

/** Validates and merges the caller's options, dothen.yaml and the defaults, in that order of precedence. */
export async function resolveSettings(
  given: Readonly<Record<string, unknown>>,
  { cwd, env }: Pick<Host, 'cwd' | 'env'>,
): Promise<Settings> {
  const flags = withPathsFrom(cwd, readOptions(given));
  const { root, options: inFile, clockPlace, ...fileOnly } = await readProject(cwd);
  const suite = withPathsFrom(root, { scenarios: 'scenarios', baselines: 'baselines', ...inFile });
  const options = { ...suite, ...flags };
  const [index, total] = options.shard?.split('/').map(Number) ?? [];
  const blocking = [...ALWAYS_BLOCKING, ...listOf(options['fail-on'] ?? BLOCKING_BY_DEFAULT)];
  const assignments = listOf(options.var).map((pair) => [pair.split('=', 1)[0], pair.slice(pair.indexOf('=') + 1)]);
  return {
    root,
    ...fileOnly,
    language: options.lang === 'ja' || options.lang === 'en' ? options.lang : systemLanguage(env),
    scenarios: listOf(options.scenarios),
    projectScenarios: listOf(suite.scenarios),
    apks: listOf(options.apk),
    app: options.app,
    device: deviceSettings(options, env),
    baselines: options['no-baselines'] ? undefined : options.baselines,
    out: options.out ?? resolve(root, DEFAULT_OUT),
    xlsx: options.xlsx,
    variant: options.variant,
    variables: Object.fromEntries(assignments),
    startTime: options.clock === undefined ? undefined : { text: options.clock, ...(flags.clock ? {} : clockPlace) },
    strict: options.strict ?? false,
    forceModel: options['force-ai'] ?? false,
    ...attemptCounts(options),
    stepTimeoutSeconds: options['step-timeout'] ?? 10,
    stepPictures: !options['no-step-pictures'],
    settleSeconds: options.settle ?? 2,
    tags: listOf(options.tag),
    shard: index && total ? { index, total } : undefined,
    workers: options.workers ?? Math.max(1, serialsIn(options.device).length),
    keepData: keepsData(flags) ?? keepsData(options),
    failOn: STATUSES.filter((status) => blocking.includes(status)),
    layers: LAYERS.filter((layer) => listOf(options.layers ?? [...LAYERS]).includes(layer)),
    maskDates: !options['compare-dates'],
    healthUrl: options['health-url'],
    model: modelSettings(options, { cwd, env }),
    gates: gateSettings(options),
  };
}
