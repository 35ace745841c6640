name: Map
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://map"
      - do: Tap the Tokyo pin
      - then: '"Tokyo store" is displayed'
