package com.example.app;

import android.app.AlertDialog;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.widget.ProgressBar;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

public final class DeliveryActivity extends BaseActivity {
  private static final long LOAD_MS = 1000;
  private static final long TRANSIT_MS = TimeUnit.DAYS.toMillis(2);

  private final Handler handler = new Handler(Looper.getMainLooper());

  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    setScreen(R.string.delivery, R.layout.delivery);
    long now = System.currentTimeMillis();
    text(R.id.arrival).setText(getString(R.string.arrival, format("yyyy/MM/dd", now + TRANSIT_MS)));
    findViewById(R.id.tracking)
        .setContentDescription(getString(R.string.tracking_updated, format("HH:mm", now)));
    showReceived(false);

    Snackbar snackbar = new Snackbar(findViewById(R.id.body));
    onClick(R.id.copy_address, () -> copy(R.string.address, snackbar));
    onClick(R.id.copy_number, () -> copy(R.string.tracking_number, snackbar));
    onClick(R.id.receive, this::confirmReceipt);
    handler.postDelayed(this::showHistory, LOAD_MS);
  }

  @Override
  protected void onDestroy() {
    handler.removeCallbacksAndMessages(null);
    super.onDestroy();
  }

  private static String format(String pattern, long time) {
    return new SimpleDateFormat(pattern, Locale.US).format(new Date(time));
  }

  private void showHistory() {
    setShown(R.id.history_spinner, false);
    text(R.id.history).setText(R.string.history);
  }

  private void copy(int words, Snackbar snackbar) {
    getSystemService(ClipboardManager.class)
        .setPrimaryClip(ClipData.newPlainText(null, getString(words)));
    snackbar.show(R.string.copied);
  }

  private void confirmReceipt() {
    new AlertDialog.Builder(this)
        .setMessage(R.string.confirm_receipt)
        .setNegativeButton(R.string.cancel, null)
        .setPositiveButton(R.string.yes, (dialog, which) -> receive())
        .show();
  }

  private void receive() {
    showReceived(true);
  }

  private void showReceived(boolean received) {
    text(R.id.delivery_state).setText(received ? R.string.received : R.string.in_transit);
    this.<ProgressBar>findViewById(R.id.journey).setProgress(received ? 100 : 60);
    findViewById(R.id.receive).setEnabled(!received);
  }
}
