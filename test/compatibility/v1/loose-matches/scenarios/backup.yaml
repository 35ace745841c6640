name: backup
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://backup"
      - do: Tap "Backup"
      - then: '"Done" is displayed'
