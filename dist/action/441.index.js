export const id = 441;
export const ids = [441];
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

/***/ 1441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  javaScriptResolver: () => (/* binding */ javaScriptResolver)
});

// EXTERNAL MODULE: ./src/model/naming.ts
var naming = __webpack_require__(8405);
// EXTERNAL MODULE: ./src/dependencies/imports/folders.ts
var imports_folders = __webpack_require__(4777);
// EXTERNAL MODULE: ./src/dependencies/imports/lookup.ts
var imports_lookup = __webpack_require__(4064);
;// CONCATENATED MODULE: ./src/dependencies/imports/javascript/files.ts
// The files that a path in an import may stand for, in TypeScript's order.

const EXTENSIONS = ['.ts', '.tsx', '.d.ts', '.js', '.jsx', '.mjs', '.cjs', '.mts', '.cts', '.json', '.vue', '.svelte'];
/** An import names the file that the compiler will write. */
const SOURCES = new Map([
    ['.js', ['.ts', '.tsx', '.d.ts', '.js', '.jsx']],
    ['.jsx', ['.tsx', '.ts', '.d.ts', '.jsx']],
    ['.mjs', ['.mts', '.d.mts']],
    ['.cjs', ['.cts', '.d.cts']],
]);
function asFile(path) {
    if (path === '')
        return [];
    const dot = path.lastIndexOf('.');
    const sources = SOURCES.get(path.slice(dot)) ?? [];
    const extended = EXTENSIONS.map((extension) => path + extension);
    // A script called `build` must not hide build.ts.
    const isBare = dot <= path.lastIndexOf('/');
    return isBare ? [...extended, path] : [...sources.map((source) => path.slice(0, dot) + source), path, ...extended];
}
const asIndex = (path) => EXTENSIONS.map((extension) => `${(0,imports_folders/* asFolder */.hS)(path)}index${extension}`);
const BUILD_FOLDER = /(?<=^|\/)(?:dist|build|lib|out|esm?|cjs)(?:\/|$)/;
/** A path inside a package, then what it may be built from: for dist/esm/a.mjs, src/a.ts among others. */
function withSources(folder, path) {
    const stem = path
        .replace(/^(?:(?:dist|build|lib|out|esm?|cjs|types|src)(?:\/|$)){1,3}/, '')
        .replace(/(?:\.d)?\.[cm]?[jt]s$/, '');
    const paths = [folder + path, `${folder}src/${stem}`, folder + stem].map((each) => each.replace(/\/$/, ''));
    return paths.flatMap((each) => [...((0,imports_folders/* asFolder */.hS)(each) === folder ? [] : asFile(each)), ...asIndex(each)]);
}

// EXTERNAL MODULE: ./node_modules/resolve.exports/dist/index.mjs
var dist = __webpack_require__(9484);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
// EXTERNAL MODULE: ./src/model/formats/text.ts
var formats_text = __webpack_require__(111);
// EXTERNAL MODULE: ./src/dependencies/imports/import.ts
var imports_import = __webpack_require__(9671);
;// CONCATENATED MODULE: ./src/dependencies/imports/javascript/settings.ts
// package.json and tsconfig.json. The readers of ../../manifest.ts would bring YAML, TOML and all of zod into a hook.




/** A field of another type is taken as absent, as the tools that read these files mostly do. */
const lenient = (schema) => schemas/* catch */.MfU(schemas/* optional */.lqM(schema), undefined);
/** Null for a file that is absent or broken. */
async function readSettings(lookup, path, schema) {
    const text = await lookup.text(path);
    if (text === null)
        return null;
    const errors = [];
    try {
        const json = (0,main.parse)(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
        if (errors[0])
            return lookup.fault(path, (0,formats_text/* positionAt */.t$)(text, errors[0].offset).line, 'is not valid JSON');
        return schema.safeParse(json ?? {}).data ?? lookup.fault(path, 1, 'is not a JSON object');
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
        return lookup.fault(path, 1, imports_import/* CAUSES */.h.nesting);
    }
}

;// CONCATENATED MODULE: ./src/dependencies/imports/javascript/packages.ts
// What package.json files make of a specifier.








const packages_text = lenient(schemas/* string */.YjP());
const ranges = lenient(schemas/* record */.g1P(schemas/* string */.YjP(), packages_text));
const manifestSchema = schemas/* object */.Ikc({
    name: packages_text,
    source: packages_text,
    types: packages_text,
    typings: packages_text,
    module: packages_text,
    main: packages_text,
    exports: schemas/* optional */.lqM(schemas/* unknown */.L5J()),
    imports: schemas/* optional */.lqM(schemas/* unknown */.L5J()),
    peerDependencies: ranges,
    optionalDependencies: ranges,
    devDependencies: ranges,
    dependencies: ranges,
});
/** We cannot know who runs the code, so each is tried. */
const CONDITIONS = [
    ['source', 'development'],
    ['types', 'import'],
    ['import', 'node'],
    ['require', 'node'],
    ['browser'],
];
function targetsOf({ exports, imports }, entry) {
    return CONDITIONS.flatMap((conditions) => {
        try {
            return (0,dist/* resolve */.hd)({ name: '\0', exports, imports }, entry, { conditions, unsafe: true }) ?? [];
        }
        catch {
            // That is how it says that the map has no such entry.
            return [];
        }
    });
}
function rangeOf(manifest, name) {
    const { dependencies, devDependencies, optionalDependencies, peerDependencies } = manifest;
    const kinds = [dependencies, devDependencies, optionalDependencies, peerDependencies];
    return kinds.find((kind) => kind && Object.hasOwn(kind, name))?.[name];
}
class NodePackages {
    lookup;
    members;
    constructor(lookup, packages) {
        this.lookup = lookup;
        this.members = (0,collections/* lazy */.RZ)(async () => {
            const all = await packages();
            return { byName: (0,collections/* groupBy */.$z)(all, ({ name }) => name), folders: new Set(all.map(({ directory }) => directory)) };
        });
    }
    manifestIn = (0,imports_lookup/* memoized */.x)(async (folder) => {
        return { ...(await readSettings(this.lookup, `${folder}package.json`, manifestSchema)), folder };
    });
    /** Nearest first. */
    manifestsAbove = (0,imports_lookup/* memoized */.x)(async (folder) => {
        const paths = await this.lookup.files((0,imports_folders/* foldersAbove */.Zv)(folder).map((above) => `${above}package.json`));
        return Promise.all(paths.map(naming/* folderOf */.yS).map(this.manifestIn));
    });
    /** For `#name`: paths from the folder, which start with a dot, and other specifiers. */
    async privateTargets(folder, specifier) {
        const manifest = (await this.manifestsAbove(folder)).find(({ imports }) => imports !== undefined);
        return { home: manifest?.folder ?? '', targets: manifest ? targetsOf(manifest, specifier) : [] };
    }
    /** The folder of the package that a bare specifier names, and the path in it. */
    async locate(folder, specifier) {
        const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
        const home = await this.folderOfPackage(folder, name);
        return home === null ? null : { home, subpath: specifier.slice(name.length + 1) };
    }
    async folderOfPackage(folder, name) {
        const manifests = await this.manifestsAbove(folder);
        // One with no name only sets the "type" of a part of a package.
        const own = manifests.find((above) => above.name || above.dependencies || above.devDependencies);
        const declarer = manifests.find((above) => rangeOf(above, name) !== undefined);
        if (own?.name === name && declarer !== own)
            return own.folder;
        const range = (declarer && rangeOf(declarer, name)) ?? '';
        const path = /^(?:(?:link|file|portal):|workspace:(?=\.)|(?=\.))(.+)/.exec(range)?.[1];
        if (declarer && path !== undefined)
            return (0,imports_folders/* folderAt */.w3)(declarer.folder, path);
        const { byName, folders } = await this.members();
        // A fixture or template with a manifest of its own installs from the registry.
        const isMember = own === undefined || own.folder === '' || folders.has(own.folder);
        if (!isMember && !(declarer === own && range.startsWith('workspace:')))
            return null;
        const real = /^(?:npm|workspace):((?:@[^@/]+\/)?[^@/]+)@/.exec(range)?.[1] ?? name;
        const bearers = (0,imports_folders/* nearestTo */.kD)(folder, byName.get(real) ?? [], ({ directory }) => directory);
        return bearers.map(({ directory }) => directory).sort((a, b) => a.length - b.length)[0] ?? null;
    }
    /** The files that a package's subpath may be, or be built from. */
    async filesFor(home, subpath) {
        const manifest = await this.manifestIn(home);
        const { source, types, typings, module, main } = manifest;
        const entries = subpath === '' ? [source, types, typings, module, main].filter((entry) => entry !== undefined) : [];
        const spelled = new Set([...targetsOf(manifest, subpath === '' ? '.' : `./${subpath}`), ...entries, subpath]);
        const paths = [...spelled].flatMap((each) => (0,imports_folders/* pathAt */.DQ)('', each) ?? []);
        return [...paths.map((path) => home + path), ...paths.flatMap((path) => withSources(home, path))];
    }
}

// EXTERNAL MODULE: ./node_modules/get-tsconfig/dist/index.mjs + 1 modules
var get_tsconfig_dist = __webpack_require__(9387);
;// CONCATENATED MODULE: ./src/dependencies/imports/javascript/tsconfig.ts
// What the tsconfig.json or jsconfig.json of a file makes of a bare specifier.






const texts = schemas/* array */.YOg(schemas/* string */.YjP());
const tsconfigSchema = schemas/* object */.Ikc({
    extends: lenient(schemas/* union */.KCZ([schemas/* string */.YjP(), texts])),
    files: lenient(texts),
    include: lenient(texts),
    references: lenient(schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP() }))),
    compilerOptions: lenient(schemas/* object */.Ikc({ baseUrl: lenient(schemas/* string */.YjP()), paths: lenient(schemas/* record */.g1P(schemas/* string */.YjP(), texts)) })),
});
/** The matcher works on absolute paths. */
const TOP = '/project-root/';
const CONFIG_DIR = /^\$\{configDir\}\/?/;
const configsAt = (path) => [path, `${path}.json`, `${(0,imports_folders/* asFolder */.hS)(path)}tsconfig.json`];
const tsconfigReader = (lookup) => (0,imports_lookup/* memoized */.x)((path) => readSettings(lookup, path, tsconfigSchema));
class Tsconfigs {
    lookup;
    read;
    inPackage;
    constructor(lookup, read, inPackage) {
        this.lookup = lookup;
        this.read = read;
        this.inPackage = inPackage;
    }
    async pathsFor(file, specifier) {
        return (await this.projectOf(file))?.pathsFor(specifier) ?? [];
    }
    nearest = (0,imports_lookup/* memoized */.x)((folder) => this.lookup.firstFile((0,imports_folders/* foldersAbove */.Zv)(folder).flatMap((above) => [`${above}tsconfig.json`, `${above}jsconfig.json`])));
    /** The nearest, unless it leaves the file to a project that it refers to. */
    projectOf = (0,imports_lookup/* memoized */.x)(async (file) => {
        const nearest = await this.nearest((0,naming/* folderOf */.yS)(file));
        if (nearest === null)
            return null;
        const seen = new Set([nearest]);
        for (let level = [nearest]; level.length > 0;) {
            const projects = await Promise.all(level.map(this.projectAt));
            const holder = projects.find((project) => project.holds(file));
            if (holder)
                return holder;
            level = projects.flatMap(({ references }) => references).filter((path) => !seen.has(path) && seen.add(path));
        }
        return this.projectAt(nearest);
    });
    async located(folder, spelled) {
        const path = (0,imports_folders/* pathAt */.DQ)(folder, spelled);
        return path === null ? [] : (await this.lookup.files(configsAt(path))).slice(0, 1);
    }
    /** A config and all that it extends, the one that prevails first. One that is absent is generated or installed. */
    async chainOf(path) {
        const chain = new Map();
        const unread = [path];
        for (let next = unread.pop(); next !== undefined; next = unread.pop()) {
            const config = chain.has(next) ? null : await this.read(next);
            if (config === null)
                continue;
            chain.set(next, config);
            const folder = (0,naming/* folderOf */.yS)(next);
            for (const base of [config.extends ?? []].flat()) {
                const found = base.startsWith('.')
                    ? await this.located(folder, base)
                    : await this.lookup.files(await this.inPackage(folder, base));
                unread.push(...found.slice(0, 1));
            }
        }
        return chain;
    }
    projectAt = (0,imports_lookup/* memoized */.x)(async (path) => {
        const chain = await this.chainOf(path);
        const home = (0,naming/* folderOf */.yS)(path);
        const inherited = (pick) => [...chain].flatMap(([at, config]) => {
            const value = pick(config);
            return value === undefined ? [] : [{ value, folder: (0,naming/* folderOf */.yS)(at) }];
        })[0];
        const placed = (folder, spelled) => (0,imports_folders/* pathAt */.DQ)(CONFIG_DIR.test(spelled) ? home : folder, spelled.replace(CONFIG_DIR, ''));
        const listed = [inherited(({ files }) => files), inherited(({ include }) => include)].filter((list) => !!list);
        const patterns = listed.flatMap(({ folder, value }) => value.flatMap((spelled) => placed(folder, spelled) ?? []));
        // What comes before a pattern's first wildcard is enough to tell projects apart.
        const starts = listed.length === 0 ? [home] : patterns.map((pattern) => pattern.split(/[*?]/, 1).join());
        const base = inherited(({ compilerOptions }) => compilerOptions?.baseUrl);
        const paths = inherited(({ compilerOptions }) => compilerOptions?.paths);
        const baseUrl = base ? placed(base.folder, base.value) : null;
        const pathsFolder = baseUrl === null ? (paths?.folder ?? '') : (0,imports_folders/* asFolder */.hS)(baseUrl);
        const targets = Object.entries(paths?.value ?? {}).map(([pattern, spelled]) => [
            pattern,
            spelled.flatMap((each) => placed(pathsFolder, each) ?? []).map((target) => `./${target}`),
        ]);
        const references = (chain.get(path)?.references ?? []).map((reference) => this.located(home, reference.path));
        return {
            pathsFor: this.matcherOf(path, Object.fromEntries(targets), baseUrl),
            holds: (file) => starts.some((start) => file.startsWith(start)),
            references: (await Promise.all(references)).flat(),
        };
    });
    /** Its arguments are from the project root. */
    matcherOf(path, paths, baseUrl) {
        const inBase = (specifier) => [baseUrl === null ? [] : ((0,imports_folders/* pathAt */.DQ)(baseUrl, specifier) ?? [])].flat();
        try {
            const match = (0,get_tsconfig_dist/* createPathsMatcher */.Tm)({ path: `${TOP}tsconfig.json`, config: { compilerOptions: { paths } } });
            return (specifier) => {
                const matched = (match?.(specifier) ?? []).flatMap((found) => `${found}/`.split(TOP).slice(1, 2));
                return matched.length > 0 ? matched.flatMap((found) => (0,imports_folders/* pathAt */.DQ)('', found) ?? []) : inBase(specifier);
            };
        }
        catch {
            this.lookup.fault(path, 1, 'has a pattern with more than one "*" in its paths');
            return inBase;
        }
    }
}

;// CONCATENATED MODULE: ./src/dependencies/imports/javascript/resolve.ts






/** Those that need no `node:` before them. Node adds no more of these. */
const BUILTINS = new Set(`assert async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns domain events
  fs http http2 https inspector module net os path perf_hooks process punycode querystring readline repl stream
  string_decoder sys timers tls trace_events tty url util v8 vm wasi worker_threads zlib`.split(/\s+/));
const RELATIVE = /^\.\.?(?:\/|$)/;
const ABSOLUTE = /^(?:\/|(?:node|bun|https?|data|file|npm|jsr):)/;
function javaScriptResolver(lookup, workspace) {
    const packages = new NodePackages(lookup, workspace);
    const readTsconfig = tsconfigReader(lookup);
    // Reading the workspace is slow, so a config in one of its packages is extended only when the others do not answer.
    const localConfigs = new Tsconfigs(lookup, readTsconfig, async () => []);
    const allConfigs = new Tsconfigs(lookup, readTsconfig, async (folder, specifier) => {
        const found = await packages.locate(folder, specifier);
        if (found === null)
            return [];
        const files = [
            ...configsAt((0,imports_folders/* pathAt */.DQ)(found.home, found.subpath) ?? ''),
            ...(await packages.filesFor(found.home, found.subpath)),
        ];
        return files.filter((path) => path.endsWith('.json'));
    });
    /** The manifest stands for a package whose entry point is built from we know not what. */
    const inPackage = async (home, subpath) => lookup.firstFile([...(await packages.filesFor(home, subpath)), `${home}package.json`]);
    /** A path with a closing slash is a folder's. */
    const fileAt = (0,imports_lookup/* memoized */.x)(async (spelled) => {
        const path = spelled.replace(/\/$/, '');
        const manifest = `${(0,imports_folders/* asFolder */.hS)(path)}package.json`;
        const found = await lookup.firstFile([...(path === spelled ? asFile(path) : []), manifest, ...asIndex(path)]);
        if (found !== null)
            return found === manifest ? inPackage((0,imports_folders/* asFolder */.hS)(path), '') : found;
        const home = (0,imports_folders/* foldersAbove */.Zv)(path).findLast((folder) => path.slice(folder.length).search(BUILD_FOLDER) === 0);
        const isUnbuilt = home !== undefined && (await lookup.firstFile([`${home}package.json`])) !== null;
        return isUnbuilt ? inPackage(home, path.slice(home.length)) : null;
    });
    const firstOf = async (files) => (await Promise.all(files)).find((file) => file !== null) ?? null;
    async function inWorkspace(folder, specifier) {
        const found = BUILTINS.has(specifier.split('/', 1).join()) ? null : await packages.locate(folder, specifier);
        return found && inPackage(found.home, found.subpath);
    }
    async function privately(folder, specifier) {
        const { home, targets } = await packages.privateTargets(folder, specifier);
        const resolved = targets.map((target) => {
            const path = (0,imports_folders/* pathAt */.DQ)('', target);
            if (!RELATIVE.test(target))
                return inWorkspace(home, target);
            return lookup.firstFile(path === null ? [] : withSources(home, path));
        });
        return firstOf(resolved);
    }
    return async ({ from, name }) => {
        // A bundler reads what follows a question mark.
        const specifier = name.split('?', 1).join();
        const folder = (0,naming/* folderOf */.yS)(from);
        if (RELATIVE.test(specifier)) {
            const path = (0,imports_folders/* pathAt */.DQ)(folder, specifier);
            return path === null ? null : fileAt(/(?:^|\/)\.{0,2}$/.test(specifier) ? `${path}/` : path);
        }
        if (specifier === '' || ABSOLUTE.test(specifier))
            return null;
        const mapped = async (configs) => firstOf((await configs.pathsFor(from, specifier)).map(fileAt));
        const local = (await mapped(localConfigs)) ?? (specifier.startsWith('#') ? await privately(folder, specifier) : null);
        if (local !== null || BUILTINS.has(specifier.split('/', 1).join()))
            return local;
        return (await mapped(allConfigs)) ?? inWorkspace(folder, specifier);
    };
}


/***/ })

};
