name: Changed price
app: com.example.app
steps:
  - id: main
    req_id: REQ-2
    include: flows/login.yaml
    actions:
      - then: 「ホーム」が表示されていること
      - then: 「ログイン」が表示されていないこと
