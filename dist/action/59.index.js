export const id = 59;
export const ids = [59,24];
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

/***/ 5059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readRevisedDocuments: () => (/* binding */ readRevisedDocuments)
/* harmony export */ });
/* harmony import */ var _judge_needs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6038);
/* harmony import */ var _model_formats_protocol_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7188);
/* harmony import */ var _model_json_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3707);
/* harmony import */ var _model_lazy_map_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8400);
/* harmony import */ var _model_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9455);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1933);
/* harmony import */ var _model_spec_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3436);
/* harmony import */ var _batch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8024);








/** What decides which files are read, and which Module is the root. */
const frameOf = (file) => file?.block && [file.block.owns, file.block.glossary, file.block.contains.map(({ target }) => target)];
/** Null if the change does more, or has a fault. The glossary stays the base's. */
async function readRevisedDocuments(tree, changed, project, before) {
    if ((0,_judge_needs_js__WEBPACK_IMPORTED_MODULE_4__/* .changesSettings */ .V9)([...changed]))
        return null;
    const readings = project.readings.filter((reading) => changed.has((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .metadataPath */ .xT)(reading)));
    const faults = [];
    const isRegistryEdited = changed.has(_model_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .REGISTRY_PATH */ .aA);
    const paths = [...readings.map(_model_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .metadataPath */ .xT), ...(isRegistryEdited ? [_model_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .REGISTRY_PATH */ .aA] : [])];
    const batch = await (0,_batch_js__WEBPACK_IMPORTED_MODULE_3__.readBatch)(tree, paths, faults);
    const registry = isRegistryEdited ? batch.parse(_model_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .REGISTRY_PATH */ .aA, _model_formats_protocol_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRegistry */ .l5) : before.registry;
    if (!registry || !(0,_model_spec_files_js__WEBPACK_IMPORTED_MODULE_2__/* .sameModules */ .st)(before.registry, registry))
        return null;
    const parsed = readings.flatMap((reading) => {
        const isEntry = before.metadata.get(reading)?.block !== null;
        return batch.parse((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .metadataPath */ .xT)(reading), (bytes) => (0,_model_formats_protocol_js__WEBPACK_IMPORTED_MODULE_0__/* .parseMetadata */ .jR)(reading, bytes, isEntry)) ?? [];
    });
    const keepsFrame = (file) => (0,_model_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .sameJson */ .Vk)(frameOf(file), frameOf(before.metadata.get(file.reading)));
    if (faults.length > 0 || !parsed.every(keepsFrame))
        return null;
    const fresh = _model_lazy_map_js__WEBPACK_IMPORTED_MODULE_7__/* .LazyMap */ .F.of(parsed, ({ reading }) => reading);
    const files = { ...before, registry, metadata: before.metadata.revised(before.metadata.keys(), fresh) };
    const owners = new Set(readings.flatMap((reading) => project.ownersAt(reading)));
    const modules = (0,_model_spec_files_js__WEBPACK_IMPORTED_MODULE_2__/* .registeredModules */ .AO)(files);
    const edited = registry.records
        .filter(({ id, mirror }, index) => owners.has(id) || !(0,_model_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .sameJson */ .Vk)(mirror, before.registry.records[index]?.mirror))
        .flatMap(({ id }) => modules.get(id) ?? []);
    return { files, outline: (0,_model_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .revisedOutline */ .n)(project.outline, edited, files.metadata) };
}


/***/ })

};
