export const id = 736;
export const ids = [736];
export const modules = {

/***/ 4064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ Lookup),
/* harmony export */   x: () => (/* binding */ memoized)
/* harmony export */ });
/* harmony import */ var _git_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5090);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _model_formats_encoding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5596);
/* harmony import */ var _model_formats_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(111);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1933);
// Lets each import be resolved by itself, in plain steps, while the tree sees a few large batches.






/** Computes the answer for each key once. */
function memoized(compute) {
    const answers = new Map();
    return (key) => {
        const answer = answers.get(key) ?? compute(key);
        answers.set(key, answer);
        return answer;
    };
}
/** One of a tree's calls, with the paths that wait for it. */
class Batch {
    call;
    waiting = null;
    constructor(call) {
        this.call = call;
    }
    get isWaiting() {
        return this.waiting !== null;
    }
    add(paths) {
        if (this.waiting === null) {
            const all = [];
            let start = () => { };
            const started = new Promise((resolve) => {
                start = resolve;
            });
            this.waiting = { paths: all, answer: started.then(() => this.call((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(all.flat()))), start };
        }
        this.waiting.paths.push(paths);
        return this.waiting.answer;
    }
    /** A failure goes to those who asked. */
    async send() {
        const { waiting } = this;
        this.waiting = null;
        waiting?.start();
        await Promise.allSettled([waiting?.answer]);
    }
}
class Lookup {
    faults = [];
    /** The whole tree. It is slow on a large one, so it is a last resort. */
    allFiles;
    finds;
    lists;
    reads;
    isSending = false;
    constructor(tree) {
        const list = async (paths) => [...(await tree.list(paths)).keys()].sort();
        this.finds = new Batch((paths) => tree.find(paths));
        this.lists = new Batch(list);
        this.reads = new Batch((paths) => tree.read(paths, _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.sourceBytes));
        this.allFiles = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZ)(() => this.filesUnder(''));
    }
    /** Those of the paths that are files, in their order. */
    async files(paths) {
        const found = await this.ask(this.finds, paths);
        return paths.filter((path) => (found.get(path)?.mode ?? _git_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .DIRECTORY_MODE */ .sg) !== _git_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .DIRECTORY_MODE */ .sg);
    }
    async firstFile(paths) {
        return (await this.files(paths))[0] ?? null;
    }
    /** Sorted, at any depth. A folder is empty or has a closing slash. */
    async filesUnder(folder) {
        const files = await this.ask(this.lists, [(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutSlash */ .mW)(folder)]);
        // "0" is the character after the slash.
        return folder === '' ? files : files.slice(rankIn(files, folder), rankIn(files, `${(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutSlash */ .mW)(folder)}0`));
    }
    /** With plain line endings. Null for what is no regular file, and for one that is too large, which is a fault. */
    async text(path) {
        const content = (await this.ask(this.reads, [path])).get(path);
        if (content === undefined)
            return null;
        if ('bytes' in content)
            return (0,_model_formats_text_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .uz)((0,_model_formats_encoding_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(content.bytes)).join('\n');
        return this.fault(path, 1, (0,_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .tooLarge */ .g$)(content.size, _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.sourceBytes));
    }
    fault(path, line, cause) {
        this.faults.push({ path, line, cause });
        return null;
    }
    ask(batch, paths) {
        const answer = batch.add(paths);
        if (!this.isSending)
            void this.sendAll();
        return answer;
    }
    /** Reads wait until nothing else can go on, since each may be a fetch. */
    async sendAll() {
        this.isSending = true;
        for (;;) {
            await new Promise((resolve) => setImmediate(resolve));
            const next = [this.finds, this.lists, this.reads].find((batch) => batch.isWaiting);
            if (next === undefined)
                break;
            await next.send();
        }
        this.isSending = false;
    }
}
/** How many of the sorted paths come before this one. */
function rankIn(sorted, path) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if ((sorted[middle] ?? '') < path)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}


/***/ }),

/***/ 4736:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   resolveImports: () => (/* binding */ resolveImports)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7887);
/* harmony import */ var _lookup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4064);



/** Someone else's code, even where it is committed. */
const INSTALLED = /(?:^|\/)(?:node_modules|site-packages)\//;
/** Imports that lead outside the project, or back to their own file, are left out. Faults are those of settings files. */
async function resolveImports(tree, imports, packages) {
    const lookup = new _lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .Lookup */ .l(tree);
    const jvm = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(async () => (await __webpack_require__.e(/* import() */ 843).then(__webpack_require__.bind(__webpack_require__, 5843))).jvmResolver(lookup));
    const resolvers = {
        javascript: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(async () => (await Promise.all(/* import() */[__webpack_require__.e(958), __webpack_require__.e(441)]).then(__webpack_require__.bind(__webpack_require__, 1441))).javaScriptResolver(lookup, packages)),
        python: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(async () => (await __webpack_require__.e(/* import() */ 462).then(__webpack_require__.bind(__webpack_require__, 462))).pythonResolver(lookup)),
        go: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(async () => (await __webpack_require__.e(/* import() */ 25).then(__webpack_require__.bind(__webpack_require__, 8025))).goResolver(lookup)),
        java: jvm,
        kotlin: jvm,
    };
    const resolved = await Promise.all(imports.map(async (imported) => {
        const { from, line, name } = imported;
        const language = INSTALLED.test(from) ? null : (0,_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(from);
        const to = language && (await (await resolvers[language.id]())(imported));
        return to === null || to === from || INSTALLED.test(to) ? [] : [{ from, line, name, to, kind: 'import' }];
    }));
    return { dependencies: resolved.flat(), faults: lookup.faults.toSorted((a, b) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.path, b.path)) };
}


/***/ })

};
