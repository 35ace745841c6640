<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="com.example.pictures">
  <uses-sdk android:minSdkVersion="26" android:targetSdkVersion="34" />
  <application android:theme="@android:style/Theme.DeviceDefault.DayNight">
    <activity android:name=".PagesActivity" android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>
