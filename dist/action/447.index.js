export const id = 447;
export const ids = [447];
export const modules = {

/***/ 5447:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scanJvm: () => (/* binding */ scanJvm)
/* harmony export */ });
/* harmony import */ var _import_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9671);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8316);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(651);



const CAPITAL = /^\p{Lu}/u;
const QUALIFIED_TYPE = /^.+?\.\p{Lu}[^.]*/u;
const KOTLIN_KEYWORDS = new Set('if else when for while do try catch finally return throw fun get set init constructor this super in object'.split(' '));
/** `a.b.C`, `a.b.*` or `a.b.c as d`, with the name that it gives the file. */
function statementAt(tokens, start) {
    const { name, end } = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .dottedName */ ._)(tokens, (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[start], 'static') ? start + 1 : start);
    if (name !== '' && (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[end], '.') && (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[end + 1], '*'))
        return { name: `${name}.*`, bound: '', end: end + 2 };
    if ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[end], 'as'))
        return { name, bound: tokens[end + 1]?.text ?? '', end: end + 2 };
    return { name, bound: name.slice(name.lastIndexOf('.') + 1), end };
}
/** The part of a dotted name in code that may be another file's: a type, or a Kotlin function that is called. */
function referenceIn(name, isCall, ownPackage) {
    const [first = ''] = name.split('.', 1);
    if (CAPITAL.test(first))
        return first;
    if (first === name)
        return isCall && !KOTLIN_KEYWORDS.has(name) ? name : null;
    return QUALIFIED_TYPE.exec(name)?.[0] ?? (isCall && ownPackage.startsWith(`${first}.`) ? name : null);
}
function scanJvm(text, path) {
    let { tokens, fault, declarations, package: ownPackage } = (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .readJvmSource */ .R)(text, path);
    const wildcards = new Set();
    const known = new Set(declarations.map(({ name }) => name));
    const found = [];
    for (let index = 0; index < tokens.length;) {
        const token = tokens[index];
        if (token?.kind !== 'word' || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[index - 1], '.'))
            index += 1;
        else if (token.text === 'package')
            index = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .dottedName */ ._)(tokens, index + 1).end;
        else if (token.text === 'import' && token.depth === 0 && !(0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[index + 1], '(')) {
            const { name, bound, end } = statementAt(tokens, index + 1);
            if (name === '' || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[end], '.'))
                fault ??= { at: token.at, cause: _import_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .h.statement };
            else
                found.push({ name, at: token.at });
            if (name.endsWith('.*'))
                wildcards.add(name.slice(0, -2));
            known.add(bound);
            index = end;
        }
        else {
            const { name, end } = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .dottedName */ ._)(tokens, index);
            const isCall = (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .isKotlin */ .e)(path) && ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[end], '(') || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_1__.is)(tokens[end], '{'));
            const reference = referenceIn(name, isCall, ownPackage);
            if (reference !== null && !known.has(reference)) {
                found.push({ name: reference, at: token.at, implicit: true });
                known.add(reference);
            }
            index = end;
        }
    }
    const scope = { package: ownPackage, wildcards: [...wildcards] };
    return { imports: found.map((imported) => ({ ...imported, scope })), fault };
}


/***/ }),

/***/ 651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ readJvmSource),
/* harmony export */   e: () => (/* binding */ isKotlin)
/* harmony export */ });
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8316);
// A Java or Kotlin file as tokens, with its package and what it declares.

const JAVA = {
    lineComment: '//',
    blockComments: 'flat',
    stringAt(text, at) {
        if (text[at] === '`')
            return null;
        const isMultiline = text.startsWith('"""', at);
        return { quote: isMultiline ? '"""' : text.charAt(at), isMultiline, hasEscapes: true };
    },
};
const KOTLIN = {
    lineComment: '//',
    blockComments: 'nested',
    stringAt(text, at) {
        const form = JAVA.stringAt(text, at);
        if (form === null || form.quote === "'")
            return form;
        // $$"…" asks for as many dollars before each brace.
        const dollars = /\$+$/.exec(text.slice(Math.max(0, at - 8), at))?.[0] ?? '$';
        return { ...form, hasEscapes: !form.isMultiline, interpolation: `${dollars}{` };
    },
};
const TYPE_WORDS = ['class', 'interface', 'enum', 'record', 'object', 'typealias'];
const MEMBER_WORDS = ['fun', 'val', 'var'];
const isKotlin = (path) => path.endsWith('.kt');
/** The last word of `<T> List<T>.second`, which follows `fun` or `val`. */
function memberName(tokens, start) {
    let name = null;
    let [angles, end] = [0, start];
    const depth = tokens[start]?.depth ?? 0;
    for (let token = tokens[end]; token && token.depth >= depth; token = tokens[++end]) {
        if (token.depth > depth || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, ')'))
            continue;
        if ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, '<'))
            angles += 1;
        else if ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, '>') && !(0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(tokens[end - 1], '-'))
            angles -= 1;
        else if (angles > 0)
            continue;
        else if ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, '.'))
            name = null;
        else if (token.kind === 'word' && name === null)
            name = token.text;
        else if (!(0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, '?') && !((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, '(') && name === null))
            break;
    }
    return { name, end };
}
function isPrivate(tokens, keyword) {
    const before = tokens.slice(Math.max(0, keyword - 4), keyword + 1);
    const lineStart = before.findLastIndex(({ startsLine }) => startsLine);
    return before.slice(Math.max(0, lineStart)).some((token) => (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, 'private'));
}
function declarationsIn(tokens, hasMembers) {
    const declarations = [];
    let readUpTo = 0;
    tokens.forEach((token, index) => {
        if (index < readUpTo || token.kind !== 'word' || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(tokens[index - 1], '.') || (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(tokens[index - 1], ':'))
            return;
        const next = tokens[index + 1];
        let name = TYPE_WORDS.includes(token.text) && next?.kind === 'word' ? next.text : null;
        if (hasMembers && MEMBER_WORDS.includes(token.text) && !(0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(next, 'interface'))
            ({ name, end: readUpTo } = memberName(tokens, index + 1));
        if (name !== null && name !== 'class')
            declarations.push({ name, isShared: token.depth === 0 && !isPrivate(tokens, index) });
    });
    return declarations;
}
/** The class in which Java finds a Kotlin file's functions. */
function facadeOf(path, tokens) {
    const renamed = tokens.findIndex((token, index) => (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, 'JvmName') && (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(tokens[index - 2], 'file'));
    const name = path.slice(path.lastIndexOf('/') + 1, -'.kt'.length);
    return renamed === -1 ? `${name.charAt(0).toUpperCase()}${name.slice(1)}Kt` : (tokens[renamed + 2]?.text ?? '');
}
function readJvmSource(text, path) {
    const { tokens, fault } = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .tokenize */ .q)(text, isKotlin(path) ? KOTLIN : JAVA);
    const clause = tokens.findIndex((token) => (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__.is)(token, 'package') && token.depth === 0);
    const declarations = declarationsIn(tokens, isKotlin(path));
    if (isKotlin(path))
        declarations.push({ name: facadeOf(path, tokens), isShared: true });
    return { tokens, fault, package: clause === -1 ? '' : (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .dottedName */ ._)(tokens, clause + 1).name, declarations };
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


/***/ })

};
