name: Save a birthday and find it in the list
app: com.jihan.agecalculator
config:
  masks:
    - pattern: "Age: .*"
steps:
  - id: pick a date
    actions:
      - do: Launch the app
      - do: Tap the button below "Start"
      - do: Tap "前月"
      - do: Tap "15"
      - do: Tap "OK"
  - id: save
    actions:
      - do: Tap "Save To Database"
      - do: Type "Hanako" into the "Enter Name (required)" field
      - do: Tap "Save"
      - do: Tap the second tab
      - then: '"Hanako" is displayed'
      - then: '"No Data Found" is not displayed'
