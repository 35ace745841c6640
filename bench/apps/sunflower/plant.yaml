name: Plant a tomato from far down the list
app: com.google.samples.apps.sunflower
steps:
  - id: find
    actions:
      - do: Launch the app
      - then: '"Your garden is empty" is displayed'
      - do: Open the drawer
      - do: Tap "Plant list"
      - do: Tap "Tomato"
      - then: '"Plant details" is displayed'
  - id: plant
    actions:
      - do: Tap the FAB
      - then: '"Added plant to garden" is displayed'
      - do: Tap the back arrow
      - do: Press the back button
      - then: The screen contains "Tomato planted on"
