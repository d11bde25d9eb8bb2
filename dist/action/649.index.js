export const id = 649;
export const ids = [649];
export const modules = {

/***/ 9411:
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
const LIST_ITEM = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]/;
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
        }
        ends.fill(index, level);
    }
}
function scanReading(path, bytes) {
    const reading = { path, promises: [], links: [], fenceFaults: [] };
    const lines = (0,formats_text/* splitLines */.uz)((0,encoding/* decodeText */.g7)(bytes));
    const exact = exactLines(lines, bytes);
    const headings = [];
    const links = new Map();
    let paragraphStart = 0;
    const endParagraph = (end, next) => {
        if (end > paragraphStart) {
            for (const { concept, lineOffset } of (0,markdown/* termLinks */.wR)(lines.slice(paragraphStart, end).join('\n'))) {
                if (!links.has(concept))
                    links.set(concept, paragraphStart + lineOffset + 1);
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
        endParagraph(open, close + 1);
        return close;
    };
    for (let index = 0; index < lines.length; index += 1) {
        const line = lines[index] ?? '';
        const fence = (0,markdown/* openingFence */.sv)(line);
        const level = HEADING.exec(line)?.[1]?.length;
        if (fence)
            index = skipFence(index, fence);
        else if (level !== undefined) {
            headings.push({ index, level });
            endParagraph(index, index);
            endParagraph(index + 1, index + 1);
        }
        else if (line.trim() === '')
            endParagraph(index, index + 1);
        else if (LIST_ITEM.test(line))
            endParagraph(index, index);
    }
    endParagraph(lines.length, lines.length);
    readSections(reading, lines, exact, headings);
    reading.promises.sort((a, b) => a.line - b.line);
    reading.links = [...links].map(([concept, line]) => ({ concept, line }));
    return reading;
}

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
    return { readings, faults };
}


/***/ })

};
