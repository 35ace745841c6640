package com.example.app;

import android.net.Uri;
import android.os.Bundle;
import android.view.GestureDetector;
import android.view.MotionEvent;
import android.widget.CheckBox;

public final class DetailActivity extends BaseActivity {
  static final String ITEM = "item";
  private static final int GIFT_WRAP_PRICE = 300;
  private static final int MAX_QUANTITY = 99;
  private static final int SWIPE_DP = 80;

  private Item item;
  private int quantity = 1;
  private CheckBox giftWrap;
  private float downX;
  private float downY;

  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    item = catalog.find(saved == null ? requestedId() : saved.getInt(ITEM), 0);
    if (item == null) {
      setScreen(R.string.detail, R.layout.no_such_item);
      return;
    }
    if (saved != null) {
      quantity = saved.getInt("quantity");
    }
    setScreen(R.string.detail, R.layout.detail);
    giftWrap = findViewById(R.id.gift_wrap);
    giftWrap.setOnCheckedChangeListener((box, checked) -> render());
    onClick(R.id.decrease, () -> setQuantity(quantity - 1));
    onClick(R.id.increase, () -> setQuantity(quantity + 1));
    onClick(R.id.delete, () -> confirmDelete(item, this::finish));
    watchDoubleTaps();
    render();
  }

  @Override
  protected void onSaveInstanceState(Bundle state) {
    super.onSaveInstanceState(state);
    state.putInt(ITEM, item == null ? 0 : item.id);
    state.putInt("quantity", quantity);
  }

  /** A sideways swipe anywhere on the screen turns to the next or the previous item. */
  @Override
  public boolean dispatchTouchEvent(MotionEvent event) {
    if (event.getActionMasked() == MotionEvent.ACTION_DOWN) {
      downX = event.getX();
      downY = event.getY();
    } else if (event.getActionMasked() == MotionEvent.ACTION_UP && item != null) {
      float across = event.getX() - downX;
      float least = SWIPE_DP * getResources().getDisplayMetrics().density;
      if (Math.abs(across) > Math.max(least, Math.abs(event.getY() - downY))) {
        turn(across < 0 ? 1 : -1);
        event.setAction(MotionEvent.ACTION_CANCEL);
      }
    }
    return super.dispatchTouchEvent(event);
  }

  private int requestedId() {
    Uri link = getIntent().getData();
    if (link == null) {
      return getIntent().getIntExtra(ITEM, 0);
    }
    try {
      return Integer.parseInt(link.getLastPathSegment());
    } catch (NumberFormatException notAnId) {
      return 0;
    }
  }

  private void watchDoubleTaps() {
    GestureDetector.SimpleOnGestureListener listener =
        new GestureDetector.SimpleOnGestureListener() {
          @Override
          public boolean onDown(MotionEvent event) {
            return true;
          }

          @Override
          public boolean onDoubleTap(MotionEvent event) {
            catalog.toggleFavourite(item);
            render();
            return true;
          }
        };
    GestureDetector detector = new GestureDetector(this, listener);
    findViewById(R.id.picture).setOnTouchListener((view, event) -> detector.onTouchEvent(event));
  }

  private void turn(int offset) {
    Item neighbour = catalog.find(item.id, offset);
    if (neighbour != null) {
      item = neighbour;
      giftWrap.setChecked(false);
      setQuantity(1);
    }
  }

  private void setQuantity(int wanted) {
    quantity = Math.max(1, Math.min(MAX_QUANTITY, wanted));
    render();
  }

  private void render() {
    int total = item.price * quantity + (giftWrap.isChecked() ? GIFT_WRAP_PRICE : 0);
    text(R.id.name).setText(item.name);
    text(R.id.warehouse).setText(item.warehouse);
    text(R.id.price).setText(Item.yen(item.price));
    text(R.id.quantity).setText(String.valueOf(quantity));
    text(R.id.total).setText(Item.yen(total));
    setShown(R.id.favourite, catalog.isFavourite(item));
  }
}
