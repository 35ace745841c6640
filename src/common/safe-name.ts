import { createHash } from 'node:crypto';

/** Short enough that three such names stay inside Windows' 260 characters and any disk's 255 bytes. */
const MAX_LETTERS = 36;

/** Letters and digits of any script, in lower case, joined by hyphens. Different texts may share one. */
export function slug(text: string): string {
  const words =
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return Array.from(words.join('-').normalize('NFC')).slice(0, MAX_LETTERS).join('').replace(/-$/u, '');
}

/**
 * One readable path segment, safe on Windows, on case-insensitive disks and in artifacts.
 * It ends in a digest of `identity`, so different things never share a name and none is a reserved word.
 */
export function safeName(text: string, identity = text): string {
  const digest = createHash('sha256').update(identity.normalize('NFC')).digest('hex').slice(0, 10);
  return [slug(text), digest].filter(Boolean).join('-');
}
