<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="com.example.probe">
  <uses-sdk android:minSdkVersion="26" android:targetSdkVersion="34" />
  <uses-permission android:name="android.permission.CAMERA" />
  <uses-permission android:name="android.permission.ACCESS_COARSE_LOCATION" />
  <uses-permission android:name="android.permission.READ_CONTACTS" />
  <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />
  <application android:name=".ProbeApplication" android:theme="@android:style/Theme.DeviceDefault.DayNight">
    <activity android:name=".ProbeActivity" android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
    <activity android:name=".SecondActivity" android:exported="true" android:launchMode="singleTop">
      <intent-filter>
        <action android:name="android.intent.action.VIEW" />
        <category android:name="android.intent.category.DEFAULT" />
        <data android:scheme="probe" />
      </intent-filter>
    </activity>
    <activity android:name=".LaterActivity" android:exported="true">
      <intent-filter>
        <action android:name="android.intent.action.VIEW" />
        <category android:name="android.intent.category.DEFAULT" />
        <data android:scheme="later" />
      </intent-filter>
    </activity>
    <activity android:name=".LogicActivity" android:exported="true" />
    <activity android:name=".MotionActivity" android:exported="true" />
    <activity android:name=".SystemActivity" android:exported="true" />
    <provider android:name=".NotesProvider" android:authorities="com.example.probe.notes" />
    <service android:name=".ProbeService" />
  </application>
</manifest>
