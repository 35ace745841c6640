name: Open a category, then delete it
app: app.kelvinkamau.notes
permissions:
  write_external_storage: grant
  read_external_storage: grant
steps:
  - id: create
    actions:
      - do: Launch the app
      - do: Tap the floating button
      - do: Type "Travel" into the Title field
      - do: Tap "CREATE"
      - do: Tap "Travel"
      - then: '"No notes here" is displayed'
      - do: Tap the back arrow
  - id: delete
    actions:
      - do: Long-press "Travel"
      - do: Tap the trash can icon
      - then: '"1 category was deleted." is displayed'
      - then: '"Travel" is not displayed'
