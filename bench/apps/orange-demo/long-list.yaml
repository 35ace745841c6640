name: Tap a row below the fold
app: com.netease.qa.orangedemo
steps:
  - id: menu
    actions:
      - do: Launch the app
      - then: The list has 6 items
      - do: Tap "ListViewTest"
  - id: list
    actions:
      - then: The list has 30 items
      - then: The list does not contain "31"
      - do: Tap "28"
      - then: '"click on 28" is displayed'
      - do: Navigate back
      - then: '"PickerTest" is displayed'
