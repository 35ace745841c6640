package com.example.app;

import android.content.Context;
import android.content.SharedPreferences;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The stock: the user's own items, newest first, then a hundred built-in ones. */
final class Catalog {
  private static final int BUILT_IN = 100;
  private static final int[] PRICES = {1000, 2400, 350, 12800, 680, 4500, 1980, 820, 3200, 5600};

  private final SharedPreferences values;
  private final String[] warehouses;

  Catalog(Context context) {
    values = context.getSharedPreferences("catalog", Context.MODE_PRIVATE);
    warehouses = context.getResources().getStringArray(R.array.warehouses);
  }

  List<Item> all() {
    List<Item> items = new ArrayList<>();
    for (int id = lastId(); id > BUILT_IN; id--) {
      items.add(item(id, values.getString("name." + id, ""), values.getInt("price." + id, 0)));
    }
    for (int id = 1; id <= BUILT_IN; id++) {
      items.add(item(id, "Item " + id, priceOf(id)));
    }
    items.removeIf(item -> values.getBoolean("deleted." + item.id, false));
    return items;
  }

  List<Item> search(String keyword) {
    String wanted = keyword.trim().toLowerCase(Locale.ROOT);
    List<Item> found = new ArrayList<>();
    for (Item item : all()) {
      String text = item.name + " " + item.warehouse;
      if (text.toLowerCase(Locale.ROOT).contains(wanted)) {
        found.add(item);
      }
    }
    return found;
  }

  /** The item so many rows after the one with this id, or null when there is none. */
  Item find(int id, int offset) {
    List<Item> items = all();
    for (int row = 0; row < items.size(); row++) {
      int target = row + offset;
      if (items.get(row).id == id && target >= 0 && target < items.size()) {
        return items.get(target);
      }
    }
    return null;
  }

  int lastId() {
    return values.getInt("lastId", BUILT_IN);
  }

  void add(String name, int price) {
    int id = lastId() + 1;
    SharedPreferences.Editor editor = values.edit().putInt("lastId", id);
    editor.putString("name." + id, name).putInt("price." + id, price).commit();
  }

  void delete(Item item) {
    values.edit().putBoolean("deleted." + item.id, true).commit();
  }

  boolean isFavourite(Item item) {
    return values.getBoolean("favourite." + item.id, false);
  }

  void toggleFavourite(Item item) {
    values.edit().putBoolean("favourite." + item.id, !isFavourite(item)).commit();
  }

  private Item item(int id, String name, int price) {
    return new Item(id, name, warehouses[(id - 1) % warehouses.length], price);
  }

  /** A refresh brings a sale: a tenth off every second item. */
  private static int priceOf(int id) {
    int price = PRICES[(id - 1) % PRICES.length];
    return Session.refreshed && id % 2 == 0 ? price * 9 / 10 : price;
  }
}
