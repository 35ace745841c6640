package com.example.probe;

import android.Manifest;
import android.app.AlertDialog;
import android.content.Intent;
import android.content.SharedPreferences;
import android.content.res.Configuration;
import android.database.DatabaseUtils;
import android.database.sqlite.SQLiteDatabase;
import android.net.Uri;
import android.os.Bundle;
import android.os.SystemClock;
import android.text.InputType;
import android.text.format.DateUtils;
import android.view.GestureDetector;
import android.view.Menu;
import android.view.MotionEvent;
import android.view.inputmethod.EditorInfo;
import android.webkit.WebView;
import android.widget.DatePicker;
import android.widget.EditText;
import android.widget.TextClock;
import android.widget.Toast;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public class ProbeActivity extends ButtonsActivity {
  /** Over 500 bytes, which dex2jar fills in a way of its own. */
  private static final int[] SQUARES = {
    1, 4, 9, 16, 25, 36, 49, 64, 81, 100, 121, 144, 169, 196, 225, 256, 289, 324, 361, 400, 441,
    484, 529, 576, 625, 676, 729, 784, 841, 900, 961, 1024, 1089, 1156, 1225, 1296, 1369, 1444,
    1521, 1600, 1681, 1764, 1849, 1936, 2025, 2116, 2209, 2304, 2401, 2500, 2601, 2704, 2809, 2916,
    3025, 3136, 3249, 3364, 3481, 3600, 3721, 3844, 3969, 4096, 4225, 4356, 4489, 4624, 4761, 4900,
    5041, 5184, 5329, 5476, 5625, 5776, 5929, 6084, 6241, 6400, 6561, 6724, 6889, 7056, 7225, 7396,
    7569, 7744, 7921, 8100, 8281, 8464, 8649, 8836, 9025, 9216, 9409, 9604, 9801, 10000, 10201,
    10404, 10609, 10816, 11025, 11236, 11449, 11664, 11881, 12100, 12321, 12544, 12769, 12996,
    13225, 13456, 13689, 13924, 14161, 14400, 14641, 14884, 15129, 15376, 15625, 15876, 16129,
    16384, 16641, 16900
  };

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    setTitle(state == null ? "fresh" : "restored");
    addFeatures();
    addInputs();
    addFaults();
  }

  private void addFeatures() {
    button("ask", () -> startActivityForResult(new Intent(this, SecondActivity.class), 7));
    button("store", this::store);
    button(
        "dialog",
        () ->
            new AlertDialog.Builder(this)
                .setMessage("Sure?")
                .setPositiveButton("Yes", null)
                .show());
    button("toast", () -> Toast.makeText(this, "保存しました", Toast.LENGTH_SHORT).show());
    button("service", () -> startService(new Intent(this, ProbeService.class)));
    button("years", () -> setTitle("years " + readYears()));
    button("recreate", this::recreate);
    button(
        "constants",
        () -> setTitle(SQUARES.length + " squares sum to " + Arrays.stream(SQUARES).sum()));
    button("environment", () -> setTitle("secret " + System.getenv("SECRET")));
    button(
        "settings",
        () -> {
          Configuration now = getResources().getConfiguration();
          setTitle(
              Locale.getDefault()
                  + " "
                  + TimeZone.getDefault().getID()
                  + " "
                  + now.isNightModeActive()
                  + " "
                  + now.fontScale
                  + " "
                  + now.screenWidthDp);
        });
  }

  /** One year, if every way of reading the time agrees. */
  private Set<String> readYears() {
    TextClock clock = new TextClock(this);
    clock.setFormat12Hour("yyyy");
    clock.setFormat24Hour("yyyy");
    long now = System.currentTimeMillis();
    return Stream.of(
            String.format("%tY", now),
            String.format("%tY", new Date()),
            Calendar.getInstance().get(Calendar.YEAR),
            new GregorianCalendar().get(Calendar.YEAR),
            android.icu.util.Calendar.getInstance().get(Calendar.YEAR),
            LocalDate.now().getYear(),
            String.format("%tY", Instant.now().toEpochMilli()),
            String.format("%tY", Clock.systemUTC().millis()),
            new DatePicker(this).getYear(),
            clock.getText(),
            DateUtils.isToday(now) ? String.format("%tY", now) : "not today")
        .map(String::valueOf)
        .collect(Collectors.toSet());
  }

  private void addInputs() {
    GestureDetector gestures =
        new GestureDetector(
            this,
            new GestureDetector.SimpleOnGestureListener() {
              @Override
              public boolean onDoubleTap(MotionEvent event) {
                setTitle("double tap");
                return true;
              }

              @Override
              public void onLongPress(MotionEvent event) {
                setTitle("long press");
              }
            });
    button("gestures", () -> {}).setOnTouchListener((view, event) -> gestures.onTouchEvent(event));
    EditText field = new EditText(this);
    field.setHint("field");
    field.setInputType(InputType.TYPE_CLASS_TEXT);
    field.setImeOptions(EditorInfo.IME_ACTION_SEARCH);
    field.setOnEditorActionListener(
        (view, action, event) -> {
          if (action == EditorInfo.IME_ACTION_SEARCH) setTitle("search " + view.getText());
          return true;
        });
    grid.addView(field);
  }

  private void addFaults() {
    button("crash", () -> Integer.parseInt("on main"));
    button("crash behind", () -> new Thread(() -> Integer.parseInt("behind"), "worker").start());
    button("poison", () -> openFileOutput("poison", MODE_PRIVATE).close());
    button("exit", () -> System.exit(0));
    button("sleep", () -> SystemClock.sleep(60_000));
    button(
        "spin",
        () -> {
          while (!isFinishing()) Thread.yield();
        });
    button("deadlock", this::deadlock);
    button("read", () -> Pipe.open().source().read(ByteBuffer.allocate(1)));
    button("heap", () -> grid.setTag(new long[1 << 30]));
    button(
        "buffer",
        () -> {
          throw new OutOfMemoryError("Cannot reserve direct buffer memory");
        });
    button("native", () -> System.loadLibrary("game"));
    button("web", () -> new WebView(this));
    button(
        "browser",
        () -> startActivity(new Intent(Intent.ACTION_VIEW, Uri.parse("https://example.com"))));
    button("camera", () -> requestPermissions(new String[] {Manifest.permission.CAMERA}, 1));
  }

  /** Counts its calls in each kind of storage. */
  private void store() throws Exception {
    SharedPreferences preferences = getPreferences(MODE_PRIVATE);
    int count = preferences.getInt("count", 0) + 1;
    preferences.edit().putInt("count", count).apply();
    SQLiteDatabase database =
        openOrCreateDatabase("probe.db", MODE_ENABLE_WRITE_AHEAD_LOGGING, null);
    database.execSQL("CREATE TABLE IF NOT EXISTS calls (one)");
    database.execSQL("INSERT INTO calls VALUES (1)");
    try (OutputStream file = openFileOutput("calls", MODE_APPEND)) {
      file.write(1);
    }
    setTitle(
        "stored "
            + count
            + " "
            + DatabaseUtils.queryNumEntries(database, "calls")
            + " "
            + getFileStreamPath("calls").length());
  }

  private void deadlock() throws InterruptedException {
    Object first = new Object();
    Object second = new Object();
    CountDownLatch holding = new CountDownLatch(1);
    synchronized (first) {
      new Thread(
              () -> {
                synchronized (second) {
                  holding.countDown();
                  synchronized (first) {
                    first.notifyAll();
                  }
                }
              })
          .start();
      holding.await();
      synchronized (second) {
        second.notifyAll();
      }
    }
  }

  @Override
  public boolean onCreateOptionsMenu(Menu menu) {
    menu.add("About")
        .setOnMenuItemClickListener(
            item -> {
              setTitle("about");
              return true;
            });
    return true;
  }

  @Override
  protected void onActivityResult(int request, int result, Intent data) {
    setTitle("result " + request + " " + (data == null ? "none" : data.getIntExtra("answer", 0)));
  }

  @Override
  public void onRequestPermissionsResult(int request, String[] permissions, int[] results) {
    setTitle("permission " + results[0]);
  }
}
