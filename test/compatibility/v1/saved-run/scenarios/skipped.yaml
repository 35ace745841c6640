name: Skipped
app:
  ios: com.example.app
steps:
  - id: main
    actions:
      - do: Start the app
