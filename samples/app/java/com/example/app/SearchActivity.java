package com.example.app;

import android.os.Bundle;
import android.view.inputmethod.InputMethodManager;
import android.widget.ListView;
import java.util.List;

public final class SearchActivity extends BaseActivity {
  private ItemAdapter rows;

  /** What was last searched for; null before the first search. */
  private String keyword;

  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    setScreen(R.string.search, R.layout.search);
    keyword = saved == null ? null : saved.getString("keyword");
    rows = new ItemAdapter(this);
    ListView list = findViewById(R.id.results);
    list.setAdapter(rows);
    list.setOnItemClickListener((parent, row, position, id) -> openDetail(rows.getItem(position)));
    onClick(R.id.run_search, this::search);
    text(R.id.keyword)
        .setOnEditorActionListener(
            (field, action, event) -> {
              search();
              return true;
            });
    text(R.id.keyword).requestFocus();
  }

  @Override
  protected void onResume() {
    super.onResume();
    render();
  }

  @Override
  protected void onSaveInstanceState(Bundle state) {
    super.onSaveInstanceState(state);
    state.putString("keyword", keyword);
  }

  private void search() {
    keyword = text(R.id.keyword).getText().toString();
    getSystemService(InputMethodManager.class)
        .hideSoftInputFromWindow(text(R.id.keyword).getWindowToken(), 0);
    render();
  }

  private void render() {
    if (keyword == null) {
      return;
    }
    List<Item> found = catalog.search(keyword);
    rows.show(found);
    String count = getString(R.string.result_count, found.size());
    text(R.id.summary).setText(found.isEmpty() ? getString(R.string.no_results) : count);
    setShown(R.id.summary, true);
  }
}
