name: タスクを完了にする
app: com.freetime.dualist
steps:
  - id: 追加
    actions:
      - do: アプリを起動する
      - do: 右下の＋をタップする
      - do: 「Task Title」欄に「洗濯する」と入力する
      - do: 「Description」欄に「シーツも洗う」と入力する
      - do: ダイアログの「Add Task」をタップする
      - then: ダイアログが閉じていること
  - id: 完了
    actions:
      - do: 「洗濯する」の行の「Toggle completion」をタップする
      - do: 「洗濯する」をタップする
      - then: 「Completed」と「シーツも洗う」が表示されていること
      - then: 「Pending」が表示されていないこと
