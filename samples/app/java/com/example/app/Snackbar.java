package com.example.app;

import android.view.LayoutInflater;
import android.view.View;
import android.view.ViewGroup;
import android.widget.TextView;

/** Like Material's, which the plain framework lacks: a new message replaces the one that shows. */
final class Snackbar {
  private static final long SHOWN_MS = 2750;

  private final ViewGroup parent;
  private View shown;

  Snackbar(ViewGroup parent) {
    this.parent = parent;
  }

  void show(int message) {
    parent.removeView(shown);
    View bar = LayoutInflater.from(parent.getContext()).inflate(R.layout.snackbar, parent, false);
    bar.<TextView>findViewById(R.id.snackbar_text).setText(message);
    parent.addView(bar);
    parent.postDelayed(() -> parent.removeView(bar), SHOWN_MS);
    shown = bar;
  }
}
