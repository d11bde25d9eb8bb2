export const id = 713;
export const ids = [713];
export const modules = {

/***/ 2713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readReadings: () => (/* binding */ readReadings)
});

// EXTERNAL MODULE: ./src/model/formats/encoding.ts + 14 modules
var encoding = __webpack_require__(5596);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./src/model/digest.ts
var digest = __webpack_require__(5305);
// EXTERNAL MODULE: ./src/model/json-value.ts
var json_value = __webpack_require__(3707);
;// CONCATENATED MODULE: ./src/model/formats/anchors.ts
const GROUP = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?((?:<a id=(?:"[^"]+"|'[^']+')><\/a>[ \t]*)+)/;
const HEADING_ID = /\{#([^\s{}]+)\}[ \t]*$/;
function groupAt(at, lastLine) {
    const { text, level, index } = at;
    const region = { at, line: index + 1, lastLine };
    if (level > 0) {
        const id = text.includes('{#') ? HEADING_ID.exec(text)?.[1] : undefined;
        return id === undefined ? null : { ...region, ids: [id], isOpening: false };
    }
    const [whole, tags] = (text.includes('<a id=') && GROUP.exec(text)) || [];
    if (whole === undefined || tags === undefined)
        return null;
    const isOpening = whole.length < text.length || at.itemIndent !== null;
    if (isOpening && !at.opensBlock)
        return null;
    return { ...region, ids: [...tags.matchAll(/id=(["'])(.+?)\1>/g)].map(([, , id = '']) => id), isOpening };
}
function endsRegion({ at, isOpening }, line, startsGroup) {
    if (!isOpening)
        return startsGroup || (line.level > 0 && (at.level === 0 || line.level <= at.level));
    if (line.level > 0 || line.text.trim() === '')
        return true;
    return line.itemIndent === null ? line.opensBlock : line.itemIndent <= (at.itemIndent ?? Number.POSITIVE_INFINITY);
}
/** Takes a reading's lines one by one. */
class AnchorScanner {
    groups = [];
    open = [];
    lastLine;
    constructor(lastLine) {
        this.lastLine = lastLine;
    }
    add(line) {
        const group = groupAt(line, this.lastLine);
        if (this.open.length > 0) {
            for (const earlier of this.open)
                if (endsRegion(earlier, line, group !== null))
                    earlier.lastLine = line.index;
            this.open = this.open.filter(({ lastLine }) => lastLine > line.index);
        }
        if (!group)
            return;
        this.groups.push(group);
        this.open.push(group);
    }
    get anchors() {
        return this.groups.flatMap(({ ids, line, lastLine }) => ids.map((id) => ({ id, line, lastLine })));
    }
}

// EXTERNAL MODULE: ./node_modules/@cfworker/json-schema/dist/esm/dereference.js
var dereference = __webpack_require__(1176);
// EXTERNAL MODULE: ./node_modules/@cfworker/json-schema/dist/esm/validate.js + 3 modules
var validate = __webpack_require__(6623);
;// CONCATENATED MODULE: ./src/model/formats/safe-schema.ts
// A contract's schema is anyone's text. This keeps the keywords that are safe to evaluate, and accepts at least whatever
// the whole schema does, so that leaving one out never blocks a good example.

const PLAIN = new Set([
    ...['$id', '$anchor', '$ref', 'type', 'enum', 'const', 'required', 'dependentRequired', 'uniqueItems', 'multipleOf'],
    ...['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'minLength', 'maxLength'],
    ...['minItems', 'maxItems', 'minContains', 'maxContains', 'minProperties', 'maxProperties'],
]);
/** Each holds a schema, or a list of them. */
const NESTING = new Set([
    ...['items', 'prefixItems', 'additionalItems', 'unevaluatedItems', 'contains'],
    ...['additionalProperties', 'unevaluatedProperties', 'propertyNames'],
    ...['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else'],
]);
const BY_NAME = new Set(['$defs', 'definitions', 'properties', 'dependentSchemas']);
/** A regular expression can take for ever, and the others need more than the schema's own text to mean anything. */
const NEVER_RUN = ['pattern', 'patternProperties', 'format', 'dependencies', '$dynamicRef', '$recursiveRef'];
/** What would refuse too much, once the keyword accepts more than it was meant to. */
const RELYING_ON = {
    not: ['not'],
    if: ['if', 'then', 'else'],
    contains: ['maxContains'],
    oneOf: ['oneOf'],
    patternProperties: ['additionalProperties'],
};
function reduced(schema, areRefsExact) {
    if (Array.isArray(schema)) {
        const items = schema.map((item) => reduced(item, areRefsExact));
        return { schema: items.map((item) => item.schema), isExact: items.every(({ isExact }) => isExact) };
    }
    if (!(0,json_value/* isJsonObject */.OW)(schema))
        return { schema, isExact: true };
    const kept = new Map();
    const widened = [...NEVER_RUN, ...(areRefsExact ? [] : ['$ref'])].filter((key) => Object.hasOwn(schema, key));
    for (const [key, value] of Object.entries(schema)) {
        if (PLAIN.has(key))
            kept.set(key, value);
        const part = NESTING.has(key)
            ? reduced(value, areRefsExact)
            : BY_NAME.has(key)
                ? byName(value, areRefsExact)
                : null;
        if (part)
            kept.set(key, part.schema);
        if (part?.isExact === false)
            widened.push(key);
    }
    if (widened.includes('oneOf'))
        kept.set('allOf', [kept.get('allOf') ?? [], { anyOf: kept.get('oneOf') }].flat());
    const relying = widened.flatMap((key) => ['unevaluatedProperties', 'unevaluatedItems', ...(RELYING_ON[key] ?? [])]);
    for (const key of relying)
        kept.delete(key);
    return { schema: Object.fromEntries(kept), isExact: widened.length === 0 };
}
function byName(schemas, areRefsExact) {
    if (!(0,json_value/* isJsonObject */.OW)(schemas))
        return null;
    const parts = Object.entries(schemas).map(([name, schema]) => ({ name, ...reduced(schema, areRefsExact) }));
    return {
        schema: Object.fromEntries(parts.map(({ name, schema }) => [name, schema])),
        isExact: parts.every(({ isExact }) => isExact),
    };
}
function safeSchema(schema) {
    const first = reduced(schema, true);
    return first.isExact ? first.schema : reduced(schema, false).schema;
}

;// CONCATENATED MODULE: ./src/model/formats/contract-example.ts
// Whether a contract's example satisfies its schema.




/** A few `$ref`s can multiply without end, so the work is bounded by the length of the contract. */
const STEPS_PER_CHARACTER = 400;
const CHARACTERS_PER_STEP = 50;
const LONGEST_CAUSE = 200;
/** Keeps a relative `$ref` from resolving to a part of the schema. Nothing is ever fetched. */
const NOWHERE = new URL('contract://example/');
const schemaShape = schemas/* custom */.IeY((value) => typeof value === 'boolean' || (0,json_value/* isJsonObject */.OW)(value));
/** Wraps values so that reading them, at any depth, spends steps, and throws when none is left. */
function meter(steps) {
    let left = steps;
    const metered = (value) => {
        left -= typeof value === 'string' ? 1 + value.length / CHARACTERS_PER_STEP : 1;
        if (left < 0)
            throw new RangeError('out of steps');
        return typeof value === 'object' && value !== null
            ? new Proxy(value, { get: (target, key) => metered(Reflect.get(target, key)) })
            : value;
    };
    return metered;
}
function draftOf(schema) {
    const named = (0,json_value/* isJsonObject */.OW)(schema) ? String(schema.$schema) : '';
    return named.includes('draft-04') ? '4' : /draft-0[67]/.test(named) ? '7' : '2020-12';
}
/** What is wrong, as words that follow the contract's name, or null. `body` must be a JSON object with both fields. */
function exampleFault(body) {
    // Parsed afresh, since the library compares numbers as doubles.
    const { schema, example } = schemas/* object */.Ikc({ schema: schemas/* unknown */.L5J(), example: schemas/* unknown */.L5J() }).parse(JSON.parse(body));
    const safe = schemaShape.safeParse((0,json_value/* isJsonObject */.OW)(schema) ? safeSchema(schema) : schema).data;
    if (safe === undefined)
        return 'has a "schema" that is not a JSON Schema object';
    try {
        const lookup = (0,dereference/* dereference */.DS)(safe, undefined, NOWHERE);
        const [outside] = Object.values(lookup).flatMap((part) => typeof part === 'object' && part.$ref && !(String(part.__absolute_ref__) in lookup) ? part.$ref : []);
        if (outside !== undefined)
            return `has the "$ref" ${outside.slice(0, LONGEST_CAUSE)}, which is not in its schema, and nothing else is read: put that part under "$defs"`;
        const metered = meter(body.length * STEPS_PER_CHARACTER);
        const { errors } = (0,validate/* validate */.t)(metered(example), metered(safe), draftOf(schema), metered(lookup));
        const deepest = errors.findLast(({ keyword }) => keyword !== 'false') ?? errors[0];
        if (!deepest)
            return null;
        const place = `example${deepest.instanceLocation.slice(1)}`;
        return `has an example that does not satisfy its schema, at ${`${place}: ${deepest.error}`.replace(/\.$/, '').slice(0, LONGEST_CAUSE)}`;
    }
    catch (error) {
        return error instanceof RangeError
            ? 'takes too many steps to check: look for a "$ref" that leads back to itself, or shorten the example'
            : 'has a "schema" with a keyword whose value is not valid';
    }
}

// EXTERNAL MODULE: ./src/model/formats/json.ts + 2 modules
var formats_json = __webpack_require__(3956);
// EXTERNAL MODULE: ./src/model/formats/markdown.ts
var markdown = __webpack_require__(5493);
// EXTERNAL MODULE: ./src/model/formats/text.ts
var formats_text = __webpack_require__(111);
;// CONCATENATED MODULE: ./src/model/formats/reading.ts
// Scans lines as Concorde does, rather than parsing CommonMark, so that both tools find the same promises.









const HEADING = /^(#{1,6})(?:[ \t]|$)/;
const DEFINING = /^#{2,5}[ \t]+((req|scenario)\.\S+)[ \t]+[—–-][ \t]+\S/;
/** Also where Markdown or this scanner would see no heading: indented, or with no space after its marks. */
const LIKE_DEFINING = /^ {0,3}(?:#{2,6}[ \t]*|#[ \t]+)((?:<a [^<>]*><\/a>[ \t]?|[\d.]+[ \t])?[*_`]*)((req|scenario)\.[\w.-]*[a-z0-9])[*_`]*(\s*[—–:-])?/i;
const LIKE_CONTRACT = /concorde?[\s_.-]?contract/i;
const OPENS_COMMENT = /^ {0,3}<!--/;
const LIST_ITEM = /^([ \t]*)(?:[-*+]|\d{1,9}[.)])[ \t]/;
const CONTRACT_FIELDS = ['id', 'version', 'schema', 'semantics', 'example'];
const contractSchema = schemas/* object */.Ikc({
    id: schemas/* catch */.MfU(schemas/* nullable */.mee(schemas/* string */.YjP()), null),
    version: schemas/* catch */.MfU(schemas/* nullable */.mee(schemas/* int */.Whr().check(api/* _positive */.NC())), null),
});
const reading_digest = (text) => (0,digest/* sha256 */.s)(text).slice(0, 32);
/** The lines to compare promises by. Every byte that is not UTF-8 decodes to U+FFFD, so such a line stands as its bytes. */
function exactLines(lines, bytes) {
    if (!lines.some((line) => line.includes('\uFFFD')) || (0,encoding/* isMarkedUtf16 */.jb)(bytes))
        return lines;
    return (0,formats_text/* splitLines */.uz)(bytes.toString('latin1')).map((raw, index) => lines[index]?.includes('\uFFFD') ? raw : (lines[index] ?? ''));
}
function readContract(reading, body, line, closed) {
    const fault = (id, cause, faults = [cause]) => {
        reading.fenceFaults.push({ id, line, cause, faults });
    };
    const parsed = (0,formats_json/* parseJsonText */.lk)(body);
    if (!closed || 'faults' in parsed || !(0,json_value/* isJsonObject */.OW)(parsed.value)) {
        const syntax = 'faults' in parsed ? parsed.faults[0] : undefined;
        const cause = syntax ? `${syntax.cause} (line ${line + syntax.line})` : 'does not hold a JSON object';
        if (closed)
            fault(null, cause, ['not an object']);
        else
            fault(null, 'is never closed');
        return;
    }
    const json = parsed.value;
    const { id, version } = contractSchema.parse(json);
    const missing = CONTRACT_FIELDS.filter((field) => !Object.hasOwn(json, field));
    if (missing.length > 0)
        fault(id, `lacks ${missing.map((field) => `"${field}"`).join(', ')}`, missing);
    else if (id === null)
        fault(id, 'has an "id" that is not a string');
    else if (version === null)
        fault(id, 'has a "version" that is not a positive integer');
    const unsatisfied = missing.includes('schema') || missing.includes('example') ? null : exampleFault(body);
    if (unsatisfied !== null)
        reading.fenceFaults.push({
            id,
            line,
            cause: unsatisfied,
            faults: ['unsatisfied'],
            remedy: 'correct the example or the schema',
        });
    if (id === null)
        return;
    const contract = { version, schemaDigest: reading_digest((0,json_value/* canonicalJson */.dj)(json.schema)) };
    reading.promises.push({
        id,
        kind: 'contract',
        reading: reading.path,
        line,
        digest: reading_digest((0,json_value/* canonicalJson */.dj)(json)),
        contract,
    });
    reading.anchors.push({ id, line, lastLine: line });
}
function readSections(reading, lines, exact, headings) {
    // Walking backwards, `ends[level]` is the next heading of that level or a higher one.
    const ends = new Array(7).fill(lines.length);
    for (const { index, level } of headings.toReversed()) {
        const [, id, prefix] = DEFINING.exec(lines[index] ?? '') ?? [];
        if (id !== undefined) {
            let end = ends[level] ?? lines.length;
            while (lines[end - 1]?.trim() === '')
                end -= 1;
            const kind = prefix === 'req' ? 'requirement' : 'scenario';
            reading.promises.push({
                id,
                kind,
                reading: reading.path,
                line: index + 1,
                digest: reading_digest(exact.slice(index, end).join('\n')),
            });
            reading.anchors.push({ id, line: index + 1, lastLine: end });
        }
        ends.fill(index, level);
    }
}
/** A page's title, and a name in code, in capitals or after a number, count only with a dash or colon after them, as a definition has. */
function malformedHeading(line, index) {
    const [, marks, id, prefix = '', separator] = (line.includes('#') && LIKE_DEFINING.exec(line)) || [];
    if (id === undefined || DEFINING.test(line))
        return [];
    const isPlain = marks === '' && prefix === prefix.toLowerCase() && !line.startsWith('# ');
    if (!isPlain && separator === undefined)
        return [];
    return [{ id, kind: prefix.toLowerCase() === 'req' ? 'requirement' : 'scenario', line: index + 1 }];
}
function scanReading(path, bytes) {
    const reading = {
        path,
        promises: [],
        links: [],
        identityLinks: [],
        anchors: [],
        malformedHeadings: [],
        fenceFaults: [],
    };
    const lines = (0,formats_text/* splitLines */.uz)((0,encoding/* decodeText */.g7)(bytes));
    const exact = exactLines(lines, bytes);
    const headings = [];
    const links = new Map();
    let paragraphStart = 0;
    const endParagraph = (end, next) => {
        if (end > paragraphStart) {
            for (const link of (0,markdown/* specLinks */.DW)(lines.slice(paragraphStart, end).join('\n'))) {
                const [{ id, path: to }, line] = [link, paragraphStart + link.lineOffset + 1];
                if (!(0,markdown/* isTermLink */.N$)(link))
                    reading.identityLinks.push({ id, path: to, line, isInline: true });
                else if (!links.has(id))
                    links.set(id, line);
            }
        }
        paragraphStart = next;
    };
    const skipFence = (open, fence) => {
        let close = open + 1;
        while (close < lines.length && !(0,markdown/* closesFence */.Tv)(lines[close] ?? '', fence))
            close += 1;
        if (fence.info.split(/\s/, 1)[0] === 'concorde-contract') {
            readContract(reading, exact.slice(open + 1, close).join('\n'), open + 1, close < lines.length);
        }
        else if (LIKE_CONTRACT.test(fence.info)) {
            const cause = 'defines nothing, since its language is not exactly concorde-contract';
            reading.fenceFaults.push({
                id: null,
                line: open + 1,
                cause,
                faults: ['language'],
                remedy: 'open the fence with concorde-contract alone',
            });
        }
        endParagraph(open, close + 1);
        return close;
    };
    const anchors = new AnchorScanner(lines.length);
    const commented = new Set();
    let isCommented = false;
    for (let index = 0; index < lines.length; index += 1) {
        const text = lines[index] ?? '';
        const fence = (0,markdown/* openingFence */.sv)(text);
        if (fence) {
            if (isCommented)
                commented.add(index + 1);
            index = skipFence(index, fence);
            continue;
        }
        if (isCommented && text.startsWith('#'))
            commented.add(index + 1);
        isCommented = (isCommented || OPENS_COMMENT.test(text)) && !text.includes('-->');
        const level = HEADING.exec(text)?.[1]?.length ?? 0;
        const itemIndent = LIST_ITEM.exec(text)?.[1]?.length ?? null;
        anchors.add({ index, text, level, itemIndent, opensBlock: itemIndent !== null || index === paragraphStart });
        reading.malformedHeadings.push(...malformedHeading(text, index));
        for (const link of (0,markdown/* otherLinks */.Od)(text))
            if (!(0,markdown/* isTermLink */.N$)(link))
                reading.identityLinks.push({ id: link.id, path: link.path, line: index + 1, isInline: false });
        if (level > 0) {
            headings.push({ index, level });
            endParagraph(index, index);
            endParagraph(index + 1, index + 1);
        }
        else if (text.trim() === '')
            endParagraph(index, index + 1);
        else if (itemIndent !== null)
            endParagraph(index, index);
    }
    reading.anchors = [...anchors.anchors, ...reading.anchors];
    endParagraph(lines.length, lines.length);
    readSections(reading, lines, exact, headings);
    // Concorde still sees such a promise and a reader does not, so it counts as changed, and not as removed.
    for (const promise of reading.promises)
        if (commented.has(promise.line))
            promise.digest += ' in a comment';
    reading.promises.sort((a, b) => a.line - b.line);
    reading.links = [...links].map(([concept, line]) => ({ concept, line }));
    return reading;
}

// EXTERNAL MODULE: ./src/model/lazy-map.ts
var lazy_map = __webpack_require__(8400);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/model/spec-files.ts
var spec_files = __webpack_require__(3436);
;// CONCATENATED MODULE: ./src/read/readings.ts





/** Scans those readings that are regular files. One that is too large, or cannot be decoded, is a fault. */
async function readReadings(tree, paths) {
    const readings = [];
    const faults = [];
    const contents = await tree.read(paths, limits/* LIMITS */.b1.fileBytes);
    for (const path of paths) {
        const content = contents.get(path);
        if (!content)
            continue;
        if (!('bytes' in content))
            faults.push((0,spec_files/* fileFault */.bT)(path, (0,limits/* tooLarge */.g$)(content.size), true));
        else {
            readings.push(scanReading(path, content.bytes));
            if ((0,encoding/* isUnmarkedUtf16 */.Ql)(content.bytes))
                faults.push((0,spec_files/* fileFault */.bT)(path, encoding/* UNMARKED_UTF16 */.Ti));
        }
    }
    return { readings: lazy_map/* LazyMap */.F.of(readings, ({ path }) => path), faults };
}


/***/ })

};
