name: Lists and menus
app: io.appium.android.apis

steps:
  - id: Scroll a long list
    actions:
      - do: Launch the app
      - do: Scroll until "Views" is visible
      - do: Tap "Views"
      - do: Scroll until "Popup Menu" is visible
      - do: Tap "Popup Menu"

  - id: Pop-up menu
    actions:
      - do: Tap "Make a Popup!"
      - then: '"Search" and "Add" are displayed'
      - do: Select "Add"
      - then: '"Clicked popup menu item Add" is displayed'

  - id: Back to the top
    actions:
      - do: Go back
      - do: Scroll to the top
      - then: '"Animation" is displayed'
