<?xml version="1.0" encoding="utf-8"?>
<ScrollView xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:fadeScrollbars="false">
  <LinearLayout
      android:layout_width="match_parent"
      android:layout_height="wrap_content"
      android:orientation="vertical">
    <LinearLayout style="@style/Card">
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
    <LinearLayout style="@style/Card" android:layout_marginTop="0dp" android:paddingVertical="4dp">
      <LinearLayout style="@style/Line">
        <TextView style="@style/Text.Label" android:text="@string/unit_price" />
        <TextView android:id="@+id/price" style="@style/Text" />
      </LinearLayout>
      <LinearLayout style="@style/Line">
        <TextView style="@style/Text.Label" android:text="@string/quantity" />
        <ImageButton
            android:id="@+id/decrease"
            style="@style/IconButton"
            android:contentDescription="@string/decrease"
            android:src="@drawable/ic_remove" />
        <TextView
            android:id="@+id/quantity"
            style="@style/Text"
            android:gravity="center"
            android:minWidth="32dp" />
        <ImageButton
            android:id="@+id/increase"
            style="@style/IconButton"
            android:contentDescription="@string/increase"
            android:src="@drawable/ic_add" />
      </LinearLayout>
      <CheckBox
          android:id="@+id/gift_wrap"
          style="@style/Text"
          android:minHeight="48dp"
          android:text="@string/gift_wrap" />
      <LinearLayout style="@style/Line">
        <TextView style="@style/Text.Label" android:text="@string/total" />
        <TextView android:id="@+id/total" style="@style/Text.Heading" android:textColor="@color/accent" />
      </LinearLayout>
    </LinearLayout>
    <TextView
        style="@style/Text.Quiet"
        android:layout_marginHorizontal="16dp"
        android:text="@string/detail_tips" />
    <Button
        android:id="@+id/delete"
        style="@style/TextButton"
        android:text="@string/delete"
        android:layout_gravity="center_horizontal"
        android:textColor="@color/danger" />
  </LinearLayout>
</ScrollView>
