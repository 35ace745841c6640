<?xml version="1.0" encoding="utf-8"?>
<resources>
  <string name="app_name">在庫管理</string>
  <string name="home">ホーム</string>
  <string name="detail">詳細</string>
  <string name="search">検索</string>
  <string name="choose_location">拠点一覧から選択</string>
  <string name="create">新規作成</string>
  <string name="settings">設定</string>
  <string name="notification_settings">通知設定</string>
  <string name="language">言語</string>
  <string name="back">戻る</string>
  <string name="menu">メニュー</string>
  <string name="refresh">更新</string>
  <string name="profile">プロフィール</string>
  <string name="switch_location">拠点切り替え</string>
  <string name="location">拠点</string>
  <string name="welcome">ようこそ</string>
  <string name="email">メールアドレス</string>
  <string name="password">パスワード</string>
  <string name="log_in">ログイン</string>
  <string name="log_out">ログアウト</string>
  <string name="wrong_password">メールアドレスまたはパスワードが違います</string>
  <string name="guest">ゲスト</string>
  <string name="test_user">テストユーザー</string>
  <string name="greeting">こんにちは、%sさん</string>
  <string name="user_name">ユーザー名: %s</string>
  <string name="close">閉じる</string>
  <string name="data_cached">前回のデータを表示中</string>
  <string name="data_loading">読み込み中…</string>
  <string name="data_fresh">最新のデータです</string>
  <string name="open_detail">詳細を見る</string>
  <string name="delete">削除</string>
  <string name="cancel">キャンセル</string>
  <string name="confirm_delete">%s を削除しますか？</string>
  <string name="deleted">削除しました</string>
  <string name="picture">商品画像</string>
  <string name="favourite">お気に入り</string>
  <string name="detail_tips">画像をダブルタップで印を付け、左右のスワイプで前後の商品に移ります。</string>
  <string name="unit_price">単価</string>
  <string name="quantity">数量</string>
  <string name="decrease">減らす</string>
  <string name="increase">増やす</string>
  <string name="gift_wrap">ギフト包装</string>
  <string name="total">合計</string>
  <string name="no_such_item">商品が見つかりません</string>
  <string name="keyword">キーワード</string>
  <string name="result_count">%d件</string>
  <string name="no_results">該当する商品はありません</string>
  <string name="item_title">タイトル</string>
  <string name="price">価格</string>
  <string name="save">保存</string>
  <string name="saved">保存しました</string>
  <string name="create_tip">追加した商品は一覧の先頭に並びます。</string>
  <string name="setup">初期設定</string>
  <string name="setup_pending">未完了</string>
  <string name="setup_done">設定が完了しました</string>
  <string name="notifications">通知</string>
  <string name="push">プッシュ通知</string>
  <string name="newsletter">週次レポート</string>
  <string name="on">オン</string>
  <string name="off">オフ</string>
  <string name="last_checked">最終確認 %s</string>
  <string name="device_language">端末に合わせる</string>
  <string-array name="locations">
    <item>東京本社</item>
    <item>大阪支社</item>
    <item>名古屋支店</item>
    <item>福岡営業所</item>
    <item>札幌営業所</item>
  </string-array>
  <string-array name="warehouses">
    <item>東京倉庫</item>
    <item>大阪倉庫</item>
    <item>仙台倉庫</item>
    <item>神戸倉庫</item>
  </string-array>

  <string name="delivery">配送状況</string>
  <string name="in_transit">配達中</string>
  <string name="received">配達完了</string>
  <string name="arrival">お届け予定 %s</string>
  <string name="tracking_updated">荷物の状況、%s 更新</string>
  <string name="delivery_note">ご不在の場合は宅配ボックスにお届けします。冷蔵の商品は持ち帰ります。</string>
  <string name="address">名古屋市中区</string>
  <string name="tracking_number">伝票 A73K</string>
  <string name="copy_address">住所をコピー</string>
  <string name="copy_number">番号をコピー</string>
  <string name="copied">コピーしました</string>
  <string name="receive">受け取りを記録</string>
  <string name="confirm_receipt">荷物を受け取りましたか？</string>
  <string name="yes">はい</string>
  <string name="history">東京倉庫から発送しました</string>
</resources>
