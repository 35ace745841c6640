name: ダークテーマに切り替える
app: com.jihan.agecalculator
steps:
  - id: 切り替え
    actions:
      - do: アプリを起動する
      - do: 3つ目のタブをタップする
      - then: 「Light Theme」が表示されていること
      - do: 1つ目の「Theme Icon」をタップする
      - then: 「Dark Theme」が表示されていること
  - id: 再起動
    actions:
      - do: アプリを再起動する
      - do: 3つ目のタブをタップする
      - then: 「Dark Theme」が表示されていること
      - then: 「Light Theme」が表示されていないこと
