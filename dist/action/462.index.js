export const id = 462;
export const ids = [462];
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

/***/ 462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pythonResolver: () => (/* binding */ pythonResolver)
});

// EXTERNAL MODULE: ./src/model/naming.ts
var naming = __webpack_require__(8405);
// EXTERNAL MODULE: ./src/dependencies/imports/folders.ts
var folders = __webpack_require__(4777);
// EXTERNAL MODULE: ./src/dependencies/imports/lookup.ts
var imports_lookup = __webpack_require__(4064);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(1933);
;// CONCATENATED MODULE: ./src/dependencies/imports/python/roots.ts
// A root is a folder from which absolute imports are found. Python learns them only as it runs, so they are inferred.





const SETTINGS = ['pyproject.toml', 'setup.cfg', 'setup.py'];
/** A folder with one of these is where Python is started. */
const LANDMARKS = [...SETTINGS, 'manage.py', 'requirements.txt', 'conftest.py'];
const SOURCE_FOLDERS = ['src', 'lib', 'python'];
const NOT_INSTALLED = /(?:^|\/)(?:tests?|testing|test[_-]?data|_*fixtures?_*|examples?|samples?|templates?|docs?|scripts|_?vendor(?:ed)?|\.[^/]*)\//;
class PythonRoots {
    lookup;
    constructor(lookup) {
        this.lookup = lookup;
    }
    traitsOf = (0,imports_lookup/* memoized */.x)(async (folder) => {
        const found = await this.lookup.files([...LANDMARKS, '__init__.py', '__init__.pyi'].map((name) => folder + name));
        const isPackage = found.some((path) => path.startsWith(`${folder}__init__.`));
        // In a package, setup.py and manage.py are modules like any other.
        const landmarks = found.filter((path) => !(isPackage && folder !== '' && /\.(?:pyi?|txt)$/.test(path)));
        const settings = landmarks.filter((path) => SETTINGS.includes((0,naming/* baseNameOf */.mv)(path)));
        return {
            folder,
            isPackage: isPackage && folder !== '',
            isProject: folder === '' || landmarks.length > 0,
            settings,
        };
    });
    /** The folders above, nearest first. Below a package, even a folder with no `__init__.py` is part of it. */
    ancestry = (0,imports_lookup/* memoized */.x)(async (folder) => {
        const above = await Promise.all((0,folders/* foldersAbove */.Zv)(folder).reverse().map(this.traitsOf));
        let isInside = false;
        const placed = above.map((traits) => {
            isInside = !traits.isProject && (isInside || traits.isPackage);
            return { ...traits, isInside };
        });
        return placed.reverse();
    });
    declaredIn = (0,imports_lookup/* memoized */.x)(async (path) => (await Promise.all(/* import() */[__webpack_require__.e(292), __webpack_require__.e(233)]).then(__webpack_require__.bind(__webpack_require__, 2233))).declaredRoots(this.lookup, path));
    /** For each name, the folders that hold Python code under that name. */
    holders = (0,collections/* lazy */.RZ)(async () => {
        const files = (await this.lookup.allFiles()).filter((path) => /\.pyi?$/.test(path));
        const holders = new Map();
        for (const path of (0,collections/* unique */.Am)(files.flatMap((file) => [...(0,paths/* directoriesOf */.Pv)(file), file.replace(/\.pyi?$/, '/')])))
            (0,collections/* addTo */.DN)(holders, (0,naming/* baseNameOf */.mv)(path), (0,naming/* folderOf */.yS)(path.slice(0, -1)));
        return holders;
    });
    /** Those that the layout above a folder suggests for a top-level name, nearest first. */
    async usual(folder, top) {
        const ancestry = await this.ancestry(folder);
        const roots = ancestry.flatMap(({ folder: above, isProject, isInside }, index) => {
            if (isProject)
                return [above, ...SOURCE_FOLDERS.map((name) => `${above}${name}/`)];
            // A script's own folder, the one above a package, or the one above the folder that the import names.
            const isRoot = index === 0 || ancestry[index - 1]?.isPackage || folder.startsWith(`${above}${top}/`);
            return (0,naming/* baseNameOf */.mv)(above) === 'src' || (isRoot && !isInside) ? [above] : [];
        });
        return (0,collections/* unique */.Am)(roots);
    }
    /** Those that the settings above a folder name. */
    async declared(folder) {
        const settings = (await this.ancestry(folder)).flatMap((above) => above.settings);
        return (await Promise.all(settings.map(this.declaredIn))).flat();
    }
    /** Those of other projects in the tree, such as a workspace's members, that have this top-level name. */
    async elsewhere(folder, top) {
        const holders = ((await this.holders()).get(top) ?? []).filter((holder) => !NOT_INSTALLED.test(`${holder.slice((0,folders/* sharedFolder */.AX)(folder, holder).length)}${top}/`));
        const installs = await Promise.all(holders.map((holder) => this.installs(holder, top)));
        return holders.filter((_, index) => installs[index]);
    }
    async installs(holder, top) {
        const [[own, parent], named] = await Promise.all([this.ancestry(holder), this.traitsOf(`${holder}${top}/`)]);
        if (own === undefined || own.isInside)
            return false;
        const name = (0,naming/* baseNameOf */.mv)(holder).replaceAll('-', '_');
        if (SOURCE_FOLDERS.includes(name) && (named.isPackage || parent?.settings.length))
            return true;
        // The loose modules at the top of a project are its scripts, unless it is named after one.
        const isFolder = async () => (await this.lookup.firstFile([`${holder}${top}.py`])) === null;
        if (own.settings.length > 0 && (name === top || (await isFolder())))
            return true;
        return (await this.declared(holder)).includes(holder);
    }
}

;// CONCATENATED MODULE: ./src/dependencies/imports/python/standard-library.ts
/** The public top-level modules of Python 3.11 to 3.14. */
const STANDARD_LIBRARY = new Set(`__future__ __main__ _thread abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit
  audioop base64 bdb binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop
  collections colorsys compileall compression concurrent configparser contextlib contextvars copy copyreg crypt csv
  ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum errno
  faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob
  graphlib grp gzip hashlib heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools
  json keyword lib2to3 linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib
  msvcrt multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev
  pathlib pdb pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty
  pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter runpy
  sched secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd
  sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau symtable
  sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap this threading time timeit tkinter token
  tokenize tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu
  uuid venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib
  zoneinfo`.split(/\s+/));

;// CONCATENATED MODULE: ./src/dependencies/imports/python/resolve.ts





const MODULE_ENDINGS = ['/__init__.py', '/__init__.pyi', '.py', '.pyi', '.pyx'];
function pythonResolver(lookup) {
    const roots = new PythonRoots(lookup);
    const moduleAt = (0,imports_lookup/* memoized */.x)((path) => lookup.firstFile(MODULE_ENDINGS.map((ending) => path + ending)));
    const namespaceAt = (0,imports_lookup/* memoized */.x)(async (path) => (await lookup.filesUnder(`${path}/`)).find((file) => file.endsWith('.py')) ?? null);
    /** The module of the longest start of a name. What follows is an attribute, or is generated. */
    async function matchIn(root, parts, isRelative = false) {
        const paths = parts.map((_, index) => root + parts.slice(0, index + 1).join('/'));
        const files = await Promise.all(paths.map(moduleAt));
        const depth = files.findLastIndex((file) => file !== null) + 1;
        const file = files[depth - 1] ?? null;
        // A folder with no __init__.py counts only inside a package: at a root, it may as well be called docker/.
        const mayBeNamespace = depth < parts.length && (file ? file.includes('/__init__.') : isRelative || parts.length > 1);
        const inNamespace = mayBeNamespace ? await namespaceAt(root + parts.join('/')) : null;
        if (inNamespace !== null)
            return { file: inNamespace, isWhole: true };
        return file === null ? null : { file, isWhole: depth >= parts.length - 1 };
    }
    const matchesIn = async (folders, parts) => (await Promise.all(folders.map((root) => matchIn(root, parts)))).filter((match) => match !== null);
    async function absolute(folder, parts) {
        const [top = ''] = parts;
        if (STANDARD_LIBRARY.has(top))
            return null;
        const near = await matchesIn(await roots.usual(folder, top), parts);
        if (!near.some(({ isWhole }) => isWhole))
            near.push(...(await matchesIn(await roots.declared(folder), parts)));
        const whole = near.find(({ isWhole }) => isWhole);
        if (whole)
            return whole.file;
        const far = (await matchesIn(await roots.elsewhere(folder, top), parts)).filter(({ isWhole }) => isWhole);
        const [nearest, rival] = (0,folders/* nearestTo */.kD)(folder, far, ({ file }) => file);
        return ((rival ? undefined : nearest) ?? near[0])?.file ?? null;
    }
    async function relative(folder, dots, parts) {
        const base = (0,folders/* foldersAbove */.Zv)(folder)[dots - 1];
        if (base === undefined)
            return null;
        const match = await matchIn(base, parts, true);
        return match?.file ?? (parts.length > 1 ? null : moduleAt(`${base}__init__`));
    }
    return ({ from, name }) => {
        const dots = name.search(/[^.]/);
        const parts = name.split('.').filter((part) => part !== '' && part !== '*');
        return dots > 0 ? relative((0,naming/* folderOf */.yS)(from), dots, parts) : absolute((0,naming/* folderOf */.yS)(from), parts);
    };
}


/***/ })

};
