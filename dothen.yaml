# The project's own suite. Its baselines were made on the embedded device with these settings.
locale: ja-JP
timezone: Asia/Tokyo
