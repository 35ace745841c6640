<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:orientation="vertical">
  <LinearLayout
      android:id="@+id/header"
      android:layout_width="match_parent"
      android:layout_height="wrap_content"
      android:background="@color/header"
      android:elevation="4dp"
      android:gravity="center_vertical"
      android:minHeight="60dp"
      android:paddingHorizontal="4dp">
    <ImageButton
        android:id="@+id/back"
        style="@style/IconButton.Header"
        android:contentDescription="@string/back"
        android:src="@drawable/ic_back" />
    <ImageButton
        android:id="@+id/menu"
        style="@style/IconButton.Header"
        android:contentDescription="@string/menu"
        android:src="@drawable/ic_menu"
        android:visibility="gone" />
    <LinearLayout
        android:layout_width="0dp"
        android:layout_height="wrap_content"
        android:layout_marginStart="8dp"
        android:layout_weight="1"
        android:orientation="vertical">
      <TextView
          android:id="@+id/title"
          style="@style/Text.Heading"
          android:accessibilityHeading="true"
          android:textColor="@color/on_header" />
      <TextView
          android:id="@+id/current_location"
          style="@style/Text.Quiet"
          android:textColor="@color/on_header"
          android:visibility="gone" />
    </LinearLayout>
    <LinearLayout
        android:id="@+id/home_actions"
        android:layout_width="wrap_content"
        android:layout_height="wrap_content"
        android:visibility="gone">
      <ImageButton
          android:id="@+id/search"
          style="@style/IconButton.Header"
          android:contentDescription="@string/search"
          android:src="@drawable/ic_search" />
      <ImageButton
          android:id="@+id/refresh"
          style="@style/IconButton.Header"
          android:contentDescription="@string/refresh"
          android:src="@drawable/ic_refresh" />
      <ImageButton
          android:id="@+id/profile"
          style="@style/IconButton.Header"
          android:contentDescription="@string/profile"
          android:src="@drawable/ic_profile" />
    </LinearLayout>
  </LinearLayout>
  <FrameLayout
      android:id="@+id/body"
      android:layout_width="match_parent"
      android:layout_height="0dp"
      android:layout_weight="1" />
</LinearLayout>
