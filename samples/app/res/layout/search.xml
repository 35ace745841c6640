<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:orientation="vertical">
  <LinearLayout style="@style/Line" android:baselineAligned="false" android:padding="12dp">
    <EditText
        android:id="@+id/keyword"
        style="@style/Field"
        android:layout_width="0dp"
        android:layout_weight="1"
        android:hint="@string/keyword"
        android:imeOptions="actionSearch"
        android:inputType="text">
      <requestFocus />
    </EditText>
    <Button
        android:id="@+id/run_search"
        style="@style/FilledButton"
        android:text="@string/search"
        android:layout_width="88dp"
        android:layout_marginStart="8dp" />
  </LinearLayout>
  <TextView
      android:id="@+id/summary"
      style="@style/Text.Quiet"
      android:layout_marginStart="16dp"
      android:layout_marginBottom="8dp"
      android:visibility="gone" />
  <ListView android:id="@+id/results" style="@style/List" />
</LinearLayout>
