name: Passed
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://chart"
      - wait: 1
      - then: '"Report" is displayed'
tags:
  - smoke
req_id: REQ-1
