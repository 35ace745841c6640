name: 掛け算をして履歴で見る
app: com.android.calculator2
steps:
  - id: 計算
    actions:
      - do: アプリを起動する
      - do: 「7」をタップする
      - do: 「×」をタップする
      - do: 「8」をタップする
      - do: 「=」をタップする
      - then: 「56」が表示されていること
  - id: 履歴
    actions:
      - do: ︙をタップする
      - do: 「履歴」をタップする
      - then: 「7×8」が表示されていること
      - do: 左上の戻る矢印をタップする
      - then: 「7×8」が表示されていないこと
