package com.example.app;

import android.content.Context;
import android.view.View;
import android.view.ViewGroup;
import android.widget.ArrayAdapter;
import android.widget.TextView;
import java.util.List;

final class ItemAdapter extends ArrayAdapter<Item> {
  ItemAdapter(Context context) {
    super(context, R.layout.item_row, R.id.name);
  }

  void show(List<Item> items) {
    setNotifyOnChange(false);
    clear();
    addAll(items);
    notifyDataSetChanged();
  }

  @Override
  public View getView(int position, View recycled, ViewGroup parent) {
    View row = super.getView(position, recycled, parent);
    Item item = getItem(position);
    row.<TextView>findViewById(R.id.name).setText(item.name);
    row.<TextView>findViewById(R.id.warehouse).setText(item.warehouse);
    row.<TextView>findViewById(R.id.price).setText(Item.yen(item.price));
    return row;
  }
}
