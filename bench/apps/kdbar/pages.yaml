name: Swipe between the cocktail pages
app: com.kdg.kdbar
steps:
  - id: strong
    actions:
      - do: Launch the app
      - then: '"갓파더" is displayed'
  - id: milky
    actions:
      - do: Swipe left
      - do: Swipe left
      - then: '"깔루아 밀크" and "화이트러시안" are displayed'
      - then: '"갓파더" is not displayed'
  - id: back
    actions:
      - do: Swipe right
      - then: '"미도리 사워" is displayed'
