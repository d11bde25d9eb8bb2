export const id = 932;
export const ids = [932];
export const modules = {

/***/ 6932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readHeadProject: () => (/* binding */ readHeadProject)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1633);
/* harmony import */ var _judge_needs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6038);
/* harmony import */ var _model_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9455);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1345);
/* harmony import */ var _model_spec_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3436);
/* harmony import */ var _model_specs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7177);
// The head's project, for a change that touches the specs.






function refuseOverLimit(faults, root) {
    const over = faults.filter(({ overLimit }) => overLimit);
    if (over.length > 0)
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('limit', `${(0,_model_spec_files_js__WEBPACK_IMPORTED_MODULE_3__/* .describeFaults */ .ZM)(over, root)}. Make it smaller, or split it.`);
}
async function withGlossaryOf(tree, { specs: { files } }, isChanged) {
    const faults = [];
    const glossary = isChanged && files.glossary
        ? await (await __webpack_require__.e(/* import() */ 24).then(__webpack_require__.bind(__webpack_require__, 8024))).readGlossary(tree, files.glossary.path, faults)
        : files.glossary;
    return { hasRegistry: true, files: { ...files, glossary }, faults };
}
/** Parses, scans and indexes only what changed, when `base` is a readable one. */
async function readHeadProject(tree, root, changed, base) {
    const parts = base && (0,_judge_needs_js__WEBPACK_IMPORTED_MODULE_5__/* .changedParts */ .Ty)(changed, base.project);
    const keepsOutline = base !== null && !parts?.has('metadata');
    const { hasRegistry, files, faults } = keepsOutline
        ? await withGlossaryOf(tree, base, parts?.has('glossary') ?? false)
        : await (await __webpack_require__.e(/* import() */ 957).then(__webpack_require__.bind(__webpack_require__, 6957))).readSpecFiles(tree, base ? { files: base.specs.files, changed } : undefined);
    if (hasRegistry)
        refuseOverLimit(faults, root);
    const project = keepsOutline ? base.project : new _model_project_js__WEBPACK_IMPORTED_MODULE_2__/* .Project */ .M((0,_model_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .outlineOf */ .W)(files));
    const kept = project.readings.map((path) => (changed.has(path) ? undefined : base?.specs.readings.get(path)));
    const unscanned = faults.length > 0 ? [] : project.readings.filter((_, index) => !kept[index]);
    const scanned = unscanned.length > 0 ? await (await Promise.all(/* import() */[__webpack_require__.e(623), __webpack_require__.e(713)]).then(__webpack_require__.bind(__webpack_require__, 2713))).readReadings(tree, unscanned) : null;
    refuseOverLimit(scanned?.faults ?? [], root);
    const fresh = new Map(scanned?.readings.map((reading) => [reading.path, reading]));
    const readings = project.readings.flatMap((path, index) => kept[index] ?? fresh.get(path) ?? []);
    return {
        hasRegistry,
        faults: [...faults, ...(scanned?.faults ?? [])],
        project,
        specs: new _model_specs_js__WEBPACK_IMPORTED_MODULE_4__/* .Specs */ .t(files, readings, base?.specs),
    };
}


/***/ })

};
