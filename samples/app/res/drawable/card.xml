<?xml version="1.0" encoding="utf-8"?>
<shape xmlns:android="http://schemas.android.com/apk/res/android">
  <solid android:color="@color/surface" />
  <corners android:radius="12dp" />
  <stroke android:width="1dp" android:color="@color/line" />
</shape>
