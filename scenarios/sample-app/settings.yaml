name: 設定の保存
app: com.example.app

steps:
  - id: 拠点
    actions:
      - do: アプリを起動
      - do: メニューをタップ
      - do: 「拠点切り替え」を選択
      - do: 「東京本社」をタップ
      - do: 前の画面に戻る
      - then: ヘッダーに「東京本社」と表示されていること

  - id: 設定を開く
    actions:
      - do: メニューをタップ
      - do: 「設定」を選択

  - id: 変更
    actions:
      - do: 「初期設定」をタップ
      - do: 「通知」をタップ
      - do: 「プッシュ通知」をOFFにする
      - do: アプリを再起動

  - id: 再起動後
    replay: { from: 設定を開く, to: 設定を開く }
    actions:
      - then: 「設定が完了しました」と表示されていること
      - do: 「通知」をタップ
      - then: 「プッシュ通知」がOFFであること
