<?xml version="1.0" encoding="utf-8"?>
<ScrollView xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:fadeScrollbars="false">
  <LinearLayout style="@style/Card">
    <EditText
        android:id="@+id/item_title"
        style="@style/Field"
        android:hint="@string/item_title"
        android:inputType="text"
        android:maxLength="60" />
    <EditText
        android:id="@+id/item_price"
        style="@style/Field"
        android:hint="@string/price"
        android:inputType="number"
        android:layout_marginTop="12dp"
        android:maxLength="7" />
    <TextView style="@style/Text.Quiet" android:layout_marginTop="12dp" android:text="@string/create_tip" />
    <Button
        android:id="@+id/save"
        style="@style/FilledButton"
        android:text="@string/save"
        android:layout_marginTop="16dp"
        android:enabled="false" />
  </LinearLayout>
</ScrollView>
