<?xml version="1.0" encoding="utf-8"?>
<selector xmlns:android="http://schemas.android.com/apk/res/android">
  <item android:state_focused="true">
    <shape>
      <solid android:color="@color/surface" />
      <corners android:radius="8dp" />
      <stroke android:width="2dp" android:color="@color/accent" />
    </shape>
  </item>
  <item>
    <shape>
      <solid android:color="@color/page" />
      <corners android:radius="8dp" />
      <stroke android:width="1dp" android:color="@color/line" />
    </shape>
  </item>
</selector>
