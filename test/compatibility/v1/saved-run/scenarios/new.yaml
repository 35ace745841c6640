name: New
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://map"
      - then: '"Stores" is displayed'
