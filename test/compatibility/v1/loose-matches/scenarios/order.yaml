name: order
app: com.example.app
steps:
  - id: main
    actions:
      - do: リンク「app://order」を開く
      - then: 「注文」が表示されていること
