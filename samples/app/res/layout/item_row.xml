<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="wrap_content"
    android:gravity="center_vertical"
    android:minHeight="60dp"
    android:paddingHorizontal="16dp">
  <ImageView
      android:layout_width="40dp"
      android:layout_height="40dp"
      android:importantForAccessibility="no"
      android:src="@drawable/ic_box"
      android:background="@drawable/tile"
      android:padding="9dp" />
  <LinearLayout
      android:layout_width="0dp"
      android:layout_height="wrap_content"
      android:layout_marginHorizontal="16dp"
      android:layout_weight="1"
      android:orientation="vertical">
    <TextView android:id="@+id/name" style="@style/Text" android:ellipsize="end" android:maxLines="1" />
    <TextView android:id="@+id/warehouse" style="@style/Text.Quiet" />
  </LinearLayout>
  <TextView android:id="@+id/price" style="@style/Text" android:fontFamily="sans-serif-medium" />
</LinearLayout>
