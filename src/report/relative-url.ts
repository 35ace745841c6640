/** The link to an evidence file, from a report beside it. */
export function relativeUrl(path: string): string {
  // Through UTF-8, since half a surrogate pair cannot be encoded.
  return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}
