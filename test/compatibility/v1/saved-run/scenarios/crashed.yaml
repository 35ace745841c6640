name: Crashed
app: com.example.app
steps:
  - id: main
    actions:
      - do: リンク「app://stock」を開く
      - do: 「削除」をタップ
quarantine:
  reason: Crashes
  until: 2999-01-01
