export const id = 718;
export const ids = [718];
export const modules = {

/***/ 6220:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   EA: () => (/* binding */ fromYaml),
/* harmony export */   Ng: () => (/* binding */ parseManifest),
/* harmony export */   Rf: () => (/* binding */ fromJson),
/* harmony export */   _Q: () => (/* binding */ ManifestFault),
/* harmony export */   ts: () => (/* binding */ fromToml)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3292);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8815);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1633);
/* harmony import */ var _model_formats_encoding_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5596);
/* harmony import */ var _model_formats_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3956);
/* harmony import */ var _model_formats_json_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3973);
/* harmony import */ var _model_formats_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(111);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(817);
/* harmony import */ var _toml_lines_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3403);
// Parses manifests. A fault names the file, the line and the cause.










class ManifestFault extends _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR {
    /** The file, the line and the cause. */
    fault;
    line;
    cause;
    constructor(path, line, cause) {
        const fault = `${path}:${line} ${cause}`;
        super('manifest', `${fault}. Correct that file and run it again.`);
        this.fault = fault;
        this.line = line;
        this.cause = cause;
    }
}
/** With plain line endings. */
function decodeManifest(path, content) {
    if (!('bytes' in content))
        throw new ManifestFault(path, 1, (0,_model_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .tooLarge */ .g$)(content.size));
    const text = (0,_model_formats_text_js__WEBPACK_IMPORTED_MODULE_7__/* .splitLines */ .uz)((0,_model_formats_encoding_js__WEBPACK_IMPORTED_MODULE_8__/* .decodeText */ .g7)(content.bytes)).join('\n');
    if (text.includes('\0'))
        throw new ManifestFault(path, 1, 'has zero bytes, like UTF-16 with no byte-order mark: save it as UTF-8');
    const at = text.search(_model_formats_text_js__WEBPACK_IMPORTED_MODULE_7__/* .CONFLICT_START */ .Uj);
    if (at !== -1)
        throw new ManifestFault(path, (0,_model_formats_text_js__WEBPACK_IMPORTED_MODULE_7__/* .positionAt */ .t$)(text, at).line, 'has leftover merge conflict markers');
    return { path, text };
}
function checked({ path }, json, schema, lineOf) {
    const parsed = (0,_model_formats_json_file_js__WEBPACK_IMPORTED_MODULE_5__/* .checkJson */ .Zs)(path, { json, text: '' }, schema);
    if ('value' in parsed)
        return parsed.value;
    const pointer = schema.safeParse(json).error?.issues[0]?.path.filter((step) => typeof step !== 'symbol') ?? [];
    throw new ManifestFault(path, lineOf(pointer), parsed.faults[0]?.cause ?? 'has a fault');
}
/** Comments and trailing commas are read: they leave no doubt about what was meant. */
function fromJson(source, schema) {
    const { path, text } = source;
    const errors = [];
    const json = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse)(text, errors, { allowTrailingComma: true });
    const [error] = errors;
    if (error) {
        const { line } = (0,_model_formats_text_js__WEBPACK_IMPORTED_MODULE_7__/* .positionAt */ .t$)(text, error.offset);
        const fault = (0,_model_formats_json_js__WEBPACK_IMPORTED_MODULE_4__/* .syntaxFaults */ .Rp)(text).find((candidate) => candidate.line === line);
        throw new ManifestFault(path, line, fault?.cause ?? `is not JSON (${(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(error.error)})`);
    }
    return checked(source, json, schema, (pointer) => (0,_model_formats_json_js__WEBPACK_IMPORTED_MODULE_4__/* .positionsOf */ .q$)(text, [pointer])[0]?.line ?? 1);
}
function fromYaml(source, schema) {
    const { path, text } = source;
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .Tp)(text, { prettyErrors: false, merge: true });
    const lineAt = (offset) => (0,_model_formats_text_js__WEBPACK_IMPORTED_MODULE_7__/* .positionAt */ .t$)(text, offset).line;
    const [error] = document.errors;
    if (error)
        throw new ManifestFault(path, lineAt(error.pos[0]), `is not valid YAML: ${error.message}`);
    return checked(source, document.toJS() ?? {}, schema, (pointer) => {
        const node = document.getIn(pointer, true);
        return (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isNode */ .Ll)(node) ? lineAt(node.range?.[0] ?? 0) : 1;
    });
}
/** The line of each of some values, in a JSON or YAML file that was parsed without fault. */
function linesOf({ path, text }, pointers) {
    if (!path.endsWith('.yaml'))
        return (0,_model_formats_json_js__WEBPACK_IMPORTED_MODULE_4__/* .positionsOf */ .q$)(text, pointers).map(({ line }) => line);
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_2__/* .LineCounter */ .HN();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .Tp)(text, { lineCounter });
    return pointers.map((pointer) => {
        const node = document.getIn(pointer, true);
        return (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isNode */ .Ll)(node) ? lineCounter.linePos(node.range?.[0] ?? 0).line : 1;
    });
}
function fromToml(source, schema) {
    const lineOf = (pointer) => (0,_toml_lines_js__WEBPACK_IMPORTED_MODULE_9__/* .tomlLines */ .y)(source.text)(pointer);
    try {
        return checked(source, (0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(source.text, { integersAsBigInt: 'asNeeded' }), schema, lineOf);
    }
    catch (error) {
        if (!(error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .TomlError */ .zx))
            throw error;
        const cause = /[^\S \t]|\p{Cf}/u.test(source.text.split('\n')[error.line - 1] ?? '')
            ? 'the line has an invisible character, such as a no-break space'
            : error.message.split('\n')[0]?.replace(/^Invalid TOML document: /, '');
        throw new ManifestFault(source.path, error.line, `is not valid TOML: ${cause}`);
    }
}
/** Runs a parser. Nesting that overflows its stack, and a YAML alias that it refuses, are the file's faults too. */
function parseManifest(path, content, parser) {
    const source = decodeManifest(path, content);
    try {
        return parser(source);
    }
    catch (error) {
        if (!(error instanceof RangeError || error instanceof ReferenceError))
            throw error;
        const cause = error.name === 'RangeError' ? 'nests too deeply' : `is not valid: ${error.message}`;
        throw new ManifestFault(path, 1, cause);
    }
}


/***/ }),

/***/ 6914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ matcherOf),
/* harmony export */   _: () => (/* binding */ candidatesFor)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _git_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5090);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);
/* harmony import */ var _model_naming_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8405);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1933);
// Finds the manifests that a workspace's patterns list, and opens only the directories that they can match.






const isGlob = (pattern) => /[*?[{(]/.test(pattern);
/** A pattern also names the path that it spells. macOS takes an accent for the same whether or not it is composed. */
function matcherOf(patterns, dot = true) {
    const exact = new Set(patterns.map((pattern) => pattern.normalize()));
    const globs = [...exact].filter((pattern) => isGlob(pattern) && pattern.length <= _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.globCharacters);
    const matches = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZ)(() => picomatch__WEBPACK_IMPORTED_MODULE_2___default()(globs, { dot, windows: false, nonegate: true, strictSlashes: true }));
    return (path) => exact.has(path.normalize()) || matches()(path.normalize());
}
/** Braces and parentheses may hold a slash. */
const spansLevels = (segment) => /\*\*|[{(]/.test(segment);
/** The files of this name that the patterns may list, and perhaps more. Directories are empty or end in a slash. */
async function candidatesFor(tree, from, directories, name) {
    const [reached, whole] = [[], []];
    const segments = directories.map((directory) => directory.split('/').slice(0, -1));
    for (let level = [[(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutSlash */ .mW)(from), segments]]; level.length > 0;) {
        const unfinished = level.flatMap(([directory, patterns]) => {
            const longer = patterns.filter((rest) => rest.length > 0);
            if (longer.length < patterns.length)
                reached.push(directory === '' ? name : `${directory}/${name}`);
            if (!longer.some(([next = '']) => spansLevels(next)))
                return longer.length > 0 ? [[directory, longer]] : [];
            whole.push(directory);
            return [];
        });
        const entries = [...(await tree.listLevel(unfinished.map(([directory]) => directory)))];
        const inside = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(entries.flatMap(([path, { mode }]) => (mode === _git_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .DIRECTORY_MODE */ .sg ? [path] : [])), _git_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN);
        level = unfinished.flatMap(([directory, patterns]) => {
            const byNext = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(patterns, ([next = '']) => next.normalize());
            const globs = [...byNext].flatMap(([next, group]) => isGlob(next) ? [{ matches: matcherOf([next]), group }] : []);
            return (inside.get(directory) ?? []).map((child) => {
                const own = (0,_model_naming_js__WEBPACK_IMPORTED_MODULE_5__/* .baseNameOf */ .mv)(child).normalize();
                const matched = isGlob(own) ? [] : (byNext.get(own) ?? []);
                const all = [...matched, ...globs.flatMap(({ matches, group }) => (matches(own) ? group : []))];
                return [child, all.map((rest) => rest.slice(1))];
            });
        });
    }
    const found = [...(await tree.find((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(reached)))].filter(([, entry]) => (0,_git_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessDirectory */ .W5)(entry));
    const below = [...(await tree.list(whole)).keys()].filter((path) => path === name || path.endsWith(`/${name}`));
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sortedUnique */ .Z$)([...found.map(([path]) => path), ...below]);
}


/***/ }),

/***/ 3770:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dp: () => (/* binding */ directoryAt),
/* harmony export */   FS: () => (/* binding */ isAmongFixtures),
/* harmony export */   cc: () => (/* binding */ isFixtureFolder),
/* harmony export */   f2: () => (/* binding */ byPath),
/* harmony export */   l_: () => (/* binding */ listedBy),
/* harmony export */   w1: () => (/* binding */ directoryInside),
/* harmony export */   xE: () => (/* binding */ WorkspaceReader)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5090);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6644);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(817);
/* harmony import */ var _model_naming_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8405);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1933);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6220);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6914);
// What the readers of every kind of workspace share.








/** A path as a manifest spells it, as a directory of the project: empty, or with a closing slash. */
function directoryAt(from, spelled) {
    const path = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutSlash */ .mW)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(from || '.', spelled.replaceAll('\\', '/')));
    return path === '.' ? '' : `${path}/`;
}
/** The same, or null for a path that is absolute or leads out of the project. */
function directoryInside(from, spelled) {
    const directory = directoryAt(from, spelled);
    return /^(?:[/\\~]|[a-z]:)/i.test(spelled) || directory.startsWith('../') ? null : directory;
}
/** Where a dependency that is given by path leads. Outside the project that is nowhere, whatever its name. */
function byPath(from, spelled) {
    const directory = directoryInside(from, spelled);
    return directory === null ? [] : [{ directory }];
}
const FIXTURES = /(?:^|\/)(?:\.[^/]+|node_modules|vendor|third[_-]?party|(?:[^/]*[._-])?(?:fixtures?|templates?|snapshots?)_*|test[._-]?(?:assets|cases|data|files|fixtures|projects|resources)|resources)\//i;
/** Whether a directory is for fixtures, templates or other people's code, or lies in one. */
const isFixtureFolder = (directory) => FIXTURES.test(directory);
/** A package's own directory may have any name. */
const isAmongFixtures = (manifest) => isFixtureFolder((0,_model_naming_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutSlash */ .mW)((0,_model_naming_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(manifest))));
/** Throws for no manifest: one that is broken reads as missing, and is listed in `faults`. */
class WorkspaceReader {
    /** By path from the project root. */
    faults = new Map();
    tree;
    /** Slow in a large tree. */
    allFiles;
    wants;
    isCoarse;
    root;
    contents = new Map();
    constructor(tree, root, { files, wanted, isCoarse = false }) {
        this.isCoarse = isCoarse;
        this.tree = tree;
        this.root = root;
        this.allFiles = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .lazy */ .RZ)(async () => files ?? [...(await tree.list([''])).keys()].sort());
        this.wants = (manifest) => wanted?.has(manifest) ?? true;
    }
    /** Reads some files in one batch, ahead of parsing them. In a blobless clone each batch is a request. */
    async load(paths) {
        const unread = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(paths).filter((path) => !this.contents.has(path));
        if (unread.length === 0)
            return;
        const contents = await this.tree.read(unread, _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.fileBytes);
        for (const path of unread)
            this.contents.set(path, contents.get(path));
    }
    /** Those of the files that exist and have no fault. */
    async parseAll(paths, parser) {
        await this.load(paths);
        const parsed = new Map();
        for (const path of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(paths)) {
            const content = this.contents.get(path);
            try {
                if (content)
                    parsed.set(path, (0,_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .parseManifest */ .Ng)(this.root + path, content, (source) => parser(source, path)));
            }
            catch (error) {
                if (!(error instanceof _manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .ManifestFault */ ._Q))
                    throw error;
                this.faults.set(path, this.faults.get(path) ?? error);
            }
        }
        return parsed;
    }
    async parse(path, parser) {
        return (await this.parseAll([path], parser)).get(path);
    }
    async existing(files) {
        const entries = await this.tree.find(files);
        return new Set(files.filter((path) => (0,_git_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .unlessDirectory */ .W5)(entries.get(path))));
    }
    /** The files of this name in the directories that some patterns list, at or below `from`. */
    async matching(patterns, name, { dot = true, from = '' } = {}) {
        const directories = patterns.map((pattern) => directoryAt('', pattern));
        const isListed = listedBy(patterns, name, dot);
        const candidates = await (0,_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .candidatesFor */ ._)(this.tree, from, directories, name);
        return candidates.filter((path) => isListed(path.slice(from.length)));
    }
    /** A broken manifest still makes a package, with no name. */
    async packages(manifests, parser) {
        const parsed = await this.parseAll(manifests, (source, path) => parser(source, (0,_model_naming_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path)));
        return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(manifests).map((manifest) => {
            const read = parsed.get(manifest) ?? {};
            return { name: null, references: [], ...read, manifest, directory: (0,_model_naming_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(manifest) };
        });
    }
}
/** Tests for a file of this name in a directory that some patterns list. */
const listedBy = (patterns, name, dot = true) => (0,_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .matcherOf */ .K)(patterns.map((pattern) => directoryAt('', pattern) + name), dot);


/***/ }),

/***/ 3403:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ tomlLines)
/* harmony export */ });
/* harmony import */ var _model_formats_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(111);
// Where the keys and items of a valid TOML file stand. Its parser keeps no positions.

const TOKEN = /#[^\n]*|"""[^"\\]*(?:(?:\\[\s\S]|"(?!""))[^"\\]*)*"{3,5}|'''[\s\S]*?'{3,5}|"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*'|[\n=,[\]{}]|[^\s"'#=,.[\]{}]+/g;
function enter(outer, step, line) {
    const value = outer.inside.get(step) ?? { line, inside: new Map() };
    outer.inside.set(step, value);
    return value;
}
function valuesOf(text) {
    const lineAt = (0,_model_formats_text_js__WEBPACK_IMPORTED_MODULE_0__/* .lineCounter */ .LX)(text);
    const document = { line: 1, inside: new Map() };
    /** The arrays and inline tables that are open. Only an array has an index. */
    const open = [];
    let [table, current] = [document, document];
    let reading = 'key';
    for (const { 0: token, index: offset } of text.matchAll(TOKEN)) {
        const around = open.at(-1);
        if (token.startsWith('#') || (token === '\n' && around))
            continue;
        if (token === '\n')
            [reading, current] = ['key', table];
        else if (token === ']' || token === '}') {
            if (reading === 'header')
                table = current;
            open.pop();
            reading = 'value';
        }
        else if (reading !== 'value') {
            if (token === '[')
                [reading, current] = ['header', document];
            else if (token === '=')
                reading = 'value';
            else
                current = enter(current, token.replace(/^["']|["']$/g, ''), lineAt(offset));
        }
        else if (token === ',' && around) {
            if (around.index === null)
                [reading, current] = ['key', around.value];
            else
                around.index += 1;
        }
        else {
            if (around && around.index !== null)
                current = enter(around.value, around.index, lineAt(offset));
            if (token === '[' || token === '{')
                open.push({ value: current, index: token === '[' ? 0 : null });
            if (token === '{')
                reading = 'key';
        }
    }
    return document;
}
/** A value that cannot be placed gets the line of the nearest one around it. */
function tomlLines(text) {
    const document = valuesOf(text);
    return (pointer) => pointer.reduce((value, step) => value.inside.get(step) ?? value, document).line;
}


/***/ }),

/***/ 8718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  manifestDependencies: () => (/* binding */ manifestDependencies),
  readPackages: () => (/* binding */ readPackages),
  readWorkspace: () => (/* binding */ readWorkspace)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/manifests.ts
var model_manifests = __webpack_require__(4075);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(1933);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(3100);
// EXTERNAL MODULE: ./src/dependencies/manifest.ts
var dependencies_manifest = __webpack_require__(6220);
// EXTERNAL MODULE: ./src/dependencies/reader.ts
var dependencies_reader = __webpack_require__(3770);
// EXTERNAL MODULE: ./src/dependencies/toml-lines.ts
var toml_lines = __webpack_require__(3403);
;// CONCATENATED MODULE: ./src/dependencies/cargo.ts





const MANIFEST = 'Cargo.toml';
const dependency = schemas/* object */.Ikc({ package: schemas/* string */.YjP().optional(), path: schemas/* string */.YjP().optional(), workspace: schemas/* boolean */.zMY().optional() })
    .catch({});
const table = schemas/* record */.g1P(schemas/* string */.YjP(), dependency).default({});
const tables = schemas/* object */.Ikc({
    dependencies: table,
    'dev-dependencies': table,
    dev_dependencies: table,
    'build-dependencies': table,
    build_dependencies: table,
});
const cargo_paths = schemas/* array */.YOg(schemas/* string */.YjP()).default([]);
const rootSchema = schemas/* object */.Ikc({
    workspace: schemas/* object */.Ikc({ members: cargo_paths, exclude: cargo_paths, dependencies: table }).optional(),
});
const manifestSchema = tables.extend({
    package: schemas/* object */.Ikc({ name: schemas/* string */.YjP().optional() }).optional(),
    target: schemas/* record */.g1P(schemas/* string */.YjP(), tables).default({}),
});
function parseCrate(source, directory, shared) {
    const { package: own, target, ...plain } = (0,dependencies_manifest/* fromToml */.ts)(source, manifestSchema);
    const lineOf = (0,toml_lines/* tomlLines */.y)(source.text);
    const groups = [
        { at: [], group: plain },
        ...Object.entries(target).map(([platform, group]) => ({ at: ['target', platform], group })),
    ];
    const references = groups.flatMap(({ at, group }) => Object.entries(group).flatMap(([heading, listed]) => Object.entries(listed).flatMap(([name, stated]) => {
        const spec = { ...stated, ...(stated.workspace && shared[name]) };
        const targets = spec.path
            ? (0,dependencies_reader/* byPath */.f2)(stated.workspace ? '' : directory, spec.path)
            : [{ name: spec.package ?? name }];
        const kind = heading.startsWith('dev') ? 'development' : 'manifest';
        return targets.map((to) => ({ name, line: lineOf([...at, heading, name]), kind, to }));
    })));
    return { name: own?.name ?? null, references };
}
async function cargoPackages(reader) {
    const workspace = (await reader.parse(MANIFEST, (source) => (0,dependencies_manifest/* fromToml */.ts)(source, rootSchema)))?.workspace;
    if (!workspace)
        return [];
    const under = (spelled, manifest) => spelled.some((path) => manifest.startsWith((0,dependencies_reader/* directoryAt */.Dp)('', path)));
    const members = async (patterns) => (await reader.matching(patterns, MANIFEST)).filter((path) => !under(workspace.exclude, path) || under(workspace.members, path));
    const packages = new Map();
    // Cargo counts a member's path dependencies as members too.
    for (let next = [MANIFEST, ...(await members(workspace.members))]; next.length > 0;) {
        const found = await reader.packages(next, (source, at) => parseCrate(source, at, workspace.dependencies));
        for (const member of found)
            packages.set(member.manifest, member);
        const reached = found.flatMap(({ references }) => references.flatMap(({ to }) => ('directory' in to ? to.directory : [])));
        next = (await members((0,collections/* unique */.Am)(reached))).filter((manifest) => !packages.has(manifest));
    }
    return [...packages.values()];
}

;// CONCATENATED MODULE: ./src/dependencies/go.ts


const TOKEN = /\/\/.*|"(?:[^"\\]|\\.)*"|`[^`]*`|[()]|(?:[^\s()/]|\/(?!\/))+/g;
const unquoted = (token) => (/^["`]/.test(token) ? token.slice(1, -1) : token);
/** The lines of a go.work or go.mod file. Each line of a block takes the block's verb. */
function directivesOf({ path, text }) {
    const directives = [];
    let block = null;
    for (const [index, content] of text.split('\n').entries()) {
        const tokens = (content.match(TOKEN) ?? []).filter((token) => !token.startsWith('//'));
        const words = tokens.filter((token) => token !== '(' && token !== ')').map(unquoted);
        const [verb, ...operands] = block ? [block.verb, ...words] : words;
        if (verb === undefined)
            continue;
        const directive = { verb, operands, line: index + 1 };
        if (operands.length > 0)
            directives.push(directive);
        if (tokens.includes('('))
            block = directive;
        if (tokens.includes(')'))
            block = null;
    }
    if (block)
        throw new dependencies_manifest/* ManifestFault */._Q(path, block.line, 'has a "(" that is never closed');
    return directives;
}
function replacementsIn(directives, directory) {
    const replacements = new Map();
    for (const { verb, operands } of directives) {
        const arrow = operands.indexOf('=>');
        const path = operands[arrow + 1] ?? '';
        if (verb === 'replace' && arrow > 0 && /^(?:\.\.?(?:[/\\]|$)|\/)/.test(path))
            replacements.set(operands.slice(0, arrow).join(' '), (0,dependencies_reader/* byPath */.f2)(directory, path));
    }
    return replacements;
}
function parseWork(source) {
    const directives = directivesOf(source);
    const used = directives.flatMap(({ verb, operands, line }) => {
        if (!/^[a-z]+$/.test(verb))
            throw new dependencies_manifest/* ManifestFault */._Q(source.path, line, `starts with ${verb}, which is no directive (comments start with //)`);
        if (verb !== 'use')
            return [];
        if (operands.length > 1 || operands[0]?.endsWith(','))
            throw new dependencies_manifest/* ManifestFault */._Q(source.path, line, 'must name one directory a line, with no comma');
        return operands;
    });
    return { used, replacements: replacementsIn(directives, '') };
}
function parseModule(source, directory, shared) {
    const directives = directivesOf(source);
    const own = replacementsIn(directives, directory);
    const references = directives.flatMap(({ verb, operands: [name = '', version], line }) => {
        if (verb !== 'require')
            return [];
        const replaced = (by) => by.get(`${name} ${version}`) ?? by.get(name);
        return (replaced(shared) ?? replaced(own) ?? [{ name }]).map((to) => ({ name, line, kind: 'manifest', to }));
    });
    return { name: directives.find(({ verb }) => verb === 'module')?.operands[0] ?? null, references };
}
async function goPackages(reader) {
    const work = await reader.parse('go.work', parseWork);
    if (!work)
        return [];
    const manifests = await reader.matching(work.used, 'go.mod');
    return reader.packages(manifests, (source, directory) => parseModule(source, directory, work.replacements));
}

// EXTERNAL MODULE: ./src/model/naming.ts
var naming = __webpack_require__(8405);
// EXTERNAL MODULE: ./src/dependencies/patterns.ts
var dependencies_patterns = __webpack_require__(6914);
;// CONCATENATED MODULE: ./src/dependencies/node.ts
// npm, Yarn, pnpm, Lerna and Rush.





const [node_MANIFEST, PNPM, LERNA, RUSH] = ['package.json', 'pnpm-workspace.yaml', 'lerna.json', 'rush.json'];
const names = schemas/* array */.YOg(schemas/* string */.YjP()).nullish();
const listing = schemas/* object */.Ikc({ packages: names });
const workspaces = schemas/* preprocess */.vkY((value) => (Array.isArray(value) ? { packages: value } : value), listing.nullish());
const rushSchema = schemas/* object */.Ikc({
    projects: schemas/* array */.YOg(schemas/* object */.Ikc({ projectFolder: schemas/* string */.YjP(), decoupledLocalDependencies: names, cyclicDependencyProjects: names }))
        .default([]),
});
const ranges = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).catch({});
const node_manifestSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP().nullish(),
    workspaces: workspaces.catch(null),
    dependencies: ranges,
    devDependencies: ranges,
    peerDependencies: ranges,
    optionalDependencies: ranges,
});
/** A path wins over the name, and `"short": "workspace:@scope/real@*"` depends on the package that the range names. */
function targetsOf(name, range, directory) {
    const path = /^(?:link:|file:|portal:|(?:workspace:)?(?=\.\.?(?:[/\\]|$)))(.*)/.exec(range)?.[1];
    if (path !== undefined)
        return (0,dependencies_reader/* byPath */.f2)(directory, path);
    const alias = /^(?:npm|workspace):((?:@[^@/]+\/)?[^@/]+)@/.exec(range)?.[1];
    const fromRoot = /^workspace:([^@/]+\/.*)/.exec(range)?.[1];
    return fromRoot === undefined ? [{ name: alias ?? name }] : (0,dependencies_reader/* byPath */.f2)('', fromRoot);
}
function parsePackage(source, directory) {
    const { name, workspaces, ...fields } = (source.path.endsWith('.yaml') ? dependencies_manifest/* fromYaml */.EA : dependencies_manifest/* fromJson */.Rf)(source, node_manifestSchema);
    const stated = Object.entries(fields).flatMap(([field, listed]) => Object.entries(listed).map(([key, range]) => ({ field, key, range: typeof range === 'string' ? range : '' })));
    const lines = (0,dependencies_manifest/* linesOf */.Dx)(source, stated.map(({ field, key }) => [field, key]));
    const references = stated.flatMap(({ field, key, range }, index) => {
        const kind = field === 'devDependencies' ? 'development' : 'manifest';
        return targetsOf(key, range, directory).map((to) => ({ name: key, line: lines[index] ?? 1, kind, to }));
    });
    return { name: name ?? null, references, workspaces: workspaces?.packages ?? undefined };
}
/** A negation holds wherever it stands. Only npm drops one, and drops it whole, when it matches a later pattern. */
function splitPatterns(listed, isNpm = false) {
    const patterns = { wanted: [], negated: [] };
    for (const spelled of listed) {
        const marks = spelled.search(/[^!]|$/);
        const pattern = spelled.slice(marks).replace(/^\.?\/+/, '');
        if (isNpm && marks % 2 === 0)
            patterns.negated = patterns.negated.filter((other) => !(0,dependencies_patterns/* matcherOf */.K)([other], false)(pattern));
        (marks % 2 === 0 ? patterns.wanted : patterns.negated).push(pattern);
    }
    return patterns;
}
/** The manifests that the workspace in a directory lists. `own` is the `workspaces` of its package.json. */
async function membersOf(reader, from, own) {
    const pnpm = (await reader.parse(from + PNPM, (source) => (0,dependencies_manifest/* fromYaml */.EA)(source, listing)))?.packages;
    const lerna = await reader.parse(from + LERNA, (source) => (0,dependencies_manifest/* fromJson */.Rf)(source, listing));
    const matching = async ({ wanted, negated }, name) => {
        if (wanted.length === 0)
            return [];
        const isExcluded = (0,dependencies_reader/* listedBy */.l_)([...negated, '**/node_modules/**', '**/bower_components/**'], name);
        const found = await reader.matching(wanted, name, { dot: false, from });
        return found.filter((path) => !isExcluded(path.slice(from.length)));
    };
    // pnpm does not read "workspaces", and Lerna falls back on its default only where nothing else lists packages.
    const managed = pnpm ?? own;
    const isNpm = !reader.isCoarse && !pnpm && own !== undefined && (await reader.existing(['yarn.lock'])).size === 0;
    const byLerna = lerna?.packages ?? (lerna && !managed ? ['packages/*'] : []);
    return [
        ...(await matching(splitPatterns(managed ?? [], isNpm), node_MANIFEST)),
        ...(await matching(splitPatterns(pnpm ?? []), 'package.yaml')),
        ...(await matching(splitPatterns(byLerna), node_MANIFEST)),
    ];
}
/** By the manifest of each of Rush's projects, the names that it takes from the registry though they are local. */
async function rushProjects(reader) {
    if (reader.isCoarse)
        return new Map();
    const projects = (await reader.parse(RUSH, (source) => (0,dependencies_manifest/* fromJson */.Rf)(source, rushSchema)))?.projects ?? [];
    return new Map(projects.map((project) => [
        (0,dependencies_reader/* directoryAt */.Dp)('', project.projectFolder) + node_MANIFEST,
        project.decoupledLocalDependencies ?? project.cyclicDependencyProjects ?? [],
    ]));
}
async function nodePackages(reader) {
    await reader.load([PNPM, node_MANIFEST, LERNA, RUSH]);
    const root = await reader.parse(node_MANIFEST, (source) => (0,dependencies_manifest/* fromJson */.Rf)(source, schemas/* object */.Ikc({ workspaces })));
    const decoupled = await rushProjects(reader);
    const members = [
        ...(await membersOf(reader, '', root?.workspaces?.packages ?? undefined)),
        ...(await reader.existing([...decoupled.keys()])),
    ];
    if (members.length === 0)
        return [];
    const packages = new Map();
    for (let next = [...members, ...(await reader.existing([node_MANIFEST]))]; next.length > 0;) {
        await reader.load(next.flatMap((manifest) => [manifest, (0,naming/* folderOf */.yS)(manifest) + PNPM, (0,naming/* folderOf */.yS)(manifest) + LERNA]));
        const nested = [];
        for (const { workspaces: own, ...found } of await reader.packages(next, parsePackage)) {
            const { manifest, directory } = found;
            packages.set(manifest, {
                ...found,
                // The root's manifest has dependencies, but is a package to depend on only where the workspace lists it.
                name: directory || members.includes(manifest) ? found.name : null,
                references: found.references.filter(({ name }) => !decoupled.get(manifest)?.includes(name)),
            });
            if (directory)
                nested.push(await membersOf(reader, directory, own));
        }
        next = nested.flat().filter((manifest) => !packages.has(manifest));
    }
    return [...packages.values()];
}

;// CONCATENATED MODULE: ./src/dependencies/uv.ts




const uv_MANIFEST = 'pyproject.toml';
const DEVELOPMENT_EXTRA = /^(?:dev|develop|development|tests?|testing)$/i;
/** A name may have several sources, each for some platforms. */
const alternatives = schemas/* preprocess */.vkY((value) => [value].flat(), schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP().optional() })));
const sources = schemas/* record */.g1P(schemas/* string */.YjP(), alternatives.catch([])).catch({}).default({});
const patterns = schemas/* array */.YOg(schemas/* string */.YjP()).default([]);
const workspaceSchema = schemas/* object */.Ikc({ members: patterns, exclude: patterns });
const uv_rootSchema = schemas/* object */.Ikc({
    tool: schemas/* object */.Ikc({ uv: schemas/* object */.Ikc({ workspace: workspaceSchema.optional(), sources }).optional() }).optional(),
});
/** A group may also hold tables that include other groups. */
const requirements = schemas/* array */.YOg(schemas/* unknown */.L5J()).default([]);
const groups = schemas/* record */.g1P(schemas/* string */.YjP(), requirements).default({});
const uv_manifestSchema = schemas/* object */.Ikc({
    project: schemas/* object */.Ikc({ name: schemas/* string */.YjP().optional(), dependencies: requirements, 'optional-dependencies': groups })
        .prefault({}),
    'dependency-groups': groups,
    'build-system': schemas/* object */.Ikc({ requires: requirements }).prefault({}),
    tool: schemas/* object */.Ikc({ uv: schemas/* object */.Ikc({ 'dev-dependencies': requirements, sources }).prefault({}) }).prefault({}),
});
/** Python's names ignore letter case, and the difference between dots, hyphens and underscores. */
const normalised = (name) => name.toLowerCase().replace(/[_.-]+/g, '-');
const sourcesIn = (listed, directory) => new Map(Object.entries(listed).map(([name, places]) => [
    normalised(name),
    places.flatMap(({ path }) => (path === undefined ? [{ name: normalised(name) }] : (0,dependencies_reader/* byPath */.f2)(directory, path))),
]));
function parseProject(source, directory, shared) {
    const { project, tool, ...manifest } = (0,dependencies_manifest/* fromToml */.ts)(source, uv_manifestSchema);
    const own = sourcesIn(tool.uv.sources, directory);
    const lineOf = (0,toml_lines/* tomlLines */.y)(source.text);
    const referencesIn = (items, at, kind) => items.flatMap((item, index) => {
        const name = typeof item === 'string' ? /[\w.-]+/.exec(item)?.[0] : undefined;
        if (name === undefined)
            return [];
        const key = normalised(name);
        const line = lineOf([...at, index]);
        return (own.get(key) ?? shared.get(key) ?? [{ name: key }]).map((to) => ({ name, line, kind, to }));
    });
    const references = [
        referencesIn(project.dependencies, ['project', 'dependencies'], 'manifest'),
        referencesIn(manifest['build-system'].requires, ['build-system', 'requires'], 'manifest'),
        referencesIn(tool.uv['dev-dependencies'], ['tool', 'uv', 'dev-dependencies'], 'development'),
        ...Object.entries(project['optional-dependencies']).map(([extra, items]) => {
            const kind = DEVELOPMENT_EXTRA.test(extra) ? 'development' : 'manifest';
            return referencesIn(items, ['project', 'optional-dependencies', extra], kind);
        }),
        ...Object.entries(manifest['dependency-groups']).map(([group, items]) => referencesIn(items, ['dependency-groups', group], 'development')),
    ].flat();
    return { name: project.name === undefined ? null : normalised(project.name), references };
}
async function uvPackages(reader) {
    const uv = (await reader.parse(uv_MANIFEST, (source) => (0,dependencies_manifest/* fromToml */.ts)(source, uv_rootSchema)))?.tool?.uv;
    if (!uv?.workspace)
        return [];
    const isExcluded = (0,dependencies_reader/* listedBy */.l_)(uv.workspace.exclude, uv_MANIFEST);
    const members = (await reader.matching(uv.workspace.members, uv_MANIFEST)).filter((path) => !isExcluded(path));
    const shared = sourcesIn(uv.sources, '');
    return reader.packages([uv_MANIFEST, ...members], (source, directory) => parseProject(source, directory, shared));
}

;// CONCATENATED MODULE: ./src/dependencies/workspace.ts








const PACKAGE_MANAGERS = [
    { ecosystem: 'node', read: nodePackages, manifest: 'package.json', holds: '' },
    { ecosystem: 'cargo', read: cargoPackages, manifest: 'Cargo.toml', holds: '' },
    { ecosystem: 'go', read: goPackages, manifest: 'go.mod', holds: '' },
    { ecosystem: 'uv', read: uvPackages, manifest: 'pyproject.toml', holds: '' },
];
/** A hook that resolves JavaScript's packages should not load the readers of XML and Gradle. */
const WORKSPACE_KINDS = [
    ...PACKAGE_MANAGERS,
    {
        ecosystem: 'maven',
        read: async (reader) => (await __webpack_require__.e(/* import() */ 678).then(__webpack_require__.bind(__webpack_require__, 678))).mavenPackages(reader),
        holds: 'src/test/',
    },
    {
        ecosystem: 'gradle',
        read: async (reader) => (await __webpack_require__.e(/* import() */ 324).then(__webpack_require__.bind(__webpack_require__, 7324))).gradlePackages(reader),
        holds: 'src/test/',
    },
    { ecosystem: 'dotnet', read: async (reader) => (await __webpack_require__.e(/* import() */ 259).then(__webpack_require__.bind(__webpack_require__, 8259))).dotnetPackages(reader), holds: null },
];
function folded(members) {
    const holders = new Map(members.flatMap(({ directory, kind }) => directory && kind.holds !== null ? [[directory + kind.holds, directory]] : []));
    return members.map((member) => {
        const held = (0,paths/* directoriesOf */.Pv)(member.directory).find((above) => holders.has(above)) ?? '';
        return { ...member, outermost: holders.get(held) ?? member.directory };
    });
}
/** Fixtures deep inside a package often reuse names, so the nearest and then the outermost bearer of a name wins. */
function meantBy(from, bearers) {
    const near = bearers.filter(({ outermost }) => outermost === from.outermost);
    const outer = bearers.filter(({ outermost, directory }) => outermost === directory);
    return [near.filter((other) => other !== from), outer].find((found) => found.length > 0) ?? bearers;
}
/** Among the packages of one ecosystem, so that the answer does not depend on which others were read. */
async function dependenciesAmong(reader, members) {
    const users = members.filter(({ manifest }) => reader.wants(manifest));
    const byName = (0,collections/* groupBy */.$z)(members, ({ name }) => name);
    const byDirectory = new Map(members.map(({ directory, manifest }) => [directory, manifest]));
    const unlisted = await reader.existing(users.flatMap(({ references, kind }) => references.flatMap(({ to }) => ('directory' in to ? to.directory + kind.manifest : []))));
    const manifestsAt = (from, { to }) => {
        if ('manifest' in to)
            return [to.manifest];
        if ('name' in to)
            return meantBy(from, byName.get(to.name) ?? []).map(({ manifest }) => manifest);
        const own = to.directory + from.kind.manifest;
        if (unlisted.has(own))
            return [own];
        // Such as a link to a package's build output.
        return (0,paths/* directoriesOf */.Pv)(to.directory)
            .flatMap((above) => byDirectory.get(above) ?? [])
            .slice(-1);
    };
    return users.flatMap((from) => {
        const byTarget = new Map();
        for (const reference of from.references) {
            const { name, line, kind } = reference;
            for (const to of manifestsAt(from, reference)) {
                const isStronger = !byTarget.has(to) || (kind === 'manifest' && byTarget.get(to)?.kind !== kind);
                if (isStronger && to !== from.manifest)
                    byTarget.set(to, { from: from.manifest, line, name, to, kind });
            }
        }
        return [...byTarget.values()].sort((a, b) => a.line - b.line);
    });
}
/** What lies inside a package, or is listed nowhere, may be a test's fixture that is broken on purpose. */
function mayBeBroken(members) {
    const byManifest = new Map(members.map((member) => [member.manifest, member]));
    return (path) => {
        const member = byManifest.get(path);
        return member ? member.outermost !== member.directory || member.isUnlisted === true : path.includes('/');
    };
}
const withoutDetails = ({ ecosystem, name, directory, manifest, outermost }) => ({
    ecosystem,
    name,
    directory,
    manifest,
    outermost,
});
async function readKinds(reader, kinds) {
    const [ecosystems, dependencies] = [[], []];
    for (const kind of kinds) {
        const members = folded((await kind.read(reader)).map((found) => ({ ...found, kind, ecosystem: kind.ecosystem })));
        ecosystems.push(members);
        dependencies.push(await dependenciesAmong(reader, members));
    }
    return { members: folded(ecosystems.flat()), dependencies: dependencies.flat() };
}
const kindsOf = (wanted) => WORKSPACE_KINDS.filter(({ ecosystem }) => wanted.includes(ecosystem));
/** Throws a `ManifestFault` for a broken manifest, unless that may be a fixture. `files` is every file of the tree. */
async function readWorkspace(tree, root, files, isCoarse = false) {
    const reader = new dependencies_reader/* WorkspaceReader */.xE(tree, root, { files, isCoarse });
    const { members, dependencies } = await readKinds(reader, isCoarse ? PACKAGE_MANAGERS : WORKSPACE_KINDS);
    const isExcused = mayBeBroken(members);
    for (const [path, fault] of reader.faults)
        if (!isExcused(path))
            throw fault;
    return {
        packages: members.map(withoutDetails),
        dependencies,
        notes: [...reader.faults.values()].map(({ fault }) => `${fault}, so its dependencies were left out`),
    };
}
/** Leaves out the faults of fixtures that nobody asked about. */
function unreadBy(reader, members) {
    const fixtures = new Set(members.filter(({ outermost, directory }) => outermost !== directory).map(({ manifest }) => manifest));
    return [...reader.faults]
        .filter(([path]) => reader.wants(path) || !fixtures.has(path))
        .map(([path, { line, cause }]) => ({ path, line, cause }));
}
/** The packages of one ecosystem, as `readWorkspace` gives them, except that `outermost` knows of no other ecosystem. */
async function readPackages(tree, root, ecosystem) {
    const reader = new dependencies_reader/* WorkspaceReader */.xE(tree, root, { wanted: new Set() });
    const { members } = await readKinds(reader, kindsOf([ecosystem]));
    return { packages: members.map(withoutDetails), faults: unreadBy(reader, members) };
}
/** What `readWorkspace` gives for these manifests. The faults include those of the files that resolving them needs. */
async function manifestDependencies(tree, root, manifests) {
    const reader = new dependencies_reader/* WorkspaceReader */.xE(tree, root, { wanted: new Set(manifests) });
    const { members, dependencies } = await readKinds(reader, kindsOf(manifests.map(model_manifests/* ecosystemOf */.M)));
    return { dependencies, faults: unreadBy(reader, members) };
}


/***/ })

};
