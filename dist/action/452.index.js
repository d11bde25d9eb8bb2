export const id = 452;
export const ids = [452];
export const modules = {

/***/ 452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readDeclarations: () => (/* binding */ readDeclarations),
  readGlossary: () => (/* binding */ readGlossary),
  readPolicy: () => (/* binding */ readPolicy)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/declarations.ts
var declarations = __webpack_require__(9868);
// EXTERNAL MODULE: ./src/model/json-file.ts
var json_file = __webpack_require__(7730);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/model/parse-protocol.ts + 2 modules
var parse_protocol = __webpack_require__(1281);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(1933);
// EXTERNAL MODULE: ./src/model/policy.ts
var model_policy = __webpack_require__(979);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./src/model/identity.ts
var identity = __webpack_require__(8507);
;// CONCATENATED MODULE: ./src/model/policy-schema.ts








/** An object whose unknown keys are errors, because a typo must not switch a rule off. */
function policy_schema_closed(shape) {
    const unknown = (key) => `the unknown key "${key}" (did you mean "${(0,identity/* nearest */.pA)(key, Object.keys(shape))}"?)`;
    return schemas/* strictObject */.rej(shape, {
        error: (issue) => issue.code === 'unrecognized_keys' ? `has ${issue.keys.slice(0, 10).map(unknown).join(' and ')}` : undefined,
    });
}
const setting = (schema, description) => schemas/* optional */.lqM(schema).check(schemas/* describe */.q0y(description));
const policy_schema_name = schemas/* string */.YjP().check(api/* _minLength */.m9(1));
const people = schemas/* array */.YOg(policy_schema_name);
const atLeast = (least) => schemas/* int */.Whr().check(api/* _gte */.qm(least));
const globs = schemas/* array */.YOg(policy_schema_name.check(api/* _maxLength */.Eb(limits/* LIMITS */.b1.globCharacters, `is longer than the limit of ${limits/* LIMITS */.b1.globCharacters} characters`), api/* _regex */.Fk(/^(?!(?:\.\/)*!)/, 'starts with "!", which in a list would match nearly everything: name the paths that you mean')));
const modulePolicy = policy_schema_closed({
    reviewers: setting(people, "Who is asked to review. Default: the base's CODEOWNERS for its entries."),
    risk: setting(schemas/* enum */.k5n(['low', 'mid', 'high']), 'mid needs evidence, and high needs an approval.'),
});
const modulePolicies = schemas/* record */.g1P(schemas/* string */.YjP(), modulePolicy).check(({ value, issues }) => {
    for (const key of (0,collections/* repeats */.D_)(Object.keys(value), (module) => (0,identity/* fullName */.fq)(module.toLowerCase()))) {
        issues.push({ code: 'custom', input: value, path: [key], message: 'names a Module that is already listed' });
    }
});
/** The policy as it is written. The published JSON Schema is generated from this. */
const policyFileSchema = policy_schema_closed({
    $schema: schemas/* optional */.lqM(schemas/* string */.YjP()),
    version: schemas/* literal */.euz(1),
    mode: setting(schemas/* enum */.k5n(['enforce', 'warn']), 'warn turns every error into a warning, for a trial period.'),
    profile: setting(schemas/* enum */.k5n(['concorde', 'git']), 'What a directory entry binds.'),
    open: setting(globs, 'Globs that any change may write without a Module.'),
    generated: setting(globs, 'Globs of tool-owned output that no Module may write.'),
    bases: setting(globs, 'Globs of other long-lived branches that changes land on.'),
    operators: setting(people, "Who approves project-level and high-risk changes. Default: the repository's admins."),
    selfApprove: setting(schemas/* boolean */.zMY(), "An operator's own change needs no approval."),
    maxModules: setting(atLeast(1), 'The most Modules that one change may declare.'),
    modules: setting(modulePolicies, 'Reviewers and risk, by Module.'),
    bots: setting(schemas/* array */.YOg(policy_schema_closed({ author: policy_schema_name, paths: globs })), "Globs that a bot's pull requests may write undeclared."),
    reviews: setting(policy_schema_closed({ depth: schemas/* optional */.lqM(atLeast(0)), max: schemas/* optional */.lqM(atLeast(0)) }), 'How far into the impact, and how many, reviewers are requested.'),
});
const compile = (glob) => ({
    glob,
    pattern: picomatch_default().makeRe(glob, { dot: true, windows: false }).source,
});
const toPolicy = (file) => ({
    mode: file.mode ?? model_policy/* DEFAULT_POLICY */.zj.mode,
    profile: file.profile ?? model_policy/* DEFAULT_POLICY */.zj.profile,
    open: (file.open ?? []).map(compile),
    generated: (file.generated ?? []).map(compile),
    bases: (file.bases ?? []).map(compile),
    operators: file.operators ?? null,
    selfApprove: file.selfApprove ?? model_policy/* DEFAULT_POLICY */.zj.selfApprove,
    maxModules: file.maxModules ?? null,
    modules: Object.entries(file.modules ?? {}).map(([key, { reviewers, risk }]) => ({
        key,
        reviewers: reviewers ?? null,
        risk: risk ?? 'low',
    })),
    bots: (file.bots ?? []).map(({ author, paths }) => ({ author, paths: paths.map(compile) })),
    reviews: { ...model_policy/* DEFAULT_POLICY */.zj.reviews, ...file.reviews },
});
function parsePolicy(bytes) {
    const parsed = (0,json_file/* parseJsonFile */.OW)(paths/* POLICY_PATH */.l$, bytes, policyFileSchema);
    return 'faults' in parsed ? parsed : { value: toPolicy(parsed.value) };
}

;// CONCATENATED MODULE: ./src/load/read-declarations.ts








async function readBatch(tree, paths, faults) {
    const contents = await tree.read(paths, limits/* LIMITS */.b1.fileBytes);
    const irregular = await tree.find(paths.filter((path) => !contents.has(path)));
    return {
        has: (path) => contents.has(path) || irregular.has(path),
        parse(path, parser, namedBy = '') {
            const content = contents.get(path);
            const absence = () => (irregular.has(path) ? 'is not a regular file' : `is missing, and ${namedBy}`);
            const parsed = content && 'bytes' in content
                ? parser(content.bytes)
                : { faults: [content ? (0,json_file/* fileFault */.bT)(path, (0,limits/* tooLarge */.g$)(content.size), true) : (0,json_file/* fileFault */.bT)(path, absence())] };
            if ('value' in parsed)
                return parsed.value;
            faults.push(...parsed.faults);
            return undefined;
        },
    };
}
/** The policy alone: the default if there is none, and null if it cannot be read. */
async function readPolicy(tree) {
    const batch = await readBatch(tree, [paths/* POLICY_PATH */.l$], []);
    return batch.has(paths/* POLICY_PATH */.l$) ? (batch.parse(paths/* POLICY_PATH */.l$, parsePolicy) ?? null) : model_policy/* DEFAULT_POLICY */.zj;
}
async function readGlossary(tree, path, faults) {
    const batch = await readBatch(tree, [path], faults);
    return batch.parse(path, (bytes) => (0,parse_protocol/* parseGlossary */.gX)(path, bytes), 'a Module declares it as the glossary') ?? null;
}
async function readDeclarations(tree, base) {
    const faults = [];
    const unchanged = (path) => base?.changed.has(path) ? undefined : base?.declarations;
    const oldRegistry = unchanged(paths/* REGISTRY_PATH */.aA)?.registry;
    const control = await readBatch(tree, [paths/* POLICY_PATH */.l$, paths/* INSTALL_PATH */.uz, ...(oldRegistry ? [] : [paths/* REGISTRY_PATH */.aA])], faults);
    const hasRegistry = oldRegistry !== undefined || control.has(paths/* REGISTRY_PATH */.aA);
    const registry = oldRegistry ?? (hasRegistry ? control.parse(paths/* REGISTRY_PATH */.aA, parse_protocol/* parseRegistry */.l5) : undefined) ?? declarations/* NO_DECLARATIONS */.mv.registry;
    // With no policy to say who the operators are, a repository's only admin must still be able to repair it.
    const policy = control.has(paths/* POLICY_PATH */.l$)
        ? (control.parse(paths/* POLICY_PATH */.l$, parsePolicy) ?? { ...model_policy/* DEFAULT_POLICY */.zj, selfApprove: true })
        : model_policy/* DEFAULT_POLICY */.zj;
    const installed = (control.has(paths/* INSTALL_PATH */.uz) ? control.parse(paths/* INSTALL_PATH */.uz, parse_protocol/* parseInstalled */.GB) : undefined) ?? [];
    const oldMetadata = new Map(base?.declarations.metadata.map((file) => [file.reading, file]));
    const readMetadata = async (readings, isEntry) => {
        const reusable = (reading) => {
            const old = base && unchanged((0,paths/* metadataPath */.xT)(reading)) && oldMetadata.get(reading);
            return old && (old.block !== null) === isEntry ? old : undefined;
        };
        const batch = await readBatch(tree, readings.filter((reading) => !reusable(reading)).map(paths/* metadataPath */.xT), faults);
        const namedBy = isEntry ? 'the registry names its document as an entry' : 'a Module owns its document';
        return readings.flatMap((reading) => reusable(reading) ??
            batch.parse((0,paths/* metadataPath */.xT)(reading), (bytes) => (0,parse_protocol/* parseMetadata */.jR)(reading, bytes, isEntry), namedBy) ??
            []);
    };
    const entryReadings = new Set(registry.records.map(({ entry }) => entry));
    const entries = await readMetadata([...entryReadings], true);
    const modules = (0,declarations/* declaredModules */.e0)({ registry, metadata: entries });
    const others = await readMetadata((0,collections/* unique */.Am)(modules.flatMap(({ documents }) => documents)).filter((reading) => !entryReadings.has(reading)), false);
    const path = (0,declarations/* glossaryPathOf */.zs)(modules);
    const oldGlossary = path === null ? null : unchanged(path)?.glossary;
    const glossary = path === null ? null : oldGlossary?.path === path ? oldGlossary : await readGlossary(tree, path, faults);
    return {
        hasRegistry,
        declarations: { registry, policy, installed, glossary, metadata: [...entries, ...others] },
        faults,
    };
}


/***/ })

};
