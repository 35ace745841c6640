<?xml version="1.0" encoding="utf-8"?>
<ripple xmlns:android="http://schemas.android.com/apk/res/android"
    android:color="?android:attr/colorControlHighlight">
  <item>
    <shape>
      <solid android:color="@color/button" />
      <corners android:radius="24dp" />
    </shape>
  </item>
</ripple>
