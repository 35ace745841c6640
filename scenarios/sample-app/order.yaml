name: 注文と削除
app: com.example.app

steps:
  - id: 商品を開く
    actions:
      - do: アプリを起動
      - do: 「Item 50」が見えるまでスクロール
      - do: 「Item 50」をタップ
      - then: 詳細画面が表示されていること

  - id: 数量
    actions:
      - do: 「増やす」をタップ
      - do: 「ギフト包装」にチェックを入れる
      - do: 端末を横向きにする
      - do: 端末を縦向きにする
      - then: 数量が「2」であること

  - id: 削除
    actions:
      - do: 「削除」ボタンをタップ
      - do: ダイアログの「削除」をタップ
      - then: 「Item 51」が表示されていること
      - then: 「Item 50」が表示されていないこと
