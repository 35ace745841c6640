name: Correct an income, then delete it
app: com.jihan.expensetracker
config:
  masks:
    - element: tvDate
steps:
  - id: add
    actions:
      - do: Launch the app
      - do: Tap the add button
      - do: Type "5000" into the Amount field
      - do: Type "Salary" into the Short Notes field
      - do: Tap the "Add" button
  - id: edit
    actions:
      - do: Long-press "Salary"
      - do: Tap "Edit"
      - do: Change the "Enter Amount" field to "5200" and tap "Update"
      - then: '"5200.0 TK" is displayed'
  - id: delete
    actions:
      - do: Long-press "Salary"
      - do: Tap "Delete"
      - then: '"Salary" is not displayed'
