name: カテゴリの名前を変える
app: app.kelvinkamau.notes
permissions:
  write_external_storage: grant
  read_external_storage: grant
steps:
  - id: 作成
    actions:
      - do: アプリを起動する
      - do: FABをタップする
      - do: 「Title」欄に「仕事」と入力する
      - do: 「CREATE」をタップする
      - then: ダイアログが閉じていること
  - id: 名前の変更
    actions:
      - do: 「仕事」を長押しする
      - do: 鉛筆アイコンをタップする
      - then: 「Edit category」が表示されていること
      - do: 「Title」欄に「趣味」と入力する
      - do: 「EDIT」ボタンをタップする
      - then: 「趣味」が表示されていること
      - then: 「仕事」が一覧に存在しないこと
