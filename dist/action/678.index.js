export const id = 678;
export const ids = [678];
export const modules = {

/***/ 678:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mavenPackages: () => (/* binding */ mavenPackages)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6644);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);
/* harmony import */ var _model_naming_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8405);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1933);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3770);
/* harmony import */ var _xml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2915);






const MANIFEST = 'pom.xml';
/** Properties that name each other could otherwise grow without end. */
const LONGEST_VALUE = 1024;
/** Any profile may be active, so each counts like the project itself. */
const everywhere = (project, ...names) => [project, ...(0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsAt */ .Z0)(project, 'profiles', 'profile')].flatMap((part) => (0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsAt */ .Z0)(part, ...names));
class Pom {
    manifest;
    project;
    parent;
    properties = new Map();
    constructor(manifest, project) {
        this.manifest = manifest;
        this.project = project;
        for (const { children } of everywhere(project, 'properties').reverse())
            for (const { name, text } of children)
                this.properties.set(name, text.trim());
    }
    /** Itself, and then what it inherits from. */
    get lineage() {
        const lineage = new Set();
        for (let pom = this; pom && !lineage.has(pom) && lineage.size < _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.nesting; pom = pom.parent)
            lineage.add(pom);
        return [...lineage];
    }
    get name() {
        return this.expanded(`${this.property('project.groupId') ?? ''}:${this.property('project.artifactId') ?? ''}`);
    }
    /** Of a dependency, a plugin or a parent. */
    nameIn(element) {
        return this.expanded(`${(0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(element, 'groupId') ?? ''}:${(0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(element, 'artifactId') ?? ''}`);
    }
    /** A property that nothing here defines stays as it is spelled. */
    expanded(spelled) {
        let text = spelled;
        for (let round = 0; round < _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.nesting && text.length <= LONGEST_VALUE; round += 1) {
            const next = text.replace(/\$\{([^${}]+)\}/g, (whole, name) => this.property(name)?.slice(0, LONGEST_VALUE) ?? whole);
            if (next === text)
                break;
            text = next;
        }
        return text;
    }
    /** The POM that a module or a parent's `relativePath` leads to. */
    manifestAt(spelled) {
        const path = (0,_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryInside */ .w1)((0,_model_naming_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(this.manifest), this.expanded(spelled.trim()));
        return path === null ? [] : [path.endsWith('.xml/') ? (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutSlash */ .mW)(path) : path + MANIFEST];
    }
    property(name) {
        const [, parent, field] = /^(?:project\.|pom\.)?(parent\.)?(groupId|artifactId)$/.exec(name) ?? [];
        const defined = this.lineage.find(({ properties }) => properties.has(name))?.properties.get(name);
        if (defined !== undefined || field === undefined)
            return defined;
        return (parent ? undefined : (0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(this.project, field)) ?? (0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(this.project, 'parent', field);
    }
}
const artifactOf = (name) => name.slice(name.lastIndexOf(':') + 1);
/** Finds a POM by its coordinates. Where a group is a property that is defined elsewhere, the artifact decides. */
function finderIn(poms) {
    const named = [...poms].map((pom) => ({ pom, name: pom.name }));
    const byArtifact = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(named, ({ name }) => artifactOf(name));
    return (name) => {
        const bearers = byArtifact.get(artifactOf(name)) ?? [];
        const likely = () => bearers.filter((bearer) => `${name}${bearer.name}`.includes('${'));
        return (bearers.find((bearer) => bearer.name === name) ?? likely()[0])?.pom;
    };
}
/** The POMs that the root's modules lead to, a level in each batch, and the parents that only a path leads to. */
async function readPoms(reader) {
    const poms = new Map();
    for (let next = [...(await reader.existing([MANIFEST]))]; next.length > 0;) {
        const parsed = await reader.parseAll(next, (source, path) => new Pom(path, (0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .fromXml */ .at)(source, 'project')));
        for (const manifest of next)
            poms.set(manifest, parsed.get(manifest));
        const all = [...poms.values()].filter((pom) => pom !== undefined);
        const find = finderIn(all);
        for (const pom of all)
            pom.parent ??= (0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsAt */ .Z0)(pom.project, 'parent').map((named) => find(pom.nameIn(named)))[0];
        const modules = [...parsed.values()].flatMap((pom) => [
            ...everywhere(pom.project, 'modules', 'module'),
            ...everywhere(pom.project, 'subprojects', 'subproject'),
        ].flatMap(({ text }) => pom.manifestAt(text)));
        const parents = [...parsed.values()].flatMap((pom) => pom.parent || (0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsAt */ .Z0)(pom.project, 'parent').length === 0
            ? []
            : pom.manifestAt((0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(pom.project, 'parent', 'relativePath') ?? '..'));
        next = [...(await reader.existing((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...modules, ...parents]).filter((path) => !poms.has(path))))];
    }
    return poms;
}
function referencesOf(pom, find) {
    const [parent] = (0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsAt */ .Z0)(pom.project, 'parent');
    const managedIn = ({ project }) => everywhere(project, 'dependencyManagement', 'dependencies', 'dependency');
    const managed = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .lazy */ .RZ)(() => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(pom.lineage.flatMap(managedIn), (element) => pom.nameIn(element)));
    const isPlain = (element) => (0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(element, 'classifier') === undefined && ((0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(element, 'type') ?? 'jar') === 'jar';
    const scopeOf = (element) => {
        const rule = managed()
            .get(pom.nameIn(element))
            ?.find((other) => isPlain(other) === isPlain(element));
        return pom.expanded((0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(element, 'scope') ?? (rule && (0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(rule, 'scope')) ?? '');
    };
    const reference = (element, placed = element) => {
        const name = pom.nameIn(element);
        const manifest = find(name)?.manifest;
        if (manifest === undefined)
            return [];
        const kind = element.name === 'dependency' && scopeOf(element) === 'test' ? 'development' : 'manifest';
        return [{ name, line: ((0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsAt */ .Z0)(placed, 'artifactId')[0] ?? placed).line, kind, to: { manifest } }];
    };
    const tools = everywhere(pom.project, 'build', 'plugins', 'plugin').flatMap((plugin) => [
        plugin,
        ...(0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .descendantsOf */ .gO)(plugin).filter(({ name }) => /^(?:dependency|path|annotationProcessorPath|artifactItem)$/.test(name)),
    ]);
    const own = [
        ...everywhere(pom.project, 'dependencies', 'dependency'),
        ...managedIn(pom).filter((element) => (0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(element, 'scope') === 'import'),
        ...tools,
        ...(parent ? [parent] : []),
    ];
    const inherited = pom.lineage.slice(1).flatMap(({ project }) => (0,_xml_js__WEBPACK_IMPORTED_MODULE_2__/* .elementsAt */ .Z0)(project, 'dependencies', 'dependency'));
    return [
        ...own.flatMap((element) => reference(element)),
        ...inherited.flatMap((element) => reference(element, parent)),
    ];
}
async function mavenPackages(reader) {
    const poms = await readPoms(reader);
    // The root only aggregates, and a single module is better divided by its directories.
    if (poms.size < 3)
        return [];
    const find = finderIn([...poms.values()].filter((pom) => pom !== undefined));
    return [...poms].map(([manifest, pom]) => ({
        name: manifest === MANIFEST ? null : (pom?.name ?? null),
        manifest,
        directory: (0,_model_naming_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(manifest),
        references: pom && reader.wants(manifest) ? referencesOf(pom, find) : [],
    }));
}


/***/ }),

/***/ 2915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   Z0: () => (/* binding */ elementsAt),
/* harmony export */   at: () => (/* binding */ fromXml),
/* harmony export */   gO: () => (/* binding */ descendantsOf)
/* harmony export */ });
/* harmony import */ var htmlparser2__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5455);
/* harmony import */ var _model_formats_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(111);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(817);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6220);
// XML manifests as elements with their lines. An entity that a document defines is never expanded.




const elementOf = (name, line) => ({
    name,
    line,
    attributes: new Map(),
    children: [],
    text: '',
});
const ignore = () => undefined;
/** Returns the root element, which must have this name. The library's parser would mend unmatched tags in silence. */
function fromXml({ path, text }, rootName) {
    const lineAt = (0,_model_formats_text_js__WEBPACK_IMPORTED_MODULE_2__/* .lineCounter */ .LX)(text);
    const refuse = (line, cause) => {
        throw new _manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .ManifestFault */ ._Q(path, line, cause);
    };
    const document = elementOf('', 1);
    const around = [];
    let current = document;
    let [attribute, value] = ['', ''];
    const close = () => {
        current = around.pop() ?? document;
    };
    const addText = (more) => {
        current.text += more;
    };
    const addValue = (more) => {
        value += more;
    };
    const tokenizer = new htmlparser2__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A({ xmlMode: true }, {
        onopentagname(start, end) {
            const element = elementOf(text.slice(start, end), lineAt(start));
            if (around.push(current) > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.nesting)
                refuse(element.line, 'nests too deeply');
            current.children.push(element);
            current = element;
        },
        onclosetag(start, end) {
            const name = text.slice(start, end);
            const expected = current === document ? 'nothing is open' : `<${current.name}> of line ${current.line} is open`;
            if (name !== current.name)
                refuse(lineAt(start), `is not valid XML: it has </${name}> where ${expected}`);
            close();
        },
        onattribname(start, end) {
            [attribute, value] = [text.slice(start, end), ''];
            if (/[<"']/.test(attribute))
                refuse(current.line, `is not valid XML: <${current.name}> lacks a quote or its closing ">"`);
        },
        onattribdata: (start, end) => addValue(text.slice(start, end)),
        onattribentity: (codePoint) => addValue(String.fromCodePoint(codePoint)),
        onattribend: () => current.attributes.set(attribute, value),
        ontext: (start, end) => addText(text.slice(start, end)),
        ontextentity: (codePoint) => addText(String.fromCodePoint(codePoint)),
        oncdata: (start, end, closing) => addText(text.slice(start, end - closing)),
        onselfclosingtag: close,
        onopentagend: ignore,
        oncomment: ignore,
        ondeclaration: ignore,
        onprocessinginstruction: ignore,
        onend: ignore,
    });
    tokenizer.write(text);
    tokenizer.end();
    if (current !== document)
        refuse(current.line, `is not valid XML: <${current.name}> is never closed`);
    const [root, second] = document.children;
    if (second)
        refuse(second.line, `is not valid XML: <${second.name}> stands after the root element`);
    return root?.name === rootName ? root : refuse(root?.line ?? 1, `must have <${rootName}> as its root element`);
}
/** The elements that a path of names leads to. */
const elementsAt = (element, ...names) => names.reduce((found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)), [element]);
const textAt = (element, ...names) => elementsAt(element, ...names)[0]?.text.trim();
const descendantsOf = ({ children }) => children.flatMap((child) => [child, ...descendantsOf(child)]);


/***/ })

};
