name: welcome
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://welcome"
      - then: '"Welcome" is displayed'
