name: password
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://password"
      - do: Tap "password"
      - then: '"Done" is displayed'
