export const id = 408;
export const ids = [408];
export const modules = {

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
