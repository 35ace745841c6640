<?xml version="1.0" encoding="utf-8"?>
<menu xmlns:android="http://schemas.android.com/apk/res/android">
  <item android:id="@+id/menu_switch_location" android:title="@string/switch_location" />
  <item android:id="@+id/menu_create" android:title="@string/create" />
  <item android:id="@+id/menu_settings" android:title="@string/settings" />
  <item android:id="@+id/menu_log_in" android:title="@string/log_in" />
</menu>
