package com.example.app;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.Context;
import android.content.Intent;
import android.view.View;
import android.widget.TextView;
import android.widget.Toast;

/** A screen under the shared header, in the language that the user chose. */
abstract class BaseActivity extends Activity {
  Store store;
  Catalog catalog;
  private Language shownIn;

  @Override
  protected void attachBaseContext(Context base) {
    store = new Store(base);
    shownIn = store.language();
    super.attachBaseContext(shownIn.applyTo(base));
    catalog = new Catalog(getBaseContext());
  }

  @Override
  protected void onResume() {
    super.onResume();
    followLanguage();
  }

  void followLanguage() {
    if (store.language() != shownIn) {
      recreate();
    }
  }

  void setScreen(int title, int layout) {
    setTitle(title);
    setContentView(R.layout.screen);
    getLayoutInflater().inflate(layout, findViewById(R.id.body));
    text(R.id.title).setText(title);
    onClick(R.id.back, this::finish);
  }

  TextView text(int id) {
    return findViewById(id);
  }

  void onClick(int id, Runnable action) {
    findViewById(id).setOnClickListener(view -> action.run());
  }

  void setShown(int id, boolean shown) {
    findViewById(id).setVisibility(shown ? View.VISIBLE : View.GONE);
  }

  void open(Class<? extends Activity> screen) {
    startActivity(new Intent(this, screen));
  }

  void openDetail(Item item) {
    startActivity(new Intent(this, DetailActivity.class).putExtra(DetailActivity.ITEM, item.id));
  }

  void toast(int message) {
    Toast.makeText(this, getString(message), Toast.LENGTH_SHORT).show();
  }

  void confirmDelete(Item item, Runnable afterwards) {
    new AlertDialog.Builder(this)
        .setMessage(getString(R.string.confirm_delete, item.name))
        .setNegativeButton(R.string.cancel, null)
        .setPositiveButton(
            R.string.delete,
            (dialog, which) -> {
              catalog.delete(item);
              toast(R.string.deleted);
              afterwards.run();
            })
        .show();
  }
}
