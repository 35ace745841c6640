import { lstat, readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import type { z } from 'zod';
import { codeOf, messageOf } from '../../common/errors.ts';
import { pngSize } from '../../image/decode.ts';
import { BaselineError } from './errors.ts';
import {
  CHECKPOINT_VERSION,
  FORMAT_VERSION,
  type Header,
  headerSchema,
  MANIFEST_VERSION,
  type Manifest,
  manifestSchema,
  type StoredScreen,
  storedScreensOf,
  versionOf,
} from './format.ts';
import { MANIFEST } from './names.ts';

const MAX_FILE_BYTES = 64 * 2 ** 20;
const MAX_MANIFEST_LENGTH = 8 * 2 ** 20;
const TEXT_HEADER = /^# dothen screen text (\d+)\n/u;

/** A scenario's baseline or candidate, fully loaded and validated. */
export interface StoredBaseline {
  folder: string;
  manifest: Manifest;
  /** Keyed by screen name. */
  texts: Map<string, string>;
  pngs: Map<string, Uint8Array>;
}

export function formatScreenText(text: string, screen: Pick<StoredScreen, 'version'> = {}): string {
  return `# dothen screen text ${versionOf(screen)}\n${text}`;
}

/** For `.catch`: a path that does not exist gives undefined. */
export function ignoreMissing(error: unknown): undefined {
  if (codeOf(error) === 'ENOENT') return undefined;
  throw error;
}

/** Real folders only, never links to them, and in a stable order. */
export async function foldersIn(parent: string): Promise<string[]> {
  const entries = (await readdir(parent, { withFileTypes: true }).catch(ignoreMissing)) ?? [];
  const folders = entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'));
  return folders.map(({ name }) => name).sort();
}

/** Undefined when there is no such baseline. */
export async function readStored(folder: string, scenario: string): Promise<StoredBaseline | undefined> {
  const names = (await readdir(folder).catch(ignoreMissing)) ?? [];
  if (names.every((name) => name.startsWith('.'))) return undefined;
  const file = join(folder, MANIFEST);
  const manifest = parseDocument(file, await readText(file), manifestSchema);
  if (manifest.scenario.normalize() !== scenario.normalize()) {
    throw new BaselineError(file, 'corrupt', `scenario: ${manifest.scenario}`);
  }
  const stored: StoredBaseline = { folder, manifest, texts: new Map(), pngs: new Map() };
  for (const screen of storedScreensOf(manifest)) {
    const { name, layers } = screen;
    if (layers.includes('text')) stored.texts.set(name, await readScreenText(join(folder, `${name}.txt`), screen));
    if (layers.includes('pixels')) stored.pngs.set(name, await readPng(join(folder, `${name}.png`)));
  }
  return stored;
}

/** Only the first lines are parsed, since a run looks at every scenario's. Undefined when they cannot be read. */
export async function readHeader(folder: string): Promise<Header | undefined> {
  const file = join(folder, MANIFEST);
  try {
    return parseDocument(file, (await readText(file)).split('\nsteps:', 1).join(''), headerSchema);
  } catch (error) {
    if (error instanceof BaselineError) return undefined;
    throw error;
  }
}

/** YAML or JSON. */
export async function readDocument<Value>(file: string, schema: z.ZodType<Value>): Promise<Value> {
  return parseDocument(file, await readText(file), schema);
}

function parseDocument<Value>(file: string, text: string, schema: z.ZodType<Value>): Value {
  if (text.length > MAX_MANIFEST_LENGTH) throw new BaselineError(file, 'corrupt', 'too large');
  const value: unknown = orCorrupt(file, () => parse(text, { maxAliasCount: 0, logLevel: 'error' }));
  const newest = basename(file) === MANIFEST ? MANIFEST_VERSION : FORMAT_VERSION;
  if (value instanceof Object && 'version' in value && Number(value.version) > newest) {
    throw new BaselineError(file, 'newer');
  }
  const { data, error } = schema.safeParse(value);
  if (error) throw new BaselineError(file, 'corrupt', error.issues[0]?.path.join('.'));
  return data;
}

export function orCorrupt<Value>(file: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new BaselineError(file, 'corrupt', messageOf(error).en.split('\n', 1).join(''));
  }
}

async function readScreenText(file: string, screen: StoredScreen): Promise<string> {
  const text = await readText(file);
  const version = Number(TEXT_HEADER.exec(text)?.[1]);
  if (version !== versionOf(screen)) throw new BaselineError(file, version > CHECKPOINT_VERSION ? 'newer' : 'corrupt');
  return text.replace(TEXT_HEADER, '');
}

async function readPng(file: string): Promise<Uint8Array> {
  const bytes = await readBytes(file);
  orCorrupt(file, () => pngSize(bytes));
  return bytes;
}

/** Git or an editor may have added CRLF line ends or a byte-order mark, or dropped the last newline. */
async function readText(file: string): Promise<string> {
  const bytes = await readBytes(file);
  const text = orCorrupt(file, () => new TextDecoder('utf-8', { fatal: true }).decode(bytes)).replaceAll('\r\n', '\n');
  if (/^(?:<{7}|={7}|>{7})(?: |$)/mu.test(text)) throw new BaselineError(file, 'conflict');
  return `${text.trimEnd()}\n`;
}

async function readBytes(file: string): Promise<Buffer> {
  const stats = await lstat(file).catch(ignoreMissing);
  if (!stats) throw new BaselineError(file, 'missing');
  if (!stats.isFile()) throw new BaselineError(file, 'link');
  if (stats.size > MAX_FILE_BYTES) throw new BaselineError(file, 'corrupt', 'too large');
  const bytes = await readFile(file);
  if (bytes.toString('latin1', 0, 40).startsWith('version https://git-lfs')) throw new BaselineError(file, 'lfs');
  return bytes;
}
