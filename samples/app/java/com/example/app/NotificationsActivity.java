package com.example.app;

import android.os.Bundle;
import android.widget.Switch;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;

public final class NotificationsActivity extends BaseActivity {
  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    setScreen(R.string.notification_settings, R.layout.notifications);

    Switch push = findViewById(R.id.push);
    push.setChecked(store.wantsPush());
    push.setOnCheckedChangeListener((button, on) -> store.setPush(on));

    Switch newsletter = findViewById(R.id.newsletter);
    newsletter.setChecked(store.wantsNewsletter());
    newsletter.setOnCheckedChangeListener((button, on) -> store.setNewsletter(on));

    // Something for a baseline to mask.
    String now = new SimpleDateFormat("yyyy/MM/dd HH:mm", Locale.US).format(new Date());
    text(R.id.last_checked).setText(getString(R.string.last_checked, now));
  }
}
