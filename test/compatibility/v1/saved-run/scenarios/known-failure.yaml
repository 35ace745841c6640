name: Known failure
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://chart"
      - then: '"Export" is displayed'
known_failure:
  reason: Not built yet
  until: 2999-01-01
