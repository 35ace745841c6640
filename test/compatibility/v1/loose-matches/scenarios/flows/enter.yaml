variables:
  label: Continue
actions:
  - do: Open the link "app://flow"
  - do: Tap "(label)"
