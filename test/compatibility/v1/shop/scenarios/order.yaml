name: Order
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://order"
      - do: Buy it in any name
      - then: '"Thank you" is displayed'
