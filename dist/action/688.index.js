export const id = 688;
export const ids = [688,24];
export const modules = {

/***/ 7188:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GB: () => (/* binding */ parseInstalled),
/* harmony export */   VG: () => (/* binding */ entryFault),
/* harmony export */   jR: () => (/* binding */ parseMetadata),
/* harmony export */   l5: () => (/* binding */ parseRegistry)
/* harmony export */ });
/* unused harmony export taskBindingSchema */
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4343);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3707);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1933);
/* harmony import */ var _spec_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3436);
/* harmony import */ var _json_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3973);
/* harmony import */ var _near_misses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9839);
/* harmony import */ var _protocol_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4273);
// The Protocol's files. Only fields that a set is computed from are checked; other keys are ignored.








function entryFault(value) {
    if (typeof value !== 'string')
        return textFault(value);
    const fault = (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathFault */ .a9)(value);
    return fault && `is not a canonical path: ${JSON.stringify(value.slice(0, 200))} ${fault}`;
}
const textFault = (value) => typeof value === 'string' ? null : value === undefined ? 'is missing' : 'must be a string';
const filePathFault = (value) => entryFault(value) ?? ((0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isDirectory */ .wd)(String(value)) ? 'must name a file, not a directory' : null);
const entryPath = zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().check((0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .checking */ .dy)((path, complain) => complain(entryFault(path))));
const filePath = zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().check((0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .checking */ .dy)((path, complain) => complain(filePathFault(path))));
const registrySchema = (0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .compiled */ .QO)(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    schema_version: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(3),
    modules: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ id: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), entry: filePath })).check((0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .listedOnce */ .T9)('Module')),
}));
/** The numbers are not in order: 3 was used once before, with `targets` in place of `modules`. */
const olderRegistrySchema = zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([
    zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ schema_version: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz([1, 4, 5]) }),
    zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ schema_version: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(3), targets: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J()), modules: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .never */ .ZmZ()) }),
]);
const installSchema = zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ files: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(entryPath), amended: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(entryPath)) });
const taskBindingSchema = zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    root: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    branch: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    modules: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
});
// Concorde keeps adding kinds and types, so a field is held to a shape only for those that are known.
const anything = zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J());
const inclusion = zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ kind: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), target: anything }).check((0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .checking */ .dy)(({ kind, target }, complain) => {
    if (kind === 'module' || kind === 'document')
        complain(textFault(target), 'target');
    if (kind === 'external' || kind === 'bound')
        complain(entryFault(target), 'target');
}));
const definition = zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ id: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), type: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), entries: anything, meaning: anything, pending: anything })
    .check((0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .checking */ .dy)(({ type, entries }, complain) => {
    if (type !== 'realization')
        return;
    if (!Array.isArray(entries))
        complain(entries === undefined ? 'is missing' : 'must be a list', 'entries');
    else
        for (const [index, entry] of entries.entries())
            complain(entryFault(entry), 'entries', index);
}));
const documentRelation = zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ type: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), target: anything })
    .check((0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .checking */ .dy)(({ type, target }, complain) => complain(type === 'relates' ? textFault(target) : null, 'target')));
const relation = zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ target: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), relies_on: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP())), meaning: anything });
const blockSchema = zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    owns: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(filePath),
    contains: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(relation),
    uses: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(relation),
    includes: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(inclusion),
    participates: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ contract: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), version: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(), role: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), peer: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), meaning: anything })),
    glossary: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(filePath),
});
const documentFields = {
    schema_version: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(3),
    document: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ id: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), owner: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() }),
    defines: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(definition)),
    relations: zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(documentRelation)),
};
const documentSchema = (0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .compiled */ .QO)(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc(documentFields));
const entryDocumentSchema = (0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .compiled */ .QO)(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ ...documentFields, module: blockSchema }));
const parseCurrentRegistry = (bytes) => (0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .parseProtocolFile */ .s8)(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .REGISTRY_PATH */ .aA, bytes, registrySchema, ({ modules }, json) => ({
    records: modules.map(({ id, entry }, index) => {
        const { id: _id, entry: _entry, ...mirror } = (0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .objectOrEmpty */ .YN)((0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .listOrEmpty */ .ly)(json.modules)[index]);
        return { id, entry, index, mirror };
    }),
    rest: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_7__/* .omit */ .cJ)(json, 'modules'),
}), { key: 'modules', most: _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.modules, noun: 'Modules' });
function parseRegistry(bytes) {
    const current = parseCurrentRegistry(bytes);
    if ('value' in current)
        return current;
    const older = (0,_json_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJsonFile */ .OW)(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .REGISTRY_PATH */ .aA, bytes, olderRegistrySchema);
    if ('faults' in older)
        return current;
    const cause = `is from an older Protocol (schema_version ${older.value.schema_version}), and writeset reads Protocols 15 and 16. Migrate the specs as Concorde's protocol/migration.md says: changing the number is not enough`;
    return { faults: [(0,_spec_files_js__WEBPACK_IMPORTED_MODULE_1__/* .fileFault */ .bT)(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .REGISTRY_PATH */ .aA, cause)] };
}
/** The installed files: those of the install record that the project has not amended. */
function parseInstalled(bytes) {
    const parsed = (0,_json_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJsonFile */ .OW)(_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .INSTALL_PATH */ .uz, bytes, installSchema);
    if ('faults' in parsed)
        return parsed;
    const amended = new Set(parsed.value.amended);
    return { value: parsed.value.files.filter((path) => !amended.has(path)) };
}
const isKnownKind = (kind) => ['module', 'document', 'external', 'bound'].includes(kind);
const textOrNull = (value) => (typeof value === 'string' ? value : null);
const toRelation = ({ target, relies_on, meaning }) => ({
    target,
    reliesOn: relies_on ?? null,
    meaning: textOrNull(meaning),
});
/** Anything but a list marks no edge, which can only widen the impact. */
const testUsesIn = ({ extensions }) => (0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .listOrEmpty */ .ly)((0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .objectOrEmpty */ .YN)((0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .objectOrEmpty */ .YN)(extensions).writeset).testUses);
const toBlock = (block, json) => ({
    owns: block.owns,
    contains: block.contains.map(toRelation),
    uses: block.uses.map(toRelation),
    testUses: block.uses.map(({ target }) => target).filter((target) => testUsesIn(json).includes(target)),
    includes: block.includes.flatMap(({ kind, target }, index) => isKnownKind(kind) ? [{ kind, target: String(target), index }] : []),
    participates: block.participates.map(({ contract, version, role, peer, meaning }) => ({
        contract,
        version,
        role,
        peer,
        meaning: textOrNull(meaning),
    })),
    glossary: block.glossary ?? null,
    json: (0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .objectOrEmpty */ .YN)(json.module),
});
function parseMetadata(reading, bytes, isEntry) {
    const build = (file, json, block) => ({
        reading,
        id: file.document.id,
        owner: file.document.owner,
        block,
        hasBlock: json.module !== undefined && json.module !== null,
        defines: (file.defines ?? []).map(({ id, type, entries, meaning, pending }) => ({
            id,
            isRealization: type === 'realization',
            meaning: textOrNull(meaning),
            entries: type === 'realization' ? (0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .listOrEmpty */ .ly)(entries).map(String) : [],
            pending: (0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .listOrEmpty */ .ly)(pending).map(String),
        })),
        relates: (file.relations ?? []).flatMap(({ type, target }, index) => type === 'relates' ? { target: String(target), index } : []),
        nearMisses: (0,_near_misses_js__WEBPACK_IMPORTED_MODULE_3__/* .nearMissesIn */ .Ss)(json, _near_misses_js__WEBPACK_IMPORTED_MODULE_3__/* .METADATA */ .MV),
    });
    const path = (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .metadataPath */ .xT)(reading);
    return isEntry
        ? (0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .parseProtocolFile */ .s8)(path, bytes, entryDocumentSchema, (file, json) => build(file, json, toBlock(file.module, json)))
        : (0,_protocol_file_js__WEBPACK_IMPORTED_MODULE_4__/* .parseProtocolFile */ .s8)(path, bytes, documentSchema, (file, json) => build(file, json, null));
}


/***/ }),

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


/***/ }),

/***/ 6688:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readPolicy: () => (/* binding */ readPolicy),
  readSpecFiles: () => (/* binding */ readSpecFiles)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./src/model/json-value.ts
var json_value = __webpack_require__(3707);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(1933);
// EXTERNAL MODULE: ./src/model/formats/json-file.ts
var json_file = __webpack_require__(3973);
// EXTERNAL MODULE: ./src/model/formats/protocol.ts
var protocol = __webpack_require__(7188);
// EXTERNAL MODULE: ./src/model/formats/protocol-file.ts + 1 modules
var protocol_file = __webpack_require__(4273);
;// CONCATENATED MODULE: ./src/model/formats/build-manifest.ts
// Concorde's record of what its build wrote.






/** Its build writes an object keyed by path. Its validation also takes a list of paths, or of objects with one. */
const pathsByPlace = (outputs) => (0,json_value/* isJsonObject */.OW)(outputs)
    ? Object.keys(outputs).map((path) => [path, path])
    : (0,protocol_file/* listOrEmpty */.ly)(outputs).map((item, index) => [index, (0,json_value/* isJsonObject */.OW)(item) ? item.path : item]);
const manifestSchema = schemas/* object */.Ikc({ outputs: schemas/* optional */.lqM(schemas/* unknown */.L5J()) }).check((0,protocol_file/* checking */.dy)(({ outputs = [] }, complain) => {
    if (!(0,json_value/* isJsonObject */.OW)(outputs) && !Array.isArray(outputs))
        complain('must be an object keyed by path, or a list', 'outputs');
    for (const [place, path] of pathsByPlace(outputs))
        complain((0,protocol/* entryFault */.VG)(path), 'outputs', place);
}));
function parseOutputs(bytes) {
    const parsed = (0,json_file/* parseJsonFile */.OW)(paths/* BUILD_MANIFEST_PATH */.Bi, bytes, manifestSchema);
    return 'faults' in parsed ? parsed : { value: pathsByPlace(parsed.value.outputs).map(([, path]) => String(path)) };
}

// EXTERNAL MODULE: ./src/model/formats/glossary.ts
var formats_glossary = __webpack_require__(6020);
// EXTERNAL MODULE: ./src/model/lazy-map.ts
var lazy_map = __webpack_require__(8400);
// EXTERNAL MODULE: ./src/model/policy.ts
var model_policy = __webpack_require__(979);
// EXTERNAL MODULE: ./src/model/spec-files.ts
var spec_files = __webpack_require__(3436);
// EXTERNAL MODULE: ./src/read/batch.ts
var read_batch = __webpack_require__(8024);
;// CONCATENATED MODULE: ./src/read/spec-files.ts










/** The policy alone: the default if there is none, and null if it cannot be read. */
async function readPolicy(tree, faults = []) {
    const batch = await (0,read_batch.readBatch)(tree, [paths/* POLICY_PATH */.l$], faults);
    if (!batch.has(paths/* POLICY_PATH */.l$))
        return model_policy/* DEFAULT_POLICY */.zj;
    return batch.parse(paths/* POLICY_PATH */.l$, (await Promise.all(/* import() */[__webpack_require__.e(6), __webpack_require__.e(318)]).then(__webpack_require__.bind(__webpack_require__, 318))).parsePolicy) ?? null;
}
const byReading = (files) => lazy_map/* LazyMap */.F.of(files, ({ reading }) => reading);
async function readSpecFiles(tree, base) {
    const faults = [];
    const unchanged = (path) => (base?.changed.has(path) ? undefined : base?.files);
    const oldRegistry = unchanged(paths/* REGISTRY_PATH */.aA)?.registry;
    const control = await (0,read_batch.readBatch)(tree, [paths/* INSTALL_PATH */.uz, paths/* BUILD_MANIFEST_PATH */.Bi, ...(oldRegistry ? [] : [paths/* REGISTRY_PATH */.aA])], faults);
    const hasRegistry = oldRegistry !== undefined || control.has(paths/* REGISTRY_PATH */.aA);
    const registry = oldRegistry ?? (hasRegistry ? control.parse(paths/* REGISTRY_PATH */.aA, protocol/* parseRegistry */.l5) : undefined) ?? spec_files/* NO_SPEC_FILES */.y0.registry;
    // With no policy to say who the operators are, a repository's only admin must still be able to repair it.
    const policy = unchanged(paths/* POLICY_PATH */.l$)?.policy ??
        (await readPolicy(tree, faults)) ?? { ...model_policy/* DEFAULT_POLICY */.zj, selfApprove: true };
    const installed = (control.has(paths/* INSTALL_PATH */.uz) ? control.parse(paths/* INSTALL_PATH */.uz, protocol/* parseInstalled */.GB) : undefined) ?? [];
    const hasManifest = (0,model_policy/* readsBuildManifest */.VB)(policy) && control.has(paths/* BUILD_MANIFEST_PATH */.Bi);
    const outputs = (hasManifest ? control.parse(paths/* BUILD_MANIFEST_PATH */.Bi, parseOutputs) : undefined) ?? [];
    const readMetadata = async (readings, isEntry) => {
        const reusable = (reading) => {
            const old = unchanged((0,paths/* metadataPath */.xT)(reading))?.metadata.get(reading);
            return old && (old.block !== null) === isEntry ? old : undefined;
        };
        const batch = await (0,read_batch.readBatch)(tree, readings.filter((reading) => !reusable(reading)).map(paths/* metadataPath */.xT), faults);
        const namedBy = isEntry
            ? 'the registry names its document as an entry'
            : 'a Module owns its document: restore it, or take the document out of that Module\'s "owns"';
        return readings
            .map((reading) => reusable(reading) ??
            batch.parse((0,paths/* metadataPath */.xT)(reading), (bytes) => (0,protocol/* parseMetadata */.jR)(reading, bytes, isEntry), namedBy))
            .filter((file) => file !== undefined);
    };
    const entryReadings = new Set(registry.records.map(({ entry }) => entry));
    const entries = await readMetadata([...entryReadings], true);
    const modules = (0,spec_files/* registeredModules */.AO)({ registry, metadata: byReading(entries) }).values();
    const others = await readMetadata((0,collections/* unique */.Am)(modules.flatMap(({ documents }) => documents)).filter((reading) => !entryReadings.has(reading)), false);
    const path = (0,spec_files/* glossaryPathOf */.zs)(modules);
    const oldGlossary = path === null ? null : unchanged(path)?.glossary;
    const glossary = path === null ? null : oldGlossary?.path === path ? oldGlossary : await (0,read_batch.readGlossary)(tree, path, faults);
    const files = { registry, policy, installed, outputs, glossary, metadata: byReading([...entries, ...others]) };
    const hidden = faults.length > 0 ? await hiddenFaults(tree, files, faults) : [];
    return { hasRegistry, files, faults: [...faults, ...hidden] };
}
// An entry that cannot be read hides the files that it names. Its mirror names them too, so all faults show at once.
const strings = (values) => values.filter((value) => typeof value === 'string');
/** The faults of files that only an unreadable entry names. A mirror may be stale, so a missing file is none. */
async function hiddenFaults(tree, { registry, metadata, glossary }, known) {
    const seen = new Set([...metadata.keys().map(paths/* metadataPath */.xT), glossary?.path]);
    const faulty = new Set(known.map(({ path }) => path));
    const mirrors = registry.records.filter(({ entry }) => faulty.has((0,paths/* metadataPath */.xT)(entry))).map(({ mirror }) => mirror);
    const parsers = new Map();
    for (const reading of strings(mirrors.flatMap(({ owns }) => (0,protocol_file/* listOrEmpty */.ly)(owns))))
        parsers.set((0,paths/* metadataPath */.xT)(reading), (bytes) => (0,protocol/* parseMetadata */.jR)(reading, bytes, false));
    for (const path of strings(mirrors.map((mirror) => mirror.glossary)))
        parsers.set(path, (bytes) => (0,formats_glossary/* parseGlossary */.g)(path, bytes));
    const unread = [...parsers].filter(([path]) => !seen.has(path) && !faulty.has(path) && (0,paths/* pathFault */.a9)(path) === null);
    const faults = [];
    const batch = await (0,read_batch.readBatch)(tree, unread.map(([path]) => path), faults);
    for (const [path, parser] of unread)
        if (batch.has(path))
            batch.parse(path, parser);
    return faults;
}


/***/ })

};
