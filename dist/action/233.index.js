export const id = 233;
export const ids = [233];
export const modules = {

/***/ 2233:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   declaredRoots: () => (/* binding */ declaredRoots)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _model_json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3707);
/* harmony import */ var _model_naming_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8405);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4777);
// The import roots that a Python project's settings name.




/** Keys under `tool`. A `*` is every key of a table. */
const ROOT_KEYS = [
    ['setuptools', 'package-dir', ''],
    ['setuptools', 'packages', 'find', 'where'],
    ['poetry', 'packages', 'from'],
    ['pdm', 'build', 'package-dir'],
    ['maturin', 'python-source'],
    ['uv', 'build-backend', 'module-root'],
    ['hatch', 'build', 'sources'],
    ['hatch', 'build', 'targets', 'wheel', 'sources'],
    ['pytest', 'pythonpath'],
    ['pytest', 'ini_options', 'pythonpath'],
];
const PACKAGE_KEYS = [
    ['hatch', 'build', 'packages'],
    ['hatch', 'build', 'targets', 'wheel', 'packages'],
];
const DEPENDENCY_KEYS = [
    ['uv', 'sources', '*', 'path'],
    ['poetry', 'dependencies', '*', 'path'],
    ['poetry', 'group', '*', 'dependencies', '*', 'path'],
];
/** `package_dir={"": "lib"}` in setup.py, and `package_dir = =lib` in setup.cfg. */
const PACKAGE_DIR = /package_dir ?=\s{0,40}(?:=|\{\s{0,40}["']{2} ?:) ?["']?([\w./-]+)/;
function textsAt(tool, keys) {
    let values = [tool];
    for (const key of keys)
        values = values.filter(_model_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isJsonObject */ .OW).flatMap((table) => (key === '*' ? Object.values(table).flat() : table[key]));
    return values.filter((value) => typeof value === 'string');
}
function inPyproject(lookup, path, text) {
    try {
        const { tool } = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { integersAsBigInt: 'asNeeded' });
        return [
            ...ROOT_KEYS.flatMap((keys) => textsAt(tool, keys)),
            ...PACKAGE_KEYS.flatMap((keys) => textsAt(tool, keys)).map((folder) => `${folder}/..`),
            ...DEPENDENCY_KEYS.flatMap((keys) => textsAt(tool, keys)).flatMap((folder) => [`${folder}/src`, folder]),
        ];
    }
    catch (error) {
        if (!(error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .TomlError */ .zx))
            throw error;
        lookup.fault(path, error.line, 'is not valid TOML');
        return [];
    }
}
/** `path` is a pyproject.toml, a setup.cfg or a setup.py. */
async function declaredRoots(lookup, path) {
    const text = (await lookup.text(path)) ?? '';
    const spelled = path.endsWith('.toml') ? inPyproject(lookup, path, text) : (PACKAGE_DIR.exec(text)?.slice(1) ?? []);
    return spelled.flatMap((root) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .folderAt */ .w3)((0,_model_naming_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path), root) ?? []);
}


/***/ })

};
