name: Add an activity and cancel another
app: de.rampro.activitydiary.debug
config:
  masks:
    - element: duration_label
steps:
  - id: cancel
    actions:
      - do: Launch the app
      - do: Tap the plus icon
      - do: Type "Juggling" into the "アクティビティタイトル" field
      - do: Tap the X at the top left
      - then: '"Juggling" is not displayed'
  - id: add
    actions:
      - do: Tap the add button
      - then: '"新しい活動" is displayed'
      - do: Type "Reading" into the "アクティビティタイトル" field
      - do: Tap the check mark
      - then: '"Reading" is displayed'
