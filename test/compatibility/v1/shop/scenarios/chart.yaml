name: Chart
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://chart"
      - then: The chart looks healthy
