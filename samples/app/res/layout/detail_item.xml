<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Card"
    android:layout_marginBottom="0dp">
  <ImageView
      android:id="@+id/picture"
      android:layout_width="match_parent"
      android:layout_height="140dp"
      android:background="@drawable/tile"
      android:contentDescription="@string/picture"
      android:padding="28dp"
      android:src="@drawable/ic_box" />
  <LinearLayout style="@style/Line">
    <TextView
        android:id="@+id/name"
        style="@style/Text.Heading"
        android:layout_width="0dp"
        android:layout_weight="1" />
    <TextView
        android:id="@+id/favourite"
        style="@style/Text.Quiet"
        android:background="@drawable/tile"
        android:paddingHorizontal="10dp"
        android:paddingVertical="4dp"
        android:text="@string/favourite"
        android:textColor="@color/accent" />
  </LinearLayout>
  <TextView android:id="@+id/warehouse" style="@style/Text.Quiet" />
</LinearLayout>
