export const id = 865;
export const ids = [865];
export const modules = {

/***/ 865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readBaseProgress: () => (/* binding */ readBaseProgress)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1633);
/* harmony import */ var _git_commit_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3265);
/* harmony import */ var _git_overlay_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(793);
/* harmony import */ var _git_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5090);
/* harmony import */ var _judge_comparison_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4446);
/* harmony import */ var _judge_needs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6038);
/* harmony import */ var _judge_spec_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8485);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8959);
// What the base branch did to the promises since a branch left it.








/** Read as a head of the same base, so that only the files that differ are parsed. Null if it cannot be read. */
async function snapshotAt(pair, objects, treeish) {
    const changes = await (0,_git_commit_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .diffTrees */ .j_)(objects, pair.baseCommit, treeish);
    const head = new _git_overlay_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .OverlayTree */ .F(objects, new _git_commit_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .CommitTree */ .eO(objects, pair.baseCommit), changes);
    const read = await (0,_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .readComparison */ .WY)({ ...pair, head: Promise.resolve(head) }, 'specs').catch((error) => {
        if ((0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 'limit'))
            return null;
        throw error;
    });
    return read?.situation.kind === 'change' ? read.head : null;
}
/** Null if the specs are as the branch knew them, which is found out without reading any. */
async function readBaseProgress(pair, comparison, { objects, seen, latest }) {
    const changes = (0,_git_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .changesWithin */ .nT)(await (0,_git_commit_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .diffTrees */ .j_)(objects, seen, latest), pair.root);
    if (!(0,_judge_needs_js__WEBPACK_IMPORTED_MODULE_6__/* .needsSpecs */ .Yk)(changes, comparison.head.project))
        return null;
    const [base, head] = [await snapshotAt(pair, objects, seen), await snapshotAt(pair, objects, latest)];
    if (!base || !head)
        return null;
    const { promises } = (0,_judge_spec_change_js__WEBPACK_IMPORTED_MODULE_3__/* .specDifference */ .z)({ ...comparison, changes, base, head });
    return { promises, seen: (0,_judge_comparison_js__WEBPACK_IMPORTED_MODULE_7__/* .specsOf */ .Qw)(base), latest: (0,_judge_comparison_js__WEBPACK_IMPORTED_MODULE_7__/* .specsOf */ .Qw)(head) };
}


/***/ })

};
