name: 検索
app: com.example.app
tags: [smoke]

steps:
  - id: 検索
    actions:
      - do: アプリを起動
      - do: 検索アイコンをタップ
      - do: 「東京」と入力
      - do: 検索ボタンをタップ
      - then: 検索結果に「東京」を含む項目が表示されていること
      - then: 検索結果が5件以上表示されていること
