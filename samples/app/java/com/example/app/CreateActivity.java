package com.example.app;

import android.os.Bundle;
import android.text.Editable;
import android.text.TextWatcher;

public final class CreateActivity extends BaseActivity implements TextWatcher {
  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    setScreen(R.string.create, R.layout.create);
    text(R.id.item_title).addTextChangedListener(this);
    onClick(R.id.save, this::save);
  }

  @Override
  public void afterTextChanged(Editable title) {
    findViewById(R.id.save).setEnabled(!title.toString().trim().isEmpty());
  }

  @Override
  public void beforeTextChanged(CharSequence text, int start, int count, int after) {}

  @Override
  public void onTextChanged(CharSequence text, int start, int before, int count) {}

  private void save() {
    String title = text(R.id.item_title).getText().toString().trim();
    String price = text(R.id.item_price).getText().toString();
    catalog.add(title, price.isEmpty() ? 0 : Integer.parseInt(price));
    toast(R.string.saved);
    finish();
  }
}
