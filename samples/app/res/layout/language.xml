<?xml version="1.0" encoding="utf-8"?>
<RadioGroup xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/languages"
    style="@style/Card"
    android:saveEnabled="false">
  <RadioButton android:id="@+id/device_language" style="@style/Choice" android:text="@string/device_language" />
  <RadioButton android:id="@+id/japanese" style="@style/Choice" android:text="@string/japanese" />
  <RadioButton android:id="@+id/english" style="@style/Choice" android:text="@string/english" />
</RadioGroup>
