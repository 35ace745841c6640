<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:orientation="vertical">
  <TextView
      android:id="@+id/greeting"
      style="@style/Text"
      android:layout_marginStart="16dp"
      android:layout_marginTop="16dp"
      android:fontFamily="sans-serif-medium" />
  <LinearLayout style="@style/Line" android:paddingStart="16dp" android:paddingEnd="4dp">
    <ProgressBar
        android:id="@+id/progress"
        android:layout_width="20dp"
        android:layout_height="20dp"
        android:layout_marginEnd="8dp"
        android:visibility="gone" />
    <TextView
        android:id="@+id/status"
        style="@style/Text.Quiet"
        android:layout_width="0dp"
        android:layout_weight="1" />
    <Button android:id="@+id/create" style="@style/TextButton" android:text="@string/create" />
  </LinearLayout>
  <ListView android:id="@+id/items" style="@style/List" />
</LinearLayout>
