<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
  <path
      android:pathData="M19,14.5A7.5,7.5 0 1,1 18.5,8.2M19.5,4V9H14.5"
      android:strokeColor="@color/accent"
      android:strokeLineCap="round"
      android:strokeLineJoin="round"
      android:strokeWidth="2" />
</vector>
