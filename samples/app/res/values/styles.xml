<?xml version="1.0" encoding="utf-8"?>
<resources>
  <style name="BaseTheme" parent="android:Theme.Material.Light.NoActionBar" />

  <style name="AppTheme" parent="BaseTheme">
    <item name="android:colorPrimary">@color/header</item>
    <item name="android:colorPrimaryDark">@color/status_bar</item>
    <item name="android:colorAccent">@color/accent</item>
    <item name="android:windowBackground">@color/page</item>
  </style>

  <style name="Text">
    <item name="android:layout_width">wrap_content</item>
    <item name="android:layout_height">wrap_content</item>
    <item name="android:textColor">@color/text</item>
    <item name="android:textSize">16sp</item>
  </style>

  <style name="Text.Quiet">
    <item name="android:textColor">@color/text_quiet</item>
    <item name="android:textSize">13sp</item>
  </style>

  <style name="Text.Heading">
    <item name="android:fontFamily">sans-serif-medium</item>
    <item name="android:textSize">20sp</item>
  </style>

  <style name="Text.Label">
    <item name="android:layout_width">0dp</item>
    <item name="android:layout_weight">1</item>
  </style>

  <style name="IconButton">
    <item name="android:layout_width">48dp</item>
    <item name="android:layout_height">48dp</item>
    <item name="android:background">?android:attr/selectableItemBackgroundBorderless</item>
    <item name="android:tint">@color/accent</item>
  </style>

  <style name="IconButton.Header">
    <item name="android:tint">@color/on_header</item>
  </style>

  <style name="FilledButton" parent="android:Widget.Material.Button.Borderless">
    <item name="android:layout_width">match_parent</item>
    <item name="android:layout_height">48dp</item>
    <item name="android:background">@drawable/button</item>
    <item name="android:textAllCaps">false</item>
    <item name="android:textColor">@color/button_text</item>
    <item name="android:textSize">15sp</item>
  </style>

  <style name="TextButton" parent="android:Widget.Material.Button.Borderless.Colored">
    <item name="android:layout_width">wrap_content</item>
    <item name="android:layout_height">48dp</item>
    <item name="android:textAllCaps">false</item>
  </style>

  <style name="Field">
    <item name="android:layout_width">match_parent</item>
    <item name="android:layout_height">48dp</item>
    <item name="android:background">@drawable/field</item>
    <item name="android:importantForAutofill">no</item>
    <item name="android:paddingHorizontal">12dp</item>
    <item name="android:textColor">@color/text</item>
    <item name="android:textColorHint">@color/text_quiet</item>
    <item name="android:textSize">16sp</item>
  </style>

  <style name="Card">
    <item name="android:layout_width">match_parent</item>
    <item name="android:layout_height">wrap_content</item>
    <item name="android:layout_marginHorizontal">12dp</item>
    <item name="android:layout_marginTop">12dp</item>
    <item name="android:layout_marginBottom">12dp</item>
    <item name="android:background">@drawable/card</item>
    <item name="android:orientation">vertical</item>
    <item name="android:paddingHorizontal">16dp</item>
    <item name="android:paddingVertical">16dp</item>
  </style>

  <style name="Line">
    <item name="android:layout_width">match_parent</item>
    <item name="android:layout_height">wrap_content</item>
    <item name="android:gravity">center_vertical</item>
    <item name="android:minHeight">48dp</item>
  </style>

  <style name="Line.Setting">
    <item name="android:background">?android:attr/selectableItemBackground</item>
    <item name="android:minHeight">64dp</item>
    <item name="android:paddingHorizontal">16dp</item>
  </style>

  <style name="Choice">
    <item name="android:layout_width">match_parent</item>
    <item name="android:layout_height">56dp</item>
    <item name="android:paddingStart">12dp</item>
    <item name="android:textColor">@color/text</item>
    <item name="android:textSize">16sp</item>
  </style>

  <style name="List">
    <item name="android:layout_width">match_parent</item>
    <item name="android:layout_height">match_parent</item>
    <item name="android:background">@color/surface</item>
    <item name="android:divider">@color/line</item>
    <item name="android:dividerHeight">1dp</item>
    <item name="android:fadeScrollbars">false</item>
  </style>
</resources>
