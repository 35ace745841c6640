name: メニューと検索欄を開いて閉じる
app: com.freetime.dualist
steps:
  - id: メニュー
    actions:
      - do: アプリを起動する
      - do: 右上の︙をタップする
      - then: 「Export Tasks」が表示されていること
      - do: 戻るキーを押す
      - then: 「Export Tasks」が表示されていないこと
  - id: 検索
    actions:
      - do: 虫眼鏡アイコンをタップする
      - then: 「Search tasks...」が表示されていること
      - do: ×ボタンをタップする
      - then: 「No tasks yet. Add one!」が表示されていること
