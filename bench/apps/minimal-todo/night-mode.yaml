name: Night mode is kept after a restart
app: com.avjindersinghsekhon.minimaltodo
steps:
  - id: turn on
    actions:
      - do: Launch the app
      - do: Open the overflow menu
      - do: Tap "Settings"
      - then: '"Night Mode" is unchecked'
      - do: Check "Night Mode"
      - then: '"Night mode is on" is displayed'
  - id: restart
    actions:
      - do: Restart the app
      - do: Tap the three dots at the top right
      - do: Tap "Settings"
      - then: '"Night Mode" is checked'
