package com.example.app;

import android.content.Context;
import android.content.SharedPreferences;

/** What survives a restart. Writes are committed at once, since a force-stop may follow. */
final class Store {
  private static final int NAGOYA = 2;

  private final SharedPreferences values;

  Store(Context context) {
    values = context.getSharedPreferences("settings", Context.MODE_PRIVATE);
  }

  int location() {
    return values.getInt("location", NAGOYA);
  }

  void setLocation(int index) {
    values.edit().putInt("location", index).commit();
  }

  boolean isSetUp() {
    return values.getBoolean("setup", false);
  }

  void finishSetup() {
    values.edit().putBoolean("setup", true).commit();
  }

  boolean wantsPush() {
    return values.getBoolean("push", true);
  }

  void setPush(boolean on) {
    values.edit().putBoolean("push", on).commit();
  }

  boolean wantsNewsletter() {
    return values.getBoolean("newsletter", false);
  }

  void setNewsletter(boolean on) {
    values.edit().putBoolean("newsletter", on).commit();
  }

  Language language() {
    return Language.valueOf(values.getString("language", Language.DEVICE.name()));
  }

  void setLanguage(Language language) {
    values.edit().putString("language", language.name()).commit();
  }
}
