<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:orientation="vertical">
  <LinearLayout android:id="@+id/tracking" style="@style/Card" android:layout_marginBottom="0dp">
    <ImageView
        android:layout_width="40dp"
        android:layout_height="40dp"
        android:importantForAccessibility="no"
        android:src="@drawable/ic_box"
        android:tint="@color/accent" />
    <TextView android:id="@+id/delivery_state" style="@style/Text.Heading" />
    <ProgressBar
        android:id="@+id/journey"
        style="?android:attr/progressBarStyleHorizontal"
        android:layout_width="match_parent"
        android:layout_height="wrap_content" />
    <TextView android:id="@+id/arrival" style="@style/Text" />
  </LinearLayout>
  <LinearLayout style="@style/Card">
    <TextView android:id="@+id/delivery_note" style="@style/Text" android:text="@string/delivery_note" />
    <LinearLayout style="@style/Line">
      <TextView style="@style/Text.Label" android:text="@string/address" />
      <Button android:id="@+id/copy_address" style="@style/TextButton" android:text="@string/copy_address" />
    </LinearLayout>
    <LinearLayout style="@style/Line">
      <TextView style="@style/Text.Label" android:text="@string/tracking_number" />
      <Button android:id="@+id/copy_number" style="@style/TextButton" android:text="@string/copy_number" />
    </LinearLayout>
    <Button android:id="@+id/receive" style="@style/FilledButton" android:text="@string/receive" />
  </LinearLayout>
  <ProgressBar
      android:id="@+id/history_spinner"
      android:layout_width="32dp"
      android:layout_height="32dp"
      android:layout_gravity="center_horizontal" />
  <TextView android:id="@+id/history" style="@style/Text.Quiet" android:layout_marginHorizontal="16dp" />
</LinearLayout>
