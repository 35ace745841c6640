package com.example.compose

import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.activity.compose.BackHandler
import androidx.activity.compose.setContent
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.*
import androidx.compose.foundation.lazy.*
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.automirrored.filled.ArrowBack
import androidx.compose.material3.*
import androidx.compose.runtime.*
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp

/** No test tags anywhere: most Compose apps have none, and scenarios must work without them. */
class MainActivity : ComponentActivity() {
  override fun onCreate(savedInstanceState: Bundle?) {
    super.onCreate(savedInstanceState)
    val started = (application as NotesApplication).started.joinToString("、")
    setContent { MaterialTheme { Notes(started) } }
  }
}

@Composable
private fun Notes(started: String) {
  var name by rememberSaveable { mutableStateOf("") }
  var notify by rememberSaveable { mutableStateOf(false) }
  var opened by rememberSaveable { mutableStateOf<Int?>(null) }
  val notes = remember { (1..100).toList().toMutableStateList() }
  val scroll = rememberLazyListState()

  val note = opened
  if (note != null) {
    Detail(note, onBack = { opened = null }, onDelete = { notes.remove(note) })
    return
  }
  Screen("メモ一覧") {
    Text("起動順: $started", style = MaterialTheme.typography.bodySmall)
    OutlinedTextField(name, { name = it }, Modifier.fillMaxWidth(), label = { Text("名前") }, singleLine = true)
    if (name.isNotEmpty()) Text("こんにちは、${name}さん")
    Row(verticalAlignment = Alignment.CenterVertically) {
      Text("通知を受け取る", Modifier.weight(1f))
      Switch(notify, { notify = it })
    }
    LazyColumn(state = scroll) {
      items(notes, key = { it }) { each ->
        ListItem(headlineContent = { Text("メモ $each") }, modifier = Modifier.clickable { opened = each })
      }
    }
  }
}

@Composable
private fun Detail(note: Int, onBack: () -> Unit, onDelete: () -> Unit) {
  var asking by rememberSaveable { mutableStateOf(false) }
  BackHandler(onBack = onBack)
  Screen("詳細", onBack) {
    Text("メモ $note の内容")
    Button({ asking = true }) { Text("削除") }
  }
  if (asking) {
    val delete = {
      onDelete()
      onBack()
    }
    AlertDialog(
      onDismissRequest = { asking = false },
      title = { Text("削除しますか？") },
      confirmButton = { TextButton(delete) { Text("はい") } },
      dismissButton = { TextButton({ asking = false }) { Text("キャンセル") } },
    )
  }
}

@OptIn(ExperimentalMaterial3Api::class)
@Composable
private fun Screen(title: String, onBack: (() -> Unit)? = null, content: @Composable ColumnScope.() -> Unit) {
  val back: @Composable () -> Unit = {
    if (onBack != null) IconButton(onBack) { Icon(Icons.AutoMirrored.Filled.ArrowBack, "戻る") }
  }
  Scaffold(topBar = { TopAppBar(title = { Text(title) }, navigationIcon = back) }) { insets ->
    Column(Modifier.padding(insets).padding(horizontal = 16.dp), Arrangement.spacedBy(8.dp), content = content)
  }
}
