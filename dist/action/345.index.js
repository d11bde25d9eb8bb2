export const id = 345;
export const ids = [345];
export const modules = {

/***/ 9345:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BASE_UNREADABLE: () => (/* binding */ BASE_UNREADABLE),
  BOUNDARY_RULES: () => (/* binding */ BOUNDARY_RULES),
  factsOf: () => (/* binding */ factsOf),
  hopelessPaths: () => (/* binding */ hopelessPaths),
  judge: () => (/* binding */ judge),
  rulesFor: () => (/* binding */ rulesFor),
  runRules: () => (/* binding */ runRules),
  underMode: () => (/* binding */ underMode)
});

// EXTERNAL MODULE: ./src/declaration/declaration.ts
var declaration_declaration = __webpack_require__(2200);
// EXTERNAL MODULE: ./src/failure.ts
var failure = __webpack_require__(1633);
// EXTERNAL MODULE: ./src/model/spec-files.ts
var spec_files = __webpack_require__(3436);
// EXTERNAL MODULE: ./src/judge/facts.ts
var facts = __webpack_require__(3876);
// EXTERNAL MODULE: ./src/judge/finding.ts
var finding = __webpack_require__(8118);
// EXTERNAL MODULE: ./src/judge/impact/impact.ts + 1 modules
var impact = __webpack_require__(59);
// EXTERNAL MODULE: ./src/judge/implicit.ts
var implicit = __webpack_require__(3832);
// EXTERNAL MODULE: ./src/judge/ownership/write-table.ts
var write_table = __webpack_require__(8199);
// EXTERNAL MODULE: ./src/judge/rule.ts
var judge_rule = __webpack_require__(4801);
// EXTERNAL MODULE: ./src/judge/rules/index.ts + 17 modules
var rules = __webpack_require__(467);
// EXTERNAL MODULE: ./src/judge/rules/joining.ts
var joining = __webpack_require__(8763);
// EXTERNAL MODULE: ./src/judge/rules/project.ts
var project = __webpack_require__(154);
// EXTERNAL MODULE: ./src/judge/rules/unbound.ts + 1 modules
var unbound = __webpack_require__(478);
// EXTERNAL MODULE: ./src/judge/spec-change.ts
var spec_change = __webpack_require__(8485);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(1933);
;// CONCATENATED MODULE: ./src/judge/step.ts
// One step of a change, such as an agent's next edit. The change's rules judge it, and it answers only for itself.





/** Whether a new file that no Module has could be bound, or owned as a document, within the declaration. */
function canBeBound({ comparison, declaration, declared }, refusal) {
    if (refusal.rule !== 'write.unbound' || refusal.why !== 'unclaimed')
        return false;
    const { path } = refusal.claimed.change;
    const { modules, taskTypes, onlyPaths } = declaration;
    const isListed = (file) => onlyPaths?.some((entry) => (0,paths/* covers */.hU)(entry, file)) ?? true;
    const documents = modules.flatMap((module) => comparison.head.project.modules.get(module)?.documents ?? []);
    return ((0,declaration_declaration/* writesDocuments */.Zw)(taskTypes) &&
        ((0,declaration_declaration/* writes */.D3)(taskTypes, 'code') || /\.md(?:\.json)?$/.test(path)) &&
        [path, path.replace(/(?<=\.md)\.json$/, '')].some(isListed) &&
        documents.flatMap(paths/* membersOf */.lS).some(isListed) &&
        comparison.base.project.entriesCovering(path).every(({ module }) => declared.has(module)));
}
/** What the step does to the promises, as part of what the whole change does. */
function ownDifference({ comparison, specDifference: whole }, { earlier }) {
    if (!earlier || comparison.head.specs === null)
        return whole;
    const base = earlier.head.specs === null ? comparison.base : earlier.head;
    const own = new Set((0,spec_change/* specDifference */.z)({ ...comparison, base }).promises.map(({ id }) => id));
    const isOwn = ({ id }) => own.has(id);
    return { ...whole, concepts: whole.concepts.filter(isOwn), promises: whole.promises.filter(isOwn) };
}
/** The facts of the step alone. */
function stepFacts(whole, step) {
    const { comparison } = whole;
    const isRegistry = ({ path }) => path === paths/* REGISTRY_PATH */.aA;
    // With the registry deleted no other path is judged, so each step answers for that.
    const inherits = comparison.situation.kind === 'removal' && !step.changes.some(isRegistry);
    const written = [...step.changes, ...(inherits ? comparison.changes.filter(isRegistry) : [])];
    const own = { ...whole, ...(0,facts/* changeFacts */.S8)(comparison, written, whole.specDifference) };
    const refusals = step.isFrozen ? [] : (0,write_table/* refusalsOf */.he)(own);
    const excused = new Set(refusals.flatMap((refusal) => (canBeBound(own, refusal) ? [refusal.claimed] : [])));
    const changes = own.changes.filter((claimed) => !excused.has(claimed));
    return { ...own, changes, specDifference: ownDifference(whole, step) };
}

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/json-value.ts
var json_value = __webpack_require__(3707);
// EXTERNAL MODULE: ./src/judge/comparison.ts
var comparison = __webpack_require__(4446);
// EXTERNAL MODULE: ./src/judge/needs.ts
var needs = __webpack_require__(6038);
;// CONCATENATED MODULE: ./src/judge/focus.ts
// A new fault can lie only in what was edited, or in what names an identity that the edit defines differently.




/** What a rule may look up in a document from elsewhere, or compare across Modules, without naming an identity of it. */
function offerOf(specs, path) {
    const metadata = specs.metadata.get(path);
    const block = metadata?.block;
    return [
        specs.readings.has(path),
        metadata && [metadata.id, metadata.owner],
        block && [block.owns, block.contains.map(({ target }) => target), block.participates, block.glossary],
    ];
}
/** The identities and anchors that come or go, or of which a rule would learn something else. */
function redefined(base, head, readings, concepts) {
    const definitionsIn = (specs) => (0,collections/* groupBy */.$z)([
        ...readings.flatMap((path) => [
            ...(specs.metadata.get(path)?.defines ?? []).map(({ id, isRealization }) => ({ id, path, isRealization })),
            ...(specs.readings.get(path)?.anchors ?? []).map(({ id }) => ({ id, path })),
            ...(specs.readings.get(path)?.promises ?? []).map(({ id, kind, contract }) => ({
                id,
                path,
                kind,
                version: contract?.version,
            })),
        ]),
        ...concepts
            .flatMap(({ id }) => specs.concepts.get(id) ?? [])
            .map(({ id, owner, explanation }) => ({ id, owner, explanation })),
    ], ({ id }) => id);
    const [before, after] = [definitionsIn(base), definitionsIn(head)];
    return (0,collections/* unique */.Am)([...before.keys(), ...after.keys()]).filter((id) => !(0,json_value/* sameJson */.Vk)(before.get(id), after.get(id)));
}
/** The concepts that follow another in the glossary than they did. */
function displaced({ concepts: before }, { concepts: after }) {
    const [then, now] = [before.keys(), after.keys()];
    if ((0,json_value/* sameJson */.Vk)(then, now))
        return [];
    const follows = new Map(then.map((id, place) => [id, then[place - 1]]));
    return now.filter((id, place) => follows.get(id) !== now[place - 1]);
}
/** The snapshots with only those Modules and concepts in focus. Null if a new fault may lie anywhere. */
function narrowed(comparison, concepts) {
    const { base, head, changes } = comparison;
    if (base.specs === null || head.specs === null)
        return null;
    const [before, after] = [base.specs, head.specs];
    const paths = changes.map(({ path }) => path);
    const edited = (0,collections/* unique */.Am)(paths.flatMap((path) => base.project.documentAt(path)?.reading ?? []));
    const isContained = !(0,needs/* changesSettings */.V9)(paths) &&
        (0,spec_files/* sameModules */.st)(before.files.registry, after.files.registry) &&
        edited.every((reading) => (0,json_value/* sameJson */.Vk)(offerOf(before, reading), offerOf(after, reading)));
    if (!isContained)
        return null;
    // What is not edited is the same in both trees, and the base comes from the cache, which is quick to search.
    const identities = redefined(before, after, edited, concepts);
    const prose = new Set([
        ...paths.filter((path) => base.project.isReading(path)),
        ...before.readings.mentioning(identities).map(({ path }) => path),
    ]);
    const documents = [...edited, ...prose, ...before.metadata.mentioning(identities).map(({ reading }) => reading)];
    const moduleIds = new Set([...identities, ...documents.flatMap((reading) => base.project.ownersAt(reading))]);
    // A relation's meaning may be prose in another Module's reading.
    for (const { id, block } of after.modulesMentioning([...prose]))
        if ([...block.uses, ...block.contains].some(({ meaning }) => prose.has(meaning?.split('#', 1)[0] ?? '')))
            moduleIds.add(id);
    const conceptIds = (0,collections/* unique */.Am)([
        ...[...concepts, ...before.concepts.mentioning(identities)].map(({ id }) => id),
        ...displaced(before, after),
    ]);
    const focused = (snapshot, specs) => {
        const modules = [...moduleIds].flatMap((id) => specs.modules.get(id) ?? []);
        const owned = (0,collections/* unique */.Am)(modules.flatMap((module) => module.documents));
        const focus = {
            modules,
            metadata: owned.flatMap((path) => specs.metadata.get(path) ?? []),
            readings: owned.flatMap((path) => specs.readings.get(path) ?? []),
            concepts: conceptIds.flatMap((id) => specs.concepts.get(id) ?? []),
            bindings: snapshot.project.outline.bindings.filter(({ module }) => moduleIds.has(module)),
        };
        return { ...snapshot, focus };
    };
    return { base: focused(base, before), head: focused(head, after) };
}

;// CONCATENATED MODULE: ./src/judge/structure.ts








const inspectWith = (rule, snapshot) => rule.inspect(snapshot).map((details) => (0,judge_rule/* findingOf */.h)(rule, details));
/** Every structure finding of a tree that was loaded whole. */
const allStructureFindings = (snapshot) => rules/* STRUCTURE_RULES */.ar.flatMap((rule) => inspectWith(rule, snapshot));
/**
 * The findings with a fault that the old ones lack. They are counted, so one old fault excuses only itself.
 * A fault may go from one of the `moved` files to another, and stay old.
 */
function withNewFaults(findings, old, moved = new Set()) {
    const keysOf = ({ rule, place, subject, faults = [''] }) => faults.map((fault) => [rule, place && moved.has(place.path) ? '' : place?.path, subject, fault].join('\0'));
    const excuses = (0,collections/* groupBy */.$z)(old.flatMap(keysOf), (key) => key);
    return findings.filter((finding) => keysOf(finding).filter((key) => !excuses.get(key)?.pop()).length > 0);
}
/** A stale record is always reported, but blocks only the change that touches it or its block. */
function staleRecords({ base, head }) {
    const untouched = (module = '') => {
        if (base.project === head.project)
            return true;
        const [before, after] = [(0,comparison/* specsOf */.Qw)(base).modules.get(module), (0,comparison/* specsOf */.Qw)(head).modules.get(module)];
        return (before?.mainDocument === after?.mainDocument &&
            (0,json_value/* sameJson */.Vk)(before?.mirror, after?.mirror) &&
            (0,json_value/* sameJson */.Vk)(before?.block.json, after?.block.json));
    };
    return project/* registryMirror */.fD
        .inspect(head)
        .map((details) => (untouched(details.subject) ? { ...details, severity: 'warning' } : details));
}
const tiesOf = (concept) => concept && [concept.owner, concept.explanation, concept.references];
/** The structure findings that the head has and the base does not, so that an old fault blocks nobody else. */
function introducedFindings({ comparison, specDifference }) {
    const { base, head, situation } = comparison;
    if (situation.kind === 'removal')
        return [];
    if (situation.kind === 'adoption')
        return allStructureFindings(head);
    if (situation.kind === 'repair')
        return allStructureFindings(head).map((finding) => ({ ...finding, severity: 'warning' }));
    const parts = (0,needs/* changedParts */.Ty)(comparison.changes.map(({ path }) => path), base.project);
    if (specDifference.concepts.some(({ before, after }) => !(0,json_value/* sameJson */.Vk)(tiesOf(before), tiesOf(after))))
        parts.add('concepts');
    const moved = (0,collections/* lazy */.RZ)(() => new Set(comparison.changes.flatMap(({ path, before, after }) => (before && after ? [] : path))));
    const newIn = (trees, rule) => {
        const findings = inspectWith(rule, trees.head);
        return findings.length > 0 ? withNewFaults(findings, inspectWith(rule, trees.base), moved()) : [];
    };
    const near = narrowed(comparison, specDifference.concepts);
    return rules/* STRUCTURE_RULES */.ar.flatMap((rule) => {
        if (rule === project/* registryMirror */.fD)
            return staleRecords(comparison).map((details) => (0,judge_rule/* findingOf */.h)(rule, details));
        if (!parts.has('metadata') && !rule.reads.some((part) => part === 'listing' || parts.has(part)))
            return [];
        // A finding may name every Module that shares its fault, so what is reported comes from the whole trees.
        return near && newIn(near, rule).length === 0 ? [] : newIn(comparison, rule);
    });
}

;// CONCATENATED MODULE: ./src/judge/judge.ts
// Runs the rules on the facts of a change.
















const BASE_UNREADABLE = 'base-unreadable';
/** `warn` mode turns every error into a warning. */
const underMode = ({ mode }, findings) => mode === 'warn'
    ? findings.map((finding) => finding.severity === 'error' ? { ...finding, severity: 'warning', wouldBlock: true } : finding)
    : findings;
function runRules(facts, rules) {
    const refusals = (0,write_table/* refusalsOf */.he)(facts);
    return rules.flatMap((rule) => rule.check(facts, refusals).map((details) => (0,judge_rule/* findingOf */.h)(rule, details)));
}
const MOST_STRAYS_READ = 1000;
/** The strays of a change that has very many. They block it whatever they hold, so they are not read. */
function hopelessPaths(facts) {
    const isLarge = facts.changes.length > MOST_STRAYS_READ && facts.comparison.situation.kind === 'change';
    const strays = isLarge ? (0,write_table/* refusalsOf */.he)(facts) : [];
    return new Set(strays.length > MOST_STRAYS_READ ? strays.map(({ claimed }) => claimed.change.path) : []);
}
const UNDECLARED = {
    source: 'flags',
    modules: [],
    taskTypes: [...declaration_declaration/* DEFAULT_TASK_TYPES */.K8],
    onlyPaths: null,
    changedPromises: null,
    evidence: null,
};
function factsOf(comparison, resolved, agentSign) {
    const { raw = null, declaration = UNDECLARED, problems = [] } = resolved ?? {};
    const stated = raw?.fields ?? {};
    const { kind } = comparison.situation;
    const isProject = kind === 'adoption' || declaration.taskTypes.includes('project');
    return (0,implicit/* withImplicit */.S)({
        comparison,
        policy: comparison.base.project.policy,
        declaration,
        rawDeclaration: Object.keys(stated).some((key) => key !== 'evidence') ? raw : null,
        stated,
        declared: new Set(declaration.modules),
        isDeclared: (0,declaration_declaration/* settlesModules */.OA)(stated),
        isProject,
        isCompose: !isProject && declaration.taskTypes.includes('compose'),
        agentSign,
        problems,
        ...(0,facts/* changeFacts */.S8)(comparison, comparison.changes, kind === 'unreadable' ? spec_change/* NO_SPEC_DIFFERENCE */.A : (0,spec_change/* specDifference */.z)(comparison)),
        pullRequest: null,
        content: new Map(),
        dependencyChange: facts/* NO_DEPENDENCY_CHANGE */.H4,
        testChange: facts/* NO_TEST_CHANGE */.w9,
        baseProgress: null,
    });
}
/** A write that is only supposed has no content yet, and a later one can finish the structure. */
const BOUNDARY_RULES = rules/* CHANGE_RULES */.PB.filter(({ kind, readsContent }) => ['write', 'declaration', 'promise'].includes(kind) && !readsContent);
const rulesFor = (step) => (step ? BOUNDARY_RULES : rules/* CHANGE_RULES */.PB);
function changeFindings(facts, rules) {
    const findings = runRules(facts, rules);
    // One finding is enough for a file that is refused and has no owner.
    const refused = new Set(findings.filter(({ kind }) => kind === 'write').map(({ place }) => place?.path));
    const structure = introducedFindings(facts).filter(({ rule, place }) => rule !== unbound/* bindsUnbound */.Y9.id || !refused.has(place?.path));
    return [...findings, ...structure].map((finding) => (0,joining/* withJoiners */.LW)(finding, facts.declared));
}
function judge(facts, rules, step) {
    const { situation, root } = facts.comparison;
    if (situation.kind === 'unreadable')
        return { status: 'blocked', findings: (0,project/* unreadableFindings */.wX)(situation.faults), facts, concerns: () => impact/* NO_CONCERNS */.CL };
    if ('faults' in situation && situation.faults.length > 0 && !facts.isProject) {
        throw new failure/* NeedsWiderDeclaration */.$s(BASE_UNREADABLE, `The base's spec files cannot be read: ${(0,spec_files/* describeFaults */.ZM)(situation.faults, root)}.`, 'Repair them in a change that declares "Task-Type: project" (locally, `writeset declare --task-type project`).');
    }
    const findings = underMode(facts.policy, step ? runRules(stepFacts(facts, step), rules) : changeFindings(facts, rules));
    return { status: (0,finding/* statusOf */.c2)(findings), findings, facts, concerns: () => (step ? impact/* NO_CONCERNS */.CL : (0,impact/* concernsOf */.L9)(facts)) };
}


/***/ })

};
