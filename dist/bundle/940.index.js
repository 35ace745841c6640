export const id = 940;
export const ids = [940];
export const modules = {

/***/ 95940:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mainStep: () => (/* binding */ mainStep)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
;// CONCATENATED MODULE: ./build/github/client.js



/** All the waiting for rate limits that one step will do. */
const PATIENCE_MS = 180_000;
const REQUEST_MS = 120_000;
const BETWEEN_WRITES_MS = 1000;
const TRIES = 4;
const refusalSchema = schemas/* object */.Ikc({
    status: schemas/* number */.aig(),
    message: schemas/* string */.YjP(),
    response: schemas/* object */.Ikc({ headers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()) }).optional(),
});
/** The HTTP status of a request that failed. */
function statusOf(error) {
    return refusalSchema.safeParse(error).data?.status;
}
/** How long GitHub asks us to wait. Undefined if this is no rate limit. */
function limitedFor(error, now) {
    const { status, message = '', response } = refusalSchema.safeParse(error).data ?? {};
    if (status !== 403 && status !== 429)
        return undefined;
    const header = (name) => Number(response?.headers[name] ?? Number.NaN);
    if (header('retry-after') >= 0)
        return header('retry-after') * 1000;
    if (header('x-ratelimit-remaining') === 0)
        return Math.max(1000, header('x-ratelimit-reset') * 1000 - now || 60_000);
    return status === 429 || /rate limit/i.test(message) ? 60_000 : undefined;
}
/** The token may not do this. GitHub answers 404 for what a token may not even see. */
function isForbidden(error) {
    return [401, 403, 404].includes(statusOf(error) ?? 0) && limitedFor(error, 0) === undefined;
}
/** For a request that a mode cannot do without: if it is refused, the error names the permission. */
function needing(permission) {
    const message = {
        en: `GitHub refused the token. Give this job the permission \`${permission}\`.`,
        ja: `GitHub がトークンを拒否しました。このジョブに \`${permission}\` 権限を付与してください。`,
    };
    return (error) => {
        throw isForbidden(error) ? new errors/* InputError */.dz({ message }) : error;
    };
}
/** Endless for what must not be repeated: a POST that broke half-way may have been carried out. */
function outageWait(error, method, tried) {
    return (statusOf(error) ?? 0) >= 500 && method !== 'POST' ? tried * 1000 : Number.POSITIVE_INFINITY;
}
/** A client that spaces its writes, obeys rate limits within a bound, and repeats what is safe to repeat. */
function createOctokit(token, apiUrl, { clock, signal }) {
    // With no token at all, GitHub's own refusal is the clearest answer.
    const octokit = (0,github/* getOctokit */.Q)(token || 'none', { baseUrl: apiUrl });
    let waited = 0;
    let nextWriteAt = 0;
    octokit.hook.wrap('request', async (request, options) => {
        const writes = options.method !== 'GET' && !options.url.endsWith('/graphql');
        for (let tried = 1;; tried += 1) {
            if (writes) {
                const pause = Math.max(0, nextWriteAt - clock.now());
                nextWriteAt = clock.now() + pause + BETWEEN_WRITES_MS;
                await clock.sleep(pause, signal);
            }
            try {
                // The hooks inside this one are bound to this very object.
                options.request = { ...options.request, signal: AbortSignal.any([signal, AbortSignal.timeout(REQUEST_MS)]) };
                return await request(options);
            }
            catch (error) {
                const wait = limitedFor(error, clock.now()) ?? outageWait(error, options.method, tried);
                if (tried === TRIES || waited + wait > PATIENCE_MS)
                    throw error;
                waited += wait;
                await clock.sleep(wait, signal);
            }
        }
    });
    return octokit;
}

// EXTERNAL MODULE: ./build/report/accept-advice.js
var accept_advice = __webpack_require__(45036);
// EXTERNAL MODULE: ./build/report/markdown/escape.js
var markdown_escape = __webpack_require__(57914);
// EXTERNAL MODULE: ./build/report/markdown/render.js + 4 modules
var render = __webpack_require__(95259);
// EXTERNAL MODULE: ./build/report/saved-runs.js
var saved_runs = __webpack_require__(22987);
;// CONCATENATED MODULE: ./build/github/manifest.js




const MANIFEST_FILE = 'github.json';
const MOST_BYTES = 4096;
/** A path that stays inside the folder that it starts from. */
function staysInside(path) {
    return !/^\/|^\.\.(\/|$)|[\\:\p{Cc}]/u.test(external_node_path_.posix.normalize(path));
}
const manifestSchema = schemas/* object */.Ikc({
    /** The project's root, from the repository's. Empty if they are the same. */
    root: schemas/* string */.YjP().refine(staysInside).catch(''),
    job: schemas/* string */.YjP().optional(),
    step: schemas/* string */.YjP().optional(),
    /** How many jobs its matrix has. */
    matrixSize: schemas/* number */.aig().int().optional(),
});
async function writeManifest(folder, manifest) {
    const file = (0,external_node_path_.join)(folder, MANIFEST_FILE);
    await (0,promises_.rm)(file, { force: true });
    await (0,promises_.writeFile)(file, JSON.stringify(manifest), { flag: 'wx' });
}
/** One that is absent or malformed says nothing. */
async function readManifest(folder) {
    const file = (0,external_node_path_.join)(folder, MANIFEST_FILE);
    const entry = await (0,saved_runs/* entryAt */._f)(file);
    if (!entry?.isFile() || entry.size > MOST_BYTES)
        return { root: '' };
    try {
        return manifestSchema.parse(JSON.parse(await (0,promises_.readFile)(file, 'utf8')));
    }
    catch {
        return { root: '' };
    }
}

;// CONCATENATED MODULE: ./build/github/workflow.js


const sha = schemas/* string */.YjP().regex(/^(?!0+$)[0-9a-f]{40,64}$/);
const perhaps = (schema) => schema.optional().catch(undefined);
const side = perhaps(schemas/* object */.Ikc({ sha }));
const changeSchema = schemas/* object */.Ikc({
    pull_request: perhaps(schemas/* object */.Ikc({ number: schemas/* number */.aig(), head: side, base: side })),
    merge_group: perhaps(schemas/* object */.Ikc({ base_sha: sha })),
    before: perhaps(sha),
})
    .catch({});
async function readWorkflow({ env, cwd }) {
    const payload = env.GITHUB_EVENT_PATH ? JSON.parse(await (0,promises_.readFile)(env.GITHUB_EVENT_PATH, 'utf8')) : {};
    const { pull_request: pull, merge_group: queue, before } = changeSchema.parse(payload);
    const [owner = '', repo = ''] = env.GITHUB_REPOSITORY?.split('/') ?? [];
    return {
        eventName: env.GITHUB_EVENT_NAME ?? '',
        payload,
        serverUrl: env.GITHUB_SERVER_URL || 'https://github.com',
        apiUrl: env.GITHUB_API_URL || 'https://api.github.com',
        repo: { owner, repo },
        file: /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0] ?? env.GITHUB_WORKFLOW ?? '',
        job: env.GITHUB_JOB ?? '',
        step: env.GITHUB_ACTION ?? '',
        runId: Number(env.GITHUB_RUN_ID) || 0,
        attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
        workspace: env.GITHUB_WORKSPACE || cwd,
        commit: pull?.head?.sha ?? sha.safeParse(env.GITHUB_SHA).data,
        base: pull ? pull.base?.sha : (queue?.base_sha ?? before),
        pullRequest: pull?.number,
    };
}
function repositoryUrl({ serverUrl, repo }) {
    return `${serverUrl}/${repo.owner}/${repo.repo}`;
}

;// CONCATENATED MODULE: ./build/github/page.js






/** GitHub drops a summary of over 1 MiB whole. */
const SUMMARY_BYTES = 1_000_000;
const MOST_ERROR_LINES = 40;
function runUrl(origin) {
    return `${repositoryUrl(origin)}/actions/runs/${origin.runId}`;
}
function artifactUrl(origin, id) {
    return `${runUrl(origin)}/artifacts/${id}`;
}
function blobUrl(origin, ref, path) {
    // Through UTF-8, since half a surrogate pair cannot be encoded.
    const parts = Buffer.from(`${ref}/${path}`).toString().split('/');
    return `${repositoryUrl(origin)}/blob/${parts.map(encodeURIComponent).join('/')}`;
}
function lineUrl({ origin, root }, file, line) {
    const path = external_node_path_.posix.join(root, file);
    return staysInside(path) ? `${blobUrl(origin, origin.commit ?? 'HEAD', path)}#L${line}` : runUrl(origin);
}
/** To be typed at the repository's root. */
function commandToAccept({ results, origin, root, artifact }) {
    if (!artifact)
        return undefined;
    const folder = `${accept_advice/* DEFAULT_OUT */.xu}/artifact-${artifact.id}`;
    const enter = root ? [`cd './${root.replaceAll("'", String.raw `'\''`)}'`] : [];
    const download = `gh run download ${origin.runId} --repo ${origin.repo.owner}/${origin.repo.repo} --name ${artifact.name} --dir ${folder}`;
    return [...enter, download, (0,accept_advice/* acceptCommand */.O3)(results, folder)].join('\n');
}
function caption(title, origin) {
    return title ? `<sub>${(0,markdown_escape/* link */.nf)((0,markdown_escape/* code */.aY)(title, 200), runUrl(origin))}</sub>\n\n` : '';
}
function renderPage(page, language, maxBytes) {
    const { results, origin, artifact, pictures, notices } = page;
    const above = caption(page.title, origin);
    const report = (0,render/* renderMarkdown */.G)(results, {
        language,
        maxBytes: maxBytes - Buffer.byteLength(above),
        notices,
        pictureUrl: (path) => pictures?.get(path),
        lineUrl: (file, line) => lineUrl(page, file, line),
        artifactUrl: artifact && artifactUrl(origin, artifact.id),
        acceptCommand: commandToAccept(page),
    });
    return above + report;
}
/** In place of a report, when there are no results to make one from. */
function renderFailure(lines, { title, origin }, language) {
    const heading = { en: 'No results', ja: '結果がありません' }[language];
    const shown = lines.length > MOST_ERROR_LINES ? [...lines.slice(0, MOST_ERROR_LINES), '…'] : lines;
    return `${caption(title, origin)}## 💥 dothen · ${heading}\n\n${(0,markdown_escape/* fenced */.OF)(shown, 'text', 380)}\n`;
}

// EXTERNAL MODULE: ./build/common/git.js
var common_git = __webpack_require__(23900);
;// CONCATENATED MODULE: ./build/github/accept/pull.js


const MOVED = {
    en: 'The branch has changed since you asked, so nothing was committed. Look at the new run, then ask again.',
    ja: '依頼のあとでブランチが更新されたため、何もコミットしていません。新しい実行結果を確認してから、もう一度依頼してください。',
};
const NO_WRITE_ACCESS = {
    en: 'Only someone with write access to this repository can ask for this.',
    ja: 'この操作を依頼できるのは、リポジトリへの書き込み権限がある人だけです。',
};
const NOT_OPEN = {
    en: 'This pull request is closed, or its repository is gone.',
    ja: 'このプルリクエストはクローズ済みか、元のリポジトリが削除されています。',
};
const FROM_DEFAULT_BRANCH = {
    en: "This pull request's head is the default branch, to which dothen does not commit. Use another branch.",
    ja: 'このプルリクエストのヘッドはデフォルトブランチです。dothen はそこにはコミットしません。別のブランチを使ってください。',
};
function ifNotFound(error) {
    if (statusOf(error) === 404)
        return undefined;
    throw error;
}
/** The payload's `author_association` would not do: a member or collaborator may have read access only. */
async function requireWriter({ octokit, workflow }, username) {
    const answer = await octokit.rest.repos
        .getCollaboratorPermissionLevel({ ...workflow.repo, username })
        .catch(ifNotFound);
    // GitHub reports `maintain` as write here, and `triage` as read.
    if (!['admin', 'write'].includes(answer?.data.permission ?? 'none'))
        throw new errors/* ExplainedError */.hM(NO_WRITE_ACCESS);
}
/** The pull request as it is now. Rejects unless its branch is one to commit to. */
async function readPull({ octokit, workflow }, request) {
    const { data } = await octokit.rest.pulls.get({ ...workflow.repo, pull_number: request.pull });
    const { head, base } = data;
    if (data.state !== 'open' || !head.repo)
        throw new errors/* ExplainedError */.hM(NOT_OPEN);
    const isFork = head.repo.full_name !== base.repo.full_name;
    if (!isFork && head.ref === base.repo.default_branch)
        throw new errors/* ExplainedError */.hM(FROM_DEFAULT_BRANCH);
    if (request.labelledHead !== undefined && request.labelledHead !== head.sha)
        throw new errors/* ExplainedError */.hM(MOVED);
    return {
        number: request.pull,
        commit: head.sha,
        head: { name: head.ref, repository: head.repo.full_name, url: head.repo.clone_url },
        base: { name: base.ref, repository: base.repo.full_name, url: base.repo.clone_url },
        isLocked: isFork && !data.maintainer_can_modify,
    };
}

;// CONCATENATED MODULE: ./build/github/accept/clone.js





const BOT = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };
const PASSED_ON = /^(path|systemroot|tmpdir|(https?|all|no)_proxy|ssl_cert_\w+|git_ssl_ca\w+)$/i;
const PLAIN_FILE = /^100[0-7]{3} /;
/** The branch cannot be written from here, though a person could do it on their own machine. */
class UnwritableError extends errors/* ExplainedError */.hM {
}
/** How a token is spelt in git's header. It needs masking too. */
function credentialOf(token) {
    return Buffer.from(`x-access-token:${token}`).toString('base64');
}
/**
 * With none of the machine's git settings there is no hook, filter or merge driver for a pull request's files to
 * call on. The token travels in the environment, and only to `url`.
 */
function sealed(env, home, url, token) {
    const settings = (0,common_git/* gitSettings */.Ug)([
        [`http.${url}.extraHeader`, `Authorization: Basic ${credentialOf(token)}`],
        ['core.symlinks', 'false'],
        ['gc.auto', '0'],
        ['maintenance.auto', 'false'],
        ['user.name', BOT.name],
        ['user.email', BOT.email],
    ]);
    return {
        ...Object.fromEntries(Object.entries(env).filter(([name]) => PASSED_ON.test(name))),
        HOME: home,
        GIT_CONFIG_NOSYSTEM: '1',
        ...settings,
    };
}
/** A throwaway copy of a pull request's head. Its files are data: nothing in it is run or read as settings. */
class Clone {
    root;
    git;
    #pusher;
    #pull;
    constructor(pull, access, scratch, { env, signal }) {
        this.root = (0,external_node_path_.join)(scratch, 'clone');
        this.#pull = pull;
        this.git = (0,common_git/* gitIn */.uM)({ cwd: this.root, signal, env: sealed(env, scratch, pull.base.url, access.token) });
        this.#pusher = (0,common_git/* gitIn */.uM)({ cwd: this.root, signal, env: sealed(env, scratch, pull.head.url, access.pushToken) });
    }
    async checkOutHead() {
        await this.#checkOut('--depth=1');
    }
    /** Also fetches the history that a merge needs, and gives the base's newest commit. */
    async checkOutWithBase() {
        await this.#checkOut('--filter=blob:none', `refs/heads/${this.#pull.base.name}:refs/base`);
        return (await this.git(['rev-parse', 'refs/base'])).trim();
    }
    async #checkOut(extent, ...more) {
        const { base, commit } = this.#pull;
        await (0,promises_.mkdir)(this.root);
        await this.git(['init', '--quiet', '--template=']);
        await this.git(['remote', 'add', 'origin', base.url]);
        await this.git(['fetch', '--quiet', '--no-tags', extent, 'origin', commit, ...more]);
        await this.git(['checkout', '--quiet', '--detach', commit]);
    }
    /** Rejects when a link or submodule is in `folder`, or on the way to it. */
    async requirePlain(folder) {
        for (const entry of (0,common_git/* entriesOf */.Mc)(await this.git(['ls-files', '--stage', '-z']))) {
            const path = entry.slice(entry.indexOf('\t') + 1);
            const isOnTheWay = `${folder}/`.startsWith(`${path}/`);
            if (!isOnTheWay && (PLAIN_FILE.test(entry) || !path.startsWith(`${folder}/`)))
                continue;
            throw new errors/* ExplainedError */.hM({
                en: `${path} is a link, a submodule or in the way. The baselines must be plain folders and files.`,
                ja: `${path} がリンクかサブモジュール、または同名のファイルです。ベースラインは通常のフォルダーとファイルにしてください。`,
            });
        }
    }
    /** Commits what changed in `folder`, and nothing else. */
    async commit(folder, message) {
        await this.git(['add', '--force', '--all', '--', folder]);
        const staged = await this.git(['diff', '--cached', '--name-only', '--no-renames', '-z']);
        if ((0,common_git/* entriesOf */.Mc)(await this.git(['check-attr', '-z', '--stdin', 'filter'], staged)).includes('lfs')) {
            throw new UnwritableError({
                en: 'The baselines are kept in Git LFS, which the accept mode does not write.',
                ja: 'ベースラインが Git LFS で管理されています。accept モードは Git LFS には書き込めません。',
            });
        }
        await this.git(['commit', '--quiet', '--file=-'], message);
    }
    /** Gives the commit that is now the branch's head. */
    async push() {
        const { head, commit } = this.#pull;
        const ref = `refs/heads/${head.name}`;
        try {
            // Our commit is a child of `commit`, so this only ever fast-forwards. The lease makes it stricter than a plain
            // push, which would bring back a branch that was deleted or rewound in the meantime.
            await this.#pusher(['push', '--quiet', `--force-with-lease=${ref}:${commit}`, head.url, `HEAD:${ref}`]);
        }
        catch (error) {
            if (!(error instanceof common_git/* GitError */.XS))
                throw error;
            const now = await this.#pusher(['ls-remote', head.url, ref]).catch(common_git/* ifGitFails */.X2);
            throw now === undefined || now.includes(`${commit}\t${ref}\n`) ? refusedPush(error) : new errors/* ExplainedError */.hM(MOVED);
        }
        return (await this.git(['rev-parse', 'HEAD'])).trim();
    }
}
function refusedPush({ words }) {
    return new UnwritableError({
        en: `This workflow's token cannot push to the branch. ${words.en}`,
        ja: `このワークフローのトークンではブランチにプッシュできません。${words.ja}`,
    });
}

;// CONCATENATED MODULE: ./build/github/accept/command.js

const PREFIX = '/dothen';
const MOST_WORDS = 200;
const USAGE = {
    en: 'That is not a command. Write one of: `/dothen accept [SCENARIO...] [--new-only] [--prune]`, `/dothen confirm SCENARIO...`, `/dothen refresh`.',
    ja: 'コマンドを読み取れません。`/dothen accept [SCENARIO...] [--new-only] [--prune]`、`/dothen confirm SCENARIO...`、`/dothen refresh` のいずれかを書いてください。',
};
/** The words after `/dothen`, if a comment's first line begins so. A quotation or a later line is only talk. */
function commandWords(comment) {
    const [line = ''] = comment.trimStart().split(/[\r\n]/, 1);
    const [first, ...words] = line.match(/"[^"]*"|'[^']*'|`[^`]*`|\S+/g) ?? [];
    return first === PREFIX ? words.map((word) => word.replace(/^(["'`])(.*)\1$/s, '$2')) : undefined;
}
/** Throws on anything that is not understood whole: a misspelt `--new-only` must not accept everything. */
function readCommand([verb, ...words]) {
    const flags = words.filter((word) => word.startsWith('-'));
    const scenarios = words.filter((word) => !word.startsWith('-'));
    const [newOnly, prune] = [flags.includes('--new-only'), flags.includes('--prune')];
    if (words.length > MOST_WORDS || words.includes(''))
        throw new errors/* ExplainedError */.hM(USAGE);
    if (verb === 'refresh' && words.length === 0)
        return { verb };
    if (verb === 'confirm' && flags.length === 0 && scenarios.length > 0)
        return { verb, scenarios, newOnly, prune };
    if (verb === 'accept' && flags.length === Number(newOnly) + Number(prune))
        return { verb, scenarios, newOnly, prune };
    throw new errors/* ExplainedError */.hM(USAGE);
}

// EXTERNAL MODULE: ./build/common/inert.js
var inert = __webpack_require__(28224);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
;// CONCATENATED MODULE: ./build/github/accept/request.js


const ACCEPT_LABEL = 'dothen-accept';
const time = iso/* datetime */.w$({ offset: true }).transform(Date.parse);
const user = schemas/* object */.Ikc({ login: schemas/* string */.YjP() });
// An edited comment is left out, since someone other than its author may have edited it.
const commented = schemas/* object */.Ikc({
    action: schemas/* literal */.euz('created'),
    issue: schemas/* object */.Ikc({ number: schemas/* number */.aig(), pull_request: schemas/* object */.Ikc({}) }),
    comment: schemas/* object */.Ikc({ body: schemas/* string */.YjP(), user, created_at: time }),
});
const labelled = schemas/* object */.Ikc({
    action: schemas/* literal */.euz('labeled'),
    label: schemas/* object */.Ikc({ name: schemas/* literal */.euz(ACCEPT_LABEL) }),
    sender: user,
    pull_request: schemas/* object */.Ikc({ number: schemas/* number */.aig(), updated_at: time, head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }) }),
});
/** Undefined for an event that asks nothing of us, such as another label or an ordinary comment. */
function requestIn(payload) {
    const { data: label } = labelled.safeParse(payload);
    if (label) {
        const { number, updated_at: at, head } = label.pull_request;
        return { pull: number, user: label.sender.login, at, words: ['accept'], labelledHead: head.sha };
    }
    const { data } = commented.safeParse(payload);
    const words = data && commandWords(data.comment.body);
    return words && { pull: data.issue.number, user: data.comment.user.login, at: data.comment.created_at, words };
}

;// CONCATENATED MODULE: ./build/github/accept/reply.js




/** Of a comment's 65,536 characters. Escaping can make a name many times as long, so lists are cut by size. */
const LIST_CHARACTERS = 6000;
const LONGEST_PARAGRAPH = 1500;
function named(names) {
    return [...new Set(names)].map((name) => ({ name }));
}
/** Our messages mark commands with backticks. */
function paragraph(words) {
    const pieces = (0,inert/* linesOf */.Dx)(words)
        .join(' ')
        .slice(0, LONGEST_PARAGRAPH)
        .split(/`([^`]+)`/);
    const shown = pieces.map((piece, index) => (index % 2 === 1 ? (0,markdown_escape/* code */.aY)(piece) : (0,markdown_escape/* text */.Qq)(piece, LONGEST_PARAGRAPH)));
    return shown
        .filter(Boolean)
        .join(' ')
        .replace(/(?<=<\/code>) (?=[.,、。])/g, '');
}
function list(items, language) {
    const lines = [];
    let room = LIST_CHARACTERS;
    for (const { name, detail } of items) {
        const line = `- ${(0,markdown_escape/* code */.aY)(name)}${detail ? `: ${paragraph(detail[language])}` : ''}`;
        room -= line.length;
        if (room < 0)
            break;
        lines.push(line);
    }
    const left = items.length - lines.length;
    return [...lines, ...(left > 0 ? [{ en: `- and ${left} more`, ja: `- ほか ${left} 件` }[language]] : [])].join('\n');
}
function renderReply(parts, language) {
    const blocks = parts.flatMap(({ words, items = [], commands }) => [
        paragraph(words[language]),
        list(items, language),
        commands ? (0,markdown_escape/* fenced */.OF)(commands, 'sh', LIST_CHARACTERS) : '',
    ]);
    return `**dothen**: ${blocks.filter(Boolean).join('\n\n')}\n`;
}
async function postReply({ octokit, workflow }, request, body) {
    await octokit.rest.issues.createComment({ ...workflow.repo, issue_number: request.pull, body });
}
/** Whatever came of it, so that putting the label on again asks again. */
async function removeLabel({ octokit, workflow }, request) {
    if (request.labelledHead === undefined)
        return;
    await octokit.rest.issues
        .removeLabel({ ...workflow.repo, issue_number: request.pull, name: ACCEPT_LABEL })
        .catch(ifNotFound);
}

// EXTERNAL MODULE: ./build/baseline/candidates.js
var candidates = __webpack_require__(23058);
// EXTERNAL MODULE: ./build/commands/accept.js + 2 modules
var accept = __webpack_require__(21461);
// EXTERNAL MODULE: ./build/common/message.js
var common_message = __webpack_require__(17575);
;// CONCATENATED MODULE: ./build/github/accept/local.js

function start({ number }, { project }) {
    return [`gh pr checkout ${number}`, ...(project === '.' ? [] : [`cd ${(0,accept_advice/* shellWord */.r7)(`./${project}`)}`])];
}
function folderFlag({ option }) {
    return option === 'baselines' ? '' : ` --baselines ${(0,accept_advice/* shellWord */.r7)(option)}`;
}
/** What accepts the same on the author's own machine. */
function localAccept(command, pull, place, artifacts) {
    const { verb, scenarios, newOnly, prune } = command;
    const words = [
        ...scenarios.map(accept_advice/* shellWord */.r7),
        newOnly && '--new-only',
        prune && '--prune',
        verb === 'confirm' && '--confirm',
    ];
    return [
        ...start(pull, place),
        'results=$(mktemp -d)',
        ...artifacts.map(({ runId, name, id }) => `gh run download ${runId} --name ${(0,accept_advice/* shellWord */.r7)(name)} --dir "$results/${id}"`),
        [`dothen accept --from "$results"${folderFlag(place)}`, ...words].filter(Boolean).join(' '),
        `git add -- ${(0,accept_advice/* shellWord */.r7)(place.option)} && git commit -m 'Accept dothen baselines' && git push`,
    ];
}
function localRefresh(pull, place) {
    return [
        ...start(pull, place),
        `git fetch ${(0,accept_advice/* shellWord */.r7)(pull.base.url)} ${(0,accept_advice/* shellWord */.r7)(`refs/heads/${pull.base.name}`)}`,
        `dothen refresh FETCH_HEAD${folderFlag(place)} && git push`,
    ];
}

// EXTERNAL MODULE: ./build/common/unzip.js
var unzip = __webpack_require__(9430);
;// CONCATENATED MODULE: ./build/github/artifact-names.js
function artifactName(prefix, { kind, key, attempt }) {
    return `${prefix}-${kind}-${key}-${attempt}`;
}
function labelOf(prefix, name) {
    if (!name.startsWith(prefix))
        return undefined;
    const [, kind, key = '', attempt] = /^-(\w+)-([\p{L}\p{N}-]{1,100})-(\d{1,4})$/u.exec(name.slice(prefix.length)) ?? [];
    return kind === 'run' || kind === 'shard' || kind === 'merged' ? { kind, key, attempt: Number(attempt) } : undefined;
}
/** Those of a run's artifacts that are ours. Of a job that was run again, only the last counts. */
function ourArtifacts(prefix, all) {
    const ours = all.flatMap(({ id, name, size }) => {
        const label = labelOf(prefix, name);
        return label ? [{ ...label, id, name, size }] : [];
    });
    const oldestFirst = ours.toSorted((a, b) => a.attempt - b.attempt || a.id - b.id);
    const latest = new Map(oldestFirst.map((artifact) => [`${artifact.kind} ${artifact.key}`, artifact]));
    return [...latest.values()].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

;// CONCATENATED MODULE: ./build/github/other-run.js





const MOST_MIB = 500;
const ZIP_LIMITS = { entries: 50_000, fileBytes: 256 * 2 ** 20, totalBytes: 2 * MOST_MIB * 2 ** 20 };
/** The artifacts that dothen left in another workflow run, and that have not expired. */
async function listRunArtifacts({ octokit, workflow }, runId, prefix) {
    const all = await octokit
        .paginate(octokit.rest.actions.listWorkflowRunArtifacts, { ...workflow.repo, run_id: runId, per_page: 100 })
        .catch(needing('actions: read'));
    const kept = all.filter(({ expired }) => !expired);
    return ourArtifacts(prefix, kept.map(({ id, name, size_in_bytes: size }) => ({ id, name, size })));
}
/** Unpacks an artifact that nobody vouches for into `folder`, which must not exist yet, though its parent must. */
async function downloadRunArtifact({ octokit, workflow }, { id, name, size }, folder) {
    if (size > MOST_MIB * 2 ** 20) {
        const message = {
            en: `The artifact ${name} is over ${MOST_MIB} MiB. Download it by hand, or split the suite.`,
            ja: `アーティファクト ${name} は ${MOST_MIB} MiB を超えています。手動でダウンロードするか、スイートを分割してください。`,
        };
        throw new errors/* InputError */.dz({ message });
    }
    const { data } = await octokit.rest.actions
        .downloadArtifact({ ...workflow.repo, artifact_id: id, archive_format: 'zip' })
        .catch(needing('actions: read'));
    const zip = `${folder}.zip`;
    await (0,promises_.writeFile)(zip, data instanceof ArrayBuffer ? new Uint8Array(data) : '');
    try {
        await (0,unzip/* extractZip */.J)(zip, folder, ZIP_LIMITS);
    }
    finally {
        await (0,promises_.rm)(zip);
    }
}

;// CONCATENATED MODULE: ./build/github/accept/runs.js







const NO_RUN = {
    en: "The pull request's newest commit has no dothen results, or they have expired. Run the tests, then ask again. If a conflict keeps them from running, comment `/dothen refresh`.",
    ja: 'このプルリクエストの最新コミットには dothen の実行結果がないか、保存期限が切れています。テストを実行してから、もう一度依頼してください。競合で実行されない場合は `/dothen refresh` とコメントしてください。',
};
const UNFINISHED = {
    en: 'The tests of the newest commit are still running. Ask again when they have finished.',
    ja: '最新コミットのテストはまだ実行中です。終了してから、もう一度依頼してください。',
};
const UNSEEN = {
    en: 'The run finished after you asked, so you may not have seen its results. Look at them, then ask again.',
    ja: '依頼のあとにテストが終了したため、結果をまだ確認していない可能性があります。結果を確認してから、もう一度依頼してください。',
};
const OTHER_COMMIT = {
    en: "The results say that they are of another commit than the pull request's head. Run the tests again.",
    ja: '実行結果に記録されたコミットが、プルリクエストのヘッドと異なります。テストをもう一度実行してください。',
};
/** Each workflow's last run on the branch, if that is of the head: a branch forced back to an old commit has none yet. */
async function newestRuns({ octokit, workflow }, { head, commit }) {
    const query = { ...workflow.repo, event: 'pull_request', branch: head.name, per_page: 100 };
    const all = await octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, query);
    const ofBranch = all.filter((run) => run.head_repository?.full_name === head.repository).sort((a, b) => a.id - b.id);
    const newest = new Map(ofBranch.map((run) => [run.workflow_id, run]));
    return [...newest.values()]
        .filter((run) => run.head_sha === commit)
        .map(({ id, status, created_at, updated_at }) => ({
        id,
        startedAt: created_at,
        finishedAt: status === 'completed' ? updated_at : undefined,
    }));
}
/**
 * The artifacts of the head commit, if they were all there to be seen at `askedAt`. Only GitHub's own times count:
 * a commit's date is whatever its author says.
 */
async function findArtifacts(repository, pull, askedAt, prefix) {
    const isLate = (time) => !(Date.parse(time) <= askedAt);
    const runs = await newestRuns(repository, pull);
    const found = [];
    for (const { id, startedAt, finishedAt } of runs) {
        // A merged artifact only repeats the others.
        const artifacts = (await listRunArtifacts(repository, id, prefix)).filter(({ kind }) => kind !== 'merged');
        if (artifacts.length === 0)
            continue;
        if (isLate(startedAt))
            throw new errors/* ExplainedError */.hM(MOVED);
        if (!finishedAt)
            throw new errors/* ExplainedError */.hM(UNFINISHED);
        if (isLate(finishedAt))
            throw new errors/* ExplainedError */.hM(UNSEEN);
        found.push(...artifacts.map((artifact) => ({ ...artifact, runId: id })));
    }
    if (found.length > 0)
        return found;
    if (runs.length > 0 && runs.every((run) => isLate(run.startedAt)))
        throw new errors/* ExplainedError */.hM(MOVED);
    throw new errors/* ExplainedError */.hM(runs.some((run) => !run.finishedAt) ? UNFINISHED : NO_RUN);
}
/** Unpacks the runs side by side in `folder`. What they say of themselves can rule them out, and decides nothing else. */
async function downloadRuns(repository, artifacts, { commit, baselines }, folder) {
    await (0,promises_.mkdir)(folder);
    let kept = 0;
    for (const artifact of artifacts) {
        const run = (0,external_node_path_.join)(folder, String(artifact.id));
        await downloadRunArtifact(repository, artifact, run);
        const start = (await (0,saved_runs/* readRun */.cI)(run)).events.find((event) => event.type === 'run-started');
        if (start?.commit !== commit)
            throw new errors/* ExplainedError */.hM(OTHER_COMMIT);
        const { root } = await readManifest(run);
        if (start.baselines !== undefined && external_node_path_.posix.join(root, start.baselines) === baselines)
            kept += 1;
        else
            await (0,promises_.rm)(run, { recursive: true });
    }
    if (kept > 0)
        return;
    throw new errors/* ExplainedError */.hM({
        en: `No run of this commit used the baselines in ${baselines}. Give the accept workflow the \`baselines\` and \`working-directory\` that the tests have.`,
        ja: `このコミットには、${baselines} のベースラインを使った実行がありません。accept ワークフローの \`baselines\` と \`working-directory\` をテストと同じ値にしてください。`,
    });
}

;// CONCATENATED MODULE: ./build/action/accept/job.js

const LOCKED = {
    en: 'This branch is in a fork that does not allow edits by maintainers.',
    ja: 'このブランチは、メンテナーによる編集が許可されていないフォークにあります。',
};
const DO_IT_LOCALLY = {
    en: 'Nothing was committed. Someone who can push to the branch can run this instead:',
    ja: '何もコミットしていません。ブランチにプッシュできる人が、代わりに次のコマンドを実行してください:',
};
const AWAITS_APPROVAL = {
    en: "The next run awaits approval, since the workflow's own token pushed this commit. Approve it on this pull request, or give the accept workflow an `app-token`.",
    ja: 'ワークフロー自身のトークンでプッシュしたため、次の実行は承認待ちになります。このプルリクエスト上で実行を承認するか、accept ワークフローに `app-token` を指定してください。',
};
/** Does `work`, or else gives the `commands` that do it locally if the branch cannot be written from here. */
async function orLocally({ pull }, commands, work) {
    try {
        if (pull.isLocked)
            throw new UnwritableError(LOCKED);
        return await work();
    }
    catch (error) {
        if (!(error instanceof UnwritableError))
            throw error;
        return { done: false, reply: [{ words: error.words }, { words: DO_IT_LOCALLY, commands }] };
    }
}
/** Pushes the clone's new commit, and says so. */
async function push({ clone, context }) {
    const commit = await clone.push();
    const pushed = { words: { en: `Pushed ${commit}.`, ja: `${commit} をプッシュしました。` } };
    return context.inputs['app-token'] ? [pushed] : [pushed, { words: AWAITS_APPROVAL }];
}

;// CONCATENATED MODULE: ./build/action/accept/accept-run.js










const HEADINGS = {
    accepted: { en: 'Accepted:', ja: '承認しました:' },
    confirmed: { en: 'Recorded as true, on your word:', ja: '次の内容を、確認済みとして記録しました:' },
    pruned: { en: 'Removed the baselines of deleted scenarios:', ja: '削除されたシナリオのベースラインを消しました:' },
    skipped: { en: 'Left as they were, since they are not new:', ja: '新規ではないため、そのままにしました:' },
    refused: { en: 'Refused:', ja: '承認できませんでした:' },
};
const NO_COMMIT = {
    en: 'No baseline changed, so nothing was committed.',
    ja: 'ベースラインに変更がないため、何もコミットしていません。',
};
/** Commits the candidates of the head commit's run to the pull request's branch. */
async function acceptRun(command, job) {
    const { context, request, pull, place, clone } = job;
    const artifacts = await findArtifacts(context, pull, request.at, context.inputs['artifact-name']);
    return orLocally(job, localAccept(command, pull, place, artifacts), async () => {
        const from = (0,external_node_path_.join)(job.scratch, 'runs');
        await downloadRuns(context, artifacts, { commit: pull.commit, baselines: place.baselines }, from);
        const confirmable = command.verb === 'confirm' ? await undecidedAmong(command.scenarios, from) : new Set();
        await clone.checkOutHead();
        await clone.requirePlain(place.baselines);
        const confirmed = [];
        const confirm = async ({ scenario, sentence }) => {
            if (!confirmable.has(scenario.normalize()))
                throw notNamed(scenario);
            confirmed.push({ name: scenario, detail: (0,common_message/* verbatim */.B)(sentence) });
            return true;
        };
        const result = await (0,accept/* accept */.J)({ ...command, from, baselines: place.option, confirm }, { cwd: (0,external_node_path_.join)(clone.root, place.project) });
        const done = result.refused.length === 0;
        const told = describe(result, confirmed);
        if (result.written.length + result.removed.length === 0)
            return { done, reply: [{ words: NO_COMMIT }, ...told] };
        await clone.commit(place.baselines, commitMessage(command, result, job));
        return { done, reply: [...(await push(job)), ...told] };
    });
}
function notNamed(scenario) {
    const command = `\`/dothen confirm ${/\s/.test(scenario) ? `"${scenario}"` : scenario}\``;
    return new errors/* ExplainedError */.hM({
        en: `It is undecided. If its pictures show what its sentences say, comment ${command}.`,
        ja: `未判定のシナリオです。画像が文の内容を満たしていれば、${command} とコメントしてください。`,
    });
}
/** A person's yes is given file by file, so a folder or glob confirms nothing. */
async function undecidedAmong(given, from) {
    const proposals = await (0,candidates/* readProposals */.S4)((await (0,candidates/* findCandidates */.eE)(from)).candidates);
    const undecided = proposals
        .filter(({ conclusion }) => 'findings' in conclusion && conclusion.findings?.includes('undecided'))
        .map(({ scenario }) => scenario.normalize());
    const files = given.map((file) => external_node_path_.posix.normalize(file).normalize());
    const wrong = files.filter((file) => !undecided.includes(file)).join(', ');
    if (!wrong)
        return new Set(files);
    throw new errors/* ExplainedError */.hM({
        en: `This run has no undecided scenario called ${wrong}. Name each file in full, as the report shows it.`,
        ja: `この実行に ${wrong} という未判定のシナリオはありません。レポートに表示されているファイルのパスを、省略せずに指定してください。`,
    });
}
function describe({ accepted, pruned, skipped, refused, notes }, confirmed) {
    const lists = [
        { words: HEADINGS.accepted, items: named(accepted) },
        { words: HEADINGS.confirmed, items: confirmed.filter(({ name }) => accepted.includes(name)) },
        { words: HEADINGS.pruned, items: named(pruned) },
        { words: HEADINGS.skipped, items: named(skipped) },
        { words: HEADINGS.refused, items: refused.map(({ scenario, reason }) => ({ name: scenario, detail: reason })) },
    ];
    return [...lists.filter(({ items }) => items.length > 0), ...notes.slice(0, 3).map((words) => ({ words }))];
}
/** It names no file: a name such as `[skip ci].yaml` would be obeyed in a commit message. */
function commitMessage({ verb }, { accepted, pruned }, { pull, request }) {
    const subject = verb === 'confirm' ? 'Confirm dothen baselines' : 'Accept dothen baselines';
    const counts = `${accepted.length} accepted and ${pruned.length} pruned`;
    return `${subject}\n\n${counts}, from the run of ${pull.commit}.\n\nRequested-by: ${(0,inert/* visible */.RK)(request.user)}\n`;
}

// EXTERNAL MODULE: ./build/baseline/refresh.js
var refresh = __webpack_require__(78125);
;// CONCATENATED MODULE: ./build/action/accept/refresh-branch.js




/** Merges the base into the pull request's branch, so that GitHub runs its workflows again. */
function refreshBranch(job) {
    const { clone, pull, place } = job;
    return orLocally(job, localRefresh(pull, place), async () => {
        const base = { commit: await clone.checkOutWithBase(), name: pull.base.name };
        await clone.requirePlain(place.baselines);
        try {
            const result = await (0,refresh/* mergeBase */.wu)(clone.git, { base, baselines: place.baselines });
            const told = { words: (0,refresh/* refreshWords */.dU)(result), items: named(result.replaced) };
            return { done: true, reply: [told, ...(result.merged ? await push(job) : [])] };
        }
        catch (error) {
            if (!(error instanceof refresh/* ConflictError */.fK))
                throw error;
            return { done: false, reply: [{ words: error.words, items: named(error.files) }] };
        }
    });
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./build/action/scratch.js



/** Lends an empty folder outside the workspace, for downloads. */
async function withScratch({ env }, use) {
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'dothen-'));
    try {
        return await use(folder);
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true });
    }
}

;// CONCATENATED MODULE: ./build/action/accept-mode.js











const NOT_ASKED = {
    en: 'Nothing to do: this event is neither a `/dothen` comment on a pull request nor the label `dothen-accept`.',
    ja: '処理はありません。このイベントは、プルリクエストへの `/dothen` コメントでも `dothen-accept` ラベルの付与でもありません。',
};
const OUTSIDE = {
    en: 'baselines: give a folder inside the repository, such as `baselines`.',
    ja: 'baselines: `baselines` のように、リポジトリ内のフォルダーを指定してください。',
};
/**
 * Does what a maintainer's label or comment asks, and replies. This job holds a token that can write, so it uses no
 * checkout and no dothen.yaml: all its settings are the workflow's inputs.
 */
async function acceptMode(context) {
    const { log, workflow, host } = context;
    const place = placeOf(context);
    const request = requestIn(workflow.payload);
    if (!request) {
        log.say(NOT_ASKED);
        return 0;
    }
    try {
        const outcome = await carryOut(request, place, context);
        await tell(outcome, request, context);
        return outcome.done ? 0 : 1;
    }
    catch (error) {
        if (host.signal.aborted)
            throw error;
        const isRefusal = error instanceof errors/* ExplainedError */.hM;
        await tell({ done: false, reply: [{ words: isRefusal ? error.words : broke(error) }] }, request, context);
        if (isRefusal)
            return 1;
        throw error;
    }
}
function placeOf({ inputs, workflow, host }) {
    const from = (start, end) => (0,external_node_path_.relative)(start, end).split(external_node_path_.sep).join('/') || '.';
    const folder = (0,external_node_path_.resolve)(host.cwd, inputs.options.baselines ?? 'baselines');
    const [project, baselines] = [from(workflow.workspace, host.cwd), from(workflow.workspace, folder)];
    // `.`, .git and .github would let a commit of "baselines" reach more than baselines.
    if (!staysInside(project) || !staysInside(baselines) || /^\.$|(^|\/)\.git(hub)?(\/|$)/i.test(baselines)) {
        throw new errors/* InputError */.dz({ message: OUTSIDE });
    }
    return { project, baselines, option: from(host.cwd, folder) };
}
async function carryOut(request, place, context) {
    const { inputs, host, log } = context;
    const access = { token: inputs['github-token'], pushToken: inputs['app-token'] ?? inputs['github-token'] };
    for (const token of new Set(Object.values(access).filter(Boolean))) {
        log.mask(token);
        log.mask(credentialOf(token));
    }
    await requireWriter(context, request.user);
    const command = readCommand(request.words);
    const pull = await readPull(context, request);
    return withScratch(host, (scratch) => {
        const job = { context, request, pull, place, scratch, clone: new Clone(pull, access, scratch, host) };
        return command.verb === 'refresh' ? refreshBranch(job) : acceptRun(command, job);
    });
}
function broke(error) {
    const { en, ja } = (0,errors/* wordsOf */.Z9)(error);
    return {
        en: `This could not be done (${en}). Check that the job has \`contents: write\`, \`pull-requests: write\` and \`actions: read\`, then ask again.`,
        ja: `処理できませんでした (${ja})。ジョブに \`contents: write\`、\`pull-requests: write\`、\`actions: read\` があることを確認して、もう一度依頼してください。`,
    };
}
/** A reply that cannot be posted changes nothing about what was done, so it only warns. */
async function tell({ done, reply }, request, context) {
    const { log } = context;
    const body = renderReply(reply, log.language);
    const lines = reply.flatMap(({ words, items = [], commands = [] }) => [
        words[log.language],
        ...items.map(({ name, detail }) => (detail ? `  ${name}: ${detail[log.language]}` : `  ${name}`)),
        ...commands.map((command) => `  ${command}`),
    ]);
    if (done)
        log.say(lines.join('\n'));
    else
        log.annotate({ level: 'error', title: 'dothen', message: lines.join('\n') });
    log.summarize(body);
    const warn = (error) => log.warn({
        en: `The pull request could not be updated (${(0,errors/* wordsOf */.Z9)(error).en}). Give this job \`pull-requests: write\`.`,
        ja: `プルリクエストを更新できませんでした (${(0,errors/* wordsOf */.Z9)(error).ja})。このジョブに \`pull-requests: write\` を付与してください。`,
    });
    await postReply(context, request, body).catch(warn);
    await removeLabel(context, request).catch(warn);
}

// EXTERNAL MODULE: ./build/scenario/find.js
var find = __webpack_require__(46464);
;// CONCATENATED MODULE: ./build/action/failure.js





const MOST_ANNOTATIONS = 10;
function fromWorkspace(problem, { cwd, env }) {
    const file = problem.file && (0,find/* identityOf */.c)((0,external_node_path_.resolve)(cwd, problem.file), env.GITHUB_WORKSPACE || cwd);
    return file && staysInside(file) ? { ...problem, file } : { message: (0,errors/* locatedMessage */.mI)(problem) };
}
/** Logs and annotates what ended a step that has no results. Gives that as lines, with the exit code. */
function explainFailure(error, host, log) {
    const isInput = error instanceof errors/* InputError */.dz;
    const problems = isInput
        ? error.problems.map((each) => fromWorkspace(each, host))
        : [{ message: (0,errors/* wordsOf */.Z9)(error) }];
    const lines = problems.flatMap((problem) => (0,inert/* linesOf */.Dx)((0,errors/* locatedMessage */.mI)(problem)[log.language]));
    const isOurFault = error instanceof Error && !(error instanceof errors/* ExplainedError */.hM) && !host.signal.aborted;
    log.say((isOurFault && error.stack) || lines.join('\n'));
    for (const { message, ...place } of problems.slice(0, MOST_ANNOTATIONS)) {
        log.annotate({ ...place, level: 'error', title: 'dothen', message: message[log.language] });
    }
    log.output('verdict', 'error');
    return { lines, exitCode: isInput ? 2 : 3 };
}

// EXTERNAL MODULE: ./build/action/inputs.js
var action_inputs = __webpack_require__(7126);
// EXTERNAL MODULE: ./build/common/safe-name.js
var safe_name = __webpack_require__(95951);
;// CONCATENATED MODULE: ./build/action/job.js


/** Two calls of one reusable workflow have the same job and step, and differ only in these. */
const TELLING_OPTIONS = [
    'scenarios',
    'app',
    'tag',
    'shard',
    'variant',
    'device',
    'api-level',
    'locale',
    'timezone',
    'screen',
    'dark-mode',
    'font-scale',
];
function matrixValues(json = 'null') {
    try {
        const values = Object.values(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).parse(JSON.parse(json)));
        return values.filter((value) => typeof value !== 'object').map(String);
    }
    catch {
        return [];
    }
}
function jobOf({ inputs, workflow }) {
    const values = matrixValues(inputs['matrix-values']);
    const title = values.length > 0 ? `${workflow.job} (${values.join(', ')})` : workflow.job;
    const own = [inputs['matrix-values'], inputs['working-directory'], inputs['artifact-name']];
    const identity = [workflow.job, workflow.step, ...own, ...TELLING_OPTIONS.map((name) => inputs.options[name])];
    return { title, key: (0,safe_name/* safeName */.j)(title, JSON.stringify(identity)) };
}

// EXTERNAL MODULE: ./build/commands/report.js + 14 modules
var report = __webpack_require__(50977);
// EXTERNAL MODULE: ./build/events/log.js
var log = __webpack_require__(45830);
// EXTERNAL MODULE: ./node_modules/@actions/artifact/lib/artifact.js + 274 modules
var artifact = __webpack_require__(18550);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
;// CONCATENATED MODULE: ./build/github/this-run.js




// These use the job's runtime token, so they need no permission and work for a fork's pull request too.
/** Uploads the named files and folders of `folder`, without following links, and gives the artifact's id. */
async function uploadArtifact(name, folder, entries) {
    const files = await (0,dist/* glob */.TI)(entries.map(dist/* escapePath */.ft), { cwd: folder, dot: true, followSymbolicLinks: false });
    const paths = files.sort().map((file) => (0,external_node_path_.join)(folder, file));
    const { id } = await new artifact/* DefaultArtifactClient */.t9().uploadArtifact(name, paths, folder);
    if (id === undefined)
        throw new Error('GitHub gave the artifact no id');
    return id;
}
async function listArtifacts(prefix) {
    return ourArtifacts(prefix, (await new artifact/* DefaultArtifactClient */.t9().listArtifacts()).artifacts);
}
async function downloadArtifact({ id }, path) {
    await new artifact/* DefaultArtifactClient */.t9().downloadArtifact(id, { path });
}

// EXTERNAL MODULE: ./build/report/collect.js
var collect = __webpack_require__(83537);
// EXTERNAL MODULE: ./build/report/results.js + 5 modules
var report_results = __webpack_require__(95105);
// EXTERNAL MODULE: ./build/settings/read-options.js
var read_options = __webpack_require__(24049);
// EXTERNAL MODULE: ./build/commands/output-folder.js
var output_folder = __webpack_require__(16799);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/github/comment.js

/** GitHub takes 65,536 characters. What is left over holds the marker. */
const COMMENT_BYTES = 65_000;
/** An App's token may not ask REST who it is, but it may ask GraphQL. */
async function ownLogins(octokit) {
    const login = await octokit
        .graphql('query { viewer { login } }')
        .then(({ viewer }) => viewer.login)
        .catch(() => 'github-actions[bot]');
    return [login, `${login}[bot]`];
}
function isFromNewerCommit(body, { runId, commit = '' }) {
    const [, itsRun, itsCommit] = /^<!-- dothen \w+ run=(\d+) commit=(\w*) -->/.exec(body) ?? [];
    return Number(itsRun) > runId && itsCommit !== commit;
}
/** Writes the comment, or edits the one that is there. Gives its address, or nothing if a newer commit has it. */
async function keepComment(octokit, { origin, key, body }) {
    const { repo, file, runId, commit = '', pullRequest } = origin;
    const marker = `<!-- dothen ${(0,external_node_crypto_.createHash)('sha256').update(`${file}\n${key}`).digest('hex').slice(0, 16)} `;
    const thread = { ...repo, issue_number: pullRequest };
    const all = await octokit.paginate(octokit.rest.issues.listComments, { ...thread, per_page: 100 });
    const marked = all.filter((comment) => comment.body?.startsWith(marker));
    // Anyone can paste a marker.
    const logins = marked.length > 0 ? await ownLogins(octokit) : [];
    const ours = marked.find(({ user }) => user && logins.includes(user.login));
    if (ours && isFromNewerCommit(ours.body ?? '', origin))
        return undefined;
    const whole = `${marker}run=${runId} commit=${commit} -->\n${body}`;
    const { data } = ours
        ? await octokit.rest.issues.updateComment({ ...repo, comment_id: ours.id, body: whole })
        : await octokit.rest.issues.createComment({ ...thread, body: whole });
    return data.html_url;
}

// EXTERNAL MODULE: ./build/report/details.js
var details = __webpack_require__(63373);
// EXTERNAL MODULE: ./build/report/plain-text.js
var plain_text = __webpack_require__(95263);
// EXTERNAL MODULE: ./build/report/words.js
var words = __webpack_require__(44702);
;// CONCATENATED MODULE: ./build/report/annotations.js





const LEVELS = ['error', 'warning', 'notice'];
/** In code points, so that even pairs of surrogates stay inside GitHub's 255 and 4,096 characters. */
const LONGEST_TITLE = 120;
const LONGEST_MESSAGE = 2000;
function ofDetail(detail, language) {
    const { scenario, status, blocks, file, line = 1, column, sentence, repeats } = detail;
    const excused = status === 'known-failure' ? 'notice' : 'warning';
    const others = [(0,details/* repeatWords */.fO)(detail)[language], ...(0,words/* firstOf */.Ku)(repeats.map(details/* placeOf */.$t), 5, language)];
    const lines = [
        ...(sentence ? [sentence] : []),
        ...(0,plain_text/* explanationLines */.bO)(detail, language),
        ...(repeats.length > 0 ? others : []),
        ...(0,plain_text/* diffLines */.Pp)(detail, language),
        ...(0,plain_text/* logLines */.OG)(detail, language),
    ];
    const title = `${(0,words/* findingsWords */.O0)({ findings: [status], cause: scenario.cause })[language]}: ${scenario.name}`;
    return { level: blocks ? 'error' : excused, file, line, column, title, message: lines.join('\n') };
}
function ofProblem(problem, language) {
    return {
        level: problem.severity === 'warning' ? 'warning' : 'error',
        title: `dothen: ${words/* SEVERITY_WORDS */.ii[problem.severity][language]}`,
        message: (0,plain_text/* problemLines */.pb)(problem, language).join('\n'),
    };
}
/** Worst first, since GitHub shows only the first ten of each level. What every matrix leg says alike is said once. */
function annotationsOf(results, language) {
    const warnings = results.notes.filter(({ level }) => level === 'warning');
    const all = [
        ...results.problems.map((problem) => ofProblem(problem, language)),
        ...(0,details/* foldedDetails */.rq)(results).map((detail) => ofDetail(detail, language)),
        ...warnings.map(({ scenario, line, message }) => ({
            level: 'warning',
            file: scenario,
            line: scenario === undefined ? undefined : (line ?? 1),
            title: `dothen: ${words/* SEVERITY_WORDS */.ii.warning[language]}`,
            message: message[language],
        })),
    ];
    return [...(0,collect/* groupBy */.$z)(all, (annotation) => JSON.stringify(annotation)).values()]
        .map(([annotation]) => ({
        ...annotation,
        title: (0,words/* clip */.$Q)((0,inert/* inert */.tJ)(annotation.title), LONGEST_TITLE),
        message: (0,words/* clip */.$Q)((0,inert/* inertLines */.wi)(annotation.message), LONGEST_MESSAGE),
    }))
        .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}

// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(63299);
;// CONCATENATED MODULE: ./build/github/scratch-git.js




/** Lends an empty bare repository whose `origin` is `remote`. The token is in no argument and no file. */
async function withScratchGit({ url, token }, { env, signal }, use) {
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'dothen-git-'));
    const settings = (0,common_git/* gitSettings */.Ug)([
        ['remote.origin.url', url],
        ['credential.helper', ''],
        ['gc.auto', '0'],
        ['http.lowSpeedLimit', '1000'],
        ['http.lowSpeedTime', '60'],
        // An empty one first, to drop any that the machine's own settings add.
        [`http.${url}.extraheader`, ''],
        [`http.${url}.extraheader`, `Authorization: Basic ${btoa(`x-access-token:${token}`)}`],
    ]);
    const gitEnv = {
        ...Object.fromEntries(Object.entries(env).filter(([name]) => !/^GIT_(?!SSL_)/.test(name))),
        ...settings,
        GIT_DIR: folder,
        LC_ALL: 'C',
    };
    const git = (0,common_git/* gitIn */.uM)({ cwd: folder, env: gitEnv, signal });
    try {
        await git(['init', '--quiet', '--bare']);
        return await use(git);
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true });
    }
}

;// CONCATENATED MODULE: ./build/github/image-branch.js



const KEPT_DAYS = 30;
const image_branch_MOST_BYTES = 40 * 2 ** 20;
const MOST_FILES = 20_000;
const image_branch_TRIES = 8;
const README = 'README.md';
const README_TEXT = 'dothen keeps the pictures of its reports on this branch, and rewrites it. It is safe to delete.\n';
/** A folder for each report, named after its second. */
const PICTURE_PATH = /^\d{10}-[0-9a-f]{8}\/[0-9a-f]{16}\.png$/;
class PushForbidden extends Error {
}
function digest(...parts) {
    return parts.reduce((hash, part) => hash.update(part), (0,external_node_crypto_.createHash)('sha256')).digest('hex');
}
async function tipOf(git, ref) {
    const lines = (await git(['ls-remote', 'origin', ref])).split('\n').map((line) => line.split('\t'));
    return lines.find(([, name]) => name === ref)?.[0] ?? '';
}
/** The pictures at `tip`. Throws unless it is just what we would have written: no history, and nothing else. */
async function storedAt(git, tip, branch) {
    const listing = await git(['ls-tree', '-r', '-l', '-z', tip]);
    const files = [...listing.matchAll(/\d+ \w+ (\w+) +(\S+)\t([^\0]*)\0/g)].map(([, blob = '', size, path = '']) => ({
        path,
        blob,
        size: Number(size),
    }));
    const pictures = files.filter(({ path }) => PICTURE_PATH.test(path));
    const isOurs = !/^parent /m.test(await git(['cat-file', 'commit', tip])) &&
        pictures.length === files.length - 1 &&
        (await git(['cat-file', 'blob', `${tip}:${README}`]).catch(() => '')) === README_TEXT;
    if (isOurs)
        return pictures;
    throw new errors/* ExplainedError */.hM({
        en: `The branch ${branch} holds something that dothen did not write, so it was left alone. Name another with image-branch.`,
        ja: `ブランチ ${branch} には dothen 以外が書き込んだ内容があるため、変更しませんでした。image-branch で別の名前を指定してください。`,
    });
}
/** The newest reports that fit in `room`, each whole. A picture that several reports show is stored once. */
function stillWanted(stored, room, now) {
    const newestFirst = stored.toSorted((a, b) => (a.path < b.path ? 1 : -1));
    const seen = new Set();
    let bytes = 0;
    const firstOut = newestFirst.find(({ path, blob, size }, index) => {
        bytes += seen.has(blob) ? 0 : size;
        seen.add(blob);
        return bytes > room || index >= MOST_FILES || Number.parseInt(path, 10) < now / 1000 - KEPT_DAYS * 86_400;
    });
    const lastFolder = firstOut?.path.split('/')[0] ?? '';
    return newestFirst.filter(({ path }) => (path.split('/')[0] ?? '') > lastFolder);
}
/** With no parent, so that what is pruned leaves the repository too. */
async function commit(git, ref, kept, added) {
    const data = (bytes) => [Buffer.from(`data ${bytes.length}\n`), bytes, Buffer.from('\n')];
    const files = [...added, [README, Buffer.from(README_TEXT)]];
    const stream = [
        Buffer.from(`commit ${ref}\ncommitter dothen <dothen@example.invalid> now\n`),
        ...data(Buffer.from('Keep the pictures of recent reports [skip ci]\n')),
        Buffer.from(kept.map(({ blob, path }) => `M 100644 ${blob} ${path}\n`).join('')),
        ...files.flatMap(([path, bytes]) => [Buffer.from(`M 100644 inline ${path}\n`), ...data(bytes)]),
    ];
    await git(['fast-import', '--quiet', '--force', '--date-format=now'], Buffer.concat(stream));
}
async function image_branch_push(git, branch, added, room, { clock, signal }) {
    const ref = `refs/heads/${branch}`;
    for (let tried = 1;; tried += 1) {
        let tip = await tipOf(git, ref);
        if (tip) {
            await git(['fetch', '--quiet', '--no-tags', '--depth=1', 'origin', ref]);
            tip = (await git(['rev-parse', 'FETCH_HEAD'])).trim();
        }
        const stored = tip ? await storedAt(git, tip, branch) : [];
        await commit(git, ref, stillWanted(stored, room, clock.now()), added);
        try {
            // The lease replaces only the commit that was just read.
            await git(['push', '--quiet', '--no-verify', `--force-with-lease=${ref}:${tip}`, 'origin', `${ref}:${ref}`]);
            return;
        }
        catch (error) {
            const lostRace = (await tipOf(git, ref)) !== tip;
            if (!lostRace || tried === image_branch_TRIES)
                throw error;
            await clock.sleep(Math.random() * tried * 1000, signal);
        }
    }
}
/** Adds PNG files to the branch in one push, and prunes it. Gives each one's path there. */
async function storePictures(target, pictures, host, mostBytes = image_branch_MOST_BYTES) {
    const folder = `${String(Math.floor(host.clock.now() / 1000)).padStart(10, '0')}-${digest(...pictures.values()).slice(0, 8)}`;
    const pathOf = (png) => `${folder}/${digest(png).slice(0, 16)}.png`;
    const added = new Map([...pictures.values()].map((png) => [pathOf(png), png]));
    const room = [...added.values()].reduce((left, png) => left - png.length, mostBytes);
    await withScratchGit(target, host, (git) => image_branch_push(git, target.branch, added, room, host)).catch((error) => {
        const isRefusal = /returned error: 403|could not read Username|Authentication failed/.test((0,errors/* wordsOf */.Z9)(error).en);
        throw isRefusal ? new PushForbidden((0,errors/* wordsOf */.Z9)(error).en) : error;
    });
    return new Map([...pictures].map(([name, png]) => [name, pathOf(png)]));
}

// EXTERNAL MODULE: ./build/image/decode.js + 1 modules
var decode = __webpack_require__(29602);
// EXTERNAL MODULE: ./build/image/encode.js
var encode = __webpack_require__(12926);
// EXTERNAL MODULE: ./build/image/pixels.js
var pixels = __webpack_require__(76693);
;// CONCATENATED MODULE: ./build/github/thumbnails.js






/** Twice the width at which a report shows them. */
const WIDTH = 400;
const MOST_FILE_BYTES = 32 * 2 ** 20;
const MOST_PIXELS = 4096 * 4096;
const MOST_BYTES_IN_ALL = 8 * 2 ** 20;
/** Drawn anew from the pixels, so that nothing else that the file held is passed on. */
async function thumbnailOf(file) {
    const entry = await (0,saved_runs/* entryAt */._f)(file);
    if (!entry?.isFile() || entry.size > MOST_FILE_BYTES)
        return undefined;
    const bytes = await (0,promises_.readFile)(file);
    const { width, height } = (0,decode/* pngSize */.l)(bytes);
    return width * height > MOST_PIXELS ? undefined : (0,encode/* encodePng */.K)((0,pixels/* shrink */.Qr)((0,decode/* decodePng */.w)(bytes), WIDTH));
}
/** Small copies of a report's pictures, by path, as many as fit. What is no sound PNG is left out. */
async function thumbnailsOf(folder, paths) {
    const thumbnails = new Map();
    let bytes = 0;
    for (const path of paths) {
        const png = await thumbnailOf((0,external_node_path_.join)(folder, path)).catch(() => undefined);
        bytes += png?.length ?? 0;
        if (bytes > MOST_BYTES_IN_ALL)
            break;
        if (png)
            thumbnails.set(path, png);
    }
    return thumbnails;
}

// EXTERNAL MODULE: ./build/report/pictures.js
var report_pictures = __webpack_require__(19140);
;// CONCATENATED MODULE: ./build/action/share.js









// Nothing here can change a verdict. What goes wrong is told in the log, and returned as a notice for the report.
const WORDS = {
    noContents: {
        en: 'Pictures are not shown here, since the token lacks the permission `contents: write`. They are in the artifact. `images: false` stops this notice.',
        ja: 'トークンに `contents: write` 権限がないため、画像は表示していません。画像はアーティファクトにあります。`images: false` でこの通知を止められます。',
    },
    noComment: {
        en: 'No comment was posted, since the token lacks the permission `pull-requests: write`. For forks and Dependabot, add a workflow with `mode: publish`.',
        ja: 'トークンに `pull-requests: write` 権限がないため、コメントは投稿していません。フォークや Dependabot には `mode: publish` のワークフローを追加してください。',
    },
    picturesFailed: { en: 'The pictures could not be stored:', ja: '画像を保存できませんでした:' },
    commentFailed: { en: 'The comment could not be posted:', ja: 'コメントを投稿できませんでした:' },
    superseded: {
        en: 'The comment already shows a newer commit, so it was left alone.',
        ja: 'コメントにはより新しいコミットの結果があるため、更新しませんでした。',
    },
};
function warned({ log }, what, error) {
    const message = (0,common_message/* joinMessages */.h)([what, (0,errors/* wordsOf */.Z9)(error)]);
    log.warn(message);
    return [message];
}
function noticed({ log }, message) {
    log.notice(message);
    return [message];
}
function withNotices(page, notices) {
    return { ...page, notices: [...(page.notices ?? []), ...notices] };
}
/** The page, with the addresses of those of its pictures that reached the image branch. */
async function withPictures(context, page, folder) {
    const { inputs, host } = context;
    const branch = inputs['image-branch'];
    try {
        const thumbnails = await thumbnailsOf(folder, (0,report_pictures/* picturesToShow */.mr)(page.results));
        if (thumbnails.size === 0)
            return page;
        const target = { url: `${repositoryUrl(page.origin)}.git`, token: inputs['github-token'], branch };
        const stored = await storePictures(target, thumbnails, host);
        const pictures = new Map([...stored].map(([path, at]) => [path, `${blobUrl(page.origin, branch, at)}?raw=true`]));
        return { ...page, pictures };
    }
    catch (error) {
        const isRefused = error instanceof PushForbidden;
        return withNotices(page, isRefused ? noticed(context, WORDS.noContents) : warned(context, WORDS.picturesFailed, error));
    }
}
/** Keeps the job's comment, if there is a pull request to keep it on. */
async function comment(context, origin, key, body) {
    const { octokit, log } = context;
    const { pullRequest } = origin;
    if (pullRequest === undefined)
        return [];
    try {
        const url = await keepComment(octokit, { origin: { ...origin, pullRequest }, key, body });
        if (url)
            log.output('comment-url', url);
        else
            log.say(WORDS.superseded);
        return [];
    }
    catch (error) {
        return isForbidden(error) ? noticed(context, WORDS.noComment) : warned(context, WORDS.commentFailed, error);
    }
}

;// CONCATENATED MODULE: ./build/action/deliver.js













/** By name, since the output folder may hold files that are not ours. */
const UPLOADED = [MANIFEST_FILE, log/* EVENTS_FILE */.Pc, ...output_folder/* OUTPUT_ENTRIES */.n];
/** GitHub shows ten of each level. The places left over are for what goes wrong afterwards. */
const deliver_MOST_ANNOTATIONS = { error: 10, warning: 7, notice: 8 };
const UPLOAD_FAILED = {
    en: 'The artifact could not be uploaded:',
    ja: 'アーティファクトをアップロードできませんでした:',
};
function summarize(log, page) {
    log.summarize(renderPage(page, log.language, SUMMARY_BYTES));
}
function outputVerdict(log, { verdict, counts }) {
    log.output('verdict', verdict);
    log.output('counts', JSON.stringify(counts));
}
function annotate(log, { results, root }) {
    const room = { ...deliver_MOST_ANNOTATIONS };
    for (const annotation of annotationsOf(results, log.language)) {
        const { level, file } = annotation;
        room[level] -= 1;
        if (room[level] >= 0)
            log.annotate({ ...annotation, file: file && external_node_path_.posix.join(root, file) });
    }
}
async function withArtifact(context, page, { kind, out, root }) {
    const { inputs, workflow, log } = context;
    const name = artifactName(inputs['artifact-name'], { kind, key: jobOf(context).key, attempt: workflow.attempt });
    try {
        await writeManifest(out, { root, job: workflow.job, step: workflow.step, matrixSize: inputs['matrix-size'] });
        const id = await uploadArtifact(name, out, UPLOADED);
        log.output('artifact-name', name);
        log.output('artifact-url', artifactUrl(workflow, id));
        return { ...page, artifact: { id, name } };
    }
    catch (error) {
        return withNotices(page, warned(context, UPLOAD_FAILED, error));
    }
}
/** Tells GitHub of the results, beginning with what needs neither a permission nor time. Gives the exit code. */
async function deliver(context, delivery) {
    const { inputs, workflow, host, log } = context;
    const { kind, results, out, root, unwritten } = delivery;
    const { title, key } = jobOf(context);
    let page = { results, origin: workflow, root, title };
    summarize(log, page);
    annotate(log, delivery);
    outputVerdict(log, results);
    log.output('report', (0,external_node_path_.join)(out, 'report.html'));
    log.say((0,terminal/* formatConclusion */.f)(results, { language: log.language, color: false, out: (0,external_node_path_.relative)(host.cwd, out) || '.' }));
    for (const problem of unwritten)
        log.warn((0,errors/* locatedMessage */.mI)(problem));
    page = await withArtifact(context, page, delivery);
    // A cancelled run has most often been superseded, and has only seconds left.
    const wanted = (input) => !host.signal.aborted && (input ?? kind !== 'shard');
    if (wanted(inputs.images))
        page = await withPictures(context, page, out);
    summarize(log, page);
    if (wanted(inputs.comment)) {
        const notices = await comment(context, workflow, key, renderPage(page, log.language, COMMENT_BYTES));
        if (notices.length > 0)
            summarize(log, withNotices(page, notices));
    }
    return results.exitCode;
}

;// CONCATENATED MODULE: ./build/action/merge-mode.js














const UNGUARDED = {
    en: 'Merge mode needs `needs-result` or `expected-runs`. Without either, a job that uploaded nothing would go unnoticed.',
    ja: 'merge モードには `needs-result` か `expected-runs` が必要です。どちらもないと、結果をアップロードしなかったジョブを検出できません。',
};
async function downloadParts(prefix, scratch) {
    const parts = [];
    for (const artifact of (await listArtifacts(prefix)).filter(({ kind }) => kind !== 'merged')) {
        const folder = (0,external_node_path_.join)(scratch, artifact.name);
        await downloadArtifact(artifact, folder);
        parts.push({ folder, manifest: await readManifest(folder) });
    }
    const [first, ...rest] = parts;
    if (first)
        return [first, ...rest];
    throw new errors/* RigError */.t_({
        en: `No job of this run uploaded results (artifact-name: ${prefix}). Read their logs, and name them in this job's \`needs\`.`,
        ja: `この実行には結果をアップロードしたジョブがありません (artifact-name: ${prefix})。各ジョブのログと、このジョブの \`needs\` を確認してください。`,
    });
}
/** A matrix leg that uploaded nothing leaves no gap in the others' results, so they are counted. */
function miscounts(parts, expected) {
    if (expected !== undefined) {
        const message = {
            en: `${expected} runs were expected, and ${parts.length} uploaded results. Run the missing jobs again, or correct expected-runs.`,
            ja: `${expected} 件の実行結果が必要ですが、アップロードされたのは ${parts.length} 件です。足りないジョブを再実行するか、expected-runs を修正してください。`,
        };
        return parts.length === expected ? [] : [message];
    }
    const steps = (0,collect/* groupBy */.$z)(parts, ({ manifest }) => JSON.stringify([manifest.job, manifest.step]));
    return [...steps.values()].flatMap((legs) => {
        const { job, matrixSize = 0 } = legs[0].manifest;
        const message = {
            en: `Only ${legs.length} of the ${matrixSize} jobs of ${job} uploaded results. Run the others again; if they are meant to have none, set expected-runs.`,
            ja: `${job} の ${matrixSize} ジョブのうち、結果をアップロードしたのは ${legs.length} 件だけです。残りを再実行してください。意図したものなら expected-runs を指定してください。`,
        };
        return legs.length < matrixSize ? [message] : [];
    });
}
async function allPassed(parts) {
    for (const { folder } of parts)
        if ((0,report_results/* buildResults */.r)([await (0,saved_runs/* readRun */.cI)(folder)]).exitCode !== 0)
            return false;
    return true;
}
async function unexplainedEnd(parts, result) {
    if (!result || result === 'success' || (result === 'failure' && !(await allPassed(parts))))
        return [];
    const message = {
        en: `The jobs before this one ended as ${result}, which their results do not explain. Read their logs, and run them again.`,
        ja: `先行ジョブは ${result} で終了しましたが、結果にはその原因がありません。ログを確認して再実行してください。`,
    };
    return [message];
}
/** Put among a run's events, so that whoever rebuilds the report from the artifact comes to the same verdict. */
async function recordGaps({ folder }, gaps) {
    const events = await (0,log/* readEventLog */.HI)(folder);
    const at = events.at(-1)?.at ?? 0;
    const added = gaps.map((message) => ({ type: 'problem', at, problem: { kind: 'shard', severity: 'error', message } }));
    await (0,promises_.writeFile)((0,external_node_path_.join)(folder, log/* EVENTS_FILE */.Pc), [...events, ...added].map((event) => `${JSON.stringify(event)}\n`));
}
/** Joins what the other jobs of this run uploaded into one verdict, one artifact and one comment. */
function mergeMode(context) {
    const { inputs, host, log } = context;
    const options = (0,read_options/* readOptions */.T)(inputs.options);
    if (!inputs['needs-result'] && !inputs['expected-runs'])
        throw new errors/* InputError */.dz({ message: UNGUARDED });
    return withScratch(host, async (scratch) => {
        const parts = await downloadParts(inputs['artifact-name'], scratch);
        const gaps = [
            ...miscounts(parts, inputs['expected-runs']),
            ...(await unexplainedEnd(parts, inputs['needs-result'])),
        ];
        if (gaps.length > 0)
            await recordGaps(parts[0], gaps);
        const language = options.lang ? log.language : undefined;
        const folders = parts.map(({ folder }) => folder);
        const { results, out, problems } = await (0,report/* report */.z)(folders, {
            cwd: host.cwd,
            out: options.out ?? accept_advice/* DEFAULT_OUT */.xu,
            language,
        });
        log.language = language ?? results.language;
        return deliver(context, { kind: 'merged', results, out, root: parts[0].manifest.root, unwritten: problems });
    });
}

;// CONCATENATED MODULE: ./build/github/finished-run.js



const eventSchema = schemas/* object */.Ikc({
    workflow_run: schemas/* object */.Ikc({
        id: schemas/* number */.aig(),
        event: schemas/* string */.YjP(),
        path: schemas/* string */.YjP(),
        conclusion: schemas/* string */.YjP().nullable(),
        head_sha: schemas/* string */.YjP().regex(/^[0-9a-f]{40,64}$/),
        head_branch: schemas/* string */.YjP().nullable(),
        // Null once a fork is deleted.
        head_repository: schemas/* object */.Ikc({ id: schemas/* number */.aig() }).nullable(),
    }),
});
function finishedRunOf({ payload, eventName }) {
    const run = eventSchema.safeParse(payload).data?.workflow_run;
    if (run)
        return run;
    const message = {
        en: `Publish mode cannot work on a ${eventName} event. Start this workflow with \`on: workflow_run\`.`,
        ja: `publish モードは ${eventName} イベントでは使えません。\`on: workflow_run\` で起動してください。`,
    };
    throw new errors/* InputError */.dz({ message });
}
/** The run's place: the open pull request whose head it ran, if there still is one. The event names none for a fork. */
async function originOf(octokit, { repo, serverUrl }, run) {
    const open = run.event.startsWith('pull_request')
        ? await octokit
            .paginate(octokit.rest.pulls.list, { ...repo, state: 'open', per_page: 100 })
            .catch(needing('pull-requests: write'))
        : [];
    const pull = open.find(({ head }) => head.sha === run.head_sha &&
        head.ref === run.head_branch &&
        head.repo &&
        head.repo.id === run.head_repository?.id);
    return {
        repo,
        serverUrl,
        file: run.path.replace(/@.*/, ''),
        runId: run.id,
        commit: run.head_sha,
        pullRequest: pull?.number,
    };
}

;// CONCATENATED MODULE: ./build/action/publish-mode.js











// This mode holds a write token, and what it reads may come from a stranger's fork. So it reads no file of the
// workspace, runs nothing, and takes only events and pixels from an artifact.
const MOST_COMMENTS = 10;
const WORST_FIRST = ['error', 'blocked', 'passed'];
const publish_mode_WORDS = {
    noPull: {
        en: 'No open pull request has the commit of that run as its head, so there is nothing to publish.',
        ja: 'その実行のコミットを先頭に持つオープンなプルリクエストがないため、投稿するものはありません。',
    },
    noArtifact: {
        en: 'That run left no results to publish. Read its log. Shards need a job with `mode: merge`.',
        ja: 'その実行には投稿できる結果がありません。ログを確認してください。シャードには `mode: merge` のジョブが必要です。',
    },
    tooMany: {
        en: `Only the first ${MOST_COMMENTS} results were published. Join them in a job with \`mode: merge\`.`,
        ja: `最初の ${MOST_COMMENTS} 件の結果だけを投稿しました。\`mode: merge\` のジョブでまとめてください。`,
    },
    runFailed: {
        en: 'The workflow run as a whole did not succeed. Its checks, and not this comment, decide the merge.',
        ja: 'ワークフローの実行全体は成功していません。マージの可否は、このコメントではなくチェックの結果で決まります。',
    },
};
async function readPage(context, { run, origin, artifact }, folder) {
    await downloadRunArtifact(context, artifact, folder);
    const { root } = await readManifest(folder);
    const told = (0,report_results/* buildResults */.r)(await (0,saved_runs/* readRuns */.xx)(folder), { merge: true });
    // A maintainer will paste the accept command, which must not write outside the repository.
    const isSafe = (path = '') => !external_node_path_.posix.isAbsolute(path) && staysInside(external_node_path_.posix.join(root, path));
    const results = { ...told, commit: origin.commit, baselines: isSafe(told.baselines) ? told.baselines : undefined };
    const notices = results.verdict === 'passed' && run.conclusion !== 'success' ? [publish_mode_WORDS.runFailed] : [];
    return { results, origin, root, title: artifact.name, artifact, notices };
}
async function publish(context, source, scratch) {
    const { inputs, log } = context;
    const { origin, artifact } = source;
    const post = async (body) => inputs.comment === false || (await comment(context, origin, artifact.key, body)).length === 0;
    const folder = (0,external_node_path_.join)(scratch, artifact.name);
    try {
        const plain = await readPage(context, source, folder);
        const page = inputs.images === false ? plain : await withPictures(context, plain, folder);
        const language = inputs.options.lang ? log.language : page.results.language;
        const posted = await post(renderPage(page, language, COMMENT_BYTES));
        const summary = renderPage(page, language, SUMMARY_BYTES / MOST_COMMENTS);
        return { verdict: page.results.verdict, summary, failed: !posted };
    }
    catch (error) {
        if (!(error instanceof errors/* InputError */.dz))
            throw error;
        const lines = error.problems.map((problem) => (0,errors/* locatedMessage */.mI)(problem)[log.language].replace(`${scratch}/`, ''));
        log.annotate({ level: 'error', title: 'dothen', message: lines.join('\n') });
        const summary = renderFailure(lines, { origin, title: artifact.name }, log.language);
        await post(summary);
        return { verdict: 'error', summary, failed: true };
    }
}
/** Posts the comments that another run could not. It is no gate: it fails only if it cannot do that. */
async function publishMode(context) {
    const { inputs, workflow, octokit, host, log } = context;
    const run = finishedRunOf(workflow);
    const origin = await originOf(octokit, workflow, run);
    if (origin.pullRequest === undefined) {
        log.say(publish_mode_WORDS.noPull);
        return 0;
    }
    const all = await listRunArtifacts(context, run.id, inputs['artifact-name']);
    const wanted = all.some(({ kind }) => kind === 'merged') ? 'merged' : 'run';
    const artifacts = all.filter(({ kind }) => kind === wanted);
    if (artifacts.length === 0)
        log.warn(publish_mode_WORDS.noArtifact);
    if (artifacts.length > MOST_COMMENTS)
        log.warn(publish_mode_WORDS.tooMany);
    const published = [];
    for (const artifact of artifacts.slice(0, MOST_COMMENTS)) {
        published.push(await withScratch(host, (scratch) => publish(context, { run, origin, artifact }, scratch)));
        log.summarize(published.map(({ summary }) => summary).join('\n\n'));
    }
    log.output('verdict', WORST_FIRST.find((worst) => published.some(({ verdict }) => verdict === worst)) ?? 'error');
    return published.some(({ failed }) => failed) ? 3 : 0;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/commands/run.js + 43 modules
var run = __webpack_require__(78351);
;// CONCATENATED MODULE: ./build/github/changed-files.js
/** A comparison lists no more than this, and does not say when it has left some out. */
const MOST_LISTED = 300;
/** What the change adds or edits below `root`, from there. Undefined if GitHub cannot give all of it. */
async function changedFiles(octokit, { repo, base, commit }, root) {
    if (!base || !commit)
        return undefined;
    const files = await octokit.rest.repos
        .compareCommitsWithBasehead({ ...repo, basehead: `${base}...${commit}`, per_page: 1 })
        .then(({ data }) => data.files)
        .catch(() => undefined);
    if (!files || files.length >= MOST_LISTED)
        return undefined;
    const folder = root && `${root}/`;
    return files
        .filter(({ status }) => status !== 'removed')
        .map(({ filename }) => filename.normalize('NFC'))
        .filter((file) => file.startsWith(folder))
        .map((file) => file.slice(folder.length));
}

// EXTERNAL MODULE: ./build/scenario/load.js + 12 modules
var load = __webpack_require__(48364);
// EXTERNAL MODULE: ./build/settings/resolve.js + 1 modules
var resolve = __webpack_require__(21932);
;// CONCATENATED MODULE: ./build/action/run-mode.js











async function needsChanges({ gates, scenarios, root }) {
    if (gates.requireCovers || gates.baseApks.length > 0)
        return true;
    return (await (0,load/* loadScenarios */.qC)(scenarios, { cwd: root, root })).scenarios.some(({ covers }) => covers.length > 0);
}
/** A default checkout has no history, and may have no credentials to fetch any, so GitHub is asked first. */
async function gatesOf({ workflow, octokit }, settings, root) {
    const { gates } = settings;
    if (gates.baseRef || !workflow.base)
        return gates;
    const changed = (await needsChanges(settings)) ? await changedFiles(octokit, workflow, root) : undefined;
    return { ...gates, baseRef: workflow.base, changedFiles: changed };
}
/** Scenarios are named from the project's root, which nothing above this mode knows. */
function withWholePaths(error, root) {
    if (!(error instanceof errors/* InputError */.dz))
        throw error;
    const whole = (file) => ((0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(root, file)) ? (0,external_node_path_.resolve)(root, file) : file);
    throw new errors/* InputError */.dz(...error.problems.map((problem) => ({ ...problem, file: problem.file && whole(problem.file) })));
}
async function runMode(context, { startRig } = {}) {
    const { inputs, workflow, host, log } = context;
    const given = await (0,resolve/* resolveSettings */.M)(inputs.options, host);
    log.language = given.language;
    const root = (0,find/* identityOf */.c)(given.root, workflow.workspace);
    const settings = {
        ...given,
        device: { ...given.device, device: given.device.device ?? { kind: 'emulator' } },
        gates: await gatesOf(context, given, root),
        commit: workflow.commit,
    };
    const events = [];
    const show = (0,terminal/* terminalReporter */.C)({ write: (text) => log.say(text.slice(0, -1)), language: log.language, color: false });
    // A cancelled job is killed within ten seconds, which may be before its device has been given back.
    const summarizeSoFar = () => summarize(log, { results: (0,report_results/* buildResults */.r)([{ events }]), origin: workflow, root });
    host.signal.addEventListener('abort', summarizeSoFar);
    const { results, unwritten } = await (0,run/* runScenarios */.z)(settings, host, {
        onEvent: (event) => {
            events.push(event);
            show(event);
        },
        onSecret: (value) => log.mask(value),
        onContainer: (name) => log.saveState('container', name),
        startRig,
    })
        .catch((error) => withWholePaths(error, settings.root))
        .finally(() => host.signal.removeEventListener('abort', summarizeSoFar));
    return deliver(context, { kind: settings.shard ? 'shard' : 'run', results, out: settings.out, root, unwritten });
}

;// CONCATENATED MODULE: ./build/action/main.js














const SECRET_INPUTS = ['github-token', 'app-token', 'anthropic-api-key'];
const NOT_FOR_CHILDREN = /^(INPUT_|ACTIONS_(RUNTIME|ID_TOKEN|RESULTS|CACHE)_|(GITHUB|GH)_TOKEN$)/;
const MODES = {
    run: runMode,
    merge: mergeMode,
    publish: publishMode,
    accept: acceptMode,
};
async function folderOf({ mode, 'working-directory': given = '.' }, { workspace }) {
    const folder = (0,external_node_path_.resolve)(workspace, given);
    // Accept mode has no checkout.
    if (mode === 'accept' || (await (0,promises_.stat)(folder).catch(() => undefined))?.isDirectory())
        return folder;
    const message = {
        en: `working-directory: there is no folder ${given}. Name one from the repository's root, and check it out first.`,
        ja: `working-directory: フォルダー ${given} がありません。先にチェックアウトし、リポジトリのルートからのパスを指定してください。`,
    };
    throw new errors/* InputError */.dz({ message });
}
async function contextOf(host, workflow, log) {
    const inputs = (0,action_inputs/* readInputs */.Ko)(host.env);
    const env = Object.fromEntries(Object.entries(host.env).filter(([name]) => !NOT_FOR_CHILDREN.test(name)));
    const octokit = createOctokit(inputs['github-token'], workflow.apiUrl, host);
    return { inputs, workflow, octokit, host: { ...host, cwd: await folderOf(inputs, workflow), env }, log };
}
/** Otherwise the comment would go on showing an earlier commit's pass. */
async function commentOnFailure(context, lines) {
    const { inputs, workflow, host, log } = context;
    const keepsComment = ['run', 'merge'].includes(inputs.mode ?? 'run') && (inputs.comment ?? !inputs.options.shard);
    if (!keepsComment || host.signal.aborted)
        return;
    const { title, key } = jobOf(context);
    await comment(context, workflow, key, renderFailure(lines, { title, origin: workflow }, log.language));
}
async function doMode(host, log, modes) {
    const workflow = await readWorkflow(host);
    let context;
    try {
        context = await contextOf(host, workflow, log);
        return await modes[context.inputs.mode ?? 'run'](context);
    }
    catch (error) {
        const { lines, exitCode } = explainFailure(error, context?.host ?? host, log);
        log.summarize(renderFailure(lines, { origin: workflow }, log.language));
        if (context)
            await commentOnFailure(context, lines);
        return exitCode;
    }
}
/** The main step. Gives its exit code. */
async function mainStep(host, log, replaced = {}) {
    for (const secret of SECRET_INPUTS.flatMap((name) => (0,action_inputs/* inputText */.AN)(host.env, name) ?? []))
        log.mask(secret);
    const exitCode = await doMode(host, log, { ...MODES, ...replaced });
    log.output('exit-code', exitCode);
    return exitCode;
}


/***/ }),

/***/ 78125:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dU: () => (/* binding */ refreshWords),
/* harmony export */   fK: () => (/* binding */ ConflictError),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51693);
/* harmony import */ var _common_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23900);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66038);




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
    const forks = (await git(['merge-base', '--all', 'HEAD', base.commit]).catch(_common_git_js__WEBPACK_IMPORTED_MODULE_2__/* .ifGitFails */ .X2))?.trim().split('\n') ?? [];
    if (forks.includes(base.commit))
        return { merged: false, replaced: [] };
    const read = (commit) => foldersIn(git, commit, baselines);
    const [ours, theirs, ...before] = await Promise.all([read('HEAD'), read(base.commit), ...forks.map(read)]);
    const changedIn = (side, folder) => before.some((old) => old.get(folder) !== side.get(folder));
    const touched = [...new Set([ours, theirs, ...before].flatMap((side) => [...side.keys()]))].filter((folder) => changedIn(ours, folder) || changedIn(theirs, folder));
    const fromBase = touched.filter((folder) => changedIn(theirs, folder));
    const kept = touched.filter((folder) => !changedIn(theirs, folder));
    try {
        await startMerge(git, base.commit);
        await withPaths(git, ['rm', '-r', '--force', '--quiet', '--ignore-unmatch'], touched);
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
/** What stands above the list of replaced folders. */
function refreshWords({ merged, replaced }) {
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
async function foldersIn(git, commit, baselines) {
    const folders = new Map();
    for (const entry of (0,_common_git_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(await git(['ls-tree', '-r', '-d', '-z', commit, '--', baselines]))) {
        const [, id, folder] = /^\d+ tree (\w+)\t(.+)$/s.exec(entry) ?? [];
        if (!id || !folder)
            continue;
        const profile = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);
        if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(profile) === baselines && (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isProfileName */ .fB)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(profile)))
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

/***/ 63299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ terminalReporter),
/* harmony export */   f: () => (/* binding */ formatConclusion)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57336);
/* harmony import */ var _common_inert_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28224);
/* harmony import */ var _accept_advice_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45036);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63373);
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95263);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44702);






const MOST_LISTED = 10;
const SCREEN_DIFFERS = { en: 'the screen differs from its baseline', ja: '画面がベースラインと異なります' };
const LOOKS = {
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
/** All that reaches the terminal passes here, so all of it is inert. */
function print(lines, color) {
    const colors = { ...picocolors__WEBPACK_IMPORTED_MODULE_3__.createColors(color), plain: String };
    return lines.map(([text, tone = 'plain']) => `${text && colors[tone]((0,_common_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .inert */ .tJ)(text))}\n`).join('');
}
function marked(status, text, indent = '') {
    const [mark, tone] = LOOKS[status];
    return [`${indent}${mark} ${text}`, tone];
}
function indented(texts, indent, tone) {
    return texts.map((text) => [indent + text, tone]);
}
function noteLines({ level, message, scenario, line }, language) {
    const label = level === 'warning' ? `${_words_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITY_WORDS */ .ii.warning[language]}: ` : '';
    const place = scenario && level === 'warning' ? `${(0,_details_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)({ file: scenario, line })}: ` : '';
    const indent = scenario && level !== 'warning' ? '    ' : '';
    return indented((0,_common_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)(label + place + message[language]), indent, level === 'warning' ? 'yellow' : 'dim');
}
function stepLines({ step }, language) {
    if (step.status === 'not-run')
        return [];
    const by = step.by && step.by !== 'rule' ? ` [${_words_js__WEBPACK_IMPORTED_MODULE_2__/* .BY_WORDS */ .Oh[step.by][language]}]` : '';
    const slow = step.ms >= 1000 ? ` (${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(step.ms)[language]})` : '';
    const sentence = (0,_common_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)(step.sentence.trim()).join(' ');
    const [text, tone] = marked(step.status, `${step.kind}: ${sentence}${by}${slow}`, '  ');
    return [[text, step.status === 'passed' ? 'plain' : tone]];
}
/** Live progress: a line for each step as it ends. The explanations wait for the conclusion. */
function terminalReporter(options) {
    const { language, color } = options;
    const names = new Map();
    let [done, ms] = [0, 0];
    let total = 0;
    const heading = ({ scenario, attempt }) => {
        const retry = attempt > 1 ? { en: ` (attempt ${attempt})`, ja: ` (${attempt} 回目)` }[language] : '';
        return [[''], [`[${done + 1}/${total}] ${names.get(scenario) ?? ''}  ${scenario}${retry}`, 'bold']];
    };
    const ending = ({ findings }) => {
        const [status = 'error'] = findings;
        const line = marked(status, `${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsWords */ .O0)({ findings })[language]} (${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(ms)[language]})`);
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
                return [[(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .deviceWords */ .gP)({ name: '', device: event })[language]]];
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
            default:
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
function titleOf({ status, blocks, scenario }, { legs }, language) {
    const finding = (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsWords */ .O0)({ findings: [status], cause: scenario.cause })[language];
    const excused = blocks ? '' : ` (${_words_js__WEBPACK_IMPORTED_MODULE_2__/* .DOES_NOT_BLOCK */ .uo[language]})`;
    return `${finding}${excused}: ${scenario.name}${legs.length > 1 ? ` [${scenario.leg}]` : ''}`;
}
function detailBlock(detail, results, language, folder) {
    const repeats = (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .firstOf */ .Ku)(detail.repeats.map(_details_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t), MOST_LISTED, language);
    return [
        marked(detail.status, titleOf(detail, results, language)),
        [`  ${[(0,_details_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(detail), ...(0,_common_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)(detail.sentence ?? '')].join('  ').trimEnd()}`, 'bold'],
        ...indented((0,_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .explanationLines */ .bO)(detail, language, folder), '  '),
        ...(0,_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .diffLines */ .Pp)(detail, language).map((line) => [`    ${line}`, toneOfDiff(line)]),
        ...indented((0,_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .logLines */ .OG)(detail, language), '    ', 'dim'),
        ...indented(repeats.length > 0 ? [(0,_details_js__WEBPACK_IMPORTED_MODULE_0__/* .repeatWords */ .fO)(detail)[language]] : [], '  '),
        ...indented(repeats, '    '),
    ];
}
function newBlock(details, language) {
    const [first] = details;
    if (!first)
        return [];
    const listed = details.map(({ scenario }) => `${scenario.file}  ${scenario.name}`);
    return [
        marked('new', `${_words_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUS_WORDS */ .ly.new[language]}: ${first.message[language]}`),
        ...indented((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .firstOf */ .Ku)([...new Set(listed)], MOST_LISTED, language), '  '),
    ];
}
function gateLines({ scenarios, requirements, coverage }, language) {
    const proofs = scenarios.flatMap(({ file, proof }) => proof ? `${file}: ${_words_js__WEBPACK_IMPORTED_MODULE_2__/* .PROOF_WORDS */ .fu[proof.outcome][language]}` : []);
    const unmet = requirements
        .filter(({ status }) => status !== 'passed')
        .map(({ id, title, status }) => `${[id, title].filter(Boolean).join(' ')}: ${_words_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUS_WORDS */ .ly[status][language]}`);
    const heading = coverage ? (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .coverageWords */ .gn)(coverage) : { en: 'Requirements:', ja: '要件:' };
    return [
        ...indented(proofs.length > 0 ? [{ en: 'On the base build:', ja: 'ベースのビルドでの結果:' }[language]] : [], ''),
        ...indented((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .firstOf */ .Ku)(proofs, MOST_LISTED, language), '  '),
        ...indented(coverage || unmet.length > 0 ? [heading[language]] : [], ''),
        ...indented((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .firstOf */ .Ku)(unmet, MOST_LISTED, language), '  '),
    ];
}
/** Every problem explained, then the counts, the report and the command to accept. `out` is the folder as shown. */
function formatConclusion(results, { language, color, out }) {
    const folder = `${out.replace(/[\\/]+$/, '')}/`;
    const details = (0,_details_js__WEBPACK_IMPORTED_MODULE_0__/* .foldedDetails */ .rq)(results);
    const isNew = ({ status }) => status === 'new';
    const unreached = results.scenarios.filter(({ reached }) => !reached).length;
    const blocks = [
        ...details.filter((detail) => !isNew(detail)).map((detail) => detailBlock(detail, results, language, folder)),
        newBlock(details.filter(isNew), language),
        ...results.problems.map((problem) => {
            const [first, ...rest] = (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_1__/* .problemLines */ .pb)(problem, language);
            const tone = problem.severity === 'warning' ? 'yellow' : 'red';
            return [
                ...indented([`${_words_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITY_WORDS */ .ii[problem.severity][language]}: ${first}`], '', tone),
                ...indented(rest, ''),
            ];
        }),
        unreached > 0 ? [marked('error', (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .neverReached */ .Xb)(unreached)[language])] : [],
        gateLines(results, language),
        [
            [(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .headline */ .Pl)(results)[language], results.exitCode === 0 ? 'green' : 'red'],
            ...(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .runFacts */ .pI)(results).map((fact) => [fact[language], 'dim']),
            [`${{ en: 'Report', ja: 'レポート' }[language]}: ${folder}report.html`],
        ],
        ...(0,_accept_advice_js__WEBPACK_IMPORTED_MODULE_5__/* .acceptAdvice */ .pu)(results, (0,_accept_advice_js__WEBPACK_IMPORTED_MODULE_5__/* .acceptCommand */ .O3)(results, out)).map(({ why, command }) => [
            [why[language]],
            [`  ${command}`, 'bold'],
        ]),
    ];
    return blocks.map((lines) => (lines.length > 0 ? `\n${print(lines, color)}` : '')).join('');
}


/***/ })

};
