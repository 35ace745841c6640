name: 似た名前のメモから1件だけ削除する
app: com.android.notes
steps:
  - id: 登録
    actions:
      - do: アプリを起動する
      - do: 「Notes here」欄に「牛乳」と入力する
      - do: 「ADD NOTE」をタップする
      - do: 「Notes here」欄に「牛乳パン」と入力する
      - do: 「ADD NOTE」をタップする
      - then: 一覧が2件であること
  - id: 削除
    actions:
      - do: 「牛乳」の行のゴミ箱アイコンをタップする
      - then: 「牛乳パン」が表示されていること
      - then: 「牛乳」が一覧に存在しないこと
        strict: true # 「牛乳パン」は残る
