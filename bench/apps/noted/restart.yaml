name: A note survives a restart
app: com.android.notes
steps:
  - id: add
    actions:
      - do: Launch the app
      - do: Type "Water the plants" into the "Notes here" field
      - do: Tap the "ADD NOTE" button
      - then: The "Notes here" field is empty
  - id: restart
    actions:
      - do: Restart the app
      - then: '"Water the plants" is displayed'
      - do: Tap the delete icon next to "Water the plants"
      - then: '"Water the plants" is not displayed'
