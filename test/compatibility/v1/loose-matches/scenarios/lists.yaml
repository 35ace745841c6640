name: lists
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://lists"
      - do: Tap "Lists"
      - then: '"Done" is displayed'
