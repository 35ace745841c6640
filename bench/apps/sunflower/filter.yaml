name: 栽培ゾーンで植物を絞り込む
app: com.google.samples.apps.sunflower
steps:
  - id: 一覧
    actions:
      - do: アプリを起動する
      - do: ハンバーガーメニューをタップする
      - do: 「Plant list」をタップする
      - then: 一覧が13件であること
      - then: 「Banana」が一覧に存在しないこと
  - id: 絞り込み
    actions:
      - do: フィルターアイコンをタップする
      - then: 一覧が4件であること
      - then: 「Watermelon」が一覧に存在しないこと
      - then: 「Grape」が表示されていること
