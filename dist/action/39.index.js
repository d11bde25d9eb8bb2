export const id = 39;
export const ids = [39];
export const modules = {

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

/***/ 5039:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scanImports: () => (/* binding */ scanImports)
/* harmony export */ });
/* harmony import */ var _model_formats_encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5596);
/* harmony import */ var _model_formats_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(111);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);
/* harmony import */ var _import_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9671);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7887);





const SCANNERS = {
    javascript: async () => (await Promise.all(/* import() */[__webpack_require__.e(440), __webpack_require__.e(454)]).then(__webpack_require__.bind(__webpack_require__, 6454))).scanJavaScript,
    python: async () => (await __webpack_require__.e(/* import() */ 198).then(__webpack_require__.bind(__webpack_require__, 3198))).scanPython,
    go: async () => (await __webpack_require__.e(/* import() */ 274).then(__webpack_require__.bind(__webpack_require__, 4274))).scanGo,
    java: async () => (await __webpack_require__.e(/* import() */ 447).then(__webpack_require__.bind(__webpack_require__, 5447))).scanJvm,
    kotlin: async () => (await __webpack_require__.e(/* import() */ 447).then(__webpack_require__.bind(__webpack_require__, 5447))).scanJvm,
};
const ZERO_BYTES = 'has zero bytes, like a binary file or UTF-16 with no byte-order mark';
function placed(from, text, found) {
    const byName = new Map();
    let line = 1;
    let lineEnd = text.indexOf('\n');
    for (const { at, ...imported } of found.toSorted((a, b) => a.at - b.at)) {
        for (; lineEnd !== -1 && lineEnd < at; lineEnd = text.indexOf('\n', lineEnd + 1))
            line += 1;
        const { name } = imported;
        if (name.length <= _import_js__WEBPACK_IMPORTED_MODULE_1__/* .LONGEST_NAME */ .B && !byName.has(name))
            byName.set(name, { from, line, ...imported });
    }
    return [...byName.values()];
}
/** A file with a fault still gives the imports that could be read. Files of other languages are passed over. */
async function scanImports(files) {
    const imports = [];
    const faults = [];
    for (const [path, content] of files) {
        const language = (0,_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .e)(path);
        if (language === null)
            continue;
        const size = 'bytes' in content ? content.bytes.length : content.size;
        if (!('bytes' in content) || size > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.sourceBytes) {
            faults.push({ path, line: 1, cause: (0,_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .tooLarge */ .g$)(size, _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.sourceBytes) });
            continue;
        }
        const text = (0,_model_formats_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(content.bytes).replace(/\r\n?/g, '\n');
        const scanned = (await SCANNERS[language.id]())(text, path);
        imports.push(placed(path, text, scanned.imports));
        if (scanned.fault === null)
            continue;
        const { at, cause } = text.includes('\0') ? { at: 0, cause: ZERO_BYTES } : scanned.fault;
        faults.push({ path, line: (0,_model_formats_text_js__WEBPACK_IMPORTED_MODULE_4__/* .positionAt */ .t$)(text, at).line, cause });
    }
    return { imports: imports.flat(), faults };
}


/***/ })

};
