name: Add a to-do, swipe it away and undo
app: com.avjindersinghsekhon.minimaltodo
config:
  masks:
    - element: toDoListItemColorImageView
steps:
  - id: add
    actions:
      - do: Launch the app
      - then: '"You don''t have any todos" is displayed'
      - do: Tap the add button
      - do: Type "Pay rent" into the Title field
      - do: Tap the FAB
      - then: The list has 1 item
  - id: delete and undo
    actions:
      - do: Swipe left on "Pay rent"
      - then: '"Deleted Todo" is displayed'
      - do: Tap "UNDO"
      - then: '"Pay rent" is displayed'
