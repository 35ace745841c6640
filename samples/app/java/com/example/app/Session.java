package com.example.app;

/** What lasts only as long as the process, so a restart signs out. */
final class Session {
  /** The string resource that names the user, or 0 when nobody is signed in. */
  static int user;

  static boolean refreshed;

  private Session() {}

  static boolean isSignedIn() {
    return user != 0;
  }

  static boolean signIn(String email, String password) {
    if (email.isEmpty() && password.isEmpty()) {
      user = R.string.guest;
    } else if (email.equals("test@example.com") && password.equals("password123")) {
      user = R.string.test_user;
    }
    return isSignedIn();
  }

  static void signOut() {
    user = 0;
  }
}
