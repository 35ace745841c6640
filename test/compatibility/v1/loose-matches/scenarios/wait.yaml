name: wait
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://wait"
      - do: Wait until "Upload" appears
      - then: '"Photos" is displayed'
