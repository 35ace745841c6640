name: 荷物の受け取り
app: com.example.app

steps:
  - id: 確認
    actions:
      - do: 「exampleapp://delivery」を開く
      - do: 「受け取りを記録」をタップ
      - then: 「荷物を受け取りましたか？」が表示されていること

  - id: 記録
    actions:
      - do: 「はい」をタップ
      - then: 「配達完了」が表示されていること
