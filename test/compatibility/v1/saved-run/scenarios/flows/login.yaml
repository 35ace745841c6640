variables:
  user: guest
actions:
  - do: リンク「app://login」を開く
  - do: ユーザー名欄に「(user)」を入力
  - do: 「ログイン」をタップ
