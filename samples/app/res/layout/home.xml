<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:focusableInTouchMode="true"
    android:defaultFocusHighlightEnabled="false"
    android:orientation="vertical">
  <include layout="@layout/login_card" />
  <include layout="@layout/stock" />
</LinearLayout>
