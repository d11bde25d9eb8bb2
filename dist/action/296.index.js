export const id = 296;
export const ids = [296,198];
export const modules = {

/***/ 9671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ LONGEST_NAME),
/* harmony export */   h: () => (/* binding */ CAUSES)
/* harmony export */ });
// What the scanners and resolvers of every language share.
/** Longer than the path of any real file, and it bounds the work of resolving one name. */
const LONGEST_NAME = 512;
const CAUSES = {
    conflict: 'has leftover merge conflict markers',
    string: 'has a string that is never closed',
    comment: 'has a comment that is never closed',
    statement: 'has an import that cannot be read',
    nesting: 'nests too deeply',
};


/***/ }),

/***/ 3198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PYTHON: () => (/* binding */ PYTHON),
/* harmony export */   scanPython: () => (/* binding */ scanPython)
/* harmony export */ });
/* harmony import */ var _import_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9671);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8316);


const FORMATTED = /(?:^|\W)(?:r?[ft]|[ft]r)$/i;
const PYTHON = {
    lineComment: '#',
    blockComments: 'none',
    stringAt(text, at) {
        const mark = text.charAt(at);
        if (mark === '`')
            return null;
        const isMultiline = text.startsWith(mark.repeat(3), at);
        const interpolation = FORMATTED.test(text.slice(Math.max(0, at - 3), at)) ? '{' : undefined;
        return { quote: isMultiline ? mark.repeat(3) : mark, isMultiline, hasEscapes: true, interpolation };
    },
};
/** `a.b as c, d`, in brackets or not, or `*`. */
function listedNames(tokens, start) {
    if (tokens[start]?.startsLine)
        return [];
    if ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[start], '*'))
        return ['*'];
    const names = [];
    for (let index = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[start], '(') ? start + 1 : start; !(0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[index], 'import'); index += 1) {
        const { name, end } = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .dottedName */ ._)(tokens, index);
        if (name === '')
            break;
        names.push(name);
        index = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[end], 'as') ? end + 2 : end;
        if (!(0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[index], ','))
            break;
    }
    return names;
}
/** What stands between `from` and `import`, as the start of a name, and the index after it. */
function sourceAt(tokens, start) {
    let index = start;
    while ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[index], '.'))
        index += 1;
    const dots = '.'.repeat(index - start);
    if ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[index], 'import'))
        return { prefix: dots, end: index };
    const { name, end } = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .dottedName */ ._)(tokens, index);
    return { prefix: `${dots}${name}.`, end };
}
function scanPython(text) {
    let { tokens, fault } = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .tokenize */ .q)(text, PYTHON);
    const imports = [];
    for (let index = 0; index < tokens.length; index += 1) {
        const [before, token] = [tokens[index - 1], tokens[index]];
        if (token === undefined || !(token.startsLine || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(before, ';') || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(before, ':')))
            continue;
        if (!(0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(token, 'import') && !(0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(token, 'from'))
            continue;
        const { prefix, end } = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(token, 'from') ? sourceAt(tokens, index + 1) : { prefix: '', end: index };
        const names = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[end], 'import') ? listedNames(tokens, end + 1) : [];
        // Inside brackets, a line may start with the `from` of `yield from`.
        if (names.length === 0 && token.depth === 0)
            fault ??= { at: token.at, cause: _import_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .h.statement };
        for (const name of names)
            imports.push({ name: prefix + name, at: token.at });
        index = Math.max(index, end - 1);
    }
    return { imports, fault };
}


/***/ }),

/***/ 8316:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ dottedName),
/* harmony export */   is: () => (/* binding */ is),
/* harmony export */   q: () => (/* binding */ tokenize)
/* harmony export */ });
/* harmony import */ var _import_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9671);
// One pass over Python, Go, Java or Kotlin that tells code from comments and strings.

const CLOSERS = new Map([
    ['(', ')'],
    ['[', ']'],
    ['{', '}'],
]);
const WORD = /[\w$\p{L}\p{N}\p{M}]+/uy;
const SPACE = /[^\S\n]+/y;
const QUOTED_NAME = /`[^`\n]+`/y;
class Tokenizer {
    tokens = [];
    fault = null;
    text;
    syntax;
    open = [];
    at = 0;
    startsLine = true;
    constructor(text, syntax) {
        this.text = text;
        this.syntax = syntax;
        while (this.at < text.length) {
            const innermost = this.open.at(-1);
            if (innermost && 'form' in innermost)
                this.readString(innermost.form, innermost.at);
            else
                this.readCode();
        }
        const left = this.open.at(-1);
        if (left)
            this.fail(left.at, 'form' in left ? _import_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .h.string : `has a "${text[left.at]}" that is never closed`);
    }
    fail(at, cause) {
        this.fault ??= { at, cause };
    }
    push(kind, text, at) {
        this.tokens.push({ kind, text, at, depth: this.open.length, startsLine: this.startsLine });
        this.startsLine = false;
    }
    skips(pattern) {
        pattern.lastIndex = this.at;
        if (!pattern.test(this.text))
            return false;
        this.at = pattern.lastIndex;
        return true;
    }
    skipLine() {
        const end = this.text.indexOf('\n', this.at);
        this.at = end === -1 ? this.text.length : end;
    }
    readCode() {
        const { text, at, syntax } = this;
        const character = text.charAt(at);
        if (character === '\n') {
            this.startsLine = true;
            this.at += 1;
        }
        else if (this.skips(SPACE))
            return;
        else if (this.skips(WORD))
            this.push('word', text.slice(at, this.at), at);
        else if (text.startsWith(syntax.lineComment, at))
            this.skipLine();
        else if (syntax.blockComments !== 'none' && text.startsWith('/*', at))
            this.skipComment();
        else if ('"\'`'.includes(character))
            this.readQuote();
        else if (text.startsWith('\\\n', at))
            this.at += 2;
        else if (this.startsLine && text.startsWith('<<<<<<<', at)) {
            this.fail(at, _import_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .h.conflict);
            this.skipLine();
        }
        else
            this.readMark(character);
    }
    skipComment() {
        const { text, at: start } = this;
        let depth = 1;
        for (this.at += 2; depth > 0 && this.at < text.length;) {
            const opens = this.syntax.blockComments === 'nested' && text.startsWith('/*', this.at);
            const closes = text.startsWith('*/', this.at);
            depth += Number(opens) - Number(closes);
            this.at += opens || closes ? 2 : 1;
        }
        if (depth > 0)
            this.fail(start, _import_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .h.comment);
    }
    readQuote() {
        const { text, at } = this;
        const form = this.syntax.stringAt(text, at);
        if (form) {
            this.open.push({ at, form });
            this.at += form.quote.length;
        }
        else if (this.skips(QUOTED_NAME))
            this.push('word', text.slice(at + 1, this.at - 1), at);
        else
            this.readMark(text.charAt(at));
    }
    readMark(mark) {
        const { at, open } = this;
        const [outer, innermost] = [open.at(-2), open.at(-1)];
        this.at += 1;
        // What follows the colon in Python's f"{x:#x}" is text again.
        if (mark === ':' && outer && 'form' in outer && outer.form.interpolation === '{')
            open.pop();
        else if (innermost && 'closer' in innermost && innermost.closer === mark)
            open.pop();
        else if (')]}'.includes(mark)) {
            if (innermost)
                this.fail(innermost.at, `has a "${this.text[innermost.at]}" that is never closed`);
            else
                this.fail(at, `has a "${mark}" that closes nothing`);
            open.pop();
        }
        else if (mark === '\0')
            this.fail(at, 'has a zero byte');
        this.push('mark', mark, at);
        const closer = CLOSERS.get(mark);
        if (closer)
            open.push({ at, closer });
    }
    /** Up to its end, or to the next code inside it. */
    readString({ quote, isMultiline, hasEscapes, interpolation }, start) {
        const { text } = this;
        const from = this.at;
        for (let at = from; at < text.length; at += 1) {
            const character = text[at];
            if (character === '\\' && hasEscapes)
                at += text[at + 1] === interpolation ? 0 : 1;
            else if (character === '\n' && !isMultiline) {
                this.fail(start, _import_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .h.string);
                this.open.pop();
                this.at = at;
                return;
            }
            else if (character === quote[0] && text.startsWith(quote, at)) {
                // With no escapes, quotes just before the closing ones are part of the string.
                while (!hasEscapes && quote.length > 1 && text[at + quote.length] === character)
                    at += 1;
                this.open.pop();
                this.push('string', from === start + quote.length ? text.slice(from, at) : '', start);
                this.at = at + quote.length;
                return;
            }
            else if (interpolation === '{' && text.startsWith('{{', at))
                at += 1;
            else if (interpolation !== undefined && text.startsWith(interpolation, at)) {
                this.at = at + interpolation.length;
                this.push('mark', '{', this.at - 1);
                this.open.push({ at: this.at - 1, closer: '}' });
                return;
            }
        }
        this.at = text.length;
    }
}
const tokenize = (text, syntax) => new Tokenizer(text, syntax);
/** Whether a token is this word or mark, and not a string that spells it. */
const is = (token, text) => token?.text === text && token.kind !== 'string';
/** The words joined by dots from an index on, and the index after them. The name is empty where there is no word. */
function dottedName(tokens, start) {
    const first = tokens[start];
    if (first?.kind !== 'word')
        return { name: '', end: start };
    let [name, end] = [first.text, start + 1];
    for (; is(tokens[end], '.') && tokens[end + 1]?.kind === 'word'; end += 2)
        name += `.${tokens[end + 1]?.text}`;
    return { name: name.length > _import_js__WEBPACK_IMPORTED_MODULE_0__/* .LONGEST_NAME */ .B ? name.slice(0, _import_js__WEBPACK_IMPORTED_MODULE_0__/* .LONGEST_NAME */ .B + 1) : name, end };
}


/***/ }),

/***/ 5296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scanVerifications: () => (/* binding */ scanVerifications)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/formats/encoding.ts + 14 modules
var encoding = __webpack_require__(5596);
// EXTERNAL MODULE: ./src/model/formats/text.ts
var formats_text = __webpack_require__(111);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/dependencies/imports/python/scan.ts
var scan = __webpack_require__(3198);
// EXTERNAL MODULE: ./src/dependencies/imports/tokens.ts
var imports_tokens = __webpack_require__(8316);
;// CONCATENATED MODULE: ./src/dependencies/verifies/python.ts


const STRING_PREFIX = /^[ru]$/i;
/** A closing bracket has the depth of what is around it. */
const startsStatement = (token) => token.startsLine && token.depth === 0 && ![')', ']', '}'].some((closer) => (0,imports_tokens.is)(token, closer));
/** The arguments of a call that are plain strings. Python joins strings that follow each other. */
function stringArguments(tokens, open) {
    const found = [];
    const outside = tokens[open]?.depth ?? 0;
    let argument = '';
    for (let index = open + 1, token = tokens[index]; token; token = tokens[++index]) {
        const isLast = token.depth <= outside;
        if (isLast || ((0,imports_tokens.is)(token, ',') && token.depth === outside + 1)) {
            if (argument)
                found.push(argument);
            if (isLast)
                break;
            argument = '';
        }
        else if (token.kind === 'string')
            argument = argument === null ? null : argument + token.text;
        else if (!/^[()]$/.test(token.text) && !(STRING_PREFIX.test(token.text) && tokens[index + 1]?.kind === 'string'))
            argument = null;
    }
    return found;
}
function scanDecorators(text) {
    const { tokens, fault } = (0,imports_tokens/* tokenize */.q)(text, scan.PYTHON);
    const named = [];
    let pending = [];
    let functionIndent = Number.POSITIVE_INFINITY;
    tokens.forEach((token, index) => {
        if (!startsStatement(token))
            return;
        const indent = token.at - text.lastIndexOf('\n', token.at) - 1;
        if (indent > functionIndent)
            return;
        functionIndent = Number.POSITIVE_INFINITY;
        if ((0,imports_tokens.is)(token, '@')) {
            const { name, end } = (0,imports_tokens/* dottedName */._)(tokens, index + 1);
            if (/(?:^|\.)verifies$/.test(name) && (0,imports_tokens.is)(tokens[end], '('))
                pending.push(stringArguments(tokens, end).map((argument) => ({ name: argument, at: token.at })));
            return;
        }
        if ((0,imports_tokens.is)(tokens[(0,imports_tokens.is)(token, 'async') ? index + 1 : index], 'def')) {
            functionIndent = indent;
            named.push(pending.flat());
        }
        pending = [];
    });
    return { named: named.flat(), fault };
}

;// CONCATENATED MODULE: ./src/dependencies/verifies/scan.ts





const COMMENT = /^[^\S\n\u2028\u2029]*\/\/[^\S\n]*verifies:(.*)/gm;
/** Quotes around a name, and a full stop after it. */
const MARKS = /^[`'"]|[`'"]?\.?$/g;
const DECORATOR = /^[ \t]*@[\w. \t]*\bverifies\b/m;
/** Concorde goes by lines here, so one inside a template or a block comment counts too. */
const scanComments = (text) => [...text.matchAll(COMMENT)].flatMap(({ 1: list = '', index }) => list.split(/[,;\s]+/).map((word) => ({ name: word.replace(MARKS, ''), at: index })));
function scanFile(path, content) {
    const unread = (cause) => ({ verifications: [], faults: [{ path, line: 1, cause }] });
    if (!('bytes' in content))
        return unread((0,limits/* tooLarge */.g$)(content.size, limits/* LIMITS */.b1.searchedBytes));
    if ((0,encoding/* isUnmarkedUtf16 */.Ql)(content.bytes))
        return unread(encoding/* UNMARKED_UTF16 */.Ti);
    const text = (0,encoding/* decodeText */.g7)(content.bytes).replace(/\r\n?/g, '\n');
    const isPython = path.endsWith('.py');
    if (isPython && !DECORATOR.test(text))
        return { verifications: [], faults: [] };
    const { named, fault } = isPython ? scanDecorators(text) : { named: scanComments(text), fault: null };
    const lineAt = (0,formats_text/* lineCounter */.LX)(text);
    // Any other word is prose, as in "verifies: that it rounds".
    const scenarios = named.filter(({ name }) => name.startsWith('scenario.'));
    return {
        verifications: (0,collections/* uniqueBy */.pD)(scenarios, ({ name, at }) => `${at} ${name}`).map(({ name, at }) => ({
            scenario: name,
            path,
            line: lineAt(at),
        })),
        faults: fault ? [{ path, line: (0,formats_text/* positionAt */.t$)(text, fault.at).line, cause: fault.cause }] : [],
    };
}
function scanVerifications(files) {
    const scanned = [...files].map(([path, content]) => scanFile(path, content));
    return {
        verifications: scanned.flatMap(({ verifications }) => verifications),
        faults: scanned.flatMap(({ faults }) => faults),
    };
}


/***/ })

};
