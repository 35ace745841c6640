<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/login_card"
    style="@style/Card"
    android:layout_marginBottom="0dp">
  <TextView style="@style/Text" android:text="@string/welcome" android:fontFamily="sans-serif-medium" />
  <EditText
      android:id="@+id/email"
      style="@style/Field"
      android:hint="@string/email"
      android:inputType="textEmailAddress"
      android:layout_marginTop="8dp" />
  <EditText
      android:id="@+id/password"
      style="@style/Field"
      android:hint="@string/password"
      android:inputType="textPassword"
      android:fontFamily="sans-serif"
      android:imeOptions="actionDone"
      android:layout_marginTop="8dp" />
  <TextView
      android:id="@+id/login_error"
      style="@style/Text.Quiet"
      android:layout_marginTop="8dp"
      android:text="@string/wrong_password"
      android:textColor="@color/danger"
      android:visibility="gone" />
  <Button
      android:id="@+id/login"
      style="@style/FilledButton"
      android:text="@string/log_in"
      android:layout_marginTop="12dp" />
</LinearLayout>
