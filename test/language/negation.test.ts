import { describe, expect, it } from 'vitest';
import { readClaim } from '../../src/language/read.ts';

describe.each([
  ['が表示され', 'visible', 'absent'],
  ['が消え', 'absent', 'visible'],
  ['が押せ', 'enabled', 'disabled'],
  ['が無効化され', 'disabled', 'enabled'],
  ['が選択され', 'checked', 'unchecked'],
  ['のチェックが外れ', 'unchecked', 'checked'],
])('every negation of %s counts', (stem, kind, opposite) => {
  it.each(['る', 'ています', 'た状態である', 'ていない状態ではない'])('%s', (ending) => {
    expect(readClaim(`「A」${stem}${ending}`).kind).toBe(kind);
  });

  it.each(['ない', 'ていません', 'なくなっている', 'ていない状態である', 'た状態ではない'])('%s', (ending) => {
    expect(readClaim(`「A」${stem}${ending}`).kind).toBe(opposite);
  });
});
