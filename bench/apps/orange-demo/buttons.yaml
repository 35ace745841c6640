name: チェックボックスとラジオボタン
app: com.netease.qa.orangedemo
steps:
  - id: チェックボックス
    actions:
      - do: アプリを起動する
      - do: 「ButtonTest」をタップする
      - do: 「CheckBox2」にチェックを入れる
      - then: 「CheckBox2」がチェックされていること
      - then: 「CheckBox1」がチェックされていないこと
  - id: ラジオボタン
    actions:
      - do: 「RadioButton1」を選択する
      - do: 「RadioButton2」を選択する
      - then: 「RadioButton2」が選択されていること
      - then: 「RadioButton1」が選択されていないこと
