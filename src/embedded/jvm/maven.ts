import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { InfrastructureError } from '../../common/errors.ts';
import type { Environment } from '../../common/host.ts';
import { cachePath } from '../../common/locations.ts';
import type { Message } from '../../common/message.ts';
import { buildOnce, cacheKey } from './cache.ts';
import { findJava, findMaven, runProgram } from './tools.ts';

export interface FetchOptions {
  env: Environment;
  /** Also fetch what the artifacts need at run time. Off by default. */
  transitive?: boolean;
  signal?: AbortSignal;
  onProgress?(message: Message): void;
}

interface Artifact {
  group: string;
  name: string;
  version: string;
  classifier?: string;
  type: string;
}

const COPY_GOAL = 'org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies';
const GOOGLE = '<repository><id>google</id><url>https://dl.google.com/dl/android/maven2</url></repository>';

/**
 * The files of Maven artifacts, each named as `group:name:version[:classifier][@type]`. The named ones come first, in
 * order, then their dependencies. Maven runs only the first time that a list is asked for.
 */
export async function fetchArtifacts(coordinates: string[], options: FetchOptions): Promise<string[]> {
  const artifacts = coordinates.map(parseCoordinate);
  const key = cacheKey([...coordinates, String(options.transitive ?? false)]);
  const entry = await buildOnce(cachePath(options.env, 'maven', key), (draft) => download(artifacts, draft, options));
  const folder = join(entry, 'files');
  const names = new Set([...artifacts.map(fileName), ...(await readdir(folder)).sort()]);
  return [...names].map((name) => join(folder, name));
}

function parseCoordinate(coordinate: string): Artifact {
  const [, group, name, version, classifier, type = 'jar'] =
    /^([\w.-]+):([\w.-]+):([\w.-]+)(?::([\w.-]+))?(?:@(\w+))?$/.exec(coordinate) ?? [];
  if (!group || !name || !version) throw new Error(`Not a Maven coordinate: ${coordinate}`);
  return { group, name, version, classifier, type };
}

function fileName({ group, name, version, classifier, type }: Artifact): string {
  return `${group}.${name}-${version}${classifier ? `-${classifier}` : ''}.${type}`;
}

async function download(artifacts: Artifact[], folder: string, options: FetchOptions): Promise<void> {
  const { env, signal } = options;
  await findJava(env);
  const maven = findMaven(env);
  const names = artifacts.map((artifact) => artifact.name).join(', ');
  options.onProgress?.({
    en: `Downloading with Maven (first use only): ${names}`,
    ja: `Maven でダウンロードしています（初回のみ）: ${names}`,
  });
  const args = ['-B', '-q', COPY_GOAL, '-DoutputDirectory=files', '-DincludeScope=runtime', '-Dmdep.prependGroupId'];
  let output = '';
  // A mirror may serve everything, and then Google's repository is often out of reach.
  for (const repositories of ['', GOOGLE]) {
    await writeFile(join(folder, 'pom.xml'), pom(artifacts, repositories, options.transitive ?? false));
    const result = await runProgram(maven, args, { env, signal, cwd: folder });
    if (result.ok) return;
    output = stripVTControlCharacters(result.output);
  }
  const reason = output.split('\n').find((line) => line.includes('ERROR')) ?? output;
  throw new InfrastructureError({
    en: `Maven could not download ${names}. Check the network and Maven's settings.xml, then run again.\n${reason}`,
    ja: `Maven で ${names} をダウンロードできませんでした。ネットワークと Maven の settings.xml を確認して、もう一度実行してください。\n${reason}`,
  });
}

function pom(artifacts: Artifact[], repositories: string, transitive: boolean): string {
  const nothingElse = '<exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>';
  const dependencies = artifacts.map(
    ({ group, name, version, classifier = '', type }) => `<dependency>
      <groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>
      <classifier>${classifier}</classifier><type>${type}</type>${transitive ? '' : nothingElse}
    </dependency>`,
  );
  return `<project>
    <modelVersion>4.0.0</modelVersion><groupId>dothen</groupId><artifactId>download</artifactId><version>1</version>
    <repositories>${repositories}</repositories>
    <dependencies>${dependencies.join('')}</dependencies>
  </project>`;
}
