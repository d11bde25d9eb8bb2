export const id = 440;
export const ids = [440];
export const modules = {

/***/ 5179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ ContextualKeyword)
/* harmony export */ });
var ContextualKeyword; (function (ContextualKeyword) {
  const NONE = 0; ContextualKeyword[ContextualKeyword["NONE"] = NONE] = "NONE";
  const _abstract = NONE + 1; ContextualKeyword[ContextualKeyword["_abstract"] = _abstract] = "_abstract";
  const _accessor = _abstract + 1; ContextualKeyword[ContextualKeyword["_accessor"] = _accessor] = "_accessor";
  const _as = _accessor + 1; ContextualKeyword[ContextualKeyword["_as"] = _as] = "_as";
  const _assert = _as + 1; ContextualKeyword[ContextualKeyword["_assert"] = _assert] = "_assert";
  const _asserts = _assert + 1; ContextualKeyword[ContextualKeyword["_asserts"] = _asserts] = "_asserts";
  const _async = _asserts + 1; ContextualKeyword[ContextualKeyword["_async"] = _async] = "_async";
  const _await = _async + 1; ContextualKeyword[ContextualKeyword["_await"] = _await] = "_await";
  const _checks = _await + 1; ContextualKeyword[ContextualKeyword["_checks"] = _checks] = "_checks";
  const _constructor = _checks + 1; ContextualKeyword[ContextualKeyword["_constructor"] = _constructor] = "_constructor";
  const _declare = _constructor + 1; ContextualKeyword[ContextualKeyword["_declare"] = _declare] = "_declare";
  const _enum = _declare + 1; ContextualKeyword[ContextualKeyword["_enum"] = _enum] = "_enum";
  const _exports = _enum + 1; ContextualKeyword[ContextualKeyword["_exports"] = _exports] = "_exports";
  const _from = _exports + 1; ContextualKeyword[ContextualKeyword["_from"] = _from] = "_from";
  const _get = _from + 1; ContextualKeyword[ContextualKeyword["_get"] = _get] = "_get";
  const _global = _get + 1; ContextualKeyword[ContextualKeyword["_global"] = _global] = "_global";
  const _implements = _global + 1; ContextualKeyword[ContextualKeyword["_implements"] = _implements] = "_implements";
  const _infer = _implements + 1; ContextualKeyword[ContextualKeyword["_infer"] = _infer] = "_infer";
  const _interface = _infer + 1; ContextualKeyword[ContextualKeyword["_interface"] = _interface] = "_interface";
  const _is = _interface + 1; ContextualKeyword[ContextualKeyword["_is"] = _is] = "_is";
  const _keyof = _is + 1; ContextualKeyword[ContextualKeyword["_keyof"] = _keyof] = "_keyof";
  const _mixins = _keyof + 1; ContextualKeyword[ContextualKeyword["_mixins"] = _mixins] = "_mixins";
  const _module = _mixins + 1; ContextualKeyword[ContextualKeyword["_module"] = _module] = "_module";
  const _namespace = _module + 1; ContextualKeyword[ContextualKeyword["_namespace"] = _namespace] = "_namespace";
  const _of = _namespace + 1; ContextualKeyword[ContextualKeyword["_of"] = _of] = "_of";
  const _opaque = _of + 1; ContextualKeyword[ContextualKeyword["_opaque"] = _opaque] = "_opaque";
  const _out = _opaque + 1; ContextualKeyword[ContextualKeyword["_out"] = _out] = "_out";
  const _override = _out + 1; ContextualKeyword[ContextualKeyword["_override"] = _override] = "_override";
  const _private = _override + 1; ContextualKeyword[ContextualKeyword["_private"] = _private] = "_private";
  const _protected = _private + 1; ContextualKeyword[ContextualKeyword["_protected"] = _protected] = "_protected";
  const _proto = _protected + 1; ContextualKeyword[ContextualKeyword["_proto"] = _proto] = "_proto";
  const _public = _proto + 1; ContextualKeyword[ContextualKeyword["_public"] = _public] = "_public";
  const _readonly = _public + 1; ContextualKeyword[ContextualKeyword["_readonly"] = _readonly] = "_readonly";
  const _require = _readonly + 1; ContextualKeyword[ContextualKeyword["_require"] = _require] = "_require";
  const _satisfies = _require + 1; ContextualKeyword[ContextualKeyword["_satisfies"] = _satisfies] = "_satisfies";
  const _set = _satisfies + 1; ContextualKeyword[ContextualKeyword["_set"] = _set] = "_set";
  const _static = _set + 1; ContextualKeyword[ContextualKeyword["_static"] = _static] = "_static";
  const _symbol = _static + 1; ContextualKeyword[ContextualKeyword["_symbol"] = _symbol] = "_symbol";
  const _type = _symbol + 1; ContextualKeyword[ContextualKeyword["_type"] = _type] = "_type";
  const _unique = _type + 1; ContextualKeyword[ContextualKeyword["_unique"] = _unique] = "_unique";
  const _using = _unique + 1; ContextualKeyword[ContextualKeyword["_using"] = _using] = "_using";
})(ContextualKeyword || (ContextualKeyword = {}));


/***/ }),

/***/ 2866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ State),
/* harmony export */   HG: () => (/* binding */ Scope)
/* harmony export */ });
/* unused harmony export StateSnapshot */
/* harmony import */ var _keywords__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5179);
/* harmony import */ var _types__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4070);




class Scope {
  
  
  

  constructor(startTokenIndex, endTokenIndex, isFunctionScope) {
    this.startTokenIndex = startTokenIndex;
    this.endTokenIndex = endTokenIndex;
    this.isFunctionScope = isFunctionScope;
  }
}

class StateSnapshot {
  constructor(
     potentialArrowAt,
     noAnonFunctionType,
     inDisallowConditionalTypesContext,
     tokensLength,
     scopesLength,
     pos,
     type,
     contextualKeyword,
     start,
     end,
     isType,
     scopeDepth,
     error,
  ) {;this.potentialArrowAt = potentialArrowAt;this.noAnonFunctionType = noAnonFunctionType;this.inDisallowConditionalTypesContext = inDisallowConditionalTypesContext;this.tokensLength = tokensLength;this.scopesLength = scopesLength;this.pos = pos;this.type = type;this.contextualKeyword = contextualKeyword;this.start = start;this.end = end;this.isType = isType;this.scopeDepth = scopeDepth;this.error = error;}
}

class State {constructor() { State.prototype.__init.call(this);State.prototype.__init2.call(this);State.prototype.__init3.call(this);State.prototype.__init4.call(this);State.prototype.__init5.call(this);State.prototype.__init6.call(this);State.prototype.__init7.call(this);State.prototype.__init8.call(this);State.prototype.__init9.call(this);State.prototype.__init10.call(this);State.prototype.__init11.call(this);State.prototype.__init12.call(this);State.prototype.__init13.call(this); }
  // Used to signify the start of a potential arrow function
  __init() {this.potentialArrowAt = -1}

  // Used by Flow to handle an edge case involving function type parsing.
  __init2() {this.noAnonFunctionType = false}

  // Used by TypeScript to handle ambiguities when parsing conditional types.
  __init3() {this.inDisallowConditionalTypesContext = false}

  // Token store.
  __init4() {this.tokens = []}

  // Array of all observed scopes, ordered by their ending position.
  __init5() {this.scopes = []}

  // The current position of the tokenizer in the input.
  __init6() {this.pos = 0}

  // Information about the current token.
  __init7() {this.type = _types__WEBPACK_IMPORTED_MODULE_1__/* .TokenType */ .k.eof}
  __init8() {this.contextualKeyword = _keywords__WEBPACK_IMPORTED_MODULE_0__/* .ContextualKeyword */ .D.NONE}
  __init9() {this.start = 0}
  __init10() {this.end = 0}

  __init11() {this.isType = false}
  __init12() {this.scopeDepth = 0}

  /**
   * If the parser is in an error state, then the token is always tt.eof and all functions can
   * keep executing but should be written so they don't get into an infinite loop in this situation.
   *
   * This approach, combined with the ability to snapshot and restore state, allows us to implement
   * backtracking without exceptions and without needing to explicitly propagate error states
   * everywhere.
   */
  __init13() {this.error = null}

  snapshot() {
    return new StateSnapshot(
      this.potentialArrowAt,
      this.noAnonFunctionType,
      this.inDisallowConditionalTypesContext,
      this.tokens.length,
      this.scopes.length,
      this.pos,
      this.type,
      this.contextualKeyword,
      this.start,
      this.end,
      this.isType,
      this.scopeDepth,
      this.error,
    );
  }

  restoreFromSnapshot(snapshot) {
    this.potentialArrowAt = snapshot.potentialArrowAt;
    this.noAnonFunctionType = snapshot.noAnonFunctionType;
    this.inDisallowConditionalTypesContext = snapshot.inDisallowConditionalTypesContext;
    this.tokens.length = snapshot.tokensLength;
    this.scopes.length = snapshot.scopesLength;
    this.pos = snapshot.pos;
    this.type = snapshot.type;
    this.contextualKeyword = snapshot.contextualKeyword;
    this.start = snapshot.start;
    this.end = snapshot.end;
    this.isType = snapshot.isType;
    this.scopeDepth = snapshot.scopeDepth;
    this.error = snapshot.error;
  }
}


/***/ }),

/***/ 4070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ TokenType),
/* harmony export */   t: () => (/* binding */ formatTokenType)
/* harmony export */ });
// Generated file, do not edit! Run "yarn generate" to re-generate this file.
/* istanbul ignore file */
/**
 * Enum of all token types, with bit fields to signify meaningful properties.
 */
var TokenType; (function (TokenType) {
  // Precedence 0 means not an operator; otherwise it is a positive number up to 12.
  const PRECEDENCE_MASK = 0xf; TokenType[TokenType["PRECEDENCE_MASK"] = PRECEDENCE_MASK] = "PRECEDENCE_MASK";
  const IS_KEYWORD = 1 << 4; TokenType[TokenType["IS_KEYWORD"] = IS_KEYWORD] = "IS_KEYWORD";
  const IS_ASSIGN = 1 << 5; TokenType[TokenType["IS_ASSIGN"] = IS_ASSIGN] = "IS_ASSIGN";
  const IS_RIGHT_ASSOCIATIVE = 1 << 6; TokenType[TokenType["IS_RIGHT_ASSOCIATIVE"] = IS_RIGHT_ASSOCIATIVE] = "IS_RIGHT_ASSOCIATIVE";
  const IS_PREFIX = 1 << 7; TokenType[TokenType["IS_PREFIX"] = IS_PREFIX] = "IS_PREFIX";
  const IS_POSTFIX = 1 << 8; TokenType[TokenType["IS_POSTFIX"] = IS_POSTFIX] = "IS_POSTFIX";
  const IS_EXPRESSION_START = 1 << 9; TokenType[TokenType["IS_EXPRESSION_START"] = IS_EXPRESSION_START] = "IS_EXPRESSION_START";

  const num = 512; TokenType[TokenType["num"] = num] = "num"; // num startsExpr
  const bigint = 1536; TokenType[TokenType["bigint"] = bigint] = "bigint"; // bigint startsExpr
  const decimal = 2560; TokenType[TokenType["decimal"] = decimal] = "decimal"; // decimal startsExpr
  const regexp = 3584; TokenType[TokenType["regexp"] = regexp] = "regexp"; // regexp startsExpr
  const string = 4608; TokenType[TokenType["string"] = string] = "string"; // string startsExpr
  const name = 5632; TokenType[TokenType["name"] = name] = "name"; // name startsExpr
  const eof = 6144; TokenType[TokenType["eof"] = eof] = "eof"; // eof
  const bracketL = 7680; TokenType[TokenType["bracketL"] = bracketL] = "bracketL"; // [ startsExpr
  const bracketR = 8192; TokenType[TokenType["bracketR"] = bracketR] = "bracketR"; // ]
  const braceL = 9728; TokenType[TokenType["braceL"] = braceL] = "braceL"; // { startsExpr
  const braceBarL = 10752; TokenType[TokenType["braceBarL"] = braceBarL] = "braceBarL"; // {| startsExpr
  const braceR = 11264; TokenType[TokenType["braceR"] = braceR] = "braceR"; // }
  const braceBarR = 12288; TokenType[TokenType["braceBarR"] = braceBarR] = "braceBarR"; // |}
  const parenL = 13824; TokenType[TokenType["parenL"] = parenL] = "parenL"; // ( startsExpr
  const parenR = 14336; TokenType[TokenType["parenR"] = parenR] = "parenR"; // )
  const comma = 15360; TokenType[TokenType["comma"] = comma] = "comma"; // ,
  const semi = 16384; TokenType[TokenType["semi"] = semi] = "semi"; // ;
  const colon = 17408; TokenType[TokenType["colon"] = colon] = "colon"; // :
  const doubleColon = 18432; TokenType[TokenType["doubleColon"] = doubleColon] = "doubleColon"; // ::
  const dot = 19456; TokenType[TokenType["dot"] = dot] = "dot"; // .
  const question = 20480; TokenType[TokenType["question"] = question] = "question"; // ?
  const questionDot = 21504; TokenType[TokenType["questionDot"] = questionDot] = "questionDot"; // ?.
  const arrow = 22528; TokenType[TokenType["arrow"] = arrow] = "arrow"; // =>
  const template = 23552; TokenType[TokenType["template"] = template] = "template"; // template
  const ellipsis = 24576; TokenType[TokenType["ellipsis"] = ellipsis] = "ellipsis"; // ...
  const backQuote = 25600; TokenType[TokenType["backQuote"] = backQuote] = "backQuote"; // `
  const dollarBraceL = 27136; TokenType[TokenType["dollarBraceL"] = dollarBraceL] = "dollarBraceL"; // ${ startsExpr
  const at = 27648; TokenType[TokenType["at"] = at] = "at"; // @
  const hash = 29184; TokenType[TokenType["hash"] = hash] = "hash"; // # startsExpr
  const eq = 29728; TokenType[TokenType["eq"] = eq] = "eq"; // = isAssign
  const assign = 30752; TokenType[TokenType["assign"] = assign] = "assign"; // _= isAssign
  const preIncDec = 32640; TokenType[TokenType["preIncDec"] = preIncDec] = "preIncDec"; // ++/-- prefix postfix startsExpr
  const postIncDec = 33664; TokenType[TokenType["postIncDec"] = postIncDec] = "postIncDec"; // ++/-- prefix postfix startsExpr
  const bang = 34432; TokenType[TokenType["bang"] = bang] = "bang"; // ! prefix startsExpr
  const tilde = 35456; TokenType[TokenType["tilde"] = tilde] = "tilde"; // ~ prefix startsExpr
  const pipeline = 35841; TokenType[TokenType["pipeline"] = pipeline] = "pipeline"; // |> prec:1
  const nullishCoalescing = 36866; TokenType[TokenType["nullishCoalescing"] = nullishCoalescing] = "nullishCoalescing"; // ?? prec:2
  const logicalOR = 37890; TokenType[TokenType["logicalOR"] = logicalOR] = "logicalOR"; // || prec:2
  const logicalAND = 38915; TokenType[TokenType["logicalAND"] = logicalAND] = "logicalAND"; // && prec:3
  const bitwiseOR = 39940; TokenType[TokenType["bitwiseOR"] = bitwiseOR] = "bitwiseOR"; // | prec:4
  const bitwiseXOR = 40965; TokenType[TokenType["bitwiseXOR"] = bitwiseXOR] = "bitwiseXOR"; // ^ prec:5
  const bitwiseAND = 41990; TokenType[TokenType["bitwiseAND"] = bitwiseAND] = "bitwiseAND"; // & prec:6
  const equality = 43015; TokenType[TokenType["equality"] = equality] = "equality"; // ==/!= prec:7
  const lessThan = 44040; TokenType[TokenType["lessThan"] = lessThan] = "lessThan"; // < prec:8
  const greaterThan = 45064; TokenType[TokenType["greaterThan"] = greaterThan] = "greaterThan"; // > prec:8
  const relationalOrEqual = 46088; TokenType[TokenType["relationalOrEqual"] = relationalOrEqual] = "relationalOrEqual"; // <=/>= prec:8
  const bitShiftL = 47113; TokenType[TokenType["bitShiftL"] = bitShiftL] = "bitShiftL"; // << prec:9
  const bitShiftR = 48137; TokenType[TokenType["bitShiftR"] = bitShiftR] = "bitShiftR"; // >>/>>> prec:9
  const plus = 49802; TokenType[TokenType["plus"] = plus] = "plus"; // + prec:10 prefix startsExpr
  const minus = 50826; TokenType[TokenType["minus"] = minus] = "minus"; // - prec:10 prefix startsExpr
  const modulo = 51723; TokenType[TokenType["modulo"] = modulo] = "modulo"; // % prec:11 startsExpr
  const star = 52235; TokenType[TokenType["star"] = star] = "star"; // * prec:11
  const slash = 53259; TokenType[TokenType["slash"] = slash] = "slash"; // / prec:11
  const exponent = 54348; TokenType[TokenType["exponent"] = exponent] = "exponent"; // ** prec:12 rightAssociative
  const jsxName = 55296; TokenType[TokenType["jsxName"] = jsxName] = "jsxName"; // jsxName
  const jsxText = 56320; TokenType[TokenType["jsxText"] = jsxText] = "jsxText"; // jsxText
  const jsxEmptyText = 57344; TokenType[TokenType["jsxEmptyText"] = jsxEmptyText] = "jsxEmptyText"; // jsxEmptyText
  const jsxTagStart = 58880; TokenType[TokenType["jsxTagStart"] = jsxTagStart] = "jsxTagStart"; // jsxTagStart startsExpr
  const jsxTagEnd = 59392; TokenType[TokenType["jsxTagEnd"] = jsxTagEnd] = "jsxTagEnd"; // jsxTagEnd
  const typeParameterStart = 60928; TokenType[TokenType["typeParameterStart"] = typeParameterStart] = "typeParameterStart"; // typeParameterStart startsExpr
  const nonNullAssertion = 61440; TokenType[TokenType["nonNullAssertion"] = nonNullAssertion] = "nonNullAssertion"; // nonNullAssertion
  const _break = 62480; TokenType[TokenType["_break"] = _break] = "_break"; // break keyword
  const _case = 63504; TokenType[TokenType["_case"] = _case] = "_case"; // case keyword
  const _catch = 64528; TokenType[TokenType["_catch"] = _catch] = "_catch"; // catch keyword
  const _continue = 65552; TokenType[TokenType["_continue"] = _continue] = "_continue"; // continue keyword
  const _debugger = 66576; TokenType[TokenType["_debugger"] = _debugger] = "_debugger"; // debugger keyword
  const _default = 67600; TokenType[TokenType["_default"] = _default] = "_default"; // default keyword
  const _do = 68624; TokenType[TokenType["_do"] = _do] = "_do"; // do keyword
  const _else = 69648; TokenType[TokenType["_else"] = _else] = "_else"; // else keyword
  const _finally = 70672; TokenType[TokenType["_finally"] = _finally] = "_finally"; // finally keyword
  const _for = 71696; TokenType[TokenType["_for"] = _for] = "_for"; // for keyword
  const _function = 73232; TokenType[TokenType["_function"] = _function] = "_function"; // function keyword startsExpr
  const _if = 73744; TokenType[TokenType["_if"] = _if] = "_if"; // if keyword
  const _return = 74768; TokenType[TokenType["_return"] = _return] = "_return"; // return keyword
  const _switch = 75792; TokenType[TokenType["_switch"] = _switch] = "_switch"; // switch keyword
  const _throw = 77456; TokenType[TokenType["_throw"] = _throw] = "_throw"; // throw keyword prefix startsExpr
  const _try = 77840; TokenType[TokenType["_try"] = _try] = "_try"; // try keyword
  const _var = 78864; TokenType[TokenType["_var"] = _var] = "_var"; // var keyword
  const _let = 79888; TokenType[TokenType["_let"] = _let] = "_let"; // let keyword
  const _const = 80912; TokenType[TokenType["_const"] = _const] = "_const"; // const keyword
  const _while = 81936; TokenType[TokenType["_while"] = _while] = "_while"; // while keyword
  const _with = 82960; TokenType[TokenType["_with"] = _with] = "_with"; // with keyword
  const _new = 84496; TokenType[TokenType["_new"] = _new] = "_new"; // new keyword startsExpr
  const _this = 85520; TokenType[TokenType["_this"] = _this] = "_this"; // this keyword startsExpr
  const _super = 86544; TokenType[TokenType["_super"] = _super] = "_super"; // super keyword startsExpr
  const _class = 87568; TokenType[TokenType["_class"] = _class] = "_class"; // class keyword startsExpr
  const _extends = 88080; TokenType[TokenType["_extends"] = _extends] = "_extends"; // extends keyword
  const _export = 89104; TokenType[TokenType["_export"] = _export] = "_export"; // export keyword
  const _import = 90640; TokenType[TokenType["_import"] = _import] = "_import"; // import keyword startsExpr
  const _yield = 91664; TokenType[TokenType["_yield"] = _yield] = "_yield"; // yield keyword startsExpr
  const _null = 92688; TokenType[TokenType["_null"] = _null] = "_null"; // null keyword startsExpr
  const _true = 93712; TokenType[TokenType["_true"] = _true] = "_true"; // true keyword startsExpr
  const _false = 94736; TokenType[TokenType["_false"] = _false] = "_false"; // false keyword startsExpr
  const _in = 95256; TokenType[TokenType["_in"] = _in] = "_in"; // in prec:8 keyword
  const _instanceof = 96280; TokenType[TokenType["_instanceof"] = _instanceof] = "_instanceof"; // instanceof prec:8 keyword
  const _typeof = 97936; TokenType[TokenType["_typeof"] = _typeof] = "_typeof"; // typeof keyword prefix startsExpr
  const _void = 98960; TokenType[TokenType["_void"] = _void] = "_void"; // void keyword prefix startsExpr
  const _delete = 99984; TokenType[TokenType["_delete"] = _delete] = "_delete"; // delete keyword prefix startsExpr
  const _async = 100880; TokenType[TokenType["_async"] = _async] = "_async"; // async keyword startsExpr
  const _get = 101904; TokenType[TokenType["_get"] = _get] = "_get"; // get keyword startsExpr
  const _set = 102928; TokenType[TokenType["_set"] = _set] = "_set"; // set keyword startsExpr
  const _declare = 103952; TokenType[TokenType["_declare"] = _declare] = "_declare"; // declare keyword startsExpr
  const _readonly = 104976; TokenType[TokenType["_readonly"] = _readonly] = "_readonly"; // readonly keyword startsExpr
  const _abstract = 106000; TokenType[TokenType["_abstract"] = _abstract] = "_abstract"; // abstract keyword startsExpr
  const _static = 107024; TokenType[TokenType["_static"] = _static] = "_static"; // static keyword startsExpr
  const _public = 107536; TokenType[TokenType["_public"] = _public] = "_public"; // public keyword
  const _private = 108560; TokenType[TokenType["_private"] = _private] = "_private"; // private keyword
  const _protected = 109584; TokenType[TokenType["_protected"] = _protected] = "_protected"; // protected keyword
  const _override = 110608; TokenType[TokenType["_override"] = _override] = "_override"; // override keyword
  const _as = 112144; TokenType[TokenType["_as"] = _as] = "_as"; // as keyword startsExpr
  const _enum = 113168; TokenType[TokenType["_enum"] = _enum] = "_enum"; // enum keyword startsExpr
  const _type = 114192; TokenType[TokenType["_type"] = _type] = "_type"; // type keyword startsExpr
  const _implements = 115216; TokenType[TokenType["_implements"] = _implements] = "_implements"; // implements keyword startsExpr
})(TokenType || (TokenType = {}));
function formatTokenType(tokenType) {
  switch (tokenType) {
    case TokenType.num:
      return "num";
    case TokenType.bigint:
      return "bigint";
    case TokenType.decimal:
      return "decimal";
    case TokenType.regexp:
      return "regexp";
    case TokenType.string:
      return "string";
    case TokenType.name:
      return "name";
    case TokenType.eof:
      return "eof";
    case TokenType.bracketL:
      return "[";
    case TokenType.bracketR:
      return "]";
    case TokenType.braceL:
      return "{";
    case TokenType.braceBarL:
      return "{|";
    case TokenType.braceR:
      return "}";
    case TokenType.braceBarR:
      return "|}";
    case TokenType.parenL:
      return "(";
    case TokenType.parenR:
      return ")";
    case TokenType.comma:
      return ",";
    case TokenType.semi:
      return ";";
    case TokenType.colon:
      return ":";
    case TokenType.doubleColon:
      return "::";
    case TokenType.dot:
      return ".";
    case TokenType.question:
      return "?";
    case TokenType.questionDot:
      return "?.";
    case TokenType.arrow:
      return "=>";
    case TokenType.template:
      return "template";
    case TokenType.ellipsis:
      return "...";
    case TokenType.backQuote:
      return "`";
    case TokenType.dollarBraceL:
      return "${";
    case TokenType.at:
      return "@";
    case TokenType.hash:
      return "#";
    case TokenType.eq:
      return "=";
    case TokenType.assign:
      return "_=";
    case TokenType.preIncDec:
      return "++/--";
    case TokenType.postIncDec:
      return "++/--";
    case TokenType.bang:
      return "!";
    case TokenType.tilde:
      return "~";
    case TokenType.pipeline:
      return "|>";
    case TokenType.nullishCoalescing:
      return "??";
    case TokenType.logicalOR:
      return "||";
    case TokenType.logicalAND:
      return "&&";
    case TokenType.bitwiseOR:
      return "|";
    case TokenType.bitwiseXOR:
      return "^";
    case TokenType.bitwiseAND:
      return "&";
    case TokenType.equality:
      return "==/!=";
    case TokenType.lessThan:
      return "<";
    case TokenType.greaterThan:
      return ">";
    case TokenType.relationalOrEqual:
      return "<=/>=";
    case TokenType.bitShiftL:
      return "<<";
    case TokenType.bitShiftR:
      return ">>/>>>";
    case TokenType.plus:
      return "+";
    case TokenType.minus:
      return "-";
    case TokenType.modulo:
      return "%";
    case TokenType.star:
      return "*";
    case TokenType.slash:
      return "/";
    case TokenType.exponent:
      return "**";
    case TokenType.jsxName:
      return "jsxName";
    case TokenType.jsxText:
      return "jsxText";
    case TokenType.jsxEmptyText:
      return "jsxEmptyText";
    case TokenType.jsxTagStart:
      return "jsxTagStart";
    case TokenType.jsxTagEnd:
      return "jsxTagEnd";
    case TokenType.typeParameterStart:
      return "typeParameterStart";
    case TokenType.nonNullAssertion:
      return "nonNullAssertion";
    case TokenType._break:
      return "break";
    case TokenType._case:
      return "case";
    case TokenType._catch:
      return "catch";
    case TokenType._continue:
      return "continue";
    case TokenType._debugger:
      return "debugger";
    case TokenType._default:
      return "default";
    case TokenType._do:
      return "do";
    case TokenType._else:
      return "else";
    case TokenType._finally:
      return "finally";
    case TokenType._for:
      return "for";
    case TokenType._function:
      return "function";
    case TokenType._if:
      return "if";
    case TokenType._return:
      return "return";
    case TokenType._switch:
      return "switch";
    case TokenType._throw:
      return "throw";
    case TokenType._try:
      return "try";
    case TokenType._var:
      return "var";
    case TokenType._let:
      return "let";
    case TokenType._const:
      return "const";
    case TokenType._while:
      return "while";
    case TokenType._with:
      return "with";
    case TokenType._new:
      return "new";
    case TokenType._this:
      return "this";
    case TokenType._super:
      return "super";
    case TokenType._class:
      return "class";
    case TokenType._extends:
      return "extends";
    case TokenType._export:
      return "export";
    case TokenType._import:
      return "import";
    case TokenType._yield:
      return "yield";
    case TokenType._null:
      return "null";
    case TokenType._true:
      return "true";
    case TokenType._false:
      return "false";
    case TokenType._in:
      return "in";
    case TokenType._instanceof:
      return "instanceof";
    case TokenType._typeof:
      return "typeof";
    case TokenType._void:
      return "void";
    case TokenType._delete:
      return "delete";
    case TokenType._async:
      return "async";
    case TokenType._get:
      return "get";
    case TokenType._set:
      return "set";
    case TokenType._declare:
      return "declare";
    case TokenType._readonly:
      return "readonly";
    case TokenType._abstract:
      return "abstract";
    case TokenType._static:
      return "static";
    case TokenType._public:
      return "public";
    case TokenType._private:
      return "private";
    case TokenType._protected:
      return "protected";
    case TokenType._override:
      return "override";
    case TokenType._as:
      return "as";
    case TokenType._enum:
      return "enum";
    case TokenType._type:
      return "type";
    case TokenType._implements:
      return "implements";
    default:
      return "";
  }
}


/***/ }),

/***/ 6133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FT: () => (/* binding */ isTypeScriptEnabled),
/* harmony export */   JX: () => (/* binding */ isJSXEnabled),
/* harmony export */   Wk: () => (/* binding */ getNextContextId),
/* harmony export */   cd: () => (/* binding */ initParser),
/* harmony export */   hF: () => (/* binding */ input),
/* harmony export */   uX: () => (/* binding */ isFlowEnabled),
/* harmony export */   wk: () => (/* binding */ state)
/* harmony export */ });
/* unused harmony exports nextContextId, augmentError, Loc, locationForIndex */
/* harmony import */ var _tokenizer_state__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2866);
/* harmony import */ var _util_charcodes__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(420);



let isJSXEnabled;
let isTypeScriptEnabled;
let isFlowEnabled;
let state;
let input;
let nextContextId;

function getNextContextId() {
  return nextContextId++;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any
function augmentError(error) {
  if ("pos" in error) {
    const loc = locationForIndex(error.pos);
    error.message += ` (${loc.line}:${loc.column})`;
    error.loc = loc;
  }
  return error;
}

class Loc {
  
  
  constructor(line, column) {
    this.line = line;
    this.column = column;
  }
}

function locationForIndex(pos) {
  let line = 1;
  let column = 1;
  for (let i = 0; i < pos; i++) {
    if (input.charCodeAt(i) === charCodes.lineFeed) {
      line++;
      column = 1;
    } else {
      column++;
    }
  }
  return new Loc(line, column);
}

function initParser(
  inputCode,
  isJSXEnabledArg,
  isTypeScriptEnabledArg,
  isFlowEnabledArg,
) {
  input = inputCode;
  state = new _tokenizer_state__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay();
  nextContextId = 1;
  isJSXEnabled = isJSXEnabledArg;
  isTypeScriptEnabled = isTypeScriptEnabledArg;
  isFlowEnabled = isFlowEnabledArg;
}


/***/ }),

/***/ 9668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ traverser_parseFile)
});

// EXTERNAL MODULE: ./node_modules/sucrase/dist/esm/parser/traverser/base.js
var base = __webpack_require__(6133);
// EXTERNAL MODULE: ./node_modules/sucrase/dist/esm/parser/tokenizer/types.js
var types = __webpack_require__(4070);
// EXTERNAL MODULE: ./node_modules/sucrase/dist/esm/parser/util/charcodes.js
var charcodes = __webpack_require__(420);
;// CONCATENATED MODULE: ./node_modules/sucrase/dist/esm/parser/traverser/util.js






// ## Parser utilities

// Tests whether parsed token is a contextual keyword.
function isContextual(contextualKeyword) {
  return base/* state */.wk.contextualKeyword === contextualKeyword;
}

function isLookaheadContextual(contextualKeyword) {
  const l = lookaheadTypeAndKeyword();
  return l.type === types/* TokenType */.k.name && l.contextualKeyword === contextualKeyword;
}

// Consumes contextual keyword if possible.
function eatContextual(contextualKeyword) {
  return base/* state */.wk.contextualKeyword === contextualKeyword && eat(types/* TokenType */.k.name);
}

// Asserts that following token is given contextual keyword.
function expectContextual(contextualKeyword) {
  if (!eatContextual(contextualKeyword)) {
    unexpected();
  }
}

// Test whether a semicolon can be inserted at the current position.
function canInsertSemicolon() {
  return match(types/* TokenType */.k.eof) || match(types/* TokenType */.k.braceR) || hasPrecedingLineBreak();
}

function hasPrecedingLineBreak() {
  const prevToken = base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1];
  const lastTokEnd = prevToken ? prevToken.end : 0;
  for (let i = lastTokEnd; i < base/* state */.wk.start; i++) {
    const code = base/* input */.hF.charCodeAt(i);
    if (
      code === charcodes/* charCodes */.b.lineFeed ||
      code === charcodes/* charCodes */.b.carriageReturn ||
      code === 0x2028 ||
      code === 0x2029
    ) {
      return true;
    }
  }
  return false;
}

function hasFollowingLineBreak() {
  const nextStart = nextTokenStart();
  for (let i = base/* state */.wk.end; i < nextStart; i++) {
    const code = base/* input */.hF.charCodeAt(i);
    if (
      code === charcodes/* charCodes */.b.lineFeed ||
      code === charcodes/* charCodes */.b.carriageReturn ||
      code === 0x2028 ||
      code === 0x2029
    ) {
      return true;
    }
  }
  return false;
}

function isLineTerminator() {
  return eat(types/* TokenType */.k.semi) || canInsertSemicolon();
}

// Consume a semicolon, or, failing that, see if we are allowed to
// pretend that there is a semicolon at this position.
function semicolon() {
  if (!isLineTerminator()) {
    unexpected('Unexpected token, expected ";"');
  }
}

// Expect a token of a given type. If found, consume it, otherwise,
// raise an unexpected token error at given pos.
function expect(type) {
  const matched = eat(type);
  if (!matched) {
    unexpected(`Unexpected token, expected "${(0,types/* formatTokenType */.t)(type)}"`);
  }
}

/**
 * Transition the parser to an error state. All code needs to be written to naturally unwind in this
 * state, which allows us to backtrack without exceptions and without error plumbing everywhere.
 */
function unexpected(message = "Unexpected token", pos = base/* state */.wk.start) {
  if (base/* state */.wk.error) {
    return;
  }
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  const err = new SyntaxError(message);
  err.pos = pos;
  base/* state */.wk.error = err;
  base/* state */.wk.pos = base/* input */.hF.length;
  finishToken(types/* TokenType */.k.eof);
}

;// CONCATENATED MODULE: ./node_modules/sucrase/dist/esm/parser/util/whitespace.js


// https://tc39.github.io/ecma262/#sec-white-space
const WHITESPACE_CHARS = [
  0x0009,
  0x000b,
  0x000c,
  charcodes/* charCodes */.b.space,
  charcodes/* charCodes */.b.nonBreakingSpace,
  charcodes/* charCodes */.b.oghamSpaceMark,
  0x2000, // EN QUAD
  0x2001, // EM QUAD
  0x2002, // EN SPACE
  0x2003, // EM SPACE
  0x2004, // THREE-PER-EM SPACE
  0x2005, // FOUR-PER-EM SPACE
  0x2006, // SIX-PER-EM SPACE
  0x2007, // FIGURE SPACE
  0x2008, // PUNCTUATION SPACE
  0x2009, // THIN SPACE
  0x200a, // HAIR SPACE
  0x202f, // NARROW NO-BREAK SPACE
  0x205f, // MEDIUM MATHEMATICAL SPACE
  0x3000, // IDEOGRAPHIC SPACE
  0xfeff, // ZERO WIDTH NO-BREAK SPACE
];

const skipWhiteSpace = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/g;

const IS_WHITESPACE = new Uint8Array(65536);
for (const char of WHITESPACE_CHARS) {
  IS_WHITESPACE[char] = 1;
}

;// CONCATENATED MODULE: ./node_modules/sucrase/dist/esm/parser/util/identifier.js



function computeIsIdentifierChar(code) {
  if (code < 48) return code === 36;
  if (code < 58) return true;
  if (code < 65) return false;
  if (code < 91) return true;
  if (code < 97) return code === 95;
  if (code < 123) return true;
  if (code < 128) return false;
  throw new Error("Should not be called with non-ASCII char code.");
}

const IS_IDENTIFIER_CHAR = new Uint8Array(65536);
for (let i = 0; i < 128; i++) {
  IS_IDENTIFIER_CHAR[i] = computeIsIdentifierChar(i) ? 1 : 0;
}
for (let i = 128; i < 65536; i++) {
  IS_IDENTIFIER_CHAR[i] = 1;
}
// Aside from whitespace and newlines, all characters outside the ASCII space are either
// identifier characters or invalid. Since we're not performing code validation, we can just
// treat all invalid characters as identifier characters.
for (const whitespaceChar of WHITESPACE_CHARS) {
  IS_IDENTIFIER_CHAR[whitespaceChar] = 0;
}
IS_IDENTIFIER_CHAR[0x2028] = 0;
IS_IDENTIFIER_CHAR[0x2029] = 0;

const IS_IDENTIFIER_START = IS_IDENTIFIER_CHAR.slice();
for (let numChar = charcodes/* charCodes */.b.digit0; numChar <= charcodes/* charCodes */.b.digit9; numChar++) {
  IS_IDENTIFIER_START[numChar] = 0;
}

// EXTERNAL MODULE: ./node_modules/sucrase/dist/esm/parser/tokenizer/keywords.js
var keywords = __webpack_require__(5179);
;// CONCATENATED MODULE: ./node_modules/sucrase/dist/esm/parser/tokenizer/readWordTree.js
// Generated file, do not edit! Run "yarn generate" to re-generate this file.



// prettier-ignore
const READ_WORD_TREE = new Int32Array([
  // ""
  -1, 27, 783, 918, 1755, 2376, 2862, 3483, -1, 3699, -1, 4617, 4752, 4833, 5130, 5508, 5940, -1, 6480, 6939, 7749, 8181, 8451, 8613, -1, 8829, -1,
  // "a"
  -1, -1, 54, 243, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 432, -1, -1, -1, 675, -1, -1, -1,
  // "ab"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 81, -1, -1, -1, -1, -1, -1, -1,
  // "abs"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 108, -1, -1, -1, -1, -1, -1,
  // "abst"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 135, -1, -1, -1, -1, -1, -1, -1, -1,
  // "abstr"
  -1, 162, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "abstra"
  -1, -1, -1, 189, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "abstrac"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 216, -1, -1, -1, -1, -1, -1,
  // "abstract"
  keywords/* ContextualKeyword */.D._abstract << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "ac"
  -1, -1, -1, 270, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "acc"
  -1, -1, -1, -1, -1, 297, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "acce"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 324, -1, -1, -1, -1, -1, -1, -1,
  // "acces"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 351, -1, -1, -1, -1, -1, -1, -1,
  // "access"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 378, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "accesso"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 405, -1, -1, -1, -1, -1, -1, -1, -1,
  // "accessor"
  keywords/* ContextualKeyword */.D._accessor << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "as"
  keywords/* ContextualKeyword */.D._as << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 459, -1, -1, -1, -1, -1, 594, -1,
  // "ass"
  -1, -1, -1, -1, -1, 486, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "asse"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 513, -1, -1, -1, -1, -1, -1, -1, -1,
  // "asser"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 540, -1, -1, -1, -1, -1, -1,
  // "assert"
  keywords/* ContextualKeyword */.D._assert << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 567, -1, -1, -1, -1, -1, -1, -1,
  // "asserts"
  keywords/* ContextualKeyword */.D._asserts << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "asy"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 621, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "asyn"
  -1, -1, -1, 648, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "async"
  keywords/* ContextualKeyword */.D._async << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "aw"
  -1, 702, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "awa"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 729, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "awai"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 756, -1, -1, -1, -1, -1, -1,
  // "await"
  keywords/* ContextualKeyword */.D._await << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "b"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 810, -1, -1, -1, -1, -1, -1, -1, -1,
  // "br"
  -1, -1, -1, -1, -1, 837, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "bre"
  -1, 864, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "brea"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 891, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "break"
  (types/* TokenType */.k._break << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "c"
  -1, 945, -1, -1, -1, -1, -1, -1, 1107, -1, -1, -1, 1242, -1, -1, 1350, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "ca"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 972, 1026, -1, -1, -1, -1, -1, -1,
  // "cas"
  -1, -1, -1, -1, -1, 999, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "case"
  (types/* TokenType */.k._case << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "cat"
  -1, -1, -1, 1053, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "catc"
  -1, -1, -1, -1, -1, -1, -1, -1, 1080, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "catch"
  (types/* TokenType */.k._catch << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "ch"
  -1, -1, -1, -1, -1, 1134, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "che"
  -1, -1, -1, 1161, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "chec"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1188, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "check"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1215, -1, -1, -1, -1, -1, -1, -1,
  // "checks"
  keywords/* ContextualKeyword */.D._checks << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "cl"
  -1, 1269, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "cla"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1296, -1, -1, -1, -1, -1, -1, -1,
  // "clas"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1323, -1, -1, -1, -1, -1, -1, -1,
  // "class"
  (types/* TokenType */.k._class << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "co"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1377, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "con"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1404, 1620, -1, -1, -1, -1, -1, -1,
  // "cons"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1431, -1, -1, -1, -1, -1, -1,
  // "const"
  (types/* TokenType */.k._const << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1458, -1, -1, -1, -1, -1, -1, -1, -1,
  // "constr"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1485, -1, -1, -1, -1, -1,
  // "constru"
  -1, -1, -1, 1512, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "construc"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1539, -1, -1, -1, -1, -1, -1,
  // "construct"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1566, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "constructo"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1593, -1, -1, -1, -1, -1, -1, -1, -1,
  // "constructor"
  keywords/* ContextualKeyword */.D._constructor << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "cont"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 1647, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "conti"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1674, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "contin"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1701, -1, -1, -1, -1, -1,
  // "continu"
  -1, -1, -1, -1, -1, 1728, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "continue"
  (types/* TokenType */.k._continue << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "d"
  -1, -1, -1, -1, -1, 1782, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2349, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "de"
  -1, -1, 1809, 1971, -1, -1, 2106, -1, -1, -1, -1, -1, 2241, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "deb"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1836, -1, -1, -1, -1, -1,
  // "debu"
  -1, -1, -1, -1, -1, -1, -1, 1863, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "debug"
  -1, -1, -1, -1, -1, -1, -1, 1890, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "debugg"
  -1, -1, -1, -1, -1, 1917, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "debugge"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1944, -1, -1, -1, -1, -1, -1, -1, -1,
  // "debugger"
  (types/* TokenType */.k._debugger << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "dec"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1998, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "decl"
  -1, 2025, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "decla"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2052, -1, -1, -1, -1, -1, -1, -1, -1,
  // "declar"
  -1, -1, -1, -1, -1, 2079, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "declare"
  keywords/* ContextualKeyword */.D._declare << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "def"
  -1, 2133, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "defa"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2160, -1, -1, -1, -1, -1,
  // "defau"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2187, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "defaul"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2214, -1, -1, -1, -1, -1, -1,
  // "default"
  (types/* TokenType */.k._default << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "del"
  -1, -1, -1, -1, -1, 2268, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "dele"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2295, -1, -1, -1, -1, -1, -1,
  // "delet"
  -1, -1, -1, -1, -1, 2322, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "delete"
  (types/* TokenType */.k._delete << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "do"
  (types/* TokenType */.k._do << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "e"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2403, -1, 2484, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2565, -1, -1,
  // "el"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2430, -1, -1, -1, -1, -1, -1, -1,
  // "els"
  -1, -1, -1, -1, -1, 2457, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "else"
  (types/* TokenType */.k._else << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "en"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2511, -1, -1, -1, -1, -1,
  // "enu"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2538, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "enum"
  keywords/* ContextualKeyword */.D._enum << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "ex"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2592, -1, -1, -1, 2727, -1, -1, -1, -1, -1, -1,
  // "exp"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2619, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "expo"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2646, -1, -1, -1, -1, -1, -1, -1, -1,
  // "expor"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2673, -1, -1, -1, -1, -1, -1,
  // "export"
  (types/* TokenType */.k._export << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2700, -1, -1, -1, -1, -1, -1, -1,
  // "exports"
  keywords/* ContextualKeyword */.D._exports << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "ext"
  -1, -1, -1, -1, -1, 2754, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "exte"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2781, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "exten"
  -1, -1, -1, -1, 2808, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "extend"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2835, -1, -1, -1, -1, -1, -1, -1,
  // "extends"
  (types/* TokenType */.k._extends << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "f"
  -1, 2889, -1, -1, -1, -1, -1, -1, -1, 2997, -1, -1, -1, -1, -1, 3159, -1, -1, 3213, -1, -1, 3294, -1, -1, -1, -1, -1,
  // "fa"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2916, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "fal"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 2943, -1, -1, -1, -1, -1, -1, -1,
  // "fals"
  -1, -1, -1, -1, -1, 2970, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "false"
  (types/* TokenType */.k._false << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "fi"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3024, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "fin"
  -1, 3051, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "fina"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3078, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "final"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3105, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "finall"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3132, -1,
  // "finally"
  (types/* TokenType */.k._finally << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "fo"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3186, -1, -1, -1, -1, -1, -1, -1, -1,
  // "for"
  (types/* TokenType */.k._for << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "fr"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3240, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "fro"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3267, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "from"
  keywords/* ContextualKeyword */.D._from << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "fu"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3321, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "fun"
  -1, -1, -1, 3348, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "func"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3375, -1, -1, -1, -1, -1, -1,
  // "funct"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 3402, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "functi"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3429, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "functio"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3456, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "function"
  (types/* TokenType */.k._function << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "g"
  -1, -1, -1, -1, -1, 3510, -1, -1, -1, -1, -1, -1, 3564, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "ge"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3537, -1, -1, -1, -1, -1, -1,
  // "get"
  keywords/* ContextualKeyword */.D._get << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "gl"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3591, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "glo"
  -1, -1, 3618, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "glob"
  -1, 3645, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "globa"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3672, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "global"
  keywords/* ContextualKeyword */.D._global << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "i"
  -1, -1, -1, -1, -1, -1, 3726, -1, -1, -1, -1, -1, -1, 3753, 4077, -1, -1, -1, -1, 4590, -1, -1, -1, -1, -1, -1, -1,
  // "if"
  (types/* TokenType */.k._if << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "im"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3780, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "imp"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3807, -1, -1, 3996, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "impl"
  -1, -1, -1, -1, -1, 3834, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "imple"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3861, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "implem"
  -1, -1, -1, -1, -1, 3888, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "impleme"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3915, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "implemen"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3942, -1, -1, -1, -1, -1, -1,
  // "implement"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 3969, -1, -1, -1, -1, -1, -1, -1,
  // "implements"
  keywords/* ContextualKeyword */.D._implements << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "impo"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 4023, -1, -1, -1, -1, -1, -1, -1, -1,
  // "impor"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 4050, -1, -1, -1, -1, -1, -1,
  // "import"
  (types/* TokenType */.k._import << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "in"
  (types/* TokenType */.k._in << 1) + 1, -1, -1, -1, -1, -1, 4104, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 4185, 4401, -1, -1, -1, -1, -1, -1,
  // "inf"
  -1, -1, -1, -1, -1, 4131, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "infe"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 4158, -1, -1, -1, -1, -1, -1, -1, -1,
  // "infer"
  keywords/* ContextualKeyword */.D._infer << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "ins"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 4212, -1, -1, -1, -1, -1, -1,
  // "inst"
  -1, 4239, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "insta"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 4266, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "instan"
  -1, -1, -1, 4293, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "instanc"
  -1, -1, -1, -1, -1, 4320, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "instance"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 4347, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "instanceo"
  -1, -1, -1, -1, -1, -1, 4374, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "instanceof"
  (types/* TokenType */.k._instanceof << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "int"
  -1, -1, -1, -1, -1, 4428, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "inte"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 4455, -1, -1, -1, -1, -1, -1, -1, -1,
  // "inter"
  -1, -1, -1, -1, -1, -1, 4482, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "interf"
  -1, 4509, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "interfa"
  -1, -1, -1, 4536, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "interfac"
  -1, -1, -1, -1, -1, 4563, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "interface"
  keywords/* ContextualKeyword */.D._interface << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "is"
  keywords/* ContextualKeyword */.D._is << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "k"
  -1, -1, -1, -1, -1, 4644, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "ke"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 4671, -1,
  // "key"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 4698, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "keyo"
  -1, -1, -1, -1, -1, -1, 4725, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "keyof"
  keywords/* ContextualKeyword */.D._keyof << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "l"
  -1, -1, -1, -1, -1, 4779, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "le"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 4806, -1, -1, -1, -1, -1, -1,
  // "let"
  (types/* TokenType */.k._let << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "m"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 4860, -1, -1, -1, -1, -1, 4995, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "mi"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 4887, -1, -1,
  // "mix"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 4914, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "mixi"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 4941, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "mixin"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 4968, -1, -1, -1, -1, -1, -1, -1,
  // "mixins"
  keywords/* ContextualKeyword */.D._mixins << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "mo"
  -1, -1, -1, -1, 5022, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "mod"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5049, -1, -1, -1, -1, -1,
  // "modu"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5076, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "modul"
  -1, -1, -1, -1, -1, 5103, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "module"
  keywords/* ContextualKeyword */.D._module << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "n"
  -1, 5157, -1, -1, -1, 5373, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5427, -1, -1, -1, -1, -1,
  // "na"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5184, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "nam"
  -1, -1, -1, -1, -1, 5211, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "name"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5238, -1, -1, -1, -1, -1, -1, -1,
  // "names"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5265, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "namesp"
  -1, 5292, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "namespa"
  -1, -1, -1, 5319, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "namespac"
  -1, -1, -1, -1, -1, 5346, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "namespace"
  keywords/* ContextualKeyword */.D._namespace << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "ne"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5400, -1, -1, -1,
  // "new"
  (types/* TokenType */.k._new << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "nu"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5454, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "nul"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5481, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "null"
  (types/* TokenType */.k._null << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "o"
  -1, -1, -1, -1, -1, -1, 5535, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5562, -1, -1, -1, -1, 5697, 5751, -1, -1, -1, -1,
  // "of"
  keywords/* ContextualKeyword */.D._of << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "op"
  -1, 5589, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "opa"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5616, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "opaq"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5643, -1, -1, -1, -1, -1,
  // "opaqu"
  -1, -1, -1, -1, -1, 5670, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "opaque"
  keywords/* ContextualKeyword */.D._opaque << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "ou"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5724, -1, -1, -1, -1, -1, -1,
  // "out"
  keywords/* ContextualKeyword */.D._out << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "ov"
  -1, -1, -1, -1, -1, 5778, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "ove"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5805, -1, -1, -1, -1, -1, -1, -1, -1,
  // "over"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5832, -1, -1, -1, -1, -1, -1, -1, -1,
  // "overr"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 5859, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "overri"
  -1, -1, -1, -1, 5886, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "overrid"
  -1, -1, -1, -1, -1, 5913, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "override"
  keywords/* ContextualKeyword */.D._override << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "p"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 5967, -1, -1, 6345, -1, -1, -1, -1, -1,
  // "pr"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 5994, -1, -1, -1, -1, -1, 6129, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "pri"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6021, -1, -1, -1, -1,
  // "priv"
  -1, 6048, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "priva"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6075, -1, -1, -1, -1, -1, -1,
  // "privat"
  -1, -1, -1, -1, -1, 6102, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "private"
  keywords/* ContextualKeyword */.D._private << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "pro"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6156, -1, -1, -1, -1, -1, -1,
  // "prot"
  -1, -1, -1, -1, -1, 6183, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6318, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "prote"
  -1, -1, -1, 6210, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "protec"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6237, -1, -1, -1, -1, -1, -1,
  // "protect"
  -1, -1, -1, -1, -1, 6264, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "protecte"
  -1, -1, -1, -1, 6291, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "protected"
  keywords/* ContextualKeyword */.D._protected << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "proto"
  keywords/* ContextualKeyword */.D._proto << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "pu"
  -1, -1, 6372, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "pub"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6399, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "publ"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 6426, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "publi"
  -1, -1, -1, 6453, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "public"
  keywords/* ContextualKeyword */.D._public << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "r"
  -1, -1, -1, -1, -1, 6507, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "re"
  -1, 6534, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6696, -1, -1, 6831, -1, -1, -1, -1, -1, -1,
  // "rea"
  -1, -1, -1, -1, 6561, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "read"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6588, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "reado"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6615, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "readon"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6642, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "readonl"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6669, -1,
  // "readonly"
  keywords/* ContextualKeyword */.D._readonly << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "req"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6723, -1, -1, -1, -1, -1,
  // "requ"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 6750, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "requi"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6777, -1, -1, -1, -1, -1, -1, -1, -1,
  // "requir"
  -1, -1, -1, -1, -1, 6804, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "require"
  keywords/* ContextualKeyword */.D._require << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "ret"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6858, -1, -1, -1, -1, -1,
  // "retu"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6885, -1, -1, -1, -1, -1, -1, -1, -1,
  // "retur"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6912, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "return"
  (types/* TokenType */.k._return << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "s"
  -1, 6966, -1, -1, -1, 7182, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7236, 7371, -1, 7479, -1, 7614, -1,
  // "sa"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 6993, -1, -1, -1, -1, -1, -1,
  // "sat"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 7020, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "sati"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7047, -1, -1, -1, -1, -1, -1, -1,
  // "satis"
  -1, -1, -1, -1, -1, -1, 7074, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "satisf"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 7101, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "satisfi"
  -1, -1, -1, -1, -1, 7128, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "satisfie"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7155, -1, -1, -1, -1, -1, -1, -1,
  // "satisfies"
  keywords/* ContextualKeyword */.D._satisfies << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "se"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7209, -1, -1, -1, -1, -1, -1,
  // "set"
  keywords/* ContextualKeyword */.D._set << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "st"
  -1, 7263, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "sta"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7290, -1, -1, -1, -1, -1, -1,
  // "stat"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 7317, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "stati"
  -1, -1, -1, 7344, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "static"
  keywords/* ContextualKeyword */.D._static << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "su"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7398, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "sup"
  -1, -1, -1, -1, -1, 7425, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "supe"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7452, -1, -1, -1, -1, -1, -1, -1, -1,
  // "super"
  (types/* TokenType */.k._super << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "sw"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 7506, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "swi"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7533, -1, -1, -1, -1, -1, -1,
  // "swit"
  -1, -1, -1, 7560, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "switc"
  -1, -1, -1, -1, -1, -1, -1, -1, 7587, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "switch"
  (types/* TokenType */.k._switch << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "sy"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7641, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "sym"
  -1, -1, 7668, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "symb"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7695, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "symbo"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7722, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "symbol"
  keywords/* ContextualKeyword */.D._symbol << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "t"
  -1, -1, -1, -1, -1, -1, -1, -1, 7776, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7938, -1, -1, -1, -1, -1, -1, 8046, -1,
  // "th"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 7803, -1, -1, -1, -1, -1, -1, -1, -1, 7857, -1, -1, -1, -1, -1, -1, -1, -1,
  // "thi"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7830, -1, -1, -1, -1, -1, -1, -1,
  // "this"
  (types/* TokenType */.k._this << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "thr"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7884, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "thro"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7911, -1, -1, -1,
  // "throw"
  (types/* TokenType */.k._throw << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "tr"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 7965, -1, -1, -1, 8019, -1,
  // "tru"
  -1, -1, -1, -1, -1, 7992, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "true"
  (types/* TokenType */.k._true << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "try"
  (types/* TokenType */.k._try << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "ty"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 8073, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "typ"
  -1, -1, -1, -1, -1, 8100, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "type"
  keywords/* ContextualKeyword */.D._type << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 8127, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "typeo"
  -1, -1, -1, -1, -1, -1, 8154, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "typeof"
  (types/* TokenType */.k._typeof << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "u"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 8208, -1, -1, -1, -1, 8343, -1, -1, -1, -1, -1, -1, -1,
  // "un"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 8235, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "uni"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 8262, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "uniq"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 8289, -1, -1, -1, -1, -1,
  // "uniqu"
  -1, -1, -1, -1, -1, 8316, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "unique"
  keywords/* ContextualKeyword */.D._unique << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "us"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 8370, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "usi"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 8397, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "usin"
  -1, -1, -1, -1, -1, -1, -1, 8424, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "using"
  keywords/* ContextualKeyword */.D._using << 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "v"
  -1, 8478, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 8532, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "va"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 8505, -1, -1, -1, -1, -1, -1, -1, -1,
  // "var"
  (types/* TokenType */.k._var << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "vo"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 8559, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "voi"
  -1, -1, -1, -1, 8586, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "void"
  (types/* TokenType */.k._void << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "w"
  -1, -1, -1, -1, -1, -1, -1, -1, 8640, 8748, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "wh"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 8667, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "whi"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 8694, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "whil"
  -1, -1, -1, -1, -1, 8721, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "while"
  (types/* TokenType */.k._while << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "wi"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 8775, -1, -1, -1, -1, -1, -1,
  // "wit"
  -1, -1, -1, -1, -1, -1, -1, -1, 8802, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "with"
  (types/* TokenType */.k._with << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "y"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, 8856, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "yi"
  -1, -1, -1, -1, -1, 8883, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "yie"
  -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 8910, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "yiel"
  -1, -1, -1, -1, 8937, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
  // "yield"
  (types/* TokenType */.k._yield << 1) + 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
]);

;// CONCATENATED MODULE: ./node_modules/sucrase/dist/esm/parser/tokenizer/readWord.js







/**
 * Read an identifier, producing either a name token or matching on one of the existing keywords.
 * For performance, we pre-generate big decision tree that we traverse. Each node represents a
 * prefix and has 27 values, where the first value is the token or contextual token, if any (-1 if
 * not), and the other 26 values are the transitions to other nodes, or -1 to stop.
 */
function readWord() {
  let treePos = 0;
  let code = 0;
  let pos = base/* state */.wk.pos;
  while (pos < base/* input */.hF.length) {
    code = base/* input */.hF.charCodeAt(pos);
    if (code < charcodes/* charCodes */.b.lowercaseA || code > charcodes/* charCodes */.b.lowercaseZ) {
      break;
    }
    const next = READ_WORD_TREE[treePos + (code - charcodes/* charCodes */.b.lowercaseA) + 1];
    if (next === -1) {
      break;
    } else {
      treePos = next;
      pos++;
    }
  }

  const keywordValue = READ_WORD_TREE[treePos];
  if (keywordValue > -1 && !IS_IDENTIFIER_CHAR[code]) {
    base/* state */.wk.pos = pos;
    if (keywordValue & 1) {
      finishToken(keywordValue >>> 1);
    } else {
      finishToken(types/* TokenType */.k.name, keywordValue >>> 1);
    }
    return;
  }

  while (pos < base/* input */.hF.length) {
    const ch = base/* input */.hF.charCodeAt(pos);
    if (IS_IDENTIFIER_CHAR[ch]) {
      pos++;
    } else if (ch === charcodes/* charCodes */.b.backslash) {
      // \u
      pos += 2;
      if (base/* input */.hF.charCodeAt(pos) === charcodes/* charCodes */.b.leftCurlyBrace) {
        while (pos < base/* input */.hF.length && base/* input */.hF.charCodeAt(pos) !== charcodes/* charCodes */.b.rightCurlyBrace) {
          pos++;
        }
        pos++;
      }
    } else if (ch === charcodes/* charCodes */.b.atSign && base/* input */.hF.charCodeAt(pos + 1) === charcodes/* charCodes */.b.atSign) {
      pos += 2;
    } else {
      break;
    }
  }
  base/* state */.wk.pos = pos;
  finishToken(types/* TokenType */.k.name);
}

;// CONCATENATED MODULE: ./node_modules/sucrase/dist/esm/parser/tokenizer/index.js
/* eslint max-len: 0 */










var IdentifierRole; (function (IdentifierRole) {
  const Access = 0; IdentifierRole[IdentifierRole["Access"] = Access] = "Access";
  const ExportAccess = Access + 1; IdentifierRole[IdentifierRole["ExportAccess"] = ExportAccess] = "ExportAccess";
  const TopLevelDeclaration = ExportAccess + 1; IdentifierRole[IdentifierRole["TopLevelDeclaration"] = TopLevelDeclaration] = "TopLevelDeclaration";
  const FunctionScopedDeclaration = TopLevelDeclaration + 1; IdentifierRole[IdentifierRole["FunctionScopedDeclaration"] = FunctionScopedDeclaration] = "FunctionScopedDeclaration";
  const BlockScopedDeclaration = FunctionScopedDeclaration + 1; IdentifierRole[IdentifierRole["BlockScopedDeclaration"] = BlockScopedDeclaration] = "BlockScopedDeclaration";
  const ObjectShorthandTopLevelDeclaration = BlockScopedDeclaration + 1; IdentifierRole[IdentifierRole["ObjectShorthandTopLevelDeclaration"] = ObjectShorthandTopLevelDeclaration] = "ObjectShorthandTopLevelDeclaration";
  const ObjectShorthandFunctionScopedDeclaration = ObjectShorthandTopLevelDeclaration + 1; IdentifierRole[IdentifierRole["ObjectShorthandFunctionScopedDeclaration"] = ObjectShorthandFunctionScopedDeclaration] = "ObjectShorthandFunctionScopedDeclaration";
  const ObjectShorthandBlockScopedDeclaration = ObjectShorthandFunctionScopedDeclaration + 1; IdentifierRole[IdentifierRole["ObjectShorthandBlockScopedDeclaration"] = ObjectShorthandBlockScopedDeclaration] = "ObjectShorthandBlockScopedDeclaration";
  const ObjectShorthand = ObjectShorthandBlockScopedDeclaration + 1; IdentifierRole[IdentifierRole["ObjectShorthand"] = ObjectShorthand] = "ObjectShorthand";
  // Any identifier bound in an import statement, e.g. both A and b from
  // `import A, * as b from 'A';`
  const ImportDeclaration = ObjectShorthand + 1; IdentifierRole[IdentifierRole["ImportDeclaration"] = ImportDeclaration] = "ImportDeclaration";
  const ObjectKey = ImportDeclaration + 1; IdentifierRole[IdentifierRole["ObjectKey"] = ObjectKey] = "ObjectKey";
  // The `foo` in `import {foo as bar} from "./abc";`.
  const ImportAccess = ObjectKey + 1; IdentifierRole[IdentifierRole["ImportAccess"] = ImportAccess] = "ImportAccess";
})(IdentifierRole || (IdentifierRole = {}));

/**
 * Extra information on jsxTagStart tokens, used to determine which of the three
 * jsx functions are called in the automatic transform.
 */
var JSXRole; (function (JSXRole) {
  // The element is self-closing or has a body that resolves to empty. We
  // shouldn't emit children at all in this case.
  const NoChildren = 0; JSXRole[JSXRole["NoChildren"] = NoChildren] = "NoChildren";
  // The element has a single explicit child, which might still be an arbitrary
  // expression like an array. We should emit that expression as the children.
  const OneChild = NoChildren + 1; JSXRole[JSXRole["OneChild"] = OneChild] = "OneChild";
  // The element has at least two explicitly-specified children or has spread
  // children, so child positions are assumed to be "static". We should wrap
  // these children in an array.
  const StaticChildren = OneChild + 1; JSXRole[JSXRole["StaticChildren"] = StaticChildren] = "StaticChildren";
  // The element has a prop named "key" after a prop spread, so we should fall
  // back to the createElement function.
  const KeyAfterPropSpread = StaticChildren + 1; JSXRole[JSXRole["KeyAfterPropSpread"] = KeyAfterPropSpread] = "KeyAfterPropSpread";
})(JSXRole || (JSXRole = {}));

function isDeclaration(token) {
  const role = token.identifierRole;
  return (
    role === IdentifierRole.TopLevelDeclaration ||
    role === IdentifierRole.FunctionScopedDeclaration ||
    role === IdentifierRole.BlockScopedDeclaration ||
    role === IdentifierRole.ObjectShorthandTopLevelDeclaration ||
    role === IdentifierRole.ObjectShorthandFunctionScopedDeclaration ||
    role === IdentifierRole.ObjectShorthandBlockScopedDeclaration
  );
}

function isNonTopLevelDeclaration(token) {
  const role = token.identifierRole;
  return (
    role === IdentifierRole.FunctionScopedDeclaration ||
    role === IdentifierRole.BlockScopedDeclaration ||
    role === IdentifierRole.ObjectShorthandFunctionScopedDeclaration ||
    role === IdentifierRole.ObjectShorthandBlockScopedDeclaration
  );
}

function isTopLevelDeclaration(token) {
  const role = token.identifierRole;
  return (
    role === IdentifierRole.TopLevelDeclaration ||
    role === IdentifierRole.ObjectShorthandTopLevelDeclaration ||
    role === IdentifierRole.ImportDeclaration
  );
}

function isBlockScopedDeclaration(token) {
  const role = token.identifierRole;
  // Treat top-level declarations as block scope since the distinction doesn't matter here.
  return (
    role === IdentifierRole.TopLevelDeclaration ||
    role === IdentifierRole.BlockScopedDeclaration ||
    role === IdentifierRole.ObjectShorthandTopLevelDeclaration ||
    role === IdentifierRole.ObjectShorthandBlockScopedDeclaration
  );
}

function isFunctionScopedDeclaration(token) {
  const role = token.identifierRole;
  return (
    role === IdentifierRole.FunctionScopedDeclaration ||
    role === IdentifierRole.ObjectShorthandFunctionScopedDeclaration
  );
}

function isObjectShorthandDeclaration(token) {
  return (
    token.identifierRole === IdentifierRole.ObjectShorthandTopLevelDeclaration ||
    token.identifierRole === IdentifierRole.ObjectShorthandBlockScopedDeclaration ||
    token.identifierRole === IdentifierRole.ObjectShorthandFunctionScopedDeclaration
  );
}

// Object type used to represent tokens. Note that normally, tokens
// simply exist as properties on the parser object. This is only
// used for the onToken callback and the external tokenizer.
class Token {
  constructor() {
    this.type = base/* state */.wk.type;
    this.contextualKeyword = base/* state */.wk.contextualKeyword;
    this.start = base/* state */.wk.start;
    this.end = base/* state */.wk.end;
    this.scopeDepth = base/* state */.wk.scopeDepth;
    this.isType = base/* state */.wk.isType;
    this.identifierRole = null;
    this.jsxRole = null;
    this.shadowsGlobal = false;
    this.isAsyncOperation = false;
    this.contextId = null;
    this.rhsEndIndex = null;
    this.isExpression = false;
    this.numNullishCoalesceStarts = 0;
    this.numNullishCoalesceEnds = 0;
    this.isOptionalChainStart = false;
    this.isOptionalChainEnd = false;
    this.subscriptStartIndex = null;
    this.nullishStartIndex = null;
  }

  
  
  
  
  
  
  
  
  // Initially false for all tokens, then may be computed in a follow-up step that does scope
  // analysis.
  
  // Initially false for all tokens, but may be set during transform to mark it as containing an
  // await operation.
  
  
  // For assignments, the index of the RHS. For export tokens, the end of the export.
  
  // For class tokens, records if the class is a class expression or a class statement.
  
  // Number of times to insert a `nullishCoalesce(` snippet before this token.
  
  // Number of times to insert a `)` snippet after this token.
  
  // If true, insert an `optionalChain([` snippet before this token.
  
  // If true, insert a `])` snippet after this token.
  
  // Tag for `.`, `?.`, `[`, `?.[`, `(`, and `?.(` to denote the "root" token for this
  // subscript chain. This can be used to determine if this chain is an optional chain.
  
  // Tag for `??` operators to denote the root token for this nullish coalescing call.
  
}

// ## Tokenizer

// Move to the next token
function next() {
  base/* state */.wk.tokens.push(new Token());
  nextToken();
}

// Call instead of next when inside a template, since that needs to be handled differently.
function nextTemplateToken() {
  base/* state */.wk.tokens.push(new Token());
  base/* state */.wk.start = base/* state */.wk.pos;
  readTmplToken();
}

// The tokenizer never parses regexes by default. Instead, the parser is responsible for
// instructing it to parse a regex when we see a slash at the start of an expression.
function retokenizeSlashAsRegex() {
  if (base/* state */.wk.type === types/* TokenType */.k.assign) {
    --base/* state */.wk.pos;
  }
  readRegexp();
}

function pushTypeContext(existingTokensInType) {
  for (let i = base/* state */.wk.tokens.length - existingTokensInType; i < base/* state */.wk.tokens.length; i++) {
    base/* state */.wk.tokens[i].isType = true;
  }
  const oldIsType = base/* state */.wk.isType;
  base/* state */.wk.isType = true;
  return oldIsType;
}

function popTypeContext(oldIsType) {
  base/* state */.wk.isType = oldIsType;
}

function eat(type) {
  if (match(type)) {
    next();
    return true;
  } else {
    return false;
  }
}

function eatTypeToken(tokenType) {
  const oldIsType = base/* state */.wk.isType;
  base/* state */.wk.isType = true;
  eat(tokenType);
  base/* state */.wk.isType = oldIsType;
}

function match(type) {
  return base/* state */.wk.type === type;
}

function lookaheadType() {
  const snapshot = base/* state */.wk.snapshot();
  next();
  const type = base/* state */.wk.type;
  base/* state */.wk.restoreFromSnapshot(snapshot);
  return type;
}

class TypeAndKeyword {
  
  
  constructor(type, contextualKeyword) {
    this.type = type;
    this.contextualKeyword = contextualKeyword;
  }
}

function lookaheadTypeAndKeyword() {
  const snapshot = base/* state */.wk.snapshot();
  next();
  const type = base/* state */.wk.type;
  const contextualKeyword = base/* state */.wk.contextualKeyword;
  base/* state */.wk.restoreFromSnapshot(snapshot);
  return new TypeAndKeyword(type, contextualKeyword);
}

function nextTokenStart() {
  return nextTokenStartSince(base/* state */.wk.pos);
}

function nextTokenStartSince(pos) {
  skipWhiteSpace.lastIndex = pos;
  const skip = skipWhiteSpace.exec(base/* input */.hF);
  return pos + skip[0].length;
}

function lookaheadCharCode() {
  return base/* input */.hF.charCodeAt(nextTokenStart());
}

// Read a single token, updating the parser object's token-related
// properties.
function nextToken() {
  skipSpace();
  base/* state */.wk.start = base/* state */.wk.pos;
  if (base/* state */.wk.pos >= base/* input */.hF.length) {
    const tokens = base/* state */.wk.tokens;
    // We normally run past the end a bit, but if we're way past the end, avoid an infinite loop.
    // Also check the token positions rather than the types since sometimes we rewrite the token
    // type to something else.
    if (
      tokens.length >= 2 &&
      tokens[tokens.length - 1].start >= base/* input */.hF.length &&
      tokens[tokens.length - 2].start >= base/* input */.hF.length
    ) {
      unexpected("Unexpectedly reached the end of input.");
    }
    finishToken(types/* TokenType */.k.eof);
    return;
  }
  readToken(base/* input */.hF.charCodeAt(base/* state */.wk.pos));
}

function readToken(code) {
  // Identifier or keyword. '\uXXXX' sequences are allowed in
  // identifiers, so '\' also dispatches to that.
  if (
    IS_IDENTIFIER_START[code] ||
    code === charcodes/* charCodes */.b.backslash ||
    (code === charcodes/* charCodes */.b.atSign && base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1) === charcodes/* charCodes */.b.atSign)
  ) {
    readWord();
  } else {
    getTokenFromCode(code);
  }
}

function skipBlockComment() {
  while (
    base/* input */.hF.charCodeAt(base/* state */.wk.pos) !== charcodes/* charCodes */.b.asterisk ||
    base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1) !== charcodes/* charCodes */.b.slash
  ) {
    base/* state */.wk.pos++;
    if (base/* state */.wk.pos > base/* input */.hF.length) {
      unexpected("Unterminated comment", base/* state */.wk.pos - 2);
      return;
    }
  }
  base/* state */.wk.pos += 2;
}

function skipLineComment(startSkip) {
  let ch = base/* input */.hF.charCodeAt((base/* state */.wk.pos += startSkip));
  if (base/* state */.wk.pos < base/* input */.hF.length) {
    while (
      ch !== charcodes/* charCodes */.b.lineFeed &&
      ch !== charcodes/* charCodes */.b.carriageReturn &&
      ch !== charcodes/* charCodes */.b.lineSeparator &&
      ch !== charcodes/* charCodes */.b.paragraphSeparator &&
      ++base/* state */.wk.pos < base/* input */.hF.length
    ) {
      ch = base/* input */.hF.charCodeAt(base/* state */.wk.pos);
    }
  }
}

// Called at the start of the parse and after every token. Skips
// whitespace and comments.
function skipSpace() {
  while (base/* state */.wk.pos < base/* input */.hF.length) {
    const ch = base/* input */.hF.charCodeAt(base/* state */.wk.pos);
    switch (ch) {
      case charcodes/* charCodes */.b.carriageReturn:
        if (base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1) === charcodes/* charCodes */.b.lineFeed) {
          ++base/* state */.wk.pos;
        }

      case charcodes/* charCodes */.b.lineFeed:
      case charcodes/* charCodes */.b.lineSeparator:
      case charcodes/* charCodes */.b.paragraphSeparator:
        ++base/* state */.wk.pos;
        break;

      case charcodes/* charCodes */.b.slash:
        switch (base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1)) {
          case charcodes/* charCodes */.b.asterisk:
            base/* state */.wk.pos += 2;
            skipBlockComment();
            break;

          case charcodes/* charCodes */.b.slash:
            skipLineComment(2);
            break;

          default:
            return;
        }
        break;

      default:
        if (IS_WHITESPACE[ch]) {
          ++base/* state */.wk.pos;
        } else {
          return;
        }
    }
  }
}

// Called at the end of every token. Sets various fields, and skips the space after the token, so
// that the next one's `start` will point at the right position.
function finishToken(
  type,
  contextualKeyword = keywords/* ContextualKeyword */.D.NONE,
) {
  base/* state */.wk.end = base/* state */.wk.pos;
  base/* state */.wk.type = type;
  base/* state */.wk.contextualKeyword = contextualKeyword;
}

// ### Token reading

// This is the function that is called to fetch the next token. It
// is somewhat obscure, because it works in character codes rather
// than characters, and because operator parsing has been inlined
// into it.
//
// All in the name of speed.
function readToken_dot() {
  const nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1);
  if (nextChar >= charcodes/* charCodes */.b.digit0 && nextChar <= charcodes/* charCodes */.b.digit9) {
    readNumber(true);
    return;
  }

  if (nextChar === charcodes/* charCodes */.b.dot && base/* input */.hF.charCodeAt(base/* state */.wk.pos + 2) === charcodes/* charCodes */.b.dot) {
    base/* state */.wk.pos += 3;
    finishToken(types/* TokenType */.k.ellipsis);
  } else {
    ++base/* state */.wk.pos;
    finishToken(types/* TokenType */.k.dot);
  }
}

function readToken_slash() {
  const nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1);
  if (nextChar === charcodes/* charCodes */.b.equalsTo) {
    finishOp(types/* TokenType */.k.assign, 2);
  } else {
    finishOp(types/* TokenType */.k.slash, 1);
  }
}

function readToken_mult_modulo(code) {
  // '%*'
  let tokenType = code === charcodes/* charCodes */.b.asterisk ? types/* TokenType */.k.star : types/* TokenType */.k.modulo;
  let width = 1;
  let nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1);

  // Exponentiation operator **
  if (code === charcodes/* charCodes */.b.asterisk && nextChar === charcodes/* charCodes */.b.asterisk) {
    width++;
    nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos + 2);
    tokenType = types/* TokenType */.k.exponent;
  }

  // Match *= or %=, disallowing *=> which can be valid in flow.
  if (
    nextChar === charcodes/* charCodes */.b.equalsTo &&
    base/* input */.hF.charCodeAt(base/* state */.wk.pos + 2) !== charcodes/* charCodes */.b.greaterThan
  ) {
    width++;
    tokenType = types/* TokenType */.k.assign;
  }

  finishOp(tokenType, width);
}

function readToken_pipe_amp(code) {
  // '|&'
  const nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1);

  if (nextChar === code) {
    if (base/* input */.hF.charCodeAt(base/* state */.wk.pos + 2) === charcodes/* charCodes */.b.equalsTo) {
      // ||= or &&=
      finishOp(types/* TokenType */.k.assign, 3);
    } else {
      // || or &&
      finishOp(code === charcodes/* charCodes */.b.verticalBar ? types/* TokenType */.k.logicalOR : types/* TokenType */.k.logicalAND, 2);
    }
    return;
  }

  if (code === charcodes/* charCodes */.b.verticalBar) {
    // '|>'
    if (nextChar === charcodes/* charCodes */.b.greaterThan) {
      finishOp(types/* TokenType */.k.pipeline, 2);
      return;
    } else if (nextChar === charcodes/* charCodes */.b.rightCurlyBrace && base/* isFlowEnabled */.uX) {
      // '|}'
      finishOp(types/* TokenType */.k.braceBarR, 2);
      return;
    }
  }

  if (nextChar === charcodes/* charCodes */.b.equalsTo) {
    finishOp(types/* TokenType */.k.assign, 2);
    return;
  }

  finishOp(code === charcodes/* charCodes */.b.verticalBar ? types/* TokenType */.k.bitwiseOR : types/* TokenType */.k.bitwiseAND, 1);
}

function readToken_caret() {
  // '^'
  const nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1);
  if (nextChar === charcodes/* charCodes */.b.equalsTo) {
    finishOp(types/* TokenType */.k.assign, 2);
  } else {
    finishOp(types/* TokenType */.k.bitwiseXOR, 1);
  }
}

function readToken_plus_min(code) {
  // '+-'
  const nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1);

  if (nextChar === code) {
    // Tentatively call this a prefix operator, but it might be changed to postfix later.
    finishOp(types/* TokenType */.k.preIncDec, 2);
    return;
  }

  if (nextChar === charcodes/* charCodes */.b.equalsTo) {
    finishOp(types/* TokenType */.k.assign, 2);
  } else if (code === charcodes/* charCodes */.b.plusSign) {
    finishOp(types/* TokenType */.k.plus, 1);
  } else {
    finishOp(types/* TokenType */.k.minus, 1);
  }
}

function readToken_lt() {
  const nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1);

  if (nextChar === charcodes/* charCodes */.b.lessThan) {
    if (base/* input */.hF.charCodeAt(base/* state */.wk.pos + 2) === charcodes/* charCodes */.b.equalsTo) {
      finishOp(types/* TokenType */.k.assign, 3);
      return;
    }
    // We see <<, but need to be really careful about whether to treat it as a
    // true left-shift or as two < tokens.
    if (base/* state */.wk.isType) {
      // Within a type, << might come up in a snippet like `Array<<T>() => void>`,
      // so treat it as two < tokens. Importantly, this should only override <<
      // rather than other tokens like <= . If we treated <= as < in a type
      // context, then the snippet `a as T <= 1` would incorrectly start parsing
      // a type argument on T. We don't need to worry about `a as T << 1`
      // because TypeScript disallows that syntax.
      finishOp(types/* TokenType */.k.lessThan, 1);
    } else {
      // Outside a type, this might be a true left-shift operator, or it might
      // still be two open-type-arg tokens, such as in `f<<T>() => void>()`. We
      // look at the token while considering the `f`, so we don't yet know that
      // we're in a type context. In this case, we initially tokenize as a
      // left-shift and correct after-the-fact as necessary in
      // tsParseTypeArgumentsWithPossibleBitshift .
      finishOp(types/* TokenType */.k.bitShiftL, 2);
    }
    return;
  }

  if (nextChar === charcodes/* charCodes */.b.equalsTo) {
    // <=
    finishOp(types/* TokenType */.k.relationalOrEqual, 2);
  } else {
    finishOp(types/* TokenType */.k.lessThan, 1);
  }
}

function readToken_gt() {
  if (base/* state */.wk.isType) {
    // Avoid right-shift for things like `Array<Array<string>>` and
    // greater-than-or-equal for things like `const a: Array<number>=[];`.
    finishOp(types/* TokenType */.k.greaterThan, 1);
    return;
  }

  const nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1);

  if (nextChar === charcodes/* charCodes */.b.greaterThan) {
    const size = base/* input */.hF.charCodeAt(base/* state */.wk.pos + 2) === charcodes/* charCodes */.b.greaterThan ? 3 : 2;
    if (base/* input */.hF.charCodeAt(base/* state */.wk.pos + size) === charcodes/* charCodes */.b.equalsTo) {
      finishOp(types/* TokenType */.k.assign, size + 1);
      return;
    }
    finishOp(types/* TokenType */.k.bitShiftR, size);
    return;
  }

  if (nextChar === charcodes/* charCodes */.b.equalsTo) {
    // >=
    finishOp(types/* TokenType */.k.relationalOrEqual, 2);
  } else {
    finishOp(types/* TokenType */.k.greaterThan, 1);
  }
}

/**
 * Reinterpret a possible > token when transitioning from a type to a non-type
 * context.
 *
 * This comes up in two situations where >= needs to be treated as one token:
 * - After an `as` expression, like in the code `a as T >= 1`.
 * - In a type argument in an expression context, e.g. `f(a < b, c >= d)`, we
 *   need to see the token as >= so that we get an error and backtrack to
 *   normal expression parsing.
 *
 * Other situations require >= to be seen as two tokens, e.g.
 * `const x: Array<T>=[];`, so it's important to treat > as its own token in
 * typical type parsing situations.
 */
function rescan_gt() {
  if (base/* state */.wk.type === types/* TokenType */.k.greaterThan) {
    base/* state */.wk.pos -= 1;
    readToken_gt();
  }
}

function readToken_eq_excl(code) {
  // '=!'
  const nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1);
  if (nextChar === charcodes/* charCodes */.b.equalsTo) {
    finishOp(types/* TokenType */.k.equality, base/* input */.hF.charCodeAt(base/* state */.wk.pos + 2) === charcodes/* charCodes */.b.equalsTo ? 3 : 2);
    return;
  }
  if (code === charcodes/* charCodes */.b.equalsTo && nextChar === charcodes/* charCodes */.b.greaterThan) {
    // '=>'
    base/* state */.wk.pos += 2;
    finishToken(types/* TokenType */.k.arrow);
    return;
  }
  finishOp(code === charcodes/* charCodes */.b.equalsTo ? types/* TokenType */.k.eq : types/* TokenType */.k.bang, 1);
}

function readToken_question() {
  // '?'
  const nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1);
  const nextChar2 = base/* input */.hF.charCodeAt(base/* state */.wk.pos + 2);
  if (
    nextChar === charcodes/* charCodes */.b.questionMark &&
    // In Flow (but not TypeScript), ??string is a valid type that should be
    // tokenized as two individual ? tokens.
    !(base/* isFlowEnabled */.uX && base/* state */.wk.isType)
  ) {
    if (nextChar2 === charcodes/* charCodes */.b.equalsTo) {
      // '??='
      finishOp(types/* TokenType */.k.assign, 3);
    } else {
      // '??'
      finishOp(types/* TokenType */.k.nullishCoalescing, 2);
    }
  } else if (
    nextChar === charcodes/* charCodes */.b.dot &&
    !(nextChar2 >= charcodes/* charCodes */.b.digit0 && nextChar2 <= charcodes/* charCodes */.b.digit9)
  ) {
    // '.' not followed by a number
    base/* state */.wk.pos += 2;
    finishToken(types/* TokenType */.k.questionDot);
  } else {
    ++base/* state */.wk.pos;
    finishToken(types/* TokenType */.k.question);
  }
}

function getTokenFromCode(code) {
  switch (code) {
    case charcodes/* charCodes */.b.numberSign:
      ++base/* state */.wk.pos;
      finishToken(types/* TokenType */.k.hash);
      return;

    // The interpretation of a dot depends on whether it is followed
    // by a digit or another two dots.

    case charcodes/* charCodes */.b.dot:
      readToken_dot();
      return;

    // Punctuation tokens.
    case charcodes/* charCodes */.b.leftParenthesis:
      ++base/* state */.wk.pos;
      finishToken(types/* TokenType */.k.parenL);
      return;
    case charcodes/* charCodes */.b.rightParenthesis:
      ++base/* state */.wk.pos;
      finishToken(types/* TokenType */.k.parenR);
      return;
    case charcodes/* charCodes */.b.semicolon:
      ++base/* state */.wk.pos;
      finishToken(types/* TokenType */.k.semi);
      return;
    case charcodes/* charCodes */.b.comma:
      ++base/* state */.wk.pos;
      finishToken(types/* TokenType */.k.comma);
      return;
    case charcodes/* charCodes */.b.leftSquareBracket:
      ++base/* state */.wk.pos;
      finishToken(types/* TokenType */.k.bracketL);
      return;
    case charcodes/* charCodes */.b.rightSquareBracket:
      ++base/* state */.wk.pos;
      finishToken(types/* TokenType */.k.bracketR);
      return;

    case charcodes/* charCodes */.b.leftCurlyBrace:
      if (base/* isFlowEnabled */.uX && base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1) === charcodes/* charCodes */.b.verticalBar) {
        finishOp(types/* TokenType */.k.braceBarL, 2);
      } else {
        ++base/* state */.wk.pos;
        finishToken(types/* TokenType */.k.braceL);
      }
      return;

    case charcodes/* charCodes */.b.rightCurlyBrace:
      ++base/* state */.wk.pos;
      finishToken(types/* TokenType */.k.braceR);
      return;

    case charcodes/* charCodes */.b.colon:
      if (base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1) === charcodes/* charCodes */.b.colon) {
        finishOp(types/* TokenType */.k.doubleColon, 2);
      } else {
        ++base/* state */.wk.pos;
        finishToken(types/* TokenType */.k.colon);
      }
      return;

    case charcodes/* charCodes */.b.questionMark:
      readToken_question();
      return;
    case charcodes/* charCodes */.b.atSign:
      ++base/* state */.wk.pos;
      finishToken(types/* TokenType */.k.at);
      return;

    case charcodes/* charCodes */.b.graveAccent:
      ++base/* state */.wk.pos;
      finishToken(types/* TokenType */.k.backQuote);
      return;

    case charcodes/* charCodes */.b.digit0: {
      const nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1);
      // '0x', '0X', '0o', '0O', '0b', '0B'
      if (
        nextChar === charcodes/* charCodes */.b.lowercaseX ||
        nextChar === charcodes/* charCodes */.b.uppercaseX ||
        nextChar === charcodes/* charCodes */.b.lowercaseO ||
        nextChar === charcodes/* charCodes */.b.uppercaseO ||
        nextChar === charcodes/* charCodes */.b.lowercaseB ||
        nextChar === charcodes/* charCodes */.b.uppercaseB
      ) {
        readRadixNumber();
        return;
      }
    }
    // Anything else beginning with a digit is an integer, octal
    // number, or float.
    case charcodes/* charCodes */.b.digit1:
    case charcodes/* charCodes */.b.digit2:
    case charcodes/* charCodes */.b.digit3:
    case charcodes/* charCodes */.b.digit4:
    case charcodes/* charCodes */.b.digit5:
    case charcodes/* charCodes */.b.digit6:
    case charcodes/* charCodes */.b.digit7:
    case charcodes/* charCodes */.b.digit8:
    case charcodes/* charCodes */.b.digit9:
      readNumber(false);
      return;

    // Quotes produce strings.
    case charcodes/* charCodes */.b.quotationMark:
    case charcodes/* charCodes */.b.apostrophe:
      readString(code);
      return;

    // Operators are parsed inline in tiny state machines. '=' (charCodes.equalsTo) is
    // often referred to. `finishOp` simply skips the amount of
    // characters it is given as second argument, and returns a token
    // of the type given by its first argument.

    case charcodes/* charCodes */.b.slash:
      readToken_slash();
      return;

    case charcodes/* charCodes */.b.percentSign:
    case charcodes/* charCodes */.b.asterisk:
      readToken_mult_modulo(code);
      return;

    case charcodes/* charCodes */.b.verticalBar:
    case charcodes/* charCodes */.b.ampersand:
      readToken_pipe_amp(code);
      return;

    case charcodes/* charCodes */.b.caret:
      readToken_caret();
      return;

    case charcodes/* charCodes */.b.plusSign:
    case charcodes/* charCodes */.b.dash:
      readToken_plus_min(code);
      return;

    case charcodes/* charCodes */.b.lessThan:
      readToken_lt();
      return;

    case charcodes/* charCodes */.b.greaterThan:
      readToken_gt();
      return;

    case charcodes/* charCodes */.b.equalsTo:
    case charcodes/* charCodes */.b.exclamationMark:
      readToken_eq_excl(code);
      return;

    case charcodes/* charCodes */.b.tilde:
      finishOp(types/* TokenType */.k.tilde, 1);
      return;

    default:
      break;
  }

  unexpected(`Unexpected character '${String.fromCharCode(code)}'`, base/* state */.wk.pos);
}

function finishOp(type, size) {
  base/* state */.wk.pos += size;
  finishToken(type);
}

function readRegexp() {
  const start = base/* state */.wk.pos;
  let escaped = false;
  let inClass = false;
  for (;;) {
    if (base/* state */.wk.pos >= base/* input */.hF.length) {
      unexpected("Unterminated regular expression", start);
      return;
    }
    const code = base/* input */.hF.charCodeAt(base/* state */.wk.pos);
    if (escaped) {
      escaped = false;
    } else {
      if (code === charcodes/* charCodes */.b.leftSquareBracket) {
        inClass = true;
      } else if (code === charcodes/* charCodes */.b.rightSquareBracket && inClass) {
        inClass = false;
      } else if (code === charcodes/* charCodes */.b.slash && !inClass) {
        break;
      }
      escaped = code === charcodes/* charCodes */.b.backslash;
    }
    ++base/* state */.wk.pos;
  }
  ++base/* state */.wk.pos;
  // Need to use `skipWord` because '\uXXXX' sequences are allowed here (don't ask).
  skipWord();

  finishToken(types/* TokenType */.k.regexp);
}

/**
 * Read a decimal integer. Note that this can't be unified with the similar code
 * in readRadixNumber (which also handles hex digits) because "e" needs to be
 * the end of the integer so that we can properly handle scientific notation.
 */
function readInt() {
  while (true) {
    const code = base/* input */.hF.charCodeAt(base/* state */.wk.pos);
    if ((code >= charcodes/* charCodes */.b.digit0 && code <= charcodes/* charCodes */.b.digit9) || code === charcodes/* charCodes */.b.underscore) {
      base/* state */.wk.pos++;
    } else {
      break;
    }
  }
}

function readRadixNumber() {
  base/* state */.wk.pos += 2; // 0x

  // Walk to the end of the number, allowing hex digits.
  while (true) {
    const code = base/* input */.hF.charCodeAt(base/* state */.wk.pos);
    if (
      (code >= charcodes/* charCodes */.b.digit0 && code <= charcodes/* charCodes */.b.digit9) ||
      (code >= charcodes/* charCodes */.b.lowercaseA && code <= charcodes/* charCodes */.b.lowercaseF) ||
      (code >= charcodes/* charCodes */.b.uppercaseA && code <= charcodes/* charCodes */.b.uppercaseF) ||
      code === charcodes/* charCodes */.b.underscore
    ) {
      base/* state */.wk.pos++;
    } else {
      break;
    }
  }

  const nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos);
  if (nextChar === charcodes/* charCodes */.b.lowercaseN) {
    ++base/* state */.wk.pos;
    finishToken(types/* TokenType */.k.bigint);
  } else {
    finishToken(types/* TokenType */.k.num);
  }
}

// Read an integer, octal integer, or floating-point number.
function readNumber(startsWithDot) {
  let isBigInt = false;
  let isDecimal = false;

  if (!startsWithDot) {
    readInt();
  }

  let nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos);
  if (nextChar === charcodes/* charCodes */.b.dot) {
    ++base/* state */.wk.pos;
    readInt();
    nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos);
  }

  if (nextChar === charcodes/* charCodes */.b.uppercaseE || nextChar === charcodes/* charCodes */.b.lowercaseE) {
    nextChar = base/* input */.hF.charCodeAt(++base/* state */.wk.pos);
    if (nextChar === charcodes/* charCodes */.b.plusSign || nextChar === charcodes/* charCodes */.b.dash) {
      ++base/* state */.wk.pos;
    }
    readInt();
    nextChar = base/* input */.hF.charCodeAt(base/* state */.wk.pos);
  }

  if (nextChar === charcodes/* charCodes */.b.lowercaseN) {
    ++base/* state */.wk.pos;
    isBigInt = true;
  } else if (nextChar === charcodes/* charCodes */.b.lowercaseM) {
    ++base/* state */.wk.pos;
    isDecimal = true;
  }

  if (isBigInt) {
    finishToken(types/* TokenType */.k.bigint);
    return;
  }

  if (isDecimal) {
    finishToken(types/* TokenType */.k.decimal);
    return;
  }

  finishToken(types/* TokenType */.k.num);
}

function readString(quote) {
  base/* state */.wk.pos++;
  for (;;) {
    if (base/* state */.wk.pos >= base/* input */.hF.length) {
      unexpected("Unterminated string constant");
      return;
    }
    const ch = base/* input */.hF.charCodeAt(base/* state */.wk.pos);
    if (ch === charcodes/* charCodes */.b.backslash) {
      base/* state */.wk.pos++;
    } else if (ch === quote) {
      break;
    }
    base/* state */.wk.pos++;
  }
  base/* state */.wk.pos++;
  finishToken(types/* TokenType */.k.string);
}

// Reads template string tokens.
function readTmplToken() {
  for (;;) {
    if (base/* state */.wk.pos >= base/* input */.hF.length) {
      unexpected("Unterminated template");
      return;
    }
    const ch = base/* input */.hF.charCodeAt(base/* state */.wk.pos);
    if (
      ch === charcodes/* charCodes */.b.graveAccent ||
      (ch === charcodes/* charCodes */.b.dollarSign && base/* input */.hF.charCodeAt(base/* state */.wk.pos + 1) === charcodes/* charCodes */.b.leftCurlyBrace)
    ) {
      if (base/* state */.wk.pos === base/* state */.wk.start && match(types/* TokenType */.k.template)) {
        if (ch === charcodes/* charCodes */.b.dollarSign) {
          base/* state */.wk.pos += 2;
          finishToken(types/* TokenType */.k.dollarBraceL);
          return;
        } else {
          ++base/* state */.wk.pos;
          finishToken(types/* TokenType */.k.backQuote);
          return;
        }
      }
      finishToken(types/* TokenType */.k.template);
      return;
    }
    if (ch === charcodes/* charCodes */.b.backslash) {
      base/* state */.wk.pos++;
    }
    base/* state */.wk.pos++;
  }
}

// Skip to the end of the current word. Note that this is the same as the snippet at the end of
// readWord, but calling skipWord from readWord seems to slightly hurt performance from some rough
// measurements.
function skipWord() {
  while (base/* state */.wk.pos < base/* input */.hF.length) {
    const ch = base/* input */.hF.charCodeAt(base/* state */.wk.pos);
    if (IS_IDENTIFIER_CHAR[ch]) {
      base/* state */.wk.pos++;
    } else if (ch === charcodes/* charCodes */.b.backslash) {
      // \u
      base/* state */.wk.pos += 2;
      if (base/* input */.hF.charCodeAt(base/* state */.wk.pos) === charcodes/* charCodes */.b.leftCurlyBrace) {
        while (
          base/* state */.wk.pos < base/* input */.hF.length &&
          base/* input */.hF.charCodeAt(base/* state */.wk.pos) !== charcodes/* charCodes */.b.rightCurlyBrace
        ) {
          base/* state */.wk.pos++;
        }
        base/* state */.wk.pos++;
      }
    } else {
      break;
    }
  }
}

;// CONCATENATED MODULE: ./node_modules/sucrase/dist/esm/parser/index.js





class File {
  
  

  constructor(tokens, scopes) {
    this.tokens = tokens;
    this.scopes = scopes;
  }
}

function parse(
  input,
  isJSXEnabled,
  isTypeScriptEnabled,
  isFlowEnabled,
) {
  if (isFlowEnabled && isTypeScriptEnabled) {
    throw new Error("Cannot combine flow and typescript plugins.");
  }
  initParser(input, isJSXEnabled, isTypeScriptEnabled, isFlowEnabled);
  const result = parseFile();
  if (state.error) {
    throw augmentError(state.error);
  }
  return result;
}

;// CONCATENATED MODULE: ./node_modules/sucrase/dist/esm/parser/traverser/lval.js









function parseSpread() {
  next();
  parseMaybeAssign(false);
}

function parseRest(isBlockScope) {
  next();
  parseBindingAtom(isBlockScope);
}

function parseBindingIdentifier(isBlockScope) {
  parseIdentifier();
  markPriorBindingIdentifier(isBlockScope);
}

function parseImportedIdentifier() {
  parseIdentifier();
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].identifierRole = IdentifierRole.ImportDeclaration;
}

function markPriorBindingIdentifier(isBlockScope) {
  let identifierRole;
  if (base/* state */.wk.scopeDepth === 0) {
    identifierRole = IdentifierRole.TopLevelDeclaration;
  } else if (isBlockScope) {
    identifierRole = IdentifierRole.BlockScopedDeclaration;
  } else {
    identifierRole = IdentifierRole.FunctionScopedDeclaration;
  }
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].identifierRole = identifierRole;
}

// Parses lvalue (assignable) atom.
function parseBindingAtom(isBlockScope) {
  switch (base/* state */.wk.type) {
    case types/* TokenType */.k._this: {
      // In TypeScript, "this" may be the name of a parameter, so allow it.
      const oldIsType = pushTypeContext(0);
      next();
      popTypeContext(oldIsType);
      return;
    }

    case types/* TokenType */.k._yield:
    case types/* TokenType */.k.name: {
      base/* state */.wk.type = types/* TokenType */.k.name;
      parseBindingIdentifier(isBlockScope);
      return;
    }

    case types/* TokenType */.k.bracketL: {
      next();
      parseBindingList(types/* TokenType */.k.bracketR, isBlockScope, true /* allowEmpty */);
      return;
    }

    case types/* TokenType */.k.braceL:
      parseObj(true, isBlockScope);
      return;

    default:
      unexpected();
  }
}

function parseBindingList(
  close,
  isBlockScope,
  allowEmpty = false,
  allowModifiers = false,
  contextId = 0,
) {
  let first = true;

  let hasRemovedComma = false;
  const firstItemTokenIndex = base/* state */.wk.tokens.length;

  while (!eat(close) && !base/* state */.wk.error) {
    if (first) {
      first = false;
    } else {
      expect(types/* TokenType */.k.comma);
      base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = contextId;
      // After a "this" type in TypeScript, we need to set the following comma (if any) to also be
      // a type token so that it will be removed.
      if (!hasRemovedComma && base/* state */.wk.tokens[firstItemTokenIndex].isType) {
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].isType = true;
        hasRemovedComma = true;
      }
    }
    if (allowEmpty && match(types/* TokenType */.k.comma)) {
      // Empty item; nothing further to parse for this item.
    } else if (eat(close)) {
      break;
    } else if (match(types/* TokenType */.k.ellipsis)) {
      parseRest(isBlockScope);
      parseAssignableListItemTypes();
      // Support rest element trailing commas allowed by TypeScript <2.9.
      eat(types/* TokenType */.k.comma);
      expect(close);
      break;
    } else {
      parseAssignableListItem(allowModifiers, isBlockScope);
    }
  }
}

function parseAssignableListItem(allowModifiers, isBlockScope) {
  if (allowModifiers) {
    tsParseModifiers([
      keywords/* ContextualKeyword */.D._public,
      keywords/* ContextualKeyword */.D._protected,
      keywords/* ContextualKeyword */.D._private,
      keywords/* ContextualKeyword */.D._readonly,
      keywords/* ContextualKeyword */.D._override,
    ]);
  }

  parseMaybeDefault(isBlockScope);
  parseAssignableListItemTypes();
  parseMaybeDefault(isBlockScope, true /* leftAlreadyParsed */);
}

function parseAssignableListItemTypes() {
  if (base/* isFlowEnabled */.uX) {
    flowParseAssignableListItemTypes();
  } else if (base/* isTypeScriptEnabled */.FT) {
    tsParseAssignableListItemTypes();
  }
}

// Parses assignment pattern around given atom if possible.
function parseMaybeDefault(isBlockScope, leftAlreadyParsed = false) {
  if (!leftAlreadyParsed) {
    parseBindingAtom(isBlockScope);
  }
  if (!eat(types/* TokenType */.k.eq)) {
    return;
  }
  const eqIndex = base/* state */.wk.tokens.length - 1;
  parseMaybeAssign();
  base/* state */.wk.tokens[eqIndex].rhsEndIndex = base/* state */.wk.tokens.length;
}

;// CONCATENATED MODULE: ./node_modules/sucrase/dist/esm/parser/plugins/typescript.js










function tsIsIdentifier() {
  // TODO: actually a bit more complex in TypeScript, but shouldn't matter.
  // See https://github.com/Microsoft/TypeScript/issues/15008
  return match(types/* TokenType */.k.name);
}

function isLiteralPropertyName() {
  return (
    match(types/* TokenType */.k.name) ||
    Boolean(base/* state */.wk.type & types/* TokenType */.k.IS_KEYWORD) ||
    match(types/* TokenType */.k.string) ||
    match(types/* TokenType */.k.num) ||
    match(types/* TokenType */.k.bigint) ||
    match(types/* TokenType */.k.decimal)
  );
}

function tsNextTokenCanFollowModifier() {
  // Note: TypeScript's implementation is much more complicated because
  // more things are considered modifiers there.
  // This implementation only handles modifiers not handled by babylon itself. And "static".
  // TODO: Would be nice to avoid lookahead. Want a hasLineBreakUpNext() method...
  const snapshot = base/* state */.wk.snapshot();

  next();
  const canFollowModifier =
    (match(types/* TokenType */.k.bracketL) ||
      match(types/* TokenType */.k.braceL) ||
      match(types/* TokenType */.k.star) ||
      match(types/* TokenType */.k.ellipsis) ||
      match(types/* TokenType */.k.hash) ||
      isLiteralPropertyName()) &&
    !hasPrecedingLineBreak();

  if (canFollowModifier) {
    return true;
  } else {
    base/* state */.wk.restoreFromSnapshot(snapshot);
    return false;
  }
}

function tsParseModifiers(allowedModifiers) {
  while (true) {
    const modifier = tsParseModifier(allowedModifiers);
    if (modifier === null) {
      break;
    }
  }
}

/** Parses a modifier matching one the given modifier names. */
function tsParseModifier(
  allowedModifiers,
) {
  if (!match(types/* TokenType */.k.name)) {
    return null;
  }

  const modifier = base/* state */.wk.contextualKeyword;
  if (allowedModifiers.indexOf(modifier) !== -1 && tsNextTokenCanFollowModifier()) {
    switch (modifier) {
      case keywords/* ContextualKeyword */.D._readonly:
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._readonly;
        break;
      case keywords/* ContextualKeyword */.D._abstract:
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._abstract;
        break;
      case keywords/* ContextualKeyword */.D._static:
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._static;
        break;
      case keywords/* ContextualKeyword */.D._public:
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._public;
        break;
      case keywords/* ContextualKeyword */.D._private:
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._private;
        break;
      case keywords/* ContextualKeyword */.D._protected:
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._protected;
        break;
      case keywords/* ContextualKeyword */.D._override:
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._override;
        break;
      case keywords/* ContextualKeyword */.D._declare:
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._declare;
        break;
      default:
        break;
    }
    return modifier;
  }
  return null;
}

function tsParseEntityName() {
  parseIdentifier();
  while (eat(types/* TokenType */.k.dot)) {
    parseIdentifier();
  }
}

function tsParseTypeReference() {
  tsParseEntityName();
  if (!hasPrecedingLineBreak() && match(types/* TokenType */.k.lessThan)) {
    tsParseTypeArguments();
  }
}

function tsParseThisTypePredicate() {
  next();
  tsParseTypeAnnotation();
}

function tsParseThisTypeNode() {
  next();
}

function tsParseTypeQuery() {
  expect(types/* TokenType */.k._typeof);
  if (match(types/* TokenType */.k._import)) {
    tsParseImportType();
  } else {
    tsParseEntityName();
  }
  if (!hasPrecedingLineBreak() && match(types/* TokenType */.k.lessThan)) {
    tsParseTypeArguments();
  }
}

function tsParseImportType() {
  expect(types/* TokenType */.k._import);
  expect(types/* TokenType */.k.parenL);
  expect(types/* TokenType */.k.string);
  expect(types/* TokenType */.k.parenR);
  if (eat(types/* TokenType */.k.dot)) {
    tsParseEntityName();
  }
  if (match(types/* TokenType */.k.lessThan)) {
    tsParseTypeArguments();
  }
}

function tsParseTypeParameter() {
  eat(types/* TokenType */.k._const);
  const hadIn = eat(types/* TokenType */.k._in);
  const hadOut = eatContextual(keywords/* ContextualKeyword */.D._out);
  eat(types/* TokenType */.k._const);
  if ((hadIn || hadOut) && !match(types/* TokenType */.k.name)) {
    // The "in" or "out" keyword must have actually been the type parameter
    // name, so set it as the name.
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k.name;
  } else {
    parseIdentifier();
  }

  if (eat(types/* TokenType */.k._extends)) {
    tsParseType();
  }
  if (eat(types/* TokenType */.k.eq)) {
    tsParseType();
  }
}

function tsTryParseTypeParameters() {
  if (match(types/* TokenType */.k.lessThan)) {
    tsParseTypeParameters();
  }
}

function tsParseTypeParameters() {
  const oldIsType = pushTypeContext(0);
  if (match(types/* TokenType */.k.lessThan) || match(types/* TokenType */.k.typeParameterStart)) {
    next();
  } else {
    unexpected();
  }

  while (!eat(types/* TokenType */.k.greaterThan) && !base/* state */.wk.error) {
    tsParseTypeParameter();
    eat(types/* TokenType */.k.comma);
  }
  popTypeContext(oldIsType);
}

// Note: In TypeScript implementation we must provide `yieldContext` and `awaitContext`,
// but here it's always false, because this is only used for types.
function tsFillSignature(returnToken) {
  // Arrow fns *must* have return token (`=>`). Normal functions can omit it.
  const returnTokenRequired = returnToken === types/* TokenType */.k.arrow;
  tsTryParseTypeParameters();
  expect(types/* TokenType */.k.parenL);
  // Create a scope even though we're doing type parsing so we don't accidentally
  // treat params as top-level bindings.
  base/* state */.wk.scopeDepth++;
  tsParseBindingListForSignature(false /* isBlockScope */);
  base/* state */.wk.scopeDepth--;
  if (returnTokenRequired) {
    tsParseTypeOrTypePredicateAnnotation(returnToken);
  } else if (match(returnToken)) {
    tsParseTypeOrTypePredicateAnnotation(returnToken);
  }
}

function tsParseBindingListForSignature(isBlockScope) {
  parseBindingList(types/* TokenType */.k.parenR, isBlockScope);
}

function tsParseTypeMemberSemicolon() {
  if (!eat(types/* TokenType */.k.comma)) {
    semicolon();
  }
}

function tsParseSignatureMember() {
  tsFillSignature(types/* TokenType */.k.colon);
  tsParseTypeMemberSemicolon();
}

function tsIsUnambiguouslyIndexSignature() {
  const snapshot = base/* state */.wk.snapshot();
  next(); // Skip '{'
  const isIndexSignature = eat(types/* TokenType */.k.name) && match(types/* TokenType */.k.colon);
  base/* state */.wk.restoreFromSnapshot(snapshot);
  return isIndexSignature;
}

function tsTryParseIndexSignature() {
  if (!(match(types/* TokenType */.k.bracketL) && tsIsUnambiguouslyIndexSignature())) {
    return false;
  }

  const oldIsType = pushTypeContext(0);

  expect(types/* TokenType */.k.bracketL);
  parseIdentifier();
  tsParseTypeAnnotation();
  expect(types/* TokenType */.k.bracketR);

  tsTryParseTypeAnnotation();
  tsParseTypeMemberSemicolon();

  popTypeContext(oldIsType);
  return true;
}

function tsParsePropertyOrMethodSignature(isReadonly) {
  eat(types/* TokenType */.k.question);

  if (!isReadonly && (match(types/* TokenType */.k.parenL) || match(types/* TokenType */.k.lessThan))) {
    tsFillSignature(types/* TokenType */.k.colon);
    tsParseTypeMemberSemicolon();
  } else {
    tsTryParseTypeAnnotation();
    tsParseTypeMemberSemicolon();
  }
}

function tsParseTypeMember() {
  if (match(types/* TokenType */.k.parenL) || match(types/* TokenType */.k.lessThan)) {
    // call signature
    tsParseSignatureMember();
    return;
  }
  if (match(types/* TokenType */.k._new)) {
    next();
    if (match(types/* TokenType */.k.parenL) || match(types/* TokenType */.k.lessThan)) {
      // constructor signature
      tsParseSignatureMember();
    } else {
      tsParsePropertyOrMethodSignature(false);
    }
    return;
  }
  const readonly = !!tsParseModifier([keywords/* ContextualKeyword */.D._readonly]);

  const found = tsTryParseIndexSignature();
  if (found) {
    return;
  }
  if (
    (isContextual(keywords/* ContextualKeyword */.D._get) || isContextual(keywords/* ContextualKeyword */.D._set)) &&
    tsNextTokenCanFollowModifier()
  ) {
    // This is a getter/setter on a type. The tsNextTokenCanFollowModifier
    // function already called next() for us, so continue parsing the name.
  }
  parsePropertyName(-1 /* Types don't need context IDs. */);
  tsParsePropertyOrMethodSignature(readonly);
}

function tsParseTypeLiteral() {
  tsParseObjectTypeMembers();
}

function tsParseObjectTypeMembers() {
  expect(types/* TokenType */.k.braceL);
  while (!eat(types/* TokenType */.k.braceR) && !base/* state */.wk.error) {
    tsParseTypeMember();
  }
}

function tsLookaheadIsStartOfMappedType() {
  const snapshot = base/* state */.wk.snapshot();
  const isStartOfMappedType = tsIsStartOfMappedType();
  base/* state */.wk.restoreFromSnapshot(snapshot);
  return isStartOfMappedType;
}

function tsIsStartOfMappedType() {
  next();
  if (eat(types/* TokenType */.k.plus) || eat(types/* TokenType */.k.minus)) {
    return isContextual(keywords/* ContextualKeyword */.D._readonly);
  }
  if (isContextual(keywords/* ContextualKeyword */.D._readonly)) {
    next();
  }
  if (!match(types/* TokenType */.k.bracketL)) {
    return false;
  }
  next();
  if (!tsIsIdentifier()) {
    return false;
  }
  next();
  return match(types/* TokenType */.k._in);
}

function tsParseMappedTypeParameter() {
  parseIdentifier();
  expect(types/* TokenType */.k._in);
  tsParseType();
}

function tsParseMappedType() {
  expect(types/* TokenType */.k.braceL);
  if (match(types/* TokenType */.k.plus) || match(types/* TokenType */.k.minus)) {
    next();
    expectContextual(keywords/* ContextualKeyword */.D._readonly);
  } else {
    eatContextual(keywords/* ContextualKeyword */.D._readonly);
  }
  expect(types/* TokenType */.k.bracketL);
  tsParseMappedTypeParameter();
  if (eatContextual(keywords/* ContextualKeyword */.D._as)) {
    tsParseType();
  }
  expect(types/* TokenType */.k.bracketR);
  if (match(types/* TokenType */.k.plus) || match(types/* TokenType */.k.minus)) {
    next();
    expect(types/* TokenType */.k.question);
  } else {
    eat(types/* TokenType */.k.question);
  }
  tsTryParseType();
  semicolon();
  expect(types/* TokenType */.k.braceR);
}

function tsParseTupleType() {
  expect(types/* TokenType */.k.bracketL);
  while (!eat(types/* TokenType */.k.bracketR) && !base/* state */.wk.error) {
    // Do not validate presence of either none or only labeled elements
    tsParseTupleElementType();
    eat(types/* TokenType */.k.comma);
  }
}

function tsParseTupleElementType() {
  // parses `...TsType[]`
  if (eat(types/* TokenType */.k.ellipsis)) {
    tsParseType();
  } else {
    // parses `TsType?`
    tsParseType();
    eat(types/* TokenType */.k.question);
  }

  // The type we parsed above was actually a label
  if (eat(types/* TokenType */.k.colon)) {
    // Labeled tuple types must affix the label with `...` or `?`, so no need to handle those here
    tsParseType();
  }
}

function tsParseParenthesizedType() {
  expect(types/* TokenType */.k.parenL);
  tsParseType();
  expect(types/* TokenType */.k.parenR);
}

function tsParseTemplateLiteralType() {
  // Finish `, read quasi
  nextTemplateToken();
  // Finish quasi, read ${
  nextTemplateToken();
  while (!match(types/* TokenType */.k.backQuote) && !base/* state */.wk.error) {
    expect(types/* TokenType */.k.dollarBraceL);
    tsParseType();
    // Finish }, read quasi
    nextTemplateToken();
    // Finish quasi, read either ${ or `
    nextTemplateToken();
  }
  next();
}

var FunctionType; (function (FunctionType) {
  const TSFunctionType = 0; FunctionType[FunctionType["TSFunctionType"] = TSFunctionType] = "TSFunctionType";
  const TSConstructorType = TSFunctionType + 1; FunctionType[FunctionType["TSConstructorType"] = TSConstructorType] = "TSConstructorType";
  const TSAbstractConstructorType = TSConstructorType + 1; FunctionType[FunctionType["TSAbstractConstructorType"] = TSAbstractConstructorType] = "TSAbstractConstructorType";
})(FunctionType || (FunctionType = {}));

function tsParseFunctionOrConstructorType(type) {
  if (type === FunctionType.TSAbstractConstructorType) {
    expectContextual(keywords/* ContextualKeyword */.D._abstract);
  }
  if (type === FunctionType.TSConstructorType || type === FunctionType.TSAbstractConstructorType) {
    expect(types/* TokenType */.k._new);
  }
  const oldInDisallowConditionalTypesContext = base/* state */.wk.inDisallowConditionalTypesContext;
  base/* state */.wk.inDisallowConditionalTypesContext = false;
  tsFillSignature(types/* TokenType */.k.arrow);
  base/* state */.wk.inDisallowConditionalTypesContext = oldInDisallowConditionalTypesContext;
}

function tsParseNonArrayType() {
  switch (base/* state */.wk.type) {
    case types/* TokenType */.k.name:
      tsParseTypeReference();
      return;
    case types/* TokenType */.k._void:
    case types/* TokenType */.k._null:
      next();
      return;
    case types/* TokenType */.k.string:
    case types/* TokenType */.k.num:
    case types/* TokenType */.k.bigint:
    case types/* TokenType */.k.decimal:
    case types/* TokenType */.k._true:
    case types/* TokenType */.k._false:
      parseLiteral();
      return;
    case types/* TokenType */.k.minus:
      next();
      parseLiteral();
      return;
    case types/* TokenType */.k._this: {
      tsParseThisTypeNode();
      if (isContextual(keywords/* ContextualKeyword */.D._is) && !hasPrecedingLineBreak()) {
        tsParseThisTypePredicate();
      }
      return;
    }
    case types/* TokenType */.k._typeof:
      tsParseTypeQuery();
      return;
    case types/* TokenType */.k._import:
      tsParseImportType();
      return;
    case types/* TokenType */.k.braceL:
      if (tsLookaheadIsStartOfMappedType()) {
        tsParseMappedType();
      } else {
        tsParseTypeLiteral();
      }
      return;
    case types/* TokenType */.k.bracketL:
      tsParseTupleType();
      return;
    case types/* TokenType */.k.parenL:
      tsParseParenthesizedType();
      return;
    case types/* TokenType */.k.backQuote:
      tsParseTemplateLiteralType();
      return;
    default:
      if (base/* state */.wk.type & types/* TokenType */.k.IS_KEYWORD) {
        next();
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k.name;
        return;
      }
      break;
  }

  unexpected();
}

function tsParseArrayTypeOrHigher() {
  tsParseNonArrayType();
  while (!hasPrecedingLineBreak() && eat(types/* TokenType */.k.bracketL)) {
    if (!eat(types/* TokenType */.k.bracketR)) {
      // If we hit ] immediately, this is an array type, otherwise it's an indexed access type.
      tsParseType();
      expect(types/* TokenType */.k.bracketR);
    }
  }
}

function tsParseInferType() {
  expectContextual(keywords/* ContextualKeyword */.D._infer);
  parseIdentifier();
  if (match(types/* TokenType */.k._extends)) {
    // Infer type constraints introduce an ambiguity about whether the "extends"
    // is a constraint for this infer type or is another conditional type.
    const snapshot = base/* state */.wk.snapshot();
    expect(types/* TokenType */.k._extends);
    const oldInDisallowConditionalTypesContext = base/* state */.wk.inDisallowConditionalTypesContext;
    base/* state */.wk.inDisallowConditionalTypesContext = true;
    tsParseType();
    base/* state */.wk.inDisallowConditionalTypesContext = oldInDisallowConditionalTypesContext;
    if (base/* state */.wk.error || (!base/* state */.wk.inDisallowConditionalTypesContext && match(types/* TokenType */.k.question))) {
      base/* state */.wk.restoreFromSnapshot(snapshot);
    }
  }
}

function tsParseTypeOperatorOrHigher() {
  if (
    isContextual(keywords/* ContextualKeyword */.D._keyof) ||
    isContextual(keywords/* ContextualKeyword */.D._unique) ||
    isContextual(keywords/* ContextualKeyword */.D._readonly)
  ) {
    next();
    tsParseTypeOperatorOrHigher();
  } else if (isContextual(keywords/* ContextualKeyword */.D._infer)) {
    tsParseInferType();
  } else {
    const oldInDisallowConditionalTypesContext = base/* state */.wk.inDisallowConditionalTypesContext;
    base/* state */.wk.inDisallowConditionalTypesContext = false;
    tsParseArrayTypeOrHigher();
    base/* state */.wk.inDisallowConditionalTypesContext = oldInDisallowConditionalTypesContext;
  }
}

function tsParseIntersectionTypeOrHigher() {
  eat(types/* TokenType */.k.bitwiseAND);
  tsParseTypeOperatorOrHigher();
  if (match(types/* TokenType */.k.bitwiseAND)) {
    while (eat(types/* TokenType */.k.bitwiseAND)) {
      tsParseTypeOperatorOrHigher();
    }
  }
}

function tsParseUnionTypeOrHigher() {
  eat(types/* TokenType */.k.bitwiseOR);
  tsParseIntersectionTypeOrHigher();
  if (match(types/* TokenType */.k.bitwiseOR)) {
    while (eat(types/* TokenType */.k.bitwiseOR)) {
      tsParseIntersectionTypeOrHigher();
    }
  }
}

function tsIsStartOfFunctionType() {
  if (match(types/* TokenType */.k.lessThan)) {
    return true;
  }
  return match(types/* TokenType */.k.parenL) && tsLookaheadIsUnambiguouslyStartOfFunctionType();
}

function tsSkipParameterStart() {
  if (match(types/* TokenType */.k.name) || match(types/* TokenType */.k._this)) {
    next();
    return true;
  }
  // If this is a possible array/object destructure, walk to the matching bracket/brace.
  // The next token after will tell us definitively whether this is a function param.
  if (match(types/* TokenType */.k.braceL) || match(types/* TokenType */.k.bracketL)) {
    let depth = 1;
    next();
    while (depth > 0 && !base/* state */.wk.error) {
      if (match(types/* TokenType */.k.braceL) || match(types/* TokenType */.k.bracketL)) {
        depth++;
      } else if (match(types/* TokenType */.k.braceR) || match(types/* TokenType */.k.bracketR)) {
        depth--;
      }
      next();
    }
    return true;
  }
  return false;
}

function tsLookaheadIsUnambiguouslyStartOfFunctionType() {
  const snapshot = base/* state */.wk.snapshot();
  const isUnambiguouslyStartOfFunctionType = tsIsUnambiguouslyStartOfFunctionType();
  base/* state */.wk.restoreFromSnapshot(snapshot);
  return isUnambiguouslyStartOfFunctionType;
}

function tsIsUnambiguouslyStartOfFunctionType() {
  next();
  if (match(types/* TokenType */.k.parenR) || match(types/* TokenType */.k.ellipsis)) {
    // ( )
    // ( ...
    return true;
  }
  if (tsSkipParameterStart()) {
    if (match(types/* TokenType */.k.colon) || match(types/* TokenType */.k.comma) || match(types/* TokenType */.k.question) || match(types/* TokenType */.k.eq)) {
      // ( xxx :
      // ( xxx ,
      // ( xxx ?
      // ( xxx =
      return true;
    }
    if (match(types/* TokenType */.k.parenR)) {
      next();
      if (match(types/* TokenType */.k.arrow)) {
        // ( xxx ) =>
        return true;
      }
    }
  }
  return false;
}

function tsParseTypeOrTypePredicateAnnotation(returnToken) {
  const oldIsType = pushTypeContext(0);
  expect(returnToken);
  const finishedReturn = tsParseTypePredicateOrAssertsPrefix();
  if (!finishedReturn) {
    tsParseType();
  }
  popTypeContext(oldIsType);
}

function tsTryParseTypeOrTypePredicateAnnotation() {
  if (match(types/* TokenType */.k.colon)) {
    tsParseTypeOrTypePredicateAnnotation(types/* TokenType */.k.colon);
  }
}

function tsTryParseTypeAnnotation() {
  if (match(types/* TokenType */.k.colon)) {
    tsParseTypeAnnotation();
  }
}

function tsTryParseType() {
  if (eat(types/* TokenType */.k.colon)) {
    tsParseType();
  }
}

/**
 * Detect a few special return syntax cases: `x is T`, `asserts x`, `asserts x is T`,
 * `asserts this is T`.
 *
 * Returns true if we parsed the return type, false if there's still a type to be parsed.
 */
function tsParseTypePredicateOrAssertsPrefix() {
  const snapshot = base/* state */.wk.snapshot();
  if (isContextual(keywords/* ContextualKeyword */.D._asserts)) {
    // Normally this is `asserts x is T`, but at this point, it might be `asserts is T` (a user-
    // defined type guard on the `asserts` variable) or just a type called `asserts`.
    next();
    if (eatContextual(keywords/* ContextualKeyword */.D._is)) {
      // If we see `asserts is`, then this must be of the form `asserts is T`, since
      // `asserts is is T` isn't valid.
      tsParseType();
      return true;
    } else if (tsIsIdentifier() || match(types/* TokenType */.k._this)) {
      next();
      if (eatContextual(keywords/* ContextualKeyword */.D._is)) {
        // If we see `is`, then this is `asserts x is T`. Otherwise, it's `asserts x`.
        tsParseType();
      }
      return true;
    } else {
      // Regular type, so bail out and start type parsing from scratch.
      base/* state */.wk.restoreFromSnapshot(snapshot);
      return false;
    }
  } else if (tsIsIdentifier() || match(types/* TokenType */.k._this)) {
    // This is a regular identifier, which may or may not have "is" after it.
    next();
    if (isContextual(keywords/* ContextualKeyword */.D._is) && !hasPrecedingLineBreak()) {
      next();
      tsParseType();
      return true;
    } else {
      // Regular type, so bail out and start type parsing from scratch.
      base/* state */.wk.restoreFromSnapshot(snapshot);
      return false;
    }
  }
  return false;
}

function tsParseTypeAnnotation() {
  const oldIsType = pushTypeContext(0);
  expect(types/* TokenType */.k.colon);
  tsParseType();
  popTypeContext(oldIsType);
}

function tsParseType() {
  tsParseNonConditionalType();
  if (base/* state */.wk.inDisallowConditionalTypesContext || hasPrecedingLineBreak() || !eat(types/* TokenType */.k._extends)) {
    return;
  }
  // extends type
  const oldInDisallowConditionalTypesContext = base/* state */.wk.inDisallowConditionalTypesContext;
  base/* state */.wk.inDisallowConditionalTypesContext = true;
  tsParseNonConditionalType();
  base/* state */.wk.inDisallowConditionalTypesContext = oldInDisallowConditionalTypesContext;

  expect(types/* TokenType */.k.question);
  // true type
  tsParseType();
  expect(types/* TokenType */.k.colon);
  // false type
  tsParseType();
}

function isAbstractConstructorSignature() {
  return isContextual(keywords/* ContextualKeyword */.D._abstract) && lookaheadType() === types/* TokenType */.k._new;
}

function tsParseNonConditionalType() {
  if (tsIsStartOfFunctionType()) {
    tsParseFunctionOrConstructorType(FunctionType.TSFunctionType);
    return;
  }
  if (match(types/* TokenType */.k._new)) {
    // As in `new () => Date`
    tsParseFunctionOrConstructorType(FunctionType.TSConstructorType);
    return;
  } else if (isAbstractConstructorSignature()) {
    // As in `abstract new () => Date`
    tsParseFunctionOrConstructorType(FunctionType.TSAbstractConstructorType);
    return;
  }
  tsParseUnionTypeOrHigher();
}

function tsParseTypeAssertion() {
  const oldIsType = pushTypeContext(1);
  tsParseType();
  expect(types/* TokenType */.k.greaterThan);
  popTypeContext(oldIsType);
  parseMaybeUnary();
}

function tsTryParseJSXTypeArgument() {
  if (eat(types/* TokenType */.k.jsxTagStart)) {
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k.typeParameterStart;
    const oldIsType = pushTypeContext(1);
    while (!match(types/* TokenType */.k.greaterThan) && !base/* state */.wk.error) {
      tsParseType();
      eat(types/* TokenType */.k.comma);
    }
    // Process >, but the one after needs to be parsed JSX-style.
    nextJSXTagToken();
    popTypeContext(oldIsType);
  }
}

function tsParseHeritageClause() {
  while (!match(types/* TokenType */.k.braceL) && !base/* state */.wk.error) {
    tsParseExpressionWithTypeArguments();
    eat(types/* TokenType */.k.comma);
  }
}

function tsParseExpressionWithTypeArguments() {
  // Note: TS uses parseLeftHandSideExpressionOrHigher,
  // then has grammar errors later if it's not an EntityName.
  tsParseEntityName();
  if (match(types/* TokenType */.k.lessThan)) {
    tsParseTypeArguments();
  }
}

function tsParseInterfaceDeclaration() {
  parseBindingIdentifier(false);
  tsTryParseTypeParameters();
  if (eat(types/* TokenType */.k._extends)) {
    tsParseHeritageClause();
  }
  tsParseObjectTypeMembers();
}

function tsParseTypeAliasDeclaration() {
  parseBindingIdentifier(false);
  tsTryParseTypeParameters();
  expect(types/* TokenType */.k.eq);
  tsParseType();
  semicolon();
}

function tsParseEnumMember() {
  // Computed property names are grammar errors in an enum, so accept just string literal or identifier.
  if (match(types/* TokenType */.k.string)) {
    parseLiteral();
  } else {
    parseIdentifier();
  }
  if (eat(types/* TokenType */.k.eq)) {
    const eqIndex = base/* state */.wk.tokens.length - 1;
    parseMaybeAssign();
    base/* state */.wk.tokens[eqIndex].rhsEndIndex = base/* state */.wk.tokens.length;
  }
}

function tsParseEnumDeclaration() {
  parseBindingIdentifier(false);
  expect(types/* TokenType */.k.braceL);
  while (!eat(types/* TokenType */.k.braceR) && !base/* state */.wk.error) {
    tsParseEnumMember();
    eat(types/* TokenType */.k.comma);
  }
}

function tsParseModuleBlock() {
  expect(types/* TokenType */.k.braceL);
  parseBlockBody(/* end */ types/* TokenType */.k.braceR);
}

function tsParseModuleOrNamespaceDeclaration() {
  parseBindingIdentifier(false);
  if (eat(types/* TokenType */.k.dot)) {
    tsParseModuleOrNamespaceDeclaration();
  } else {
    tsParseModuleBlock();
  }
}

function tsParseAmbientExternalModuleDeclaration() {
  if (isContextual(keywords/* ContextualKeyword */.D._global)) {
    parseIdentifier();
  } else if (match(types/* TokenType */.k.string)) {
    parseExprAtom();
  } else {
    unexpected();
  }

  if (match(types/* TokenType */.k.braceL)) {
    tsParseModuleBlock();
  } else {
    semicolon();
  }
}

function tsParseImportEqualsDeclaration() {
  parseImportedIdentifier();
  expect(types/* TokenType */.k.eq);
  tsParseModuleReference();
  semicolon();
}

function tsIsExternalModuleReference() {
  return isContextual(keywords/* ContextualKeyword */.D._require) && lookaheadType() === types/* TokenType */.k.parenL;
}

function tsParseModuleReference() {
  if (tsIsExternalModuleReference()) {
    tsParseExternalModuleReference();
  } else {
    tsParseEntityName();
  }
}

function tsParseExternalModuleReference() {
  expectContextual(keywords/* ContextualKeyword */.D._require);
  expect(types/* TokenType */.k.parenL);
  if (!match(types/* TokenType */.k.string)) {
    unexpected();
  }
  parseLiteral();
  expect(types/* TokenType */.k.parenR);
}

// Utilities

// Returns true if a statement matched.
function tsTryParseDeclare() {
  if (isLineTerminator()) {
    return false;
  }
  switch (base/* state */.wk.type) {
    case types/* TokenType */.k._function: {
      const oldIsType = pushTypeContext(1);
      next();
      // We don't need to precisely get the function start here, since it's only used to mark
      // the function as a type if it's bodiless, and it's already a type here.
      const functionStart = base/* state */.wk.start;
      parseFunction(functionStart, /* isStatement */ true);
      popTypeContext(oldIsType);
      return true;
    }
    case types/* TokenType */.k._class: {
      const oldIsType = pushTypeContext(1);
      parseClass(/* isStatement */ true, /* optionalId */ false);
      popTypeContext(oldIsType);
      return true;
    }
    case types/* TokenType */.k._const: {
      if (match(types/* TokenType */.k._const) && isLookaheadContextual(keywords/* ContextualKeyword */.D._enum)) {
        const oldIsType = pushTypeContext(1);
        // `const enum = 0;` not allowed because "enum" is a strict mode reserved word.
        expect(types/* TokenType */.k._const);
        expectContextual(keywords/* ContextualKeyword */.D._enum);
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._enum;
        tsParseEnumDeclaration();
        popTypeContext(oldIsType);
        return true;
      }
    }
    // falls through
    case types/* TokenType */.k._var:
    case types/* TokenType */.k._let: {
      const oldIsType = pushTypeContext(1);
      parseVarStatement(base/* state */.wk.type !== types/* TokenType */.k._var);
      popTypeContext(oldIsType);
      return true;
    }
    case types/* TokenType */.k.name: {
      const oldIsType = pushTypeContext(1);
      const contextualKeyword = base/* state */.wk.contextualKeyword;
      let matched = false;
      if (contextualKeyword === keywords/* ContextualKeyword */.D._global) {
        tsParseAmbientExternalModuleDeclaration();
        matched = true;
      } else {
        matched = tsParseDeclaration(contextualKeyword, /* isBeforeToken */ true);
      }
      popTypeContext(oldIsType);
      return matched;
    }
    default:
      return false;
  }
}

// Note: this won't be called unless the keyword is allowed in `shouldParseExportDeclaration`.
// Returns true if it matched a declaration.
function tsTryParseExportDeclaration() {
  return tsParseDeclaration(base/* state */.wk.contextualKeyword, /* isBeforeToken */ true);
}

// Returns true if it matched a statement.
function tsParseExpressionStatement(contextualKeyword) {
  switch (contextualKeyword) {
    case keywords/* ContextualKeyword */.D._declare: {
      const declareTokenIndex = base/* state */.wk.tokens.length - 1;
      const matched = tsTryParseDeclare();
      if (matched) {
        base/* state */.wk.tokens[declareTokenIndex].type = types/* TokenType */.k._declare;
        return true;
      }
      break;
    }
    case keywords/* ContextualKeyword */.D._global:
      // `global { }` (with no `declare`) may appear inside an ambient module declaration.
      // Would like to use tsParseAmbientExternalModuleDeclaration here, but already ran past "global".
      if (match(types/* TokenType */.k.braceL)) {
        tsParseModuleBlock();
        return true;
      }
      break;

    default:
      return tsParseDeclaration(contextualKeyword, /* isBeforeToken */ false);
  }
  return false;
}

/**
 * Common code for parsing a declaration.
 *
 * isBeforeToken indicates that the current parser state is at the contextual
 * keyword (and that it is not yet emitted) rather than reading the token after
 * it. When isBeforeToken is true, we may be preceded by an `export` token and
 * should include that token in a type context we create, e.g. to handle
 * `export interface` or `export type`. (This is a bit of a hack and should be
 * cleaned up at some point.)
 *
 * Returns true if it matched a declaration.
 */
function tsParseDeclaration(contextualKeyword, isBeforeToken) {
  switch (contextualKeyword) {
    case keywords/* ContextualKeyword */.D._abstract:
      if (tsCheckLineTerminator(isBeforeToken) && match(types/* TokenType */.k._class)) {
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._abstract;
        parseClass(/* isStatement */ true, /* optionalId */ false);
        return true;
      }
      break;

    case keywords/* ContextualKeyword */.D._enum:
      if (tsCheckLineTerminator(isBeforeToken) && match(types/* TokenType */.k.name)) {
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._enum;
        tsParseEnumDeclaration();
        return true;
      }
      break;

    case keywords/* ContextualKeyword */.D._interface:
      if (tsCheckLineTerminator(isBeforeToken) && match(types/* TokenType */.k.name)) {
        // `next` is true in "export" and "declare" contexts, so we want to remove that token
        // as well.
        const oldIsType = pushTypeContext(isBeforeToken ? 2 : 1);
        tsParseInterfaceDeclaration();
        popTypeContext(oldIsType);
        return true;
      }
      break;

    case keywords/* ContextualKeyword */.D._module:
      if (tsCheckLineTerminator(isBeforeToken)) {
        if (match(types/* TokenType */.k.string)) {
          const oldIsType = pushTypeContext(isBeforeToken ? 2 : 1);
          tsParseAmbientExternalModuleDeclaration();
          popTypeContext(oldIsType);
          return true;
        } else if (match(types/* TokenType */.k.name)) {
          const oldIsType = pushTypeContext(isBeforeToken ? 2 : 1);
          tsParseModuleOrNamespaceDeclaration();
          popTypeContext(oldIsType);
          return true;
        }
      }
      break;

    case keywords/* ContextualKeyword */.D._namespace:
      if (tsCheckLineTerminator(isBeforeToken) && match(types/* TokenType */.k.name)) {
        const oldIsType = pushTypeContext(isBeforeToken ? 2 : 1);
        tsParseModuleOrNamespaceDeclaration();
        popTypeContext(oldIsType);
        return true;
      }
      break;

    case keywords/* ContextualKeyword */.D._type:
      if (tsCheckLineTerminator(isBeforeToken) && match(types/* TokenType */.k.name)) {
        const oldIsType = pushTypeContext(isBeforeToken ? 2 : 1);
        tsParseTypeAliasDeclaration();
        popTypeContext(oldIsType);
        return true;
      }
      break;

    default:
      break;
  }
  return false;
}

function tsCheckLineTerminator(isBeforeToken) {
  if (isBeforeToken) {
    // Babel checks hasFollowingLineBreak here and returns false, but this
    // doesn't actually come up, e.g. `export interface` can never be on its own
    // line in valid code.
    next();
    return true;
  } else {
    return !isLineTerminator();
  }
}

// Returns true if there was a generic async arrow function.
function tsTryParseGenericAsyncArrowFunction() {
  const snapshot = base/* state */.wk.snapshot();

  tsParseTypeParameters();
  parseFunctionParams();
  tsTryParseTypeOrTypePredicateAnnotation();
  expect(types/* TokenType */.k.arrow);

  if (base/* state */.wk.error) {
    base/* state */.wk.restoreFromSnapshot(snapshot);
    return false;
  }

  parseFunctionBody(true);
  return true;
}

/**
 * If necessary, hack the tokenizer state so that this bitshift was actually a
 * less-than token, then keep parsing. This should only be used in situations
 * where we restore from snapshot on error (which reverts this change) or
 * where bitshift would be illegal anyway (e.g. in a class "extends" clause).
 *
 * This hack is useful to handle situations like foo<<T>() => void>() where
 * there can legitimately be two open-angle-brackets in a row in TS.
 */
function tsParseTypeArgumentsWithPossibleBitshift() {
  if (base/* state */.wk.type === types/* TokenType */.k.bitShiftL) {
    base/* state */.wk.pos -= 1;
    finishToken(types/* TokenType */.k.lessThan);
  }
  tsParseTypeArguments();
}

function tsParseTypeArguments() {
  const oldIsType = pushTypeContext(0);
  expect(types/* TokenType */.k.lessThan);
  while (!match(types/* TokenType */.k.greaterThan) && !base/* state */.wk.error) {
    tsParseType();
    eat(types/* TokenType */.k.comma);
  }
  if (!oldIsType) {
    // If the type arguments are present in an expression context, e.g.
    // f<number>(), then the > sign should be tokenized as a non-type token.
    // In particular, f(a < b, c >= d) should parse the >= as a single token,
    // resulting in a syntax error and fallback to the non-type-args
    // interpretation. In the success case, even though the > is tokenized as a
    // non-type token, it still must be marked as a type token so that it is
    // erased.
    popTypeContext(oldIsType);
    rescan_gt();
    expect(types/* TokenType */.k.greaterThan);
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].isType = true;
  } else {
    expect(types/* TokenType */.k.greaterThan);
    popTypeContext(oldIsType);
  }
}

function tsIsDeclarationStart() {
  if (match(types/* TokenType */.k.name)) {
    switch (base/* state */.wk.contextualKeyword) {
      case keywords/* ContextualKeyword */.D._abstract:
      case keywords/* ContextualKeyword */.D._declare:
      case keywords/* ContextualKeyword */.D._enum:
      case keywords/* ContextualKeyword */.D._interface:
      case keywords/* ContextualKeyword */.D._module:
      case keywords/* ContextualKeyword */.D._namespace:
      case keywords/* ContextualKeyword */.D._type:
        return true;
      default:
        break;
    }
  }

  return false;
}

// ======================================================
// OVERRIDES
// ======================================================

function tsParseFunctionBodyAndFinish(functionStart, funcContextId) {
  // For arrow functions, `parseArrow` handles the return type itself.
  if (match(types/* TokenType */.k.colon)) {
    tsParseTypeOrTypePredicateAnnotation(types/* TokenType */.k.colon);
  }

  // The original code checked the node type to make sure this function type allows a missing
  // body, but we skip that to avoid sending around the node type. We instead just use the
  // allowExpressionBody boolean to make sure it's not an arrow function.
  if (!match(types/* TokenType */.k.braceL) && isLineTerminator()) {
    // Retroactively mark the function declaration as a type.
    let i = base/* state */.wk.tokens.length - 1;
    while (
      i >= 0 &&
      (base/* state */.wk.tokens[i].start >= functionStart ||
        base/* state */.wk.tokens[i].type === types/* TokenType */.k._default ||
        base/* state */.wk.tokens[i].type === types/* TokenType */.k._export)
    ) {
      base/* state */.wk.tokens[i].isType = true;
      i--;
    }
    return;
  }

  parseFunctionBody(false, funcContextId);
}

function tsParseSubscript(
  startTokenIndex,
  noCalls,
  stopState,
) {
  if (!hasPrecedingLineBreak() && eat(types/* TokenType */.k.bang)) {
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k.nonNullAssertion;
    return;
  }

  if (match(types/* TokenType */.k.lessThan) || match(types/* TokenType */.k.bitShiftL)) {
    // There are number of things we are going to "maybe" parse, like type arguments on
    // tagged template expressions. If any of them fail, walk it back and continue.
    const snapshot = base/* state */.wk.snapshot();

    if (!noCalls && atPossibleAsync()) {
      // Almost certainly this is a generic async function `async <T>() => ...
      // But it might be a call with a type argument `async<T>();`
      const asyncArrowFn = tsTryParseGenericAsyncArrowFunction();
      if (asyncArrowFn) {
        return;
      }
    }
    tsParseTypeArgumentsWithPossibleBitshift();
    if (!noCalls && eat(types/* TokenType */.k.parenL)) {
      // With f<T>(), the subscriptStartIndex marker is on the ( token.
      base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].subscriptStartIndex = startTokenIndex;
      parseCallExpressionArguments();
    } else if (match(types/* TokenType */.k.backQuote)) {
      // Tagged template with a type argument.
      parseTemplate();
    } else if (
      // The remaining possible case is an instantiation expression, e.g.
      // Array<number> . Check for a few cases that would disqualify it and
      // cause us to bail out.
      // a<b>>c is not (a<b>)>c, but a<(b>>c)
      base/* state */.wk.type === types/* TokenType */.k.greaterThan ||
      // a<b>c is (a<b)>c
      (base/* state */.wk.type !== types/* TokenType */.k.parenL &&
        Boolean(base/* state */.wk.type & types/* TokenType */.k.IS_EXPRESSION_START) &&
        !hasPrecedingLineBreak())
    ) {
      // Bail out. We have something like a<b>c, which is not an expression with
      // type arguments but an (a < b) > c comparison.
      unexpected();
    }

    if (base/* state */.wk.error) {
      base/* state */.wk.restoreFromSnapshot(snapshot);
    } else {
      return;
    }
  } else if (!noCalls && match(types/* TokenType */.k.questionDot) && lookaheadType() === types/* TokenType */.k.lessThan) {
    // If we see f?.<, then this must be an optional call with a type argument.
    next();
    base/* state */.wk.tokens[startTokenIndex].isOptionalChainStart = true;
    // With f?.<T>(), the subscriptStartIndex marker is on the ?. token.
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].subscriptStartIndex = startTokenIndex;

    tsParseTypeArguments();
    expect(types/* TokenType */.k.parenL);
    parseCallExpressionArguments();
  }
  baseParseSubscript(startTokenIndex, noCalls, stopState);
}

function tsTryParseExport() {
  if (eat(types/* TokenType */.k._import)) {
    // One of these cases:
    // export import A = B;
    // export import type A = require("A");
    if (isContextual(keywords/* ContextualKeyword */.D._type) && lookaheadType() !== types/* TokenType */.k.eq) {
      // Eat a `type` token, unless it's actually an identifier name.
      expectContextual(keywords/* ContextualKeyword */.D._type);
    }
    tsParseImportEqualsDeclaration();
    return true;
  } else if (eat(types/* TokenType */.k.eq)) {
    // `export = x;`
    parseExpression();
    semicolon();
    return true;
  } else if (eatContextual(keywords/* ContextualKeyword */.D._as)) {
    // `export as namespace A;`
    // See `parseNamespaceExportDeclaration` in TypeScript's own parser
    expectContextual(keywords/* ContextualKeyword */.D._namespace);
    parseIdentifier();
    semicolon();
    return true;
  } else {
    if (isContextual(keywords/* ContextualKeyword */.D._type)) {
      const nextType = lookaheadType();
      // export type {foo} from 'a';
      // export type * from 'a';'
      // export type * as ns from 'a';'
      if (nextType === types/* TokenType */.k.braceL || nextType === types/* TokenType */.k.star) {
        next();
      }
    }
    return false;
  }
}

/**
 * Parse a TS import specifier, which may be prefixed with "type" and may be of
 * the form `foo as bar`.
 *
 * The number of identifier-like tokens we see happens to be enough to uniquely
 * identify the form, so simply count the number of identifiers rather than
 * matching the words `type` or `as`. This is particularly important because
 * `type` and `as` could each actually be plain identifiers rather than
 * keywords.
 */
function tsParseImportSpecifier() {
  parseIdentifier();
  if (match(types/* TokenType */.k.comma) || match(types/* TokenType */.k.braceR)) {
    // import {foo}
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].identifierRole = IdentifierRole.ImportDeclaration;
    return;
  }
  parseIdentifier();
  if (match(types/* TokenType */.k.comma) || match(types/* TokenType */.k.braceR)) {
    // import {type foo}
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].identifierRole = IdentifierRole.ImportDeclaration;
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 2].isType = true;
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].isType = true;
    return;
  }
  parseIdentifier();
  if (match(types/* TokenType */.k.comma) || match(types/* TokenType */.k.braceR)) {
    // import {foo as bar}
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 3].identifierRole = IdentifierRole.ImportAccess;
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].identifierRole = IdentifierRole.ImportDeclaration;
    return;
  }
  parseIdentifier();
  // import {type foo as bar}
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 3].identifierRole = IdentifierRole.ImportAccess;
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].identifierRole = IdentifierRole.ImportDeclaration;
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 4].isType = true;
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 3].isType = true;
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 2].isType = true;
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].isType = true;
}

/**
 * Just like named import specifiers, export specifiers can have from 1 to 4
 * tokens, inclusive, and the number of tokens determines the role of each token.
 */
function tsParseExportSpecifier() {
  parseIdentifier();
  if (match(types/* TokenType */.k.comma) || match(types/* TokenType */.k.braceR)) {
    // export {foo}
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].identifierRole = IdentifierRole.ExportAccess;
    return;
  }
  parseIdentifier();
  if (match(types/* TokenType */.k.comma) || match(types/* TokenType */.k.braceR)) {
    // export {type foo}
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].identifierRole = IdentifierRole.ExportAccess;
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 2].isType = true;
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].isType = true;
    return;
  }
  parseIdentifier();
  if (match(types/* TokenType */.k.comma) || match(types/* TokenType */.k.braceR)) {
    // export {foo as bar}
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 3].identifierRole = IdentifierRole.ExportAccess;
    return;
  }
  parseIdentifier();
  // export {type foo as bar}
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 3].identifierRole = IdentifierRole.ExportAccess;
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 4].isType = true;
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 3].isType = true;
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 2].isType = true;
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].isType = true;
}

function tsTryParseExportDefaultExpression() {
  if (isContextual(keywords/* ContextualKeyword */.D._abstract) && lookaheadType() === types/* TokenType */.k._class) {
    base/* state */.wk.type = types/* TokenType */.k._abstract;
    next(); // Skip "abstract"
    parseClass(true, true);
    return true;
  }
  if (isContextual(keywords/* ContextualKeyword */.D._interface)) {
    // Make sure "export default" are considered type tokens so the whole thing is removed.
    const oldIsType = pushTypeContext(2);
    tsParseDeclaration(keywords/* ContextualKeyword */.D._interface, true);
    popTypeContext(oldIsType);
    return true;
  }
  return false;
}

function tsTryParseStatementContent() {
  if (base/* state */.wk.type === types/* TokenType */.k._const) {
    const ahead = lookaheadTypeAndKeyword();
    if (ahead.type === types/* TokenType */.k.name && ahead.contextualKeyword === keywords/* ContextualKeyword */.D._enum) {
      expect(types/* TokenType */.k._const);
      expectContextual(keywords/* ContextualKeyword */.D._enum);
      base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._enum;
      tsParseEnumDeclaration();
      return true;
    }
  }
  return false;
}

function tsTryParseClassMemberWithIsStatic(isStatic) {
  const memberStartIndexAfterStatic = base/* state */.wk.tokens.length;
  tsParseModifiers([
    keywords/* ContextualKeyword */.D._abstract,
    keywords/* ContextualKeyword */.D._readonly,
    keywords/* ContextualKeyword */.D._declare,
    keywords/* ContextualKeyword */.D._static,
    keywords/* ContextualKeyword */.D._override,
  ]);

  const modifiersEndIndex = base/* state */.wk.tokens.length;
  const found = tsTryParseIndexSignature();
  if (found) {
    // Index signatures are type declarations, so set the modifier tokens as
    // type tokens. Most tokens could be assumed to be type tokens, but `static`
    // is ambiguous unless we set it explicitly here.
    const memberStartIndex = isStatic
      ? memberStartIndexAfterStatic - 1
      : memberStartIndexAfterStatic;
    for (let i = memberStartIndex; i < modifiersEndIndex; i++) {
      base/* state */.wk.tokens[i].isType = true;
    }
    return true;
  }
  return false;
}

// Note: The reason we do this in `parseIdentifierStatement` and not `parseStatement`
// is that e.g. `type()` is valid JS, so we must try parsing that first.
// If it's really a type, we will parse `type` as the statement, and can correct it here
// by parsing the rest.
function tsParseIdentifierStatement(contextualKeyword) {
  const matched = tsParseExpressionStatement(contextualKeyword);
  if (!matched) {
    semicolon();
  }
}

function tsParseExportDeclaration() {
  // "export declare" is equivalent to just "export".
  const isDeclare = eatContextual(keywords/* ContextualKeyword */.D._declare);
  if (isDeclare) {
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._declare;
  }

  let matchedDeclaration = false;
  if (match(types/* TokenType */.k.name)) {
    if (isDeclare) {
      const oldIsType = pushTypeContext(2);
      matchedDeclaration = tsTryParseExportDeclaration();
      popTypeContext(oldIsType);
    } else {
      matchedDeclaration = tsTryParseExportDeclaration();
    }
  }
  if (!matchedDeclaration) {
    if (isDeclare) {
      const oldIsType = pushTypeContext(2);
      parseStatement(true);
      popTypeContext(oldIsType);
    } else {
      parseStatement(true);
    }
  }
}

function tsAfterParseClassSuper(hasSuper) {
  if (hasSuper && (match(types/* TokenType */.k.lessThan) || match(types/* TokenType */.k.bitShiftL))) {
    tsParseTypeArgumentsWithPossibleBitshift();
  }
  if (eatContextual(keywords/* ContextualKeyword */.D._implements)) {
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._implements;
    const oldIsType = pushTypeContext(1);
    tsParseHeritageClause();
    popTypeContext(oldIsType);
  }
}

function tsStartParseObjPropValue() {
  tsTryParseTypeParameters();
}

function tsStartParseFunctionParams() {
  tsTryParseTypeParameters();
}

// `let x: number;`
function tsAfterParseVarHead() {
  const oldIsType = pushTypeContext(0);
  if (!hasPrecedingLineBreak()) {
    eat(types/* TokenType */.k.bang);
  }
  tsTryParseTypeAnnotation();
  popTypeContext(oldIsType);
}

// parse the return type of an async arrow function - let foo = (async (): number => {});
function tsStartParseAsyncArrowFromCallExpression() {
  if (match(types/* TokenType */.k.colon)) {
    tsParseTypeAnnotation();
  }
}

// Returns true if the expression was an arrow function.
function tsParseMaybeAssign(noIn, isWithinParens) {
  // Note: When the JSX plugin is on, type assertions (`<T> x`) aren't valid syntax.
  if (base/* isJSXEnabled */.JX) {
    return tsParseMaybeAssignWithJSX(noIn, isWithinParens);
  } else {
    return tsParseMaybeAssignWithoutJSX(noIn, isWithinParens);
  }
}

function tsParseMaybeAssignWithJSX(noIn, isWithinParens) {
  if (!match(types/* TokenType */.k.lessThan)) {
    return baseParseMaybeAssign(noIn, isWithinParens);
  }

  // Prefer to parse JSX if possible. But may be an arrow fn.
  const snapshot = base/* state */.wk.snapshot();
  let wasArrow = baseParseMaybeAssign(noIn, isWithinParens);
  if (base/* state */.wk.error) {
    base/* state */.wk.restoreFromSnapshot(snapshot);
  } else {
    return wasArrow;
  }

  // Otherwise, try as type-parameterized arrow function.
  base/* state */.wk.type = types/* TokenType */.k.typeParameterStart;
  // This is similar to TypeScript's `tryParseParenthesizedArrowFunctionExpression`.
  tsParseTypeParameters();
  wasArrow = baseParseMaybeAssign(noIn, isWithinParens);
  if (!wasArrow) {
    unexpected();
  }

  return wasArrow;
}

function tsParseMaybeAssignWithoutJSX(noIn, isWithinParens) {
  if (!match(types/* TokenType */.k.lessThan)) {
    return baseParseMaybeAssign(noIn, isWithinParens);
  }

  const snapshot = base/* state */.wk.snapshot();
  // This is similar to TypeScript's `tryParseParenthesizedArrowFunctionExpression`.
  tsParseTypeParameters();
  const wasArrow = baseParseMaybeAssign(noIn, isWithinParens);
  if (!wasArrow) {
    unexpected();
  }
  if (base/* state */.wk.error) {
    base/* state */.wk.restoreFromSnapshot(snapshot);
  } else {
    return wasArrow;
  }

  // Try parsing a type cast instead of an arrow function.
  // This will start with a type assertion (via parseMaybeUnary).
  // But don't directly call `tsParseTypeAssertion` because we want to handle any binary after it.
  return baseParseMaybeAssign(noIn, isWithinParens);
}

function tsParseArrow() {
  if (match(types/* TokenType */.k.colon)) {
    // This is different from how the TS parser does it.
    // TS uses lookahead. Babylon parses it as a parenthesized expression and converts.
    const snapshot = base/* state */.wk.snapshot();

    tsParseTypeOrTypePredicateAnnotation(types/* TokenType */.k.colon);
    if (canInsertSemicolon()) unexpected();
    if (!match(types/* TokenType */.k.arrow)) unexpected();

    if (base/* state */.wk.error) {
      base/* state */.wk.restoreFromSnapshot(snapshot);
    }
  }
  return eat(types/* TokenType */.k.arrow);
}

// Allow type annotations inside of a parameter list.
function tsParseAssignableListItemTypes() {
  const oldIsType = pushTypeContext(0);
  eat(types/* TokenType */.k.question);
  tsTryParseTypeAnnotation();
  popTypeContext(oldIsType);
}

function tsParseMaybeDecoratorArguments() {
  if (match(types/* TokenType */.k.lessThan) || match(types/* TokenType */.k.bitShiftL)) {
    tsParseTypeArgumentsWithPossibleBitshift();
  }
  baseParseMaybeDecoratorArguments();
}

;// CONCATENATED MODULE: ./node_modules/sucrase/dist/esm/parser/plugins/jsx/index.js









/**
 * Read token with JSX contents.
 *
 * In addition to detecting jsxTagStart and also regular tokens that might be
 * part of an expression, this code detects the start and end of text ranges
 * within JSX children. In order to properly count the number of children, we
 * distinguish jsxText from jsxEmptyText, which is a text range that simplifies
 * to the empty string after JSX whitespace trimming.
 *
 * It turns out that a JSX text range will simplify to the empty string if and
 * only if both of these conditions hold:
 * - The range consists entirely of whitespace characters (only counting space,
 *   tab, \r, and \n).
 * - The range has at least one newline.
 * This can be proven by analyzing any implementation of whitespace trimming,
 * e.g. formatJSXTextLiteral in Sucrase or cleanJSXElementLiteralChild in Babel.
 */
function jsxReadToken() {
  let sawNewline = false;
  let sawNonWhitespace = false;
  while (true) {
    if (base/* state */.wk.pos >= base/* input */.hF.length) {
      unexpected("Unterminated JSX contents");
      return;
    }

    const ch = base/* input */.hF.charCodeAt(base/* state */.wk.pos);
    if (ch === charcodes/* charCodes */.b.lessThan || ch === charcodes/* charCodes */.b.leftCurlyBrace) {
      if (base/* state */.wk.pos === base/* state */.wk.start) {
        if (ch === charcodes/* charCodes */.b.lessThan) {
          base/* state */.wk.pos++;
          finishToken(types/* TokenType */.k.jsxTagStart);
          return;
        }
        getTokenFromCode(ch);
        return;
      }
      if (sawNewline && !sawNonWhitespace) {
        finishToken(types/* TokenType */.k.jsxEmptyText);
      } else {
        finishToken(types/* TokenType */.k.jsxText);
      }
      return;
    }

    // This is part of JSX text.
    if (ch === charcodes/* charCodes */.b.lineFeed) {
      sawNewline = true;
    } else if (ch !== charcodes/* charCodes */.b.space && ch !== charcodes/* charCodes */.b.carriageReturn && ch !== charcodes/* charCodes */.b.tab) {
      sawNonWhitespace = true;
    }
    base/* state */.wk.pos++;
  }
}

function jsxReadString(quote) {
  base/* state */.wk.pos++;
  for (;;) {
    if (base/* state */.wk.pos >= base/* input */.hF.length) {
      unexpected("Unterminated string constant");
      return;
    }

    const ch = base/* input */.hF.charCodeAt(base/* state */.wk.pos);
    if (ch === quote) {
      base/* state */.wk.pos++;
      break;
    }
    base/* state */.wk.pos++;
  }
  finishToken(types/* TokenType */.k.string);
}

// Read a JSX identifier (valid tag or attribute name).
//
// Optimized version since JSX identifiers can't contain
// escape characters and so can be read as single slice.
// Also assumes that first character was already checked
// by isIdentifierStart in readToken.

function jsxReadWord() {
  let ch;
  do {
    if (base/* state */.wk.pos > base/* input */.hF.length) {
      unexpected("Unexpectedly reached the end of input.");
      return;
    }
    ch = base/* input */.hF.charCodeAt(++base/* state */.wk.pos);
  } while (IS_IDENTIFIER_CHAR[ch] || ch === charcodes/* charCodes */.b.dash);
  finishToken(types/* TokenType */.k.jsxName);
}

// Parse next token as JSX identifier
function jsxParseIdentifier() {
  nextJSXTagToken();
}

// Parse namespaced identifier.
function jsxParseNamespacedName(identifierRole) {
  jsxParseIdentifier();
  if (!eat(types/* TokenType */.k.colon)) {
    // Plain identifier, so this is an access.
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].identifierRole = identifierRole;
    return;
  }
  // Process the second half of the namespaced name.
  jsxParseIdentifier();
}

// Parses element name in any form - namespaced, member
// or single identifier.
function jsxParseElementName() {
  const firstTokenIndex = base/* state */.wk.tokens.length;
  jsxParseNamespacedName(IdentifierRole.Access);
  let hadDot = false;
  while (match(types/* TokenType */.k.dot)) {
    hadDot = true;
    nextJSXTagToken();
    jsxParseIdentifier();
  }
  // For tags like <div> with a lowercase letter and no dots, the name is
  // actually *not* an identifier access, since it's referring to a built-in
  // tag name. Remove the identifier role in this case so that it's not
  // accidentally transformed by the imports transform when preserving JSX.
  if (!hadDot) {
    const firstToken = base/* state */.wk.tokens[firstTokenIndex];
    const firstChar = base/* input */.hF.charCodeAt(firstToken.start);
    if (firstChar >= charcodes/* charCodes */.b.lowercaseA && firstChar <= charcodes/* charCodes */.b.lowercaseZ) {
      firstToken.identifierRole = null;
    }
  }
}

// Parses any type of JSX attribute value.
function jsxParseAttributeValue() {
  switch (base/* state */.wk.type) {
    case types/* TokenType */.k.braceL:
      next();
      parseExpression();
      nextJSXTagToken();
      return;

    case types/* TokenType */.k.jsxTagStart:
      jsxParseElement();
      nextJSXTagToken();
      return;

    case types/* TokenType */.k.string:
      nextJSXTagToken();
      return;

    default:
      unexpected("JSX value should be either an expression or a quoted JSX text");
  }
}

// Parse JSX spread child, after already processing the {
// Does not parse the closing }
function jsxParseSpreadChild() {
  expect(types/* TokenType */.k.ellipsis);
  parseExpression();
}

// Parses JSX opening tag starting after "<".
// Returns true if the tag was self-closing.
// Does not parse the last token.
function jsxParseOpeningElement(initialTokenIndex) {
  if (match(types/* TokenType */.k.jsxTagEnd)) {
    // This is an open-fragment.
    return false;
  }
  jsxParseElementName();
  if (base/* isTypeScriptEnabled */.FT) {
    tsTryParseJSXTypeArgument();
  }
  let hasSeenPropSpread = false;
  while (!match(types/* TokenType */.k.slash) && !match(types/* TokenType */.k.jsxTagEnd) && !base/* state */.wk.error) {
    if (eat(types/* TokenType */.k.braceL)) {
      hasSeenPropSpread = true;
      expect(types/* TokenType */.k.ellipsis);
      parseMaybeAssign();
      // }
      nextJSXTagToken();
      continue;
    }
    if (
      hasSeenPropSpread &&
      base/* state */.wk.end - base/* state */.wk.start === 3 &&
      base/* input */.hF.charCodeAt(base/* state */.wk.start) === charcodes/* charCodes */.b.lowercaseK &&
      base/* input */.hF.charCodeAt(base/* state */.wk.start + 1) === charcodes/* charCodes */.b.lowercaseE &&
      base/* input */.hF.charCodeAt(base/* state */.wk.start + 2) === charcodes/* charCodes */.b.lowercaseY
    ) {
      base/* state */.wk.tokens[initialTokenIndex].jsxRole = JSXRole.KeyAfterPropSpread;
    }
    jsxParseNamespacedName(IdentifierRole.ObjectKey);
    if (match(types/* TokenType */.k.eq)) {
      nextJSXTagToken();
      jsxParseAttributeValue();
    }
  }
  const isSelfClosing = match(types/* TokenType */.k.slash);
  if (isSelfClosing) {
    // /
    nextJSXTagToken();
  }
  return isSelfClosing;
}

// Parses JSX closing tag starting after "</".
// Does not parse the last token.
function jsxParseClosingElement() {
  if (match(types/* TokenType */.k.jsxTagEnd)) {
    // Fragment syntax, so we immediately have a tag end.
    return;
  }
  jsxParseElementName();
}

// Parses entire JSX element, including its opening tag
// (starting after "<"), attributes, contents and closing tag.
// Does not parse the last token.
function jsxParseElementAt() {
  const initialTokenIndex = base/* state */.wk.tokens.length - 1;
  base/* state */.wk.tokens[initialTokenIndex].jsxRole = JSXRole.NoChildren;
  let numExplicitChildren = 0;
  const isSelfClosing = jsxParseOpeningElement(initialTokenIndex);
  if (!isSelfClosing) {
    nextJSXExprToken();
    while (true) {
      switch (base/* state */.wk.type) {
        case types/* TokenType */.k.jsxTagStart:
          nextJSXTagToken();
          if (match(types/* TokenType */.k.slash)) {
            nextJSXTagToken();
            jsxParseClosingElement();
            // Key after prop spread takes precedence over number of children,
            // since it means we switch to createElement, which doesn't care
            // about number of children.
            if (base/* state */.wk.tokens[initialTokenIndex].jsxRole !== JSXRole.KeyAfterPropSpread) {
              if (numExplicitChildren === 1) {
                base/* state */.wk.tokens[initialTokenIndex].jsxRole = JSXRole.OneChild;
              } else if (numExplicitChildren > 1) {
                base/* state */.wk.tokens[initialTokenIndex].jsxRole = JSXRole.StaticChildren;
              }
            }
            return;
          }
          numExplicitChildren++;
          jsxParseElementAt();
          nextJSXExprToken();
          break;

        case types/* TokenType */.k.jsxText:
          numExplicitChildren++;
          nextJSXExprToken();
          break;

        case types/* TokenType */.k.jsxEmptyText:
          nextJSXExprToken();
          break;

        case types/* TokenType */.k.braceL:
          next();
          if (match(types/* TokenType */.k.ellipsis)) {
            jsxParseSpreadChild();
            nextJSXExprToken();
            // Spread children are a mechanism to explicitly mark children as
            // static, so count it as 2 children to satisfy the "more than one
            // child" condition.
            numExplicitChildren += 2;
          } else {
            // If we see {}, this is an empty pseudo-expression that doesn't
            // count as a child.
            if (!match(types/* TokenType */.k.braceR)) {
              numExplicitChildren++;
              parseExpression();
            }
            nextJSXExprToken();
          }

          break;

        // istanbul ignore next - should never happen
        default:
          unexpected();
          return;
      }
    }
  }
}

// Parses entire JSX element from current position.
// Does not parse the last token.
function jsxParseElement() {
  nextJSXTagToken();
  jsxParseElementAt();
}

// ==================================
// Overrides
// ==================================

function nextJSXTagToken() {
  base/* state */.wk.tokens.push(new Token());
  skipSpace();
  base/* state */.wk.start = base/* state */.wk.pos;
  const code = base/* input */.hF.charCodeAt(base/* state */.wk.pos);

  if (IS_IDENTIFIER_START[code]) {
    jsxReadWord();
  } else if (code === charcodes/* charCodes */.b.quotationMark || code === charcodes/* charCodes */.b.apostrophe) {
    jsxReadString(code);
  } else {
    // The following tokens are just one character each.
    ++base/* state */.wk.pos;
    switch (code) {
      case charcodes/* charCodes */.b.greaterThan:
        finishToken(types/* TokenType */.k.jsxTagEnd);
        break;
      case charcodes/* charCodes */.b.lessThan:
        finishToken(types/* TokenType */.k.jsxTagStart);
        break;
      case charcodes/* charCodes */.b.slash:
        finishToken(types/* TokenType */.k.slash);
        break;
      case charcodes/* charCodes */.b.equalsTo:
        finishToken(types/* TokenType */.k.eq);
        break;
      case charcodes/* charCodes */.b.leftCurlyBrace:
        finishToken(types/* TokenType */.k.braceL);
        break;
      case charcodes/* charCodes */.b.dot:
        finishToken(types/* TokenType */.k.dot);
        break;
      case charcodes/* charCodes */.b.colon:
        finishToken(types/* TokenType */.k.colon);
        break;
      default:
        unexpected();
    }
  }
}

function nextJSXExprToken() {
  base/* state */.wk.tokens.push(new Token());
  base/* state */.wk.start = base/* state */.wk.pos;
  jsxReadToken();
}

;// CONCATENATED MODULE: ./node_modules/sucrase/dist/esm/parser/plugins/types.js







/**
 * Common parser code for TypeScript and Flow.
 */

// An apparent conditional expression could actually be an optional parameter in an arrow function.
function typedParseConditional(noIn) {
  // If we see ?:, this can't possibly be a valid conditional. typedParseParenItem will be called
  // later to finish off the arrow parameter. We also need to handle bare ? tokens for optional
  // parameters without type annotations, i.e. ?, and ?) .
  if (match(types/* TokenType */.k.question)) {
    const nextType = lookaheadType();
    if (nextType === types/* TokenType */.k.colon || nextType === types/* TokenType */.k.comma || nextType === types/* TokenType */.k.parenR) {
      return;
    }
  }
  baseParseConditional(noIn);
}

// Note: These "type casts" are *not* valid TS expressions.
// But we parse them here and change them when completing the arrow function.
function typedParseParenItem() {
  eatTypeToken(types/* TokenType */.k.question);
  if (match(types/* TokenType */.k.colon)) {
    if (base/* isTypeScriptEnabled */.FT) {
      tsParseTypeAnnotation();
    } else if (base/* isFlowEnabled */.uX) {
      flowParseTypeAnnotation();
    }
  }
}

// EXTERNAL MODULE: ./node_modules/sucrase/dist/esm/parser/tokenizer/state.js
var tokenizer_state = __webpack_require__(2866);
;// CONCATENATED MODULE: ./node_modules/sucrase/dist/esm/parser/traverser/expression.js
/* eslint max-len: 0 */

// A recursive descent parser operates by defining functions for all
// syntactic elements, and recursively calling those, each function
// advancing the input stream and returning an AST node. Precedence
// of constructs (for example, the fact that `!x[1]` means `!(x[1])`
// instead of `(!x)[1]` is handled by the fact that the parser
// function that parses unary prefix operators is called first, and
// in turn calls the function that parses `[]` subscripts — that
// way, it'll receive the node for `x[1]` already parsed, and wraps
// *that* in the unary operator node.
//
// Acorn uses an [operator precedence parser][opp] to handle binary
// operator precedence, because it is much more compact than using
// the technique outlined above, which uses different, nesting
// functions to specify precedence, for all of the ten binary
// precedence levels that JavaScript defines.
//
// [opp]: http://en.wikipedia.org/wiki/Operator-precedence_parser
















class StopState {
  
  constructor(stop) {
    this.stop = stop;
  }
}

// ### Expression parsing

// These nest, from the most general expression type at the top to
// 'atomic', nondivisible expression types at the bottom. Most of
// the functions will simply let the function (s) below them parse,
// and, *if* the syntactic construct they handle is present, wrap
// the AST node that the inner parser gave them in another node.
function parseExpression(noIn = false) {
  parseMaybeAssign(noIn);
  if (match(types/* TokenType */.k.comma)) {
    while (eat(types/* TokenType */.k.comma)) {
      parseMaybeAssign(noIn);
    }
  }
}

/**
 * noIn is used when parsing a for loop so that we don't interpret a following "in" as the binary
 * operatior.
 * isWithinParens is used to indicate that we're parsing something that might be a comma expression
 * or might be an arrow function or might be a Flow type assertion (which requires explicit parens).
 * In these cases, we should allow : and ?: after the initial "left" part.
 */
function parseMaybeAssign(noIn = false, isWithinParens = false) {
  if (base/* isTypeScriptEnabled */.FT) {
    return tsParseMaybeAssign(noIn, isWithinParens);
  } else if (base/* isFlowEnabled */.uX) {
    return flowParseMaybeAssign(noIn, isWithinParens);
  } else {
    return baseParseMaybeAssign(noIn, isWithinParens);
  }
}

// Parse an assignment expression. This includes applications of
// operators like `+=`.
// Returns true if the expression was an arrow function.
function baseParseMaybeAssign(noIn, isWithinParens) {
  if (match(types/* TokenType */.k._yield)) {
    parseYield();
    return false;
  }

  if (match(types/* TokenType */.k.parenL) || match(types/* TokenType */.k.name) || match(types/* TokenType */.k._yield)) {
    base/* state */.wk.potentialArrowAt = base/* state */.wk.start;
  }

  const wasArrow = parseMaybeConditional(noIn);
  if (isWithinParens) {
    parseParenItem();
  }
  if (base/* state */.wk.type & types/* TokenType */.k.IS_ASSIGN) {
    next();
    parseMaybeAssign(noIn);
    return false;
  }
  return wasArrow;
}

// Parse a ternary conditional (`?:`) operator.
// Returns true if the expression was an arrow function.
function parseMaybeConditional(noIn) {
  const wasArrow = parseExprOps(noIn);
  if (wasArrow) {
    return true;
  }
  parseConditional(noIn);
  return false;
}

function parseConditional(noIn) {
  if (base/* isTypeScriptEnabled */.FT || base/* isFlowEnabled */.uX) {
    typedParseConditional(noIn);
  } else {
    baseParseConditional(noIn);
  }
}

function baseParseConditional(noIn) {
  if (eat(types/* TokenType */.k.question)) {
    parseMaybeAssign();
    expect(types/* TokenType */.k.colon);
    parseMaybeAssign(noIn);
  }
}

// Start the precedence parser.
// Returns true if this was an arrow function
function parseExprOps(noIn) {
  const startTokenIndex = base/* state */.wk.tokens.length;
  const wasArrow = parseMaybeUnary();
  if (wasArrow) {
    return true;
  }
  parseExprOp(startTokenIndex, -1, noIn);
  return false;
}

// Parse binary operators with the operator precedence parsing
// algorithm. `left` is the left-hand side of the operator.
// `minPrec` provides context that allows the function to stop and
// defer further parser to one of its callers when it encounters an
// operator that has a lower precedence than the set it is parsing.
function parseExprOp(startTokenIndex, minPrec, noIn) {
  if (
    base/* isTypeScriptEnabled */.FT &&
    (types/* TokenType */.k._in & types/* TokenType */.k.PRECEDENCE_MASK) > minPrec &&
    !hasPrecedingLineBreak() &&
    (eatContextual(keywords/* ContextualKeyword */.D._as) || eatContextual(keywords/* ContextualKeyword */.D._satisfies))
  ) {
    const oldIsType = pushTypeContext(1);
    tsParseType();
    popTypeContext(oldIsType);
    rescan_gt();
    parseExprOp(startTokenIndex, minPrec, noIn);
    return;
  }

  const prec = base/* state */.wk.type & types/* TokenType */.k.PRECEDENCE_MASK;
  if (prec > 0 && (!noIn || !match(types/* TokenType */.k._in))) {
    if (prec > minPrec) {
      const op = base/* state */.wk.type;
      next();
      if (op === types/* TokenType */.k.nullishCoalescing) {
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].nullishStartIndex = startTokenIndex;
      }

      const rhsStartTokenIndex = base/* state */.wk.tokens.length;
      parseMaybeUnary();
      // Extend the right operand of this operator if possible.
      parseExprOp(rhsStartTokenIndex, op & types/* TokenType */.k.IS_RIGHT_ASSOCIATIVE ? prec - 1 : prec, noIn);
      if (op === types/* TokenType */.k.nullishCoalescing) {
        base/* state */.wk.tokens[startTokenIndex].numNullishCoalesceStarts++;
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].numNullishCoalesceEnds++;
      }
      // Continue with any future operator holding this expression as the left operand.
      parseExprOp(startTokenIndex, minPrec, noIn);
    }
  }
}

// Parse unary operators, both prefix and postfix.
// Returns true if this was an arrow function.
function parseMaybeUnary() {
  if (base/* isTypeScriptEnabled */.FT && !base/* isJSXEnabled */.JX && eat(types/* TokenType */.k.lessThan)) {
    tsParseTypeAssertion();
    return false;
  }
  if (
    isContextual(keywords/* ContextualKeyword */.D._module) &&
    lookaheadCharCode() === charcodes/* charCodes */.b.leftCurlyBrace &&
    !hasFollowingLineBreak()
  ) {
    parseModuleExpression();
    return false;
  }
  if (base/* state */.wk.type & types/* TokenType */.k.IS_PREFIX) {
    next();
    parseMaybeUnary();
    return false;
  }

  const wasArrow = parseExprSubscripts();
  if (wasArrow) {
    return true;
  }
  while (base/* state */.wk.type & types/* TokenType */.k.IS_POSTFIX && !canInsertSemicolon()) {
    // The tokenizer calls everything a preincrement, so make it a postincrement when
    // we see it in that context.
    if (base/* state */.wk.type === types/* TokenType */.k.preIncDec) {
      base/* state */.wk.type = types/* TokenType */.k.postIncDec;
    }
    next();
  }
  return false;
}

// Parse call, dot, and `[]`-subscript expressions.
// Returns true if this was an arrow function.
function parseExprSubscripts() {
  const startTokenIndex = base/* state */.wk.tokens.length;
  const wasArrow = parseExprAtom();
  if (wasArrow) {
    return true;
  }
  parseSubscripts(startTokenIndex);
  // If there was any optional chain operation, the start token would be marked
  // as such, so also mark the end now.
  if (base/* state */.wk.tokens.length > startTokenIndex && base/* state */.wk.tokens[startTokenIndex].isOptionalChainStart) {
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].isOptionalChainEnd = true;
  }
  return false;
}

function parseSubscripts(startTokenIndex, noCalls = false) {
  if (base/* isFlowEnabled */.uX) {
    flowParseSubscripts(startTokenIndex, noCalls);
  } else {
    baseParseSubscripts(startTokenIndex, noCalls);
  }
}

function baseParseSubscripts(startTokenIndex, noCalls = false) {
  const stopState = new StopState(false);
  do {
    parseSubscript(startTokenIndex, noCalls, stopState);
  } while (!stopState.stop && !base/* state */.wk.error);
}

function parseSubscript(startTokenIndex, noCalls, stopState) {
  if (base/* isTypeScriptEnabled */.FT) {
    tsParseSubscript(startTokenIndex, noCalls, stopState);
  } else if (base/* isFlowEnabled */.uX) {
    flowParseSubscript(startTokenIndex, noCalls, stopState);
  } else {
    baseParseSubscript(startTokenIndex, noCalls, stopState);
  }
}

/** Set 'state.stop = true' to indicate that we should stop parsing subscripts. */
function baseParseSubscript(
  startTokenIndex,
  noCalls,
  stopState,
) {
  if (!noCalls && eat(types/* TokenType */.k.doubleColon)) {
    parseNoCallExpr();
    stopState.stop = true;
    // Propagate startTokenIndex so that `a::b?.()` will keep `a` as the first token. We may want
    // to revisit this in the future when fully supporting bind syntax.
    parseSubscripts(startTokenIndex, noCalls);
  } else if (match(types/* TokenType */.k.questionDot)) {
    base/* state */.wk.tokens[startTokenIndex].isOptionalChainStart = true;
    if (noCalls && lookaheadType() === types/* TokenType */.k.parenL) {
      stopState.stop = true;
      return;
    }
    next();
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].subscriptStartIndex = startTokenIndex;

    if (eat(types/* TokenType */.k.bracketL)) {
      parseExpression();
      expect(types/* TokenType */.k.bracketR);
    } else if (eat(types/* TokenType */.k.parenL)) {
      parseCallExpressionArguments();
    } else {
      parseMaybePrivateName();
    }
  } else if (eat(types/* TokenType */.k.dot)) {
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].subscriptStartIndex = startTokenIndex;
    parseMaybePrivateName();
  } else if (eat(types/* TokenType */.k.bracketL)) {
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].subscriptStartIndex = startTokenIndex;
    parseExpression();
    expect(types/* TokenType */.k.bracketR);
  } else if (!noCalls && match(types/* TokenType */.k.parenL)) {
    if (atPossibleAsync()) {
      // We see "async", but it's possible it's a usage of the name "async". Parse as if it's a
      // function call, and if we see an arrow later, backtrack and re-parse as a parameter list.
      const snapshot = base/* state */.wk.snapshot();
      const asyncStartTokenIndex = base/* state */.wk.tokens.length;
      next();
      base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].subscriptStartIndex = startTokenIndex;

      const callContextId = (0,base/* getNextContextId */.Wk)();

      base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = callContextId;
      parseCallExpressionArguments();
      base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = callContextId;

      if (shouldParseAsyncArrow()) {
        // We hit an arrow, so backtrack and start again parsing function parameters.
        base/* state */.wk.restoreFromSnapshot(snapshot);
        stopState.stop = true;
        base/* state */.wk.scopeDepth++;

        parseFunctionParams();
        parseAsyncArrowFromCallExpression(asyncStartTokenIndex);
      }
    } else {
      next();
      base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].subscriptStartIndex = startTokenIndex;
      const callContextId = (0,base/* getNextContextId */.Wk)();
      base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = callContextId;
      parseCallExpressionArguments();
      base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = callContextId;
    }
  } else if (match(types/* TokenType */.k.backQuote)) {
    // Tagged template expression.
    parseTemplate();
  } else {
    stopState.stop = true;
  }
}

function atPossibleAsync() {
  // This was made less strict than the original version to avoid passing around nodes, but it
  // should be safe to have rare false positives here.
  return (
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextualKeyword === keywords/* ContextualKeyword */.D._async &&
    !canInsertSemicolon()
  );
}

function parseCallExpressionArguments() {
  let first = true;
  while (!eat(types/* TokenType */.k.parenR) && !base/* state */.wk.error) {
    if (first) {
      first = false;
    } else {
      expect(types/* TokenType */.k.comma);
      if (eat(types/* TokenType */.k.parenR)) {
        break;
      }
    }

    parseExprListItem(false);
  }
}

function shouldParseAsyncArrow() {
  return match(types/* TokenType */.k.colon) || match(types/* TokenType */.k.arrow);
}

function parseAsyncArrowFromCallExpression(startTokenIndex) {
  if (base/* isTypeScriptEnabled */.FT) {
    tsStartParseAsyncArrowFromCallExpression();
  } else if (base/* isFlowEnabled */.uX) {
    flowStartParseAsyncArrowFromCallExpression();
  }
  expect(types/* TokenType */.k.arrow);
  parseArrowExpression(startTokenIndex);
}

// Parse a no-call expression (like argument of `new` or `::` operators).

function parseNoCallExpr() {
  const startTokenIndex = base/* state */.wk.tokens.length;
  parseExprAtom();
  parseSubscripts(startTokenIndex, true);
}

// Parse an atomic expression — either a single token that is an
// expression, an expression started by a keyword like `function` or
// `new`, or an expression wrapped in punctuation like `()`, `[]`,
// or `{}`.
// Returns true if the parsed expression was an arrow function.
function parseExprAtom() {
  if (eat(types/* TokenType */.k.modulo)) {
    // V8 intrinsic expression. Just parse the identifier, and the function invocation is parsed
    // naturally.
    parseIdentifier();
    return false;
  }

  if (match(types/* TokenType */.k.jsxText) || match(types/* TokenType */.k.jsxEmptyText)) {
    parseLiteral();
    return false;
  } else if (match(types/* TokenType */.k.lessThan) && base/* isJSXEnabled */.JX) {
    base/* state */.wk.type = types/* TokenType */.k.jsxTagStart;
    jsxParseElement();
    next();
    return false;
  }

  const canBeArrow = base/* state */.wk.potentialArrowAt === base/* state */.wk.start;
  switch (base/* state */.wk.type) {
    case types/* TokenType */.k.slash:
    case types/* TokenType */.k.assign:
      retokenizeSlashAsRegex();
    // Fall through.

    case types/* TokenType */.k._super:
    case types/* TokenType */.k._this:
    case types/* TokenType */.k.regexp:
    case types/* TokenType */.k.num:
    case types/* TokenType */.k.bigint:
    case types/* TokenType */.k.decimal:
    case types/* TokenType */.k.string:
    case types/* TokenType */.k._null:
    case types/* TokenType */.k._true:
    case types/* TokenType */.k._false:
      next();
      return false;

    case types/* TokenType */.k._import:
      next();
      if (match(types/* TokenType */.k.dot)) {
        // import.meta
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k.name;
        next();
        parseIdentifier();
      }
      return false;

    case types/* TokenType */.k.name: {
      const startTokenIndex = base/* state */.wk.tokens.length;
      const functionStart = base/* state */.wk.start;
      const contextualKeyword = base/* state */.wk.contextualKeyword;
      parseIdentifier();
      if (contextualKeyword === keywords/* ContextualKeyword */.D._await) {
        parseAwait();
        return false;
      } else if (
        contextualKeyword === keywords/* ContextualKeyword */.D._async &&
        match(types/* TokenType */.k._function) &&
        !canInsertSemicolon()
      ) {
        next();
        parseFunction(functionStart, false);
        return false;
      } else if (
        canBeArrow &&
        contextualKeyword === keywords/* ContextualKeyword */.D._async &&
        !canInsertSemicolon() &&
        match(types/* TokenType */.k.name)
      ) {
        base/* state */.wk.scopeDepth++;
        parseBindingIdentifier(false);
        expect(types/* TokenType */.k.arrow);
        // let foo = async bar => {};
        parseArrowExpression(startTokenIndex);
        return true;
      } else if (match(types/* TokenType */.k._do) && !canInsertSemicolon()) {
        next();
        parseBlock();
        return false;
      }

      if (canBeArrow && !canInsertSemicolon() && match(types/* TokenType */.k.arrow)) {
        base/* state */.wk.scopeDepth++;
        markPriorBindingIdentifier(false);
        expect(types/* TokenType */.k.arrow);
        parseArrowExpression(startTokenIndex);
        return true;
      }

      base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].identifierRole = IdentifierRole.Access;
      return false;
    }

    case types/* TokenType */.k._do: {
      next();
      parseBlock();
      return false;
    }

    case types/* TokenType */.k.parenL: {
      const wasArrow = parseParenAndDistinguishExpression(canBeArrow);
      return wasArrow;
    }

    case types/* TokenType */.k.bracketL:
      next();
      parseExprList(types/* TokenType */.k.bracketR, true);
      return false;

    case types/* TokenType */.k.braceL:
      parseObj(false, false);
      return false;

    case types/* TokenType */.k._function:
      parseFunctionExpression();
      return false;

    case types/* TokenType */.k.at:
      parseDecorators();
    // Fall through.

    case types/* TokenType */.k._class:
      parseClass(false);
      return false;

    case types/* TokenType */.k._new:
      parseNew();
      return false;

    case types/* TokenType */.k.backQuote:
      parseTemplate();
      return false;

    case types/* TokenType */.k.doubleColon: {
      next();
      parseNoCallExpr();
      return false;
    }

    case types/* TokenType */.k.hash: {
      const code = lookaheadCharCode();
      if (IS_IDENTIFIER_START[code] || code === charcodes/* charCodes */.b.backslash) {
        parseMaybePrivateName();
      } else {
        next();
      }
      // Smart pipeline topic reference.
      return false;
    }

    default:
      unexpected();
      return false;
  }
}

function parseMaybePrivateName() {
  eat(types/* TokenType */.k.hash);
  parseIdentifier();
}

function parseFunctionExpression() {
  const functionStart = base/* state */.wk.start;
  parseIdentifier();
  if (eat(types/* TokenType */.k.dot)) {
    // function.sent
    parseIdentifier();
  }
  parseFunction(functionStart, false);
}

function parseLiteral() {
  next();
}

function parseParenExpression() {
  expect(types/* TokenType */.k.parenL);
  parseExpression();
  expect(types/* TokenType */.k.parenR);
}

// Returns true if this was an arrow expression.
function parseParenAndDistinguishExpression(canBeArrow) {
  // Assume this is a normal parenthesized expression, but if we see an arrow, we'll bail and
  // start over as a parameter list.
  const snapshot = base/* state */.wk.snapshot();

  const startTokenIndex = base/* state */.wk.tokens.length;
  expect(types/* TokenType */.k.parenL);

  let first = true;

  while (!match(types/* TokenType */.k.parenR) && !base/* state */.wk.error) {
    if (first) {
      first = false;
    } else {
      expect(types/* TokenType */.k.comma);
      if (match(types/* TokenType */.k.parenR)) {
        break;
      }
    }

    if (match(types/* TokenType */.k.ellipsis)) {
      parseRest(false /* isBlockScope */);
      parseParenItem();
      break;
    } else {
      parseMaybeAssign(false, true);
    }
  }

  expect(types/* TokenType */.k.parenR);

  if (canBeArrow && shouldParseArrow()) {
    const wasArrow = parseArrow();
    if (wasArrow) {
      // It was an arrow function this whole time, so start over and parse it as params so that we
      // get proper token annotations.
      base/* state */.wk.restoreFromSnapshot(snapshot);
      base/* state */.wk.scopeDepth++;
      // Don't specify a context ID because arrow functions don't need a context ID.
      parseFunctionParams();
      parseArrow();
      parseArrowExpression(startTokenIndex);
      if (base/* state */.wk.error) {
        // Nevermind! This must have been something that looks very much like an
        // arrow function but where its "parameter list" isn't actually a valid
        // parameter list. Force non-arrow parsing.
        // See https://github.com/alangpierce/sucrase/issues/666 for an example.
        base/* state */.wk.restoreFromSnapshot(snapshot);
        parseParenAndDistinguishExpression(false);
        return false;
      }
      return true;
    }
  }

  return false;
}

function shouldParseArrow() {
  return match(types/* TokenType */.k.colon) || !canInsertSemicolon();
}

// Returns whether there was an arrow token.
function parseArrow() {
  if (base/* isTypeScriptEnabled */.FT) {
    return tsParseArrow();
  } else if (base/* isFlowEnabled */.uX) {
    return flowParseArrow();
  } else {
    return eat(types/* TokenType */.k.arrow);
  }
}

function parseParenItem() {
  if (base/* isTypeScriptEnabled */.FT || base/* isFlowEnabled */.uX) {
    typedParseParenItem();
  }
}

// New's precedence is slightly tricky. It must allow its argument to
// be a `[]` or dot subscript expression, but not a call — at least,
// not without wrapping it in parentheses. Thus, it uses the noCalls
// argument to parseSubscripts to prevent it from consuming the
// argument list.
function parseNew() {
  expect(types/* TokenType */.k._new);
  if (eat(types/* TokenType */.k.dot)) {
    // new.target
    parseIdentifier();
    return;
  }
  parseNewCallee();
  if (base/* isFlowEnabled */.uX) {
    flowStartParseNewArguments();
  }
  if (eat(types/* TokenType */.k.parenL)) {
    parseExprList(types/* TokenType */.k.parenR);
  }
}

function parseNewCallee() {
  parseNoCallExpr();
  eat(types/* TokenType */.k.questionDot);
}

function parseTemplate() {
  // Finish `, read quasi
  nextTemplateToken();
  // Finish quasi, read ${
  nextTemplateToken();
  while (!match(types/* TokenType */.k.backQuote) && !base/* state */.wk.error) {
    expect(types/* TokenType */.k.dollarBraceL);
    parseExpression();
    // Finish }, read quasi
    nextTemplateToken();
    // Finish quasi, read either ${ or `
    nextTemplateToken();
  }
  next();
}

// Parse an object literal or binding pattern.
function parseObj(isPattern, isBlockScope) {
  // Attach a context ID to the object open and close brace and each object key.
  const contextId = (0,base/* getNextContextId */.Wk)();
  let first = true;

  next();
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = contextId;

  while (!eat(types/* TokenType */.k.braceR) && !base/* state */.wk.error) {
    if (first) {
      first = false;
    } else {
      expect(types/* TokenType */.k.comma);
      if (eat(types/* TokenType */.k.braceR)) {
        break;
      }
    }

    let isGenerator = false;
    if (match(types/* TokenType */.k.ellipsis)) {
      const previousIndex = base/* state */.wk.tokens.length;
      parseSpread();
      if (isPattern) {
        // Mark role when the only thing being spread over is an identifier.
        if (base/* state */.wk.tokens.length === previousIndex + 2) {
          markPriorBindingIdentifier(isBlockScope);
        }
        if (eat(types/* TokenType */.k.braceR)) {
          break;
        }
      }
      continue;
    }

    if (!isPattern) {
      isGenerator = eat(types/* TokenType */.k.star);
    }

    if (!isPattern && isContextual(keywords/* ContextualKeyword */.D._async)) {
      if (isGenerator) unexpected();

      parseIdentifier();
      if (
        match(types/* TokenType */.k.colon) ||
        match(types/* TokenType */.k.parenL) ||
        match(types/* TokenType */.k.braceR) ||
        match(types/* TokenType */.k.eq) ||
        match(types/* TokenType */.k.comma)
      ) {
        // This is a key called "async" rather than an async function.
      } else {
        if (match(types/* TokenType */.k.star)) {
          next();
          isGenerator = true;
        }
        parsePropertyName(contextId);
      }
    } else {
      parsePropertyName(contextId);
    }

    parseObjPropValue(isPattern, isBlockScope, contextId);
  }

  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = contextId;
}

function isGetterOrSetterMethod(isPattern) {
  // We go off of the next and don't bother checking if the node key is actually "get" or "set".
  // This lets us avoid generating a node, and should only make the validation worse.
  return (
    !isPattern &&
    (match(types/* TokenType */.k.string) || // get "string"() {}
      match(types/* TokenType */.k.num) || // get 1() {}
      match(types/* TokenType */.k.bracketL) || // get ["string"]() {}
      match(types/* TokenType */.k.name) || // get foo() {}
      !!(base/* state */.wk.type & types/* TokenType */.k.IS_KEYWORD)) // get debugger() {}
  );
}

// Returns true if this was a method.
function parseObjectMethod(isPattern, objectContextId) {
  // We don't need to worry about modifiers because object methods can't have optional bodies, so
  // the start will never be used.
  const functionStart = base/* state */.wk.start;
  if (match(types/* TokenType */.k.parenL)) {
    if (isPattern) unexpected();
    parseMethod(functionStart, /* isConstructor */ false);
    return true;
  }

  if (isGetterOrSetterMethod(isPattern)) {
    parsePropertyName(objectContextId);
    parseMethod(functionStart, /* isConstructor */ false);
    return true;
  }
  return false;
}

function parseObjectProperty(isPattern, isBlockScope) {
  if (eat(types/* TokenType */.k.colon)) {
    if (isPattern) {
      parseMaybeDefault(isBlockScope);
    } else {
      parseMaybeAssign(false);
    }
    return;
  }

  // Since there's no colon, we assume this is an object shorthand.

  // If we're in a destructuring, we've now discovered that the key was actually an assignee, so
  // we need to tag it as a declaration with the appropriate scope. Otherwise, we might need to
  // transform it on access, so mark it as a normal object shorthand.
  let identifierRole;
  if (isPattern) {
    if (base/* state */.wk.scopeDepth === 0) {
      identifierRole = IdentifierRole.ObjectShorthandTopLevelDeclaration;
    } else if (isBlockScope) {
      identifierRole = IdentifierRole.ObjectShorthandBlockScopedDeclaration;
    } else {
      identifierRole = IdentifierRole.ObjectShorthandFunctionScopedDeclaration;
    }
  } else {
    identifierRole = IdentifierRole.ObjectShorthand;
  }
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].identifierRole = identifierRole;

  // Regardless of whether we know this to be a pattern or if we're in an ambiguous context, allow
  // parsing as if there's a default value.
  parseMaybeDefault(isBlockScope, true);
}

function parseObjPropValue(
  isPattern,
  isBlockScope,
  objectContextId,
) {
  if (base/* isTypeScriptEnabled */.FT) {
    tsStartParseObjPropValue();
  } else if (base/* isFlowEnabled */.uX) {
    flowStartParseObjPropValue();
  }
  const wasMethod = parseObjectMethod(isPattern, objectContextId);
  if (!wasMethod) {
    parseObjectProperty(isPattern, isBlockScope);
  }
}

function parsePropertyName(objectContextId) {
  if (base/* isFlowEnabled */.uX) {
    flowParseVariance();
  }
  if (eat(types/* TokenType */.k.bracketL)) {
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = objectContextId;
    parseMaybeAssign();
    expect(types/* TokenType */.k.bracketR);
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = objectContextId;
  } else {
    if (match(types/* TokenType */.k.num) || match(types/* TokenType */.k.string) || match(types/* TokenType */.k.bigint) || match(types/* TokenType */.k.decimal)) {
      parseExprAtom();
    } else {
      parseMaybePrivateName();
    }

    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].identifierRole = IdentifierRole.ObjectKey;
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = objectContextId;
  }
}

// Parse object or class method.
function parseMethod(functionStart, isConstructor) {
  const funcContextId = (0,base/* getNextContextId */.Wk)();

  base/* state */.wk.scopeDepth++;
  const startTokenIndex = base/* state */.wk.tokens.length;
  const allowModifiers = isConstructor; // For TypeScript parameter properties
  parseFunctionParams(allowModifiers, funcContextId);
  parseFunctionBodyAndFinish(functionStart, funcContextId);
  const endTokenIndex = base/* state */.wk.tokens.length;
  base/* state */.wk.scopes.push(new tokenizer_state/* Scope */.HG(startTokenIndex, endTokenIndex, true));
  base/* state */.wk.scopeDepth--;
}

// Parse arrow function expression.
// If the parameters are provided, they will be converted to an
// assignable list.
function parseArrowExpression(startTokenIndex) {
  parseFunctionBody(true);
  const endTokenIndex = base/* state */.wk.tokens.length;
  base/* state */.wk.scopes.push(new tokenizer_state/* Scope */.HG(startTokenIndex, endTokenIndex, true));
  base/* state */.wk.scopeDepth--;
}

function parseFunctionBodyAndFinish(functionStart, funcContextId = 0) {
  if (base/* isTypeScriptEnabled */.FT) {
    tsParseFunctionBodyAndFinish(functionStart, funcContextId);
  } else if (base/* isFlowEnabled */.uX) {
    flowParseFunctionBodyAndFinish(funcContextId);
  } else {
    parseFunctionBody(false, funcContextId);
  }
}

function parseFunctionBody(allowExpression, funcContextId = 0) {
  const isExpression = allowExpression && !match(types/* TokenType */.k.braceL);

  if (isExpression) {
    parseMaybeAssign();
  } else {
    parseBlock(true /* isFunctionScope */, funcContextId);
  }
}

// Parses a comma-separated list of expressions, and returns them as
// an array. `close` is the token type that ends the list, and
// `allowEmpty` can be turned on to allow subsequent commas with
// nothing in between them to be parsed as `null` (which is needed
// for array literals).

function parseExprList(close, allowEmpty = false) {
  let first = true;
  while (!eat(close) && !base/* state */.wk.error) {
    if (first) {
      first = false;
    } else {
      expect(types/* TokenType */.k.comma);
      if (eat(close)) break;
    }
    parseExprListItem(allowEmpty);
  }
}

function parseExprListItem(allowEmpty) {
  if (allowEmpty && match(types/* TokenType */.k.comma)) {
    // Empty item; nothing more to parse for this item.
  } else if (match(types/* TokenType */.k.ellipsis)) {
    parseSpread();
    parseParenItem();
  } else if (match(types/* TokenType */.k.question)) {
    // Partial function application proposal.
    next();
  } else {
    parseMaybeAssign(false, true);
  }
}

// Parse the next token as an identifier.
function parseIdentifier() {
  next();
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k.name;
}

// Parses await expression inside async function.
function parseAwait() {
  parseMaybeUnary();
}

// Parses yield expression inside generator.
function parseYield() {
  next();
  if (!match(types/* TokenType */.k.semi) && !canInsertSemicolon()) {
    eat(types/* TokenType */.k.star);
    parseMaybeAssign();
  }
}

// https://github.com/tc39/proposal-js-module-blocks
function parseModuleExpression() {
  expectContextual(keywords/* ContextualKeyword */.D._module);
  expect(types/* TokenType */.k.braceL);
  // For now, just call parseBlockBody to parse the block. In the future when we
  // implement full support, we'll want to emit scopes and possibly other
  // information.
  parseBlockBody(types/* TokenType */.k.braceR);
}

;// CONCATENATED MODULE: ./node_modules/sucrase/dist/esm/parser/plugins/flow.js
/* eslint max-len: 0 */









function isMaybeDefaultImport(lookahead) {
  return (
    (lookahead.type === types/* TokenType */.k.name || !!(lookahead.type & types/* TokenType */.k.IS_KEYWORD)) &&
    lookahead.contextualKeyword !== keywords/* ContextualKeyword */.D._from
  );
}

function flowParseTypeInitialiser(tok) {
  const oldIsType = pushTypeContext(0);
  expect(tok || types/* TokenType */.k.colon);
  flowParseType();
  popTypeContext(oldIsType);
}

function flowParsePredicate() {
  expect(types/* TokenType */.k.modulo);
  expectContextual(keywords/* ContextualKeyword */.D._checks);
  if (eat(types/* TokenType */.k.parenL)) {
    parseExpression();
    expect(types/* TokenType */.k.parenR);
  }
}

function flowParseTypeAndPredicateInitialiser() {
  const oldIsType = pushTypeContext(0);
  expect(types/* TokenType */.k.colon);
  if (match(types/* TokenType */.k.modulo)) {
    flowParsePredicate();
  } else {
    flowParseType();
    if (match(types/* TokenType */.k.modulo)) {
      flowParsePredicate();
    }
  }
  popTypeContext(oldIsType);
}

function flowParseDeclareClass() {
  next();
  flowParseInterfaceish(/* isClass */ true);
}

function flowParseDeclareFunction() {
  next();
  parseIdentifier();

  if (match(types/* TokenType */.k.lessThan)) {
    flowParseTypeParameterDeclaration();
  }

  expect(types/* TokenType */.k.parenL);
  flowParseFunctionTypeParams();
  expect(types/* TokenType */.k.parenR);

  flowParseTypeAndPredicateInitialiser();

  semicolon();
}

function flowParseDeclare() {
  if (match(types/* TokenType */.k._class)) {
    flowParseDeclareClass();
  } else if (match(types/* TokenType */.k._function)) {
    flowParseDeclareFunction();
  } else if (match(types/* TokenType */.k._var)) {
    flowParseDeclareVariable();
  } else if (eatContextual(keywords/* ContextualKeyword */.D._module)) {
    if (eat(types/* TokenType */.k.dot)) {
      flowParseDeclareModuleExports();
    } else {
      flowParseDeclareModule();
    }
  } else if (isContextual(keywords/* ContextualKeyword */.D._type)) {
    flowParseDeclareTypeAlias();
  } else if (isContextual(keywords/* ContextualKeyword */.D._opaque)) {
    flowParseDeclareOpaqueType();
  } else if (isContextual(keywords/* ContextualKeyword */.D._interface)) {
    flowParseDeclareInterface();
  } else if (match(types/* TokenType */.k._export)) {
    flowParseDeclareExportDeclaration();
  } else {
    unexpected();
  }
}

function flowParseDeclareVariable() {
  next();
  flowParseTypeAnnotatableIdentifier();
  semicolon();
}

function flowParseDeclareModule() {
  if (match(types/* TokenType */.k.string)) {
    parseExprAtom();
  } else {
    parseIdentifier();
  }

  expect(types/* TokenType */.k.braceL);
  while (!match(types/* TokenType */.k.braceR) && !base/* state */.wk.error) {
    if (match(types/* TokenType */.k._import)) {
      next();
      parseImport();
    } else {
      unexpected();
    }
  }
  expect(types/* TokenType */.k.braceR);
}

function flowParseDeclareExportDeclaration() {
  expect(types/* TokenType */.k._export);

  if (eat(types/* TokenType */.k._default)) {
    if (match(types/* TokenType */.k._function) || match(types/* TokenType */.k._class)) {
      // declare export default class ...
      // declare export default function ...
      flowParseDeclare();
    } else {
      // declare export default [type];
      flowParseType();
      semicolon();
    }
  } else if (
    match(types/* TokenType */.k._var) || // declare export var ...
    match(types/* TokenType */.k._function) || // declare export function ...
    match(types/* TokenType */.k._class) || // declare export class ...
    isContextual(keywords/* ContextualKeyword */.D._opaque) // declare export opaque ..
  ) {
    flowParseDeclare();
  } else if (
    match(types/* TokenType */.k.star) || // declare export * from ''
    match(types/* TokenType */.k.braceL) || // declare export {} ...
    isContextual(keywords/* ContextualKeyword */.D._interface) || // declare export interface ...
    isContextual(keywords/* ContextualKeyword */.D._type) || // declare export type ...
    isContextual(keywords/* ContextualKeyword */.D._opaque) // declare export opaque type ...
  ) {
    parseExport();
  } else {
    unexpected();
  }
}

function flowParseDeclareModuleExports() {
  expectContextual(keywords/* ContextualKeyword */.D._exports);
  flowParseTypeAnnotation();
  semicolon();
}

function flowParseDeclareTypeAlias() {
  next();
  flowParseTypeAlias();
}

function flowParseDeclareOpaqueType() {
  next();
  flowParseOpaqueType(true);
}

function flowParseDeclareInterface() {
  next();
  flowParseInterfaceish();
}

// Interfaces

function flowParseInterfaceish(isClass = false) {
  flowParseRestrictedIdentifier();

  if (match(types/* TokenType */.k.lessThan)) {
    flowParseTypeParameterDeclaration();
  }

  if (eat(types/* TokenType */.k._extends)) {
    do {
      flowParseInterfaceExtends();
    } while (!isClass && eat(types/* TokenType */.k.comma));
  }

  if (isContextual(keywords/* ContextualKeyword */.D._mixins)) {
    next();
    do {
      flowParseInterfaceExtends();
    } while (eat(types/* TokenType */.k.comma));
  }

  if (isContextual(keywords/* ContextualKeyword */.D._implements)) {
    next();
    do {
      flowParseInterfaceExtends();
    } while (eat(types/* TokenType */.k.comma));
  }

  flowParseObjectType(isClass, false, isClass);
}

function flowParseInterfaceExtends() {
  flowParseQualifiedTypeIdentifier(false);
  if (match(types/* TokenType */.k.lessThan)) {
    flowParseTypeParameterInstantiation();
  }
}

function flowParseInterface() {
  flowParseInterfaceish();
}

function flowParseRestrictedIdentifier() {
  parseIdentifier();
}

function flowParseTypeAlias() {
  flowParseRestrictedIdentifier();

  if (match(types/* TokenType */.k.lessThan)) {
    flowParseTypeParameterDeclaration();
  }

  flowParseTypeInitialiser(types/* TokenType */.k.eq);
  semicolon();
}

function flowParseOpaqueType(declare) {
  expectContextual(keywords/* ContextualKeyword */.D._type);
  flowParseRestrictedIdentifier();

  if (match(types/* TokenType */.k.lessThan)) {
    flowParseTypeParameterDeclaration();
  }

  // Parse the supertype
  if (match(types/* TokenType */.k.colon)) {
    flowParseTypeInitialiser(types/* TokenType */.k.colon);
  }

  if (!declare) {
    flowParseTypeInitialiser(types/* TokenType */.k.eq);
  }
  semicolon();
}

function flowParseTypeParameter() {
  flowParseVariance();
  flowParseTypeAnnotatableIdentifier();

  if (eat(types/* TokenType */.k.eq)) {
    flowParseType();
  }
}

function flowParseTypeParameterDeclaration() {
  const oldIsType = pushTypeContext(0);
  // istanbul ignore else: this condition is already checked at all call sites
  if (match(types/* TokenType */.k.lessThan) || match(types/* TokenType */.k.typeParameterStart)) {
    next();
  } else {
    unexpected();
  }

  do {
    flowParseTypeParameter();
    if (!match(types/* TokenType */.k.greaterThan)) {
      expect(types/* TokenType */.k.comma);
    }
  } while (!match(types/* TokenType */.k.greaterThan) && !base/* state */.wk.error);
  expect(types/* TokenType */.k.greaterThan);
  popTypeContext(oldIsType);
}

function flowParseTypeParameterInstantiation() {
  const oldIsType = pushTypeContext(0);
  expect(types/* TokenType */.k.lessThan);
  while (!match(types/* TokenType */.k.greaterThan) && !base/* state */.wk.error) {
    flowParseType();
    if (!match(types/* TokenType */.k.greaterThan)) {
      expect(types/* TokenType */.k.comma);
    }
  }
  expect(types/* TokenType */.k.greaterThan);
  popTypeContext(oldIsType);
}

function flowParseInterfaceType() {
  expectContextual(keywords/* ContextualKeyword */.D._interface);
  if (eat(types/* TokenType */.k._extends)) {
    do {
      flowParseInterfaceExtends();
    } while (eat(types/* TokenType */.k.comma));
  }
  flowParseObjectType(false, false, false);
}

function flowParseObjectPropertyKey() {
  if (match(types/* TokenType */.k.num) || match(types/* TokenType */.k.string)) {
    parseExprAtom();
  } else {
    parseIdentifier();
  }
}

function flowParseObjectTypeIndexer() {
  // Note: bracketL has already been consumed
  if (lookaheadType() === types/* TokenType */.k.colon) {
    flowParseObjectPropertyKey();
    flowParseTypeInitialiser();
  } else {
    flowParseType();
  }
  expect(types/* TokenType */.k.bracketR);
  flowParseTypeInitialiser();
}

function flowParseObjectTypeInternalSlot() {
  // Note: both bracketL have already been consumed
  flowParseObjectPropertyKey();
  expect(types/* TokenType */.k.bracketR);
  expect(types/* TokenType */.k.bracketR);
  if (match(types/* TokenType */.k.lessThan) || match(types/* TokenType */.k.parenL)) {
    flowParseObjectTypeMethodish();
  } else {
    eat(types/* TokenType */.k.question);
    flowParseTypeInitialiser();
  }
}

function flowParseObjectTypeMethodish() {
  if (match(types/* TokenType */.k.lessThan)) {
    flowParseTypeParameterDeclaration();
  }

  expect(types/* TokenType */.k.parenL);
  while (!match(types/* TokenType */.k.parenR) && !match(types/* TokenType */.k.ellipsis) && !base/* state */.wk.error) {
    flowParseFunctionTypeParam();
    if (!match(types/* TokenType */.k.parenR)) {
      expect(types/* TokenType */.k.comma);
    }
  }

  if (eat(types/* TokenType */.k.ellipsis)) {
    flowParseFunctionTypeParam();
  }
  expect(types/* TokenType */.k.parenR);
  flowParseTypeInitialiser();
}

function flowParseObjectTypeCallProperty() {
  flowParseObjectTypeMethodish();
}

function flowParseObjectType(allowStatic, allowExact, allowProto) {
  let endDelim;
  if (allowExact && match(types/* TokenType */.k.braceBarL)) {
    expect(types/* TokenType */.k.braceBarL);
    endDelim = types/* TokenType */.k.braceBarR;
  } else {
    expect(types/* TokenType */.k.braceL);
    endDelim = types/* TokenType */.k.braceR;
  }

  while (!match(endDelim) && !base/* state */.wk.error) {
    if (allowProto && isContextual(keywords/* ContextualKeyword */.D._proto)) {
      const lookahead = lookaheadType();
      if (lookahead !== types/* TokenType */.k.colon && lookahead !== types/* TokenType */.k.question) {
        next();
        allowStatic = false;
      }
    }
    if (allowStatic && isContextual(keywords/* ContextualKeyword */.D._static)) {
      const lookahead = lookaheadType();
      if (lookahead !== types/* TokenType */.k.colon && lookahead !== types/* TokenType */.k.question) {
        next();
      }
    }

    flowParseVariance();

    if (eat(types/* TokenType */.k.bracketL)) {
      if (eat(types/* TokenType */.k.bracketL)) {
        flowParseObjectTypeInternalSlot();
      } else {
        flowParseObjectTypeIndexer();
      }
    } else if (match(types/* TokenType */.k.parenL) || match(types/* TokenType */.k.lessThan)) {
      flowParseObjectTypeCallProperty();
    } else {
      if (isContextual(keywords/* ContextualKeyword */.D._get) || isContextual(keywords/* ContextualKeyword */.D._set)) {
        const lookahead = lookaheadType();
        if (lookahead === types/* TokenType */.k.name || lookahead === types/* TokenType */.k.string || lookahead === types/* TokenType */.k.num) {
          next();
        }
      }

      flowParseObjectTypeProperty();
    }

    flowObjectTypeSemicolon();
  }

  expect(endDelim);
}

function flowParseObjectTypeProperty() {
  if (match(types/* TokenType */.k.ellipsis)) {
    expect(types/* TokenType */.k.ellipsis);
    if (!eat(types/* TokenType */.k.comma)) {
      eat(types/* TokenType */.k.semi);
    }
    // Explicit inexact object syntax.
    if (match(types/* TokenType */.k.braceR)) {
      return;
    }
    flowParseType();
  } else {
    flowParseObjectPropertyKey();
    if (match(types/* TokenType */.k.lessThan) || match(types/* TokenType */.k.parenL)) {
      // This is a method property
      flowParseObjectTypeMethodish();
    } else {
      eat(types/* TokenType */.k.question);
      flowParseTypeInitialiser();
    }
  }
}

function flowObjectTypeSemicolon() {
  if (!eat(types/* TokenType */.k.semi) && !eat(types/* TokenType */.k.comma) && !match(types/* TokenType */.k.braceR) && !match(types/* TokenType */.k.braceBarR)) {
    unexpected();
  }
}

function flowParseQualifiedTypeIdentifier(initialIdAlreadyParsed) {
  if (!initialIdAlreadyParsed) {
    parseIdentifier();
  }
  while (eat(types/* TokenType */.k.dot)) {
    parseIdentifier();
  }
}

function flowParseGenericType() {
  flowParseQualifiedTypeIdentifier(true);
  if (match(types/* TokenType */.k.lessThan)) {
    flowParseTypeParameterInstantiation();
  }
}

function flowParseTypeofType() {
  expect(types/* TokenType */.k._typeof);
  flowParsePrimaryType();
}

function flowParseTupleType() {
  expect(types/* TokenType */.k.bracketL);
  // We allow trailing commas
  while (base/* state */.wk.pos < base/* input */.hF.length && !match(types/* TokenType */.k.bracketR)) {
    flowParseType();
    if (match(types/* TokenType */.k.bracketR)) {
      break;
    }
    expect(types/* TokenType */.k.comma);
  }
  expect(types/* TokenType */.k.bracketR);
}

function flowParseFunctionTypeParam() {
  const lookahead = lookaheadType();
  if (lookahead === types/* TokenType */.k.colon || lookahead === types/* TokenType */.k.question) {
    parseIdentifier();
    eat(types/* TokenType */.k.question);
    flowParseTypeInitialiser();
  } else {
    flowParseType();
  }
}

function flowParseFunctionTypeParams() {
  while (!match(types/* TokenType */.k.parenR) && !match(types/* TokenType */.k.ellipsis) && !base/* state */.wk.error) {
    flowParseFunctionTypeParam();
    if (!match(types/* TokenType */.k.parenR)) {
      expect(types/* TokenType */.k.comma);
    }
  }
  if (eat(types/* TokenType */.k.ellipsis)) {
    flowParseFunctionTypeParam();
  }
}

// The parsing of types roughly parallels the parsing of expressions, and
// primary types are kind of like primary expressions...they're the
// primitives with which other types are constructed.
function flowParsePrimaryType() {
  let isGroupedType = false;
  const oldNoAnonFunctionType = base/* state */.wk.noAnonFunctionType;

  switch (base/* state */.wk.type) {
    case types/* TokenType */.k.name: {
      if (isContextual(keywords/* ContextualKeyword */.D._interface)) {
        flowParseInterfaceType();
        return;
      }
      parseIdentifier();
      flowParseGenericType();
      return;
    }

    case types/* TokenType */.k.braceL:
      flowParseObjectType(false, false, false);
      return;

    case types/* TokenType */.k.braceBarL:
      flowParseObjectType(false, true, false);
      return;

    case types/* TokenType */.k.bracketL:
      flowParseTupleType();
      return;

    case types/* TokenType */.k.lessThan:
      flowParseTypeParameterDeclaration();
      expect(types/* TokenType */.k.parenL);
      flowParseFunctionTypeParams();
      expect(types/* TokenType */.k.parenR);
      expect(types/* TokenType */.k.arrow);
      flowParseType();
      return;

    case types/* TokenType */.k.parenL:
      next();

      // Check to see if this is actually a grouped type
      if (!match(types/* TokenType */.k.parenR) && !match(types/* TokenType */.k.ellipsis)) {
        if (match(types/* TokenType */.k.name)) {
          const token = lookaheadType();
          isGroupedType = token !== types/* TokenType */.k.question && token !== types/* TokenType */.k.colon;
        } else {
          isGroupedType = true;
        }
      }

      if (isGroupedType) {
        base/* state */.wk.noAnonFunctionType = false;
        flowParseType();
        base/* state */.wk.noAnonFunctionType = oldNoAnonFunctionType;

        // A `,` or a `) =>` means this is an anonymous function type
        if (
          base/* state */.wk.noAnonFunctionType ||
          !(match(types/* TokenType */.k.comma) || (match(types/* TokenType */.k.parenR) && lookaheadType() === types/* TokenType */.k.arrow))
        ) {
          expect(types/* TokenType */.k.parenR);
          return;
        } else {
          // Eat a comma if there is one
          eat(types/* TokenType */.k.comma);
        }
      }

      flowParseFunctionTypeParams();

      expect(types/* TokenType */.k.parenR);
      expect(types/* TokenType */.k.arrow);
      flowParseType();
      return;

    case types/* TokenType */.k.minus:
      next();
      parseLiteral();
      return;

    case types/* TokenType */.k.string:
    case types/* TokenType */.k.num:
    case types/* TokenType */.k._true:
    case types/* TokenType */.k._false:
    case types/* TokenType */.k._null:
    case types/* TokenType */.k._this:
    case types/* TokenType */.k._void:
    case types/* TokenType */.k.star:
      next();
      return;

    default:
      if (base/* state */.wk.type === types/* TokenType */.k._typeof) {
        flowParseTypeofType();
        return;
      } else if (base/* state */.wk.type & types/* TokenType */.k.IS_KEYWORD) {
        next();
        base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k.name;
        return;
      }
  }

  unexpected();
}

function flowParsePostfixType() {
  flowParsePrimaryType();
  while (!canInsertSemicolon() && (match(types/* TokenType */.k.bracketL) || match(types/* TokenType */.k.questionDot))) {
    eat(types/* TokenType */.k.questionDot);
    expect(types/* TokenType */.k.bracketL);
    if (eat(types/* TokenType */.k.bracketR)) {
      // Array type
    } else {
      // Indexed access type
      flowParseType();
      expect(types/* TokenType */.k.bracketR);
    }
  }
}

function flowParsePrefixType() {
  if (eat(types/* TokenType */.k.question)) {
    flowParsePrefixType();
  } else {
    flowParsePostfixType();
  }
}

function flowParseAnonFunctionWithoutParens() {
  flowParsePrefixType();
  if (!base/* state */.wk.noAnonFunctionType && eat(types/* TokenType */.k.arrow)) {
    flowParseType();
  }
}

function flowParseIntersectionType() {
  eat(types/* TokenType */.k.bitwiseAND);
  flowParseAnonFunctionWithoutParens();
  while (eat(types/* TokenType */.k.bitwiseAND)) {
    flowParseAnonFunctionWithoutParens();
  }
}

function flowParseUnionType() {
  eat(types/* TokenType */.k.bitwiseOR);
  flowParseIntersectionType();
  while (eat(types/* TokenType */.k.bitwiseOR)) {
    flowParseIntersectionType();
  }
}

function flowParseType() {
  flowParseUnionType();
}

function flowParseTypeAnnotation() {
  flowParseTypeInitialiser();
}

function flowParseTypeAnnotatableIdentifier() {
  parseIdentifier();
  if (match(types/* TokenType */.k.colon)) {
    flowParseTypeAnnotation();
  }
}

function flowParseVariance() {
  if (match(types/* TokenType */.k.plus) || match(types/* TokenType */.k.minus)) {
    next();
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].isType = true;
  }
}

// ==================================
// Overrides
// ==================================

function flowParseFunctionBodyAndFinish(funcContextId) {
  // For arrow functions, `parseArrow` handles the return type itself.
  if (match(types/* TokenType */.k.colon)) {
    flowParseTypeAndPredicateInitialiser();
  }

  parseFunctionBody(false, funcContextId);
}

function flowParseSubscript(
  startTokenIndex,
  noCalls,
  stopState,
) {
  if (match(types/* TokenType */.k.questionDot) && lookaheadType() === types/* TokenType */.k.lessThan) {
    if (noCalls) {
      stopState.stop = true;
      return;
    }
    next();
    flowParseTypeParameterInstantiation();
    expect(types/* TokenType */.k.parenL);
    parseCallExpressionArguments();
    return;
  } else if (!noCalls && match(types/* TokenType */.k.lessThan)) {
    const snapshot = base/* state */.wk.snapshot();
    flowParseTypeParameterInstantiation();
    expect(types/* TokenType */.k.parenL);
    parseCallExpressionArguments();
    if (base/* state */.wk.error) {
      base/* state */.wk.restoreFromSnapshot(snapshot);
    } else {
      return;
    }
  }
  baseParseSubscript(startTokenIndex, noCalls, stopState);
}

function flowStartParseNewArguments() {
  if (match(types/* TokenType */.k.lessThan)) {
    const snapshot = base/* state */.wk.snapshot();
    flowParseTypeParameterInstantiation();
    if (base/* state */.wk.error) {
      base/* state */.wk.restoreFromSnapshot(snapshot);
    }
  }
}

// interfaces
function flowTryParseStatement() {
  if (match(types/* TokenType */.k.name) && base/* state */.wk.contextualKeyword === keywords/* ContextualKeyword */.D._interface) {
    const oldIsType = pushTypeContext(0);
    next();
    flowParseInterface();
    popTypeContext(oldIsType);
    return true;
  } else if (isContextual(keywords/* ContextualKeyword */.D._enum)) {
    flowParseEnumDeclaration();
    return true;
  }
  return false;
}

function flowTryParseExportDefaultExpression() {
  if (isContextual(keywords/* ContextualKeyword */.D._enum)) {
    flowParseEnumDeclaration();
    return true;
  }
  return false;
}

// declares, interfaces and type aliases
function flowParseIdentifierStatement(contextualKeyword) {
  if (contextualKeyword === keywords/* ContextualKeyword */.D._declare) {
    if (
      match(types/* TokenType */.k._class) ||
      match(types/* TokenType */.k.name) ||
      match(types/* TokenType */.k._function) ||
      match(types/* TokenType */.k._var) ||
      match(types/* TokenType */.k._export)
    ) {
      const oldIsType = pushTypeContext(1);
      flowParseDeclare();
      popTypeContext(oldIsType);
    }
  } else if (match(types/* TokenType */.k.name)) {
    if (contextualKeyword === keywords/* ContextualKeyword */.D._interface) {
      const oldIsType = pushTypeContext(1);
      flowParseInterface();
      popTypeContext(oldIsType);
    } else if (contextualKeyword === keywords/* ContextualKeyword */.D._type) {
      const oldIsType = pushTypeContext(1);
      flowParseTypeAlias();
      popTypeContext(oldIsType);
    } else if (contextualKeyword === keywords/* ContextualKeyword */.D._opaque) {
      const oldIsType = pushTypeContext(1);
      flowParseOpaqueType(false);
      popTypeContext(oldIsType);
    }
  }
  semicolon();
}

// export type
function flowShouldParseExportDeclaration() {
  return (
    isContextual(keywords/* ContextualKeyword */.D._type) ||
    isContextual(keywords/* ContextualKeyword */.D._interface) ||
    isContextual(keywords/* ContextualKeyword */.D._opaque) ||
    isContextual(keywords/* ContextualKeyword */.D._enum)
  );
}

function flowShouldDisallowExportDefaultSpecifier() {
  return (
    match(types/* TokenType */.k.name) &&
    (base/* state */.wk.contextualKeyword === keywords/* ContextualKeyword */.D._type ||
      base/* state */.wk.contextualKeyword === keywords/* ContextualKeyword */.D._interface ||
      base/* state */.wk.contextualKeyword === keywords/* ContextualKeyword */.D._opaque ||
      base/* state */.wk.contextualKeyword === keywords/* ContextualKeyword */.D._enum)
  );
}

function flowParseExportDeclaration() {
  if (isContextual(keywords/* ContextualKeyword */.D._type)) {
    const oldIsType = pushTypeContext(1);
    next();

    if (match(types/* TokenType */.k.braceL)) {
      // export type { foo, bar };
      parseExportSpecifiers();
      parseExportFrom();
    } else {
      // export type Foo = Bar;
      flowParseTypeAlias();
    }
    popTypeContext(oldIsType);
  } else if (isContextual(keywords/* ContextualKeyword */.D._opaque)) {
    const oldIsType = pushTypeContext(1);
    next();
    // export opaque type Foo = Bar;
    flowParseOpaqueType(false);
    popTypeContext(oldIsType);
  } else if (isContextual(keywords/* ContextualKeyword */.D._interface)) {
    const oldIsType = pushTypeContext(1);
    next();
    flowParseInterface();
    popTypeContext(oldIsType);
  } else {
    parseStatement(true);
  }
}

function flowShouldParseExportStar() {
  return match(types/* TokenType */.k.star) || (isContextual(keywords/* ContextualKeyword */.D._type) && lookaheadType() === types/* TokenType */.k.star);
}

function flowParseExportStar() {
  if (eatContextual(keywords/* ContextualKeyword */.D._type)) {
    const oldIsType = pushTypeContext(2);
    baseParseExportStar();
    popTypeContext(oldIsType);
  } else {
    baseParseExportStar();
  }
}

// parse a the super class type parameters and implements
function flowAfterParseClassSuper(hasSuper) {
  if (hasSuper && match(types/* TokenType */.k.lessThan)) {
    flowParseTypeParameterInstantiation();
  }
  if (isContextual(keywords/* ContextualKeyword */.D._implements)) {
    const oldIsType = pushTypeContext(0);
    next();
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._implements;
    do {
      flowParseRestrictedIdentifier();
      if (match(types/* TokenType */.k.lessThan)) {
        flowParseTypeParameterInstantiation();
      }
    } while (eat(types/* TokenType */.k.comma));
    popTypeContext(oldIsType);
  }
}

// parse type parameters for object method shorthand
function flowStartParseObjPropValue() {
  // method shorthand
  if (match(types/* TokenType */.k.lessThan)) {
    flowParseTypeParameterDeclaration();
    if (!match(types/* TokenType */.k.parenL)) unexpected();
  }
}

function flowParseAssignableListItemTypes() {
  const oldIsType = pushTypeContext(0);
  eat(types/* TokenType */.k.question);
  if (match(types/* TokenType */.k.colon)) {
    flowParseTypeAnnotation();
  }
  popTypeContext(oldIsType);
}

// parse typeof and type imports
function flowStartParseImportSpecifiers() {
  if (match(types/* TokenType */.k._typeof) || isContextual(keywords/* ContextualKeyword */.D._type)) {
    const lh = lookaheadTypeAndKeyword();
    if (isMaybeDefaultImport(lh) || lh.type === types/* TokenType */.k.braceL || lh.type === types/* TokenType */.k.star) {
      next();
    }
  }
}

// parse import-type/typeof shorthand
function flowParseImportSpecifier() {
  const isTypeKeyword =
    base/* state */.wk.contextualKeyword === keywords/* ContextualKeyword */.D._type || base/* state */.wk.type === types/* TokenType */.k._typeof;
  if (isTypeKeyword) {
    next();
  } else {
    parseIdentifier();
  }

  if (isContextual(keywords/* ContextualKeyword */.D._as) && !isLookaheadContextual(keywords/* ContextualKeyword */.D._as)) {
    parseIdentifier();
    if (isTypeKeyword && !match(types/* TokenType */.k.name) && !(base/* state */.wk.type & types/* TokenType */.k.IS_KEYWORD)) {
      // `import {type as ,` or `import {type as }`
    } else {
      // `import {type as foo`
      parseIdentifier();
    }
  } else {
    if (isTypeKeyword && (match(types/* TokenType */.k.name) || !!(base/* state */.wk.type & types/* TokenType */.k.IS_KEYWORD))) {
      // `import {type foo`
      parseIdentifier();
    }
    if (eatContextual(keywords/* ContextualKeyword */.D._as)) {
      parseIdentifier();
    }
  }
}

// parse function type parameters - function foo<T>() {}
function flowStartParseFunctionParams() {
  // Originally this checked if the method is a getter/setter, but if it was, we'd crash soon
  // anyway, so don't try to propagate that information.
  if (match(types/* TokenType */.k.lessThan)) {
    const oldIsType = pushTypeContext(0);
    flowParseTypeParameterDeclaration();
    popTypeContext(oldIsType);
  }
}

// parse flow type annotations on variable declarator heads - let foo: string = bar
function flowAfterParseVarHead() {
  if (match(types/* TokenType */.k.colon)) {
    flowParseTypeAnnotation();
  }
}

// parse the return type of an async arrow function - let foo = (async (): number => {});
function flowStartParseAsyncArrowFromCallExpression() {
  if (match(types/* TokenType */.k.colon)) {
    const oldNoAnonFunctionType = base/* state */.wk.noAnonFunctionType;
    base/* state */.wk.noAnonFunctionType = true;
    flowParseTypeAnnotation();
    base/* state */.wk.noAnonFunctionType = oldNoAnonFunctionType;
  }
}

// We need to support type parameter declarations for arrow functions. This
// is tricky. There are three situations we need to handle
//
// 1. This is either JSX or an arrow function. We'll try JSX first. If that
//    fails, we'll try an arrow function. If that fails, we'll throw the JSX
//    error.
// 2. This is an arrow function. We'll parse the type parameter declaration,
//    parse the rest, make sure the rest is an arrow function, and go from
//    there
// 3. This is neither. Just call the super method
function flowParseMaybeAssign(noIn, isWithinParens) {
  if (match(types/* TokenType */.k.lessThan)) {
    const snapshot = base/* state */.wk.snapshot();
    let wasArrow = baseParseMaybeAssign(noIn, isWithinParens);
    if (base/* state */.wk.error) {
      base/* state */.wk.restoreFromSnapshot(snapshot);
      base/* state */.wk.type = types/* TokenType */.k.typeParameterStart;
    } else {
      return wasArrow;
    }

    const oldIsType = pushTypeContext(0);
    flowParseTypeParameterDeclaration();
    popTypeContext(oldIsType);
    wasArrow = baseParseMaybeAssign(noIn, isWithinParens);
    if (wasArrow) {
      return true;
    }
    unexpected();
  }

  return baseParseMaybeAssign(noIn, isWithinParens);
}

// handle return types for arrow functions
function flowParseArrow() {
  if (match(types/* TokenType */.k.colon)) {
    const oldIsType = pushTypeContext(0);
    const snapshot = base/* state */.wk.snapshot();

    const oldNoAnonFunctionType = base/* state */.wk.noAnonFunctionType;
    base/* state */.wk.noAnonFunctionType = true;
    flowParseTypeAndPredicateInitialiser();
    base/* state */.wk.noAnonFunctionType = oldNoAnonFunctionType;

    if (canInsertSemicolon()) unexpected();
    if (!match(types/* TokenType */.k.arrow)) unexpected();

    if (base/* state */.wk.error) {
      base/* state */.wk.restoreFromSnapshot(snapshot);
    }
    popTypeContext(oldIsType);
  }
  return eat(types/* TokenType */.k.arrow);
}

function flowParseSubscripts(startTokenIndex, noCalls = false) {
  if (
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextualKeyword === keywords/* ContextualKeyword */.D._async &&
    match(types/* TokenType */.k.lessThan)
  ) {
    const snapshot = base/* state */.wk.snapshot();
    const wasArrow = parseAsyncArrowWithTypeParameters();
    if (wasArrow && !base/* state */.wk.error) {
      return;
    }
    base/* state */.wk.restoreFromSnapshot(snapshot);
  }

  baseParseSubscripts(startTokenIndex, noCalls);
}

// Returns true if there was an arrow function here.
function parseAsyncArrowWithTypeParameters() {
  base/* state */.wk.scopeDepth++;
  const startTokenIndex = base/* state */.wk.tokens.length;
  parseFunctionParams();
  if (!parseArrow()) {
    return false;
  }
  parseArrowExpression(startTokenIndex);
  return true;
}

function flowParseEnumDeclaration() {
  expectContextual(keywords/* ContextualKeyword */.D._enum);
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._enum;
  parseIdentifier();
  flowParseEnumBody();
}

function flowParseEnumBody() {
  if (eatContextual(keywords/* ContextualKeyword */.D._of)) {
    next();
  }
  expect(types/* TokenType */.k.braceL);
  flowParseEnumMembers();
  expect(types/* TokenType */.k.braceR);
}

function flowParseEnumMembers() {
  while (!match(types/* TokenType */.k.braceR) && !base/* state */.wk.error) {
    if (eat(types/* TokenType */.k.ellipsis)) {
      break;
    }
    flowParseEnumMember();
    if (!match(types/* TokenType */.k.braceR)) {
      expect(types/* TokenType */.k.comma);
    }
  }
}

function flowParseEnumMember() {
  parseIdentifier();
  if (eat(types/* TokenType */.k.eq)) {
    // Flow enum values are always just one token (a string, number, or boolean literal).
    next();
  }
}

;// CONCATENATED MODULE: ./node_modules/sucrase/dist/esm/parser/traverser/statement.js
/* eslint max-len: 0 */














function parseTopLevel() {
  parseBlockBody(types/* TokenType */.k.eof);
  base/* state */.wk.scopes.push(new tokenizer_state/* Scope */.HG(0, base/* state */.wk.tokens.length, true));
  if (base/* state */.wk.scopeDepth !== 0) {
    throw new Error(`Invalid scope depth at end of file: ${base/* state */.wk.scopeDepth}`);
  }
  return new File(base/* state */.wk.tokens, base/* state */.wk.scopes);
}

// Parse a single statement.
//
// If expecting a statement and finding a slash operator, parse a
// regular expression literal. This is to handle cases like
// `if (foo) /blah/.exec(foo)`, where looking at the previous token
// does not help.

function parseStatement(declaration) {
  if (base/* isFlowEnabled */.uX) {
    if (flowTryParseStatement()) {
      return;
    }
  }
  if (match(types/* TokenType */.k.at)) {
    parseDecorators();
  }
  parseStatementContent(declaration);
}

function parseStatementContent(declaration) {
  if (base/* isTypeScriptEnabled */.FT) {
    if (tsTryParseStatementContent()) {
      return;
    }
  }

  const starttype = base/* state */.wk.type;

  // Most types of statements are recognized by the keyword they
  // start with. Many are trivial to parse, some require a bit of
  // complexity.

  switch (starttype) {
    case types/* TokenType */.k._break:
    case types/* TokenType */.k._continue:
      parseBreakContinueStatement();
      return;
    case types/* TokenType */.k._debugger:
      parseDebuggerStatement();
      return;
    case types/* TokenType */.k._do:
      parseDoStatement();
      return;
    case types/* TokenType */.k._for:
      parseForStatement();
      return;
    case types/* TokenType */.k._function:
      if (lookaheadType() === types/* TokenType */.k.dot) break;
      if (!declaration) unexpected();
      parseFunctionStatement();
      return;

    case types/* TokenType */.k._class:
      if (!declaration) unexpected();
      parseClass(true);
      return;

    case types/* TokenType */.k._if:
      parseIfStatement();
      return;
    case types/* TokenType */.k._return:
      parseReturnStatement();
      return;
    case types/* TokenType */.k._switch:
      parseSwitchStatement();
      return;
    case types/* TokenType */.k._throw:
      parseThrowStatement();
      return;
    case types/* TokenType */.k._try:
      parseTryStatement();
      return;

    case types/* TokenType */.k._let:
    case types/* TokenType */.k._const:
      if (!declaration) unexpected(); // NOTE: falls through to _var

    case types/* TokenType */.k._var:
      parseVarStatement(starttype !== types/* TokenType */.k._var);
      return;

    case types/* TokenType */.k._while:
      parseWhileStatement();
      return;
    case types/* TokenType */.k.braceL:
      parseBlock();
      return;
    case types/* TokenType */.k.semi:
      parseEmptyStatement();
      return;
    case types/* TokenType */.k._export:
    case types/* TokenType */.k._import: {
      const nextType = lookaheadType();
      if (nextType === types/* TokenType */.k.parenL || nextType === types/* TokenType */.k.dot) {
        break;
      }
      next();
      if (starttype === types/* TokenType */.k._import) {
        parseImport();
      } else {
        parseExport();
      }
      return;
    }
    case types/* TokenType */.k.name:
      if (base/* state */.wk.contextualKeyword === keywords/* ContextualKeyword */.D._async) {
        const functionStart = base/* state */.wk.start;
        // peek ahead and see if next token is a function
        const snapshot = base/* state */.wk.snapshot();
        next();
        if (match(types/* TokenType */.k._function) && !canInsertSemicolon()) {
          expect(types/* TokenType */.k._function);
          parseFunction(functionStart, true);
          return;
        } else {
          base/* state */.wk.restoreFromSnapshot(snapshot);
        }
      } else if (
        base/* state */.wk.contextualKeyword === keywords/* ContextualKeyword */.D._using &&
        !hasFollowingLineBreak() &&
        // Statements like `using[0]` and `using in foo` aren't actual using
        // declarations.
        lookaheadType() === types/* TokenType */.k.name
      ) {
        parseVarStatement(true);
        return;
      } else if (startsAwaitUsing()) {
        expectContextual(keywords/* ContextualKeyword */.D._await);
        parseVarStatement(true);
        return;
      }
    default:
      // Do nothing.
      break;
  }

  // If the statement does not start with a statement keyword or a
  // brace, it's an ExpressionStatement or LabeledStatement. We
  // simply start parsing an expression, and afterwards, if the
  // next token is a colon and the expression was a simple
  // Identifier node, we switch to interpreting it as a label.
  const initialTokensLength = base/* state */.wk.tokens.length;
  parseExpression();
  let simpleName = null;
  if (base/* state */.wk.tokens.length === initialTokensLength + 1) {
    const token = base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1];
    if (token.type === types/* TokenType */.k.name) {
      simpleName = token.contextualKeyword;
    }
  }
  if (simpleName == null) {
    semicolon();
    return;
  }
  if (eat(types/* TokenType */.k.colon)) {
    parseLabeledStatement();
  } else {
    // This was an identifier, so we might want to handle flow/typescript-specific cases.
    parseIdentifierStatement(simpleName);
  }
}

/**
 * Determine if we're positioned at an `await using` declaration.
 *
 * Note that this can happen either in place of a regular variable declaration
 * or in a loop body, and in both places, there are similar-looking cases where
 * we need to return false.
 *
 * Examples returning true:
 * await using foo = bar();
 * for (await using a of b) {}
 *
 * Examples returning false:
 * await using
 * await using + 1
 * await using instanceof T
 * for (await using;;) {}
 *
 * For now, we early return if we don't see `await`, then do a simple
 * backtracking-based lookahead for the `using` and identifier tokens. In the
 * future, this could be optimized with a character-based approach.
 */
function startsAwaitUsing() {
  if (!isContextual(keywords/* ContextualKeyword */.D._await)) {
    return false;
  }
  const snapshot = base/* state */.wk.snapshot();
  // await
  next();
  if (!isContextual(keywords/* ContextualKeyword */.D._using) || hasPrecedingLineBreak()) {
    base/* state */.wk.restoreFromSnapshot(snapshot);
    return false;
  }
  // using
  next();
  if (!match(types/* TokenType */.k.name) || hasPrecedingLineBreak()) {
    base/* state */.wk.restoreFromSnapshot(snapshot);
    return false;
  }
  base/* state */.wk.restoreFromSnapshot(snapshot);
  return true;
}

function parseDecorators() {
  while (match(types/* TokenType */.k.at)) {
    parseDecorator();
  }
}

function parseDecorator() {
  next();
  if (eat(types/* TokenType */.k.parenL)) {
    parseExpression();
    expect(types/* TokenType */.k.parenR);
  } else {
    parseIdentifier();
    while (eat(types/* TokenType */.k.dot)) {
      parseIdentifier();
    }
    parseMaybeDecoratorArguments();
  }
}

function parseMaybeDecoratorArguments() {
  if (base/* isTypeScriptEnabled */.FT) {
    tsParseMaybeDecoratorArguments();
  } else {
    baseParseMaybeDecoratorArguments();
  }
}

function baseParseMaybeDecoratorArguments() {
  if (eat(types/* TokenType */.k.parenL)) {
    parseCallExpressionArguments();
  }
}

function parseBreakContinueStatement() {
  next();
  if (!isLineTerminator()) {
    parseIdentifier();
    semicolon();
  }
}

function parseDebuggerStatement() {
  next();
  semicolon();
}

function parseDoStatement() {
  next();
  parseStatement(false);
  expect(types/* TokenType */.k._while);
  parseParenExpression();
  eat(types/* TokenType */.k.semi);
}

function parseForStatement() {
  base/* state */.wk.scopeDepth++;
  const startTokenIndex = base/* state */.wk.tokens.length;
  parseAmbiguousForStatement();
  const endTokenIndex = base/* state */.wk.tokens.length;
  base/* state */.wk.scopes.push(new tokenizer_state/* Scope */.HG(startTokenIndex, endTokenIndex, false));
  base/* state */.wk.scopeDepth--;
}

/**
 * Determine if this token is a `using` declaration (explicit resource
 * management) as part of a loop.
 * https://github.com/tc39/proposal-explicit-resource-management
 */
function isUsingInLoop() {
  if (!isContextual(keywords/* ContextualKeyword */.D._using)) {
    return false;
  }
  // This must be `for (using of`, where `using` is the name of the loop
  // variable.
  if (isLookaheadContextual(keywords/* ContextualKeyword */.D._of)) {
    return false;
  }
  return true;
}

// Disambiguating between a `for` and a `for`/`in` or `for`/`of`
// loop is non-trivial. Basically, we have to parse the init `var`
// statement or expression, disallowing the `in` operator (see
// the second parameter to `parseExpression`), and then check
// whether the next token is `in` or `of`. When there is no init
// part (semicolon immediately after the opening parenthesis), it
// is a regular `for` loop.
function parseAmbiguousForStatement() {
  next();

  let forAwait = false;
  if (isContextual(keywords/* ContextualKeyword */.D._await)) {
    forAwait = true;
    next();
  }
  expect(types/* TokenType */.k.parenL);

  if (match(types/* TokenType */.k.semi)) {
    if (forAwait) {
      unexpected();
    }
    parseFor();
    return;
  }

  const isAwaitUsing = startsAwaitUsing();
  if (isAwaitUsing || match(types/* TokenType */.k._var) || match(types/* TokenType */.k._let) || match(types/* TokenType */.k._const) || isUsingInLoop()) {
    if (isAwaitUsing) {
      expectContextual(keywords/* ContextualKeyword */.D._await);
    }
    next();
    parseVar(true, base/* state */.wk.type !== types/* TokenType */.k._var);
    if (match(types/* TokenType */.k._in) || isContextual(keywords/* ContextualKeyword */.D._of)) {
      parseForIn(forAwait);
      return;
    }
    parseFor();
    return;
  }

  parseExpression(true);
  if (match(types/* TokenType */.k._in) || isContextual(keywords/* ContextualKeyword */.D._of)) {
    parseForIn(forAwait);
    return;
  }
  if (forAwait) {
    unexpected();
  }
  parseFor();
}

function parseFunctionStatement() {
  const functionStart = base/* state */.wk.start;
  next();
  parseFunction(functionStart, true);
}

function parseIfStatement() {
  next();
  parseParenExpression();
  parseStatement(false);
  if (eat(types/* TokenType */.k._else)) {
    parseStatement(false);
  }
}

function parseReturnStatement() {
  next();

  // In `return` (and `break`/`continue`), the keywords with
  // optional arguments, we eagerly look for a semicolon or the
  // possibility to insert one.

  if (!isLineTerminator()) {
    parseExpression();
    semicolon();
  }
}

function parseSwitchStatement() {
  next();
  parseParenExpression();
  base/* state */.wk.scopeDepth++;
  const startTokenIndex = base/* state */.wk.tokens.length;
  expect(types/* TokenType */.k.braceL);

  // Don't bother validation; just go through any sequence of cases, defaults, and statements.
  while (!match(types/* TokenType */.k.braceR) && !base/* state */.wk.error) {
    if (match(types/* TokenType */.k._case) || match(types/* TokenType */.k._default)) {
      const isCase = match(types/* TokenType */.k._case);
      next();
      if (isCase) {
        parseExpression();
      }
      expect(types/* TokenType */.k.colon);
    } else {
      parseStatement(true);
    }
  }
  next(); // Closing brace
  const endTokenIndex = base/* state */.wk.tokens.length;
  base/* state */.wk.scopes.push(new tokenizer_state/* Scope */.HG(startTokenIndex, endTokenIndex, false));
  base/* state */.wk.scopeDepth--;
}

function parseThrowStatement() {
  next();
  parseExpression();
  semicolon();
}

function parseCatchClauseParam() {
  parseBindingAtom(true /* isBlockScope */);

  if (base/* isTypeScriptEnabled */.FT) {
    tsTryParseTypeAnnotation();
  }
}

function parseTryStatement() {
  next();

  parseBlock();

  if (match(types/* TokenType */.k._catch)) {
    next();
    let catchBindingStartTokenIndex = null;
    if (match(types/* TokenType */.k.parenL)) {
      base/* state */.wk.scopeDepth++;
      catchBindingStartTokenIndex = base/* state */.wk.tokens.length;
      expect(types/* TokenType */.k.parenL);
      parseCatchClauseParam();
      expect(types/* TokenType */.k.parenR);
    }
    parseBlock();
    if (catchBindingStartTokenIndex != null) {
      // We need a special scope for the catch binding which includes the binding itself and the
      // catch block.
      const endTokenIndex = base/* state */.wk.tokens.length;
      base/* state */.wk.scopes.push(new tokenizer_state/* Scope */.HG(catchBindingStartTokenIndex, endTokenIndex, false));
      base/* state */.wk.scopeDepth--;
    }
  }
  if (eat(types/* TokenType */.k._finally)) {
    parseBlock();
  }
}

function parseVarStatement(isBlockScope) {
  next();
  parseVar(false, isBlockScope);
  semicolon();
}

function parseWhileStatement() {
  next();
  parseParenExpression();
  parseStatement(false);
}

function parseEmptyStatement() {
  next();
}

function parseLabeledStatement() {
  parseStatement(true);
}

/**
 * Parse a statement starting with an identifier of the given name. Subclasses match on the name
 * to handle statements like "declare".
 */
function parseIdentifierStatement(contextualKeyword) {
  if (base/* isTypeScriptEnabled */.FT) {
    tsParseIdentifierStatement(contextualKeyword);
  } else if (base/* isFlowEnabled */.uX) {
    flowParseIdentifierStatement(contextualKeyword);
  } else {
    semicolon();
  }
}

// Parse a semicolon-enclosed block of statements.
function parseBlock(isFunctionScope = false, contextId = 0) {
  const startTokenIndex = base/* state */.wk.tokens.length;
  base/* state */.wk.scopeDepth++;
  expect(types/* TokenType */.k.braceL);
  if (contextId) {
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = contextId;
  }
  parseBlockBody(types/* TokenType */.k.braceR);
  if (contextId) {
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = contextId;
  }
  const endTokenIndex = base/* state */.wk.tokens.length;
  base/* state */.wk.scopes.push(new tokenizer_state/* Scope */.HG(startTokenIndex, endTokenIndex, isFunctionScope));
  base/* state */.wk.scopeDepth--;
}

function parseBlockBody(end) {
  while (!eat(end) && !base/* state */.wk.error) {
    parseStatement(true);
  }
}

// Parse a regular `for` loop. The disambiguation code in
// `parseStatement` will already have parsed the init statement or
// expression.

function parseFor() {
  expect(types/* TokenType */.k.semi);
  if (!match(types/* TokenType */.k.semi)) {
    parseExpression();
  }
  expect(types/* TokenType */.k.semi);
  if (!match(types/* TokenType */.k.parenR)) {
    parseExpression();
  }
  expect(types/* TokenType */.k.parenR);
  parseStatement(false);
}

// Parse a `for`/`in` and `for`/`of` loop, which are almost
// same from parser's perspective.

function parseForIn(forAwait) {
  if (forAwait) {
    eatContextual(keywords/* ContextualKeyword */.D._of);
  } else {
    next();
  }
  parseExpression();
  expect(types/* TokenType */.k.parenR);
  parseStatement(false);
}

// Parse a list of variable declarations.

function parseVar(isFor, isBlockScope) {
  while (true) {
    parseVarHead(isBlockScope);
    if (eat(types/* TokenType */.k.eq)) {
      const eqIndex = base/* state */.wk.tokens.length - 1;
      parseMaybeAssign(isFor);
      base/* state */.wk.tokens[eqIndex].rhsEndIndex = base/* state */.wk.tokens.length;
    }
    if (!eat(types/* TokenType */.k.comma)) {
      break;
    }
  }
}

function parseVarHead(isBlockScope) {
  parseBindingAtom(isBlockScope);
  if (base/* isTypeScriptEnabled */.FT) {
    tsAfterParseVarHead();
  } else if (base/* isFlowEnabled */.uX) {
    flowAfterParseVarHead();
  }
}

// Parse a function declaration or literal (depending on the
// `isStatement` parameter).

function parseFunction(
  functionStart,
  isStatement,
  optionalId = false,
) {
  if (match(types/* TokenType */.k.star)) {
    next();
  }

  if (isStatement && !optionalId && !match(types/* TokenType */.k.name) && !match(types/* TokenType */.k._yield)) {
    unexpected();
  }

  let nameScopeStartTokenIndex = null;

  if (match(types/* TokenType */.k.name)) {
    // Expression-style functions should limit their name's scope to the function body, so we make
    // a new function scope to enforce that.
    if (!isStatement) {
      nameScopeStartTokenIndex = base/* state */.wk.tokens.length;
      base/* state */.wk.scopeDepth++;
    }
    parseBindingIdentifier(false);
  }

  const startTokenIndex = base/* state */.wk.tokens.length;
  base/* state */.wk.scopeDepth++;
  parseFunctionParams();
  parseFunctionBodyAndFinish(functionStart);
  const endTokenIndex = base/* state */.wk.tokens.length;
  // In addition to the block scope of the function body, we need a separate function-style scope
  // that includes the params.
  base/* state */.wk.scopes.push(new tokenizer_state/* Scope */.HG(startTokenIndex, endTokenIndex, true));
  base/* state */.wk.scopeDepth--;
  if (nameScopeStartTokenIndex !== null) {
    base/* state */.wk.scopes.push(new tokenizer_state/* Scope */.HG(nameScopeStartTokenIndex, endTokenIndex, true));
    base/* state */.wk.scopeDepth--;
  }
}

function parseFunctionParams(
  allowModifiers = false,
  funcContextId = 0,
) {
  if (base/* isTypeScriptEnabled */.FT) {
    tsStartParseFunctionParams();
  } else if (base/* isFlowEnabled */.uX) {
    flowStartParseFunctionParams();
  }

  expect(types/* TokenType */.k.parenL);
  if (funcContextId) {
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = funcContextId;
  }
  parseBindingList(
    types/* TokenType */.k.parenR,
    false /* isBlockScope */,
    false /* allowEmpty */,
    allowModifiers,
    funcContextId,
  );
  if (funcContextId) {
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = funcContextId;
  }
}

// Parse a class declaration or literal (depending on the
// `isStatement` parameter).

function parseClass(isStatement, optionalId = false) {
  // Put a context ID on the class keyword, the open-brace, and the close-brace, so that later
  // code can easily navigate to meaningful points on the class.
  const contextId = (0,base/* getNextContextId */.Wk)();

  next();
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = contextId;
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].isExpression = !isStatement;
  // Like with functions, we declare a special "name scope" from the start of the name to the end
  // of the class, but only with expression-style classes, to represent the fact that the name is
  // available to the body of the class but not an outer declaration.
  let nameScopeStartTokenIndex = null;
  if (!isStatement) {
    nameScopeStartTokenIndex = base/* state */.wk.tokens.length;
    base/* state */.wk.scopeDepth++;
  }
  parseClassId(isStatement, optionalId);
  parseClassSuper();
  const openBraceIndex = base/* state */.wk.tokens.length;
  parseClassBody(contextId);
  if (base/* state */.wk.error) {
    return;
  }
  base/* state */.wk.tokens[openBraceIndex].contextId = contextId;
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = contextId;
  if (nameScopeStartTokenIndex !== null) {
    const endTokenIndex = base/* state */.wk.tokens.length;
    base/* state */.wk.scopes.push(new tokenizer_state/* Scope */.HG(nameScopeStartTokenIndex, endTokenIndex, false));
    base/* state */.wk.scopeDepth--;
  }
}

function isClassProperty() {
  return match(types/* TokenType */.k.eq) || match(types/* TokenType */.k.semi) || match(types/* TokenType */.k.braceR) || match(types/* TokenType */.k.bang) || match(types/* TokenType */.k.colon);
}

function isClassMethod() {
  return match(types/* TokenType */.k.parenL) || match(types/* TokenType */.k.lessThan);
}

function parseClassBody(classContextId) {
  expect(types/* TokenType */.k.braceL);

  while (!eat(types/* TokenType */.k.braceR) && !base/* state */.wk.error) {
    if (eat(types/* TokenType */.k.semi)) {
      continue;
    }

    if (match(types/* TokenType */.k.at)) {
      parseDecorator();
      continue;
    }
    const memberStart = base/* state */.wk.start;
    parseClassMember(memberStart, classContextId);
  }
}

function parseClassMember(memberStart, classContextId) {
  if (base/* isTypeScriptEnabled */.FT) {
    tsParseModifiers([
      keywords/* ContextualKeyword */.D._declare,
      keywords/* ContextualKeyword */.D._public,
      keywords/* ContextualKeyword */.D._protected,
      keywords/* ContextualKeyword */.D._private,
      keywords/* ContextualKeyword */.D._override,
    ]);
  }
  let isStatic = false;
  if (match(types/* TokenType */.k.name) && base/* state */.wk.contextualKeyword === keywords/* ContextualKeyword */.D._static) {
    parseIdentifier(); // eats 'static'
    if (isClassMethod()) {
      parseClassMethod(memberStart, /* isConstructor */ false);
      return;
    } else if (isClassProperty()) {
      parseClassProperty();
      return;
    }
    // otherwise something static
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._static;
    isStatic = true;

    if (match(types/* TokenType */.k.braceL)) {
      // This is a static block. Mark the word "static" with the class context ID for class element
      // detection and parse as a regular block.
      base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].contextId = classContextId;
      parseBlock();
      return;
    }
  }

  parseClassMemberWithIsStatic(memberStart, isStatic, classContextId);
}

function parseClassMemberWithIsStatic(
  memberStart,
  isStatic,
  classContextId,
) {
  if (base/* isTypeScriptEnabled */.FT) {
    if (tsTryParseClassMemberWithIsStatic(isStatic)) {
      return;
    }
  }
  if (eat(types/* TokenType */.k.star)) {
    // a generator
    parseClassPropertyName(classContextId);
    parseClassMethod(memberStart, /* isConstructor */ false);
    return;
  }

  // Get the identifier name so we can tell if it's actually a keyword like "async", "get", or
  // "set".
  parseClassPropertyName(classContextId);
  let isConstructor = false;
  const token = base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1];
  // We allow "constructor" as either an identifier or a string.
  if (token.contextualKeyword === keywords/* ContextualKeyword */.D._constructor) {
    isConstructor = true;
  }
  parsePostMemberNameModifiers();

  if (isClassMethod()) {
    parseClassMethod(memberStart, isConstructor);
  } else if (isClassProperty()) {
    parseClassProperty();
  } else if (token.contextualKeyword === keywords/* ContextualKeyword */.D._async && !isLineTerminator()) {
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._async;
    // an async method
    const isGenerator = match(types/* TokenType */.k.star);
    if (isGenerator) {
      next();
    }

    // The so-called parsed name would have been "async": get the real name.
    parseClassPropertyName(classContextId);
    parsePostMemberNameModifiers();
    parseClassMethod(memberStart, false /* isConstructor */);
  } else if (
    (token.contextualKeyword === keywords/* ContextualKeyword */.D._get ||
      token.contextualKeyword === keywords/* ContextualKeyword */.D._set) &&
    !(isLineTerminator() && match(types/* TokenType */.k.star))
  ) {
    if (token.contextualKeyword === keywords/* ContextualKeyword */.D._get) {
      base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._get;
    } else {
      base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._set;
    }
    // `get\n*` is an uninitialized property named 'get' followed by a generator.
    // a getter or setter
    // The so-called parsed name would have been "get/set": get the real name.
    parseClassPropertyName(classContextId);
    parseClassMethod(memberStart, /* isConstructor */ false);
  } else if (token.contextualKeyword === keywords/* ContextualKeyword */.D._accessor && !isLineTerminator()) {
    parseClassPropertyName(classContextId);
    parseClassProperty();
  } else if (isLineTerminator()) {
    // an uninitialized class property (due to ASI, since we don't otherwise recognize the next token)
    parseClassProperty();
  } else {
    unexpected();
  }
}

function parseClassMethod(functionStart, isConstructor) {
  if (base/* isTypeScriptEnabled */.FT) {
    tsTryParseTypeParameters();
  } else if (base/* isFlowEnabled */.uX) {
    if (match(types/* TokenType */.k.lessThan)) {
      flowParseTypeParameterDeclaration();
    }
  }
  parseMethod(functionStart, isConstructor);
}

// Return the name of the class property, if it is a simple identifier.
function parseClassPropertyName(classContextId) {
  parsePropertyName(classContextId);
}

function parsePostMemberNameModifiers() {
  if (base/* isTypeScriptEnabled */.FT) {
    const oldIsType = pushTypeContext(0);
    eat(types/* TokenType */.k.question);
    popTypeContext(oldIsType);
  }
}

function parseClassProperty() {
  if (base/* isTypeScriptEnabled */.FT) {
    eatTypeToken(types/* TokenType */.k.bang);
    tsTryParseTypeAnnotation();
  } else if (base/* isFlowEnabled */.uX) {
    if (match(types/* TokenType */.k.colon)) {
      flowParseTypeAnnotation();
    }
  }

  if (match(types/* TokenType */.k.eq)) {
    const equalsTokenIndex = base/* state */.wk.tokens.length;
    next();
    parseMaybeAssign();
    base/* state */.wk.tokens[equalsTokenIndex].rhsEndIndex = base/* state */.wk.tokens.length;
  }
  semicolon();
}

function parseClassId(isStatement, optionalId = false) {
  if (
    base/* isTypeScriptEnabled */.FT &&
    (!isStatement || optionalId) &&
    isContextual(keywords/* ContextualKeyword */.D._implements)
  ) {
    return;
  }

  if (match(types/* TokenType */.k.name)) {
    parseBindingIdentifier(true);
  }

  if (base/* isTypeScriptEnabled */.FT) {
    tsTryParseTypeParameters();
  } else if (base/* isFlowEnabled */.uX) {
    if (match(types/* TokenType */.k.lessThan)) {
      flowParseTypeParameterDeclaration();
    }
  }
}

// Returns true if there was a superclass.
function parseClassSuper() {
  let hasSuper = false;
  if (eat(types/* TokenType */.k._extends)) {
    parseExprSubscripts();
    hasSuper = true;
  } else {
    hasSuper = false;
  }
  if (base/* isTypeScriptEnabled */.FT) {
    tsAfterParseClassSuper(hasSuper);
  } else if (base/* isFlowEnabled */.uX) {
    flowAfterParseClassSuper(hasSuper);
  }
}

// Parses module export declaration.

function parseExport() {
  const exportIndex = base/* state */.wk.tokens.length - 1;
  if (base/* isTypeScriptEnabled */.FT) {
    if (tsTryParseExport()) {
      return;
    }
  }
  // export * from '...'
  if (shouldParseExportStar()) {
    parseExportStar();
  } else if (isExportDefaultSpecifier()) {
    // export default from
    parseIdentifier();
    if (match(types/* TokenType */.k.comma) && lookaheadType() === types/* TokenType */.k.star) {
      expect(types/* TokenType */.k.comma);
      expect(types/* TokenType */.k.star);
      expectContextual(keywords/* ContextualKeyword */.D._as);
      parseIdentifier();
    } else {
      parseExportSpecifiersMaybe();
    }
    parseExportFrom();
  } else if (eat(types/* TokenType */.k._default)) {
    // export default ...
    parseExportDefaultExpression();
  } else if (shouldParseExportDeclaration()) {
    parseExportDeclaration();
  } else {
    // export { x, y as z } [from '...']
    parseExportSpecifiers();
    parseExportFrom();
  }
  base/* state */.wk.tokens[exportIndex].rhsEndIndex = base/* state */.wk.tokens.length;
}

function parseExportDefaultExpression() {
  if (base/* isTypeScriptEnabled */.FT) {
    if (tsTryParseExportDefaultExpression()) {
      return;
    }
  }
  if (base/* isFlowEnabled */.uX) {
    if (flowTryParseExportDefaultExpression()) {
      return;
    }
  }
  const functionStart = base/* state */.wk.start;
  if (eat(types/* TokenType */.k._function)) {
    parseFunction(functionStart, true, true);
  } else if (isContextual(keywords/* ContextualKeyword */.D._async) && lookaheadType() === types/* TokenType */.k._function) {
    // async function declaration
    eatContextual(keywords/* ContextualKeyword */.D._async);
    eat(types/* TokenType */.k._function);
    parseFunction(functionStart, true, true);
  } else if (match(types/* TokenType */.k._class)) {
    parseClass(true, true);
  } else if (match(types/* TokenType */.k.at)) {
    parseDecorators();
    parseClass(true, true);
  } else {
    parseMaybeAssign();
    semicolon();
  }
}

function parseExportDeclaration() {
  if (base/* isTypeScriptEnabled */.FT) {
    tsParseExportDeclaration();
  } else if (base/* isFlowEnabled */.uX) {
    flowParseExportDeclaration();
  } else {
    parseStatement(true);
  }
}

function isExportDefaultSpecifier() {
  if (base/* isTypeScriptEnabled */.FT && tsIsDeclarationStart()) {
    return false;
  } else if (base/* isFlowEnabled */.uX && flowShouldDisallowExportDefaultSpecifier()) {
    return false;
  }
  if (match(types/* TokenType */.k.name)) {
    return base/* state */.wk.contextualKeyword !== keywords/* ContextualKeyword */.D._async;
  }

  if (!match(types/* TokenType */.k._default)) {
    return false;
  }

  const _next = nextTokenStart();
  const lookahead = lookaheadTypeAndKeyword();
  const hasFrom =
    lookahead.type === types/* TokenType */.k.name && lookahead.contextualKeyword === keywords/* ContextualKeyword */.D._from;
  if (lookahead.type === types/* TokenType */.k.comma) {
    return true;
  }
  // lookahead again when `export default from` is seen
  if (hasFrom) {
    const nextAfterFrom = base/* input */.hF.charCodeAt(nextTokenStartSince(_next + 4));
    return nextAfterFrom === charcodes/* charCodes */.b.quotationMark || nextAfterFrom === charcodes/* charCodes */.b.apostrophe;
  }
  return false;
}

function parseExportSpecifiersMaybe() {
  if (eat(types/* TokenType */.k.comma)) {
    parseExportSpecifiers();
  }
}

function parseExportFrom() {
  if (eatContextual(keywords/* ContextualKeyword */.D._from)) {
    parseExprAtom();
    maybeParseImportAttributes();
  }
  semicolon();
}

function shouldParseExportStar() {
  if (base/* isFlowEnabled */.uX) {
    return flowShouldParseExportStar();
  } else {
    return match(types/* TokenType */.k.star);
  }
}

function parseExportStar() {
  if (base/* isFlowEnabled */.uX) {
    flowParseExportStar();
  } else {
    baseParseExportStar();
  }
}

function baseParseExportStar() {
  expect(types/* TokenType */.k.star);

  if (isContextual(keywords/* ContextualKeyword */.D._as)) {
    parseExportNamespace();
  } else {
    parseExportFrom();
  }
}

function parseExportNamespace() {
  next();
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].type = types/* TokenType */.k._as;
  parseIdentifier();
  parseExportSpecifiersMaybe();
  parseExportFrom();
}

function shouldParseExportDeclaration() {
  return (
    (base/* isTypeScriptEnabled */.FT && tsIsDeclarationStart()) ||
    (base/* isFlowEnabled */.uX && flowShouldParseExportDeclaration()) ||
    base/* state */.wk.type === types/* TokenType */.k._var ||
    base/* state */.wk.type === types/* TokenType */.k._const ||
    base/* state */.wk.type === types/* TokenType */.k._let ||
    base/* state */.wk.type === types/* TokenType */.k._function ||
    base/* state */.wk.type === types/* TokenType */.k._class ||
    isContextual(keywords/* ContextualKeyword */.D._async) ||
    match(types/* TokenType */.k.at)
  );
}

// Parses a comma-separated list of module exports.
function parseExportSpecifiers() {
  let first = true;

  // export { x, y as z } [from '...']
  expect(types/* TokenType */.k.braceL);

  while (!eat(types/* TokenType */.k.braceR) && !base/* state */.wk.error) {
    if (first) {
      first = false;
    } else {
      expect(types/* TokenType */.k.comma);
      if (eat(types/* TokenType */.k.braceR)) {
        break;
      }
    }
    parseExportSpecifier();
  }
}

function parseExportSpecifier() {
  if (base/* isTypeScriptEnabled */.FT) {
    tsParseExportSpecifier();
    return;
  }
  parseIdentifier();
  base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].identifierRole = IdentifierRole.ExportAccess;
  if (eatContextual(keywords/* ContextualKeyword */.D._as)) {
    parseIdentifier();
  }
}

/**
 * Starting at the `module` token in an import, determine if it was truly an
 * import reflection token or just looks like one.
 *
 * Returns true for:
 * import module foo from "foo";
 * import module from from "foo";
 *
 * Returns false for:
 * import module from "foo";
 * import module, {bar} from "foo";
 */
function isImportReflection() {
  const snapshot = base/* state */.wk.snapshot();
  expectContextual(keywords/* ContextualKeyword */.D._module);
  if (eatContextual(keywords/* ContextualKeyword */.D._from)) {
    if (isContextual(keywords/* ContextualKeyword */.D._from)) {
      base/* state */.wk.restoreFromSnapshot(snapshot);
      return true;
    } else {
      base/* state */.wk.restoreFromSnapshot(snapshot);
      return false;
    }
  } else if (match(types/* TokenType */.k.comma)) {
    base/* state */.wk.restoreFromSnapshot(snapshot);
    return false;
  } else {
    base/* state */.wk.restoreFromSnapshot(snapshot);
    return true;
  }
}

/**
 * Eat the "module" token from the import reflection proposal.
 * https://github.com/tc39/proposal-import-reflection
 */
function parseMaybeImportReflection() {
  // isImportReflection does snapshot/restore, so only run it if we see the word
  // "module".
  if (isContextual(keywords/* ContextualKeyword */.D._module) && isImportReflection()) {
    next();
  }
}

// Parses import declaration.

function parseImport() {
  if (base/* isTypeScriptEnabled */.FT && match(types/* TokenType */.k.name) && lookaheadType() === types/* TokenType */.k.eq) {
    tsParseImportEqualsDeclaration();
    return;
  }
  if (base/* isTypeScriptEnabled */.FT && isContextual(keywords/* ContextualKeyword */.D._type)) {
    const lookahead = lookaheadTypeAndKeyword();
    if (lookahead.type === types/* TokenType */.k.name && lookahead.contextualKeyword !== keywords/* ContextualKeyword */.D._from) {
      // One of these `import type` cases:
      // import type T = require('T');
      // import type A from 'A';
      expectContextual(keywords/* ContextualKeyword */.D._type);
      if (lookaheadType() === types/* TokenType */.k.eq) {
        tsParseImportEqualsDeclaration();
        return;
      }
      // If this is an `import type...from` statement, then we already ate the
      // type token, so proceed to the regular import parser.
    } else if (lookahead.type === types/* TokenType */.k.star || lookahead.type === types/* TokenType */.k.braceL) {
      // One of these `import type` cases, in which case we can eat the type token
      // and proceed as normal:
      // import type * as A from 'A';
      // import type {a} from 'A';
      expectContextual(keywords/* ContextualKeyword */.D._type);
    }
    // Otherwise, we are importing the name "type".
  }

  // import '...'
  if (match(types/* TokenType */.k.string)) {
    parseExprAtom();
  } else {
    parseMaybeImportReflection();
    parseImportSpecifiers();
    expectContextual(keywords/* ContextualKeyword */.D._from);
    parseExprAtom();
  }
  maybeParseImportAttributes();
  semicolon();
}

// eslint-disable-next-line no-unused-vars
function shouldParseDefaultImport() {
  return match(types/* TokenType */.k.name);
}

function parseImportSpecifierLocal() {
  parseImportedIdentifier();
}

// Parses a comma-separated list of module imports.
function parseImportSpecifiers() {
  if (base/* isFlowEnabled */.uX) {
    flowStartParseImportSpecifiers();
  }

  let first = true;
  if (shouldParseDefaultImport()) {
    // import defaultObj, { x, y as z } from '...'
    parseImportSpecifierLocal();

    if (!eat(types/* TokenType */.k.comma)) return;
  }

  if (match(types/* TokenType */.k.star)) {
    next();
    expectContextual(keywords/* ContextualKeyword */.D._as);

    parseImportSpecifierLocal();

    return;
  }

  expect(types/* TokenType */.k.braceL);
  while (!eat(types/* TokenType */.k.braceR) && !base/* state */.wk.error) {
    if (first) {
      first = false;
    } else {
      // Detect an attempt to deep destructure
      if (eat(types/* TokenType */.k.colon)) {
        unexpected(
          "ES2015 named imports do not destructure. Use another statement for destructuring after the import.",
        );
      }

      expect(types/* TokenType */.k.comma);
      if (eat(types/* TokenType */.k.braceR)) {
        break;
      }
    }

    parseImportSpecifier();
  }
}

function parseImportSpecifier() {
  if (base/* isTypeScriptEnabled */.FT) {
    tsParseImportSpecifier();
    return;
  }
  if (base/* isFlowEnabled */.uX) {
    flowParseImportSpecifier();
    return;
  }
  parseImportedIdentifier();
  if (isContextual(keywords/* ContextualKeyword */.D._as)) {
    base/* state */.wk.tokens[base/* state */.wk.tokens.length - 1].identifierRole = IdentifierRole.ImportAccess;
    next();
    parseImportedIdentifier();
  }
}

/**
 * Parse import attributes like `with {type: "json"}`, or the legacy form
 * `assert {type: "json"}`.
 *
 * Import attributes technically have their own syntax, but are always parseable
 * as a plain JS object, so just do that for simplicity.
 */
function maybeParseImportAttributes() {
  if (match(types/* TokenType */.k._with) || (isContextual(keywords/* ContextualKeyword */.D._assert) && !hasPrecedingLineBreak())) {
    next();
    parseObj(false, false);
  }
}

;// CONCATENATED MODULE: ./node_modules/sucrase/dist/esm/parser/traverser/index.js






function traverser_parseFile() {
  // If enabled, skip leading hashbang line.
  if (
    base/* state */.wk.pos === 0 &&
    base/* input */.hF.charCodeAt(0) === charcodes/* charCodes */.b.numberSign &&
    base/* input */.hF.charCodeAt(1) === charcodes/* charCodes */.b.exclamationMark
  ) {
    skipLineComment(2);
  }
  nextToken();
  return parseTopLevel();
}


/***/ }),

/***/ 420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ charCodes)
/* harmony export */ });
/* unused harmony export isDigit */
var charCodes; (function (charCodes) {
  const backSpace = 8; charCodes[charCodes["backSpace"] = backSpace] = "backSpace";
  const lineFeed = 10; charCodes[charCodes["lineFeed"] = lineFeed] = "lineFeed"; //  '\n'
  const tab = 9; charCodes[charCodes["tab"] = tab] = "tab"; //  '\t'
  const carriageReturn = 13; charCodes[charCodes["carriageReturn"] = carriageReturn] = "carriageReturn"; //  '\r'
  const shiftOut = 14; charCodes[charCodes["shiftOut"] = shiftOut] = "shiftOut";
  const space = 32; charCodes[charCodes["space"] = space] = "space";
  const exclamationMark = 33; charCodes[charCodes["exclamationMark"] = exclamationMark] = "exclamationMark"; //  '!'
  const quotationMark = 34; charCodes[charCodes["quotationMark"] = quotationMark] = "quotationMark"; //  '"'
  const numberSign = 35; charCodes[charCodes["numberSign"] = numberSign] = "numberSign"; //  '#'
  const dollarSign = 36; charCodes[charCodes["dollarSign"] = dollarSign] = "dollarSign"; //  '$'
  const percentSign = 37; charCodes[charCodes["percentSign"] = percentSign] = "percentSign"; //  '%'
  const ampersand = 38; charCodes[charCodes["ampersand"] = ampersand] = "ampersand"; //  '&'
  const apostrophe = 39; charCodes[charCodes["apostrophe"] = apostrophe] = "apostrophe"; //  '''
  const leftParenthesis = 40; charCodes[charCodes["leftParenthesis"] = leftParenthesis] = "leftParenthesis"; //  '('
  const rightParenthesis = 41; charCodes[charCodes["rightParenthesis"] = rightParenthesis] = "rightParenthesis"; //  ')'
  const asterisk = 42; charCodes[charCodes["asterisk"] = asterisk] = "asterisk"; //  '*'
  const plusSign = 43; charCodes[charCodes["plusSign"] = plusSign] = "plusSign"; //  '+'
  const comma = 44; charCodes[charCodes["comma"] = comma] = "comma"; //  ','
  const dash = 45; charCodes[charCodes["dash"] = dash] = "dash"; //  '-'
  const dot = 46; charCodes[charCodes["dot"] = dot] = "dot"; //  '.'
  const slash = 47; charCodes[charCodes["slash"] = slash] = "slash"; //  '/'
  const digit0 = 48; charCodes[charCodes["digit0"] = digit0] = "digit0"; //  '0'
  const digit1 = 49; charCodes[charCodes["digit1"] = digit1] = "digit1"; //  '1'
  const digit2 = 50; charCodes[charCodes["digit2"] = digit2] = "digit2"; //  '2'
  const digit3 = 51; charCodes[charCodes["digit3"] = digit3] = "digit3"; //  '3'
  const digit4 = 52; charCodes[charCodes["digit4"] = digit4] = "digit4"; //  '4'
  const digit5 = 53; charCodes[charCodes["digit5"] = digit5] = "digit5"; //  '5'
  const digit6 = 54; charCodes[charCodes["digit6"] = digit6] = "digit6"; //  '6'
  const digit7 = 55; charCodes[charCodes["digit7"] = digit7] = "digit7"; //  '7'
  const digit8 = 56; charCodes[charCodes["digit8"] = digit8] = "digit8"; //  '8'
  const digit9 = 57; charCodes[charCodes["digit9"] = digit9] = "digit9"; //  '9'
  const colon = 58; charCodes[charCodes["colon"] = colon] = "colon"; //  ':'
  const semicolon = 59; charCodes[charCodes["semicolon"] = semicolon] = "semicolon"; //  ';'
  const lessThan = 60; charCodes[charCodes["lessThan"] = lessThan] = "lessThan"; //  '<'
  const equalsTo = 61; charCodes[charCodes["equalsTo"] = equalsTo] = "equalsTo"; //  '='
  const greaterThan = 62; charCodes[charCodes["greaterThan"] = greaterThan] = "greaterThan"; //  '>'
  const questionMark = 63; charCodes[charCodes["questionMark"] = questionMark] = "questionMark"; //  '?'
  const atSign = 64; charCodes[charCodes["atSign"] = atSign] = "atSign"; //  '@'
  const uppercaseA = 65; charCodes[charCodes["uppercaseA"] = uppercaseA] = "uppercaseA"; //  'A'
  const uppercaseB = 66; charCodes[charCodes["uppercaseB"] = uppercaseB] = "uppercaseB"; //  'B'
  const uppercaseC = 67; charCodes[charCodes["uppercaseC"] = uppercaseC] = "uppercaseC"; //  'C'
  const uppercaseD = 68; charCodes[charCodes["uppercaseD"] = uppercaseD] = "uppercaseD"; //  'D'
  const uppercaseE = 69; charCodes[charCodes["uppercaseE"] = uppercaseE] = "uppercaseE"; //  'E'
  const uppercaseF = 70; charCodes[charCodes["uppercaseF"] = uppercaseF] = "uppercaseF"; //  'F'
  const uppercaseG = 71; charCodes[charCodes["uppercaseG"] = uppercaseG] = "uppercaseG"; //  'G'
  const uppercaseH = 72; charCodes[charCodes["uppercaseH"] = uppercaseH] = "uppercaseH"; //  'H'
  const uppercaseI = 73; charCodes[charCodes["uppercaseI"] = uppercaseI] = "uppercaseI"; //  'I'
  const uppercaseJ = 74; charCodes[charCodes["uppercaseJ"] = uppercaseJ] = "uppercaseJ"; //  'J'
  const uppercaseK = 75; charCodes[charCodes["uppercaseK"] = uppercaseK] = "uppercaseK"; //  'K'
  const uppercaseL = 76; charCodes[charCodes["uppercaseL"] = uppercaseL] = "uppercaseL"; //  'L'
  const uppercaseM = 77; charCodes[charCodes["uppercaseM"] = uppercaseM] = "uppercaseM"; //  'M'
  const uppercaseN = 78; charCodes[charCodes["uppercaseN"] = uppercaseN] = "uppercaseN"; //  'N'
  const uppercaseO = 79; charCodes[charCodes["uppercaseO"] = uppercaseO] = "uppercaseO"; //  'O'
  const uppercaseP = 80; charCodes[charCodes["uppercaseP"] = uppercaseP] = "uppercaseP"; //  'P'
  const uppercaseQ = 81; charCodes[charCodes["uppercaseQ"] = uppercaseQ] = "uppercaseQ"; //  'Q'
  const uppercaseR = 82; charCodes[charCodes["uppercaseR"] = uppercaseR] = "uppercaseR"; //  'R'
  const uppercaseS = 83; charCodes[charCodes["uppercaseS"] = uppercaseS] = "uppercaseS"; //  'S'
  const uppercaseT = 84; charCodes[charCodes["uppercaseT"] = uppercaseT] = "uppercaseT"; //  'T'
  const uppercaseU = 85; charCodes[charCodes["uppercaseU"] = uppercaseU] = "uppercaseU"; //  'U'
  const uppercaseV = 86; charCodes[charCodes["uppercaseV"] = uppercaseV] = "uppercaseV"; //  'V'
  const uppercaseW = 87; charCodes[charCodes["uppercaseW"] = uppercaseW] = "uppercaseW"; //  'W'
  const uppercaseX = 88; charCodes[charCodes["uppercaseX"] = uppercaseX] = "uppercaseX"; //  'X'
  const uppercaseY = 89; charCodes[charCodes["uppercaseY"] = uppercaseY] = "uppercaseY"; //  'Y'
  const uppercaseZ = 90; charCodes[charCodes["uppercaseZ"] = uppercaseZ] = "uppercaseZ"; //  'Z'
  const leftSquareBracket = 91; charCodes[charCodes["leftSquareBracket"] = leftSquareBracket] = "leftSquareBracket"; //  '['
  const backslash = 92; charCodes[charCodes["backslash"] = backslash] = "backslash"; //  '\    '
  const rightSquareBracket = 93; charCodes[charCodes["rightSquareBracket"] = rightSquareBracket] = "rightSquareBracket"; //  ']'
  const caret = 94; charCodes[charCodes["caret"] = caret] = "caret"; //  '^'
  const underscore = 95; charCodes[charCodes["underscore"] = underscore] = "underscore"; //  '_'
  const graveAccent = 96; charCodes[charCodes["graveAccent"] = graveAccent] = "graveAccent"; //  '`'
  const lowercaseA = 97; charCodes[charCodes["lowercaseA"] = lowercaseA] = "lowercaseA"; //  'a'
  const lowercaseB = 98; charCodes[charCodes["lowercaseB"] = lowercaseB] = "lowercaseB"; //  'b'
  const lowercaseC = 99; charCodes[charCodes["lowercaseC"] = lowercaseC] = "lowercaseC"; //  'c'
  const lowercaseD = 100; charCodes[charCodes["lowercaseD"] = lowercaseD] = "lowercaseD"; //  'd'
  const lowercaseE = 101; charCodes[charCodes["lowercaseE"] = lowercaseE] = "lowercaseE"; //  'e'
  const lowercaseF = 102; charCodes[charCodes["lowercaseF"] = lowercaseF] = "lowercaseF"; //  'f'
  const lowercaseG = 103; charCodes[charCodes["lowercaseG"] = lowercaseG] = "lowercaseG"; //  'g'
  const lowercaseH = 104; charCodes[charCodes["lowercaseH"] = lowercaseH] = "lowercaseH"; //  'h'
  const lowercaseI = 105; charCodes[charCodes["lowercaseI"] = lowercaseI] = "lowercaseI"; //  'i'
  const lowercaseJ = 106; charCodes[charCodes["lowercaseJ"] = lowercaseJ] = "lowercaseJ"; //  'j'
  const lowercaseK = 107; charCodes[charCodes["lowercaseK"] = lowercaseK] = "lowercaseK"; //  'k'
  const lowercaseL = 108; charCodes[charCodes["lowercaseL"] = lowercaseL] = "lowercaseL"; //  'l'
  const lowercaseM = 109; charCodes[charCodes["lowercaseM"] = lowercaseM] = "lowercaseM"; //  'm'
  const lowercaseN = 110; charCodes[charCodes["lowercaseN"] = lowercaseN] = "lowercaseN"; //  'n'
  const lowercaseO = 111; charCodes[charCodes["lowercaseO"] = lowercaseO] = "lowercaseO"; //  'o'
  const lowercaseP = 112; charCodes[charCodes["lowercaseP"] = lowercaseP] = "lowercaseP"; //  'p'
  const lowercaseQ = 113; charCodes[charCodes["lowercaseQ"] = lowercaseQ] = "lowercaseQ"; //  'q'
  const lowercaseR = 114; charCodes[charCodes["lowercaseR"] = lowercaseR] = "lowercaseR"; //  'r'
  const lowercaseS = 115; charCodes[charCodes["lowercaseS"] = lowercaseS] = "lowercaseS"; //  's'
  const lowercaseT = 116; charCodes[charCodes["lowercaseT"] = lowercaseT] = "lowercaseT"; //  't'
  const lowercaseU = 117; charCodes[charCodes["lowercaseU"] = lowercaseU] = "lowercaseU"; //  'u'
  const lowercaseV = 118; charCodes[charCodes["lowercaseV"] = lowercaseV] = "lowercaseV"; //  'v'
  const lowercaseW = 119; charCodes[charCodes["lowercaseW"] = lowercaseW] = "lowercaseW"; //  'w'
  const lowercaseX = 120; charCodes[charCodes["lowercaseX"] = lowercaseX] = "lowercaseX"; //  'x'
  const lowercaseY = 121; charCodes[charCodes["lowercaseY"] = lowercaseY] = "lowercaseY"; //  'y'
  const lowercaseZ = 122; charCodes[charCodes["lowercaseZ"] = lowercaseZ] = "lowercaseZ"; //  'z'
  const leftCurlyBrace = 123; charCodes[charCodes["leftCurlyBrace"] = leftCurlyBrace] = "leftCurlyBrace"; //  '{'
  const verticalBar = 124; charCodes[charCodes["verticalBar"] = verticalBar] = "verticalBar"; //  '|'
  const rightCurlyBrace = 125; charCodes[charCodes["rightCurlyBrace"] = rightCurlyBrace] = "rightCurlyBrace"; //  '}'
  const tilde = 126; charCodes[charCodes["tilde"] = tilde] = "tilde"; //  '~'
  const nonBreakingSpace = 160; charCodes[charCodes["nonBreakingSpace"] = nonBreakingSpace] = "nonBreakingSpace";
  // eslint-disable-next-line no-irregular-whitespace
  const oghamSpaceMark = 5760; charCodes[charCodes["oghamSpaceMark"] = oghamSpaceMark] = "oghamSpaceMark"; // ' '
  const lineSeparator = 8232; charCodes[charCodes["lineSeparator"] = lineSeparator] = "lineSeparator";
  const paragraphSeparator = 8233; charCodes[charCodes["paragraphSeparator"] = paragraphSeparator] = "paragraphSeparator";
})(charCodes || (charCodes = {}));

function isDigit(code) {
  return (
    (code >= charCodes.digit0 && code <= charCodes.digit9) ||
    (code >= charCodes.lowercaseA && code <= charCodes.lowercaseF) ||
    (code >= charCodes.uppercaseA && code <= charCodes.uppercaseF)
  );
}


/***/ }),

/***/ 8285:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* unused harmony export module.exports */
var HashbangComment, Identifier, JSXIdentifier, JSXPunctuator, JSXString, JSXText, KeywordsWithExpressionAfter, KeywordsWithNoLineTerminatorAfter, LineTerminatorSequence, MultiLineComment, Newline, NumericLiteral, Punctuator, RegularExpressionLiteral, SingleLineComment, StringLiteral, Template, TokensNotPrecedingObjectLiteral, TokensPrecedingExpression, WhiteSpace, jsTokens;
RegularExpressionLiteral = /\/(?![*\/])(?:\[(?:[^\]\\\n\r\u2028\u2029]+|\\.)*\]?|[^\/[\\\n\r\u2028\u2029]+|\\.)*(\/[$_\u200C\u200D\p{ID_Continue}]*|\\)?/yu;
Punctuator = /--|\+\+|=>|\.{3}|\??\.(?!\d)|(?:&&|\|\||\?\?|[+\-%&|^]|\*{1,2}|<{1,2}|>{1,3}|!=?|={1,2}|\/(?![\/*]))=?|[?~,:;[\](){}]/y;
Identifier = /(\x23?)(?=[$_\p{ID_Start}\\])(?:[$_\u200C\u200D\p{ID_Continue}]+|\\u[\da-fA-F]{4}|\\u\{[\da-fA-F]+\})+/yu;
StringLiteral = /(['"])(?:[^'"\\\n\r]+|(?!\1)['"]|\\(?:\r\n|[^]))*(\1)?/y;
NumericLiteral = /(?:0[xX][\da-fA-F](?:_?[\da-fA-F])*|0[oO][0-7](?:_?[0-7])*|0[bB][01](?:_?[01])*)n?|0n|[1-9](?:_?\d)*n|(?:(?:0(?!\d)|0\d*[89]\d*|[1-9](?:_?\d)*)(?:\.(?:\d(?:_?\d)*)?)?|\.\d(?:_?\d)*)(?:[eE][+-]?\d(?:_?\d)*)?|0[0-7]+/y;
Template = /[`}](?:[^`\\$]+|\\[^]|\$(?!\{))*(`|\$\{)?/y;
WhiteSpace = /[\t\v\f\ufeff\p{Zs}]+/yu;
LineTerminatorSequence = /\r?\n|[\r\u2028\u2029]/y;
MultiLineComment = /\/\*(?:[^*]+|\*(?!\/))*(\*\/)?/y;
SingleLineComment = /\/\/.*/y;
HashbangComment = /^#!.*/;
JSXPunctuator = /[<>.:={}]|\/(?![\/*])/y;
JSXIdentifier = /[$_\p{ID_Start}][$_\u200C\u200D\p{ID_Continue}-]*/yu;
JSXString = /(['"])(?:[^'"]+|(?!\1)['"])*(\1)?/y;
JSXText = /[^<>{}]+/y;
TokensPrecedingExpression = /^(?:[\/+-]|\.{3}|\?(?:InterpolationIn(?:JSX|Template)|NoLineTerminatorHere|NonExpressionParenEnd|UnaryIncDec))?$|[{}([,;<>=*%&|^!~?:]$/;
TokensNotPrecedingObjectLiteral = /^(?:=>|[;\]){}]|else|\?(?:NoLineTerminatorHere|NonExpressionParenEnd))?$/;
KeywordsWithExpressionAfter = /^(?:await|case|default|delete|do|else|in|instanceof|new|return|throw|typeof|void|yield)$/;
KeywordsWithNoLineTerminatorAfter = /^(?:break|continue|debugger|return|throw|yield)$/;
Newline = RegExp(LineTerminatorSequence.source);
jsTokens = function*(input, {jsx = false} = {}) {
	var braces, firstCodePoint, isExpression, lastIndex, lastSignificantToken, length, match, mode, nextLastIndex, nextLastSignificantToken, parenNesting, postfixIncDec, punctuator, stack;
	({length} = input);
	lastIndex = 0;
	lastSignificantToken = "";
	stack = [
		{tag: "JS"}
	];
	braces = [];
	parenNesting = 0;
	postfixIncDec = false;
	if (match = HashbangComment.exec(input)) {
		yield ({
			type: "HashbangComment",
			value: match[0]
		});
		lastIndex = match[0].length;
	}
	while (lastIndex < length) {
		mode = stack[stack.length - 1];
		switch (mode.tag) {
			case "JS":
			case "JSNonExpressionParen":
			case "InterpolationInTemplate":
			case "InterpolationInJSX":
				if (input[lastIndex] === "/" && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken))) {
					RegularExpressionLiteral.lastIndex = lastIndex;
					if (match = RegularExpressionLiteral.exec(input)) {
						lastIndex = RegularExpressionLiteral.lastIndex;
						lastSignificantToken = match[0];
						postfixIncDec = true;
						yield ({
							type: "RegularExpressionLiteral",
							value: match[0],
							closed: match[1] !== void 0 && match[1] !== "\\"
						});
						continue;
					}
				}
				Punctuator.lastIndex = lastIndex;
				if (match = Punctuator.exec(input)) {
					punctuator = match[0];
					nextLastIndex = Punctuator.lastIndex;
					nextLastSignificantToken = punctuator;
					switch (punctuator) {
						case "(":
							if (lastSignificantToken === "?NonExpressionParenKeyword") {
								stack.push({
									tag: "JSNonExpressionParen",
									nesting: parenNesting
								});
							}
							parenNesting++;
							postfixIncDec = false;
							break;
						case ")":
							parenNesting--;
							postfixIncDec = true;
							if (mode.tag === "JSNonExpressionParen" && parenNesting === mode.nesting) {
								stack.pop();
								nextLastSignificantToken = "?NonExpressionParenEnd";
								postfixIncDec = false;
							}
							break;
						case "{":
							Punctuator.lastIndex = 0;
							isExpression = !TokensNotPrecedingObjectLiteral.test(lastSignificantToken) && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken));
							braces.push(isExpression);
							postfixIncDec = false;
							break;
						case "}":
							switch (mode.tag) {
								case "InterpolationInTemplate":
									if (braces.length === mode.nesting) {
										Template.lastIndex = lastIndex;
										match = Template.exec(input);
										lastIndex = Template.lastIndex;
										lastSignificantToken = match[0];
										if (match[1] === "${") {
											lastSignificantToken = "?InterpolationInTemplate";
											postfixIncDec = false;
											yield ({
												type: "TemplateMiddle",
												value: match[0]
											});
										} else {
											stack.pop();
											postfixIncDec = true;
											yield ({
												type: "TemplateTail",
												value: match[0],
												closed: match[1] === "`"
											});
										}
										continue;
									}
									break;
								case "InterpolationInJSX":
									if (braces.length === mode.nesting) {
										stack.pop();
										lastIndex += 1;
										lastSignificantToken = "}";
										yield ({
											type: "JSXPunctuator",
											value: "}"
										});
										continue;
									}
							}
							postfixIncDec = braces.pop();
							nextLastSignificantToken = postfixIncDec ? "?ExpressionBraceEnd" : "}";
							break;
						case "]":
							postfixIncDec = true;
							break;
						case "++":
						case "--":
							nextLastSignificantToken = postfixIncDec ? "?PostfixIncDec" : "?UnaryIncDec";
							break;
						case "<":
							if (jsx && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken))) {
								stack.push({tag: "JSXTag"});
								lastIndex += 1;
								lastSignificantToken = "<";
								yield ({
									type: "JSXPunctuator",
									value: punctuator
								});
								continue;
							}
							postfixIncDec = false;
							break;
						default:
							postfixIncDec = false;
					}
					lastIndex = nextLastIndex;
					lastSignificantToken = nextLastSignificantToken;
					yield ({
						type: "Punctuator",
						value: punctuator
					});
					continue;
				}
				Identifier.lastIndex = lastIndex;
				if (match = Identifier.exec(input)) {
					lastIndex = Identifier.lastIndex;
					if (lastSignificantToken === "." || lastSignificantToken === "?.") {
						// A property name, such as `a.default`, ends an expression even if
						// it is a keyword.
						nextLastSignificantToken = "?PropertyName";
						postfixIncDec = true;
					} else if (lastSignificantToken === "break" || lastSignificantToken === "continue") {
						// The label in `break label` works like `break` alone: A new
						// statement starts after a line terminator.
						nextLastSignificantToken = lastSignificantToken;
						postfixIncDec = true;
					} else {
						nextLastSignificantToken = match[0];
						switch (match[0]) {
							case "for":
							case "if":
							case "while":
							case "with":
								nextLastSignificantToken = "?NonExpressionParenKeyword";
								break;
							case "await":
								// `for await (` works like `for (`.
								if (lastSignificantToken === "?NonExpressionParenKeyword") {
									nextLastSignificantToken = "?NonExpressionParenKeyword";
								}
						}
						postfixIncDec = !KeywordsWithExpressionAfter.test(match[0]);
					}
					lastSignificantToken = nextLastSignificantToken;
					yield ({
						type: match[1] === "#" ? "PrivateIdentifier" : "IdentifierName",
						value: match[0]
					});
					continue;
				}
				StringLiteral.lastIndex = lastIndex;
				if (match = StringLiteral.exec(input)) {
					lastIndex = StringLiteral.lastIndex;
					lastSignificantToken = match[0];
					postfixIncDec = true;
					yield ({
						type: "StringLiteral",
						value: match[0],
						closed: match[2] !== void 0
					});
					continue;
				}
				NumericLiteral.lastIndex = lastIndex;
				if (match = NumericLiteral.exec(input)) {
					lastIndex = NumericLiteral.lastIndex;
					lastSignificantToken = match[0];
					postfixIncDec = true;
					yield ({
						type: "NumericLiteral",
						value: match[0]
					});
					continue;
				}
				Template.lastIndex = lastIndex;
				if (match = Template.exec(input)) {
					lastIndex = Template.lastIndex;
					lastSignificantToken = match[0];
					if (match[1] === "${") {
						lastSignificantToken = "?InterpolationInTemplate";
						stack.push({
							tag: "InterpolationInTemplate",
							nesting: braces.length
						});
						postfixIncDec = false;
						yield ({
							type: "TemplateHead",
							value: match[0]
						});
					} else {
						postfixIncDec = true;
						yield ({
							type: "NoSubstitutionTemplate",
							value: match[0],
							closed: match[1] === "`"
						});
					}
					continue;
				}
				break;
			case "JSXTag":
			case "JSXTagEnd":
				JSXPunctuator.lastIndex = lastIndex;
				if (match = JSXPunctuator.exec(input)) {
					lastIndex = JSXPunctuator.lastIndex;
					nextLastSignificantToken = match[0];
					switch (match[0]) {
						case "<":
							stack.push({tag: "JSXTag"});
							break;
						case ">":
							stack.pop();
							if (lastSignificantToken === "/" || mode.tag === "JSXTagEnd") {
								nextLastSignificantToken = "?JSX";
								postfixIncDec = true;
							} else {
								stack.push({tag: "JSXChildren"});
							}
							break;
						case "{":
							stack.push({
								tag: "InterpolationInJSX",
								nesting: braces.length
							});
							nextLastSignificantToken = "?InterpolationInJSX";
							postfixIncDec = false;
							break;
						case "/":
							if (lastSignificantToken === "<") {
								stack.pop();
								if (stack[stack.length - 1].tag === "JSXChildren") {
									stack.pop();
								}
								stack.push({tag: "JSXTagEnd"});
							}
					}
					lastSignificantToken = nextLastSignificantToken;
					yield ({
						type: "JSXPunctuator",
						value: match[0]
					});
					continue;
				}
				JSXIdentifier.lastIndex = lastIndex;
				if (match = JSXIdentifier.exec(input)) {
					lastIndex = JSXIdentifier.lastIndex;
					lastSignificantToken = match[0];
					yield ({
						type: "JSXIdentifier",
						value: match[0]
					});
					continue;
				}
				JSXString.lastIndex = lastIndex;
				if (match = JSXString.exec(input)) {
					lastIndex = JSXString.lastIndex;
					lastSignificantToken = match[0];
					yield ({
						type: "JSXString",
						value: match[0],
						closed: match[2] !== void 0
					});
					continue;
				}
				break;
			case "JSXChildren":
				JSXText.lastIndex = lastIndex;
				if (match = JSXText.exec(input)) {
					lastIndex = JSXText.lastIndex;
					lastSignificantToken = match[0];
					yield ({
						type: "JSXText",
						value: match[0]
					});
					continue;
				}
				switch (input[lastIndex]) {
					case "<":
						stack.push({tag: "JSXTag"});
						lastIndex++;
						lastSignificantToken = "<";
						yield ({
							type: "JSXPunctuator",
							value: "<"
						});
						continue;
					case "{":
						stack.push({
							tag: "InterpolationInJSX",
							nesting: braces.length
						});
						lastIndex++;
						lastSignificantToken = "?InterpolationInJSX";
						postfixIncDec = false;
						yield ({
							type: "JSXPunctuator",
							value: "{"
						});
						continue;
				}
		}
		WhiteSpace.lastIndex = lastIndex;
		if (match = WhiteSpace.exec(input)) {
			lastIndex = WhiteSpace.lastIndex;
			yield ({
				type: "WhiteSpace",
				value: match[0]
			});
			continue;
		}
		LineTerminatorSequence.lastIndex = lastIndex;
		if (match = LineTerminatorSequence.exec(input)) {
			lastIndex = LineTerminatorSequence.lastIndex;
			postfixIncDec = false;
			if (KeywordsWithNoLineTerminatorAfter.test(lastSignificantToken)) {
				lastSignificantToken = "?NoLineTerminatorHere";
			}
			yield ({
				type: "LineTerminatorSequence",
				value: match[0]
			});
			continue;
		}
		MultiLineComment.lastIndex = lastIndex;
		if (match = MultiLineComment.exec(input)) {
			lastIndex = MultiLineComment.lastIndex;
			if (Newline.test(match[0])) {
				postfixIncDec = false;
				if (KeywordsWithNoLineTerminatorAfter.test(lastSignificantToken)) {
					lastSignificantToken = "?NoLineTerminatorHere";
				}
			}
			yield ({
				type: "MultiLineComment",
				value: match[0],
				closed: match[1] !== void 0
			});
			continue;
		}
		SingleLineComment.lastIndex = lastIndex;
		if (match = SingleLineComment.exec(input)) {
			lastIndex = SingleLineComment.lastIndex;
			postfixIncDec = false;
			yield ({
				type: "SingleLineComment",
				value: match[0]
			});
			continue;
		}
		firstCodePoint = String.fromCodePoint(input.codePointAt(lastIndex));
		lastIndex += firstCodePoint.length;
		lastSignificantToken = firstCodePoint;
		postfixIncDec = false;
		yield ({
			type: mode.tag.startsWith("JSX") ? "JSXInvalid" : "Invalid",
			value: firstCodePoint
		});
	}
	return void 0;
};
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (jsTokens);


/***/ })

};
