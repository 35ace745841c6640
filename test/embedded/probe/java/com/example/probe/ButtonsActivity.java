package com.example.probe;

import android.app.Activity;
import android.os.Bundle;
import android.widget.Button;
import android.widget.GridLayout;

/** A grid of buttons. The title shows what happened last. */
abstract class ButtonsActivity extends Activity {
  interface Action {
    void run() throws Exception;
  }

  GridLayout grid;

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    grid = new GridLayout(this);
    grid.setColumnCount(3);
    setContentView(grid);
  }

  Button button(String label, Action action) {
    Button button = new Button(this);
    button.setAllCaps(false);
    button.setText(label);
    button.setOnClickListener(
        view -> {
          try {
            action.run();
          } catch (Exception e) {
            throw new IllegalStateException(e);
          }
        });
    grid.addView(button);
    return button;
  }
}
