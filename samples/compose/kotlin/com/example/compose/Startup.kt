package com.example.compose

import android.app.Application
import android.content.ContentProvider
import android.content.ContentValues
import android.database.Cursor
import android.net.Uri

/** Notes who started, in order. The first screen shows it, so a test can see that both ran. */
class NotesApplication : Application() {
  val started = mutableListOf<String>()

  override fun onCreate() {
    super.onCreate()
    started += "アプリ"
  }
}

class StartupProvider : ContentProvider() {
  override fun onCreate(): Boolean {
    (context!!.applicationContext as NotesApplication).started += "プロバイダ"
    return true
  }

  override fun query(uri: Uri, columns: Array<String>?, where: String?, args: Array<String>?, order: String?): Cursor? =
    null

  override fun getType(uri: Uri): String? = null

  override fun insert(uri: Uri, values: ContentValues?): Uri? = null

  override fun delete(uri: Uri, where: String?, args: Array<String>?) = 0

  override fun update(uri: Uri, values: ContentValues?, where: String?, args: Array<String>?) = 0
}
