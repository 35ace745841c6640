name: conditional
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://conditional"
      - do: Tap "Skip" if present
      - then: '"Done" is displayed'
