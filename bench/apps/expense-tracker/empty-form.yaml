name: An empty form is refused
app: com.jihan.expensetracker
steps:
  - id: refuse
    actions:
      - do: Launch the app
      - do: Tap the FAB
      - do: Tap the "Add" button
      - then: '"Please fill all fields" is displayed'
  - id: leave
    actions:
      - do: Press the back button
      - then: The dialog is closed
      - then: '"Recently Added" is displayed'
