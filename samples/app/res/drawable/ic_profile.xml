<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
  <path
      android:pathData="M8,8a4,4 0 1,0 8,0a4,4 0 1,0 -8,0M4,20C4,14 20,14 20,20"
      android:strokeColor="@color/accent"
      android:strokeLineCap="round"
      android:strokeLineJoin="round"
      android:strokeWidth="2" />
</vector>
