name: rows
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://rows"
      - then: There are 3 orders
      - then: The list has 3 items
