<?xml version="1.0" encoding="utf-8"?>
<FrameLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="wrap_content"
    android:layout_gravity="bottom"
    android:layout_margin="8dp"
    android:accessibilityLiveRegion="polite"
    android:background="@color/text"
    android:importantForAccessibility="yes"
    android:padding="14dp">
  <TextView android:id="@+id/snackbar_text" style="@style/Text" android:textColor="@color/surface" />
</FrameLayout>
