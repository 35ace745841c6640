name: 日本語の入力とチェックボックス
app: io.appium.android.apis

steps:
  - id: フォームを開く
    actions:
      - do: アプリを起動
      - then: 「Accessibility」が表示されていること
      - do: 「Views」が見えるまでスクロール
      - do: 「Views」をタップ
      - do: 「Controls」をタップ
      - do: 「1. Light Theme」をタップ

  - id: 入力
    actions:
      - do: 「東京タワー🗼 Wünder」と入力
      - do: 「Checkbox 1」にチェックを入れる
      - do: 「RadioButton 2」を選択
      - then: 「東京タワー🗼 Wünder」と表示されていること
      - then: 「Checkbox 1」にチェックが入っていること
      - then: 「Checkbox 2」にチェックが入っていないこと

  - id: ドロップダウン
    actions:
      - do: 「Mercury」が見えるまでスクロール
      - do: 「Mercury」をタップ
      - do: 「Earth」を選択
      - then: 「Earth」と表示されていること

  - id: 戻る
    actions:
      - do: 戻るボタンを押す
      - then: 「2. Dark Theme」が表示されていること
