import type { Grammar } from '../grammar.ts';
import { readJapaneseAction } from './actions.ts';
import { readJapaneseClaim } from './claims.ts';
import { SIGNS } from './vocabulary.ts';

export const japanese: Grammar = {
  action: readJapaneseAction,
  claim: readJapaneseClaim,
  signs: SIGNS,
  spellings: [
    'タップ',
    'クリック',
    'ダブルタップ',
    'スクロール',
    'スワイプ',
    'フリック',
    '長押し',
    '入力',
    '選択',
    '起動',
    '表示',
    'アプリ',
    'キーボード',
  ],
};
