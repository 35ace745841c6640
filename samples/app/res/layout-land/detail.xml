<?xml version="1.0" encoding="utf-8"?>
<ScrollView xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:fadeScrollbars="false">
  <LinearLayout
      android:layout_width="match_parent"
      android:layout_height="wrap_content"
      android:baselineAligned="false">
    <include
        layout="@layout/detail_item"
        android:layout_width="300dp"
        android:layout_height="wrap_content"
        android:layout_margin="12dp" />
    <include layout="@layout/detail_order" />
  </LinearLayout>
</ScrollView>
