import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../common/decode.ts';
import { InputError } from '../common/errors.ts';
import { YAML_LIMITS } from '../yaml/document.ts';
import { TOO_LARGE } from '../yaml/load.ts';

/** A flow or a feature, which has the size limit of a scenario. */
export function readSourceText(path: string, name: string): string {
  if (statSync(path).size > YAML_LIMITS.bytes) throw new InputError({ file: name, message: TOO_LARGE });
  return decodeText(readFileSync(path));
}
