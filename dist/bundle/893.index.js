export const id = 893;
export const ids = [893];
export const modules = {

/***/ 26900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fK: () => (/* binding */ ConflictError),
/* harmony export */   iQ: () => (/* binding */ refreshSummary),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51693);
/* harmony import */ var _common_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23900);
/* harmony import */ var _store_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23348);




const PATHS_FROM_INPUT = ['--pathspec-from-file=-', '--pathspec-file-nul'];
class ConflictError extends _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ExplainedError */ .hM {
    files;
    constructor(files) {
        super({
            en: 'Nothing was merged, since files other than baselines conflict. Merge by hand:',
            ja: 'ベースライン以外のファイルが競合しているため、マージしていません。手動でマージしてください:',
        });
        this.files = files;
    }
}
/**
 * Merges the base into HEAD and commits, or leaves all as it was. `git` runs at the root of a clean work tree.
 * A scenario's baseline is taken whole from one side: git's own merge of it could pair one side's text with the
 * other's picture, which no run ever produced.
 */
async function mergeBase(git, { base, baselines }) {
    const mergeBases = (await git(['merge-base', '--all', 'HEAD', base.commit]).catch(_common_git_js__WEBPACK_IMPORTED_MODULE_2__/* .ifGitFails */ .X2))?.trim().split('\n') ?? [];
    if (mergeBases.includes(base.commit))
        return { merged: false, replaced: [] };
    const read = (commit) => baselineFoldersAt(git, commit, baselines);
    const [ours, theirs, ...before] = await Promise.all([read('HEAD'), read(base.commit), ...mergeBases.map(read)]);
    const changedIn = (side, folder) => before.some((old) => old.get(folder) !== side.get(folder));
    const changed = [...new Set([ours, theirs, ...before].flatMap((side) => [...side.keys()]))].filter((folder) => changedIn(ours, folder) || changedIn(theirs, folder));
    const fromBase = changed.filter((folder) => changedIn(theirs, folder));
    const kept = changed.filter((folder) => !changedIn(theirs, folder));
    try {
        await startMerge(git, base.commit);
        await withPaths(git, ['rm', '-r', '--force', '--quiet', '--ignore-unmatch'], changed);
        await withPaths(git, ['checkout', base.commit], fromBase.filter((folder) => theirs.has(folder)));
        await withPaths(git, ['checkout', 'HEAD'], kept.filter((folder) => ours.has(folder)));
        const conflicts = await conflictsOf(git);
        if (conflicts.length > 0)
            throw new ConflictError(conflicts);
        await git(['commit', '--quiet', '--file=-'], `Merge ${base.name}\n\nBaselines changed on both sides are those of ${base.name}.\n`);
    }
    catch (error) {
        await git(['merge', '--abort']).catch(_common_git_js__WEBPACK_IMPORTED_MODULE_2__/* .ifGitFails */ .X2);
        throw error;
    }
    const replaced = fromBase.filter((folder) => changedIn(ours, folder) && ours.get(folder) !== theirs.get(folder));
    return { merged: true, replaced };
}
/** The message shown above the list of replaced folders. */
function refreshSummary({ merged, replaced }) {
    if (!merged)
        return {
            en: 'This branch already has all of its base.',
            ja: 'このブランチはベースの変更をすべて取り込み済みです。',
        };
    if (replaced.length === 0)
        return {
            en: 'Merged the base. No baseline conflicted.',
            ja: 'ベースをマージしました。競合したベースラインはありません。',
        };
    return {
        en: "Merged the base. Both sides had changed these baselines, which are now the base's. Accept them again after the next run:",
        ja: 'ベースをマージしました。次のベースラインは両方で変更されていたため、ベース側の内容にしました。次回の実行後にもう一度承認してください:',
    };
}
async function baselineFoldersAt(git, commit, baselines) {
    const folders = new Map();
    for (const entry of (0,_common_git_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(await git(['ls-tree', '-r', '-d', '-z', commit, '--', baselines]))) {
        const [, id, folder] = /^\d+ tree (\w+)\t(.+)$/s.exec(entry) ?? [];
        if (!id || !folder)
            continue;
        const profile = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);
        if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(profile) === baselines && (0,_store_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isProfileName */ .fB)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(profile)))
            folders.set(folder, id);
    }
    return folders;
}
async function startMerge(git, commit) {
    try {
        await git(['merge', '--no-commit', '--no-ff', '--quiet', commit]);
    }
    catch (error) {
        if (!(error instanceof _common_git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS) || (await conflictsOf(git)).length === 0)
            throw error;
    }
}
async function conflictsOf(git) {
    return (0,_common_git_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(await git(['diff', '--name-only', '--diff-filter=U', '-z']));
}
async function withPaths(git, command, paths) {
    if (paths.length > 0)
        await git([...command, ...PATHS_FROM_INPUT], paths.join('\0'));
}


/***/ }),

/***/ 82893:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _common_process_host_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83864);
/* harmony import */ var _settings_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21932);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32051);



const { stdin, stdout, stderr, env, argv } = process;
// A closed pipe (`dothen run | head`) must not end the run before its device is released.
for (const stream of [stdout, stderr])
    stream.on('error', () => { });
// Fail if the event loop empties before the command has finished.
process.exitCode = 3;
process.exitCode = await (0,_main_js__WEBPACK_IMPORTED_MODULE_2__/* .runCli */ .a)(argv.slice(2), {
    ...(0,_common_process_host_js__WEBPACK_IMPORTED_MODULE_0__/* .processHost */ .Q)(),
    stdin,
    stdout,
    stderr,
    language: (0,_settings_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .systemLanguage */ .O)(env),
});

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 32051:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ runCli)
});

// UNUSED EXPORTS: createProgram

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/locations.js
var locations = __webpack_require__(47464);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./build/commands/accept.js + 2 modules
var accept = __webpack_require__(36274);
// EXTERNAL MODULE: ./build/settings/options.js
var options = __webpack_require__(97894);
// EXTERNAL MODULE: ./build/settings/resolve.js + 1 modules
var resolve = __webpack_require__(21932);
;// CONCATENATED MODULE: ./build/cli/flags.js



/** A key on the command line would show in the process list, and scenarios are arguments. */
const NOT_FLAGS = ['anthropic-api-key', 'scenarios'];
function isFlag(name) {
    return name in options/* OPTIONS */.l && !NOT_FLAGS.includes(name);
}
function helpOf({ help, byDefault }) {
    return `${help}${byDefault ? ` (default: ${byDefault})` : ''}`.replaceAll('`', '');
}
/** Adds settings to a command as flags. Returns a function that resolves them, once the command line is parsed. */
function addSettings(command, names, terminal) {
    const given = {};
    for (const name of names.filter(isFlag)) {
        const option = options/* OPTIONS */.l[name];
        const flag = new esm/* Option */.c$(option.value ? `--${name} <${option.value}>` : `--${name}`, helpOf(option));
        // To commander, --no-baselines would be the negation of --baselines.
        flag.negate = false;
        command.addOption(flag).on(`option:${name}`, (value) => {
            const earlier = given[name];
            const repeats = option.kind === 'list' || option.kind === 'lines';
            given[name] = repeats ? [...(Array.isArray(earlier) ? earlier : []), value ?? ''] : (value ?? true);
        });
    }
    return async (more = {}) => {
        if (given.lang === 'ja' || given.lang === 'en')
            terminal.language = given.lang;
        const settings = await (0,resolve/* resolveSettings */.M)({ ...given, ...more }, terminal);
        terminal.language = settings.language;
        return settings;
    };
}

// EXTERNAL MODULE: ./build/common/sanitize.js
var sanitize = __webpack_require__(84753);
;// CONCATENATED MODULE: ./build/cli/terminal.js

function say({ stdout, language }, ...lines) {
    for (const line of lines)
        stdout.write(`${(0,sanitize/* sanitizeLines */.X$)(typeof line === 'string' ? line : line[language])}\n`);
}
function printError(terminal, ...lines) {
    say({ ...terminal, stdout: terminal.stderr }, ...lines);
}
function usesColor({ stdout, env }) {
    return !env.NO_COLOR && (stdout.isTTY === true || Boolean(env.FORCE_COLOR));
}

;// CONCATENATED MODULE: ./build/cli/accept.js





const PROMPT = { en: 'Is that true of the picture? [y/N] ', ja: '画像はこの内容を満たしていますか? [y/N] ' };
/** Shows each sentence and its picture, and takes the answer from standard input. No answer is a no. */
function askPerson(terminal, answers) {
    return async ({ scenario, sentence, picture, before }) => {
        say(terminal, '', `${scenario}: ${sentence}`);
        if (before)
            say(terminal, { en: `  Before:  ${before}`, ja: `  操作前: ${before}` });
        say(terminal, { en: `  Picture: ${picture}`, ja: `  画像:   ${picture}` });
        terminal.stdout.write(PROMPT[terminal.language]);
        const answer = await answers.next();
        if (!terminal.stdin.isTTY)
            say(terminal, '');
        return !answer.done && /^(y|yes|はい)$/i.test(answer.value.normalize('NFKC').trim());
    };
}
function printResult(result, terminal) {
    const { accepted, moved, unchanged, skipped, pruned, refused, notes } = result;
    say(terminal, ...accepted.map((file) => ({ en: `accepted  ${file}`, ja: `承認  ${file}` })));
    say(terminal, ...moved.map(({ from, to }) => ({ en: `moved     ${from} → ${to}`, ja: `移動  ${from} → ${to}` })));
    say(terminal, ...skipped.map((file) => ({ en: `left      ${file} (not new)`, ja: `保留  ${file} (新規ではありません)` })));
    say(terminal, ...pruned.map((folder) => ({ en: `pruned    ${folder}`, ja: `削除  ${folder}` })));
    for (const { scenario, reason } of refused) {
        printError(terminal, { en: `refused   ${scenario}: ${reason.en}`, ja: `拒否  ${scenario}: ${reason.ja}` });
    }
    say(terminal, ...notes, {
        en: `${accepted.length} accepted, ${unchanged.length} unchanged, ${refused.length} refused.`,
        ja: `承認 ${accepted.length} 件、変更なし ${unchanged.length} 件、拒否 ${refused.length} 件`,
    });
}
function defineAccept(command, terminal) {
    command
        .description("Make a run's new and changed screens the baselines. It needs no device")
        .argument('[scenario...]', 'only these scenario files, folders or globs')
        .option('--from <DIR|ZIP>', "a run's output folder, or a downloaded artifact (default: dothen-results)")
        .option('--new-only', 'leave every existing baseline as it is')
        .option('--confirm', 'judge undecided expectations yourself, one picture at a time')
        .option('--prune', 'remove the baselines of deleted scenarios, after a full run');
    const readSettings = addSettings(command, ['baselines', 'lang'], terminal);
    return async () => {
        const { out, baselines, root } = await readSettings();
        const flags = command.opts();
        const lines = flags.confirm && (0,external_node_readline_.createInterface)({ input: terminal.stdin, signal: terminal.signal });
        try {
            const result = await (0,accept/* acceptCandidates */.d)({
                from: (0,external_node_path_.resolve)(terminal.cwd, flags.from ?? out),
                baselines,
                scenarios: command.args.map((path) => (0,external_node_path_.resolve)(terminal.cwd, path)),
                newOnly: flags.newOnly ?? false,
                prune: flags.prune ?? false,
                confirm: lines && askPerson(terminal, lines[Symbol.asyncIterator]()),
            }, { cwd: root });
            printResult(result, terminal);
            return result.refused.length > 0 ? 1 : 0;
        }
        finally {
            lines?.close();
        }
    };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./build/device-providers/obtain.js + 59 modules
var obtain = __webpack_require__(45620);
// EXTERNAL MODULE: ./build/settings/read-options.js
var read_options = __webpack_require__(24049);
;// CONCATENATED MODULE: ./build/cli/device.js







function printEndpoint({ kind, endpoint, adbdPort }, terminal) {
    const server = `${endpoint.host}:${endpoint.port}`;
    say(terminal, `adb server: ${server}`, `serial: ${endpoint.serial}`);
    if (adbdPort)
        say(terminal, `adb connect ${endpoint.host}:${adbdPort}`);
    say(terminal, {
        en: `The ${kind} device is ready. Ctrl-C stops it.`,
        ja: `端末 (${kind}) の準備ができました。Ctrl-C で停止します。`,
    }, `  dothen run --device attached:${endpoint.serial} --adb ${server} --apk FILE`);
}
function portOf(text) {
    if (/^\d{1,5}$/.test(text) && Number(text) < 65536)
        return Number(text);
    throw new errors/* InputError */.dz((0,read_options/* invalidOption */.J)('adbd-port', { en: 'Give a port number.', ja: 'ポート番号を指定してください。' }));
}
function defineDevice(command, terminal) {
    command
        .description('Start a device, print its adb endpoint and keep it up')
        .option('--adbd-port <PORT>', 'where the embedded device takes `adb connect` (default: a free port)', '0');
    const readSettings = addSettings(command, [...Object.keys(options/* DEVICE_OPTIONS */.o), 'lang'], terminal);
    return async () => {
        const { device } = await readSettings();
        const adbdPort = portOf(command.opts().adbdPort);
        const lease = await (0,obtain/* obtainDevice */.e)(device, {
            ...terminal,
            adbdPort,
            notify: (_level, words) => printError(terminal, words),
        });
        try {
            printEndpoint(lease, terminal);
            if (lease.kind === 'attached' || terminal.signal.aborted)
                return 0;
            const stopped = (0,external_node_events_.once)(terminal.signal, 'abort').then(() => undefined);
            const reason = await Promise.race([stopped, ...(lease.ended ? [lease.ended] : [])]);
            if (reason === undefined || terminal.signal.aborted)
                return 0;
            throw new errors/* InfrastructureError */.EN({ en: `The device stopped: ${reason}`, ja: `端末が停止しました: ${reason}` });
        }
        finally {
            await lease.release();
        }
    };
}

// EXTERNAL MODULE: ./build/apk/resolve.js
var apk_resolve = __webpack_require__(96649);
// EXTERNAL MODULE: ./build/common/message.js
var message = __webpack_require__(17575);
// EXTERNAL MODULE: ./build/device-providers/attached.js
var attached = __webpack_require__(89178);
// EXTERNAL MODULE: ./build/device-providers/compatibility.js
var device_providers_compatibility = __webpack_require__(14484);
// EXTERNAL MODULE: ./build/device-providers/emulator/host-checks.js
var host_checks = __webpack_require__(80858);
// EXTERNAL MODULE: ./build/device-providers/emulator/image.js + 1 modules
var emulator_image = __webpack_require__(19786);
// EXTERNAL MODULE: ./build/embedded/jvm/tools.js
var tools = __webpack_require__(96280);
// EXTERNAL MODULE: ./build/run/plan/plan.js + 1 modules
var plan = __webpack_require__(99905);
// EXTERNAL MODULE: ./build/scenario/load.js + 13 modules
var load = __webpack_require__(97760);
;// CONCATENATED MODULE: ./build/commands/doctor.js










async function check(run) {
    try {
        return { words: await run() };
    }
    catch (error) {
        if (error instanceof errors/* ExplainedError */.hM)
            return { words: error.words, error: error };
        throw error;
    }
}
async function checkEmulator(settings, host, app) {
    let engine;
    const docker = await check(async () => {
        engine = await (0,host_checks/* checkDocker */.dN)(host);
        return (0,message/* verbatim */.B)(`Docker ${engine.version}`);
    });
    const kvm = await check(async () => (0,message/* verbatim */.B)(`KVM: ${await (0,host_checks/* checkKvm */.tO)(settings.kvmDevice, engine)}`));
    const name = (0,emulator_image/* imageName */.tO)(settings);
    const image = engine && (await (0,emulator_image/* findImage */.F1)(name, host));
    const compatibility = await check(() => {
        (0,device_providers_compatibility/* checkCompatibility */.P9)(settings, app);
        if (settings.image)
            (0,device_providers_compatibility/* checkPrebuiltCompatibility */.Qb)(app, image?.apiLevel);
        if (image)
            return { en: `The image ${name} is here`, ja: `イメージ ${name} があります` };
        return { en: `The first run gets the image ${name}`, ja: `イメージ ${name} は初回の実行時に用意します` };
    });
    const found = engine;
    return [
        docker,
        kvm,
        compatibility,
        ...(found ? [await check(() => (0,host_checks/* checkDisk */.Op)(found, settings, image !== undefined))] : []),
    ];
}
const CHECKS = {
    emulator: checkEmulator,
    attached: async (settings, { signal }) => [
        await check(async () => {
            const { serial, host, port } = await (0,attached/* findAttached */.kc)(settings, signal);
            return (0,message/* verbatim */.B)(`${serial} (${host}:${port})`);
        }),
    ],
    embedded: async (_settings, { env }) => [
        await check(async () => (0,message/* verbatim */.B)(`JDK ${(await (0,tools/* findJdk */.T7)(env)).version}`)),
        await check(() => (0,message/* verbatim */.B)(`Maven: ${(0,tools/* findMaven */["do"])(env)}`)),
    ],
};
/** Makes the checks that a run makes before boot. It starts, builds and downloads nothing. */
async function diagnose(settings, host) {
    let app;
    const readApp = async () => {
        const apk = await (0,apk_resolve/* resolveApks */.k)(settings.apks, settings.root);
        app = apk;
        // Other scenario problems are reported by `dothen lint`.
        const { scenarios } = await (0,load/* loadScenarios */.q)(settings.scenarios, { cwd: settings.root, root: settings.root });
        const forAndroid = scenarios.filter((scenario) => scenario.app !== undefined);
        const problems = (0,plan/* wrongPackages */.L)(forAndroid, apk, settings.app);
        if (problems.length > 0)
            throw new errors/* InputError */.dz(...problems);
        return (0,message/* verbatim */.B)([`${apk.packageName}, minSdk ${apk.minSdk}`, ...apk.abis].join(', '));
    };
    const apk = settings.apks.length > 0 ? [await check(readApp)] : [];
    const chosen = settings.device.device?.kind;
    const kinds = chosen ? [chosen] : ['emulator', 'attached', 'embedded'];
    const devices = kinds.map(async (kind) => ({ kind, checks: await CHECKS[kind](settings.device, host, app) }));
    return { apk, devices: await Promise.all(devices) };
}

;// CONCATENATED MODULE: ./build/cli/doctor.js





function allPass(checks) {
    return checks.every(({ error }) => !error);
}
function show(terminal, heading, checks) {
    if (checks.length === 0)
        return;
    const lines = checks.flatMap(({ words, error }) => words[terminal.language].split('\n').map((line) => `  ${error ? '✗' : '✓'} ${line}`));
    say(terminal, heading, ...lines);
}
function defineDoctor(command, terminal) {
    command
        .description('Say which devices can run on this machine, and how to fix those that cannot')
        .argument('[path...]', 'the scenarios whose app the APK must be (default: scenarios)');
    const readSettings = addSettings(command, ['apk', 'app', ...Object.keys(options/* DEVICE_OPTIONS */.o), 'lang'], terminal);
    return async () => {
        const { apk, devices } = await diagnose(await readSettings(command.args.length > 0 ? { scenarios: command.args } : {}), terminal);
        show(terminal, 'APK', apk);
        for (const { kind, checks } of devices)
            show(terminal, kind, checks);
        const ready = devices.filter(({ checks }) => allPass(checks)).map(({ kind }) => `--device ${kind}`);
        if (ready.length > 0 && allPass(apk)) {
            say(terminal, '', { en: `Ready: ${ready.join(', ')}`, ja: `使用できます: ${ready.join(', ')}` });
            return 0;
        }
        say(terminal, '', {
            en: 'Not ready. Fix what is marked ✗.',
            ja: 'このままでは実行できません。✗ の項目を直してください。',
        });
        // The codes that a run would end with.
        const all = [...apk, ...devices.flatMap(({ checks }) => checks)];
        return all.some(({ error }) => error instanceof errors/* InputError */.dz) ? 2 : 3;
    };
}

// EXTERNAL MODULE: ./build/language/phrase.js + 2 modules
var phrase = __webpack_require__(63026);
;// CONCATENATED MODULE: ./build/language/reading.js
function labelOf(target) {
    if (!target)
        return undefined;
    // In 「A」のスイッチ and "the first of the results", the words that name the thing are its holder's.
    const holder = target.within ?? target.near?.target;
    const own = target.label ?? target.id;
    if (own === undefined && target.role === 'item' && holder)
        return labelOf(holder);
    return own ?? holder?.label ?? target.roleWord;
}
const nothing = () => ({});
const targetOnly = ({ target }) => ({ label: labelOf(target) });
const DETAILS = {
    tap: targetOnly,
    long_press: ({ target, seconds }) => ({ label: labelOf(target), seconds }),
    double_tap: targetOnly,
    input: ({ target, text }) => ({ label: labelOf(target), text }),
    clear: targetOnly,
    toggle: ({ target, state }) => ({ label: labelOf(target), direction: state }),
    scroll: ({ container, direction }) => ({ label: labelOf(container), direction }),
    scroll_until: ({ target, direction }) => ({ label: labelOf(target), direction }),
    swipe: ({ target, direction }) => ({ label: labelOf(target), direction }),
    back: nothing,
    home: nothing,
    hide_keyboard: nothing,
    launch: nothing,
    restart: nothing,
    stop: nothing,
    key: ({ written }) => ({ label: written }),
    wait: ({ seconds }) => ({ seconds }),
    wait_for: ({ claim, seconds }) => ({ label: details(claim).label, seconds }),
    wait_gone: ({ target, seconds }) => ({ label: labelOf(target), seconds }),
    open_link: ({ url }) => ({ label: url }),
    rotate: ({ orientation }) => ({ direction: orientation }),
    conditional: nothing,
    visible: targetOnly,
    absent: targetOnly,
    contains: targetOnly,
    enabled: targetOnly,
    disabled: targetOnly,
    checked: targetOnly,
    unchecked: targetOnly,
    count: targetOnly,
    value: targetOnly,
    compound: nothing,
    open: nothing,
};
function details(intent) {
    return DETAILS[intent.kind](intent);
}
function toReading(intent) {
    const stated = Object.entries(details(intent)).filter(([, value]) => value !== undefined);
    return { kind: intent.kind, ...Object.fromEntries(stated) };
}

// EXTERNAL MODULE: ./build/scenario/variables.js
var variables = __webpack_require__(21258);
// EXTERNAL MODULE: ./build/run/outcome.js
var outcome = __webpack_require__(95302);
// EXTERNAL MODULE: ./build/run/rules/claim-traits.js
var claim_traits = __webpack_require__(86302);
// EXTERNAL MODULE: ./build/run/rules/decision.js
var rules_decision = __webpack_require__(98754);
// EXTERNAL MODULE: ./build/run/rules/on-screen.js
var on_screen = __webpack_require__(92246);
// EXTERNAL MODULE: ./build/run/rules/strictness.js
var rules_strictness = __webpack_require__(98870);
;// CONCATENATED MODULE: ./build/run/rules/preview.js






function whyOf({ message, candidates = [] }) {
    return [...(message ? [message] : []), ...candidates];
}
function undecided({ kind, outcome }) {
    return { kind: 'undecided', allowsFallback: kind === 'pending', why: whyOf(outcome) };
}
function previewAction(action, context, isPart) {
    const { screen, options, strictness } = context;
    switch (action.kind) {
        case 'compound': {
            // Only the first part acts on this screen.
            const [first] = action.parts;
            return first ? previewAction(first, context, true) : { kind: 'acts', action };
        }
        case 'conditional': {
            const verdict = (0,on_screen/* judgeOnScreen */.XF)((0,claim_traits/* asCondition */.EE)(action.condition), screen, options);
            if (verdict.outcome === 'holds')
                return previewAction(action.action, context, true);
            const why = whyOf((0,rules_decision/* outcomeOfVerdict */.lx)(verdict));
            return verdict.outcome === 'needs-model'
                ? { kind: 'undecided', allowsFallback: false, why }
                : { kind: 'condition-not-met', why };
        }
        case 'tap':
        case 'long_press':
        case 'double_tap':
        case 'toggle':
        case 'input':
        case 'clear':
        case 'scroll':
        case 'swipe':
        case 'scroll_until': {
            const plan = (0,on_screen/* planOnScreen */.XU)(action, screen, options);
            const why = whyOf({ message: 'message' in plan ? plan.message : undefined, candidates: plan.trace });
            if (plan.outcome === 'refuse')
                return { kind: 'refused', reason: plan.reason, why };
            if (plan.outcome !== 'needs-model')
                return { kind: 'acts', action, plan, why };
            const result = isPart || action.kind === 'scroll_until' ? (0,outcome/* withoutFallback */.Lz)((0,outcome/* refusal */.x5)(plan)) : (0,outcome/* refusal */.x5)(plan);
            const decision = (0,rules_decision/* decideFromResult */.Y5)(result, strictness);
            return decision.outcome.status === 'failed' ? { kind: 'refused', reason: 'absent', why } : undecided(decision);
        }
        case 'back':
        case 'home':
        case 'key':
        case 'hide_keyboard':
        case 'rotate':
        case 'launch':
        case 'restart':
        case 'stop':
        case 'open_link':
        case 'wait':
        case 'wait_for':
        case 'wait_gone':
            return { kind: 'acts', action };
    }
}
/**
 * What a run would do with a step if the screen never changed. It makes the same calls to the rules as a run, without
 * the waiting and the inputs. `given.strict` is the run's setting, which the step may override.
 */
function previewStep(step, screen, given) {
    const strictness = (0,rules_strictness/* strictnessOf */.s)(step, given.strict);
    const options = { ...given, strict: strictness.exact };
    if (step.intent.kind === 'open')
        return undecided((0,rules_decision/* decideOpenStep */.dd)(step, strictness));
    if (step.kind === 'do')
        return previewAction((0,variables/* bind */.oI)(step.intent, {}), { screen, options, strictness }, false);
    const verdict = (0,on_screen/* judgeOnScreen */.XF)((0,variables/* bind */.oI)(step.intent, {}), screen, { ...options, ignoresOldSnackbars: true });
    const decision = (0,rules_decision/* decideFromVerdict */.ud)(verdict, strictness);
    const { status, message } = decision.outcome;
    const why = whyOf({ message, candidates: verdict.trace });
    if (status !== 'undecided')
        return { kind: 'judged', holds: status === 'passed', why };
    const needsScroll = verdict.outcome === 'needs-model' && verdict.list !== undefined;
    return { kind: 'undecided', allowsFallback: decision.kind === 'pending', needsScroll, why };
}

// EXTERNAL MODULE: ./build/language/read.js + 29 modules
var read = __webpack_require__(54290);
;// CONCATENATED MODULE: ./build/scenario/single-step.js

/** A step for a sentence that is in no scenario file, with every option at its default. */
function singleStep(kind, sentence) {
    const base = {
        file: '',
        line: 1,
        column: 1,
        section: '',
        sentence,
        key: `${kind} | ${sentence}`,
        wait: 0,
        live: false,
    };
    if (kind === 'do')
        return { kind, ...base, intent: (0,read/* readAction */.f0)(sentence) };
    return { kind, ...base, intent: (0,read/* readClaim */.jw)(sentence), verify: 'uitree', masks: [] };
}

// EXTERNAL MODULE: ./build/screen/suggest.js
var suggest = __webpack_require__(87303);
;// CONCATENATED MODULE: ./build/commands/explain.js





/** How a sentence is read and, given a screen, what a run would do with it there. No model is asked. */
function previewSentence(request) {
    const { screen, strict = false, glossary, app } = request;
    const step = request.do === undefined ? singleStep('then', request.then ?? '') : singleStep('do', request.do);
    const preview = screen && previewStep(step, screen, { strict, glossary, expectedApp: app });
    return { reading: toReading(step.intent), preview };
}
/** `previewSentence` as JSON. */
function explainSentence(request, language) {
    const { reading, preview } = previewSentence(request);
    if (!preview)
        return { reading };
    const why = preview.why?.map((line) => line[language]);
    return { reading, result: toResult(preview), ...(why?.length && { why }) };
}
/** Where the finger would first touch the screen. */
function touchPointOf({ plan }) {
    if (!plan || plan.outcome === 'already')
        return undefined;
    const { x, y } = plan.outcome === 'stroke' ? plan.stroke.from : plan.point;
    return [x, y];
}
function toResult(preview) {
    switch (preview.kind) {
        case 'acts': {
            const { action, plan } = preview;
            if (!plan)
                return { action: action.kind };
            if (plan.outcome === 'already')
                return { action: action.kind, already: true };
            return {
                action: action.kind,
                point: touchPointOf(preview),
                ...(action.kind === 'input' && { text: action.text }),
                ...(plan.landing?.guess && { guess: true }),
            };
        }
        case 'condition-not-met':
            return { action: 'none' };
        case 'refused':
            return { refuse: preview.reason };
        case 'judged':
            return { holds: preview.holds };
        case 'undecided':
            return preview.allowsFallback ? { needs: 'model' } : { needs: 'model', undecided: true };
    }
}
/** What is on a screen, as steps to paste into a scenario. */
function sentencesFor(screen, language) {
    const { actions, claims } = (0,suggest/* whatIsHere */.l)(screen);
    const steps = (key, intents) => intents
        .flatMap((intent) => (0,phrase/* phrase */.M)(intent, language) ?? [])
        .map((sentence) => `- ${key}: ${JSON.stringify(sentence)}`);
    return [...new Set([...steps('do', actions), ...steps('then', claims)])];
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/device/connect.js + 20 modules
var connect = __webpack_require__(97275);
// EXTERNAL MODULE: ./build/run/session/errors.js
var session_errors = __webpack_require__(89038);
// EXTERNAL MODULE: ./build/screen/tree/parse.js + 1 modules
var parse = __webpack_require__(4944);
;// CONCATENATED MODULE: ./build/commands/read-screen.js







const MAX_BYTES = 20 * 1024 * 1024;
/** A saved UI dump, in either dialect. */
async function readScreenFile(file, cwd) {
    try {
        const path = (0,external_node_path_.resolve)(cwd, file);
        if ((await (0,promises_.stat)(path)).size > MAX_BYTES)
            throw new Error('It is larger than the limit of 20 MiB.');
        return (0,parse/* parseScreen */.m)(await (0,promises_.readFile)(path));
    }
    catch (error) {
        const { en, ja } = (0,errors/* messageOf */.bD)(error);
        const message = {
            en: `${en} Give the XML that \`uiautomator dump\` or Appium's page source writes.`,
            ja: `${ja} \`uiautomator dump\` か Appium のページソースの XML を指定してください。`,
        };
        throw new errors/* InputError */.dz({ file, message });
    }
}
/** What an attached device shows now. */
async function readLiveScreen(settings, host) {
    const device = await (0,connect/* connectDevice */.f)(await (0,attached/* findAttached */.kc)(settings, host.signal), { ...host, notify: () => { } });
    try {
        const xml = await device.readTree(host.signal);
        if (xml === undefined)
            throw new session_errors/* NoUiTreeError */.WL();
        return (0,parse/* parseScreen */.m)(xml, { activity: (await device.readForeground(host.signal)).activity });
    }
    finally {
        await device.close();
    }
}

// EXTERNAL MODULE: ./build/language/advice.js
var advice = __webpack_require__(85103);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
;// CONCATENATED MODULE: ./build/cli/explain-lines.js





const lineSchema = schemas/* object */.Ikc({
    do: schemas/* string */.YjP().nullish(),
    then: schemas/* string */.YjP().nullish(),
    strict: schemas/* boolean */.zMY().nullish(),
    screen: schemas/* string */.YjP().nullish(),
})
    .refine((line) => typeof line.do !== 'string' || typeof line.then !== 'string');
const BAD_LINE = new errors/* ExplainedError */.hM({
    en: 'Each line must be a JSON object with "do" or "then", and optionally "strict" and "screen".',
    ja: '各行は "do" か "then" (任意で "strict" と "screen") を持つ JSON オブジェクトにしてください。',
});
function readLine(text) {
    try {
        return lineSchema.parse(JSON.parse(text.replace(/^\uFEFF/, '')));
    }
    catch {
        throw BAD_LINE;
    }
}
/** Answers each JSON line of standard input with one line; a bad one gets `error`. Returns how many there were of each. */
async function answerLines(defaults, terminal) {
    // Lines about one screen usually come together, so the last screen is cached.
    let last;
    const answer = async (text) => {
        const line = readLine(text);
        if (line.screen && line.screen !== last?.file)
            last = { file: line.screen, screen: await readScreenFile(line.screen, terminal.cwd) };
        const screen = line.screen ? last?.screen : defaults.screen;
        const sentence = { do: line.do ?? undefined, then: line.then ?? undefined };
        if (sentence.do !== undefined || sentence.then !== undefined) {
            return explainSentence({ ...defaults, ...sentence, strict: line.strict ?? defaults.strict, screen }, terminal.language);
        }
        if (!screen)
            throw BAD_LINE;
        return { sentences: sentencesFor(screen, terminal.language) };
    };
    const count = { lines: 0, bad: 0 };
    for await (const text of (0,external_node_readline_.createInterface)({ input: terminal.stdin, signal: terminal.signal })) {
        if (text.trim() === '')
            continue;
        count.lines += 1;
        const reply = await answer(text).catch((error) => {
            count.bad += 1;
            return { error: (0,errors/* messageOf */.bD)(error)[terminal.language] };
        });
        terminal.stdout.write(`${JSON.stringify(reply)}\n`);
    }
    return count;
}

;// CONCATENATED MODULE: ./build/cli/explain.js







const REFUSALS = {
    absent: {
        en: 'Its target is not on this screen. A run fails unless scrolling finds it.',
        ja: '対象がこの画面にありません。スクロールしても見つからなければ失敗します。',
    },
    ambiguous: {
        en: 'Fails: several things match equally well.',
        ja: '失敗します: 同程度に一致する対象が複数あります。',
    },
    disabled: { en: 'Fails: its target is disabled.', ja: '失敗します: 対象が無効になっています。' },
    covered: { en: 'Its target is covered by something else.', ja: '対象がほかの要素に覆われています。' },
};
const NOTHING_TO_DO = { en: 'Does nothing on this screen.', ja: 'この画面では何もしません。' };
const NEEDS_MODEL = { en: 'Needs a model on this screen.', ja: 'この画面ではモデルが必要です。' };
const NEEDS_SCROLL = {
    en: 'A run would scroll through the list to decide it.',
    ja: '実行時にはリストをスクロールして判定します。',
};
const STAYS_UNDECIDED = {
    en: 'Undecided on this screen: the rules cannot tell, and a run asks no model for this step.',
    ja: 'この画面では判定できません: ルールでは判断できず、このステップはモデルにも任せません。',
};
function describePreview(preview) {
    switch (preview.kind) {
        case 'undecided':
            if (preview.needsScroll)
                return NEEDS_SCROLL;
            return preview.allowsFallback ? NEEDS_MODEL : STAYS_UNDECIDED;
        case 'refused':
            return REFUSALS[preview.reason];
        case 'judged':
            return preview.holds
                ? { en: 'Holds on this screen.', ja: 'この画面で成り立ちます。' }
                : { en: 'Does not hold on this screen.', ja: 'この画面では成り立ちません。' };
        case 'condition-not-met':
            return NOTHING_TO_DO;
        case 'acts': {
            if (preview.plan?.outcome === 'already')
                return NOTHING_TO_DO;
            const point = touchPointOf(preview);
            const action = `${preview.action.kind}${point ? ` (${point.join(', ')})` : ''}`;
            return { en: `Does: ${action}`, ja: `実行する操作: ${action}` };
        }
    }
}
/** A bare sentence is a `do`, unless only a `then` can read it. */
function sentenceOf(flags, bare) {
    if (flags.do !== undefined)
        return { do: flags.do };
    if (flags.then !== undefined)
        return { then: flags.then };
    if (bare === undefined)
        return undefined;
    const isClaim = (0,read/* readAction */.f0)(bare).kind === 'open' && ((0,read/* readClaim */.jw)(bare).kind !== 'open' || /こと。?$/.test(bare));
    return isClaim ? { then: bare } : { do: bare };
}
function printExplanation(request, terminal) {
    const { reading, preview } = previewSentence(request);
    const kind = request.do === undefined ? 'then' : 'do';
    const sentence = request[kind] ?? '';
    say(terminal, `${kind}: ${sentence}`, ...Object.entries(reading).map(([key, value]) => `  ${key}: ${value}`));
    if (reading.kind === 'open')
        say(terminal, (0,advice/* adviceFor */.c)(sentence, kind));
    else if (preview)
        say(terminal, describePreview(preview), ...(preview.why ?? []).map((line) => `  ${line[terminal.language]}`));
}
async function screenOf(flags, hasSentence, settings, terminal) {
    if (flags.screen !== undefined)
        return readScreenFile(flags.screen, terminal.cwd);
    const live = flags.live || flags.device || flags.adb || !(hasSentence || flags.json);
    return live ? readLiveScreen(settings.device, terminal) : undefined;
}
function defineExplain(command, terminal) {
    command
        .description('Show how a sentence is read and what it would do; with no sentence, list the screen as sentences')
        .argument('[sentence]', 'a do or then sentence')
        .option('--do <SENTENCE>', 'read it as a do')
        .option('--then <SENTENCE>', 'read it as a then')
        .option('--screen <FILE>', 'a saved UI dump')
        .option('--live', "use an attached device's screen")
        .option('--json', 'answer in JSON; with no sentence, answer each JSON line of standard input');
    const readSettings = addSettings(command, ['strict', 'app', 'device', 'adb', 'lang'], terminal);
    return async () => {
        const settings = await readSettings();
        const flags = command.opts();
        const sentence = sentenceOf(flags, command.args[0]);
        const screen = await screenOf(flags, sentence !== undefined, settings, terminal);
        const request = { ...sentence, screen, strict: settings.strict, glossary: settings.glossary, app: settings.app };
        const printJson = (value) => terminal.stdout.write(`${JSON.stringify(value)}\n`);
        if (sentence) {
            if (flags.json)
                printJson(explainSentence(request, terminal.language));
            else
                printExplanation(request, terminal);
            return 0;
        }
        const asked = flags.json && !(screen && terminal.stdin.isTTY) ? await answerLines(request, terminal) : undefined;
        if (screen && !asked?.lines) {
            const sentences = sentencesFor(screen, settings.language);
            if (flags.json)
                printJson({ sentences });
            else
                say(terminal, ...sentences);
        }
        return asked?.bad ? 2 : 0;
    };
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/commands/init/gradle.js


/** The templates' default, which suits a new Android Studio project. */
const DEFAULT_BUILD = {
    command: './gradlew assembleDebug --no-daemon',
    apk: 'app/build/outputs/apk/debug/app-debug.apk',
};
/** Only characters that mean nothing to YAML, a shell or an expression. */
const PLAIN_PATH = /^\w[\w.-]*(\/\w[\w.-]*)*$/;
/** The task that builds the APK at `apk`, a path from `cwd`, if that is where Gradle puts one. */
function gradleBuildOf(apk, cwd) {
    const [, module, variant] = /^(.*?)\/?\bbuild\/outputs\/apk\/(.+)\/[^/]+$/.exec(apk) ?? [];
    if (module === undefined || !variant || !PLAIN_PATH.test(apk))
        return undefined;
    let root = module || '.';
    while (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, root, 'gradlew'))) {
        if (root === '.')
            return undefined;
        root = external_node_path_.posix.dirname(root);
    }
    const project = (root === '.' ? module : module.slice(root.length)).split('/').filter(Boolean);
    const task = `assemble${variant.replace(/(?:^|\/)(.)/g, (_, initial) => initial.toUpperCase())}`;
    const wrapper = root === '.' ? './gradlew' : `./${root}/gradlew -p ${root}`;
    // A daemon that stayed behind would keep memory that the emulator needs.
    return { command: `${wrapper} :${[...project, task].join(':')} --no-daemon`, apk };
}

;// CONCATENATED MODULE: ./build/commands/init/files.js




/** Stands for this Action in the templates, until its repository is known. */
const ACTION_PLACEHOLDER = 'OWNER/dothen@v1';
/** By the name that each gets in .github/workflows. */
const WORKFLOWS = {
    'dothen.yml': 'gate.yml',
    'dothen-accept.yml': 'accept.yml',
    'dothen-publish.yml': 'publish.yml',
    'dothen-one-scenario.yml': 'one-scenario.yml',
};
const MESSAGES = {
    name: { en: 'The app starts', ja: 'アプリが起動する' },
    section: { en: 'launch', ja: '起動' },
    launch: { en: 'Start the app', ja: 'アプリを起動' },
    loaded: { en: 'The loading indicator is not displayed', ja: 'ローディングが表示されていないこと' },
    addChecks: {
        en: 'That proves only that the app starts and stops loading. Check what the screen says too:',
        ja: 'これで分かるのは、アプリが起動して読み込みが終わることだけです。次のように画面の文言も確認してください。',
    },
    example: { en: '"Sign in" is displayed', ja: '「ログイン」が表示されていること' },
    settings: {
        en: 'Settings that your machine and CI share. A flag or an input of the same name wins.',
        ja: '手元の実行と CI で共有する設定です。同じ名前のフラグや入力があれば、そちらが優先されます。',
    },
};
const scalar = (text) => (0,dist/* stringify */.As)(text, { lineWidth: 0, blockQuote: false }).trimEnd();
/** `check` is a sentence that was true on the app's first screen. Without it, a generic check is written. */
function firstScenario(app, language, check) {
    const advice = [`      # ${MESSAGES.addChecks[language]}`, `      # - then: ${scalar(MESSAGES.example[language])}`];
    return [
        `name: ${MESSAGES.name[language]}`,
        `app: ${scalar(app)}`,
        'steps:',
        `  - id: ${MESSAGES.section[language]}`,
        '    actions:',
        `      - do: ${MESSAGES.launch[language]}`,
        `      - then: ${scalar(check ?? MESSAGES.loaded[language])}`,
        ...(check === undefined ? advice : []),
        '',
    ].join('\n');
}
function projectFile(apks, language, locale) {
    const settings = { apk: apks.length === 1 ? apks[0] : apks, lang: language, locale };
    return `# ${MESSAGES.settings[language]}\n${(0,dist/* stringify */.As)(settings, { lineWidth: 0 })}`;
}
/** Templates are valid workflows, so filling one in means replacing its default values. */
async function workflowFrom(template, { action, build, language }) {
    return (await (0,promises_.readFile)((0,locations/* shippedPath */.x)('templates', template), 'utf8'))
        .replaceAll(ACTION_PLACEHOLDER, () => action)
        .replaceAll(`run: ${DEFAULT_BUILD.command}`, () => `run: ${build.command}`)
        .replaceAll(DEFAULT_BUILD.apk, () => build.apk)
        .replaceAll('lang: en', `lang: ${language}`);
}

// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var tinyglobby_dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./build/baseline/store/files.js
var files = __webpack_require__(94231);
// EXTERNAL MODULE: ./build/common/disk-errors.js
var disk_errors = __webpack_require__(18411);
// EXTERNAL MODULE: ./build/common/entry-at.js
var entry_at = __webpack_require__(72);
// EXTERNAL MODULE: ./build/common/make-folder.js
var make_folder = __webpack_require__(6813);
// EXTERNAL MODULE: ./build/settings/device.js
var device = __webpack_require__(91680);
// EXTERNAL MODULE: ./build/screen/checks/check.js + 4 modules
var checks_check = __webpack_require__(8842);
;// CONCATENATED MODULE: ./build/commands/init/first-check.js







const MAX_READS = 30;
const READ_INTERVAL_MS = 1000;
/** Digits are often a date or a count, and brackets would be read as a variable. */
const VOLATILE = /[\p{N}(){}（）$]/u;
/**
 * Launches the app and returns a `then` that is true on its first screen. Undefined if that screen has no stable text.
 */
async function readFirstCheck(apk, settings, host, notify) {
    const { signal, clock } = host;
    const lease = await (0,obtain/* obtainDevice */.e)(settings.device, { ...host, notify, apk });
    let device;
    try {
        device = await (0,connect/* connectDevice */.f)(lease.endpoint, { ...host, notify });
        await device.install(apk.paths, signal);
        const app = await device.app(apk.packageName, signal);
        if (!app)
            throw (0,session_errors/* notInstalled */.YT)(apk.packageName);
        const { locale } = await device.readProfile(signal);
        // The same reset as at the start of a scenario.
        await ((await device.isPhysical(signal)) ? app.stop(signal) : app.clearData(signal));
        await app.launch(signal);
        // Two reads must agree, which rules out a splash screen.
        let earlier;
        for (let read = 0; read < MAX_READS && (await app.isRunning(signal)); read++) {
            await clock.sleep(READ_INTERVAL_MS, signal);
            const sentence = await checkOnScreen(device, apk.packageName, settings.language, signal);
            if (sentence !== undefined && sentence === earlier)
                return { sentence, locale };
            earlier = sentence;
        }
        return undefined;
    }
    finally {
        await device?.close().catch(() => undefined);
        await lease.release();
    }
}
async function checkOnScreen(device, app, language, signal) {
    const [xml, { packageName, activity }] = [await device.readTree(signal), await device.readForeground(signal)];
    if (xml === undefined || packageName !== app)
        return undefined;
    const screen = (0,parse/* parseScreen */.m)(xml, { activity });
    if ((0,checks_check/* isLoading */.VP)(screen))
        return undefined;
    return (0,suggest/* whatIsHere */.l)({ ...screen, toasts: [] })
        .claims.flatMap((claim) => (claim.kind === 'visible' ? ((0,phrase/* phrase */.M)(claim, language) ?? []) : []))
        .find((sentence) => !VOLATILE.test(sentence));
}

;// CONCATENATED MODULE: ./build/commands/init.js














const FIRST_SCENARIO = 'scenarios/launch.yaml';
const IGNORED = 'dothen-results/';
const ACTION = /^\w[\w.-]*(\/[\w.-]+)+@\w[\w./-]*$|^\.\/[\w./-]*$/;
const NO_APK = {
    en: 'No debug APK was found. Build the app (`./gradlew assembleDebug`), or name an APK with --apk.',
    ja: 'デバッグ用の APK が見つかりません。アプリをビルドする (`./gradlew assembleDebug`) か、--apk で APK を指定してください。',
};
/** Sets a project up in the working folder. No file that exists is replaced; .gitignore only gains a line. */
async function init(settings, options, host) {
    const { cwd } = host;
    const { language } = settings;
    const action = checkedAction(options.action ?? ACTION_PLACEHOLDER);
    const apk = await findApk(settings, cwd);
    const paths = apk.paths.map((path) => (0,external_node_path_.relative)(cwd, path).split(external_node_path_.sep).join('/'));
    const build = paths.length === 1 && paths[0] ? gradleBuildOf(paths[0], cwd) : undefined;
    const readsScreen = options.readScreen && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, FIRST_SCENARIO));
    const check = readsScreen ? await readFirstCheck(apk, settings, host, options.notify) : undefined;
    // Written only when needed, since it would also be applied to an attached phone.
    const locale = settings.device.locale ?? (check?.locale === device/* DEFAULT_LOCALE */.Xn ? undefined : check?.locale);
    const files = new Map([
        [FIRST_SCENARIO, firstScenario(apk.packageName, language, check?.sentence)],
        [(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, 'dothen.yml')) ? 'dothen.yml' : 'dothen.yaml', projectFile(paths, language, locale)],
    ]);
    for (const [name, template] of Object.entries(WORKFLOWS)) {
        files.set(`.github/workflows/${name}`, await workflowFrom(template, { action, build: build ?? DEFAULT_BUILD, language }));
    }
    const result = {
        written: [],
        kept: [],
        checkFromScreen: check !== undefined,
        buildDetected: build !== undefined,
    };
    for (const [file, contents] of files) {
        result[(await create((0,external_node_path_.join)(cwd, file), contents).catch(unwritable(file))) ? 'written' : 'kept'].push(file);
    }
    result[(await ignoreResults((0,external_node_path_.join)(cwd, '.gitignore')).catch(unwritable('.gitignore'))) ? 'written' : 'kept'].push('.gitignore');
    return result;
}
function checkedAction(action) {
    if (ACTION.test(action))
        return action;
    const message = {
        en: `action: write it like ${ACTION_PLACEHOLDER}.`,
        ja: `action: ${ACTION_PLACEHOLDER} のように書いてください。`,
    };
    throw new errors/* InputError */.dz({ message });
}
async function findApk({ apks }, cwd) {
    const ignore = ['**/node_modules/**', '**/androidTest/**'];
    const patterns = apks.length > 0 ? apks : await (0,tinyglobby_dist/* glob */.TI)('**/build/outputs/apk/**/debug/*.apk', { cwd, ignore, deep: 10 });
    if (patterns.length === 0)
        throw new errors/* InputError */.dz({ message: NO_APK });
    return (0,apk_resolve/* resolveApks */.k)(patterns, cwd);
}
async function create(path, contents) {
    if (await (0,entry_at/* entryAt */._)(path))
        return false;
    await (0,make_folder/* makeFolder */.f)((0,external_node_path_.dirname)(path));
    await (0,promises_.writeFile)(path, contents, { flag: 'wx' }).catch(async (error) => {
        // A file that was cut short would be kept by the next `init`.
        if ((0,errors/* codeOf */.$N)(error) !== 'EEXIST')
            await (0,promises_.rm)(path, { force: true }).catch(() => { });
        throw error;
    });
    return true;
}
async function ignoreResults(path) {
    const old = (await (0,promises_.readFile)(path, 'utf8').catch(files/* ignoreMissing */.bt)) ?? '';
    if (/^(\*\*)?\/?dothen-results\/?\s*$/m.test(old))
        return false;
    const lineEnd = old.includes('\r\n') ? '\r\n' : '\n';
    await (0,promises_.appendFile)(path, `${old === '' || old.endsWith('\n') ? '' : lineEnd}${IGNORED}${lineEnd}`);
    return true;
}
function unwritable(file) {
    return (error) => {
        const code = (0,errors/* codeOf */.$N)(error);
        if (!code || (0,disk_errors/* isDiskFull */.b$)(error))
            throw (0,disk_errors/* withPath */.iD)(error, file);
        const message = {
            en: `This cannot be written (${code}). Clear the way and run \`dothen init\` again: it adds only what is missing.`,
            ja: `書き込めません (${code})。原因を取り除いて、もう一度 \`dothen init\` を実行してください。足りないファイルだけを作成します。`,
        };
        throw new errors/* InputError */.dz({ file, message });
    };
}

;// CONCATENATED MODULE: ./build/cli/init.js







const STEPS = {
    check: {
        en: `Add a check of your own to ${FIRST_SCENARIO}. It was written without reading the app's screen, so it proves only that the app starts and stops loading.`,
        ja: `${FIRST_SCENARIO} に確認項目を追加してください。アプリの画面を読まずに作成したため、今は起動して読み込みが終わることしか確認していません。`,
    },
    run: {
        en: 'Try it: `dothen run --no-baselines`. With no phone or emulator, add `--device embedded`.',
        ja: '`dothen run --no-baselines` で試してください。端末もエミュレーターもなければ `--device embedded` を付けます。',
    },
    action: {
        en: `Replace ${ACTION_PLACEHOLDER} in the workflows with the repository that dothen is published in. It is a placeholder, which --action sets.`,
        ja: `ワークフロー内の ${ACTION_PLACEHOLDER} は仮の値です。dothen を公開しているリポジトリに書き換えてください (--action でも指定できます)。`,
    },
    build: {
        en: `Check the workflows' build step. They assume that \`${DEFAULT_BUILD.command}\` makes ${DEFAULT_BUILD.apk}.`,
        ja: `ワークフローのビルド手順を確認してください。\`${DEFAULT_BUILD.command}\` で ${DEFAULT_BUILD.apk} ができる前提です。`,
    },
    root: {
        en: 'This folder is not the root of a git repository. GitHub reads .github/workflows only there, so if you move it, correct its paths and add `working-directory`.',
        ja: 'このフォルダーは git リポジトリのルートではありません。GitHub が読むのはルートの .github/workflows だけです。移動する場合は、パスを直して `working-directory` を追加してください。',
    },
    merge: {
        en: 'Merge the workflows into the default branch. Then, on a pull request, look at the pictures and comment `/dothen accept` to commit the first baselines. Until then the gate is red.',
        ja: 'ワークフローをデフォルトブランチにマージしてください。その後、プルリクエストで画像を確認して `/dothen accept` とコメントすると、最初のベースラインがコミットされます。それまでゲートは失敗します。',
    },
    cache: {
        en: 'Set the repository variable DOTHEN_IMAGE_CACHE to a private registry path, or every run builds the emulator image anew.',
        ja: 'リポジトリ変数 DOTHEN_IMAGE_CACHE に非公開レジストリのパスを設定してください。未設定だと、実行のたびにエミュレーターのイメージをビルドします。',
    },
};
function nextSteps({ written, checkFromScreen, buildDetected }, hasAction, cwd) {
    const workflowSteps = [
        !hasAction && STEPS.action,
        !buildDetected && STEPS.build,
        !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, '.git')) && STEPS.root,
        STEPS.merge,
        STEPS.cache,
    ];
    return [
        written.includes(FIRST_SCENARIO) && !checkFromScreen && STEPS.check,
        STEPS.run,
        ...(written.some((file) => file.startsWith('.github/')) ? workflowSteps : []),
    ].filter((step) => step !== false);
}
function defineInit(command, terminal) {
    command
        .description("Write a first scenario, dothen.yaml and the workflows. With --device, the first check is read off the app's screen")
        .option('--action <OWNER/REPO@REF>', `what the workflows use (default: the placeholder ${ACTION_PLACEHOLDER})`);
    const readSettings = addSettings(command, ['apk', 'device', 'adb', 'locale', 'lang'], terminal);
    return async () => {
        const settings = await readSettings();
        const { action, device } = command.opts();
        const result = await init(settings, { action, readScreen: device !== undefined, notify: (_level, words) => printError(terminal, words) }, terminal);
        const steps = nextSteps(result, action !== undefined, terminal.cwd);
        say(terminal, ...result.written.map((file) => ({ en: `wrote  ${file}`, ja: `作成  ${file}` })), ...result.kept.map((file) => ({ en: `kept   ${file} (already there)`, ja: `既存  ${file} (変更していません)` })), '', { en: 'Next:', ja: '次の手順:' }, ...steps.map((step, index) => `${index + 1}. ${step[terminal.language]}`));
        return 0;
    };
}

// EXTERNAL MODULE: ./build/commands/lint.js + 1 modules
var lint = __webpack_require__(39754);
;// CONCATENATED MODULE: ./build/cli/lint.js


function toJson({ diagnostics, needsModel, ...counts }, language) {
    const json = {
        version: 1,
        ...counts,
        problems: diagnostics.map((diagnostic) => ({ ...diagnostic, message: diagnostic.message[language] })),
        needsModel: needsModel.map((need) => ({ ...need, advice: need.advice[language] })),
    };
    return `${JSON.stringify(json, undefined, 2)}\n`;
}
function defineLint(command, terminal) {
    command
        .description('List every problem in the scenarios, and the sentences that need a model. It needs no device')
        .argument('[path...]', 'scenario files, folders or globs (default: scenarios)')
        .option('--json', 'print the result as JSON')
        .option('--strict', 'exit 1 on a warning, or on a sentence that needs a model');
    const readSettings = addSettings(command, ['requirements', 'lang'], terminal);
    return async () => {
        const settings = await readSettings(command.args.length > 0 ? { scenarios: command.args } : {});
        const { json, strict } = command.opts();
        const { language } = settings;
        const result = await (0,lint/* lintProject */.RO)(settings, terminal.clock);
        terminal.stdout.write(json ? toJson(result, language) : (0,lint/* formatLint */.BL)(result, language));
        if (result.diagnostics.some(({ severity }) => severity === 'error'))
            return 2;
        return strict && result.diagnostics.length + result.needsModel.length > 0 ? 1 : 0;
    };
}

// EXTERNAL MODULE: ./build/baseline/accept/refresh.js
var refresh = __webpack_require__(26900);
// EXTERNAL MODULE: ./build/common/git.js
var common_git = __webpack_require__(23900);
;// CONCATENATED MODULE: ./build/commands/refresh.js




const DEFAULT_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];
const NO_CHECKOUT = {
    en: 'Run this in the git checkout that holds the baselines.',
    ja: 'ベースラインのある git の作業ツリー内で実行してください。',
};
const NOT_CLEAN = {
    en: 'There are uncommitted changes, or a merge is under way. Commit or put them aside first.',
    ja: '未コミットの変更があるか、マージの途中です。先にコミットするか退避してください。',
};
/** Merges the base into the current branch. Baselines that both changed become the base's; other conflicts reject. */
async function refresh_refresh(options, host) {
    const root = (await (0,common_git/* gitIn */.uM)(host)(['rev-parse', '--show-toplevel']).catch(common_git/* ifGitFails */.X2))?.trim();
    const baselines = (0,external_node_path_.relative)(root ?? host.cwd, options.baselines)
        .split(external_node_path_.sep)
        .join('/') || '.';
    if (!root || baselines.split('/')[0] === '..' || (0,external_node_path_.isAbsolute)(baselines))
        throw new errors/* InputError */.dz({ message: NO_CHECKOUT });
    const git = (0,common_git/* gitIn */.uM)({ ...host, cwd: root });
    const edited = await git(['status', '--porcelain', '--untracked-files=no']);
    const untracked = await git(['ls-files', '--others', '--exclude-standard', '--', baselines]);
    if (edited || untracked || (await commitOf(git, 'MERGE_HEAD')))
        throw new errors/* InputError */.dz({ message: NOT_CLEAN });
    for (const name of options.base === undefined ? DEFAULT_BASES : [options.base]) {
        const commit = await commitOf(git, name);
        if (commit)
            return (0,refresh/* mergeBase */.wu)(git, { base: { commit, name }, baselines });
    }
    const wanted = options.base ?? 'origin/HEAD';
    throw new errors/* InputError */.dz({
        message: {
            en: `git does not know ${wanted}. Run \`git fetch\`, and name the base, as in \`dothen refresh origin/main\`.`,
            ja: `${wanted} が見つかりません。\`git fetch\` を実行し、\`dothen refresh origin/main\` のようにベースを指定してください。`,
        },
    });
}
async function commitOf(git, name) {
    return (await git(['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]).catch(common_git/* ifGitFails */.X2))?.trim();
}

;// CONCATENATED MODULE: ./build/cli/refresh.js




function defineRefresh(command, terminal) {
    command
        .description("Merge the base branch, taking the base's side of each baseline that both changed")
        .argument('[base]', "a branch or commit (default: the remote's default branch, as last fetched)");
    const readSettings = addSettings(command, ['baselines', 'lang'], terminal);
    return async () => {
        const { root, baselines = `${root}/baselines` } = await readSettings();
        try {
            const result = await refresh_refresh({ base: command.args[0], baselines }, terminal);
            say(terminal, (0,refresh/* refreshSummary */.iQ)(result), ...result.replaced.map((folder) => `  ${folder}`));
            return 0;
        }
        catch (error) {
            if (!(error instanceof refresh/* ConflictError */.fK))
                throw error;
            printError(terminal, error.words, ...error.files.map((file) => `  ${file}`));
            return 1;
        }
    };
}

// EXTERNAL MODULE: ./build/commands/report.js + 15 modules
var report = __webpack_require__(81649);
// EXTERNAL MODULE: ./build/commands/run.js + 83 modules
var run = __webpack_require__(42864);
// EXTERNAL MODULE: ./build/report/terminal.js
var report_terminal = __webpack_require__(63299);
;// CONCATENATED MODULE: ./build/cli/run.js








function printConclusion(results, out, terminal) {
    const { language, cwd, stdout } = terminal;
    const relativeOut = (0,external_node_path_.relative)(cwd, out) || '.';
    stdout.write((0,report_terminal/* formatConclusion */.f)(results, {
        language,
        color: usesColor(terminal),
        out: relativeOut.startsWith('..') ? out : relativeOut,
    }));
    return results.exitCode;
}
function defineRun(command, terminal) {
    command
        .description('Install an APK, run scenarios, compare with the baselines and report')
        .argument('[path...]', 'scenario files, folders or globs (default: scenarios)');
    const readSettings = addSettings(command, Object.keys(options/* OPTIONS */.l), terminal);
    return async () => {
        const settings = await readSettings(command.args.length > 0 ? { scenarios: command.args } : {});
        const write = (text) => void terminal.stdout.write(text);
        const onEvent = (0,report_terminal/* terminalReporter */.C)({ write, language: settings.language, color: usesColor(terminal) });
        const { results, unwritten } = await (0,run/* runScenarios */.z)(settings, terminal, { onEvent });
        printError(terminal, ...unwritten.map(errors/* locatedMessage */.mI));
        return printConclusion(results, settings.out, terminal);
    };
}
function defineReport(command, terminal) {
    command
        .description('Merge shards, and rebuild every report from saved events')
        .argument('[dir...]', 'output folders of runs, or their zips (default: dothen-results)')
        .option('--out <DIR>', 'where the reports go (default: the one folder itself, else dothen-results)');
    const readSettings = addSettings(command, ['lang'], terminal);
    return async () => {
        const settings = await readSettings();
        const { out: wanted, lang } = command.opts();
        const folders = command.args.length > 0 ? command.args : [settings.out];
        const language = lang === undefined ? undefined : settings.language;
        const { results, out, problems } = await (0,report/* report */.z8)(folders, { cwd: terminal.cwd, out: wanted, language });
        printError(terminal, ...problems.map(errors/* locatedMessage */.mI));
        return printConclusion(results, out, terminal);
    };
}

;// CONCATENATED MODULE: ./build/cli/usage-errors.js



/** Commander quotes the whole argument that it does not know, and a secret may be part of that. */
function withoutValue(error) {
    const [, kind, argument = '', advice] = /^error: unknown (option|command) '(.*)'(\n.*)$/s.exec(error) ?? [];
    if (!kind)
        return error;
    const [name = ''] = (kind === 'option' ? /^(?:--[a-z-]*=?|-.)/i : /^[a-z-]+$/i).exec(argument) ?? [];
    return `error: unknown ${kind} '${name}${name === argument ? '' : '…'}'${advice}`;
}
/** Refuses a `NAME=VALUE` that has slipped into the place of a path, where a later error would repeat it. */
function refuseMisplacedValues(command, cwd) {
    const flags = command.options.flatMap(({ long }) => long ?? []);
    for (const option of command.options) {
        const value = command.getOptionValue(option.attributeName());
        // Another flag is a proper value for an option that passes arguments on.
        if (typeof value === 'string' && flags.some((flag) => value.startsWith(`${flag}=`))) {
            command.error(`error: option '${option.flags}' argument missing`);
        }
    }
    if (command.registeredArguments[0]?.name() === 'sentence')
        return;
    for (const argument of command.args) {
        const [firstFolder, name] = /^([\p{L}\p{N}_-]+)=[^/]*/u.exec(argument) ?? [];
        if (!firstFolder || (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, firstFolder)))
            continue;
        const message = {
            en: `${name}=… is not a file or folder. Put --var before each variable.`,
            ja: `${name}=… というファイルやフォルダーはありません。変数には 1 つずつ --var を付けてください。`,
        };
        throw new errors/* InputError */.dz({ message });
    }
}

;// CONCATENATED MODULE: ./build/cli/main.js














const BAD_INPUT = 2;
const INFRASTRUCTURE_ERROR = 3;
/** Each declares its flags, and returns what to do once they are parsed. */
const COMMANDS = {
    run: defineRun,
    accept: defineAccept,
    refresh: defineRefresh,
    lint: defineLint,
    explain: defineExplain,
    report: defineReport,
    device: defineDevice,
    init: defineInit,
    doctor: defineDoctor,
};
function createProgram(terminal, onExit) {
    const { version } = JSON.parse((0,external_node_fs_.readFileSync)((0,locations/* shippedPath */.x)('package.json'), 'utf8'));
    const program = new esm/* Command */.uB('dothen')
        .description('Android UI tests in plain do/then sentences')
        .version(version)
        .exitOverride()
        .configureOutput({
        writeOut: (text) => terminal.stdout.write(text),
        writeErr: (text) => terminal.stderr.write(text),
        outputError: (text, write) => write(withoutValue(text)),
    })
        .hook('preAction', (_program, command) => refuseMisplacedValues(command, terminal.cwd));
    for (const [name, define] of Object.entries(COMMANDS)) {
        const command = program.command(name);
        const act = define(command, terminal);
        command.action(async () => onExit(await act()));
    }
    return program;
}
/** Runs one command line and returns its exit code. */
async function runCli(args, terminal) {
    let exitCode = 0;
    try {
        await createProgram(terminal, (code) => {
            exitCode = code;
        }).parseAsync(args, { from: 'user' });
        return exitCode;
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7)
            return error.exitCode === 0 ? 0 : BAD_INPUT;
        printError(terminal, (!terminal.signal.aborted && (0,errors/* bugStackOf */.Em)(error)) || (0,errors/* messageOf */.bD)(error));
        return error instanceof errors/* InputError */.dz ? BAD_INPUT : INFRASTRUCTURE_ERROR;
    }
}


/***/ }),

/***/ 39754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BL: () => (/* binding */ formatLint),
  RO: () => (/* binding */ lintProject)
});

// UNUSED EXPORTS: lintFiles

// EXTERNAL MODULE: ./build/common/clock.js
var clock = __webpack_require__(28410);
// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/requirement-id.js
var requirement_id = __webpack_require__(25713);
// EXTERNAL MODULE: ./build/common/sanitize.js
var sanitize = __webpack_require__(84753);
// EXTERNAL MODULE: ./build/run/plan/requirements-file.js + 3 modules
var requirements_file = __webpack_require__(11155);
// EXTERNAL MODULE: ./build/scenario/diagnostics.js
var scenario_diagnostics = __webpack_require__(52675);
// EXTERNAL MODULE: ./build/scenario/lint.js
var lint = __webpack_require__(99134);
// EXTERNAL MODULE: ./build/scenario/load.js + 13 modules
var load = __webpack_require__(97760);
// EXTERNAL MODULE: ./build/language/advice.js
var advice = __webpack_require__(85103);
;// CONCATENATED MODULE: ./build/scenario/model-needs.js

const ASKED_FOR = {
    en: '"verify: ai" always asks the model. Remove it to let rules judge first.',
    ja: '「verify: ai」は常にモデルで判定します。外すと、まずルールで判定します。',
};
/** The sentences that a run would hand to a model, each once however often it is replayed or included. */
function modelNeeds(scenarios) {
    const needs = new Map();
    for (const step of scenarios.flatMap(({ app, steps }) => (app === undefined ? [] : steps))) {
        if (step.kind === 'wait' || (step.kind === 'then' && step.verify === 'screenshot'))
            continue;
        const askedFor = step.kind === 'then' && step.verify === 'ai';
        const { file, line, column, kind, sentence } = step;
        const key = [file, line, column, sentence].join();
        if (needs.has(key) || !(askedFor || step.intent.kind === 'open'))
            continue;
        needs.set(key, { file, line, column, kind, sentence, advice: askedFor ? ASKED_FOR : (0,advice/* adviceFor */.c)(sentence, kind) });
    }
    return [...needs.values()];
}

;// CONCATENATED MODULE: ./build/commands/lint.js









const SEVERITIES = {
    error: { en: 'error', ja: 'エラー' },
    warning: { en: 'warning', ja: '警告' },
};
const NEEDS_HEADING = {
    en: 'These sentences need a model, or a decision recorded with the baselines:',
    ja: '次の文には、モデルか、ベースラインに記録済みの判断が必要です:',
};
async function lintFiles(paths, options) {
    const { scenarios, diagnostics } = await (0,load/* loadScenarios */.q)(paths, options);
    const list = options.requirements ? await (0,requirements_file/* readRequirements */.F)(options.requirements, options.root, scenarios) : undefined;
    const known = list && new Set(list.requirements.map(({ id }) => (0,requirement_id/* requirementKey */.D)(id)));
    const today = new Date((options.clock ?? clock/* systemClock */.m).now()).toISOString().slice(0, 10);
    return {
        diagnostics: (0,scenario_diagnostics/* tidy */.DZ)([
            ...diagnostics,
            ...(list?.warnings ?? []),
            ...scenarios.flatMap((scenario) => (known ? (0,lint/* unknownRequirements */.Ny)(scenario, known) : [])),
            ...scenarios.flatMap((scenario) => (0,lint/* expiredExpectedFailures */.JE)(scenario, today)),
            ...(0,lint/* skippedStartTimes */.VS)(scenarios, options.settings),
        ]),
        needsModel: modelNeeds(scenarios),
        scenarios: scenarios.length,
        steps: scenarios.reduce((sum, { steps }) => sum + steps.length, 0),
    };
}
/** The scenarios that the settings name, against the team's list if they name one. */
async function lintProject(settings, clock) {
    const { scenarios, root, gates } = settings;
    return lintFiles(scenarios, { cwd: root, root, requirements: gates.requirements, clock, settings });
}
/** Text for a terminal, ending in a newline. */
function formatLint(result, language) {
    const needs = result.needsModel.flatMap(({ file, line, column, kind, sentence, advice }) => [
        `  ${file}:${line}:${column}  ${kind}: ${sentence}`,
        `    ${advice[language]}`,
    ]);
    const blocks = [
        result.diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, language)),
        needs.length > 0 ? [NEEDS_HEADING[language], ...needs] : [],
        [summaryOf(result)[language]],
    ];
    return blocks
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.map((line) => `${(0,sanitize/* sanitizeLine */.g$)(line)}\n`).join(''))
        .join('\n');
}
function formatDiagnostic(diagnostic, language) {
    const words = `${SEVERITIES[diagnostic.severity][language]}: ${diagnostic.message[language]} [${diagnostic.code}]`;
    return (0,errors/* locatedMessage */.mI)({ ...diagnostic, message: { en: words, ja: words } })[language];
}
function summaryOf({ diagnostics, needsModel, scenarios, steps }) {
    const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
    const warnings = diagnostics.length - errors;
    const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
    return {
        en: `${counted(scenarios, 'scenario')}, ${counted(steps, 'step')}: ${counted(errors, 'error')}, ${counted(warnings, 'warning')}, ${counted(needsModel.length, 'sentence')} for a model.`,
        ja: `シナリオ ${scenarios} 件、${steps} ステップ: エラー ${errors} 件、警告 ${warnings} 件、モデルが必要な文 ${needsModel.length} 件`,
    };
}


/***/ }),

/***/ 83864:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ processHost)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28410);


/** npm forwards Ctrl-C to its child, which then receives it twice. */
const DUPLICATE_SIGNAL_MS = 1000;
/** The Host of the CLI and the Action. The first signal starts a clean shutdown; a second Ctrl-C exits at once. */
function processHost() {
    // Node 24 would let the young generation grow to 128 MB, beside an emulator that needs the memory.
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--semi-space-growth-factor=1');
    const interruption = new AbortController();
    let firstSignalAt = 0;
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(signal, () => {
            if (firstSignalAt && signal === 'SIGINT' && Date.now() - firstSignalAt > DUPLICATE_SIGNAL_MS)
                process.exit(130);
            firstSignalAt ||= Date.now();
            interruption.abort();
        });
    }
    return { cwd: process.cwd(), env: process.env, signal: interruption.signal, clock: _clock_js__WEBPACK_IMPORTED_MODULE_1__/* .systemClock */ .m };
}


/***/ }),

/***/ 63299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ terminalReporter),
/* harmony export */   f: () => (/* binding */ formatConclusion)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57336);
/* harmony import */ var _common_sanitize_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84753);
/* harmony import */ var _accept_advice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45036);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63373);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91520);
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95263);






const MAX_LISTED = 10;
const SCREEN_DIFFERS = { en: 'the screen differs from its baseline', ja: '画面がベースラインと異なります' };
const STATUS_STYLES = {
    error: ['!', 'red'],
    failed: ['✗', 'red'],
    undecided: ['?', 'yellow'],
    changed: ['≠', 'yellow'],
    new: ['+', 'yellow'],
    flaky: ['~', 'yellow'],
    'known-failure': ['✗', 'dim'],
    skipped: ['-', 'dim'],
    'not-run': ['-', 'dim'],
    passed: ['✓', 'green'],
};
/** All terminal output goes through here, so all of it is sanitized. */
function print(lines, color) {
    const colors = { ...picocolors__WEBPACK_IMPORTED_MODULE_4__.createColors(color), plain: String };
    return lines.map(([text, tone = 'plain']) => `${text && colors[tone]((0,_common_sanitize_js__WEBPACK_IMPORTED_MODULE_5__/* .sanitizeLine */ .g$)(text))}\n`).join('');
}
function marked(status, text, indent = '') {
    const [mark, tone] = STATUS_STYLES[status];
    return [`${indent}${mark} ${text}`, tone];
}
function indented(texts, indent, tone) {
    return texts.map((text) => [indent + text, tone]);
}
function noteLines({ level, message, scenario, line }, language) {
    const label = level === 'warning' ? `${_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITY_LABELS */ .Gs.warning[language]}: ` : '';
    const place = scenario && level === 'warning' ? `${(0,_details_js__WEBPACK_IMPORTED_MODULE_1__/* .formatLocation */ .j$)({ file: scenario, line })}: ` : '';
    const indent = scenario && level !== 'warning' ? '    ' : '';
    return indented((0,_common_sanitize_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(label + place + message[language]), indent, level === 'warning' ? 'yellow' : 'dim');
}
function stepLines({ step }, language) {
    if (step.status === 'not-run')
        return [];
    const by = step.by && step.by !== 'rule' ? ` [${_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .DECIDED_BY_LABELS */ .XP[step.by][language]}]` : '';
    const guess = step.guessed ? ` [${{ en: 'guessed', ja: '推測' }[language]}: ${step.guessed.join(', ')}]` : '';
    const slow = step.ms >= 1000 ? ` (${(0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(step.ms)[language]})` : '';
    const sentence = (0,_common_sanitize_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(step.sentence.trim()).join(' ');
    const [text, tone] = marked(step.status, `${step.kind}: ${sentence}${by}${guess}${slow}`, '  ');
    return [[text, step.status === 'passed' ? 'plain' : tone]];
}
/** Live progress: a line for each step as it ends. Explanations are printed at the end of the run. */
function terminalReporter(options) {
    const { language, color } = options;
    const names = new Map();
    let [done, ms] = [0, 0];
    let total = 0;
    const heading = ({ scenario, attempt, repetitions }) => {
        const repetition = {
            en: ` (repetition ${attempt} of ${repetitions})`,
            ja: ` (繰り返し ${attempt}/${repetitions})`,
        };
        const retry = attempt > 1 ? { en: ` (attempt ${attempt})`, ja: ` (${attempt} 回目)` }[language] : '';
        return [
            [''],
            [
                `[${done + 1}/${total}] ${names.get(scenario) ?? ''}  ${scenario}${repetitions ? repetition[language] : retry}`,
                'bold',
            ],
        ];
    };
    const ending = ({ findings }) => {
        const [status = 'error'] = findings;
        const line = marked(status, `${(0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsLabel */ .Pk)({ findings })[language]} (${(0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(ms)[language]})`);
        if (status === 'skipped')
            total -= 1;
        else
            done += 1;
        ms = 0;
        return status === 'skipped' ? [] : [line];
    };
    const linesFor = (event) => {
        switch (event.type) {
            case 'run-started':
                for (const { file, name } of event.scenarios)
                    names.set(file, name);
                total = names.size;
                return [];
            case 'device-ready':
                return [[(0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .deviceSummary */ .v7)({ name: '', device: event })[language]]];
            case 'note':
                return noteLines(event, language);
            case 'attempt-started':
                return heading(event);
            case 'step-finished':
                return stepLines(event, language);
            case 'checkpoint':
                return event.checkpoint.status === 'changed' ? [marked('changed', SCREEN_DIFFERS[language], '  ')] : [];
            case 'attempt-finished':
                ms += event.result.ms;
                return [];
            case 'scenario-finished':
                return ending(event);
            case 'base-result':
            case 'model-usage':
            case 'orphans':
            case 'problem':
            case 'run-finished':
                return [];
        }
    };
    return (event) => {
        const text = print(linesFor(event), color);
        if (text)
            options.write(text);
    };
}
function toneOfDiff(line) {
    if (line.startsWith('+'))
        return 'green';
    return line.startsWith('-') ? 'red' : 'dim';
}
function titleOf({ status, blocks, scenario }, { legs: matrix }, language) {
    const finding = (0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsLabel */ .Pk)({ findings: [status], cause: scenario.cause })[language];
    const nonBlocking = blocks ? '' : ` (${_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .DOES_NOT_BLOCK */ .uo[language]})`;
    return `${finding}${nonBlocking}: ${scenario.name}${matrix.length > 1 ? ` [${scenario.leg}]` : ''}`;
}
function detailBlock(detail, results, language, folder) {
    const repeats = (0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .truncateList */ .Xs)(detail.repeats.map(_details_js__WEBPACK_IMPORTED_MODULE_1__/* .formatLocation */ .j$), MAX_LISTED, language);
    return [
        marked(detail.status, titleOf(detail, results, language)),
        [`  ${[(0,_details_js__WEBPACK_IMPORTED_MODULE_1__/* .formatLocation */ .j$)(detail), ...(0,_common_sanitize_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(detail.sentence ?? '')].join('  ').trimEnd()}`, 'bold'],
        ...indented((0,_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .explanationLines */ .bO)(detail, language, folder), '  '),
        ...(0,_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .diffLines */ .Pp)(detail, language).map((line) => [`    ${line}`, toneOfDiff(line)]),
        ...indented((0,_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .suggestedMaskLines */ .Iy)(detail, language), '  '),
        ...indented((0,_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .logLines */ .OG)(detail, language), '    ', 'dim'),
        ...indented(repeats.length > 0 ? [(0,_details_js__WEBPACK_IMPORTED_MODULE_1__/* .repeatsHeading */ .dx)(detail)[language]] : [], '  '),
        ...indented(repeats, '    '),
    ];
}
function newBlock(details, language) {
    const [first] = details;
    if (!first)
        return [];
    const listed = details.map(({ scenario }) => `${scenario.file}  ${scenario.name}`);
    return [
        marked('new', `${_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUS_LABELS */ .Zt.new[language]}: ${first.message[language]}`),
        ...indented((0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .truncateList */ .Xs)([...new Set(listed)], MAX_LISTED, language), '  '),
    ];
}
function gateLines({ scenarios, requirements, coverage }, language) {
    const proofs = scenarios.flatMap(({ file, proof }) => proof ? `${file}: ${_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .PROOF_LABELS */ .F_[proof.outcome][language]}` : []);
    const unmet = requirements
        .filter(({ status }) => status !== 'passed')
        .map(({ id, title, status }) => `${[id, title].filter(Boolean).join(' ')}: ${_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUS_LABELS */ .Zt[status][language]}`);
    const heading = coverage ? (0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .coverageSummary */ .rL)(coverage) : { en: 'Requirements:', ja: '要件:' };
    return [
        ...indented(proofs.length > 0 ? [{ en: 'On the base build:', ja: 'ベースのビルドでの結果:' }[language]] : [], ''),
        ...indented((0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .truncateList */ .Xs)(proofs, MAX_LISTED, language), '  '),
        ...indented(coverage || unmet.length > 0 ? [heading[language]] : [], ''),
        ...indented((0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .truncateList */ .Xs)(unmet, MAX_LISTED, language), '  '),
    ];
}
/** Every problem explained, then the counts, the report and the command to accept. `out` is the folder as shown. */
function formatConclusion(results, { language, color, out }) {
    const folder = `${out.replace(/[\\/]+$/, '')}/`;
    const details = (0,_details_js__WEBPACK_IMPORTED_MODULE_1__/* .groupedDetails */ .jT)(results);
    const isNew = ({ status, scenario }) => status === 'new' && scenario.renamedFrom === undefined;
    const unreached = results.scenarios.filter(({ reached }) => !reached).length;
    const blocks = [
        ...details.filter((detail) => !isNew(detail)).map((detail) => detailBlock(detail, results, language, folder)),
        newBlock(details.filter(isNew), language),
        ...results.problems.map((problem) => {
            const [first, ...rest] = (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .problemLines */ .pb)(problem, language);
            const tone = problem.severity === 'warning' ? 'yellow' : 'red';
            return [
                ...indented([`${_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITY_LABELS */ .Gs[problem.severity][language]}: ${first}`], '', tone),
                ...indented(rest, ''),
            ];
        }),
        unreached > 0 ? [marked('error', (0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .notReachedMessage */ .TG)(unreached)[language])] : [],
        gateLines(results, language),
        [
            [(0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .headline */ .Pl)(results)[language], results.exitCode === 0 ? 'green' : 'red'],
            ...(0,_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .runSummary */ .KL)(results).map((fact) => [fact[language], 'dim']),
            [`${{ en: 'Report', ja: 'レポート' }[language]}: ${folder}report.html`],
        ],
        ...(0,_accept_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .acceptAdvice */ .pu)(results, (0,_accept_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .acceptCommand */ .O3)(results, out)).map(({ why, command }) => [
            [why[language]],
            [`  ${command}`, 'bold'],
        ]),
    ];
    return blocks.map((lines) => (lines.length > 0 ? `\n${print(lines, color)}` : '')).join('');
}


/***/ })

};
