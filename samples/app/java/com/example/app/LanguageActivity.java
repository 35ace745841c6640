package com.example.app;

import android.os.Bundle;
import android.widget.RadioGroup;

public final class LanguageActivity extends BaseActivity {
  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    setScreen(R.string.language, R.layout.language);
    this.<RadioGroup>findViewById(R.id.languages).check(store.language().button);
    for (Language language : Language.values()) {
      onClick(language.button, () -> choose(language));
    }
  }

  private void choose(Language language) {
    store.setLanguage(language);
    followLanguage();
  }
}
