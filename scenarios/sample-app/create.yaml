name: Add an item
app: com.example.app

steps:
  - id: Empty form
    actions:
      - do: Launch the app
      - do: Tap "新規作成"
      - then: The "保存" button is disabled

  - id: Save
    actions:
      - do: Type "東京タワー🗼" into "タイトル"
      - do: Tap "保存"
      - then: '"保存しました" is displayed'
      - then: I should see "東京タワー🗼" in the list
