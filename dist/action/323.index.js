export const id = 323;
export const ids = [323];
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

/***/ 6323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   boundFiles: () => (/* binding */ boundFiles),
/* harmony export */   readDependencies: () => (/* binding */ readDependencies),
/* harmony export */   readDependencyChange: () => (/* binding */ readDependencyChange),
/* harmony export */   readImports: () => (/* binding */ readImports)
/* harmony export */ });
/* harmony import */ var _dependencies_imports_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7887);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(817);
/* harmony import */ var _model_manifests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4075);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8959);
// Reads what files depend on. A hook loads a scanner only for a changed file, and a resolver only for a new import.





const NOTHING = { dependencies: [], faults: [] };
const isSource = (path) => (0,_dependencies_imports_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path) !== null;
/** The files whose dependencies can be a Module's. */
const boundFiles = async (tree, project) => [...(await tree.list([''])).keys()].filter((path) => project.bindingsOf(path).length > 0).sort();
async function scan(tree, paths) {
    const sources = paths.filter(isSource);
    if (sources.length === 0)
        return { imports: [], faults: [] };
    const [{ scanImports }, contents] = await Promise.all([
        __webpack_require__.e(/* import() */ 39).then(__webpack_require__.bind(__webpack_require__, 5039)),
        tree.read(sources, _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.sourceBytes),
    ]);
    return scanImports(contents);
}
async function resolve(tree, root, imports) {
    if (imports.length === 0)
        return NOTHING;
    const { resolveImports } = await __webpack_require__.e(/* import() */ 736).then(__webpack_require__.bind(__webpack_require__, 4736));
    const unread = [];
    const packages = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .lazy */ .RZ)(async () => {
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
    const manifests = paths.filter(_model_manifests_js__WEBPACK_IMPORTED_MODULE_4__/* .isManifest */ .Y);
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
/** What a change removes matters only beside what it adds, so it is left out where nothing is added. */
async function readDependencyChange(pair, changes) {
    const { root } = pair;
    const { base, head } = await (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .projectTrees */ .Fp)(pair);
    const written = changes.flatMap(({ path, after }) => (after ? [path] : []));
    const replaced = changes.flatMap(({ path, before }) => (before ? [path] : []));
    const now = await scan(head, written);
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
