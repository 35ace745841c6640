<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:orientation="vertical">
  <LinearLayout style="@style/Card">
    <LinearLayout style="@style/Line">
      <TextView style="@style/Text.Label" android:labelFor="@+id/push" android:text="@string/push" />
      <Switch android:id="@+id/push" android:layout_width="wrap_content" android:layout_height="48dp" />
    </LinearLayout>
    <LinearLayout style="@style/Line">
      <TextView style="@style/Text.Label" android:labelFor="@+id/newsletter" android:text="@string/newsletter" />
      <Switch android:id="@+id/newsletter" android:layout_width="wrap_content" android:layout_height="48dp" />
    </LinearLayout>
  </LinearLayout>
  <TextView
      android:id="@+id/last_checked"
      style="@style/Text.Quiet"
      android:layout_width="match_parent"
      android:layout_marginHorizontal="16dp" />
</LinearLayout>
