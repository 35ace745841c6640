package com.example.app;

import android.os.Bundle;

public final class SettingsActivity extends BaseActivity {
  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    setScreen(R.string.settings, R.layout.settings);
    onClick(R.id.setup, this::runSetup);
    onClick(R.id.notifications, () -> open(NotificationsActivity.class));
    onClick(R.id.language, () -> open(LanguageActivity.class));
  }

  @Override
  protected void onResume() {
    super.onResume();
    render();
  }

  private void runSetup() {
    store.finishSetup();
    render();
  }

  private void render() {
    text(R.id.setup_state).setText(store.isSetUp() ? R.string.setup_done : R.string.setup_pending);
    setShown(R.id.setup_check, store.isSetUp());
    text(R.id.notifications_state).setText(store.wantsPush() ? R.string.on : R.string.off);
    text(R.id.language_state).setText(store.language().label);
  }
}
