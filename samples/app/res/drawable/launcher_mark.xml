<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="48"
    android:viewportHeight="48">
  <group android:translateX="12" android:translateY="12">
    <path
        android:pathData="M12,3L20,7.5V16.5L12,21L4,16.5V7.5ZM4,7.5L12,12L20,7.5M12,12V21"
        android:strokeColor="#FFFFFF"
        android:strokeLineCap="round"
        android:strokeLineJoin="round"
        android:strokeWidth="1.6" />
  </group>
</vector>
