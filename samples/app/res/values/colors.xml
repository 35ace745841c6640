<?xml version="1.0" encoding="utf-8"?>
<resources>
  <color name="header">#1E4FA3</color>
  <color name="status_bar">#173E82</color>
  <color name="on_header">#FFFFFF</color>
  <color name="accent">#1E5BC6</color>
  <color name="on_accent">#FFFFFF</color>
  <color name="tint">#E3ECFB</color>
  <color name="page">#F3F5F9</color>
  <color name="surface">#FFFFFF</color>
  <color name="line">#DDE2EA</color>
  <color name="text">#1A1F29</color>
  <color name="text_quiet">#5B6575</color>
  <color name="danger">#B3261E</color>
</resources>
