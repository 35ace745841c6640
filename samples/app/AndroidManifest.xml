<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="com.example.app"
    android:versionCode="1"
    android:versionName="1.0">

  <uses-sdk android:minSdkVersion="26" android:targetSdkVersion="34" />

  <application
      android:allowBackup="false"
      android:icon="@mipmap/launcher"
      android:label="@string/app_name"
      android:theme="@style/AppTheme">

    <activity
        android:name=".HomeActivity"
        android:exported="true"
        android:label="@string/home"
        android:windowSoftInputMode="stateHidden|adjustResize">
      <intent-filter android:label="@string/app_name">
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>

    <activity android:name=".DetailActivity" android:exported="true" android:label="@string/detail">
      <intent-filter>
        <action android:name="android.intent.action.VIEW" />
        <category android:name="android.intent.category.DEFAULT" />
        <category android:name="android.intent.category.BROWSABLE" />
        <data android:scheme="exampleapp" android:host="items" />
      </intent-filter>
    </activity>

    <activity android:name=".DeliveryActivity" android:exported="true" android:label="@string/delivery">
      <intent-filter>
        <action android:name="android.intent.action.VIEW" />
        <category android:name="android.intent.category.DEFAULT" />
        <category android:name="android.intent.category.BROWSABLE" />
        <data android:scheme="exampleapp" android:host="delivery" />
      </intent-filter>
    </activity>

    <activity android:name=".SearchActivity" android:label="@string/search" />
    <activity android:name=".LocationActivity" android:label="@string/choose_location" />
    <activity android:name=".CreateActivity" android:label="@string/create" />
    <activity android:name=".SettingsActivity" android:label="@string/settings" />
    <activity android:name=".NotificationsActivity" android:label="@string/notification_settings" />
    <activity android:name=".LanguageActivity" android:label="@string/language" />
  </application>
</manifest>
