name: 選んだ活動が現在の活動になる
app: de.rampro.activitydiary.debug
config:
  masks:
    - element: duration_label
steps:
  - id: 選択
    actions:
      - do: アプリを起動する
      - then: 「<No Activity>」が表示されていること
      - do: 「Cooking」をタップする
      - then: 「Cooking」が2つ表示されていること
      - do: 「Swimming」をタップする
      - then: 「Swimming」が2つ表示されていること
      - then: 「<No Activity>」が表示されていないこと
  - id: ドロワー
    actions:
      - do: ドロワーを開く
      - then: 「アクティビティの選択」が選択されていること
