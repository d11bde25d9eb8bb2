export const id = 324;
export const ids = [324];
export const modules = {

/***/ 7324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gradlePackages: () => (/* binding */ gradlePackages)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/naming.ts
var naming = __webpack_require__(8405);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(1933);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/model/formats/text.ts
var formats_text = __webpack_require__(111);
// EXTERNAL MODULE: ./src/dependencies/manifest.ts
var manifest = __webpack_require__(6220);
;// CONCATENATED MODULE: ./src/dependencies/gradle-script.ts
// Splits a Gradle script, in Groovy or Kotlin, into statements. It makes one pass, and never goes back.


const WORD = /[\w$\u0080-\uffff]+/y;
/** After one of these, a slash in Groovy opens a string and does not divide. */
const BEFORE_A_VALUE = /^[(,=~:[!&|?]$/;
const CONTINUES = /^[,=.+]$/;
const isMark = (token, text) => token?.kind === 'mark' && token.text === text;
const wordOf = (token) => (token?.kind === 'word' ? token.text : '');
function quoteAt(text, at) {
    const quote = text.charAt(at);
    return quote !== '/' && text.startsWith(quote.repeat(3), at) ? quote.repeat(3) : quote;
}
/** Where a string's text ends, or -1. One that must fit a line ends with it, so a misread quote costs no more. */
function endOfString(text, start, isKotlin) {
    const quote = quoteAt(text, start);
    const closers = [quote];
    for (let at = start + quote.length; at < text.length; at += 1) {
        const [closer = '', character] = [closers.at(-1), text.charAt(at)];
        if (text.startsWith(closer, at) && !(closer.length === 3 && text.charAt(at + 3) === character)) {
            closers.pop();
            if (closers.length === 0)
                return at;
            at += closer.length - 1;
        }
        else if (closer === '}') {
            if (!`{"'`.includes(character))
                continue;
            const opened = character === '{' ? '}' : quoteAt(text, at);
            closers.push(opened);
            at += opened.length - 1;
        }
        else if (character === '\n' && closer.length === 1)
            return at;
        else if (character === '\\' && !(isKotlin && closer.length === 3))
            at += 1;
        else if (closer.startsWith('"') && text.startsWith('${', at)) {
            closers.push('}');
            at += 1;
        }
    }
    return closers.length === 1 && quote.length === 1 ? text.length : -1;
}
/** Just past a block comment, or -1. Kotlin's nest. */
function endOfComment(text, start, isKotlin) {
    let depth = 1;
    for (let at = start + 2; at < text.length; at += 1) {
        const step = text.startsWith('*/', at) ? -1 : isKotlin && text.startsWith('/*', at) ? 1 : 0;
        depth += step;
        if (depth === 0)
            return at + 2;
        if (step !== 0)
            at += 1;
    }
    return -1;
}
function tokensOf({ path, text }) {
    const isKotlin = path.endsWith('.kts');
    const lineAt = (0,formats_text/* lineCounter */.LX)(text);
    const tokens = [];
    for (let at = 0; at < text.length;) {
        const [character, line, last] = [text.charAt(at), lineAt(at), tokens.at(-1)];
        const opensSlashy = character === '/' && !isKotlin && last?.kind === 'mark' && BEFORE_A_VALUE.test(last.text);
        if (character !== '\n' && character.trim() === '')
            at += 1;
        else if (text.startsWith('//', at))
            at = Math.max(text.indexOf('\n', at), 0) || text.length;
        else if (text.startsWith('/*', at)) {
            at = endOfComment(text, at, isKotlin);
            if (at === -1)
                throw new manifest/* ManifestFault */._Q(path, line, 'has a comment that is never closed');
        }
        else if (!isKotlin && text.startsWith('$/', at)) {
            const end = text.indexOf('/$', at + 2);
            if (end === -1)
                throw new manifest/* ManifestFault */._Q(path, line, 'has a string that is never closed');
            tokens.push({ kind: 'string', text: text.slice(at + 2, end), line });
            at = end + 2;
        }
        else if (character === '"' || character === "'" || opensSlashy) {
            const [{ length }, end] = [quoteAt(text, at), endOfString(text, at, isKotlin)];
            if (end === -1)
                throw new manifest/* ManifestFault */._Q(path, line, 'has a string that is never closed');
            tokens.push({ kind: 'string', text: text.slice(at + length, end), line });
            at = text.charAt(end) === '\n' ? end : end + length;
        }
        else {
            WORD.lastIndex = at;
            const word = WORD.exec(text)?.[0];
            tokens.push({ kind: word ? 'word' : 'mark', text: word ?? character, line });
            at += word?.length ?? 1;
        }
    }
    return tokens;
}
/**
 * Calls `visit` with each statement and the context of its block. A statement that opens a block ends at the brace,
 * and what `visit` returns for it is that block's context.
 */
function visitStatements(source, outermost, visit) {
    const tokens = tokensOf(source);
    const around = [];
    let block = { context: outermost, brackets: 0 };
    let statement = [];
    const finish = (opensBlock = false) => {
        const finished = statement;
        statement = [];
        return finished.length > 0 ? visit(finished, block.context, opensBlock) : block.context;
    };
    for (const [index, token] of tokens.entries()) {
        const mark = token.kind === 'mark' ? token.text : '';
        if (mark === '{') {
            around.push(block);
            block = { context: finish(true), brackets: 0 };
        }
        else if (mark === '}') {
            finish();
            block = around.pop() ?? block;
        }
        else if (mark === ';')
            finish();
        else if (mark === '\n') {
            const [last, next] = [statement.at(-1), tokens[index + 1]];
            const goesOn = (last?.kind === 'mark' && CONTINUES.test(last.text)) || isMark(next, '{') || isMark(next, '.');
            if (block.brackets <= 0 && !goesOn)
                finish();
        }
        else {
            if (mark === '(' || mark === '[')
                block.brackets += 1;
            if (mark === ')' || mark === ']')
                block.brackets = Math.max(0, block.brackets - 1);
            statement.push(token);
        }
    }
    finish();
}
const MOST_ARGUMENT_TOKENS = 16;
/** The path of a call `project(…)` that starts at this token, and the index just past the call. */
function projectCallAt(statement, at) {
    if (!/^(?:project|findProject)$/.test(wordOf(statement[at])) || !isMark(statement[at + 1], '('))
        return null;
    const following = statement.slice(at + 2, at + 2 + MOST_ARGUMENT_TOKENS);
    const close = following.findIndex((token) => isMark(token, ')'));
    const given = following.slice(0, close === -1 ? undefined : close);
    const named = given.findIndex(({ text }) => text === 'path');
    const index = named === -1 || given.length === 1 ? 0 : named + 2;
    const path = given[index];
    if (path?.kind !== 'string' || path.text.includes('$') || isMark(given[index + 1], '+'))
        return null;
    return { path: path.text, end: at + 3 + given.length };
}

;// CONCATENATED MODULE: ./src/dependencies/gradle-build.ts
// The dependencies that a build.gradle declares, as far as its text says.


/** A configuration or a source set, such as `androidTestImplementation` or `commonTest`. */
const FOR_TESTS = /^(?:\w*Test|test)(?![a-z])|^testing$/;
const COORDINATES = /^[\w.-]+:([\w.-]+)(?::|$)/;
function targetAt(statement, at) {
    const call = projectCallAt(statement, at);
    if (call)
        return { target: { path: call.path }, name: call.path, end: call.end };
    const token = statement[at];
    const artifact = token?.kind === 'string' ? COORDINATES.exec(token.text)?.[1] : undefined;
    if (token && artifact)
        return { target: { artifact }, name: token.text, end: at + 1 };
    if (wordOf(token) !== 'projects')
        return null;
    const accessor = [];
    let end = at + 1;
    for (; isMark(statement[end], '.') && accessor.length < limits/* LIMITS */.b1.nesting; end += 2)
        accessor.push(wordOf(statement[end + 1]));
    return { target: { accessor }, name: ['projects', ...accessor].join('.'), end };
}
/** `testFixtures(project(…))` picks a part of the target, and says nothing of who needs it. */
const namesTests = (statement, at) => {
    const text = statement[at]?.text ?? '';
    return (/^\w{1,100}$/.test(text) && FOR_TESTS.test(text) && !(text === 'testFixtures' && isMark(statement[at + 1], '(')));
};
function blockOf(header, outer) {
    const words = header.map(wordOf);
    if (words[0] === 'if' || words[0] === 'else')
        return outer;
    const start = words[0] === 'configure' ? 2 : 0;
    const call = projectCallAt(header, start);
    const all = isMark(header[start + 1], '.') ? undefined : words[start];
    const subject = call ? { path: call.path } : all === 'subprojects' || all === 'allprojects' ? all : outer.subject;
    const last = words.at(-1);
    return {
        subject,
        lists: last === 'dependencies' || last === 'constraints' ? last : outer.lists,
        isForTests: outer.isForTests || header.some((_, at) => at >= (call?.end ?? 0) && namesTests(header, at)),
    };
}
function parseBuildScript(source) {
    const dependencies = [];
    const outermost = { subject: 'itself', lists: null, isForTests: false };
    visitStatements(source, outermost, (statement, block, opensBlock) => {
        let { isForTests } = block;
        // As in `dependencies.add("api", project(":a"))`.
        let isListed = block.lists === 'dependencies';
        for (let at = 0; at < statement.length;) {
            const found = isListed ? targetAt(statement, at) : null;
            const line = statement[at]?.line ?? 1;
            if (found) {
                const { target, name } = found;
                dependencies.push({
                    subject: block.subject,
                    target,
                    name,
                    line,
                    kind: isForTests ? 'development' : 'manifest',
                });
            }
            isListed ||= wordOf(statement[at]) === 'dependencies' && wordOf(statement[at + 2]) !== 'constraints';
            isForTests ||= namesTests(statement, at);
            at = found?.end ?? at + 1;
        }
        return opensBlock ? blockOf(statement, block) : block;
    });
    return dependencies;
}

// EXTERNAL MODULE: ./src/dependencies/reader.ts
var dependencies_reader = __webpack_require__(3770);
;// CONCATENATED MODULE: ./src/dependencies/gradle-settings.ts
// The projects that a settings.gradle includes, as far as its text says.



const BUILD_LOGIC = /(?:^|\/)(?:build-?(?:logic|src|plugins|conventions)|gradle\/plugins)[^/]*\//i;
const ROOT_IN_STRING = /^\$\{?(?:rootDir|settingsDir|rootProject\.projectDir)(?:\.(?:path|absolutePath))?\}?/;
/** What may stand around the strings of a list, or of a path, that is spelled out. */
const LITERAL_WORDS = /^(?:listOf|arrayOf|toTypedArray|String|as|new|java|io|File|file|resolve|rootDir|settingsDir|rootProject|projectDir)$/;
const namesIn = (path) => path.split(':').filter(Boolean).slice(0, limits/* LIMITS */.b1.nesting);
const emptySettings = (directory) => ({
    root: { name: directory.split('/').at(-2) ?? '', directory, isImplied: false, children: new Map() },
    builds: [],
    isComputed: false,
});
/** The strings of an expression, or null if anything in it is computed. */
function literalsIn(tokens) {
    const strings = tokens.flatMap(({ kind, text }) => (kind === 'string' ? [text.replace(ROOT_IN_STRING, '.')] : []));
    const isComputed = tokens.some(({ kind, text }) => (kind === 'word' ? !LITERAL_WORDS.test(text) : text === '+'));
    return isComputed || strings.length === 0 || strings.some((text) => text.includes('$')) ? null : strings;
}
function include(root, path) {
    let parent = root;
    for (const name of namesIn(path)) {
        const directory = parent.directory === null ? null : (0,dependencies_reader/* directoryInside */.w1)(parent.directory, name);
        const child = parent.children.get(name) ?? { name, directory, parent, isImplied: true, children: new Map() };
        parent.children.set(name, child);
        parent = child;
    }
    parent.isImplied = false;
}
function parseSettings(source, directory) {
    const settings = emptySettings(directory);
    const { root } = settings;
    const subjectOf = (statement) => {
        const start = wordOf(statement[0]) === 'settings' ? 2 : 0;
        if (wordOf(statement[start]) === 'rootProject')
            return wordOf(statement[start + 2]) === 'children' ? undefined : root;
        const path = projectCallAt(statement, start)?.path;
        if (path === undefined)
            return undefined;
        return namesIn(path).reduce((parent, name) => parent?.children.get(name), root);
    };
    const assign = (subject, field, value) => {
        if (!subject || value === undefined)
            settings.isComputed ||= field !== 'buildFileName' && subject !== root;
        else if (field === 'projectDir')
            subject.directory = (0,dependencies_reader/* directoryInside */.w1)(directory, value);
        else if (field === 'buildFileName')
            subject.buildFileName = value;
        else {
            subject.parent?.children.delete(subject.name);
            subject.parent?.children.set(value, subject);
            subject.name = value;
        }
    };
    visitStatements(source, { isForTools: false }, (statement, block) => {
        const at = statement.findIndex((token) => /^(?:include\w*|apply)$/.test(wordOf(token)));
        const [call, given] = [wordOf(statement[at]), statement.slice(at + 1)];
        const equals = statement.findIndex((token) => isMark(token, '='));
        const field = wordOf(statement[equals - 1]);
        if (/^(?:projectDir|buildFileName|name)$/.test(field) &&
            (equals > 1 ? isMark(statement[equals - 2], '.') : block.subject))
            assign(subjectOf(statement) ?? block.subject, field, literalsIn(statement.slice(equals + 1))?.join('/'));
        else if (call === 'includeBuild') {
            const build = (0,dependencies_reader/* directoryInside */.w1)(directory, literalsIn(given)?.join('/') ?? '/');
            if (build !== null && !block.isForTools && !BUILD_LOGIC.test(build))
                settings.builds.push(build);
        }
        else if (call === 'include') {
            const paths = literalsIn(given);
            settings.isComputed ||= paths === null;
            for (const path of paths ?? [])
                include(root, path);
        }
        else if (call === 'apply')
            settings.isComputed ||= given.some((token) => wordOf(token) === 'from');
        else if (/^include(?:Sub)?(?:Project|Module)/i.test(call))
            settings.isComputed ||= !block.isForTools;
        const isForTools = block.isForTools || /^(?:pluginManagement|repositories)$/.test(wordOf(statement[0]));
        return { isForTools, subject: subjectOf(statement) };
    });
    return settings;
}

;// CONCATENATED MODULE: ./src/dependencies/gradle.ts
// The projects of a Gradle build and of the builds that it includes, and which of them each dependency means.






const scriptsNamed = (stem) => [`${stem}.gradle`, `${stem}.gradle.kts`];
const SETTINGS = scriptsNamed('settings');
const NO_PROJECT = /(?:^|\/)(?:buildSrc|src\/(?:main|it|\w*[tT]est))\//;
/** By directory. The first is the one at the project root. */
async function readBuilds(reader) {
    const builds = new Map();
    for (let next = ['']; next.length > 0;) {
        const files = next.flatMap((directory) => SETTINGS.map((name) => directory + name));
        const parsed = await reader.parseAll(files, (source, path) => parseSettings(source, (0,naming/* folderOf */.yS)(path)));
        for (const directory of next) {
            const [settings = emptySettings(directory)] = SETTINGS.flatMap((name) => parsed.get(directory + name) ?? []);
            builds.set(directory, settings);
        }
        next = (0,collections/* unique */.Am)([...parsed.values()].flatMap((settings) => settings.builds)).filter((build) => !builds.has(build));
    }
    return builds;
}
const withPaths = (project, names = []) => [
    { ...project, names },
    ...[...project.children.values()].flatMap((child) => withPaths(child, [...names, child.name])),
];
/** A directory that only groups projects, and has no build file, is none itself. */
async function includedProjects(reader, { root }) {
    const included = withPaths(root).flatMap(({ directory, name, names, children, buildFileName, isImplied }) => {
        if (directory === null)
            return [];
        const usual = ['build', name, (0,naming/* baseNameOf */.mv)(directory)].flatMap(scriptsNamed);
        const scripts = (buildFileName === undefined ? usual : [buildFileName]).map((file) => directory + file);
        return [{ names, artifact: name, directory, scripts, isImplied, isLeaf: children.size === 0 }];
    });
    const entries = await reader.tree.find(included.flatMap(({ directory, scripts }) => [...scripts, `${directory}src`, (0,paths/* withoutSlash */.mW)(directory)]));
    const holders = new Set(included.flatMap(({ directory }) => (0,paths/* directoriesOf */.Pv)(directory)));
    return included.flatMap(({ scripts, isImplied, isLeaf, ...project }) => {
        const script = scripts.find((path) => entries.has(path));
        const sources = `${project.directory}src`;
        const hasSources = entries.has(sources) && !holders.has(`${sources}/`);
        const exists = script !== undefined || (hasSources && !isImplied) || (isLeaf && entries.has((0,paths/* withoutSlash */.mW)(project.directory)));
        return exists ? [{ ...project, hasSources, manifest: script ?? scripts[0] ?? '' }] : [];
    });
}
/** Where code lists the projects, every directory with a build file is taken for one, up to the next build. */
async function foundProjects(reader, build) {
    const scripts = (await reader.allFiles()).filter((path) => path.startsWith(build) && /\.gradle(?:\.kts)?$/.test(path));
    const otherBuilds = new Set(scripts.filter((path) => SETTINGS.includes((0,naming/* baseNameOf */.mv)(path))).map(naming/* folderOf */.yS));
    return scripts.flatMap((manifest) => {
        const [directory, inside] = [(0,naming/* folderOf */.yS)(manifest), manifest.slice(build.length)];
        const [stem, folder] = [(0,naming/* baseNameOf */.mv)(manifest).replace(/\.gradle(?:\.kts)?$/, ''), (0,naming/* baseNameOf */.mv)(directory)];
        const isBuildFile = stem === 'build' || `-${stem}`.endsWith(`-${folder}`);
        const isElsewhere = (0,paths/* directoriesOf */.Pv)(inside).some((above) => otherBuilds.has(build + above));
        if (!isBuildFile || isElsewhere || NO_PROJECT.test(inside) || (0,dependencies_reader/* isAmongFixtures */.FS)(inside))
            return [];
        const artifact = stem === 'build' ? folder : stem;
        return [{ names: inside.split('/').slice(0, -1), artifact, directory, manifest, hasSources: false }];
    });
}
const pathOf = (names) => `:${names.join(':')}`;
/** `:core:data-test` is `projects.core.dataTest`. */
const accessorOf = (name) => name
    .replace(/[._-]+(.?)/g, (_, letter) => letter.toUpperCase())
    .replace(/^./, (first) => first.toLowerCase());
const namesFrom = ({ names }, path) => [
    ...(path.startsWith(':') ? [] : names),
    ...namesIn(path),
];
class Build {
    projects;
    isComputed;
    byPath;
    byAccessor;
    byArtifact;
    constructor(projects, isComputed) {
        this.projects = projects;
        this.isComputed = isComputed;
        this.byPath = new Map(projects.map((project) => [pathOf(project.names), project]));
        this.byAccessor = new Map(projects.map((project) => [pathOf(project.names.map(accessorOf)), project]));
        this.byArtifact = (0,collections/* groupBy */.$z)(projects, ({ artifact }) => accessorOf(artifact));
    }
    withArtifact(name = '') {
        const bearers = this.byArtifact.get(accessorOf(name)) ?? [];
        return bearers.length === 1 ? bearers[0] : undefined;
    }
    /** Code may give a project a path that its directory does not spell, so there its last name is enough. */
    at(names) {
        return this.byPath.get(pathOf(names)) ?? (this.isComputed ? this.withArtifact(names.at(-1)) : undefined);
    }
    /** An accessor may go on to a property of the project, such as its path. */
    accessedBy(accessor) {
        const starts = accessor.map((_, index) => accessor.slice(0, accessor.length - index));
        const [found] = starts.flatMap((names) => this.byAccessor.get(pathOf(names)) ?? []);
        return found ?? (this.isComputed ? this.withArtifact(accessor.at(-1)) : undefined);
    }
    /** The projects whose build files may configure this one: itself, and those above it. */
    configurers(project) {
        const above = project.names.flatMap((_, length) => this.byPath.get(pathOf(project.names.slice(0, length))) ?? []);
        return [project, ...above];
    }
}
function appliesTo(project, configurer, { subject }, build) {
    if (typeof subject === 'object')
        return build.at(namesFrom(configurer, subject.path)) === project;
    return subject === 'allprojects' || (subject === 'itself') === (project === configurer);
}
async function gradlePackages(reader) {
    const builds = [];
    const taken = new Set();
    for (const [directory, settings] of await readBuilds(reader)) {
        const included = await includedProjects(reader, settings);
        const projects = [...included, ...(settings.isComputed ? await foundProjects(reader, directory) : [])];
        const isFirst = (project) => taken.size < taken.add(project.directory).size;
        builds.push(new Build(projects.filter(isFirst), settings.isComputed));
    }
    const isPackage = ({ directory, hasSources }) => directory !== '' || hasSources;
    // A single project is better divided by its directories.
    if (builds.flatMap(({ projects }) => projects.filter(isPackage)).length < 2)
        return [];
    const needed = builds.flatMap((build) => build.projects.filter(({ manifest }) => reader.wants(manifest)).flatMap((project) => build.configurers(project)));
    const scripts = await reader.parseAll(needed.map(({ manifest }) => manifest), parseBuildScript);
    const targetOf = (from, build, { target }) => {
        if ('path' in target)
            return build.at(namesFrom(from, target.path));
        if ('accessor' in target)
            return build.accessedBy(target.accessor);
        return builds.flatMap((other, index) => (index > 0 && other !== build && other.withArtifact(target.artifact)) || [])[0];
    };
    const referencesOf = (project, build) => build.configurers(project).flatMap((configurer) => (scripts.get(configurer.manifest) ?? []).flatMap((dependency) => {
        const target = appliesTo(project, configurer, dependency, build) && targetOf(project, build, dependency);
        const { name, kind, line } = dependency;
        return target
            ? [{ name, kind, line: configurer === project ? line : 1, to: { manifest: target.manifest } }]
            : [];
    }));
    return builds.flatMap((build) => build.projects.map((project) => ({
        name: isPackage(project) ? pathOf(project.names) : null,
        directory: project.directory,
        manifest: project.manifest,
        references: reader.wants(project.manifest) ? referencesOf(project, build) : [],
    })));
}


/***/ })

};
