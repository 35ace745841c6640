export const id = 110;
export const ids = [110];
export const modules = {

/***/ 28410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ systemClock)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);

const systemClock = {
    now: () => Math.round(performance.timeOrigin + performance.now()),
    sleep: (ms, signal) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(ms, undefined, { signal }),
};


/***/ }),

/***/ 61544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ normalizeText),
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51693);

/**
 * A text file as people save it: UTF-8, UTF-16 or Shift_JIS, with or without a BOM, and any line ends, which become \n.
 * Anything else is an InputError, which names `file` if it is given.
 */
function decodeText(bytes, file) {
    const text = bytes.includes(0) || hasUtf16Mark(bytes) ? asUtf16(bytes) : (as('utf-8', bytes) ?? asShiftJis(bytes));
    if (text === undefined || text.includes('\0')) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({
            file,
            message: {
                en: 'This file is not text in UTF-8, UTF-16 or Shift_JIS. Save it again as UTF-8.',
                ja: 'UTF-8、UTF-16、Shift_JIS のどれとしても読めません。UTF-8 で保存し直してください。',
            },
        });
    }
    return normalizeText(text);
}
/** Without a BOM, and with \n for every line end. */
function normalizeText(text) {
    return text.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n');
}
function as(encoding, bytes) {
    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        return undefined;
    }
}
function hasUtf16Mark([first, second]) {
    return (first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff);
}
function asUtf16(bytes) {
    if (hasUtf16Mark(bytes))
        return as(bytes[0] === 0xff ? 'utf-16le' : 'utf-16be', bytes);
    const [little, big] = [as('utf-16le', bytes), as('utf-16be', bytes)];
    const lead = asciiWeight(little) - asciiWeight(big);
    if (lead === 0)
        return undefined;
    return lead > 0 ? little : big;
}
/** In the wrong byte order a full-width space reads as "0" and 一 as "N", so those two prove nothing. */
function asciiWeight(text = '') {
    return text.length - text.replace(/[\n -/1-MO-~]/g, '').length;
}
/** Latin-1 and EUC-JP often pass as Shift_JIS too, as stray kanji, so the result must look like Japanese. */
function asShiftJis(bytes) {
    const text = as('shift_jis', bytes);
    if (text === undefined)
        return undefined;
    if (/[「」ぁ-ヶ]/.test(text))
        return text;
    return /[一-龠]{2}/.test(text) && as('euc-jp', bytes) === undefined ? text : undefined;
}


/***/ }),

/***/ 51693:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   dz: () => (/* binding */ InputError),
/* harmony export */   hM: () => (/* binding */ ExplainedError),
/* harmony export */   mI: () => (/* binding */ locatedMessage),
/* harmony export */   t_: () => (/* binding */ RigError)
/* harmony export */ });
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17575);

/** An error whose words are meant for the user, so no stack is shown. */
class ExplainedError extends Error {
    words;
    constructor(words, options) {
        super(words.en, options);
        this.words = words;
    }
}
/** Bad input (scenario, flag, APK): exit 2, with every problem listed. */
class InputError extends ExplainedError {
    problems;
    constructor(...problems) {
        super((0,_message_js__WEBPACK_IMPORTED_MODULE_0__/* .joinMessages */ .h)(problems.map(locatedMessage), '\n'));
        this.problems = problems;
    }
}
/** The device or another part of the rig broke: exit 3. It says nothing about the app. */
class RigError extends ExplainedError {
}
function locatedMessage({ message, file, line, column }) {
    const place = [file, line, column].filter((part) => part !== undefined).join(':');
    return place ? (0,_message_js__WEBPACK_IMPORTED_MODULE_0__/* .joinMessages */ .h)([(0,_message_js__WEBPACK_IMPORTED_MODULE_0__/* .verbatim */ .B)(`${place}:`), message]) : message;
}
function wordsOf(error) {
    if (error instanceof ExplainedError)
        return error.words;
    return (0,_message_js__WEBPACK_IMPORTED_MODULE_0__/* .verbatim */ .B)(error instanceof Error ? error.message : String(error));
}
/** The `code` of a system error, such as ENOENT. */
function codeOf(error) {
    return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}


/***/ }),

/***/ 28224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   tJ: () => (/* binding */ inert),
/* harmony export */   wi: () => (/* binding */ inertLines)
/* harmony export */ });
/**
 * One line that is safe to print: it cannot move the cursor, reorder what follows it, or be taken for a command by a
 * workflow's runner. Line ends are control characters too, so split text that has them, or use `inertLines`.
 */
function inert(line) {
    return visible(line)
        .replace(/^(\s*)::/, '$1./::')
        .replaceAll('##[', '## [');
}
/** Text of several lines, each made inert. */
function inertLines(text) {
    return linesOf(text).map(inert).join('\n');
}
function linesOf(text) {
    return text.replaceAll('\t', '  ').split(/\r?\n/);
}
/** Spells out controls, line separators, direction overrides and what is not a character at all. */
function visible(text) {
    return text.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu, (character) => {
        const hex = character.charCodeAt(0).toString(16);
        return hex.length > 2 ? `\\u${hex}` : `\\x${hex.padStart(2, '0')}`;
    });
}


/***/ }),

/***/ 17575:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ verbatim),
/* harmony export */   h: () => (/* binding */ joinMessages)
/* harmony export */ });
/** Text that is not ours to translate, such as a tool's own error line. */
function verbatim(text) {
    return { en: text, ja: text };
}
function joinMessages(parts, separator = ' ') {
    return { en: parts.map((part) => part.en).join(separator), ja: parts.map((part) => part.ja).join(separator) };
}


/***/ }),

/***/ 86544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ closestWord),
/* harmony export */   o: () => (/* binding */ suggestionFor)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

const LONGEST_WORD = 200;
/** The known word that `written` is most likely a slip for, if any is near. */
function closestWord(written, known) {
    if (written.length > LONGEST_WORD)
        return undefined;
    const word = folded(written);
    let best;
    let bestDistance = Math.max(1, Math.floor(word.length / 3)) + 1;
    for (const candidate of known) {
        const other = folded(candidate);
        const apart = Math.min((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word, other), sortedLetters(word) === sortedLetters(other) ? 1 : Infinity);
        if (apart < bestDistance)
            [best, bestDistance] = [candidate, apart];
    }
    return best;
}
/** "Did you mean …?" when a known word is near, else the fallback. */
function suggestionFor(written, known, fallback) {
    const word = closestWord(written, known);
    return word === undefined ? fallback : { en: `Did you mean "${word}"?`, ja: `「${word}」の誤りではありませんか。` };
}
function folded(word) {
    return word
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\s_-]/g, '');
}
/** Two swapped letters are one slip of the hand, though two edits. */
function sortedLetters(word) {
    return word.split('').sort().join('');
}


/***/ }),

/***/ 66693:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yv: () => (/* binding */ loadYaml),
  gM: () => (/* binding */ readYaml)
});

// UNUSED EXPORTS: parseYaml

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/common/decode.js
var decode = __webpack_require__(61544);
// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/yaml/check.js + 1 modules
var check = __webpack_require__(1250);
// EXTERNAL MODULE: ./build/common/yaml/document.js
var yaml_document = __webpack_require__(79741);
;// CONCATENATED MODULE: ./build/common/yaml/syntax.js


const TOO_DEEP = {
    en: `This is nested more than ${yaml_document/* YAML_LIMITS */.XM.depth} levels deep. Flatten it.`,
    ja: `入れ子が上限の ${yaml_document/* YAML_LIMITS */.XM.depth} 段を超えています。浅くしてください。`,
};
const QUOTE_IT = {
    en: "This value begins with a character that means something to YAML. Put the whole value in single quotes: '…'.",
    ja: "値の先頭に YAML で特別な意味を持つ文字があります。値全体をシングルクォート '…' で囲んでください。",
};
const COLON = {
    en: `A colon and a space inside a value start a new mapping. Put the whole value in quotes: "…: …".`,
    ja: '値の中の「: 」は YAML の区切りとして読まれます。値全体を "…: …" のように引用符で囲んでください。',
};
const INDENT = {
    en: 'The lines here do not line up, or one lacks the ": " after its key or the space after "-". Check this line and the next.',
    ja: 'インデントが揃っていないか、キーの後の「: 」や「-」の後のスペースがありません。この行と次の行を確認してください。',
};
const ESCAPE = {
    en: "In double quotes a backslash starts a YAML escape, and this is not one. Use single quotes: '\\(…\\)'.",
    ja: "ダブルクォートの中の \\ は YAML のエスケープとして読まれます。'\\(…\\)' のようにシングルクォートで囲んでください。",
};
const UNCLOSED = {
    en: 'A quote opens here and is not closed. Close it with the same half-width quote.',
    ja: '引用符が閉じられていません。同じ半角の引用符で閉じてください。',
};
const SEVERAL_DOCUMENTS = {
    en: 'A second YAML document starts here. Move it to a file of its own.',
    ja: 'ここから 2 つ目の YAML ドキュメントが始まっています。別のファイルに分けてください。',
};
const CAUSES = {
    BAD_DQ_ESCAPE: ESCAPE,
    BAD_INDENT: INDENT,
    BAD_SCALAR_START: QUOTE_IT,
    BLOCK_AS_IMPLICIT_KEY: INDENT,
    MISSING_CHAR: INDENT,
    MULTILINE_IMPLICIT_KEY: INDENT,
    TAG_RESOLVE_FAILED: QUOTE_IT,
    UNEXPECTED_TOKEN: INDENT,
};
/** The one document of a text, with every scalar left a string. */
function parseDocument(text, lines) {
    const parser = new dist/* Parser */.iX(lines.addNewLine);
    const tokens = [];
    lines.addNewLine(0);
    for (const lexeme of new dist/* Lexer */.JG().lex(text)) {
        tokens.push(...parser.next(lexeme));
        // Composing recurses, so depth is refused while parsing. The stack also holds the document and a scalar.
        if (parser.stack.length > yaml_document/* YAML_LIMITS */.XM.depth + 2) {
            return { faults: [{ code: 'too-deep', message: TOO_DEEP, offset: parser.offset }] };
        }
    }
    tokens.push(...parser.end());
    const documents = [...new dist/* Composer */.Dk({ schema: 'failsafe', uniqueKeys: false }).compose(tokens, true, text.length)];
    const errors = documents.flatMap((each) => [...each.errors, ...each.warnings.filter(losesText)]);
    const [document, second] = documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
    const faults = firstOfEachRun(errors, lines).map((error) => explain(error, text, lines));
    if (second)
        faults.push({ code: 'several-documents', message: SEVERAL_DOCUMENTS, offset: second.range[0] });
    return { document, faults };
}
function losesText({ code }) {
    return code === 'TAG_RESOLVE_FAILED';
}
/** One slip upsets the lines after it too; only the first error of such a run names the cause. */
function firstOfEachRun(errors, lines) {
    const sorted = errors.toSorted((a, b) => a.pos[0] - b.pos[0]);
    const numbers = sorted.map((error) => lines.linePos(error.pos[0]).line);
    return sorted.filter((_, index) => (numbers[index] ?? 0) - (numbers[index - 1] ?? -2) > 1).slice(0, 10);
}
function explain(error, text, lines) {
    const offset = error.pos[0];
    const { line } = lines.linePos(offset);
    const written = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]);
    const value = /^[ -]*\w[\w-]*: +(.*)/.exec(written)?.[1] ?? '';
    const fault = (code, message) => ({ code, message, offset });
    if (error.code === 'BAD_DQ_ESCAPE')
        return fault('yaml-escape', ESCAPE);
    if (/^Missing closing ["']/.test(error.message) || /^(?:"[^"]*|'[^']*)$/.test(value)) {
        return fault('unclosed-quote', UNCLOSED);
    }
    if (/^(?:"[^"]*"|'[^']*'|\[[^\]]*\]|\{[^}]*\})\s*[^\s#]|^[|>@`%!]/.test(value))
        return fault('needs-quotes', QUOTE_IT);
    if (/^[^"'[{#][^#]*:(?: |$)/.test(value))
        return fault('unquoted-colon', COLON);
    return fault('yaml-syntax', CAUSES[error.code] ?? {
        en: `This is not valid YAML: ${error.message}.`,
        ja: `YAML として読めません（${error.message}）。`,
    });
}

;// CONCATENATED MODULE: ./build/common/yaml/nodes.js



const NOTHING = /^(?:|~|null|Null|NULL)$/;
const TOO_MANY = {
    en: `This file has more than ${yaml_document/* YAML_LIMITS */.XM.aliases} aliases, or grows past ${yaml_document/* YAML_LIMITS */.XM.values} values. Split it.`,
    ja: `エイリアスが ${yaml_document/* YAML_LIMITS */.XM.aliases} 個を超えるか、展開後の値が ${yaml_document/* YAML_LIMITS */.XM.values} 個を超えています。ファイルを分けてください。`,
};
/** Turns parsed YAML into positioned values. An alias shares its anchor's value, so its size is counted, never built. */
class NodeReader {
    faults = [];
    anchors = new Map();
    text;
    values = 0;
    aliases = 0;
    constructor(text) {
        this.text = text;
    }
    read(source, depth = 0) {
        if (!(0,dist/* isNode */.Ll)(source))
            return { value: null, offset: 0 };
        const offset = source.range?.[0] ?? 0;
        if (depth > yaml_document/* YAML_LIMITS */.XM.depth)
            return this.refuse('too-deep', TOO_DEEP, offset);
        if ((0,dist/* isAlias */.Vj)(source))
            return this.readAlias(source, offset);
        const before = this.values++;
        const node = this.readContents(source, offset, depth);
        if (source.anchor)
            this.anchors.set(source.anchor, { node, values: this.values - before });
        return node;
    }
    readContents(source, offset, depth) {
        if ((0,dist/* isMap */.jh)(source))
            return this.readMap(source, offset, depth);
        if ((0,dist/* isScalar */.jn)(source))
            return this.readScalar(source, offset);
        const items = (0,dist/* isSeq */.oP)(source) ? source.items.map((item) => this.read(item, depth + 1)) : [];
        return { value: items.map((item) => item.value), offset, children: new Map(items.entries()) };
    }
    readScalar(scalar, offset) {
        if (scalar.type !== 'PLAIN')
            return { value: scalar.source ?? '', offset };
        const text = (scalar.source ?? '').trim();
        if (text === '' && (scalar.anchor || scalar.tag))
            return this.refuse('needs-quotes', QUOTE_IT, offset);
        return { value: NOTHING.test(text) ? null : text, offset, cutOff: this.cutOff(text, scalar.range?.[1] ?? 0) };
    }
    cutOff(text, end) {
        const comment = /^[ \t]*(#.*)/.exec(this.text.slice(end, end + 200))?.[1];
        return comment && (/^#[^\s#]/.test(comment) || /[「『“][^」』”]*$/.test(text.slice(-200))) ? comment : undefined;
    }
    readAlias(alias, offset) {
        const anchored = this.anchors.get(alias.source);
        if (!anchored)
            return this.refuse('needs-quotes', QUOTE_IT, offset);
        this.values += anchored.values;
        const tooMany = ++this.aliases > yaml_document/* YAML_LIMITS */.XM.aliases || this.values > yaml_document/* YAML_LIMITS */.XM.values;
        return tooMany ? this.refuse('too-many-aliases', TOO_MANY, offset) : { ...anchored.node, offset };
    }
    readMap(map, offset, depth) {
        const own = new Map();
        const merged = [];
        for (const pair of map.items) {
            const at = ((0,dist/* isNode */.Ll)(pair.key) ? pair.key.range?.[0] : undefined) ?? offset;
            const key = (0,dist/* isScalar */.jn)(pair.key) ? (pair.key.source ?? '').trim() : undefined;
            const child = { ...this.read(pair.value, depth + 1), offset: at };
            if (key === undefined)
                this.refuse('needs-quotes', QUOTE_IT, at);
            else if (key === '<<' && child.children)
                merged.push(...mappingsOf(child));
            else if (own.has(key))
                this.faults.push({ code: 'duplicate-key', message: duplicateKey(key), offset: at });
            else
                own.set(key, child);
        }
        for (const [key, child] of merged.flatMap((node) => [...(node.children ?? [])])) {
            if (!own.has(key))
                own.set(key, child);
        }
        return { value: Object.fromEntries([...own].map(([key, child]) => [key, child.value])), offset, children: own };
    }
    refuse(code, message, offset) {
        const repeatsLimit = code.startsWith('too-') && this.faults.at(-1)?.code === code;
        if (!repeatsLimit)
            this.faults.push({ code, message, offset });
        return { value: null, offset };
    }
}
function mappingsOf(node) {
    return Array.isArray(node.value) ? [...(node.children?.values() ?? [])] : [node];
}
function duplicateKey(key) {
    return {
        en: `"${key}" appears twice in this mapping. Remove one, or start a new list item with "- ".`,
        ja: `「${key}」が重複しています。片方を削除するか、「- 」を付けて別の項目にしてください。`,
    };
}

;// CONCATENATED MODULE: ./build/common/yaml/typing.js
const CONFLICT_MARKER = /^(?:<{7}|>{7})(?: |$)/;
const BULLETS = /^ *(?:- +)*/;
const BLOCK_HEADER = /^(?:[^#]*?: +)?[|>][-+\d]{0,2}(?: +#.*)?$/;
const QUOTED = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')/;
const KEY = /^( *(?:- +)*)([A-Za-z_][\w-]*)[ \t]*(?:：\s*|:\s+|:(?=["'「『“]|[^ -~]))/;
const CONFLICT = {
    en: 'A merge conflict is still marked here. Resolve it and remove the <<<<<<<, ======= and >>>>>>> lines.',
    ja: 'マージの競合マーカーが残っています。競合を解消し、<<<<<<<、=======、>>>>>>> の行を削除してください。',
};
const FENCE = {
    en: 'This is a Markdown code fence, not YAML. Remove the ``` lines.',
    ja: 'Markdown のコードフェンスが残っています。``` の行を削除してください。',
};
const TAB = {
    en: 'This line is indented with a tab, which YAML forbids. Indent with spaces.',
    ja: 'インデントにタブが使われています。半角スペースでインデントしてください。',
};
const WIDE_SPACE = {
    en: 'This line is indented with a full-width space. Indent with ordinary spaces.',
    ja: 'インデントに全角スペースが使われています。半角スペースでインデントしてください。',
};
/**
 * Undoes what an input method or a word processor did to the structure, where only one meaning is possible, and names
 * the rest. Lines keep their numbers, and the text inside quotes and block scalars is never touched.
 */
function repairTyping(source, file) {
    const problems = [];
    let continues;
    const lines = source.split('\n').map((line, index) => {
        const report = (code, message) => {
            if (problems.filter((problem) => problem.code === code).length >= 5)
                return;
            problems.push({ severity: 'error', code, message, file, line: index + 1, column: 1 });
        };
        if (CONFLICT_MARKER.test(line))
            report('merge-conflict', CONFLICT);
        if (line.startsWith('```'))
            report('markdown-fence', FENCE);
        if (continues?.(line))
            return line;
        continues = undefined;
        if (/^\s*(?:#|$)/.test(line))
            return '';
        if (/^ *\t/.test(line))
            report('tab-indent', TAB);
        else if (/^[ \u00A0]*\u3000/.test(line))
            report('full-width-indent', WIDE_SPACE);
        const { head, value } = repairLine(line);
        continues = blockContinuation(head + value) ?? quoteContinuation(value);
        return head + (continues ? value : repairValue(value));
    });
    return { text: lines.join('\n'), problems };
}
function repairLine(line) {
    const spaced = line
        .replace(/^[ \u00A0]+/, (indent) => ' '.repeat(indent.length))
        .replace(/^( *)(?:[－−–][ \u3000]|-[\u3000\u00A0])/, '$1- ');
    const key = KEY.exec(spaced);
    if (key)
        return { head: `${key[1]}${key[2]}: `, value: spaced.slice(key[0].length) };
    const head = BULLETS.exec(spaced)?.[0] ?? '';
    return { head, value: spaced.slice(head.length) };
}
/** A full-width space before a comment or at the end of the line is not part of the value. */
function repairValue(value) {
    const quoted = QUOTED.exec(value)?.[0];
    if (quoted)
        return quoted + value.slice(quoted.length).replace(/^\s+(?=#|$)/, ' ');
    return /["']/.test(value) ? value.trimEnd() : value.replace(/(^|\u3000)#(?=\s)/, ' #').trimEnd();
}
function blockContinuation(line) {
    const bullets = BULLETS.exec(line)?.[0].length ?? 0;
    if (!BLOCK_HEADER.test(line.slice(bullets).trimEnd()))
        return undefined;
    const indent = line.includes(':') ? bullets : line.search(/[^ ]/);
    return (next) => next.trim() === '' || next.search(/[^ ]/) > indent;
}
function quoteContinuation(value) {
    const quote = /^["']/.exec(value)?.[0];
    if (!quote || QUOTED.test(value))
        return undefined;
    let open = true;
    return (next) => {
        const inside = open;
        open = !QUOTED.test(quote + next);
        return inside;
    };
}

;// CONCATENATED MODULE: ./build/common/yaml-file.js









const TOO_LARGE = {
    en: 'This file is larger than the limit of 1 MiB. Split it.',
    ja: 'ファイルが上限の 1 MiB を超えています。分割してください。',
};
/** Reads and checks a whole file, or throws an InputError with every problem. An empty file is an empty mapping. */
async function loadYaml(path, file, schema) {
    const reading = await readYaml(path, file);
    const checked = reading.yaml && (0,check/* checkYaml */.cX)(reading.yaml, schema);
    const problems = [...reading.problems, ...(checked?.problems ?? [])];
    if (checked?.value === undefined || (0,yaml_document/* hasErrors */.Cs)(problems))
        throw new errors/* InputError */.dz(...problems.slice(0, 100));
    return { value: checked.value, warnings: problems };
}
/** `file` is the name that problems give. */
async function readYaml(path, file) {
    try {
        const stats = await (0,promises_.stat)(path);
        if (!stats.isFile())
            return refusal('unreadable', file, unreadable('not a file'));
        if (stats.size > yaml_document/* YAML_LIMITS */.XM.bytes)
            return refusal('too-large', file, TOO_LARGE);
        return parseYaml((0,decode/* decodeText */.g)(await (0,promises_.readFile)(path)), file);
    }
    catch (error) {
        if (error instanceof errors/* InputError */.dz)
            return refusal('encoding', file, (0,errors/* wordsOf */.Z9)(error));
        const code = (0,errors/* codeOf */.$N)(error);
        if (code === undefined)
            throw error;
        return refusal('unreadable', file, unreadable(code));
    }
}
function parseYaml(source, file) {
    if (source.length > yaml_document/* YAML_LIMITS */.XM.bytes)
        return refusal('too-large', file, TOO_LARGE);
    const { text, problems } = repairTyping((0,decode/* normalizeText */.f)(source), file);
    if (problems.length > 0)
        return { problems };
    const lines = new dist/* LineCounter */.HN();
    const placeOf = (offset) => {
        const { line, col } = lines.linePos(offset);
        return { file, line, column: col };
    };
    const located = (faults) => faults.map(({ code, message, offset }) => ({ severity: 'error', code, message, ...placeOf(offset) }));
    const { document, faults } = parseDocument(text, lines);
    if (faults.length > 0)
        return { problems: located(faults) };
    const reader = new NodeReader(text);
    const root = document ? reader.read(document.contents) : { value: {}, offset: 0 };
    const understood = reader.faults.every(({ code }) => code === 'duplicate-key');
    return { yaml: understood ? { root, placeOf } : undefined, problems: located(reader.faults) };
}
function refusal(code, file, message) {
    return { problems: [{ severity: 'error', code, file, message }] };
}
function unreadable(cause) {
    return cause === 'ENOENT'
        ? { en: 'There is no such file. Check the path.', ja: 'ファイルが見つかりません。パスを確認してください。' }
        : {
            en: `This file cannot be read (${cause}). Check the path and its permissions.`,
            ja: `ファイルを読み込めません（${cause}）。パスとアクセス権を確認してください。`,
        };
}


/***/ }),

/***/ 1250:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ checkKeys),
  cX: () => (/* binding */ checkYaml),
  to: () => (/* binding */ explained)
});

// EXTERNAL MODULE: ./build/common/message.js
var common_message = __webpack_require__(17575);
// EXTERNAL MODULE: ./build/common/spelling.js
var spelling = __webpack_require__(86544);
// EXTERNAL MODULE: ./build/common/yaml/document.js
var yaml_document = __webpack_require__(79741);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/parse.js + 1 modules
var parse = __webpack_require__(43852);
;// CONCATENATED MODULE: ./build/common/yaml/fit.js


/** Gives each scalar the type that the schema wants there, so that `0123` stays text unless a number is asked for. */
function fitToSchema(value, schema, path, unknownKeys) {
    if (schema instanceof schemas/* ZodPipe */.utH)
        return fitToSchema(value, schema.in, path, unknownKeys);
    if (schema instanceof schemas/* ZodNullable */.l1C)
        return value === null ? null : fitToSchema(value, schema.unwrap(), path, unknownKeys);
    if (schema instanceof schemas/* ZodOptional */.IiU || schema instanceof schemas/* ZodDefault */.XiL || schema instanceof schemas/* ZodPrefault */.xgV) {
        // A block whose lines are all commented out is no block; a scalar left blank is a mistake to report.
        const inner = schema.unwrap();
        return value === null && isCollection(inner) ? undefined : fitToSchema(value, inner, path, unknownKeys);
    }
    if (schema instanceof schemas/* ZodUnion */.fZ7)
        return fitToSchema(value, bestOption(value, schema.options) ?? ANYTHING, path, unknownKeys);
    if (typeof value === 'string')
        return fitScalar(value, schema);
    if (Array.isArray(value)) {
        return value.map((item, index) => fitToSchema(item, itemSchema(schema, index), [...path, index], unknownKeys));
    }
    return (0,yaml_document/* isMapping */.pi)(value) ? fitMapping(value, schema, path, unknownKeys) : value;
}
function isCollection(schema) {
    return schema instanceof schemas/* ZodObject */.bvH || schema instanceof schemas/* ZodRecord */.b8S || schema instanceof schemas/* ZodArray */.naA;
}
function itemSchema(schema, index) {
    if (schema instanceof schemas/* ZodArray */.naA)
        return schema.element;
    return (schema instanceof schemas/* ZodTuple */.y0Q ? schema.def.items[index] : undefined) ?? ANYTHING;
}
const ANYTHING = schemas/* unknown */.L5J();
function fitMapping(value, schema, path, unknownKeys) {
    if (!(schema instanceof schemas/* ZodObject */.bvH || schema instanceof schemas/* ZodRecord */.b8S))
        return value;
    const entries = Object.entries(value).flatMap(([key, child]) => {
        const wanted = memberSchema(schema, key);
        if (wanted)
            return [[key, fitToSchema(child, wanted, [...path, key], unknownKeys)]];
        if (schema instanceof schemas/* ZodObject */.bvH) {
            unknownKeys.push({ path: [...path, key], known: Object.keys(schema.shape), refused: !!schema.def.catchall });
        }
        return [];
    });
    return Object.fromEntries(entries);
}
function memberSchema(schema, key) {
    if (schema instanceof schemas/* ZodRecord */.b8S)
        return schema.valueType;
    if (Object.hasOwn(schema.shape, key))
        return schema.shape[key];
    return schema.def.catchall instanceof schemas/* ZodNever */.iSc ? undefined : schema.def.catchall;
}
function fitScalar(text, schema) {
    const word = text.normalize('NFKC').trim().toLowerCase();
    if (schema instanceof schemas/* ZodNumber */.rSt && /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)$/.test(word))
        return Number(word);
    if (schema instanceof schemas/* ZodBoolean */.WFD && /^(?:true|yes|on)$/.test(word))
        return true;
    if (schema instanceof schemas/* ZodBoolean */.WFD && /^(?:false|no|off)$/.test(word))
        return false;
    if (schema instanceof schemas/* ZodLiteral */.DN5)
        return [...schema.values].find((each) => String(each) === text) ?? text;
    return text;
}
/** The first option that takes the value, else the one of the right kind that objects least. */
function bestOption(value, options) {
    const costs = options.map((option) => {
        const unknownKeys = [];
        const issues = parse/* safeParse */.xL(option, fitToSchema(value, option, [], unknownKeys)).error?.issues ?? [];
        return (issues.some(isWrongKind) ? 1000 : issues.length) + unknownKeys.length;
    });
    return options[costs.indexOf(Math.min(...costs))];
}
function isWrongKind(issue) {
    return issue.code === 'invalid_type' && issue.path.length === 0;
}

;// CONCATENATED MODULE: ./build/common/yaml/check.js




const KINDS = {
    string: { en: 'text', ja: '文字列' },
    number: { en: 'a number', ja: '数値' },
    int: { en: 'a whole number', ja: '整数' },
    boolean: { en: 'true or false', ja: '真偽値（true か false）' },
    array: { en: 'a list ("- " before each item)', ja: 'リスト（各項目の前に「- 」）' },
    object: { en: 'a mapping ("key: value")', ja: '「キー: 値」の形' },
};
/** The options of a zod `refine` whose complaint is in both languages. */
function explained(message) {
    return { error: message.en, params: message };
}
/**
 * Checks the file, or the part at `path`. An unknown key is an error in a strict object and a warning in a plain one.
 * There is a value whenever the known keys are right.
 */
function checkYaml(yaml, schema, path = []) {
    const unknownKeys = [];
    const result = schema.safeParse(fitToSchema((0,yaml_document/* nodeAt */.oB)(yaml, path)?.value, schema, path, unknownKeys));
    const problems = [
        ...unknownKeys.map((key) => unknownKeyProblem(yaml, key)),
        ...(result.error?.issues ?? []).flatMap((issue) => issueProblems(yaml, issue, path)),
    ];
    return { value: result.data, problems };
}
function unknownKeyProblem(yaml, { path, known, refused }) {
    const key = String(path.at(-1));
    const keys = known.join(', ');
    const message = (0,common_message/* joinMessages */.h)([
        refused
            ? { en: `Unknown key "${key}".`, ja: `「${key}」というキーはありません。` }
            : { en: `Unknown key "${key}" is ignored.`, ja: `「${key}」というキーはないため、無視します。` },
        (0,spelling/* suggestionFor */.o)(key, known, { en: `The keys here are ${keys}.`, ja: `ここに書けるキーは ${keys} です。` }),
    ]);
    return { severity: refused ? 'error' : 'warning', code: 'unknown-key', message, ...(0,yaml_document/* placeAt */.BW)(yaml, path) };
}
function issueProblems(yaml, issue, parent) {
    const path = [...parent, ...issue.path];
    const inner = innerIssues(issue);
    if (inner.length > 0)
        return inner.flatMap((each) => issueProblems(yaml, each, path));
    const written = (0,yaml_document/* nodeAt */.oB)(yaml, path)?.value;
    const key = path.findLast((part) => typeof part === 'string');
    const name = nameOf(key, typeof path.at(-1) === 'number');
    const problem = (code, message) => [
        { severity: 'error', code, message, ...(0,yaml_document/* placeAt */.BW)(yaml, path) },
    ];
    if (written === undefined && issue.code !== 'custom') {
        return problem('missing-key', {
            en: `${name.en} is missing. Add it.`,
            ja: `${name.ja}がありません。追加してください。`,
        });
    }
    if (issue.code === 'custom' && typeof issue.params?.ja === 'string') {
        return problem('bad-value', { en: `${name.en}: ${issue.message}`, ja: `${name.ja}: ${issue.params.ja}` });
    }
    const wanted = wantedBy(issue);
    if (!wanted) {
        return problem('bad-value', {
            en: `${name.en} is not valid: ${issue.message}.`,
            ja: `${name.ja}の値が正しくありません（${issue.message}）。`,
        });
    }
    const hint = issue.code === 'invalid_type' && issue.expected === 'string' && written !== null ? [QUOTES] : [];
    const message = { en: `${name.en} must be ${wanted.en}.`, ja: `${name.ja}には${wanted.ja}を指定してください。` };
    return problem('bad-value', (0,common_message/* joinMessages */.h)([message, ...hint]));
}
const QUOTES = {
    en: 'If it is text, put it in quotes.',
    ja: '文字列のつもりであれば、引用符で囲んでください。',
};
function nameOf(key, isItem) {
    if (key === undefined)
        return isItem ? { en: 'Each item', ja: '各項目' } : { en: 'The file', ja: 'ファイルの内容' };
    return isItem ? { en: `Each item of "${key}"`, ja: `「${key}」の各項目` } : { en: `"${key}"`, ja: `「${key}」` };
}
/** Of a union, the complaints of the option that the value was most likely meant as. */
function innerIssues(issue) {
    if (issue.code === 'invalid_key')
        return issue.issues;
    if (issue.code !== 'invalid_union')
        return [];
    const options = issue.errors.filter((issues) => !issues.some(isWrongKind));
    const missing = (issues) => issues.filter(({ message }) => message.endsWith('undefined')).length;
    return options.toSorted((a, b) => missing(a) - missing(b) || a.length - b.length)[0] ?? [];
}
function wantedBy(issue) {
    switch (issue.code) {
        case 'invalid_type':
            return KINDS[{ record: 'object', tuple: 'array' }[issue.expected] ?? issue.expected];
        case 'invalid_value': {
            const values = issue.values.map(String).join(', ');
            return { en: `one of ${values}`, ja: ` ${values} のいずれか` };
        }
        case 'invalid_union': {
            const kinds = new Set(issue.errors.flat().flatMap((each) => wantedBy(each) ?? []));
            if (kinds.size === 0)
                return undefined;
            return { en: (0,common_message/* joinMessages */.h)([...kinds], ' or ').en, ja: (0,common_message/* joinMessages */.h)([...kinds], 'または').ja };
        }
        case 'too_small':
            return issue.inclusive === false
                ? { en: `more than ${issue.minimum}`, ja: ` ${issue.minimum} より大きい値` }
                : bound(issue.origin, `at least ${issue.minimum}`, issue.minimum, '以上');
        case 'too_big':
            return bound(issue.origin, `at most ${issue.maximum}`, issue.maximum, '以下');
        default:
            return undefined;
    }
}
function bound(origin, en, limit, side) {
    if (origin === 'array')
        return { en: `a list of ${en}`, ja: ` ${limit} 件${side}のリスト` };
    if (origin === 'string')
        return { en: `text of ${en} characters`, ja: ` ${limit} 文字${side}の文字列` };
    return { en, ja: ` ${limit} ${side}の値` };
}
/** As `checkYaml`, but it gives the keys that are right even when others are wrong, so that checking can go on. */
function checkKeys(yaml, schema, path = []) {
    const { value, problems } = checkYaml(yaml, schema, path);
    if (value)
        return { value, problems };
    const entries = Object.entries(schema.shape).map(([key, part]) => [key, checkYaml(yaml, part, [...path, key]).value]);
    return { value: Object.fromEntries(entries), problems };
}


/***/ }),

/***/ 79741:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ placeAt),
/* harmony export */   Cs: () => (/* binding */ hasErrors),
/* harmony export */   XM: () => (/* binding */ YAML_LIMITS),
/* harmony export */   oB: () => (/* binding */ nodeAt),
/* harmony export */   pi: () => (/* binding */ isMapping)
/* harmony export */ });
const YAML_LIMITS = { bytes: 1024 * 1024, depth: 32, aliases: 1000, values: 200_000 };
function nodeAt({ root }, path) {
    return path.reduce((node, key) => node?.children?.get(key), root);
}
/** Where the path is written; for a missing key, where the mapping that lacks it is. */
function placeAt(yaml, path) {
    const node = nodeAt(yaml, path);
    return node ? yaml.placeOf(node.offset) : placeAt(yaml, path.slice(0, -1));
}
function isMapping(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function hasErrors(problems) {
    return problems.some(({ severity }) => severity === 'error');
}


/***/ }),

/***/ 57740:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hw: () => (/* binding */ startDocker),
/* harmony export */   T3: () => (/* binding */ docker),
/* harmony export */   w$: () => (/* binding */ lastLines)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51693);


/** Enough for any answer that we parse, and for the end of a long log. */
const KEPT_CHARACTERS = 4_000_000;
/** Docker runs credential helpers and plugins, which have no use for the Action's inputs or the model's key. */
function withoutSecrets(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !/^(INPUT_|ANTHROPIC_)/.test(name)));
}
/** In a process group of its own, so that a terminal's Ctrl-C cannot cut a teardown short. */
function startDocker(args, env) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('docker', args, { env: withoutSecrets(env), detached: true, windowsHide: true });
    let [stdout, output] = ['', ''];
    const keep = (text) => {
        output = (output + text).slice(-KEPT_CHARACTERS);
    };
    child.stdin.on('error', () => undefined);
    child.stderr.setEncoding('utf8').on('data', keep);
    child.stdout.setEncoding('utf8').on('data', (text) => {
        stdout = (stdout + text).slice(-KEPT_CHARACTERS);
        keep(text);
    });
    const done = new Promise((resolve) => {
        child.on('error', (error) => resolve({ ok: false, missing: (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ENOENT', stdout, output: (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(error).en }));
        child.on('close', (code) => resolve({ ok: code === 0, stdout, output }));
        // A child of the client can outlive it and hold its output open.
        child.on('exit', () => {
            const hangUp = () => {
                child.stdout.destroy();
                child.stderr.destroy();
            };
            setTimeout(hangUp, 1000).unref();
        });
    });
    return { child, output: () => output, done };
}
/** Runs one Docker command. It rejects only when the signal aborts. */
async function docker(args, call) {
    const { env, signal, timeoutMs = 30_000 } = call;
    signal?.throwIfAborted();
    const { child, done } = startDocker(args, env);
    child.stdin.end();
    let timedOut = false;
    // TERM first: the client passes it on to its build plugin.
    const stop = () => {
        child.kill('SIGTERM');
        setTimeout(() => child.kill('SIGKILL'), 1000).unref();
    };
    const timer = setTimeout(() => {
        timedOut = true;
        stop();
    }, timeoutMs);
    signal?.addEventListener('abort', stop);
    const answer = await done;
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
    signal?.throwIfAborted();
    if (!timedOut)
        return answer;
    const note = `docker ${args[0]} did not finish in ${Math.round(timeoutMs / 1000)} s`;
    return { ok: false, stdout: '', output: `${answer.output}\n${note}` };
}
function lastLines(text, count = 1) {
    const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== '');
    return lines
        .slice(-count)
        .map((line) => line.slice(0, 500))
        .join('\n');
}


/***/ }),

/***/ 1056:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ CONTAINER_LABEL),
/* harmony export */   o: () => (/* binding */ removeContainer)
/* harmony export */ });
/* harmony import */ var _common_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28410);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51693);
/* harmony import */ var _docker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57740);



/** Every container that we create has this label, with its own name as the value. */
const CONTAINER_LABEL = 'dothen.container';
const BUDGET_MS = 20_000;
const TRIES = 20;
/**
 * Removes a container of ours, and all that runs in it, within 30 s. One that is gone already, or is not ours, is left
 * alone. Throws a RigError if it may still be there.
 */
async function removeContainer(name, env) {
    const deadline = _common_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .systemClock */ .m.now() + BUDGET_MS;
    const ask = (args) => (0,_docker_js__WEBPACK_IMPORTED_MODULE_2__/* .docker */ .T3)(args, { env, timeoutMs: Math.max(1000, deadline - _common_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .systemClock */ .m.now()) });
    let answer;
    let tries = 0;
    do {
        answer = await ask(['ps', '--all', '--quiet', '--filter', `label=${CONTAINER_LABEL}=${name}`]);
        if (!answer.ok)
            break;
        const ids = answer.stdout.match(/\S+/g);
        if (!ids)
            return;
        answer = await ask(['rm', '--force', '--volumes', ...ids]);
        // Docker refuses while its own removal of a stopped container is under way.
        if (!answer.ok)
            await _common_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .systemClock */ .m.sleep(500);
    } while (++tries < TRIES && _common_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .systemClock */ .m.now() < deadline);
    const reason = (0,_docker_js__WEBPACK_IMPORTED_MODULE_2__/* .lastLines */ .w$)(answer.output);
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RigError */ .t_({
        en: `The container ${name} could not be removed (${reason}). Run \`docker rm --force ${name}\`.`,
        ja: `コンテナ ${name} を削除できませんでした (${reason})。\`docker rm --force ${name}\` を実行してください。`,
    });
}


/***/ }),

/***/ 60937:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RH: () => (/* binding */ EVENTS_VERSION),
  f: () => (/* binding */ STATUSES),
  G4: () => (/* binding */ eventSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
;// CONCATENATED MODULE: ./build/events/profile.js

/** What the device reports of itself, however we reached it. */
const profileSchema = schemas/* object */.Ikc({
    model: schemas/* string */.YjP(),
    apiLevel: schemas/* number */.aig().int(),
    width: schemas/* number */.aig().int(),
    height: schemas/* number */.aig().int(),
    density: schemas/* number */.aig().int(),
    locale: schemas/* string */.YjP(),
    darkMode: schemas/* boolean */.zMY(),
    fontScale: schemas/* number */.aig(),
    timeZone: schemas/* string */.YjP(),
    /** The system build's fingerprint. */
    build: schemas/* string */.YjP(),
});

;// CONCATENATED MODULE: ./build/events/schema.js


const EVENTS_VERSION = 1;
/** Worst first: a scenario's status is the first of its findings. */
const STATUSES = [
    'error',
    'failed',
    'undecided',
    'changed',
    'new',
    'flaky',
    'known-failure',
    'skipped',
    'passed',
];
const schema_status = schemas/* enum */.k5n(STATUSES);
const message = schemas/* object */.Ikc({ en: schemas/* string */.YjP(), ja: schemas/* string */.YjP() });
const bounds = schemas/* object */.Ikc({ left: schemas/* number */.aig(), top: schemas/* number */.aig(), right: schemas/* number */.aig(), bottom: schemas/* number */.aig() });
const count = schemas/* number */.aig().int().nonnegative();
/** A file in the run's output folder: relative, with forward slashes, and never leading out of it. */
const evidencePath = schemas/* string */.YjP().regex(/^(?!.*(?:^|\/)\.\.?(?:\/|$))[^/\\:\0]+(?:\/[^/\\:\0]+)*$/u);
const stepPlace = schemas/* object */.Ikc({
    section: schemas/* string */.YjP(),
    /** Set when the step comes from an included flow. */
    file: schemas/* string */.YjP().optional(),
    line: count,
    column: count,
    kind: schemas/* enum */.k5n(['do', 'then', 'wait']),
    /** As written, so with variables by name. */
    sentence: schemas/* string */.YjP(),
    /** The section whose replay this step runs in. */
    replayedBy: schemas/* string */.YjP().optional(),
});
const stepResult = stepPlace.extend({
    status: schemas/* enum */.k5n(['passed', 'failed', 'undecided', 'skipped', 'not-run']),
    by: schemas/* enum */.k5n(['rule', 'recorded', 'model', 'person']).optional(),
    ms: count,
    message: message.optional(),
    expected: schemas/* string */.YjP().optional(),
    actual: schemas/* string */.YjP().optional(),
    /** What was tried, repeats folded. */
    tried: schemas/* array */.YOg(message).optional(),
    nearest: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** What was on screen, as sentences to paste. */
    suggestions: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** The sentences that an open `do` was resolved into. */
    resolvedInto: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** A judge's own words. */
    reason: schemas/* string */.YjP().optional(),
    /** The screen that was touched or judged. */
    picture: evidencePath.optional(),
    /** The screen as text. */
    tree: evidencePath.optional(),
    /** In the display's pixels. The picture may be a smaller copy. */
    touched: bounds.optional(),
    display: schemas/* object */.Ikc({ width: count, height: count }).optional(),
    adbRequests: count.optional(),
});
const checkpointResult = schemas/* object */.Ikc({
    section: schemas/* string */.YjP(),
    /** Its first sentence, and that sentence's line. */
    sentence: schemas/* string */.YjP(),
    line: count,
    file: schemas/* string */.YjP().optional(),
    status: schemas/* enum */.k5n(['same', 'changed', 'new']),
    /** The layers that differ. */
    layers: schemas/* array */.YOg(schemas/* enum */.k5n(['text', 'pixels'])),
    /** Lines that begin with "+", "-" or a space. */
    textDiff: schemas/* string */.YjP().optional(),
    changedPixels: count.optional(),
    /** Equal for the same difference on different screens. */
    signature: schemas/* string */.YjP().optional(),
    /** What was masked, in words. */
    masked: schemas/* array */.YOg(schemas/* string */.YjP()),
    baseline: evidencePath.optional(),
    actual: evidencePath.optional(),
    diff: evidencePath.optional(),
});
const outcomeChange = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n([
        'check-deleted',
        'check-weakened',
        'check-added',
        'step-changed',
        'decision-changed',
        'unexpected-pass',
    ]),
    message,
    line: count.optional(),
});
const attemptResult = schemas/* object */.Ikc({
    /** Never empty, and in the order of STATUSES. */
    findings: schemas/* array */.YOg(schema_status).min(1),
    cause: schemas/* enum */.k5n(['step', 'crash', 'anr', 'timeout']).optional(),
    /** What no single step explains: a rig error, a crash after the last step, a missing secret, an unreadable baseline. */
    message: message.optional(),
    /** The crash or ANR from logcat. */
    log: schemas/* string */.YjP().optional(),
    outcomeChanges: schemas/* array */.YOg(outcomeChange),
    lastPicture: evidencePath.optional(),
    ms: count,
});
const excuse = schemas/* object */.Ikc({ reason: schemas/* string */.YjP(), until: schemas/* string */.YjP().optional() });
const plannedScenario = schemas/* object */.Ikc({
    /** The path from the project's root: the scenario's identity. */
    file: schemas/* string */.YjP(),
    name: schemas/* string */.YjP(),
    tags: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** `section` is set when only that section stands for the requirement. */
    requirements: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), section: schemas/* string */.YjP().optional() })),
});
const usage = schemas/* object */.Ikc({
    model: schemas/* string */.YjP(),
    calls: count,
    inputTokens: count,
    outputTokens: count,
    /** Estimated. */
    dollars: schemas/* number */.aig().nonnegative(),
});
const runProblem = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n([
        'nothing-ran',
        'interrupted',
        'rig',
        'backend',
        'shard',
        'scenario-deleted',
        'profile-mismatch',
        'coverage',
        'uncovered-source',
        'proves-nothing',
    ]),
    /** `error` is exit 3, `blocking` exit 1, and a `warning` blocks nothing. */
    severity: schemas/* enum */.k5n(['error', 'blocking', 'warning']),
    message,
    /** The files or ids concerned. */
    items: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
const schema_event = (type, shape) => schemas/* object */.Ikc({ type: schemas/* literal */.euz(type), at: schemas/* number */.aig(), ...shape });
const ofAttempt = { scenario: schemas/* string */.YjP(), attempt: count };
const eventSchema = schemas/* discriminatedUnion */.gMt('type', [
    schema_event('run-started', {
        version: schemas/* literal */.euz(EVENTS_VERSION),
        language: schemas/* enum */.k5n(['ja', 'en']),
        /** The findings that block. */
        failOn: schemas/* array */.YOg(schema_status),
        /** Every scenario that this run or shard owes a result. */
        scenarios: schemas/* array */.YOg(plannedScenario),
        /** `suite` is a digest of all the shards' scenarios, so that shards of different suites are never joined. */
        shard: schemas/* object */.Ikc({ index: count, total: count, suite: schemas/* string */.YjP() }).optional(),
        /** Only some of the suite was asked for, by path or tag. */
        filtered: schemas/* boolean */.zMY(),
        /** From the project's root. Absent with `--no-baselines`. */
        baselines: schemas/* string */.YjP().optional(),
        /** The device settings asked for, in words: it names a matrix leg even if its device never boots. */
        leg: schemas/* string */.YjP(),
        /** The team's list, when there is one. */
        requirements: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), title: schemas/* string */.YjP() })).optional(),
        /** Per cent. */
        minCoverage: schemas/* number */.aig().optional(),
        /** The commit under test: a pull request's head. */
        commit: schemas/* string */.YjP().optional(),
    }),
    schema_event('device-ready', {
        kind: schemas/* enum */.k5n(['emulator', 'attached', 'embedded']),
        serial: schemas/* string */.YjP(),
        profile: profileSchema,
        /** The profile's folder in the baselines, variant included. */
        profileName: schemas/* string */.YjP(),
    }),
    /** `progress` is shown live and left out of reports. */
    schema_event('note', {
        level: schemas/* enum */.k5n(['progress', 'notice', 'warning']),
        message,
        scenario: schemas/* string */.YjP().optional(),
        line: count.optional(),
    }),
    schema_event('attempt-started', { ...ofAttempt, steps: schemas/* array */.YOg(stepPlace) }),
    schema_event('step-finished', { ...ofAttempt, index: count, step: stepResult }),
    schema_event('checkpoint', { ...ofAttempt, checkpoint: checkpointResult }),
    schema_event('attempt-finished', { ...ofAttempt, result: attemptResult }),
    /** The last word on a scenario. One that never ran (skipped, or no device) has this event alone. */
    schema_event('scenario-finished', {
        scenario: schemas/* string */.YjP(),
        findings: schemas/* array */.YOg(schema_status).min(1),
        message: message.optional(),
        knownFailure: excuse.optional(),
        /** While this is set, no finding but `error` blocks. */
        quarantine: excuse.optional(),
    }),
    /** How a scenario that the change adds or edits fared on the base build. */
    schema_event('base-result', {
        scenario: schemas/* string */.YjP(),
        outcome: schemas/* enum */.k5n(['failed', 'passed', 'invalid']),
        message: message.optional(),
    }),
    /** Totals so far; the last one counts. */
    schema_event('model-usage', { usage }),
    /** Baseline folders that no scenario owns any more. Only after a full run. */
    schema_event('orphans', { folders: schemas/* array */.YOg(schemas/* string */.YjP()) }),
    schema_event('problem', { problem: runProblem }),
    schema_event('run-finished', {}),
]);


/***/ }),

/***/ 91680:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ DEFAULT_SCREEN),
/* harmony export */   Xn: () => (/* binding */ DEFAULT_LOCALE),
/* harmony export */   _M: () => (/* binding */ DEFAULT_API_LEVEL),
/* harmony export */   lc: () => (/* binding */ DEFAULT_TIME_ZONE)
/* harmony export */ });
const DEFAULT_API_LEVEL = 34;
const DEFAULT_SCREEN = { width: 1080, height: 2400, density: 420 };
const DEFAULT_LOCALE = 'ja-JP';
const DEFAULT_TIME_ZONE = 'Asia/Tokyo';


/***/ }),

/***/ 72449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ LAYERS),
/* harmony export */   y: () => (/* binding */ maskSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

const pixel = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().int().nonnegative();
const pattern = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().refine((source) => {
    try {
        return new RegExp(source, 'u').source !== '';
    }
    catch {
        return false;
    }
}, { error: 'not a regular expression' });
/** Something volatile, left out of a checkpoint's text and pixels alike. */
const maskSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ pattern: pattern.describe('A regular expression for text') }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ element: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('A resource id, or the whole text or description of an element') }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ region: zod__WEBPACK_IMPORTED_MODULE_0__/* .tuple */ .PVZ([pixel, pixel, pixel, pixel]).describe('left, top, right, bottom in pixels') }),
]);
const LAYERS = ['outcome', 'text', 'pixels'];


/***/ }),

/***/ 97894:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lw: () => (/* binding */ OPTIONS),
/* harmony export */   o4: () => (/* binding */ DEVICE_OPTIONS)
/* harmony export */ });
/* unused harmony export LANGUAGE_OPTION */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _common_yaml_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1250);
/* harmony import */ var _events_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60937);
/* harmony import */ var _masks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72449);




function like(example) {
    return (0,_common_yaml_check_js__WEBPACK_IMPORTED_MODULE_0__/* .explained */ .to)({ en: `Write it like ${example}.`, ja: `${example} のように書いてください。` });
}
function shaped(test, example) {
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().refine((text) => (test instanceof RegExp ? test.test(text) : test(text)), like(example));
}
function between(least, most, whole = false) {
    const message = {
        en: `Give a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`,
        ja: `${least} 以上 ${most} 以下の${whole ? '整数' : '数'}を指定してください。`,
    };
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().refine((n) => n >= least && n <= most && (!whole || Number.isInteger(n)), (0,_common_yaml_check_js__WEBPACK_IMPORTED_MODULE_0__/* .explained */ .to)(message));
}
function oneOf(choices) {
    const message = { en: `Choose from ${choices.join(', ')}.`, ja: `${choices.join(', ')} から選んでください。` };
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().refine((text) => choices.includes(text), (0,_common_yaml_check_js__WEBPACK_IMPORTED_MODULE_0__/* .explained */ .to)(message));
}
function isTimeZone(timeZone) {
    try {
        return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone !== '';
    }
    catch {
        return false;
    }
}
function isShard(text) {
    const [index = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
    return index >= 1 && index <= total && total <= 256;
}
const webAddress = (example) => shaped((text) => /^https?:/.test(text) && URL.canParse(text), example);
const anyText = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP();
const text = (value, help, schema = anyText, more = {}) => ({
    kind: 'text',
    schema,
    value,
    help,
    ...more,
});
const number = (value, help, schema, more = {}) => ({
    kind: 'number',
    schema,
    value,
    help,
    ...more,
});
const flag = (help) => ({ kind: 'flag', schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(), help });
const several = (kind) => (value, help, item = anyText, more = {}) => ({
    kind,
    schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(item), item]),
    value,
    help,
    ...more,
});
const list = several('list');
const lines = several('lines');
const DEVICE_OPTIONS = {
    device: text('KIND', '`emulator`, `attached`, `attached:SERIAL` or `embedded`', shaped(/^(emulator|embedded|attached(:.+)?)$/, 'emulator, attached, attached:SERIAL, embedded'), { byDefault: 'the one attached device, else `emulator`; in the Action, `emulator`' }),
    adb: text('HOST:PORT', 'The adb server of an attached device', shaped(/^(.+:)?\d{1,5}$/, '127.0.0.1:5037'), {
        byDefault: '`127.0.0.1:5037`',
    }),
    'api-level': number('N', "The emulator's Android API level", between(28, 99, true), { byDefault: '`34`' }),
    locale: text('TAG', "The device's locale", shaped(/^[a-z]{2,3}([-_][a-z0-9]{2,8})*$/i, 'ja-JP'), {
        byDefault: '`ja-JP`; an attached device keeps its own',
    }),
    timezone: text('ZONE', "The device's time zone", shaped(isTimeZone, 'Asia/Tokyo'), {
        byDefault: '`Asia/Tokyo`; an attached device keeps its own',
    }),
    screen: text('WxH[@DPI]', 'Size in pixels, and density', shaped(/^[1-9]\d{2,3}x[1-9]\d{2,3}(@[1-9]\d{1,2})?$/, '1080x2400@420'), { byDefault: '`1080x2400`' }),
    'dark-mode': flag('Use the dark theme'),
    'font-scale': number('FACTOR', 'The system font scale', between(0.5, 3), { byDefault: '`1`' }),
    'boot-timeout': number('SECONDS', 'How long a boot may take', between(1, 3600), { byDefault: '`600`' }),
    proxy: text('URL', "The emulator's HTTP proxy"),
    dns: text('ADDRESSES', "The emulator's DNS servers, with commas between them"),
    'emulator-args': lines('ARGS', 'More arguments for the emulator'),
    'host-ports': list('PORTS', 'Ports of this machine that the app reaches at `10.0.2.2`, for a mock backend', shaped((port) => /^[1-9]\d*$/.test(port) && Number(port) < 65536, '8080')),
    image: text('NAME', 'A prebuilt emulator image, in place of building one', shaped(/^[a-z0-9][\w.:/@-]*$/i, 'registry.example.com/team/emulator:34')),
    'image-cache': text('REGISTRY/PATH', 'A private registry path that keeps the built image between runs', shaped(/^([a-z0-9][\w.-]*(:\d+)?\/)([\w.-]+\/)*[\w.-]+$/i, 'registry.example.com/team/emulator')),
    'image-build-args': lines('ARGS', 'More arguments for `docker build`, such as another emulator release'),
    'min-free-disk': number('GB', 'The free disk space that the emulator needs; 0 skips the check', between(0, 100_000), {
        byDefault: '`7.8`, and 6 more for the image',
    }),
    'kvm-device': text('PATH', "The KVM device's path", anyText, { byDefault: '`/dev/kvm`' }),
};
const LANGUAGE_OPTION = {
    lang: text('ja|en', 'The language of messages and reports', oneOf(['ja', 'en']), { byDefault: "the system's" }),
};
const OPTIONS = {
    apk: lines('FILE', 'The APK to install: a path or a glob, with any split APKs'),
    scenarios: lines('PATH', 'Scenario files, folders or globs', anyText, { byDefault: '`scenarios`' }),
    app: text('PACKAGE', "The package to test, in place of each scenario's `app`", shaped(/^[A-Za-z]\w*(\.[A-Za-z]\w*)+$/, 'com.example.app.debug')),
    tag: list('TAG', 'Run only scenarios with one of these tags; `!TAG` leaves a tag out', anyText, { perRun: true }),
    var: lines('NAME=VALUE', "A variable's value", shaped(/^[A-Za-z_]\w*=/, 'NAME=VALUE'), { perRun: true }),
    strict: flag('Match quoted text exactly, unless a scenario or step says otherwise'),
    retries: number('N', 'Run a failed scenario again, up to this many times', between(0, 10, true), {
        byDefault: '`0`',
    }),
    'step-timeout': number('SECONDS', 'How long a target or an expectation is waited for', between(0.1, 600), {
        byDefault: '`10`',
    }),
    'keep-data': flag("Keep the app's data between scenarios"),
    'clear-data': flag("Clear the app's data before each scenario on a physical phone too"),
    shard: text('I/N', 'Run only the I-th of N balanced parts', shaped(isShard, '1/4'), { perRun: true }),
    'fail-on': list('STATUSES', 'The findings that block; `error` and `failed` always do', oneOf(_events_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUSES */ .f.filter((status) => status !== 'passed')), { byDefault: '`undecided,changed,new`' }),
    out: text('DIR', "The run's output folder", anyText, { byDefault: '`dothen-results`' }),
    ...LANGUAGE_OPTION,
    baselines: text('DIR', 'The folder of baselines', anyText, { byDefault: '`baselines`' }),
    'no-baselines': flag('Compare with no baselines, and use no recorded decisions'),
    variant: text('NAME', 'A build flavour, which gets baselines of its own'),
    layers: list('LAYERS', 'The layers of a checkpoint that are compared', oneOf(_masks_js__WEBPACK_IMPORTED_MODULE_2__/* .LAYERS */ .R), {
        byDefault: '`outcome,text,pixels`',
    }),
    'compare-dates': flag('Do not mask dates and times'),
    ...DEVICE_OPTIONS,
    'anthropic-api-key': text('KEY', 'Lets Claude decide what rules leave open. The CLI reads `ANTHROPIC_API_KEY`', anyText, { perRun: true }),
    model: text('ID', 'The Claude model', anyText, { byDefault: '`claude-sonnet-5-6`' }),
    'anthropic-base-url': text('URL', "A gateway in place of Anthropic's API. The CLI also reads `ANTHROPIC_BASE_URL`", webAddress('https://gateway.example.com'), { perRun: true }),
    'max-cost': number('DOLLARS', "The run's spending cap", between(0, 10_000), { byDefault: '`2`' }),
    votes: number('N', 'How many judgements a verdict needs a majority of', between(1, 9, true), { byDefault: '`1`' }),
    'skip-ai': flag('Ask no model, even with a key'),
    'force-ai': flag('Have the model judge every `then` that is not strict'),
    'health-url': text('URL', 'Checked before boot and after a failure; an outage ends the run as an error', webAddress('https://example.com/health')),
    requirements: text('FILE', "The team's requirement list: YAML, CSV or Markdown"),
    'min-coverage': number('PERCENT', 'Block when fewer of the listed requirements have a scenario', between(0, 100)),
    'base-apk': lines('FILE', 'The base build, on which new and edited scenarios also run', anyText, { perRun: true }),
    'base-ref': text('REF', 'The commit or branch that the change is compared with', shaped(/^[^-\s]\S*$/, 'origin/main'), { byDefault: "the pull request's base; in the CLI, the remote's default branch" }),
    'require-proof': flag('Block when a new or edited scenario does not fail on the base build'),
    'ui-sources': lines('GLOB', 'The source files that count as UI, for `covers`', anyText, {
        byDefault: 'layouts, and Kotlin and Java files named as screens are',
    }),
    'require-covers': flag('Block when no scenario covers a changed UI file'),
};


/***/ }),

/***/ 24049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ readOptions)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51693);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97894);



const TRUTHS = { true: true, yes: true, on: true, false: false, no: false, off: false };
const EXPECTED = {
    text: { en: 'Give text.', ja: '文字列を指定してください。' },
    number: { en: 'Give a number.', ja: '数値を指定してください。' },
    flag: { en: 'Give true or false.', ja: 'true か false を指定してください。' },
    list: { en: 'Give a list of words.', ja: '単語のリストを指定してください。' },
    lines: { en: 'Give text, one value a line.', ja: '1 行に 1 つずつ値を指定してください。' },
};
const messageSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ en: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), ja: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
function fromText(given, { kind }) {
    if (kind === 'list' || kind === 'lines') {
        const separator = kind === 'list' ? /[,\r\n]/ : /\r?\n/;
        const items = [given].flat().flatMap((item) => (typeof item === 'string' ? item.split(separator) : [item]));
        return items.map((item) => (kind === 'list' ? String(item).trim() : item)).filter((item) => item !== '');
    }
    if (typeof given !== 'string')
        return given;
    if (kind === 'number')
        return given.trim() === '' ? Number.NaN : Number(given);
    return kind === 'flag' ? (TRUTHS[given.toLowerCase()] ?? given) : given;
}
function ownWords(issues) {
    for (const issue of issues) {
        const words = issue.code === 'invalid_union' ? ownWords(issue.errors.flat()) : undefined;
        const own = issue.code === 'custom' ? messageSchema.safeParse(issue.params).data : words;
        if (own)
            return own;
    }
    return undefined;
}
function refusal(name, given, fix) {
    // A variable's value may be a secret, and an address may hold a password.
    const shown = name === 'var' || name.endsWith('-url') ? '' : ` ${JSON.stringify(given)}`;
    return {
        message: {
            en: `${name}: cannot use${shown || ' this'}. ${fix.en}`,
            ja: `${name}:${shown} この値は使えません。${fix.ja}`,
        },
    };
}
/** Checks options that came as text (flags, Action inputs) or as values, and lists every one that is wrong. */
function readOptions(given) {
    const options = {};
    const problems = [];
    for (const [name, option] of Object.entries(_options_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTIONS */ .lw)) {
        if (given[name] === undefined)
            continue;
        const result = option.schema.safeParse(fromText(given[name], option));
        if (result.success)
            options[name] = result.data;
        else
            problems.push(refusal(name, given[name], ownWords(result.error.issues) ?? EXPECTED[option.kind]));
    }
    if (problems.length > 0)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(...problems);
    return options;
}


/***/ }),

/***/ 21932:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ resolveSettings),
  O: () => (/* binding */ systemLanguage)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/events/schema.js + 1 modules
var schema = __webpack_require__(60937);
// EXTERNAL MODULE: ./build/settings/device.js
var device = __webpack_require__(91680);
// EXTERNAL MODULE: ./build/settings/masks.js
var masks = __webpack_require__(72449);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/common/yaml-file.js + 3 modules
var yaml_file = __webpack_require__(66693);
// EXTERNAL MODULE: ./build/settings/options.js
var options = __webpack_require__(97894);
// EXTERNAL MODULE: ./build/settings/read-options.js
var read_options = __webpack_require__(24049);
;// CONCATENATED MODULE: ./build/settings/project-file.js







const FILE_NAMES = ['dothen.yaml', 'dothen.yml'];
const words = schemas/* union */.KCZ([schemas/* array */.YOg(schemas/* string */.YjP()), schemas/* string */.YjP()]);
/** What only the file can say. Commands are here alone, so that no input or artifact can bring one. */
const FILE_ONLY = {
    masks: schemas/* array */.YOg(masks/* maskSchema */.y).describe('What is left out of every checkpoint'),
    glossary: schemas/* record */.g1P(schemas/* string */.YjP(), words).describe('Words that mean the same thing in a target'),
    before_each: schemas/* string */.YjP().describe('A shell command that runs before each scenario'),
    after_each: schemas/* string */.YjP().describe('A shell command that runs after each scenario, whatever happened'),
};
/** A key may be spelt as its flag is, or with underscores as a scenario's keys are. */
function inBothSpellings(shape) {
    const spellings = (name) => [name.replaceAll('-', '_'), name.replaceAll('_', '-')];
    return Object.fromEntries(shape.flatMap(([name, schema]) => spellings(name).map((key) => [key, schema.optional()])));
}
function schemaInFile({ kind, schema, help }) {
    // `fail_on: changed, new` is split and checked afterwards.
    return (kind === 'list' ? schemas/* union */.KCZ([schema, schemas/* string */.YjP().regex(/,/)]) : schema).describe(help);
}
const projectFileSchema = schemas/* strictObject */.rej(inBothSpellings([
    ...Object.entries(options/* OPTIONS */.lw).flatMap(([name, option]) => option.perRun ? [] : [[name, schemaInFile(option)]]),
    ...Object.entries(FILE_ONLY),
]));
/** The nearest dothen.yaml at or above `cwd`, within the same git checkout. */
function findProjectFile(cwd) {
    for (let folder = cwd;; folder = (0,external_node_path_.dirname)(folder)) {
        const file = FILE_NAMES.map((name) => (0,external_node_path_.join)(folder, name)).find((path) => (0,external_node_fs_.existsSync)(path));
        if (file || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')) || (0,external_node_path_.dirname)(folder) === folder)
            return file;
    }
}
async function readProject(cwd) {
    const file = findProjectFile(cwd);
    if (!file)
        return { root: cwd, options: {}, masks: [], glossary: {} };
    const { value } = await (0,yaml_file/* loadYaml */.yv)(file, (0,external_node_path_.relative)(cwd, file), projectFileSchema);
    const spelt = (from, to) => Object.fromEntries(Object.entries(value).map(([key, setting]) => [key.replaceAll(from, to), setting]));
    const own = schemas/* object */.Ikc(FILE_ONLY).partial().parse(spelt('-', '_'));
    return {
        root: (0,external_node_path_.dirname)(file),
        options: (0,read_options/* readOptions */.T)(spelt('_', '-')),
        masks: own.masks ?? [],
        glossary: Object.fromEntries(Object.entries(own.glossary ?? {}).map(([word, others]) => [word, [others].flat()])),
        beforeEach: own.before_each,
        afterEach: own.after_each,
    };
}

;// CONCATENATED MODULE: ./build/settings/resolve.js






const ALWAYS_BLOCKING = ['error', 'failed'];
const BLOCKING_BY_DEFAULT = ['undecided', 'changed', 'new'];
const DEFAULT_UI_SOURCES = [
    '**/res/{layout,menu,navigation}*/**',
    '**/*{Activity,Fragment,Screen,Dialog,View,Page}.{kt,java}',
    '**/ui/**/*.{kt,java}',
];
function listOf(value) {
    return [value ?? []].flat();
}
function systemLanguage(env) {
    return /^ja/i.test(env.LC_ALL || env.LC_MESSAGES || env.LANG || '') ? 'ja' : 'en';
}
function deviceChoice(text) {
    if (text === undefined)
        return undefined;
    if (text === 'emulator' || text === 'embedded')
        return { kind: text };
    return { kind: 'attached', serial: text.slice('attached:'.length) || undefined };
}
function adbAddress(text) {
    const [, host, port] = /^(?:\[?(.+?)\]?:)?(\d+)$/.exec(text ?? '') ?? [];
    return port === undefined ? undefined : { host: host ?? '127.0.0.1', port: Number(port) };
}
/** Words as a shell would split them, with nothing expanded. */
function splitArguments(line) {
    const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
    return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}
function deviceSettings(options, env) {
    const [width, height, density] = options.screen?.split(/[x@]/).map(Number) ?? [];
    return {
        device: deviceChoice(options.device),
        adb: adbAddress(options.adb ?? env.ANDROID_ADB_SERVER_PORT),
        apiLevel: options['api-level'] ?? device/* DEFAULT_API_LEVEL */._M,
        locale: options.locale?.replaceAll('_', '-'),
        timeZone: options.timezone,
        screen: width && height ? { width, height, density } : undefined,
        darkMode: options['dark-mode'],
        fontScale: options['font-scale'],
        bootTimeoutSeconds: options['boot-timeout'] ?? 600,
        proxy: options.proxy,
        dns: options.dns,
        emulatorArgs: listOf(options['emulator-args']).flatMap(splitArguments),
        hostPorts: listOf(options['host-ports']).map(Number),
        image: options.image,
        // Registries take only lower case, and a GitHub repository's name may have capitals.
        imageCache: options['image-cache']?.toLowerCase(),
        imageBuildArgs: listOf(options['image-build-args']).flatMap(splitArguments),
        minFreeDiskGb: options['min-free-disk'],
        kvmDevice: options['kvm-device'] ?? '/dev/kvm',
    };
}
function modelSettings(options, env) {
    return {
        apiKey: options['skip-ai']
            ? undefined
            : (options['anthropic-api-key'] || env.ANTHROPIC_API_KEY)?.trim() || undefined,
        name: options.model ?? 'claude-sonnet-5-6',
        baseUrl: options['anthropic-base-url'] || env.ANTHROPIC_BASE_URL || undefined,
        maxCost: options['max-cost'] ?? 2,
        votes: options.votes ?? 1,
    };
}
function gateSettings(options) {
    return {
        requirements: options.requirements,
        minCoverage: options['min-coverage'],
        baseApks: listOf(options['base-apk']),
        baseRef: options['base-ref'],
        requireProof: options['require-proof'] ?? false,
        uiSources: options['ui-sources'] ? listOf(options['ui-sources']) : DEFAULT_UI_SOURCES,
        requireCovers: options['require-covers'] ?? false,
    };
}
/** Flags are read from the working folder, and dothen.yaml from its own. */
function withPathsFrom(folder, options) {
    const anchored = { ...options };
    for (const name of ['out', 'baselines', 'requirements']) {
        if (options[name] !== undefined)
            anchored[name] = (0,external_node_path_.resolve)(folder, options[name]);
    }
    for (const name of ['scenarios', 'apk', 'base-apk']) {
        if (options[name] !== undefined)
            anchored[name] = listOf(options[name]).map((path) => (0,external_node_path_.resolve)(folder, path.trim()));
    }
    return anchored;
}
/** One checked value from the caller's options, over dothen.yaml, over the defaults. */
async function resolveSettings(given, { cwd, env }) {
    const flags = withPathsFrom(cwd, (0,read_options/* readOptions */.T)(given));
    const { root, options: inFile, ...fileOnly } = await readProject(cwd);
    const suite = withPathsFrom(root, { scenarios: 'scenarios', baselines: 'baselines', ...inFile });
    const options = { ...suite, ...flags };
    const [index, total] = options.shard?.split('/').map(Number) ?? [];
    const blocking = [...ALWAYS_BLOCKING, ...listOf(options['fail-on'] ?? BLOCKING_BY_DEFAULT)];
    const assignments = listOf(options.var).map((pair) => [pair.split('=', 1)[0], pair.slice(pair.indexOf('=') + 1)]);
    return {
        root,
        ...fileOnly,
        language: options.lang === 'ja' || options.lang === 'en' ? options.lang : systemLanguage(env),
        scenarios: listOf(options.scenarios),
        apks: listOf(options.apk),
        app: options.app,
        device: deviceSettings(options, env),
        baselines: options['no-baselines'] ? undefined : options.baselines,
        out: options.out ?? (0,external_node_path_.resolve)(root, 'dothen-results'),
        variant: options.variant,
        variables: Object.fromEntries(assignments),
        strict: options.strict ?? false,
        forceModel: options['force-ai'] ?? false,
        retries: options.retries ?? 0,
        stepTimeoutSeconds: options['step-timeout'] ?? 10,
        tags: listOf(options.tag),
        shard: index && total ? { index, total } : undefined,
        keepData: options['keep-data'] || (options['clear-data'] ? false : undefined),
        failOn: schema/* STATUSES */.f.filter((status) => blocking.includes(status)),
        layers: masks/* LAYERS */.R.filter((layer) => listOf(options.layers ?? [...masks/* LAYERS */.R]).includes(layer)),
        maskDates: !options['compare-dates'],
        healthUrl: options['health-url'],
        model: modelSettings(options, env),
        gates: gateSettings(options),
    };
}


/***/ })

};
