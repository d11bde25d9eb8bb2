export const id = 132;
export const ids = [132];
export const modules = {

/***/ 2132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readHeadProject: () => (/* binding */ readHeadProject)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1633);
/* harmony import */ var _judge_judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9007);
/* harmony import */ var _judge_needs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6038);
/* harmony import */ var _model_outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9455);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1852);
/* harmony import */ var _model_specs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7177);
// The head's project, for a change that touches the specs.






function refuseOverLimit(faults, root) {
    const over = faults.filter(({ overLimit }) => overLimit);
    if (over.length > 0)
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('limit', `${(0,_judge_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFaults */ .ZM)(over, root)}. Make it smaller, or split it.`);
}
async function withGlossaryOf(tree, { specs: { declarations } }, isChanged) {
    const faults = [];
    const glossary = isChanged && declarations.glossary
        ? await (await __webpack_require__.e(/* import() */ 623).then(__webpack_require__.bind(__webpack_require__, 623))).readGlossary(tree, declarations.glossary.path, faults)
        : declarations.glossary;
    return { hasRegistry: true, declarations: { ...declarations, glossary }, faults };
}
/** Parses, scans and indexes only what changed, when `base` is a readable one. */
async function readHeadProject(tree, root, changed, base) {
    const parts = base && (0,_judge_needs_js__WEBPACK_IMPORTED_MODULE_5__/* .changedParts */ .Ty)(changed, base.project);
    const keepsOutline = base !== null && !parts?.has('metadata');
    const { hasRegistry, declarations, faults } = keepsOutline
        ? await withGlossaryOf(tree, base, parts?.has('glossary') ?? false)
        : await (await Promise.all(/* import() */[__webpack_require__.e(6), __webpack_require__.e(699)]).then(__webpack_require__.bind(__webpack_require__, 9699))).readDeclarations(tree, base ? { declarations: base.specs.declarations, changed } : undefined);
    if (hasRegistry)
        refuseOverLimit(faults, root);
    const project = keepsOutline ? base.project : new _model_project_js__WEBPACK_IMPORTED_MODULE_3__/* .Project */ .M((0,_model_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W)(declarations));
    const kept = project.readings.map((path) => (changed.has(path) ? undefined : base?.specs.readings.get(path)));
    const unscanned = faults.length > 0 ? [] : project.readings.filter((_, index) => !kept[index]);
    if (keepsOutline && unscanned.length === 0)
        return { hasRegistry, faults, project, specs: new _model_specs_js__WEBPACK_IMPORTED_MODULE_4__/* .Specs */ .t(declarations, base.specs) };
    const scanned = unscanned.length > 0 ? await (await __webpack_require__.e(/* import() */ 317).then(__webpack_require__.bind(__webpack_require__, 2317))).readReadings(tree, unscanned) : null;
    refuseOverLimit(scanned?.faults ?? [], root);
    const fresh = new Map(scanned?.readings.map((reading) => [reading.path, reading]));
    const readings = project.readings.flatMap((path, index) => kept[index] ?? fresh.get(path) ?? []);
    return { hasRegistry, faults, project, specs: new _model_specs_js__WEBPACK_IMPORTED_MODULE_4__/* .Specs */ .t(declarations, readings) };
}


/***/ })

};
