package com.example.pictures;

import android.app.Activity;
import android.graphics.Canvas;
import android.graphics.Paint;
import android.os.Bundle;
import android.text.Layout;
import android.text.SpannableString;
import android.text.TextPaint;
import android.text.TextUtils.TruncateAt;
import android.text.method.LinkMovementMethod;
import android.text.style.ClickableSpan;
import android.util.Log;
import android.view.Gravity;
import android.view.View;
import android.widget.Button;
import android.widget.CheckBox;
import android.widget.LinearLayout;
import android.widget.TextView;

/** Three pages that the tree does not describe in full. "Next" goes from one to the next. */
public final class PagesActivity extends Activity {
  private LinearLayout column;

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    getActionBar().hide();
    ellipses();
  }

  private void ellipses() {
    page("ellipses", this::links);
    cut(text("The museum is closed on public holidays and tickets cannot be exchanged", 16), 1);
    cut(text("ご予約の変更は前日の正午まで受け付けますが当日の取消料は 4,500円 です", 16), 1);
    cut(
        text(
            "Bring a warm coat, since the cellar stays cold all year. The tour takes about ninety"
                + " minutes, and the last stairs have no handrail at all",
            14),
        2);
    cut(text("/archive/scans/letters/from-the-harbour-office/winter/page-17.png", 16), 1)
        .setEllipsize(TruncateAt.MIDDLE);
    cut(text("Guided walks around the old town hall", 28), 1);
    cut(text("Balance: 1,234,567,890 points", 16), 1).getLayoutParams().width = dp(170);
    TextView pale = cut(text("新しい展示室は来月の第二土曜日から一般に公開される予定です", 18), 1);
    pale.setTextColor(0xFFFFFFFF);
    pale.setBackgroundColor(0xFF1A4FA0);
    Button button = add(new Button(this));
    button.setText("Download every receipt");
    cut(button, 1).getLayoutParams().width = dp(150);
    text(
        "Lockers are free, and you will find them beside the main entrance on the ground floor",
        16);
    text("Looking for the nearest open cafe…", 20);
  }

  private void links() {
    page("links", this::canvas);
    link(text("Help | Opening hours | Contact", 16), true, "Help", "Opening hours", "Contact");
    link(
        text("By booking you accept our visitor rules and refund policy for groups", 16),
        true,
        "visitor rules and refund policy");
    link(text("続行すると、当館の会員規約および個人情報の取り扱いに同意したものとみなされます", 16), false, "会員規約", "個人情報の取り扱い");
    link(text("No ticket yet? Buy one", 14), false, "Buy one");
    link(text("You may also Cancel booking here", 16), true, "Cancel booking");
    CheckBox box = add(new CheckBox(this));
    box.setText("Send me the monthly letter");
    link(box, true, "monthly letter");
    link(text("案内図・よくある質問・交通", 14), true, "案内図", "よくある質問", "交通");
    text("Close my membership", 16).setOnClickListener(view -> {});
  }

  private void canvas() {
    page("canvas", this::ellipses);
    View chart =
        new View(this) {
          @Override
          protected void onDraw(Canvas canvas) {
            Paint paint = new Paint(Paint.ANTI_ALIAS_FLAG);
            canvas.drawColor(0xFFF4F4F4);
            canvas.scale(dp(100) / 100f, dp(100) / 100f);
            paint.setTextSize(18);
            canvas.drawText("Sold out today", 16, 30, paint);
            canvas.drawText("Room 12 unlocked", 180, 30, paint);
            canvas.drawText("本日の受付は終了しました", 16, 66, paint);
            canvas.drawText("¥2,400", 260, 66, paint);
            paint.setColor(0xFFB3261E);
            canvas.drawRoundRect(16, 84, 180, 120, 8, 8, paint);
            for (int bar = 0; bar < 5; bar++)
              canvas.drawRect(200 + bar * 28, 170 - bar * 15, 220 + bar * 28, 200, paint);
            paint.setColor(0xFFFFFFFF);
            paint.setTextSize(14);
            canvas.drawText("Sensor offline", 28, 107, paint);
            paint.setColor(0xFF555555);
            paint.setTextSize(11);
            for (int bar = 0; bar < 5; bar++)
              canvas.drawText("" + (bar + 3), 206 + bar * 28, 214, paint);
          }
        };
    add(chart).getLayoutParams().height = dp(230);
    add(new View(this)).getLayoutParams().height = dp(80);
  }

  private void page(String name, Runnable next) {
    column = new LinearLayout(this);
    column.setOrientation(LinearLayout.VERTICAL);
    text(name, 16);
    Button button = add(new Button(this));
    button.setText("Next");
    button.setOnClickListener(view -> next.run());
    setContentView(column);
  }

  private <T extends View> T add(T view) {
    column.addView(view, new LinearLayout.LayoutParams(-1, -2));
    return view;
  }

  private TextView text(String words, int size) {
    TextView view = add(new TextView(this));
    view.setText(words);
    view.setTextSize(size);
    view.setPadding(dp(16), dp(6), dp(16), dp(6));
    return view;
  }

  private static TextView cut(TextView view, int lines) {
    view.setMaxLines(lines);
    view.setEllipsize(TruncateAt.END);
    return view;
  }

  /** Logs where each line of each link is drawn. */
  private void link(TextView view, boolean underlined, String... links) {
    String words = view.getText().toString();
    SpannableString text = new SpannableString(words);
    for (String link : links) {
      int start = words.indexOf(link);
      int end = start + link.length();
      ClickableSpan span =
          new ClickableSpan() {
            @Override
            public void onClick(View widget) {
              widget.cancelPendingInputEvents();
              ((TextView) column.getChildAt(0)).setText("Opened " + link);
            }

            @Override
            public void updateDrawState(TextPaint paint) {
              super.updateDrawState(paint);
              paint.setUnderlineText(underlined);
            }
          };
      text.setSpan(span, start, end, 0);
      view.postDelayed(() -> logPlace(view, link, start, end), 100);
    }
    view.setText(text);
    if (links.length > 2) view.setGravity(Gravity.CENTER);
    view.setMovementMethod(LinkMovementMethod.getInstance());
  }

  private static void logPlace(TextView view, String link, int start, int end) {
    Layout layout = view.getLayout();
    int[] at = new int[2];
    view.getLocationOnScreen(at);
    int x = at[0] + view.getTotalPaddingLeft();
    int y = at[1] + view.getTotalPaddingTop();
    for (int line = layout.getLineForOffset(start);
        line <= layout.getLineForOffset(end - 1);
        line++) {
      float left = layout.getPrimaryHorizontal(Math.max(start, layout.getLineStart(line)));
      float right =
          end < layout.getLineEnd(line)
              ? layout.getPrimaryHorizontal(end)
              : layout.getLineRight(line);
      Log.i(
          "link",
          String.format(
              "{\"words\":\"%s\",\"left\":%d,\"top\":%d,\"right\":%d,\"bottom\":%d}",
              link,
              x + (int) left,
              y + layout.getLineTop(line),
              x + (int) right,
              y + layout.getLineBottom(line)));
    }
  }

  private int dp(int dp) {
    return Math.round(dp * getResources().getDisplayMetrics().density);
  }
}
