import { isolateHistory } from '@codemirror/commands';
import type { EditorState, TransactionSpec } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Message } from '../../../common/message.ts';
import { takingTurns } from '../../../common/turns.ts';
import { editBuffer } from '../../../studio/buffer/edit.ts';
import type { BufferEdit, Draft, OpenFile } from '../../../studio/protocol.ts';
import { differenceOf } from '../editor/difference.ts';
import { newEditorState } from '../editor/setup.ts';
import { notify, warnOf } from '../notices.tsx';
import { call, isRefusal } from '../server.ts';
import { type KeptDraft, keepDraft, keptDraft } from './drafts.ts';

const NO_PLACE = {
  en: 'Nothing was added, because the text has a mistake. Correct it first.',
  ja: 'シナリオに誤りがあるため、追加できませんでした。先に修正してください。',
};

/** A scenario in the editor: its text, and how that stands to the file on disk. */
export class OpenScenario {
  readonly file: string;
  readonly editor: Signal<EditorState>;
  /** The file as it was last read or written here. An empty version means that it is gone. */
  readonly #base: Signal<OpenFile>;
  /** The file as it now is, when it and the text have both changed. */
  readonly conflict = signal<OpenFile | undefined>(undefined);
  /** How to supply the secret that was last recorded, until it is dismissed. */
  readonly note = signal<Message | undefined>(undefined);
  /** The draft that this tab last stored or followed. */
  #kept?: KeptDraft;
  /** Set while it is on show. */
  view?: EditorView;
  /** Saves and reads take turns, so that the news of our own save is not taken for a change made elsewhere. */
  readonly #inTurn = takingTurns();

  readonly #doc = computed(() => this.editor.value.doc);
  readonly text = computed(() => this.#doc.value.toString());
  readonly line = computed(() => this.#doc.value.lineAt(this.editor.value.selection.main.head).number);
  readonly isDirty = computed(() => this.text.value !== this.#base.value.text);

  constructor(onDisk: OpenFile) {
    const kept = keptDraft(onDisk.file);
    this.#kept = kept;
    this.file = onDisk.file;
    this.#base = signal(kept?.base ?? onDisk);
    this.editor = signal(newEditorState(this, kept?.text ?? onDisk.text));
    this.#reconcile(onDisk);
    if (this.isDirty.value) notify({ en: 'Your unsaved text is back.', ja: '未保存の内容を復元しました。' });
  }

  get draft(): Draft {
    return { file: this.file, text: this.text.value };
  }

  dispatch(spec: TransactionSpec): void {
    if (this.view) this.view.dispatch(spec);
    else this.adopt(this.editor.value.update(spec).state);
  }

  adopt(state: EditorState): void {
    const isEdited = state.doc !== this.editor.value.doc;
    this.editor.value = state;
    if (isEdited) this.#keep();
  }

  moveTo(line: number): void {
    const { doc } = this.editor.value;
    this.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
  }

  /** Makes one undoable change, and tells whether there was a place for it. */
  apply(edit: BufferEdit, line = this.line.value): boolean {
    const edited = editBuffer(this.text.value, line, edit);
    if (!edited) {
      notify(NO_PLACE, 'warning');
      return false;
    }
    this.dispatch({ changes: edited.changes, annotations: isolateHistory.of('full') });
    // A mask goes into `config`, and recording goes on where it was.
    if (edit.kind !== 'mask') this.moveTo(edited.line);
    return true;
  }

  /** Tells whether the file now holds the text. With `over`, it replaces that version knowingly. */
  save(over?: OpenFile): Promise<boolean> {
    return this.#inTurn(async () => {
      const { draft } = this;
      try {
        const { version } = await call('save', { ...draft, version: (over ?? this.#base.value).version });
        this.#rebase({ ...draft, version });
        return true;
      } catch (error) {
        if (isRefusal(error, 'conflict') || isRefusal(error, 'not-found')) await this.#read();
        if (!this.conflict.value || (over && !isRefusal(error, 'conflict'))) warnOf(error);
        return false;
      }
    });
  }

  /** Gives up the text for the file's. Undo brings it back. */
  take(onDisk: OpenFile): void {
    batch(() => {
      this.#base.value = onDisk;
      this.#setText(onDisk.text);
      this.#rebase(onDisk);
    });
  }

  /** The file may have changed. */
  refresh(): Promise<void> {
    return this.#inTurn(() => this.#read());
  }

  /** Another tab has edited the text. With no draft left, it has saved or undone its changes. */
  async followOtherTab(): Promise<void> {
    const kept = keptDraft(this.file);
    if (kept) {
      this.#kept = kept;
      this.#base.value = kept.base;
      this.#setText(kept.text);
      return;
    }
    const onDisk = await call('open', { file: this.file }).catch(() => undefined);
    if (onDisk && !keptDraft(this.file)) this.take(onDisk);
  }

  async #read(): Promise<void> {
    try {
      this.#reconcile(await call('open', { file: this.file }));
    } catch (error) {
      if (isRefusal(error, 'not-found')) this.conflict.value = { file: this.file, text: '', version: '' };
      else if (!isRefusal(error, 'unavailable')) warnOf(error);
    }
  }

  #reconcile(onDisk: OpenFile): void {
    if (onDisk.text === this.text.value || onDisk.text === this.#base.value.text) this.#rebase(onDisk);
    else if (this.isDirty.value) this.conflict.value = onDisk;
    else {
      this.take(onDisk);
      notify({
        en: `${this.file} was changed elsewhere, and has been read again.`,
        ja: `${this.file} がほかの場所で変更されたため、読み直しました。`,
      });
    }
  }

  #rebase(onDisk: OpenFile): void {
    this.#base.value = onDisk;
    this.conflict.value = undefined;
    this.#keep();
  }

  #setText(text: string): void {
    if (text === this.text.value) return;
    this.dispatch({ changes: differenceOf(this.text.value, text), annotations: isolateHistory.of('full') });
  }

  #keep(): void {
    const draft = this.isDirty.value ? { text: this.text.value, base: this.#base.value } : undefined;
    // A tab that has only been following must not undo what another has typed since.
    if (JSON.stringify(draft) === JSON.stringify(this.#kept)) return;
    if (draft || keptDraft(this.file)?.text === this.#kept?.text) keepDraft(this.file, draft);
    this.#kept = draft;
  }
}
