import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import type { Libraries } from './apk.ts';
import { writeFiles } from './sources.ts';

/** Paths are relative to the build's folder. */
export interface UnpackedLibraries extends Libraries {
  jars: string[];
  /** The libraries' own rules for R8. */
  rules: string[];
}

type Files = [name: string, bytes: Uint8Array][];

/** Lays out `.aar` and `.jar` files for a build, with their native libraries and services under `root`. */
export async function unpackLibraries(files: string[], folder: string): Promise<UnpackedLibraries> {
  const libraries: UnpackedLibraries = { jars: [], rules: [], resources: [], packages: [] };
  for (const [index, file] of files.entries()) {
    const bytes = await readFile(file);
    const entries: Files = file.endsWith('.aar') ? unzip(bytes, /[^/]$/) : [['classes.jar', bytes]];
    const place = `libraries/${index}`;
    const named = (pattern: RegExp): Files => entries.filter(([name]) => pattern.test(name));
    const paths = (pattern: RegExp): string[] => named(pattern).map(([name]) => `${place}/${name}`);
    await writeFiles(join(folder, place), entries);

    const natives: Files = named(/^jni\//).map(([name, content]) => [name.replace('jni', 'lib'), content]);
    const services = named(/^classes\.jar$/).flatMap(([, jar]) => unzip(jar, /^META-INF\/services\/./));
    await writeFiles(join(folder, 'root'), [...natives, ...services]);

    libraries.jars.push(...paths(/^(classes|libs\/.+)\.jar$/));
    libraries.rules.push(...paths(/^proguard\.txt$/));
    libraries.packages.push(...named(/^AndroidManifest\.xml$/).flatMap(([, manifest]) => packageOf(manifest)));
    if (named(/^res\//).length > 0) libraries.resources.push(`${place}/res`);
  }
  return libraries;
}

function unzip(zip: Uint8Array, wanted: RegExp): Files {
  return Object.entries(unzipSync(zip, { filter: ({ name }) => wanted.test(name) }));
}

function packageOf(manifest: Uint8Array): string[] {
  return /\bpackage="([^"]+)"/.exec(strFromU8(manifest))?.slice(1) ?? [];
}
