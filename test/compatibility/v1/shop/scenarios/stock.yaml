name: 在庫
app: com.example.app
steps:
  - id: main
    actions:
      - do: リンク「app://stock」を開く
      - then: 在庫数が赤色で表示されていること
