<?xml version="1.0" encoding="utf-8"?>
<resources>
  <string name="app_name">Stockroom</string>
  <string name="home">Home</string>
  <string name="detail">Details</string>
  <string name="search">Search</string>
  <string name="choose_location">Choose a location</string>
  <string name="create">New item</string>
  <string name="settings">Settings</string>
  <string name="notification_settings">Notification settings</string>
  <string name="language">Language</string>
  <string name="back">Back</string>
  <string name="menu">Menu</string>
  <string name="refresh">Refresh</string>
  <string name="profile">Profile</string>
  <string name="switch_location">Switch location</string>
  <string name="location">Location</string>
  <string name="welcome">Welcome</string>
  <string name="email">Email</string>
  <string name="password">Password</string>
  <string name="log_in">Log in</string>
  <string name="log_out">Log out</string>
  <string name="wrong_password">Wrong email or password</string>
  <string name="guest">Guest</string>
  <string name="test_user">Test User</string>
  <string name="greeting">Hello, %s</string>
  <string name="user_name">User name: %s</string>
  <string name="close">Close</string>
  <string name="data_cached">Showing earlier data</string>
  <string name="data_loading">Loading…</string>
  <string name="data_fresh">Up to date</string>
  <string name="open_detail">View details</string>
  <string name="delete">Delete</string>
  <string name="cancel">Cancel</string>
  <string name="confirm_delete">Delete %s?</string>
  <string name="deleted">Deleted</string>
  <string name="picture">Product picture</string>
  <string name="favourite">Favourite</string>
  <string name="detail_tips">Double-tap the picture to mark it. Swipe sideways for other items.</string>
  <string name="unit_price">Unit price</string>
  <string name="quantity">Quantity</string>
  <string name="decrease">Decrease</string>
  <string name="increase">Increase</string>
  <string name="gift_wrap">Gift wrap</string>
  <string name="total">Total</string>
  <string name="no_such_item">No such item</string>
  <string name="keyword">Keyword</string>
  <string name="result_count">%d found</string>
  <string name="no_results">Nothing found</string>
  <string name="item_title">Title</string>
  <string name="price">Price</string>
  <string name="save">Save</string>
  <string name="saved">Saved</string>
  <string name="create_tip">The new item goes to the top of the list.</string>
  <string name="setup">Initial setup</string>
  <string name="setup_pending">Not done</string>
  <string name="setup_done">Setup is complete</string>
  <string name="notifications">Notifications</string>
  <string name="push">Push notifications</string>
  <string name="newsletter">Weekly report</string>
  <string name="on">On</string>
  <string name="off">Off</string>
  <string name="last_checked">Last checked %s</string>
  <string name="device_language">Same as the device</string>
  <string name="japanese" translatable="false">日本語</string>
  <string name="english" translatable="false">English</string>
  <string-array name="locations">
    <item>Tokyo Head Office</item>
    <item>Osaka Branch</item>
    <item>Nagoya Branch</item>
    <item>Fukuoka Office</item>
    <item>Sapporo Office</item>
  </string-array>
  <string-array name="warehouses">
    <item>Tokyo warehouse</item>
    <item>Osaka warehouse</item>
    <item>Sendai warehouse</item>
    <item>Kobe warehouse</item>
  </string-array>

  <string name="delivery">Delivery</string>
  <string name="in_transit">On its way</string>
  <string name="received">Delivered</string>
  <string name="arrival">Due on %s</string>
  <string name="tracking_updated">Parcel, updated at %s</string>
  <string name="delivery_note">If you are out, we use the parcel locker. Chilled goods go back to the depot.</string>
  <string name="address">Naka, Nagoya</string>
  <string name="tracking_number">No. A73K</string>
  <string name="copy_address">Copy address</string>
  <string name="copy_number">Copy number</string>
  <string name="copied">Copied</string>
  <string name="receive">Record receipt</string>
  <string name="confirm_receipt">Have you received the parcel?</string>
  <string name="yes">Yes</string>
  <string name="history">Sent from the Tokyo warehouse</string>
</resources>
