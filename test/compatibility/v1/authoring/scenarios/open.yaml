name: test
app: com.example.app
steps:
  - id: main
    actions:
      - do: Log in
      - then: The chart looks healthy
owner: nobody
