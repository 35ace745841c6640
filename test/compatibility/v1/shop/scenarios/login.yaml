name: ログイン
app: com.example.app
steps:
  - id: 入力
    include: flows/login.yaml
    with:
      user: 太郎
    actions:
      - then: 「ホーム」が表示されていること
      - then: 「太郎」が表示されていること
        strict: true
  - id: 終了
    actions:
      - do: アプリを終了
  - id: もう一度
    replay:
      from: 入力
      to: 入力
    actions:
      - wait: 1
      - then: 「ログイン」が表示されていないこと
        layers:
          - outcome
          - text
        masks:
          - pattern: 太.
          - region:
              - 0
              - 2000
              - 1080
              - 2100
