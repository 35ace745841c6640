name: Open and close the drawer
app: app.kelvinkamau.notes
permissions:
  write_external_storage: grant
  read_external_storage: grant
steps:
  - id: open
    actions:
      - do: Launch the app
      - then: '"Backup data" is not displayed'
      - do: Tap the hamburger icon
      - then: '"Backup data" and "Restore data" are displayed'
  - id: close
    actions:
      - do: Press the back button
      - then: '"Backup data" is not displayed'
      - then: '"Start by adding a category" is displayed'
