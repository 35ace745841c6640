<?xml version="1.0" encoding="utf-8"?>
<ScrollView xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:fadeScrollbars="false">
  <LinearLayout style="@style/Card" android:paddingHorizontal="0dp" android:paddingVertical="4dp">
    <LinearLayout android:id="@+id/setup" style="@style/Line.Setting">
      <LinearLayout
          android:layout_width="0dp"
          android:layout_height="wrap_content"
          android:layout_weight="1"
          android:orientation="vertical">
        <TextView style="@style/Text" android:text="@string/setup" />
        <TextView android:id="@+id/setup_state" style="@style/Text.Quiet" />
      </LinearLayout>
      <ImageView
          android:id="@+id/setup_check"
          android:layout_width="24dp"
          android:layout_height="24dp"
          android:importantForAccessibility="no"
          android:src="@drawable/ic_check" />
    </LinearLayout>
    <LinearLayout android:id="@+id/notifications" style="@style/Line.Setting">
      <LinearLayout
          android:layout_width="0dp"
          android:layout_height="wrap_content"
          android:layout_weight="1"
          android:orientation="vertical">
        <TextView style="@style/Text" android:text="@string/notifications" />
        <TextView android:id="@+id/notifications_state" style="@style/Text.Quiet" />
      </LinearLayout>
      <ImageView
          android:layout_width="24dp"
          android:layout_height="24dp"
          android:importantForAccessibility="no"
          android:src="@drawable/ic_next" />
    </LinearLayout>
    <LinearLayout android:id="@+id/language" style="@style/Line.Setting">
      <LinearLayout
          android:layout_width="0dp"
          android:layout_height="wrap_content"
          android:layout_weight="1"
          android:orientation="vertical">
        <TextView style="@style/Text" android:text="@string/language" />
        <TextView android:id="@+id/language_state" style="@style/Text.Quiet" />
      </LinearLayout>
      <ImageView
          android:layout_width="24dp"
          android:layout_height="24dp"
          android:importantForAccessibility="no"
          android:src="@drawable/ic_next" />
    </LinearLayout>
  </LinearLayout>
</ScrollView>
