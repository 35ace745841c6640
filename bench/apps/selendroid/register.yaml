name: ユーザー登録の確認画面に入力内容が出る
app: io.selendroid.testapp
steps:
  - id: 入力
    actions:
      - do: アプリを起動する
      - do: ID「startUserRegistration」をタップする
      - do: 「Username」欄に「hanako」と入力する
      - do: 「E-Mail」欄に「hanako@example.com」と入力する
      - do: 「Ruby」をタップする
      - do: 「Scala」を選択する
      - then: ダイアログが閉じていること
      - do: 「I accept adds」にチェックを入れる
  - id: 確認
    actions:
      - do: 「Register User (verify)」ボタンをタップする
      - then: 「Username」が「hanako」であること
      - then: 「Programming Languge」が「Scala」であること
      - then: 「I accept adds」が「true」であること
