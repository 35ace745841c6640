package com.example.app;

import java.util.Locale;

final class Item {
  final int id;
  final String name;
  final String warehouse;
  final int price;

  Item(int id, String name, String warehouse, int price) {
    this.id = id;
    this.name = name;
    this.warehouse = warehouse;
    this.price = price;
  }

  static String yen(int amount) {
    return String.format(Locale.US, "¥%,d", amount);
  }
}
