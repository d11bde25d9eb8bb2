export const id = 259;
export const ids = [259];
export const modules = {

/***/ 8259:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dotnetPackages: () => (/* binding */ dotnetPackages)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6644);
/* harmony import */ var _model_manifests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4075);
/* harmony import */ var _model_naming_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8405);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1933);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6914);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3770);
/* harmony import */ var _xml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2915);
// .NET has no list of projects that must be whole, so they are found by their files' names.








/** At the root, or one directory down. */
const SOLUTION = /^(?:[^/]+\/)?[^/]+\.slnx?$/i;
const EXAMPLES = /(?:^|\/)(?:examples?|samples?|demos?|docs?)\//i;
const TEMPLATE_MARK = '.template.config/template.json';
/** MSBuild adds the nearest file of each of these names to a project. */
const SHARED_FILES = ['Directory.Build.props', 'Directory.Build.targets'];
/** Folded, as on Windows, where these paths are mostly written. */
function pathAt(directory, spelled) {
    const path = (0,_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .directoryInside */ .w1)(directory, spelled);
    return path === null ? [] : [(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldPath */ .tu)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutSlash */ .mW)(path))];
}
function projectsIn(source, solution) {
    const spelled = /x$/i.test(solution)
        ? (0,_xml_js__WEBPACK_IMPORTED_MODULE_3__/* .descendantsOf */ .gO)((0,_xml_js__WEBPACK_IMPORTED_MODULE_3__/* .fromXml */ .at)(source, 'Solution')).flatMap(({ attributes }) => attributes.get('Path') ?? [])
        : source.text.split('\n').flatMap((line) => (/^\s*Project\(/.test(line) && line.split('"')[5]) || []);
    return spelled.flatMap((path) => pathAt((0,_model_naming_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(solution), path));
}
/** Stands for the project root in a property's value, where MSBuild has an absolute path. */
const ROOT = '\0/';
const LONGEST_VALUE = 4096;
/** The paths that a project's references name, with its properties filled in. Conditions are taken to hold. */
function referencedPaths(manifest, files) {
    const directory = (0,_model_naming_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(manifest);
    const properties = new Map([
        ['msbuildprojectdirectory', ROOT + directory],
        ['projectdir', ROOT + directory],
        ['solutiondir', ROOT],
    ]);
    const expanded = (text, { path }) => {
        properties.set('msbuildthisfiledirectory', ROOT + (0,_model_naming_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path));
        const filled = text
            .slice(0, LONGEST_VALUE)
            .replace(/\$\((\w+)\)/g, (whole, name) => properties.get(name.toLowerCase()) ?? whole);
        return filled.slice(0, LONGEST_VALUE).trim();
    };
    for (const file of files)
        for (const group of file.elements.filter(({ name }) => name === 'PropertyGroup'))
            for (const { name, text } of group.children)
                properties.set(name.toLowerCase(), expanded(text, file));
    return files.flatMap((file) => file.elements
        .filter(({ name }) => name.toLowerCase() === 'projectreference')
        .flatMap(({ attributes, line }) => (attributes.get('Include') ?? '').split(';').flatMap((spelled) => {
        const filled = expanded(spelled, file).replaceAll('%20', ' ');
        const paths = filled.startsWith(ROOT)
            ? pathAt('', `./${filled.slice(ROOT.length)}`)
            : pathAt(directory, filled);
        const place = { name: spelled.trim(), line: file.path === manifest ? line : 1, kind: 'manifest' };
        return paths.map((path) => ({ ...place, path }));
    })));
}
function parseBuildFile(source, path) {
    const project = (0,_xml_js__WEBPACK_IMPORTED_MODULE_3__/* .fromXml */ .at)(source, 'Project');
    if ((0,_model_manifests_js__WEBPACK_IMPORTED_MODULE_6__/* .ecosystemOf */ .M)(path) === 'dotnet')
        return { path, elements: (0,_xml_js__WEBPACK_IMPORTED_MODULE_3__/* .descendantsOf */ .gO)(project) };
    // A shared file's conditions pick among its projects, and cannot be evaluated here.
    const isCertain = ({ attributes }) => !attributes.has('Condition');
    const items = (0,_xml_js__WEBPACK_IMPORTED_MODULE_3__/* .elementsAt */ .Z0)(project, 'ItemGroup')
        .filter(isCertain)
        .flatMap(({ children }) => children.filter(isCertain));
    return { path, elements: [...(0,_xml_js__WEBPACK_IMPORTED_MODULE_3__/* .elementsAt */ .Z0)(project, 'PropertyGroup'), ...items] };
}
async function dotnetPackages(reader) {
    const files = await reader.allFiles();
    const found = files.filter((path) => /proj$/i.test(path) && (0,_model_manifests_js__WEBPACK_IMPORTED_MODULE_6__/* .ecosystemOf */ .M)(path) === 'dotnet');
    if (found.length < 2)
        return [];
    const existing = new Set(files);
    const nearest = (manifest, name) => ['', ...(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .directoriesOf */ .Pv)(manifest)].map((above) => above + name).findLast((path) => existing.has(path));
    const buildFilesOf = (manifest) => {
        const [props, targets] = SHARED_FILES.map((name) => nearest(manifest, name));
        return [props, manifest, targets].filter((path) => path !== undefined);
    };
    const solutions = files.filter((path) => SOLUTION.test(path) && !(0,_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .isFixtureFolder */ .cc)((0,_model_naming_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path)) && !EXAMPLES.test(path));
    await reader.load([...solutions, ...found.filter(reader.wants).flatMap(buildFilesOf)]);
    const listed = new Set([...(await reader.parseAll(solutions, projectsIn)).values()].flat());
    const isListed = (manifest) => listed.has((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldPath */ .tu)(manifest));
    const isTemplate = (manifest) => Boolean(nearest(manifest, TEMPLATE_MARK)?.slice(0, -TEMPLATE_MARK.length));
    const projects = found.filter((path) => isListed(path) || !((0,_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .isAmongFixtures */ .FS)(path) || isTemplate(path)));
    // A repository in another language may have examples in C#.
    if ((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(projects.filter((path) => !EXAMPLES.test(path) || isListed(path)).map(_model_naming_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)).length < 2)
        return [];
    const parsed = await reader.parseAll(projects.filter(reader.wants).flatMap(buildFilesOf), parseBuildFile);
    const byPath = new Map(projects.map((manifest) => [(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldPath */ .tu)(manifest), manifest]));
    const projectsAt = (path) => (path.includes('*') ? [...byPath.keys()].filter((0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .matcherOf */ .K)([path])) : [path]).flatMap((key) => byPath.get(key) ?? []);
    const referencesOf = (from) => referencedPaths(from, buildFilesOf(from).flatMap((path) => parsed.get(path) ?? [])).flatMap(({ path, ...place }) => projectsAt(path).map((manifest) => ({ ...place, to: { manifest } })));
    return projects.map((manifest) => ({
        name: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(manifest).name,
        manifest,
        directory: (0,_model_naming_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(manifest),
        isUnlisted: !isListed(manifest),
        references: parsed.has(manifest) ? referencesOf(manifest) : [],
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
