name: hint
app: com.example.app
steps:
  - id: main
    actions:
      - do: Open the link "app://hint"
      - do: Type "taro@example.com" into the "Email" field
      - then: '"taro@example.com" is displayed'
