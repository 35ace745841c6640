package com.example.app;

import android.os.Bundle;
import android.widget.ArrayAdapter;
import android.widget.ListView;

public final class LocationActivity extends BaseActivity {
  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    setScreen(R.string.choose_location, R.layout.location);
    String[] names = getResources().getStringArray(R.array.locations);
    text(R.id.chosen).setText(names[store.location()]);

    ListView list = findViewById(R.id.locations);
    list.setAdapter(new ArrayAdapter<>(this, R.layout.location_row, names));
    list.setItemChecked(store.location(), true);
    list.setOnItemClickListener(
        (parent, row, position, id) -> {
          store.setLocation(position);
          text(R.id.chosen).setText(names[position]);
        });
  }
}
