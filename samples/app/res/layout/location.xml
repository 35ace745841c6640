<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:orientation="vertical">
  <LinearLayout style="@style/Card" android:orientation="horizontal">
    <TextView style="@style/Text.Label" android:text="@string/location" android:textColor="@color/text_quiet" />
    <TextView android:id="@+id/chosen" style="@style/Text" android:fontFamily="sans-serif-medium" />
  </LinearLayout>
  <ListView android:id="@+id/locations" style="@style/List" android:choiceMode="singleChoice" />
</LinearLayout>
