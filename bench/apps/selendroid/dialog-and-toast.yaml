name: Decline the exit dialog, then show a toast
app: io.selendroid.testapp
steps:
  - id: dialog
    actions:
      - do: Launch the app
      - do: Tap "EN Button"
      - then: '"This will end the activity" is displayed'
      - do: Tap "No, no" in the dialog
      - then: The dialog is closed
  - id: home
    actions:
      - do: Uncheck "I accept adds"
      - then: '"I accept adds" is not checked'
      - do: Tap "Displays a Toast"
      - then: '"Hello selendroid toast!" is displayed'
