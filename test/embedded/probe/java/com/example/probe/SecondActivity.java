package com.example.probe;

import android.content.Intent;
import android.os.Bundle;

public class SecondActivity extends ButtonsActivity {
  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    setTitle("second " + getIntent().getDataString());
    button(
        "answer",
        () -> {
          setResult(RESULT_OK, new Intent().putExtra("answer", 42));
          finish();
        });
    button("again", () -> startActivity(new Intent(this, SecondActivity.class)));
    button(
        "clear top",
        () ->
            startActivity(
                new Intent(this, ProbeActivity.class).addFlags(Intent.FLAG_ACTIVITY_CLEAR_TOP)));
  }

  @Override
  protected void onNewIntent(Intent intent) {
    setTitle("new intent");
  }
}
