export const id = 454;
export const ids = [454];
export const modules = {

/***/ 6454:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scanJavaScript: () => (/* binding */ scanJavaScript)
});

// EXTERNAL MODULE: ./node_modules/js-tokens/index.js
var js_tokens = __webpack_require__(8285);
// EXTERNAL MODULE: ./node_modules/sucrase/dist/esm/parser/tokenizer/types.js
var types = __webpack_require__(4070);
// EXTERNAL MODULE: ./node_modules/sucrase/dist/esm/parser/traverser/base.js
var base = __webpack_require__(6133);
// EXTERNAL MODULE: ./node_modules/sucrase/dist/esm/parser/traverser/index.js + 14 modules
var traverser = __webpack_require__(9668);
// EXTERNAL MODULE: ./src/model/formats/text.ts
var formats_text = __webpack_require__(111);
// EXTERNAL MODULE: ./src/dependencies/imports/import.ts
var imports_import = __webpack_require__(9671);
;// CONCATENATED MODULE: ./src/dependencies/imports/javascript/tokens.ts
/// <reference path="./sucrase.d.ts" />
// Only a parser can tell a regular expression or JSX text from code. Where it gives up, a tokenizer guesses.






const MOST_REREADINGS = 20;
/** The parser backs up where code is ambiguous, and nested cases of that would take exponential time. */
function limitRereading(length) {
    let left = MOST_REREADINGS * (length + 1000);
    const restore = base/* state */.wk.restoreFromSnapshot.bind(base/* state */.wk);
    base/* state */.wk.restoreFromSnapshot = (snapshot) => {
        left -= (base/* state */.wk.error && "pos" in base/* state.error */.wk.error ? Number(base/* state */.wk.error.pos) : base/* state */.wk.pos) - snapshot.pos;
        if (left < 0)
            throw new RangeError('The parser backed up too often');
        restore(snapshot);
    };
}
function parse(text, { hasJsx, isTypeScript }) {
    (0,base/* initParser */.cd)(text, hasJsx, isTypeScript, !isTypeScript);
    limitRereading(text.length);
    try {
        (0,traverser/* parseFile */.C)();
    }
    catch (error) {
        // It throws, and does not record, some syntax errors.
        if (!base/* state */.wk.error)
            return { at: base/* state */.wk.start, cause: error instanceof RangeError ? imports_import/* CAUSES */.h.nesting : 'has a syntax error' };
    }
    if (!base/* state */.wk.error)
        return null;
    const conflict = text.search(formats_text/* CONFLICT_START */.Uj);
    if (conflict !== -1)
        return { at: conflict, cause: imports_import/* CAUSES */.h.conflict };
    const at = "pos" in base/* state.error */.wk.error ? Number(base/* state */.wk.error.pos) : 0;
    if (/^Unterminated (?:string|template)/.test(base/* state */.wk.error.message))
        return { at, cause: imports_import/* CAUSES */.h.string };
    return { at, cause: base/* state */.wk.error.message.startsWith('Unterminated comment') ? imports_import/* CAUSES */.h.comment : 'has a syntax error' };
}
function parsedSpans() {
    const spans = [];
    const { tokens } = base/* state */.wk;
    tokens.forEach((token, index) => {
        const before = tokens[index - 1];
        // The parser splits a template at its backticks.
        const isPlainTemplate = before?.type === types/* TokenType */.k.backQuote && tokens[index + 1]?.type === types/* TokenType */.k.backQuote;
        if (token.type === types/* TokenType */.k.template && isPlainTemplate)
            spans.push({ start: token.start - 1, end: token.end + 1 });
        else if (!IS_TEXT.has(token.type))
            spans.push(token);
    });
    return spans;
}
const IS_TEXT = new Set([types/* TokenType */.k.template, types/* TokenType */.k.backQuote, types/* TokenType */.k.jsxText, types/* TokenType */.k.jsxEmptyText]);
function guessedSpans(text, { hasJsx }) {
    const spans = [];
    let end = 0;
    try {
        for (const token of hasJsx ? (0,js_tokens/* default */.A)(text, { jsx: true }) : (0,js_tokens/* default */.A)(text)) {
            const start = end;
            end += token.value.length;
            const isCode = /^(?:IdentifierName|Punctuator|StringLiteral|NoSubstitutionTemplate)$/.test(token.type);
            if (isCode && !('closed' in token && !token.closed))
                spans.push({ start, end });
        }
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
    }
    return spans;
}
/** Valid code that the parser stops at: a parameter's decorator, an import's phase, and a type's import attributes. */
function isBeyondParser(text, at) {
    const [before, after] = [text.slice(Math.max(at - 40, 0), at), text.slice(at, at + 40)];
    return /^(?:@[\w$]|,\s*\{\s*with\b)/.test(after) || /\bimport\s+(?:defer|source)\s+$/.test(before);
}
function tokenizeScript(text, dialect) {
    const fault = parse(text, dialect);
    if (fault === null)
        return { spans: parsedSpans(), fault };
    return { spans: guessedSpans(text, dialect), fault: isBeyondParser(text, fault.at) ? null : fault };
}

;// CONCATENATED MODULE: ./src/dependencies/imports/javascript/scan.ts

const dialectOf = (extension) => ({
    hasJsx: !/^[cm]?ts$/.test(extension),
    isTypeScript: /^(?:[cm]?ts|tsx|typescript)$/.test(extension),
});
function scanScript(text, dialect) {
    const { spans, fault } = tokenizeScript(text, dialect);
    const textAt = (index) => {
        const span = spans[index];
        return span ? text.slice(span.start, span.end) : '';
    };
    const isMember = (index) => ['.', '?.'].includes(textAt(index - 1));
    function isSpecifier(index) {
        const before = textAt(index - 1);
        if (before === '(') {
            const isCall = ['import', 'require'].includes(textAt(index - 2)) && !isMember(index - 2);
            return isCall && [')', ','].includes(textAt(index + 1));
        }
        // A variable named `from` may be a template's tag, or end a line that has no semicolon.
        const endsClause = before === 'from' && /^(?:[}*]|[\p{ID_Continue}$"']+)$/u.test(textAt(index - 2).slice(-1));
        return (before === 'import' || endsClause) && !isMember(index - 1) && !textAt(index).startsWith('`');
    }
    const imports = [];
    spans.forEach(({ start, end }, index) => {
        if (end - start > 2 && '\'"`'.includes(text.charAt(start)) && isSpecifier(index))
            imports.push({ name: text.slice(start + 1, end - 1), at: start });
    });
    return { imports, fault };
}
/** A Vue or Svelte file, whose code is in its script elements. */
function scanComponent(text) {
    const imports = [];
    let fault = null;
    const opening = /<!--|<script(?=[\s>])/g;
    // An attribute's value may hold a ">", as in generic="T extends Array<U>".
    const tagPart = /"[^"]*"|'[^']*'|>/g;
    for (let open = opening.exec(text); open; open = opening.exec(text)) {
        const isComment = open[0] === '<!--';
        tagPart.lastIndex = opening.lastIndex;
        for (let part = ''; !isComment && part !== '>';)
            part = tagPart.exec(text)?.[0] ?? '>';
        const start = tagPart.lastIndex;
        const tag = text.slice(open.index, start);
        const end = tag.endsWith('/>') ? start : text.indexOf(isComment ? '-->' : '</script', start);
        if (start === 0 || end === -1) {
            fault ??= { at: open.index, cause: `has a "${open[0]}" that is never closed` };
            break;
        }
        opening.lastIndex = end;
        if (isComment || /\stype=["']?[\w/+]{0,40}json/.test(tag))
            continue;
        const script = scanScript(text.slice(start, end), dialectOf(/\slang=["']?(\w+)/.exec(tag)?.[1] ?? 'js'));
        imports.push(script.imports.map(({ name, at }) => ({ name, at: start + at })));
        fault ??= script.fault && { ...script.fault, at: start + script.fault.at };
    }
    return { imports: imports.flat(), fault };
}
function scanJavaScript(text, path) {
    const extension = path.slice(path.lastIndexOf('.') + 1);
    return ['vue', 'svelte'].includes(extension) ? scanComponent(text) : scanScript(text, dialectOf(extension));
}


/***/ })

};
