name: 支出を登録する
app: com.jihan.expensetracker
config:
  masks:
    - element: tvDate
steps:
  - id: 登録
    actions:
      - do: アプリを起動する
      - do: ＋ボタンをタップする
      - then: 「Income」が選択されていること
      - do: 「Expense」を選択する
      - do: 「Enter Amount」欄に「120」と入力する
      - do: 「Enter Short Notes」欄に「昼食」と入力する
      - do: 「Add」ボタンをタップする
  - id: 確認
    actions:
      - then: ダイアログが閉じていること
      - then: 「昼食」と「- 120.0 TK」が表示されていること
      - do: 「View All」をタップする
      - then: 「昼食」が表示されていること
      - then: 「夕食」が一覧に存在しないこと
