<?xml version="1.0" encoding="utf-8"?>
<resources>
  <color name="header">#1B2433</color>
  <color name="status_bar">#121923</color>
  <color name="on_header">#E8ECF4</color>
  <color name="accent">#9DBEFF</color>
  <color name="on_accent">#0B2A5E</color>
  <color name="tint">#24344F</color>
  <color name="page">#0F1319</color>
  <color name="surface">#1A202A</color>
  <color name="line">#303947</color>
  <color name="text">#E8ECF4</color>
  <color name="text_quiet">#A3ADBD</color>
  <color name="danger">#F2B8B5</color>
</resources>
