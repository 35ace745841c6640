name: toggle
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://toggle"
      - do: Turn on "Sync"
      - then: '"Sync" is on'
