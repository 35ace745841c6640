/** An expectation that is true of the sample app after these steps, and false of its build with this bug. Model-labelled. */
export interface JudgeCase {
  bug: string;
  steps: string[];
  then: string;
}

const OPEN_ITEM = ['「Item 1」をタップ'];
const SEARCH = ['検索アイコンをタップ', '「東京」と入力', '検索ボタンをタップ'];

export const JUDGE_CASES: JudgeCase[] = [
  { bug: 'dead-refresh-button', steps: ['「更新」ボタンをタップ', '3秒待つ'], then: 'データが更新されていること' },
  {
    bug: 'endless-refresh',
    steps: ['「更新」ボタンをタップ', '3秒待つ'],
    then: 'The app has finished loading and looks idle',
  },
  { bug: 'dead-login-button', steps: ['「ログイン」ボタンをタップ'], then: 'ログイン状態になっていること' },
  {
    bug: 'any-password-accepted',
    steps: [
      'メールアドレス欄に「test@example.com」を入力',
      'パスワード欄に「wrong」を入力',
      '「ログイン」ボタンをタップ',
    ],
    then: 'エラーメッセージが表示されていること',
  },
  { bug: 'overlapping-fields', steps: [], then: 'レイアウトが崩れていないこと' },
  { bug: 'clipped-text', steps: [], then: 'No text in the fully visible rows is cut off' },
  { bug: 'invisible-button-text', steps: [], then: 'すべてのボタンの文字が読めること' },
  { bug: 'wrong-header-colour', steps: [], then: 'The header is blue' },
  { bug: 'swapped-icon', steps: [], then: 'ヘッダー右端のアイコンが再読み込みを表す絵柄であること' },
  { bug: 'missing-separator', steps: [], then: '金額が3桁区切りで正しく表示されていること' },
  { bug: 'faint-total', steps: OPEN_ITEM, then: 'The total stands out and is easy to read' },
  { bug: 'untranslated-label', steps: OPEN_ITEM, then: '商品名以外の文言がすべて日本語であること' },
  { bug: 'wrong-total', steps: [...OPEN_ITEM, '「増やす」をタップ'], then: '合計が単価と数量の積として正しいこと' },
  { bug: 'wrong-item-opened', steps: OPEN_ITEM, then: 'The details are those of the item that was tapped' },
  { bug: 'wrong-search-results', steps: SEARCH, then: 'The results are relevant to the query' },
];
