<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="wrap_content"
    android:orientation="vertical">
  <LinearLayout style="@style/Card" android:paddingVertical="4dp">
    <LinearLayout style="@style/Line">
      <TextView style="@style/Text.Label" android:text="@string/unit_price" />
      <TextView android:id="@+id/price" style="@style/Text" />
    </LinearLayout>
    <LinearLayout style="@style/Line">
      <TextView style="@style/Text.Label" android:text="@string/quantity" />
      <ImageButton
          android:id="@+id/decrease"
          style="@style/IconButton"
          android:contentDescription="@string/decrease"
          android:src="@drawable/ic_remove" />
      <TextView android:id="@+id/quantity" style="@style/Text" android:gravity="center" android:minWidth="32dp" />
      <ImageButton
          android:id="@+id/increase"
          style="@style/IconButton"
          android:contentDescription="@string/increase"
          android:src="@drawable/ic_add" />
    </LinearLayout>
    <CheckBox
        android:id="@+id/gift_wrap"
        style="@style/Text"
        android:minHeight="48dp"
        android:text="@string/gift_wrap" />
    <LinearLayout style="@style/Line">
      <TextView style="@style/Text.Label" android:text="@string/total" />
      <TextView android:id="@+id/total" style="@style/Text.Heading" android:textColor="@color/accent" />
    </LinearLayout>
  </LinearLayout>
  <TextView style="@style/Text.Quiet" android:layout_marginHorizontal="16dp" android:text="@string/detail_tips" />
  <Button
      android:id="@+id/delete"
      style="@style/TextButton"
      android:text="@string/delete"
      android:layout_gravity="center_horizontal"
      android:textColor="@color/danger" />
</LinearLayout>
