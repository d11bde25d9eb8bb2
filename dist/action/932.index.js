export const id = 932;
export const ids = [932,408];
export const modules = {

/***/ 6932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readHeadProject: () => (/* binding */ readHeadProject)
/* harmony export */ });
/* unused harmony export readOutlined */
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1633);
/* harmony import */ var _judge_needs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6038);
/* harmony import */ var _model_lazy_map_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8400);
/* harmony import */ var _model_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9455);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1345);
/* harmony import */ var _model_spec_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3436);
/* harmony import */ var _model_specs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3424);
/* harmony import */ var _revised_readings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(408);
// The head's project, for a change that touches the specs.








function refuseOverLimit(faults, root) {
    const over = faults.filter(({ overLimit }) => overLimit);
    if (over.length > 0)
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('limit', `${(0,_model_spec_files_js__WEBPACK_IMPORTED_MODULE_3__/* .describeFaults */ .ZM)(over, root)}. Make it smaller, or split it.`);
}
/** The head but for its glossary. Null if it cannot be had by revising the base. */
async function revisedBase(tree, changed, base) {
    const { project, files } = base;
    if (!(0,_judge_needs_js__WEBPACK_IMPORTED_MODULE_5__/* .changedParts */ .Ty)(changed, project).has('metadata'))
        return base;
    const revised = await (await __webpack_require__.e(/* import() */ 59).then(__webpack_require__.bind(__webpack_require__, 5059))).readRevisedDocuments(tree, changed, project, files);
    return revised && { files: revised.files, project: new _model_project_js__WEBPACK_IMPORTED_MODULE_2__/* .Project */ .M(revised.outline) };
}
async function readOutlined(tree, changed, base) {
    const revised = base && (await revisedBase(tree, changed, base));
    if (!revised) {
        const read = await (await __webpack_require__.e(/* import() */ 688).then(__webpack_require__.bind(__webpack_require__, 6688))).readSpecFiles(tree, base ? { files: base.files, changed } : undefined);
        return { ...read, project: new _model_project_js__WEBPACK_IMPORTED_MODULE_2__/* .Project */ .M((0,_model_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .outlineOf */ .W)(read.files)) };
    }
    const { files, project } = revised;
    const faults = [];
    const glossary = files.glossary && changed.has(files.glossary.path)
        ? await (await __webpack_require__.e(/* import() */ 24).then(__webpack_require__.bind(__webpack_require__, 8024))).readGlossary(tree, files.glossary.path, faults)
        : files.glossary;
    return { hasRegistry: true, files: { ...files, glossary }, faults, project };
}
/** Parses, scans and indexes only what changed, when `base` is a readable one. */
async function readHeadProject(tree, root, changed, base) {
    const { files, ...read } = await readOutlined(tree, changed, base && { project: base.project, files: base.specs.files });
    if (read.hasRegistry)
        refuseOverLimit(read.faults, root);
    const old = base?.specs.readings ?? (0,_model_lazy_map_js__WEBPACK_IMPORTED_MODULE_6__/* .noValues */ .Y)();
    // Nothing is judged in a head that cannot be read, so nothing is scanned.
    const { readings: owned } = read.project;
    const paths = read.faults.length === 0 ? owned : owned.filter((path) => old.has(path) && !changed.has(path));
    const { readings, faults } = await (0,_revised_readings_js__WEBPACK_IMPORTED_MODULE_7__.reviseReadings)(tree, changed, paths, old);
    refuseOverLimit(faults, root);
    return { ...read, faults: [...read.faults, ...faults], specs: new _model_specs_js__WEBPACK_IMPORTED_MODULE_4__/* .Specs */ .t(files, readings, base?.specs) };
}


/***/ }),

/***/ 408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reviseReadings: () => (/* binding */ reviseReadings)
/* harmony export */ });
/* harmony import */ var _model_json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3707);
/* harmony import */ var _model_lazy_map_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8400);


/** Scans the readings that changed or that `old` lacks. It gives `old` itself where nothing differs. */
async function reviseReadings(tree, changed, paths, old) {
    if ((0,_model_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .Vk)(paths, old.keys()) && !paths.some((path) => changed.has(path)))
        return { readings: old, faults: [] };
    const isKept = (path) => old.has(path) && !changed.has(path);
    const unscanned = paths.filter((path) => !isKept(path));
    const { readings: fresh, faults } = unscanned.length > 0
        ? await (await Promise.all(/* import() */[__webpack_require__.e(623), __webpack_require__.e(713)]).then(__webpack_require__.bind(__webpack_require__, 2713))).readReadings(tree, unscanned)
        : { readings: (0,_model_lazy_map_js__WEBPACK_IMPORTED_MODULE_1__/* .noValues */ .Y)(), faults: [] };
    const present = paths.filter((path) => isKept(path) || fresh.has(path));
    return { readings: old.revised(present, fresh), faults };
}


/***/ })

};
