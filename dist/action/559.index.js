export const id = 559;
export const ids = [559];
export const modules = {

/***/ 7887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
// A hook asks this of every changed path, so it imports nothing.
const EXTENSIONS = [
    [{ id: 'javascript', name: 'JavaScript and TypeScript' }, 'js jsx mjs cjs ts tsx mts cts vue svelte'],
    [{ id: 'python', name: 'Python' }, 'py pyi'],
    [{ id: 'go', name: 'Go' }, 'go'],
    [{ id: 'java', name: 'Java' }, 'java'],
    [{ id: 'kotlin', name: 'Kotlin' }, 'kt'],
];
const BY_EXTENSION = new Map(EXTENSIONS.flatMap(([language, extensions]) => extensions.split(' ').map((extension) => [`.${extension}`, language])));
/** The same object for every file of a language. */
const languageOf = (path) => BY_EXTENSION.get(path.slice(path.lastIndexOf('.'))) ?? null;


/***/ }),

/***/ 4075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ ecosystemOf),
/* harmony export */   Y: () => (/* binding */ isManifest)
/* harmony export */ });
// Which files are manifests. A hook asks this of every changed path, so it imports nothing.
const FILE_NAMES = [
    ['node', /^package\.(?:json|yaml)$/],
    ['cargo', /^Cargo\.toml$/],
    ['go', /^go\.mod$/],
    ['uv', /^pyproject\.toml$/],
    ['maven', /^(?:pom(?:[.-].+)?|.+[.-]pom)\.xml$/],
    ['gradle', /^(?!settings\.gradle).+\.gradle(?:\.kts)?$/],
    ['dotnet', /.\.(?:cs|fs|vb)proj$/i],
];
/** Goes by the file's name alone: no workspace need list it. */
function ecosystemOf(path) {
    const name = path.slice(path.lastIndexOf('/') + 1);
    return FILE_NAMES.find(([, pattern]) => pattern.test(name))?.[0];
}
/** Whether this is a kind of file whose dependencies are read. */
const isManifest = (path) => ecosystemOf(path) !== undefined;


/***/ }),

/***/ 4559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  boundFiles: () => (/* binding */ boundFiles),
  readDependencies: () => (/* binding */ readDependencies),
  readDependencyChange: () => (/* binding */ readDependencyChange),
  readImports: () => (/* binding */ readImports)
});

;// CONCATENATED MODULE: ./src/dependencies/imports/javascript/unchanged.ts
// Most edits are below a file's imports. Seeing that takes no parser, which is most of what `imports` costs a commit.
/** Wherever an import may start: its keyword, and then the quote, or a comment that may come before that. */
const MAY_START = /\b(?:from|import|require)\s*(?:\(\s*)?(?=(['"`/]))/g;
/** Its name, and the mark after it, which tells a call's only argument from the start of a longer one. */
const NAME = /(?:'[^'\\]*'|"[^"\\]*"|`[^`\\$]*`)\s*\S/y;
/** True only if the texts are the same up to the end of every import that the new one can have. */
function isEditedBelowImports(before, after) {
    const starts = [...after.matchAll(MAY_START)];
    const last = starts.at(-1);
    if (last === undefined || starts.some(([, next]) => next === '/'))
        return false;
    NAME.lastIndex = last.index + last[0].length;
    return NAME.test(after) && before.startsWith(after.slice(0, NAME.lastIndex));
}

// EXTERNAL MODULE: ./src/dependencies/imports/languages.ts
var languages = __webpack_require__(7887);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/model/manifests.ts
var model_manifests = __webpack_require__(4075);
// EXTERNAL MODULE: ./src/read/comparison.ts + 1 modules
var comparison = __webpack_require__(8959);
;// CONCATENATED MODULE: ./src/read/dependencies.ts
// Reads what files depend on. A hook loads a scanner only for a changed file, and a resolver only for a new import.






const NOTHING = { dependencies: [], faults: [] };
const isSource = (path) => (0,languages/* languageOf */.e)(path) !== null;
/** The files whose dependencies can be a Module's. */
const boundFiles = async (tree, project) => [...(await tree.list([''])).keys()].filter((path) => project.bindingsOf(path).length > 0).sort();
async function scan(tree, paths) {
    const sources = paths.filter(isSource);
    if (sources.length === 0)
        return { imports: [], faults: [] };
    const [{ scanImports }, contents] = await Promise.all([
        __webpack_require__.e(/* import() */ 39).then(__webpack_require__.bind(__webpack_require__, 5039)),
        tree.read(sources, limits/* LIMITS */.b1.sourceBytes),
    ]);
    return scanImports(contents);
}
async function resolve(tree, root, imports) {
    if (imports.length === 0)
        return NOTHING;
    const { resolveImports } = await __webpack_require__.e(/* import() */ 736).then(__webpack_require__.bind(__webpack_require__, 4736));
    const unread = [];
    const packages = (0,collections/* lazy */.RZ)(async () => {
        const workspace = await (await Promise.all(/* import() */[__webpack_require__.e(6), __webpack_require__.e(292), __webpack_require__.e(815), __webpack_require__.e(718)]).then(__webpack_require__.bind(__webpack_require__, 8718))).readPackages(tree, root, 'node');
        unread.push(...workspace.faults);
        return workspace.packages;
    });
    const { dependencies, faults } = await resolveImports(tree, imports, packages);
    return { dependencies, faults: [...faults, ...unread] };
}
async function readImports(tree, root, paths) {
    const scanned = await scan(tree, paths);
    const { dependencies, faults } = await resolve(tree, root, scanned.imports);
    return { dependencies, faults: [...scanned.faults, ...faults] };
}
async function readManifests(tree, root, paths) {
    const manifests = paths.filter(model_manifests/* isManifest */.Y);
    if (manifests.length === 0)
        return NOTHING;
    return (await Promise.all(/* import() */[__webpack_require__.e(6), __webpack_require__.e(292), __webpack_require__.e(815), __webpack_require__.e(718)]).then(__webpack_require__.bind(__webpack_require__, 8718))).manifestDependencies(tree, root, manifests);
}
async function readDependencies(tree, root, paths) {
    const [imports, manifests] = [await readImports(tree, root, paths), await readManifests(tree, root, paths)];
    return {
        dependencies: [...manifests.dependencies, ...imports.dependencies],
        faults: [...manifests.faults, ...imports.faults],
    };
}
function onlyIn(these, those, keyOf) {
    const keys = new Set(those.map(keyOf));
    return these.filter((item) => !keys.has(keyOf(item)));
}
const importKey = ({ from, name }) => `${from}\0${name}`;
const manifestKey = ({ from, to, kind }) => `${from}\0${to}\0${kind}`;
/** False if each of the files is a script that was only edited below its imports. */
async function mayGainImports(base, head, paths) {
    if (paths.some((path) => (0,languages/* languageOf */.e)(path)?.id !== 'javascript'))
        return true;
    const [then, now] = [await base.read(paths, limits/* LIMITS */.b1.sourceBytes), await head.read(paths, limits/* LIMITS */.b1.sourceBytes)];
    const textOf = (content) => (content && 'bytes' in content ? content.bytes.toString() : '');
    return paths.some((path) => !isEditedBelowImports(textOf(then.get(path)), textOf(now.get(path))));
}
/** What a change removes matters only beside what it adds, so it is left out where nothing is added. */
async function readDependencyChange(pair, changes) {
    const { root } = pair;
    const { base, head } = await (0,comparison/* projectTrees */.Fp)(pair);
    const written = changes.flatMap(({ path, after }) => (after ? [path] : []));
    const replaced = changes.flatMap(({ path, before }) => (before ? [path] : []));
    const now = await scan(head, (await mayGainImports(base, head, written.filter(isSource))) ? written : []);
    const then = await scan(base, now.imports.length > 0 ? replaced : []);
    const imported = await resolve(head, root, onlyIn(now.imports, then.imports, importKey));
    const dropped = imported.dependencies.length > 0 ? onlyIn(then.imports, now.imports, importKey) : [];
    const listed = await readManifests(head, root, written);
    const { dependencies: listedThen } = await readManifests(base, root, listed.dependencies.length > 0 ? replaced : []);
    return {
        added: [...onlyIn(listed.dependencies, listedThen, manifestKey), ...imported.dependencies],
        removed: [
            ...onlyIn(listedThen, listed.dependencies, manifestKey),
            ...(await resolve(base, root, dropped)).dependencies,
        ],
        faults: [...listed.faults, ...now.faults, ...imported.faults],
    };
}


/***/ })

};
