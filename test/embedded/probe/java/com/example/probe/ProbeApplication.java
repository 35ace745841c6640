package com.example.probe;

import android.app.Application;

public class ProbeApplication extends Application {
  @Override
  public void onCreate() {
    super.onCreate();
    if (getFileStreamPath("poison").exists()) throw new IllegalStateException("poisoned");
  }
}
