package com.example.app;

import android.app.AlertDialog;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.view.MenuItem;
import android.view.inputmethod.InputMethodManager;
import android.widget.ListView;
import android.widget.PopupMenu;

public final class HomeActivity extends BaseActivity {
  private static final int REFRESH_MS = 1000;

  private final Handler handler = new Handler(Looper.getMainLooper());
  private ListView list;
  private ItemAdapter rows;
  private int newestId;
  private boolean refreshing;
  private boolean refused;

  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    setScreen(R.string.home, R.layout.home);
    setShown(R.id.back, false);
    setShown(R.id.menu, true);
    setShown(R.id.current_location, true);
    setShown(R.id.home_actions, true);

    onClick(R.id.menu, this::showMenu);
    onClick(R.id.search, () -> open(SearchActivity.class));
    onClick(R.id.refresh, this::refresh);
    onClick(R.id.profile, this::showProfile);
    onClick(R.id.login, this::signIn);
    onClick(R.id.create, () -> open(CreateActivity.class));
    setUpList();

    refused = saved != null && saved.getBoolean("refused");
    if (saved != null && saved.getBoolean("refreshing")) {
      refresh();
    }
  }

  @Override
  protected void onResume() {
    super.onResume();
    render();
    if (catalog.lastId() != newestId) {
      newestId = catalog.lastId();
      list.setSelection(0);
    }
  }

  @Override
  protected void onSaveInstanceState(Bundle state) {
    super.onSaveInstanceState(state);
    state.putBoolean("refused", refused);
    state.putBoolean("refreshing", refreshing);
  }

  @Override
  protected void onDestroy() {
    handler.removeCallbacksAndMessages(null);
    super.onDestroy();
  }

  private void setUpList() {
    newestId = catalog.lastId();
    rows = new ItemAdapter(this);
    rows.show(catalog.all());
    list = findViewById(R.id.items);
    list.setAdapter(rows);
    list.setOnItemClickListener((parent, row, position, id) -> openDetail(rows.getItem(position)));
    list.setOnItemLongClickListener(
        (parent, row, position, id) -> {
          showActions(rows.getItem(position));
          return true;
        });
  }

  private void render() {
    String[] locations = getResources().getStringArray(R.array.locations);
    text(R.id.current_location).setText(locations[store.location()]);

    boolean signedIn = Session.isSignedIn();
    setShown(R.id.login_card, !signedIn);
    setShown(R.id.login_error, refused);
    setShown(R.id.profile, signedIn);
    setShown(R.id.greeting, signedIn);
    if (signedIn) {
      text(R.id.greeting).setText(getString(R.string.greeting, getString(Session.user)));
    }

    int status = Session.refreshed ? R.string.data_fresh : R.string.data_cached;
    text(R.id.status).setText(refreshing ? R.string.data_loading : status);
    setShown(R.id.progress, refreshing);
    rows.show(catalog.all());
  }

  private void signIn() {
    String email = text(R.id.email).getText().toString().trim();
    refused = !Session.signIn(email, text(R.id.password).getText().toString());
    if (!refused) {
      text(R.id.email).setText("");
      text(R.id.password).setText("");
      getSystemService(InputMethodManager.class).hideSoftInputFromWindow(list.getWindowToken(), 0);
    }
    render();
  }

  private void signOut() {
    Session.signOut();
    render();
  }

  private void refresh() {
    if (refreshing) {
      return;
    }
    refreshing = true;
    render();
    handler.postDelayed(this::finishRefresh, REFRESH_MS);
  }

  private void finishRefresh() {
    refreshing = false;
    Session.refreshed = true;
    render();
  }

  private void showMenu() {
    PopupMenu menu = new PopupMenu(this, findViewById(R.id.menu));
    menu.inflate(R.menu.home);
    menu.setOnMenuItemClickListener(this::choose);
    menu.show();
  }

  private boolean choose(MenuItem entry) {
    int id = entry.getItemId();
    if (id == R.id.menu_switch_location) {
      open(LocationActivity.class);
    } else if (id == R.id.menu_create) {
      open(CreateActivity.class);
    } else if (id == R.id.menu_settings) {
      open(SettingsActivity.class);
    } else {
      // Logging in again, perhaps as someone else, starts from the card.
      signOut();
    }
    return true;
  }

  private void showProfile() {
    new AlertDialog.Builder(this)
        .setTitle(R.string.profile)
        .setMessage(getString(R.string.user_name, getString(Session.user)))
        .setNegativeButton(R.string.log_out, (dialog, which) -> signOut())
        .setPositiveButton(R.string.close, null)
        .show();
  }

  private void showActions(Item item) {
    String[] labels = {getString(R.string.open_detail), getString(R.string.delete)};
    Runnable[] actions = {() -> openDetail(item), () -> confirmDelete(item, this::render)};
    new AlertDialog.Builder(this)
        .setTitle(item.name)
        .setItems(labels, (dialog, which) -> actions[which].run())
        .show();
  }
}
