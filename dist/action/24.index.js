export const id = 24;
export const ids = [24];
export const modules = {

/***/ 8024:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readBatch: () => (/* binding */ readBatch),
/* harmony export */   readGlossary: () => (/* binding */ readGlossary)
/* harmony export */ });
/* harmony import */ var _model_formats_glossary_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6020);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(817);
/* harmony import */ var _model_spec_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3436);



/** Reads spec files in one request, to be parsed one by one. */
async function readBatch(tree, paths, faults) {
    const contents = await tree.read(paths, _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.fileBytes);
    const irregular = await tree.find(paths.filter((path) => !contents.has(path)));
    return {
        has: (path) => contents.has(path) || irregular.has(path),
        parse(path, parser, namedBy = '') {
            const content = contents.get(path);
            const absence = () => (irregular.has(path) ? 'is not a regular file' : `is missing, and ${namedBy}`);
            const parsed = content && 'bytes' in content
                ? parser(content.bytes)
                : { faults: [content ? (0,_model_spec_files_js__WEBPACK_IMPORTED_MODULE_2__/* .fileFault */ .bT)(path, (0,_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .tooLarge */ .g$)(content.size), true) : (0,_model_spec_files_js__WEBPACK_IMPORTED_MODULE_2__/* .fileFault */ .bT)(path, absence())] };
            if ('value' in parsed)
                return parsed.value;
            faults.push(...parsed.faults);
            return undefined;
        },
    };
}
async function readGlossary(tree, path, faults) {
    const batch = await readBatch(tree, [path], faults);
    return batch.parse(path, (bytes) => (0,_model_formats_glossary_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlossary */ .g)(path, bytes), 'a Module declares it as the glossary') ?? null;
}


/***/ })

};
