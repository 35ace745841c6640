name: Failed
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://order"
      - then: The Name field is "Jane"
      - do: Tap "Place orders now"
      - then: '"Thank you" is displayed'
