name: flow
app: com.example.app
steps:
  - id: enter
    include: flows/enter.yaml
  - id: stop
    actions:
      - do: Stop the app
  - id: again
    replay:
      from: enter
      to: enter
    actions:
      - then: '"Done" is displayed'
