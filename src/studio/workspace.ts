import { basename, join, resolve } from 'node:path';
import type { FSWatcher } from 'chokidar';
import { bugStackOf, messageOf } from '../common/errors.ts';
import type { Host } from '../common/host.ts';
import { joinMessages, type Message, verbatim } from '../common/message.ts';
import { takingTurns } from '../common/turns.ts';
import type { RunEvent } from '../events/schema.ts';
import type { LiveSession } from '../live/live-session.ts';
import { StoppedError } from '../live/work-queue.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { FILE_NAMES } from '../settings/project-file.ts';
import type { Settings } from '../settings/settings.ts';
import { areUnchanged, type Dependencies, dependenciesOf, withBuild } from './dependencies.ts';
import { DeviceControl, howToRunOn } from './device-control.ts';
import { DraftText } from './draft.ts';
import { complete, lintDraft, outline, type Scene } from './editor.ts';
import { pick } from './elements.ts';
import type { ProjectFiles } from './files/project.ts';
import type { Handlers } from './http/app.ts';
import { Pictures } from './pictures.ts';
import type { DeviceKind, Draft, OpenFile, ReplyOf, RequestOf, Review } from './protocol.ts';
import { Recording } from './recording.ts';
import { LAST_FILE, Reviewer } from './review.ts';
import { runLines, scenarioIn } from './run-lines.ts';
import { ScenarioList } from './scenario-list.ts';
import { ScreenFeed } from './screen-feed.ts';
import { Tabs } from './tabs.ts';

const GO_ON: Message = {
  en: 'The studio is still open. Try again, or choose another device, in its page.',
  ja: 'スタジオは開いたままです。画面から再接続するか、別の端末を選んでください。',
};

export interface WorkspaceParts {
  live: LiveSession;
  files: ProjectFiles;
  host: Host;
  packageName: string;
  readSettings: () => Promise<Settings>;
  /** For the terminal. */
  print: (message: Message) => void;
}

/** Joins the device, the files and the review to the tabs, and answers the page's requests. */
export class Workspace {
  readonly tabs = new Tabs(() => this.#sendState());
  readonly pictures = new Pictures();
  readonly #parts: WorkspaceParts;
  readonly #device: DeviceControl;
  readonly #feed: ScreenFeed;
  readonly #recording: Recording;
  readonly #reviewer: Reviewer;
  readonly #list: ScenarioList;
  #watcher?: FSWatcher;
  /** Besides the scenarios. */
  readonly #watched = new Set<string>();
  /** What the results beside each file's lines depend on. */
  readonly #ranWith = new Map<string, Dependencies>();
  readonly #listInTurn = takingTurns();
  #lastTrouble?: string;

  constructor(parts: WorkspaceParts) {
    const { live, files, host } = parts;
    const { tabs, pictures } = this;
    this.#parts = parts;
    this.#device = new DeviceControl(live, () => this.#sendState());
    this.#feed = new ScreenFeed({ live, tabs, pictures, onLook: (look) => this.#recording.follow(look) });
    this.#recording = new Recording({ live, tabs, feed: this.#feed, env: host.env });
    this.#reviewer = new Reviewer(live.settings, live.evidenceFolder, pictures);
    this.#list = new ScenarioList(files, live);
    live.listen({ onNote: (level, message) => this.#notify(level, message) });
  }

  readonly handlers: Handlers = {
    connect: ({ kind }) => {
      if (this.#device.status.phase === 'lost') void this.#connect(undefined, kind);
      return {};
    },
    restart: async ({ draft }) => {
      await this.#restart(draft && (await this.#startOf(draft)));
      return {};
    },
    input: async ({ input, record }) => {
      this.#device.require();
      return { recorded: await this.#recording.input(input, record) };
    },
    check: ({ step, draft }) => {
      this.#device.require();
      return this.#recording.check(step, draft);
    },
    pick: ({ point, draft }) => {
      const scene = this.#sceneFor(draft?.text);
      return { picked: scene && pick(point, scene) };
    },
    open: ({ file }) => this.#parts.files.open(file),
    create: (request) => this.#create(request),
    save: async (file) => {
      const version = this.#parts.files.save(file);
      await this.#sendFiles();
      return { version };
    },
    lint: async (draft) => {
      this.#parts.files.pathOf(draft.file);
      return { marks: await lintDraft(draft, this.#parts.live.settings, this.#parts.host.clock) };
    },
    complete: ({ text, offset }) => complete(text, offset, this.#sceneFor(text)),
    outline: ({ text, line }) => {
      const scene = this.#sceneFor(text);
      return { bounds: scene ? outline(text, line, scene) : [] };
    },
    run: (request) => this.#run(request),
    stop: async () => {
      await this.#device.stop();
      return {};
    },
    review: async () => (await this.#reviewer.read()).review,
    compare: ({ files }) => this.#compare(files),
    accept: async (request) => {
      await this.#reviewer.accept(request);
      return this.#takeInRun();
    },
    mask: async ({ mask, file }) => {
      const written = this.#parts.files.addMask(mask, file);
      await this.#rereadSettings();
      return { file: written };
    },
  };

  /** It resolves while the device is still starting. */
  async start(): Promise<void> {
    const { files, live } = this.#parts;
    const { root, out } = live.settings;
    const [results, settingsFiles] = [join(out, LAST_FILE), FILE_NAMES.map((name) => join(root, name))];
    void this.#connect(files.opens === undefined ? undefined : await this.#startOf(files.open(files.opens)));
    const onChange = (path: string, scenario?: { file: string; version?: string }): void => {
      if (scenario) this.tabs.send({ type: 'file-changed', ...scenario });
      const warn = (error: unknown): void => this.#notify('warning', messageOf(error));
      if (settingsFiles.includes(path)) this.#rereadSettings().catch(warn);
      (path === results ? this.#takeInRun() : this.#sendFiles()).catch(warn);
    };
    for (const path of [results, ...settingsFiles]) this.#watched.add(path);
    this.#watcher = files.watch(this.#watched, onChange);
    this.#watcher.on('error', (error) => this.#notify('warning', messageOf(error)));
    await new Promise<void>((ready) => this.#watcher?.once('ready', ready));
    await this.#sendFiles();
    // A large run takes a while to read.
    this.#takeInRun().catch((error: unknown) => this.reportBug(error));
  }

  async close(): Promise<void> {
    await this.#watcher?.close();
  }

  reportBug(error: unknown): void {
    const stack = bugStackOf(error);
    if (stack) this.#parts.print(verbatim(this.#parts.live.hide(stack)));
  }

  #notify(level: 'progress' | 'notice' | 'warning', message: Message): void {
    const isStarting = this.#device.status.phase === 'starting';
    if (isStarting || level === 'warning') this.#parts.print(message);
    if (!isStarting || level !== 'progress') this.tabs.send({ type: 'notice', level, message });
  }

  #sendState(): void {
    const { live, files, packageName, host, print } = this.#parts;
    const { language, root, apks } = live.settings;
    const device = this.#device.status;
    const trouble = device.phase === 'lost' ? device.message : undefined;
    if (trouble && trouble.en !== this.#lastTrouble && !host.signal.aborted)
      print(joinMessages([trouble, GO_ON], '\n'));
    this.#lastTrouble = trouble?.en;
    const app = { packageName, apk: apks[0] && basename(apks[0]) };
    const state = { device, kind: live.device?.kind, app, language, root, opens: files.opens, tabs: this.tabs.count };
    this.tabs.send({ type: 'state', state });
    this.#feed.wake();
  }

  /** In turn, so that an older list never comes last. */
  #sendFiles(): Promise<void> {
    return this.#listInTurn(async () => {
      for (const [file, dependencies] of this.#ranWith) {
        if (await areUnchanged(dependencies, this.#parts.live.build)) continue;
        this.#ranWith.delete(file);
        this.tabs.send({ type: 'outdated', file });
      }
      this.tabs.send({ type: 'files', files: await this.#list.read() });
    });
  }

  #watch(paths: readonly string[]): void {
    const unwatched = paths.filter((path) => !this.#watched.has(path));
    for (const path of unwatched) this.#watched.add(path);
    this.#watcher?.add(unwatched);
  }

  /** Call it when a build may have been installed. */
  #followBuild(): Promise<void> {
    this.#watch(this.#parts.live.build?.paths ?? []);
    return this.#sendFiles();
  }

  #sceneFor(text?: string): Scene | undefined {
    const { latest } = this.#feed;
    return latest && this.#recording.sceneOf(latest, text === undefined ? undefined : new DraftText(text).language);
  }

  /** Those of the device count from the next restart. */
  async #rereadSettings(): Promise<void> {
    const { live, files, readSettings } = this.#parts;
    const settings = await readSettings();
    const { chosen } = this.#device;
    const device = { ...settings.device, ...(chosen && { device: { kind: chosen } }) };
    this.#reviewer.configure(settings);
    live.configure({ ...settings, device, out: this.#reviewer.out, scenarios: files.paths });
  }

  /** What a restart takes its permissions, locale and clock from. A text with mistakes gives the defaults. */
  async #startOf(draft: Draft): Promise<Scenario | undefined> {
    this.#parts.files.pathOf(draft.file);
    return scenarioIn(draft, this.#parts.live.settings.root).catch(() => undefined);
  }

  async #connect(scenario?: Scenario, kind?: DeviceKind): Promise<void> {
    const { live, host } = this.#parts;
    this.#recording.end();
    await this.#device.connect(scenario, kind);
    if (kind && live.device) this.#notify('notice', howToRunOn(kind, live.settings.apks, host.cwd));
    await this.#followBuild().catch((error: unknown) => this.#notify('warning', messageOf(error)));
  }

  async #restart(scenario?: Scenario): Promise<void> {
    await this.#device.work('restart', async (signal) => {
      this.#recording.end();
      await this.#parts.live.restart({ scenario, signal });
      await this.#feed.look();
    });
    await this.#followBuild();
  }

  async #create({ name, language }: RequestOf<'create'>): Promise<OpenFile> {
    const { files, packageName, live } = this.#parts;
    const created = files.create(name, language, packageName);
    const scenario = await this.#startOf(created);
    await this.#sendFiles();
    const { phase } = this.#device.status;
    if (phase === 'busy') await this.#device.stop();
    const restart = async (): Promise<void> => {
      if (phase === 'starting') await this.#device.ended;
      if (live.state.kind !== 'lost') await this.#restart(scenario);
    };
    // A device that is still starting begins clean anyway, unless that is with another scenario's permissions and clock.
    if (phase !== 'starting' || files.opens)
      restart().catch((error: unknown) => this.#notify('warning', messageOf(error)));
    return created;
  }

  async #run(request: RequestOf<'run'>): Promise<ReplyOf<'run'>> {
    const { live, files } = this.#parts;
    const { tabs, pictures } = this;
    files.pathOf(request.file);
    const scenario = await scenarioIn(request, live.settings.root);
    // Earlier results that no longer hold go before this run adds its own.
    await this.#sendFiles();
    const own = await dependenciesOf(scenario, live.settings.root);
    this.#watch(own.paths);
    const reply = await this.#device.work('lines', async (signal) => {
      this.#recording.end();
      const look = this.#feed.latest ?? (await this.#feed.look());
      const { writing } = this.#recording.sceneOf(look, new DraftText(request.text).language);
      const ran = await runLines(request, scenario, { live, tabs, pictures, writing }, signal);
      await this.#feed.look().catch(() => undefined);
      return ran;
    });
    const dependencies = await withBuild(own, live.build);
    this.#ranWith.set(request.file, dependencies);
    const isWhole = request.range === 'all' && request.restart && !scenario.row;
    if (isWhole && reply.status !== 'stopped') this.#list.recordLines(request, dependencies, reply.status);
    await this.#followBuild();
    return reply;
  }

  async #compare(wanted: readonly string[]): Promise<Review> {
    const { live, files } = this.#parts;
    for (const file of wanted) files.pathOf(file);
    await this.#rereadSettings();
    const paths = wanted.map((file) => resolve(live.settings.root, file));
    const onEvent = (event: RunEvent): void => {
      if (event.type === 'attempt-started')
        this.#notify('progress', { en: `Running ${event.scenario}`, ja: `${event.scenario} を実行しています` });
    };
    await this.#device.work('suite', async (signal) => {
      this.#recording.end();
      await live.runFiles(paths, { onEvent, signal }).catch((error: unknown) => {
        if (!(error instanceof StoppedError)) throw error;
      });
    });
    return this.#takeInRun();
  }

  async #takeInRun(): Promise<Review> {
    const { review, outcome } = await this.#reviewer.read();
    if (outcome) await this.#list.recordRun(outcome);
    await this.#followBuild();
    this.tabs.send({ type: 'review-changed' });
    return review;
  }
}
