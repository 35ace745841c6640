name: test
app: com.example.app
steps:
  - id: main
    actions:
      - tap: Save
