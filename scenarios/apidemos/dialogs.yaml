name: Dialogs
app: io.appium.android.apis

steps:
  - id: Open the page
    actions:
      - do: Launch the app
      - do: Tap "App"
      - do: Tap "Alert Dialogs"

  - id: A list in a dialog
    actions:
      - do: Tap "List dialog"
      - then: '"Command two" is displayed'
      - do: Tap "Command two"
      - then: The screen contains "You selected"
      - do: Go back
      - then: '"Command two" is not displayed'
