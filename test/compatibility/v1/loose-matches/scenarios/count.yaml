name: count
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://count"
      - then: '"Sale" appears twice'
