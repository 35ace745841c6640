name: Add two tasks and delete one
app: com.freetime.dualist
steps:
  - id: add
    actions:
      - do: Launch the app
      - do: Tap the plus button
      - do: Type "Buy milk" into the "Task Title" field
      - do: Tap "Add Task" in the dialog
      - do: Tap the FAB
      - do: Type "Call the bank" into the "Task Title" field
      - do: Tap "Add Task" in the dialog
      - then: The list has 2 items
  - id: delete
    actions:
      - do: Tap "Call the bank"
      - do: Tap the trash icon
      - then: '"Buy milk" is displayed'
      - then: The list does not contain "Call the bank"
