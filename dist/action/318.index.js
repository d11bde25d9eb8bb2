export const id = 318;
export const ids = [318];
export const modules = {

/***/ 3753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fx: () => (/* binding */ branchGlob),
/* harmony export */   Iq: () => (/* binding */ literalGlob),
/* harmony export */   Wp: () => (/* binding */ protectingGlob),
/* harmony export */   oV: () => (/* binding */ permittingGlob),
/* harmony export */   pQ: () => (/* binding */ quietGlob)
/* harmony export */ });
/* unused harmony export namesSomethingIn */
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(979);
// The policy's globs, compiled. A path's glob may be spelled as in .gitignore.



function compile(glob, meanings) {
    const options = { dot: true, windows: false, nonegate: true };
    return { glob, pattern: meanings.map((meaning) => picomatch__WEBPACK_IMPORTED_MODULE_1___default().makeRe(meaning, options).source).join('|') };
}
const fromRoot = (glob) => glob.replace(/^\/+(?=.)/, '');
/** A glob that ends in a name or a slash may be a folder's, and then stands for all that is in it. */
const withContents = (glob) => /\*[^/]*$/.test(glob) ? [glob] : [glob, `${glob.replace(/\/$/, '')}/**/*`];
const branchGlob = (glob) => compile(glob, [glob]);
/** As in .gitignore, `gen/` is a folder of that name at any depth, `src/gen` may be a folder, and `/gen/*` takes in folders. */
const protectingGlob = (glob) => compile(glob, withContents(/^[^/]+\/$/.test(glob) ? `**/${glob}` : fromRoot(glob.replace(/^(\/.*\/\*)$/, '$1*'))));
/** Whether a protecting glob names something in a directory without the help of `**`, be it there yet or not. */
function namesSomethingIn({ glob }, directory) {
    const segments = withoutSlash(fromRoot(glob)).split('/');
    const start = segments.slice(0, depthOf(directory) + 1);
    if (start.length === segments.length || start.includes('**'))
        return false;
    return matchesAny([branchGlob(start.join('/'))], withoutSlash(directory));
}
/** Of two readings, a permission takes the narrower: `docs/` is the root's, and a name with no slash around it a file. */
const permittingGlob = (glob) => compile(glob, /^\/|\/$/.test(glob) ? withContents(fromRoot(glob)) : [glob]);
/** In `impact.quiet`, a "!" marks an exception. */
const quietGlob = (glob) => ({ ...permittingGlob(glob.replace(/^!/, '')), glob });
/** With no backslash, of which `validate` warns. A mark that brackets cannot hold is matched as any one character. */
const literalGlob = (path) => path.replace(/[\\!"[\]*?{}()+@|]/g, (mark) => (/[\\!"[\]]/.test(mark) ? '?' : `[${mark}]`));


/***/ }),

/***/ 318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePolicy: () => (/* binding */ parsePolicy),
/* harmony export */   policyFileSchema: () => (/* binding */ policyFileSchema)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9396);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3759);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6644);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8507);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(817);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1933);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(979);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3753);
/* harmony import */ var _json_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3973);








/** An object whose unknown keys are errors, because a typo must not switch a rule off. */
function closed(shape) {
    const unknown = (key) => `the unknown key "${key}" (did you mean "${(0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .pA)(key, Object.keys(shape))}"?)`;
    return zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej(shape, {
        error: (issue) => issue.code === 'unrecognized_keys' ? `has ${issue.keys.slice(0, 10).map(unknown).join(' and ')}` : undefined,
    });
}
function setting(schema, description) {
    const optional = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(schema);
    zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .globalRegistry */ .fd.add(optional, { description });
    return optional;
}
const name = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* ._minLength */ .m9(1));
const people = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(name);
const atLeast = (least) => zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().check(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* ._gte */ .qm(least));
const globOrException = name.check(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* ._maxLength */ .Eb(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.globCharacters, `is longer than the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.globCharacters} characters`));
const glob = globOrException.check(zod_mini__WEBPACK_IMPORTED_MODULE_7__/* ._regex */ .Fk(/^(?!(?:\.\/)*!)/, 'starts with "!", which in a list would match nearly everything: name the paths that you mean'));
const globs = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(glob);
const quietGlobs = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(globOrException).check(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .refine */ .YPB(([first]) => !first?.startsWith('!'), 'starts with a "!", which only makes an exception to an earlier glob'), zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .refine */ .YPB((listed) => !listed.includes('!'), 'has a "!" with no glob after it'));
const botEntry = closed({
    author: name,
    branch: setting(glob, 'A glob of the branches that the entry applies to. Default: all.'),
    paths: globs,
});
const modulePolicy = closed({
    reviewers: setting(people, "Who is asked to review. Default: the base's CODEOWNERS for the changed paths."),
    risk: setting(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['low', 'mid', 'high']), 'mid needs evidence, and high needs an approval.'),
});
const modulePolicies = zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), modulePolicy).check(({ value, issues }) => {
    for (const key of (0,_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .repeats */ .D_)(Object.keys(value), (module) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(module.toLowerCase()))) {
        issues.push({ code: 'custom', input: value, path: [key], message: 'names a Module that is already listed' });
    }
});
/** The policy as it is written. The published JSON Schema is generated from this. */
const policyFileSchema = closed({
    $schema: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    version: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1),
    mode: setting(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['enforce', 'warn']), 'warn turns every error into a warning, for a trial period.'),
    profile: setting(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['concorde', 'git']), 'What a directory entry binds.'),
    nested: setting(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['shared', 'innermost']), "Who claims a path where one Module's entry lies inside another's."),
    imports: setting(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['off', 'warn', 'error']), 'How a new import of a Module that is not used is reported.'),
    impact: setting(closed({
        quiet: setting(quietGlobs, 'Globs of files that concern only their own Module, such as tests. A "!" marks an exception.'),
        global: setting(globs, 'Globs of files that concern every Module, such as shared settings and lockfiles.'),
    }), 'Which files concern fewer or more Modules than their users.'),
    open: setting(globs, 'Globs that any change may write without a Module.'),
    generated: setting(globs, 'Globs of tool-owned output that no Module may write.'),
    bases: setting(globs, 'Globs of other long-lived branches that changes land on.'),
    operators: setting(people, "Who approves project-level and high-risk changes. Default: the repository's admins."),
    selfApprove: setting(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(), "An operator's own change needs no approval."),
    maxModules: setting(atLeast(1), 'The most Modules that one change may declare.'),
    implicit: setting(atLeast(0), 'A change with no declaration that requires at most this many Modules declares them.'),
    loose: setting(name, 'The Module that claims the files directly in the project root that no entry binds.'),
    modules: setting(modulePolicies, 'Reviewers and risk, by Module.'),
    bots: setting(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(botEntry), "Globs that a bot's pull requests may write undeclared."),
    reviews: setting(closed({ depth: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(atLeast(0)), max: zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lqM(atLeast(0)) }), 'How far into the impact, and how many, reviewers are requested.'),
});
const toPolicy = (file) => ({
    mode: file.mode ?? _policy_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_POLICY */ .zj.mode,
    profile: file.profile ?? _policy_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_POLICY */ .zj.profile,
    nested: file.nested ?? _policy_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_POLICY */ .zj.nested,
    imports: file.imports ?? _policy_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_POLICY */ .zj.imports,
    impact: {
        quiet: (file.impact?.quiet ?? []).map(_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .quietGlob */ .pQ),
        global: (file.impact?.global ?? []).map(_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .permittingGlob */ .oV),
    },
    open: (file.open ?? []).map(_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .permittingGlob */ .oV),
    generated: (file.generated ?? []).map(_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .protectingGlob */ .Wp),
    bases: (file.bases ?? []).map(_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .branchGlob */ .Fx),
    operators: file.operators ?? null,
    selfApprove: file.selfApprove ?? _policy_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_POLICY */ .zj.selfApprove,
    maxModules: file.maxModules ?? null,
    implicit: file.implicit ?? _policy_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_POLICY */ .zj.implicit,
    loose: file.loose ?? null,
    modules: Object.entries(file.modules ?? {}).map(([key, { reviewers, risk }]) => ({
        key,
        reviewers: reviewers ?? null,
        risk: risk ?? 'low',
    })),
    bots: (file.bots ?? []).map(({ author, branch, paths }) => ({
        author,
        branch: branch === undefined ? null : (0,_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .branchGlob */ .Fx)(branch),
        paths: paths.map(_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .permittingGlob */ .oV),
    })),
    reviews: { ..._policy_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_POLICY */ .zj.reviews, ...file.reviews },
});
function parsePolicy(bytes) {
    const parsed = (0,_json_file_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJsonFile */ .OW)(_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .POLICY_PATH */ .l$, bytes, policyFileSchema);
    return 'faults' in parsed ? parsed : { value: toPolicy(parsed.value) };
}


/***/ })

};
