name: absent
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://absent"
      - then: '"Item 1" is not displayed'
