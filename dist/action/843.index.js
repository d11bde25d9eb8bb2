export const id = 843;
export const ids = [843];
export const modules = {

/***/ 4777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AX: () => (/* binding */ sharedFolder),
/* harmony export */   DQ: () => (/* binding */ pathAt),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   hS: () => (/* binding */ asFolder),
/* harmony export */   kD: () => (/* binding */ nearestTo),
/* harmony export */   w3: () => (/* binding */ folderAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1933);
// A folder is empty, for the project root, or has a closing slash.


/** Nearest first, down to the project root. A folder is among its own. */
const foldersAbove = (path) => ['', ...(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .directoriesOf */ .Pv)(path)].reverse();
const asFolder = (path) => (path === '' ? '' : `${path}/`);
/** A relative path as one from the project root, with no closing slash. Null when it leads out of the project. */
function pathAt(folder, spelled) {
    const path = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutSlash */ .mW)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, spelled.replaceAll('\\', '/')));
    if (spelled.startsWith('/') || path === '..' || path.startsWith('../'))
        return null;
    return path === '.' ? '' : path;
}
function folderAt(folder, spelled) {
    const path = pathAt(folder, spelled);
    return path === null ? null : asFolder(path);
}
/** The innermost folder that holds both. */
const sharedFolder = (a, b) => foldersAbove(a).find((above) => b.startsWith(above)) ?? '';
/** The candidates that have the most folders in common with a file. */
function nearestTo(from, candidates, pathOf) {
    for (const folder of foldersAbove(from)) {
        const within = candidates.filter((candidate) => pathOf(candidate).startsWith(folder));
        if (within.length > 0)
            return within;
    }
    return [];
}


/***/ }),

/***/ 9671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ LONGEST_NAME),
/* harmony export */   h: () => (/* binding */ CAUSES)
/* harmony export */ });
// What the scanners and resolvers of every language share.
/** Longer than the path of any real file, and it bounds the work of resolving one name. */
const LONGEST_NAME = 512;
const CAUSES = {
    conflict: 'has leftover merge conflict markers',
    string: 'has a string that is never closed',
    comment: 'has a comment that is never closed',
    statement: 'has an import that cannot be read',
    nesting: 'nests too deeply',
};


/***/ }),

/***/ 5843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jvmResolver: () => (/* binding */ jvmResolver)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/naming.ts
var naming = __webpack_require__(8405);
// EXTERNAL MODULE: ./src/dependencies/imports/folders.ts
var folders = __webpack_require__(4777);
// EXTERNAL MODULE: ./src/dependencies/imports/lookup.ts
var lookup = __webpack_require__(4064);
// EXTERNAL MODULE: ./src/dependencies/imports/jvm/source.ts
var jvm_source = __webpack_require__(651);
;// CONCATENATED MODULE: ./src/dependencies/imports/jvm/packages.ts
// Finds who declares a name in a Java or Kotlin package. Paths say where to look, and only those files are read.




/** Sources that no build compiles: a test's input, or a template. */
const isData = (path) => /(?:^|\/)(?:src\/[^/]+\/resources|test[dD]ata)\//.test(path);
const DOMAIN = /^(?:com|org|net|edu|gov|dev|[a-z]{2})[./]/;
/** The start that the packages of one code base share: `com.acme`, or `shop`. */
const familyOf = (name) => name.split('.', DOMAIN.test(name) ? 2 : 1).join('.');
/** A file's folder, from its source folder on. */
const folderInSources = (path) => (0,naming/* folderOf */.yS)(path).replace(/^(?:.*?\/)??src\/(?:[^/]+\/(?:java|kotlin)\/)?/, '');
class JvmPackages {
    lookup;
    byFileName;
    byFolderName;
    kotlinByFolder;
    constructor(lookup, files) {
        const sources = files.filter((path) => /\.(?:java|kt)$/.test(path) && !isData(path));
        this.lookup = lookup;
        this.byFileName = (0,collections/* groupBy */.$z)(sources, (path) => (0,naming/* baseNameOf */.mv)(path).split('.', 1).join());
        this.byFolderName = (0,collections/* groupBy */.$z)(sources, (path) => (0,naming/* baseNameOf */.mv)((0,naming/* folderOf */.yS)(path)));
        this.kotlinByFolder = (0,collections/* groupBy */.$z)(sources.filter(jvm_source/* isKotlin */.e), folderInSources);
    }
    read = (0,lookup/* memoized */.x)(async (path) => {
        const source = (0,jvm_source/* readJvmSource */.R)((await this.lookup.text(path)) ?? '', path);
        const names = new Set(source.declarations.filter(({ isShared }) => isShared).map(({ name }) => name));
        return { path, package: source.package, names };
    });
    async among(paths, wanted) {
        return (await Promise.all(paths.map(this.read))).filter((file) => file.package === wanted);
    }
    /** The files in folders that are named like a package. Where some spell all of it, only those. */
    inFoldersOf(name) {
        const files = this.byFolderName.get(name.slice(name.lastIndexOf('.') + 1)) ?? [];
        // Kotlin leaves out the start of the package, but a folder with a domain in it spells a whole one.
        return files.filter((path) => spells(path, name) || ((0,jvm_source/* isKotlin */.e)(path) && !DOMAIN.test(folderInSources(path))));
    }
    kotlinInFoldersOf = (0,lookup/* memoized */.x)((name) => this.among(this.inFoldersOf(name).filter(jvm_source/* isKotlin */.e), name));
    /** Kotlin files whose folder says nothing of their package. */
    misplaced = (0,lookup/* memoized */.x)(async (family) => {
        const isSpelled = (folder) => DOMAIN.test(folder) || folder.startsWith(`${family}/`);
        const paths = [...this.kotlinByFolder].flatMap(([folder, files]) => (isSpelled(folder) ? [] : files));
        return (0,collections/* groupBy */.$z)(await Promise.all(paths.map(this.read)), (file) => file.package);
    });
    /** Those that declare a name, among the files named after it and the Kotlin files in the package's folders. */
    async declaring(wanted, name) {
        const namesakes = this.byFileName.get(name) ?? [];
        const placed = namesakes.filter((path) => spells(path, wanted));
        const found = await Promise.all([
            this.among(placed.length > 0 ? placed : namesakes, wanted),
            this.kotlinInFoldersOf(wanted),
        ]);
        return (0,collections/* unique */.Am)(found.flat()).filter(({ names }) => names.has(name));
    }
    /** The same for many packages at once. Those in `searched` are also looked for among the misplaced files. */
    async finderIn(wanted, searched) {
        const packages = new Set(wanted);
        const kotlin = await Promise.all([
            ...wanted.map(this.kotlinInFoldersOf),
            ...searched.map((name) => this.misplacedIn(name)),
        ]);
        const byName = new Map();
        for (const file of kotlin.flat())
            for (const name of file.names)
                (0,collections/* addTo */.DN)(byName, name, file);
        return async (name) => {
            const namesakes = await Promise.all((packages.size > 0 ? (this.byFileName.get(name) ?? []) : []).map(this.read));
            const declaring = namesakes.filter((file) => packages.has(file.package) && file.names.has(name));
            return (0,collections/* unique */.Am)([...declaring, ...(byName.get(name) ?? [])]);
        };
    }
    /** The Kotlin files of a package that lie where this file does, in any source folder. */
    mirroring(path, wanted) {
        return this.mirrored(`${wanted} ${folderInSources(path)}`);
    }
    mirrored = (0,lookup/* memoized */.x)((key) => {
        const space = key.indexOf(' ');
        return this.among(this.kotlinByFolder.get(key.slice(space + 1)) ?? [], key.slice(0, space));
    });
    /** It reads many files, so it is a last resort. */
    async misplacedIn(wanted) {
        return (await this.misplaced(familyOf(wanted))).get(wanted) ?? [];
    }
    /** One file from each folder of a package. */
    samplesOf = (0,lookup/* memoized */.x)((wanted) => {
        const named = this.byFolderName.get(wanted.slice(wanted.lastIndexOf('.') + 1)) ?? [];
        const usual = this.inFoldersOf(wanted);
        return this.among((0,collections/* uniqueBy */.pD)(usual.length > 0 ? usual : named, naming/* folderOf */.yS), wanted);
    });
}
const spells = (path, name) => `/${(0,naming/* folderOf */.yS)(path)}`.endsWith(`/${name.replaceAll('.', '/')}/`);

;// CONCATENATED MODULE: ./src/dependencies/imports/jvm/resolve.ts




const PLATFORM = /^(?:java|kotlin)\./;
const LIBRARY = /^(?:javax|jakarta|kotlinx|androidx?)\./;
const TEST_FOLDER = /(?:^|\/)src\/(?:test|\w*Test)(?!Fixtures)\w*\//;
/** The Maven or Gradle project of a file, or its folder where there is no src/. */
function projectOf(path) {
    const end = `/${path}`.indexOf('/src/');
    return end === -1 ? (0,naming/* folderOf */.yS)(path) : path.slice(0, end);
}
/** A name that several projects declare, none nearer than another, is left out: a guess could block a commit. */
function meantBy(from, files) {
    const paths = files.map(({ path }) => path).filter((path) => TEST_FOLDER.test(from) || !TEST_FOLDER.test(path));
    const own = paths.filter((path) => projectOf(path) === projectOf(from));
    const main = paths.filter((path) => !TEST_FOLDER.test(path));
    const nearest = (0,folders/* nearestTo */.kD)(from, [own, main].find((some) => some.length > 0) ?? paths, (path) => path).sort();
    return (0,collections/* unique */.Am)(nearest.map(projectOf)).length === 1 ? (nearest[0] ?? null) : null;
}
/** Each way to read a name as a package, then something at its top level, then members of that. */
function readingsOf(name) {
    const parts = name.split('.').filter((part) => part !== '*');
    return parts.flatMap((declared, index) => /^\p{Lu}/u.test(declared) || (index === parts.length - 1 && !name.endsWith('*'))
        ? [{ inPackage: parts.slice(0, index).join('.'), declared }]
        : []);
}
/** Whether a package is worth a search through the files whose folders hide theirs. */
function mayBeOurs(name, scope, isImported) {
    const family = familyOf(name);
    if (family === familyOf(scope.package))
        return true;
    return isImported && !LIBRARY.test(`${name}.`) && (scope.package === '' || !family.includes('.'));
}
const declaring = (files, name) => files.filter(({ names }) => names.has(name));
async function qualified(packages, { from, name, implicit }, scope) {
    const readings = readingsOf(name);
    for (const { inPackage, declared } of readings) {
        const found = await packages.declaring(inPackage, declared);
        if (found.length > 0)
            return found;
    }
    const [first] = readings;
    if (first) {
        const isOurs = mayBeOurs(first.inPackage, scope, !implicit);
        return isOurs ? declaring(await packages.misplacedIn(first.inPackage), first.declared) : [];
    }
    const whole = name.slice(0, -'.*'.length);
    const samples = await packages.samplesOf(whole);
    const found = samples.length === 0 && mayBeOurs(whole, scope, true) ? await packages.misplacedIn(whole) : samples;
    // Another project's tests are meant only when the code names something in them.
    return found.filter(({ path }) => !TEST_FOLDER.test(path) || projectOf(path) === projectOf(from));
}
const finders = new WeakMap();
/** Once for a file: trying each of its names in each of its `*` imports would take quadratic time. */
function wildcardsOf(packages, scope) {
    const known = finders.get(scope);
    if (known)
        return known;
    const imported = scope.wildcards.filter((wildcard) => !PLATFORM.test(`${wildcard}.`));
    const finder = packages.finderIn(imported, imported.filter((wildcard) => mayBeOurs(wildcard, scope, true)));
    finders.set(scope, finder);
    return finder;
}
async function simple(packages, { from, name }, scope) {
    const [usual, mirrored] = await Promise.all([
        packages.declaring(scope.package, name),
        packages.mirroring(from, scope.package),
    ]);
    // Files with no package have nothing in common but their project.
    const own = [...usual, ...declaring(mirrored, name)].filter(({ path }) => scope.package !== '' || projectOf(path) === projectOf(from));
    return own.length > 0 ? own : (await wildcardsOf(packages, scope))(name);
}
function jvmResolver(lookup) {
    const indexed = (0,collections/* lazy */.RZ)(async () => new JvmPackages(lookup, await lookup.allFiles()));
    return async (imported) => {
        const { from, name, scope } = imported;
        if (scope === undefined || PLATFORM.test(name) || isData(from))
            return null;
        return meantBy(from, await (name.includes('.') ? qualified : simple)(await indexed(), imported, scope));
    };
}


/***/ }),

/***/ 651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ readJvmSource),
/* harmony export */   e: () => (/* binding */ isKotlin)
/* harmony export */ });
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8316);
// A Java or Kotlin file as tokens, with its package and what it declares.

const JAVA = {
    lineComment: '//',
    blockComments: 'flat',
    stringAt(text, at) {
        if (text[at] === '`')
            return null;
        const isMultiline = text.startsWith('"""', at);
        return { quote: isMultiline ? '"""' : text.charAt(at), isMultiline, hasEscapes: true };
    },
};
const KOTLIN = {
    lineComment: '//',
    blockComments: 'nested',
    stringAt(text, at) {
        const form = JAVA.stringAt(text, at);
        if (form === null || form.quote === "'")
            return form;
        // $$"…" asks for as many dollars before each brace.
        const dollars = /\$+$/.exec(text.slice(Math.max(0, at - 8), at))?.[0] ?? '$';
        return { ...form, hasEscapes: !form.isMultiline, interpolation: `${dollars}{` };
    },
};
const TYPE_WORDS = ['class', 'interface', 'enum', 'record', 'object', 'typealias'];
const MEMBER_WORDS = ['fun', 'val', 'var'];
const isKotlin = (path) => path.endsWith('.kt');
/** The last word of `<T> List<T>.second`, which follows `fun` or `val`. */
function memberName(tokens, start) {
    let name = null;
    let [angles, end] = [0, start];
    const depth = tokens[start]?.depth ?? 0;
    for (let token = tokens[end]; token && token.depth >= depth; token = tokens[++end]) {
        if (token.depth > depth || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, ')'))
            continue;
        if ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, '<'))
            angles += 1;
        else if ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, '>') && !(0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(tokens[end - 1], '-'))
            angles -= 1;
        else if (angles > 0)
            continue;
        else if ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, '.'))
            name = null;
        else if (token.kind === 'word' && name === null)
            name = token.text;
        else if (!(0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, '?') && !((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, '(') && name === null))
            break;
    }
    return { name, end };
}
function isPrivate(tokens, keyword) {
    const before = tokens.slice(Math.max(0, keyword - 4), keyword + 1);
    const lineStart = before.findLastIndex(({ startsLine }) => startsLine);
    return before.slice(Math.max(0, lineStart)).some((token) => (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, 'private'));
}
function declarationsIn(tokens, hasMembers) {
    const declarations = [];
    let readUpTo = 0;
    tokens.forEach((token, index) => {
        if (index < readUpTo || token.kind !== 'word' || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(tokens[index - 1], '.') || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(tokens[index - 1], ':'))
            return;
        const next = tokens[index + 1];
        let name = TYPE_WORDS.includes(token.text) && next?.kind === 'word' ? next.text : null;
        if (hasMembers && MEMBER_WORDS.includes(token.text) && !(0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(next, 'interface'))
            ({ name, end: readUpTo } = memberName(tokens, index + 1));
        if (name !== null && name !== 'class')
            declarations.push({ name, isShared: token.depth === 0 && !isPrivate(tokens, index) });
    });
    return declarations;
}
/** The class in which Java finds a Kotlin file's functions. */
function facadeOf(path, tokens) {
    const renamed = tokens.findIndex((token, index) => (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, 'JvmName') && (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(tokens[index - 2], 'file'));
    const name = path.slice(path.lastIndexOf('/') + 1, -'.kt'.length);
    return renamed === -1 ? `${name.charAt(0).toUpperCase()}${name.slice(1)}Kt` : (tokens[renamed + 2]?.text ?? '');
}
function readJvmSource(text, path) {
    const { tokens, fault } = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .tokenize */ .q)(text, isKotlin(path) ? KOTLIN : JAVA);
    const clause = tokens.findIndex((token) => (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, 'package') && token.depth === 0);
    const declarations = declarationsIn(tokens, isKotlin(path));
    if (isKotlin(path))
        declarations.push({ name: facadeOf(path, tokens), isShared: true });
    return { tokens, fault, package: clause === -1 ? '' : (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .dottedName */ ._)(tokens, clause + 1).name, declarations };
}


/***/ }),

/***/ 8316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ dottedName),
/* harmony export */   is: () => (/* binding */ is),
/* harmony export */   q: () => (/* binding */ tokenize)
/* harmony export */ });
/* harmony import */ var _import_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9671);
// One pass over Python, Go, Java or Kotlin that tells code from comments and strings.

const CLOSERS = new Map([
    ['(', ')'],
    ['[', ']'],
    ['{', '}'],
]);
const WORD = /[\w$\p{L}\p{N}\p{M}]+/uy;
const SPACE = /[^\S\n]+/y;
const QUOTED_NAME = /`[^`\n]+`/y;
class Tokenizer {
    tokens = [];
    fault = null;
    text;
    syntax;
    open = [];
    at = 0;
    startsLine = true;
    constructor(text, syntax) {
        this.text = text;
        this.syntax = syntax;
        while (this.at < text.length) {
            const innermost = this.open.at(-1);
            if (innermost && 'form' in innermost)
                this.readString(innermost.form, innermost.at);
            else
                this.readCode();
        }
        const left = this.open.at(-1);
        if (left)
            this.fail(left.at, 'form' in left ? _import_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .h.string : `has a "${text[left.at]}" that is never closed`);
    }
    fail(at, cause) {
        this.fault ??= { at, cause };
    }
    push(kind, text, at) {
        this.tokens.push({ kind, text, at, depth: this.open.length, startsLine: this.startsLine });
        this.startsLine = false;
    }
    skips(pattern) {
        pattern.lastIndex = this.at;
        if (!pattern.test(this.text))
            return false;
        this.at = pattern.lastIndex;
        return true;
    }
    skipLine() {
        const end = this.text.indexOf('\n', this.at);
        this.at = end === -1 ? this.text.length : end;
    }
    readCode() {
        const { text, at, syntax } = this;
        const character = text.charAt(at);
        if (character === '\n') {
            this.startsLine = true;
            this.at += 1;
        }
        else if (this.skips(SPACE))
            return;
        else if (this.skips(WORD))
            this.push('word', text.slice(at, this.at), at);
        else if (text.startsWith(syntax.lineComment, at))
            this.skipLine();
        else if (syntax.blockComments !== 'none' && text.startsWith('/*', at))
            this.skipComment();
        else if ('"\'`'.includes(character))
            this.readQuote();
        else if (text.startsWith('\\\n', at))
            this.at += 2;
        else if (this.startsLine && text.startsWith('<<<<<<<', at)) {
            this.fail(at, _import_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .h.conflict);
            this.skipLine();
        }
        else
            this.readMark(character);
    }
    skipComment() {
        const { text, at: start } = this;
        let depth = 1;
        for (this.at += 2; depth > 0 && this.at < text.length;) {
            const opens = this.syntax.blockComments === 'nested' && text.startsWith('/*', this.at);
            const closes = text.startsWith('*/', this.at);
            depth += Number(opens) - Number(closes);
            this.at += opens || closes ? 2 : 1;
        }
        if (depth > 0)
            this.fail(start, _import_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .h.comment);
    }
    readQuote() {
        const { text, at } = this;
        const form = this.syntax.stringAt(text, at);
        if (form) {
            this.open.push({ at, form });
            this.at += form.quote.length;
        }
        else if (this.skips(QUOTED_NAME))
            this.push('word', text.slice(at + 1, this.at - 1), at);
        else
            this.readMark(text.charAt(at));
    }
    readMark(mark) {
        const { at, open } = this;
        const [outer, innermost] = [open.at(-2), open.at(-1)];
        this.at += 1;
        // What follows the colon in Python's f"{x:#x}" is text again.
        if (mark === ':' && outer && 'form' in outer && outer.form.interpolation === '{')
            open.pop();
        else if (innermost && 'closer' in innermost && innermost.closer === mark)
            open.pop();
        else if (')]}'.includes(mark)) {
            if (innermost)
                this.fail(innermost.at, `has a "${this.text[innermost.at]}" that is never closed`);
            else
                this.fail(at, `has a "${mark}" that closes nothing`);
            open.pop();
        }
        else if (mark === '\0')
            this.fail(at, 'has a zero byte');
        this.push('mark', mark, at);
        const closer = CLOSERS.get(mark);
        if (closer)
            open.push({ at, closer });
    }
    /** Up to its end, or to the next code inside it. */
    readString({ quote, isMultiline, hasEscapes, interpolation }, start) {
        const { text } = this;
        const from = this.at;
        for (let at = from; at < text.length; at += 1) {
            const character = text[at];
            if (character === '\\' && hasEscapes)
                at += text[at + 1] === interpolation ? 0 : 1;
            else if (character === '\n' && !isMultiline) {
                this.fail(start, _import_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .h.string);
                this.open.pop();
                this.at = at;
                return;
            }
            else if (character === quote[0] && text.startsWith(quote, at)) {
                // With no escapes, quotes just before the closing ones are part of the string.
                while (!hasEscapes && quote.length > 1 && text[at + quote.length] === character)
                    at += 1;
                this.open.pop();
                this.push('string', from === start + quote.length ? text.slice(from, at) : '', start);
                this.at = at + quote.length;
                return;
            }
            else if (interpolation === '{' && text.startsWith('{{', at))
                at += 1;
            else if (interpolation !== undefined && text.startsWith(interpolation, at)) {
                this.at = at + interpolation.length;
                this.push('mark', '{', this.at - 1);
                this.open.push({ at: this.at - 1, closer: '}' });
                return;
            }
        }
        this.at = text.length;
    }
}
const tokenize = (text, syntax) => new Tokenizer(text, syntax);
/** Whether a token is this word or mark, and not a string that spells it. */
const is = (token, text) => token?.text === text && token.kind !== 'string';
/** The words joined by dots from an index on, and the index after them. The name is empty where there is no word. */
function dottedName(tokens, start) {
    const first = tokens[start];
    if (first?.kind !== 'word')
        return { name: '', end: start };
    let [name, end] = [first.text, start + 1];
    for (; is(tokens[end], '.') && tokens[end + 1]?.kind === 'word'; end += 2)
        name += `.${tokens[end + 1]?.text}`;
    return { name: name.length > _import_js__WEBPACK_IMPORTED_MODULE_0__/* .LONGEST_NAME */ .B ? name.slice(0, _import_js__WEBPACK_IMPORTED_MODULE_0__/* .LONGEST_NAME */ .B + 1) : name, end };
}


/***/ })

};
