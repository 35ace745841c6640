name: ログイン
app: com.example.app
tags: [smoke]

variables:
  email: test@example.com

steps:
  - id: 起動
    actions:
      - do: アプリを起動
      - then: ホーム画面が表示されていること

  - id: 誤ったパスワード
    actions:
      - do: メールアドレス欄に「(email)」を入力
      - do: パスワード欄に「wrong」を入力
      - do: 「ログイン」ボタンをタップ
      - then: 「メールアドレスまたはパスワードが違います」と表示されていること

  - id: 正しいパスワード
    actions:
      - do: パスワード欄に「password123」を入力
      - do: 「ログイン」ボタンをタップ
      - then: 「こんにちは、テストユーザーさん」と表示されていること
      - then: 「ログイン」ボタンが表示されていないこと

  - id: 更新
    actions:
      - do: 「更新」ボタンをタップ
      - then: 「最新のデータです」と表示されていること
