<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
  <path
      android:pathData="M4,10a6,6 0 1,0 12,0a6,6 0 1,0 -12,0M14.5,14.5L20,20"
      android:strokeColor="@color/accent"
      android:strokeLineCap="round"
      android:strokeLineJoin="round"
      android:strokeWidth="2" />
</vector>
