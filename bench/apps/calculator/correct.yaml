name: Correct a digit before adding
app: com.android.calculator2
steps:
  - id: mistype
    actions:
      - do: Launch the app
      - do: Tap "4"
      - do: Tap "9"
      - do: Tap the delete icon
      - then: '"49" is not displayed'
  - id: add
    actions:
      - do: Tap the plus button
      - do: Tap "7"
      - do: Tap "="
      - then: '"11" is displayed'
