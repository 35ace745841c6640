package com.example.app;

import android.content.Context;
import android.content.res.Configuration;
import java.util.Locale;

enum Language {
  DEVICE(null, R.string.device_language, R.id.device_language),
  JAPANESE(Locale.JAPAN, R.string.japanese, R.id.japanese),
  ENGLISH(Locale.US, R.string.english, R.id.english);

  private final Locale locale;
  final int label;
  final int button;

  Language(Locale locale, int label, int button) {
    this.locale = locale;
    this.label = label;
    this.button = button;
  }

  Context applyTo(Context context) {
    if (locale == null) {
      return context;
    }
    Configuration override = new Configuration();
    override.setLocale(locale);
    return context.createConfigurationContext(override);
  }
}
