package com.example.probe;

import android.app.IntentService;
import android.content.Intent;
import android.util.Log;

public class ProbeService extends IntentService {
  public ProbeService() {
    super("probe");
  }

  @Override
  protected void onHandleIntent(Intent intent) {
    Log.i("Probe", "served");
  }
}
