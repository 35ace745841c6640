name: ×で閉じた入力は保存されない
app: com.avjindersinghsekhon.minimaltodo
config:
  masks:
    - element: toDoListItemColorImageView
steps:
  - id: 1件登録
    actions:
      - do: アプリを起動する
      - do: ＋ボタンをタップする
      - do: 「Title」欄に「ゴミ出し」と入力する
      - do: FABをタップする
  - id: 入力を破棄
    actions:
      - do: ＋ボタンをタップする
      - do: 「Title」欄に「書きかけ」と入力する
      - do: 左上の×をタップする
      - then: 「ゴミ出し」が表示されていること
      - then: 「書きかけ」が一覧に存在しないこと
