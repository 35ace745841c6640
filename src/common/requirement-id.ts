/** Two requirement ids are the same if their keys are: width, the kind of dash and invisible characters do not count. */
export function requirementKey(id: string): string {
  return id
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[‐-―−]|(?<![\p{sc=Katakana}\p{sc=Hiragana}])ー/gu, '-')
    .trim();
}
