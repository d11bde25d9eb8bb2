export const id = 642;
export const ids = [642,345];
export const modules = {

/***/ 642:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  blockedReport: () => (/* binding */ blockedReport),
  changeReport: () => (/* binding */ changeReport),
  faultsReport: () => (/* binding */ faultsReport),
  findingsReport: () => (/* binding */ findingsReport)
});

// EXTERNAL MODULE: ./src/read/code-owners.ts
var code_owners = __webpack_require__(7568);
// EXTERNAL MODULE: ./src/read/comparison.ts + 1 modules
var comparison = __webpack_require__(8959);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/formats/encoding.ts + 14 modules
var encoding = __webpack_require__(5596);
// EXTERNAL MODULE: ./src/model/formats/json.ts + 2 modules
var json = __webpack_require__(3956);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
;// CONCATENATED MODULE: ./src/read/lines.ts
// Finds the lines of places in JSON files. Only a report needs them, so a passing hook never loads this.





const keyOf = ({ tree = 'head', path, at }) => JSON.stringify([tree, path, at]);
const hasPointer = (place) => typeof place.at === 'object';
async function readLines(pair, places) {
    const trees = await (0,comparison/* projectTrees */.Fp)(pair);
    const lines = new Map();
    const distinct = new Map(places.filter(hasPointer).map((place) => [keyOf(place), place]));
    for (const [tree, inTree] of (0,collections/* groupBy */.$z)(distinct.values(), (place) => place.tree ?? 'head')) {
        const byFile = (0,collections/* groupBy */.$z)(inTree, ({ path }) => path);
        for (const [path, content] of await trees[tree].read([...byFile.keys()], limits/* LIMITS */.b1.fileBytes)) {
            const inFile = byFile.get(path) ?? [];
            const positions = 'bytes' in content
                ? (0,json/* positionsOf */.q$)((0,encoding/* decodeText */.g7)(content.bytes), inFile.map(({ at }) => at))
                : [];
            for (const [index, place] of inFile.entries()) {
                const line = positions[index]?.line;
                if (line !== undefined)
                    lines.set(keyOf(place), line);
            }
        }
    }
    return (place) => (typeof place.at === 'number' ? place.at : place.at ? (lines.get(keyOf(place)) ?? null) : null);
}

// EXTERNAL MODULE: ./src/read/verifications.ts + 1 modules
var verifications = __webpack_require__(1404);
// EXTERNAL MODULE: ./src/judge/facts.ts
var judge_facts = __webpack_require__(3876);
// EXTERNAL MODULE: ./src/judge/finding.ts
var finding = __webpack_require__(8118);
// EXTERNAL MODULE: ./src/judge/impact/impact.ts + 1 modules
var impact_impact = __webpack_require__(59);
// EXTERNAL MODULE: ./src/declaration/declaration.ts
var declaration_declaration = __webpack_require__(2200);
// EXTERNAL MODULE: ./src/judge/judge.ts + 3 modules
var judge = __webpack_require__(9345);
// EXTERNAL MODULE: ./src/judge/ownership/write-table.ts
var write_table = __webpack_require__(8199);
// EXTERNAL MODULE: ./src/model/formats/globs.ts
var globs = __webpack_require__(3753);
// EXTERNAL MODULE: ./src/model/naming.ts
var naming = __webpack_require__(8405);
// EXTERNAL MODULE: ./src/model/people.ts
var people = __webpack_require__(3450);
// EXTERNAL MODULE: ./src/model/policy.ts
var model_policy = __webpack_require__(979);
;// CONCATENATED MODULE: ./src/report/fixes/bot-entry.ts
// The entry of the policy's `bots` that would let a bot's pull request write what it was refused.









/** A name that comes in several folders, as a manifest's does, stands for all of them. */
const globsFor = (paths) => [...(0,collections/* groupBy */.$z)(paths, naming/* baseNameOf */.mv)].flatMap(([name, alike]) => alike.length > 1 ? `**/${(0,globs/* literalGlob */.Iq)(name)}` : alike.map(globs/* literalGlob */.Iq));
/** Null where the entry needs no limit. A bot's branches share their first folder, if they have one. */
function branchFor(policy, { author, headBranch }) {
    const limits = (0,model_policy/* botEntriesOf */.th)(policy, author).flatMap(({ branch }) => branch ?? []);
    const matching = limits.find((glob) => (0,model_policy/* matchesAny */._I)([glob], headBranch));
    if (matching)
        return matching.glob;
    const isShared = (0,people/* sameName */.q)(author, people/* WORKFLOW_ACCOUNT */.u) || limits.length > 0;
    return isShared && headBranch !== '' ? (0,globs/* literalGlob */.Iq)(headBranch).replace(/\/.*/, '/**') : null;
}
function suggestedBot({ facts, findings }) {
    const { policy, pullRequest, comparison, declaration } = facts;
    if (!pullRequest || comparison.situation.kind !== 'change' || !findings.some(finding/* forbidsWriting */.WW))
        return null;
    if (!pullRequest.author.endsWith('[bot]') && (0,model_policy/* botEntriesOf */.th)(policy, pullRequest.author).length === 0)
        return null;
    // With an entry, the description and the title are no longer read.
    const unaided = declaration.source === 'trailers' ? facts : { ...(0,judge.factsOf)(comparison, null, facts.agentSign), pullRequest };
    const refused = (0,declaration_declaration/* writesAnything */.lR)(unaided.declaration.taskTypes) ? (0,write_table/* refusalsOf */.he)(unaided).filter(write_table/* botsCanAllow */.ao) : [];
    if (refused.length === 0)
        return null;
    const branch = branchFor(policy, pullRequest);
    const paths = globsFor(refused.map(({ claimed }) => claimed.change.path));
    return { author: pullRequest.author, ...(branch !== null && { branch }), paths };
}

// EXTERNAL MODULE: ./src/declaration/format.ts
var format = __webpack_require__(7409);
// EXTERNAL MODULE: ./src/declaration/precedence.ts
var precedence = __webpack_require__(38);
// EXTERNAL MODULE: ./src/report/fixes/context.ts
var context = __webpack_require__(7041);
// EXTERNAL MODULE: ./src/report/fixes/shell.ts
var shell = __webpack_require__(9852);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(1933);
// EXTERNAL MODULE: ./src/model/words.ts
var words = __webpack_require__(6768);
;// CONCATENATED MODULE: ./src/report/fixes/withdraw.ts
// The commands that take paths out of a change. None may lose work: docs/fixes.md says why each is safe.




const MOST_SPELLED_OUT = 10;
/** Git reads wildcards and a leading colon in a path, unless it is told not to. */
function pathspec(path) {
    // A shell drops the newline that ends a word.
    if (path.endsWith('\n'))
        return `:(glob)${path.slice(0, -1).replace(/[*?[\\]/g, '\\$&')}[\n]`;
    return /^:|[*?[\\]/.test(path) ? `:(literal)${path}` : path;
}
/** A shell drops the newline that ends a word, and `withdraw` drops the slash that protects it. */
const operand = (path) => path.replace(/^-/, './-').replace(/\n$/, '\n/');
/** Many paths as the outermost directories that hold no other changed path. */
function shortened(paths, { differing }) {
    if (differing === null || paths.length <= MOST_SPELLED_OUT)
        return paths;
    const withdrawn = new Set(paths);
    const isWhole = (0,collections/* memoized */.x)((directory) => differing.below(directory).every((path) => withdrawn.has(path)));
    return (0,collections/* unique */.Am)(paths.map((path) => (0,model_paths/* directoriesOf */.Pv)(path).find(isWhole) ?? path));
}
function withdrawCommand(paths, fixContext, ...flags) {
    const { withdrawProgram, restoreFrom } = fixContext;
    const operands = shortened(paths, fixContext).map(operand);
    return (0,shell/* shellLine */.Tg)([...withdrawProgram, 'withdraw', `--source=${restoreFrom}`, ...flags, ...operands]);
}
const gitAtTop = ({ toTop }) => ['git', ...(toTop === '' ? [] : ['-C', toTop])];
function fromIndex({ paths, them, undoEarlier }, fixContext) {
    const { restoreFrom, fragile } = fixContext;
    const text = `${undoEarlier ?? `leave ${them} out of the commit`}; your edits stay in the working tree`;
    if (paths.some((path) => fragile.has(path) || path.endsWith('\n')))
        return [`${text}, and any other version in a new stash`, withdrawCommand(paths, fixContext, '--staged')];
    const git = gitAtTop(fixContext);
    const pathspecs = shortened(paths, fixContext).map(pathspec);
    return [text, (0,shell/* shellLine */.Tg)([...git, 'restore', '--staged', `--source=${restoreFrom}`, '--', ...pathspecs])];
}
function fromCommits({ paths, them }, fixContext) {
    const { committed, branch, isCheckedOut, isTip, operation } = fixContext;
    const undo = `undo the change to ${them} in a new commit`;
    if (operation !== null)
        return [`finish or abort the ${operation} that is in progress, then ${undo}`];
    if (!isTip)
        return [`on a local branch that ends at this commit, ${undo}, and go on with that branch`];
    if (!paths.every((path) => committed.has(path)))
        return [`merge the base branch, and ${undo}`];
    const elsewhere = isCheckedOut || branch === null ? [] : ['--branch', branch];
    return [
        `undo ${them} in a new commit; the earlier commits keep the edits, and working files stay as they are`,
        withdrawCommand(paths, fixContext, '--staged', '--commit', ...elsewhere),
    ];
}
const STASHED = 'your edits go to a new stash, and `git stash pop` brings them back';
function fromWorkingTree({ paths, them, undoEarlier }, fixContext) {
    const isCommit = ['working-commit', 'partial-commit'].includes(fixContext.surface);
    const why = isCommit ? `this commit takes ${them} from the working tree, so ` : '';
    return [`${undoEarlier ?? `${why}set ${them} aside`}; ${STASHED}`, withdrawCommand(paths, fixContext)];
}
/** A patch writes nothing in the Git directory, and is refused if a file has changed since the tree that keeps it. */
function byPatch({ paths, them }, fixContext) {
    const { keptIn, restoreFrom, perhapsUnignored } = fixContext;
    if (paths.some((path) => perhapsUnignored.has(path)))
        return [
            `Git may have ignored ${them} until .gitignore was changed, so put its lines back, and delete no older file`,
        ];
    if (keptIn === null)
        return [`undo your own edits to ${them}; \`git show ${restoreFrom}:PATH\` prints a file as it was`];
    const git = gitAtTop(fixContext);
    const pathspecs = shortened(paths, fixContext).map(pathspec);
    const patch = [...git, 'diff-tree', '-p', '--binary', keptIn, restoreFrom, '--', ...pathspecs];
    return [
        `put ${them} back; \`git show ${keptIn}:PATH\` will still print a file as it is now`,
        `${(0,shell/* shellLine */.Tg)(patch)} | ${(0,shell/* shellLine */.Tg)([...git, 'apply', '--whitespace=nowarn'])}`,
    ];
}
/** `git commit PATH` takes every other path from HEAD, and refuses a name that Git no longer knows. */
function fromPartialCommit(strays, fixContext) {
    const { paths, them } = strays;
    const { committed, onlyCommitted, added, operation } = fixContext;
    const needsCommit = paths.some((path) => onlyCommitted.has(path));
    const unknown = paths.filter((path) => added.has(path) && !onlyCommitted.has(path) && (needsCommit || !committed.has(path)));
    const then = unknown.length > 0 ? `; then commit without naming ${(0,words/* listed */.KE)(unknown, 4)}` : '';
    if (!needsCommit) {
        const [text, command] = fromWorkingTree(strays, fixContext);
        return [text + then, command];
    }
    const only = '`git commit PATH` leaves the earlier commits as they are';
    if (operation !== null && operation !== 'rebase')
        return [`${only}, so \`git add\` the files that you named, and commit with no path`];
    return [
        `${only}, so undo ${them} in a new commit, which an --amend would then change; ${STASHED}${then}`,
        withdrawCommand(paths, fixContext, '--commit'),
    ];
}
function adviceFor(strays, fixContext) {
    const { surface, operation, submodules, restoreFrom } = fixContext;
    const { them, paths } = strays;
    if (surface === 'pull-request')
        return [`take ${them} out of this pull request`];
    if (surface === 'bare')
        return [`in a clone, undo the change to ${them}`];
    if (surface === 'single-commit')
        return [`copy ${them} to a branch, then take ${them} out of that commit with \`git rebase -i\` or an amend`];
    if (surface === 'commits')
        return fromCommits(strays, fixContext);
    const hasSubmodule = paths.some((path) => submodules.has(path));
    // Edits that stayed in the working tree would stop the next step of a rebase, or of a series of picks.
    if (surface === 'index' && (operation === null || operation === 'merge' || hasSubmodule))
        return fromIndex(strays, fixContext);
    if (hasSubmodule)
        return [`put ${them} back as at ${restoreFrom}; for a submodule, check out the commit that was recorded there`];
    if (surface === 'unattended')
        return byPatch(strays, fixContext);
    return surface === 'partial-commit' ? fromPartialCommit(strays, fixContext) : fromWorkingTree(strays, fixContext);
}
/** How to withdraw some paths, which are from the top of the repository. */
function withdrawFix(strays, fixContext) {
    const { movedFrom, onlyCommitted } = fixContext;
    const paths = (0,collections/* unique */.Am)([...strays, ...strays.flatMap((path) => movedFrom.get(path) ?? [])]);
    const pronoun = strays.length > 1 ? 'them' : 'it';
    const isEarlier = paths.every((path) => onlyCommitted.has(path));
    const [text, command = null] = adviceFor({
        paths,
        them: paths.length > 1 && strays.length === 1 ? 'the whole move' : pronoun,
        undoEarlier: isEarlier ? `undo what this branch's earlier commits did to ${pronoun}` : null,
    }, fixContext);
    return { kind: 'withdraw', text, command };
}

;// CONCATENATED MODULE: ./src/report/fixes/inherited.ts



const BASES = "a long-lived base belongs in the policy's `bases`";
const isInherited = ({ inheritance }, path) => path !== null && (inheritance?.paths.has(path) ?? false);
const originOf = ({ branch, commit, base, hasLanded }) => `this came with the commits ${branch === null ? `up to ${commit}` : `of ${branch}`}${hasLanded ? `, which ${base} has since squashed or rebased` : ''}`;
const rebaseOf = ({ base, commit }, { branch, isCheckedOut }) => (0,shell/* shellLine */.Tg)(['git', 'rebase', '--onto', base, commit, ...(isCheckedOut || branch === null ? [] : [branch])]);
/** What to do in place of `declare --base`, where that would be refused or would change nothing. */
function withoutDeclaring(inheritance, fixContext) {
    const { base, hasLanded, isBehind } = inheritance;
    const parent = inheritance.branch ?? inheritance.commit;
    const { baseSetBy, checkArguments, isLocalBranch } = fixContext;
    const rebase = `leave those commits behind with \`${rebaseOf(inheritance, fixContext)}\``;
    if (checkArguments.includes('--base'))
        return `check against ${parent} with --base`;
    if (baseSetBy === null && isLocalBranch && !isBehind)
        return null;
    if (hasLanded)
        return rebase;
    if (baseSetBy === 'push')
        return `land ${parent} on ${base} first, or ${rebase}`;
    if (isBehind)
        return `merge ${base} into ${parent}, merge that into this branch, and name it with \`declare --base\``;
    const declare = `\`${(0,context/* commandFor */.Fw)(fixContext, ['declare', '--base', parent])}\``;
    return isLocalBranch
        ? `ask whoever set WRITESET_MODULES to run ${declare}`
        : `create a local branch with \`git switch -c\`, and run ${declare}`;
}
/** A rebase needs a clean tree and may conflict, so it is never the command. */
function baseFix(inheritance, fixContext) {
    const { branch, isCheckedOut } = fixContext;
    const words = withoutDeclaring(inheritance, fixContext);
    const declaring = inheritance.hasLanded
        ? `before the pull request run \`${rebaseOf(inheritance, fixContext)}\`, and until then name them as the base`
        : "name that as this branch's base";
    const elsewhere = isCheckedOut || branch === null ? [] : ['--branch', branch];
    const declare = ['declare', '--base', inheritance.branch ?? inheritance.commit, ...elsewhere];
    return {
        kind: 'declare',
        text: `${originOf(inheritance)}, so ${words ?? declaring} (${BASES})`,
        command: words === null ? (0,context/* commandFor */.Fw)(fixContext, declare) : null,
    };
}
/** The fixes of a finding on a path that the other branch changed. `toFix` words a remedy as usual. */
function inheritedFixes(path, remedies, inheritance, fixContext, toFix) {
    const lead = baseFix(inheritance, fixContext);
    if (!inheritance.editedSince.has(path))
        return [lead, ...remedies.filter(({ kind }) => kind === 'declare' || kind === 'boundary').map(toFix)];
    const others = remedies.filter(({ kind }) => kind !== 'withdraw').map(toFix);
    if (others.length === remedies.length)
        return [lead, ...others];
    // The branch's own edit on top is still a stray, and goes back to the other branch's version.
    const own = withdrawFix([path], { ...fixContext, restoreFrom: inheritance.commit });
    const text = `${lead.text}; for this branch's own edit on top, ${own.text}`;
    return [{ ...lead, text, command: lead.command && [lead.command, own.command ?? []].flat().join(' && ') }, ...others];
}
/** An agent may not choose its own base, and must not undo these commits either. */
function inheritedForAgent(inheritance, fixContext) {
    const remedy = inheritance.hasLanded
        ? rebaseOf(inheritance, fixContext)
        : commandFor(fixContext, ['declare', '--base', inheritance.branch ?? inheritance.commit]);
    return {
        kind: 'declare',
        text: `${originOf(inheritance)}, so leave their work as it is, and ask the user to run \`${remedy}\` (${BASES})`,
        command: null,
    };
}
const ARRIVALS = {
    others: { origin: "someone else's commits", remedy: `if those have landed, run \`git fetch\` (${BASES})` },
    merge: { origin: 'the commits that are being merged', remedy: 'if those have landed, run `git fetch`' },
    'local-base': { origin: 'commits of the base branch that are not pushed', remedy: 'push those first' },
};
/** It stands in place of the withdrawal. */
const arrivalFix = (arrival) => ({
    kind: 'declare',
    text: `this came with ${ARRIVALS[arrival].origin}, so leave their work as it is; ${ARRIVALS[arrival].remedy}`,
    command: null,
});
const arrivalForAgent = (arrival) => ({
    kind: 'declare',
    text: `this came with ${ARRIVALS[arrival].origin}, so leave their work as it is, and tell the user`,
    command: null,
});

;// CONCATENATED MODULE: ./src/report/fixes/fixes.ts
// Turns a rule's remedy into words and a command that work where the verdict is shown.







const givenKeys = (fields) => declaration_declaration/* KEYS */.Rk.filter((key) => fields[key] !== undefined);
const flagsFor = (fields, keys) => keys.flatMap((key) => {
    const value = (0,format/* formatValue */.Fl)(fields, key, ',');
    return value === null ? [] : [`--${declaration_declaration/* KEY_NAMES */.Vx[key].toLowerCase()}`, value];
});
const applied = (fields, remedy) => remedy.replace ? remedy.fields : (0,precedence/* widen */.oP)(fields, remedy.fields);
/** All that some remedies add, so that thousands of them widen the declaration once. */
function joined(remedies) {
    const sum = {};
    for (const key of ['modules', 'taskTypes', 'onlyPaths', 'changedPromises']) {
        const values = remedies.flatMap(({ fields }) => fields[key] ?? []);
        if (values.length > 0)
            sum[key] = values;
    }
    return sum;
}
/** The lines for a pull request's body that apply some remedies. */
function linesToPaste(rawDeclaration, remedies) {
    const stated = rawDeclaration?.fields ?? {};
    const restated = remedies.findLast(({ replace }) => replace)?.fields ?? stated;
    const added = joined(remedies.filter(({ replace }) => !replace));
    // The remedy that brings `compose` lists each type that the change needs, so the default ones need not stay.
    const wanted = (0,precedence/* widen */.oP)(added.taskTypes?.includes('compose') ? { taskTypes: [], ...restated } : restated, added);
    const changed = declaration_declaration/* KEYS */.Rk.filter((key) => (0,format/* formatValue */.Fl)(wanted, key) !== (0,format/* formatValue */.Fl)(stated, key));
    const isProject = wanted.taskTypes?.includes('project') ?? false;
    // A body that names Modules or `project` hides the trailers, so it must repeat what they gave.
    const hidesOthers = rawDeclaration?.source !== 'body' && changed.length > 0 && (changed.includes('modules') || isProject);
    const keys = hidesOthers
        ? declaration_declaration/* KEYS */.Rk.filter((key) => changed.includes(key) || (rawDeclaration?.origins[key] !== 'body' && !isImplied(wanted, key)))
        : changed;
    return (0,format/* formatLines */.xM)(wanted, keys);
}
const isImplied = (fields, key) => key === 'taskTypes' && fields.taskTypes?.toSorted().join() === 'implement,specify';
function declareFix(remedy, rawDeclaration, fixContext) {
    const fix = (text, words) => ({
        kind: 'declare',
        text,
        command: words ? (0,context/* commandFor */.Fw)(fixContext, words) : null,
    });
    const lines = linesToPaste(rawDeclaration, [remedy])
        .map((line) => `"${line}"`)
        .join(' and ');
    const pasting = fix(`${remedy.text}: put ${lines} in ${fixContext.declaresIn}`);
    if (fixContext.surface === 'pull-request')
        return pasting;
    const keys = givenKeys(remedy.fields);
    const origins = [
        rawDeclaration?.origins.modules,
        ...keys.map((key) => rawDeclaration?.origins[key]),
        rawDeclaration?.fields.taskTypes?.includes('project') && rawDeclaration.origins.taskTypes,
    ];
    if (origins.includes('flags')) {
        const wanted = applied(rawDeclaration?.fields ?? {}, remedy);
        return fix(remedy.text, ['check', ...fixContext.checkArguments, ...flagsFor(wanted, declaration_declaration/* KEYS */.Rk)]);
    }
    if (origins.includes('environment')) {
        return fix('the boundary comes from WRITESET_MODULES or WRITESET_TASK_TYPE: if the task needs more, stop and ask whoever set it');
    }
    if (fixContext.surface === 'bare')
        return pasting;
    if (fixContext.surface === 'single-commit' && rawDeclaration?.source === 'trailers') {
        if (fixContext.branch === null || !fixContext.isLocalBranch)
            return fix(`${remedy.text}: amend that commit's trailers to say ${lines}`);
        // The commit-msg hook would replace typed trailers with the branch's declaration, so that is what must change.
        const declare = (0,context/* commandFor */.Fw)(fixContext, ['declare', ...flagsFor(applied(rawDeclaration.fields, remedy), declaration_declaration/* KEYS */.Rk)]);
        return fixContext.isTip && fixContext.isCheckedOut && fixContext.operation === null
            ? { ...fix(`${remedy.text}, and amend the commit`), command: `${declare} && git commit --amend --only --no-edit` }
            : fix(`${remedy.text}: on ${fixContext.branch}, run \`${declare}\`, and reword that commit with \`git rebase -i\``);
    }
    if (fixContext.branch === null)
        return fix(`${remedy.text}: no branch is checked out, so create one with \`git switch -c\`, then run \`writeset declare\``);
    if (!fixContext.isLocalBranch)
        return fix(`${remedy.text}: there is no local branch ${fixContext.branch}, so create it, then run \`writeset declare\``);
    const adding = rawDeclaration !== null && !remedy.replace ? ['--add'] : [];
    const branch = fixContext.isCheckedOut ? [] : ['--branch', fixContext.branch];
    const flags = flagsFor(remedy.fields, keys.filter((key) => key !== 'modules'));
    return fix(remedy.text, ['declare', ...adding, ...(remedy.fields.modules ?? []), ...flags, ...branch]);
}
const AFTER_EDITING = {
    commits: ', and commit the result',
    'single-commit': ', and commit the result',
    'pull-request': ', and commit the result',
    'partial-commit': ', and name the files that it writes to `git commit` too',
};
function toFix(remedy, path, { rawDeclaration, fixContext, root }) {
    if (remedy.kind === 'declare')
        return declareFix(remedy, rawDeclaration, fixContext);
    if (remedy.kind === 'withdraw')
        return withdrawFix(path === null ? [] : [path], fixContext);
    if (remedy.kind === 'boundary')
        return { kind: 'declare', text: remedy.text, command: null };
    if (!remedy.args)
        return { kind: 'edit', text: remedy.text, command: null };
    const { surface, branch, isCheckedOut, toTop } = fixContext;
    if (surface === 'bare')
        return { kind: 'edit', text: `in a clone, ${remedy.text}`, command: null };
    const fromHere = (projectPath) => (toTop + root + projectPath).replace(/^-/, './-');
    const words = remedy.args.map((word) => (typeof word === 'string' ? word : fromHere(word.path)));
    // What these commands write must reach the commit too, or it is blocked again. `commit -a` takes no new file.
    const stages = surface === 'index' || (words[0] === 'new' && ['working-commit', 'partial-commit'].includes(surface));
    const command = (0,context/* commandFor */.Fw)(fixContext, [...words, ...(stages ? ['--stage'] : [])]);
    const afterwards = AFTER_EDITING[surface] ?? '';
    // Here it would edit the files of another branch.
    if (!isCheckedOut) {
        const text = `where ${branch ?? 'that commit'} is checked out, ${remedy.text} with \`${command}\`${afterwards}`;
        return { kind: 'edit', text, command: null };
    }
    return { kind: 'edit', text: remedy.text + afterwards, command };
}
/** `path` is the finding's, from the top of the repository. */
function fixWriter(inputs) {
    const { fixContext } = inputs;
    const forAnyPath = (0,collections/* memoized */.x)((remedy) => toFix(remedy, null, inputs));
    return (remedies, path) => {
        const usual = (remedy) => remedy.kind === 'withdraw' ? toFix(remedy, path, inputs) : forAnyPath(remedy);
        if (path === null || remedies.length === 0)
            return remedies.map(usual);
        const { inheritance, arrivals } = fixContext;
        if (inheritance?.paths.has(path))
            return inheritedFixes(path, remedies, inheritance, fixContext, usual);
        const arrival = arrivals.get(path);
        return remedies.map((remedy) => (arrival && remedy.kind === 'withdraw' ? arrivalFix(arrival) : usual(remedy)));
    };
}

// EXTERNAL MODULE: ./src/judge/impact/reviewers.ts
var reviewers = __webpack_require__(4998);
;// CONCATENATED MODULE: ./src/report/reviewers.ts



function withReviewers(impact, { comparison, changes }, codeOwners) {
    const changed = (0,reviewers/* reviewSharesOf */.g)(comparison, codeOwners, changes);
    const concerned = impact.map((item) => ({
        ...item,
        shares: changed.get(item.module) ?? [{ reviewers: (0,reviewers/* reviewersOf */.G)(comparison, codeOwners, item.module), paths: [] }],
    }));
    const duties = concerned
        .filter(({ global }) => !global)
        .flatMap(({ module, shares }) => shares.flatMap(({ reviewers, paths }) => reviewers.map((name) => ({ name: (0,people/* parseName */.$q)(name).name, module, paths }))));
    return {
        impact: concerned.map(({ shares, via, ...item }) => ({
            ...item,
            reviewers: (0,collections/* unique */.Am)(shares.flatMap(({ reviewers }) => reviewers)),
            via,
        })),
        reviewers: [...(0,collections/* groupBy */.$z)(duties, ({ name }) => name.toLowerCase()).values()].map((own) => ({
            name: own[0]?.name ?? '',
            paths: (0,collections/* sortedUnique */.Z$)(own.flatMap(({ paths }) => paths)),
            modules: (0,collections/* unique */.Am)(own.map(({ module }) => module)),
        })),
    };
}

;// CONCATENATED MODULE: ./src/report/to-report.ts
// A verdict as the report that people and programs read: lines looked up, fixes worded, paths from the top.








const placesInFindings = (findings) => [
    ...findings.flatMap(({ place }) => place ?? []),
    ...(0,collections/* unique */.Am)(findings.map(({ related }) => related)).flatMap((places) => places ?? []),
];
/** The places whose lines the report gives. */
const placesIn = ({ findings, facts }) => [
    ...placesInFindings(findings),
    ...facts.specDifference.promises.map(({ place }) => place),
];
const SEVERITY_ORDER = { error: 0, warning: 1, note: 2 };
const headLine = (place, lineOf) => !place || place.tree === 'base' ? null : lineOf(place);
const toRelated = (place, lineOf, root) => ({
    path: root + place.path,
    line: lineOf(place),
    message: place.message,
    tree: place.tree ?? 'head',
});
/** Findings that share their Modules, places or remedies go on sharing them. */
function findingReporter(lineOf, inputs) {
    const { root } = inputs;
    const sorted = (0,collections/* memoized */.x)((modules) => (0,collections/* sortedUnique */.Z$)(modules ?? []));
    const placed = (0,collections/* memoized */.x)((related) => (related ?? []).map((place) => toRelated(place, lineOf, root)));
    const fixesOf = fixWriter(inputs);
    return (finding) => {
        const path = finding.place ? root + finding.place.path : null;
        return {
            rule: finding.rule,
            severity: finding.severity,
            ...(finding.wouldBlock && { wouldBlock: true }),
            path,
            line: headLine(finding.place, lineOf),
            subject: finding.subject ?? null,
            modules: sorted(finding.modules),
            message: finding.isCause ? `${path} ${finding.message}` : finding.message,
            cause: finding.isCause ? finding.message : null,
            related: placed(finding.related),
            fixes: fixesOf(finding.remedies, path),
        };
    };
}
function toFindingsReport(found, lineOf, inputs) {
    // The right base may clear many findings at once, so those that it concerns come first.
    const isOwn = ({ path }) => Number(!isInherited(inputs.fixContext, path));
    const findings = found
        .map(findingReporter(lineOf, inputs))
        .sort((a, b) => SEVERITY_ORDER[a.severity] - SEVERITY_ORDER[b.severity] || isOwn(a) - isOwn(b));
    return { version: 1, status: (0,finding/* statusOf */.c2)(findings), findings };
}
const statusOfChange = ({ before, after }) => !before ? 'added' : after ? 'modified' : 'deleted';
function toFaultsReport(verdict, lineOf, fixContext) {
    const { facts } = verdict;
    const { comparison, rawDeclaration } = facts;
    const { root } = comparison;
    const { status, findings } = toFindingsReport(verdict.findings, lineOf, { rawDeclaration, fixContext, root });
    const declaring = (0,collections/* unique */.Am)(verdict.findings.map(({ remedies }) => remedies))
        .flat()
        .filter((remedy) => remedy.kind === 'declare');
    return {
        version: 1,
        status,
        base: comparison.baseCommit,
        head: comparison.headCommit,
        situation: comparison.situation.kind,
        declaration: (0,judge_facts/* declarationOf */.MI)(facts),
        suggestedLines: linesToPaste(rawDeclaration, declaring),
        suggestedBot: suggestedBot(verdict),
        changes: facts.changes.map(({ change, modules }) => ({
            path: root + change.path,
            status: statusOfChange(change),
            modules,
        })),
        outside: comparison.outside,
        findings,
    };
}
function toReport(verdict, lineOf, codeOwners, fixContext, tests) {
    const { facts } = verdict;
    const { impact, byPromise } = (0,impact_impact/* impactOf */.ux)(verdict.concerns());
    const { comparison, specDifference } = facts;
    const { root } = comparison;
    const rooted = (paths) => paths.map((path) => root + path);
    const { created, changed, deleted } = specDifference.documents;
    const byScenario = (0,collections/* groupBy */.$z)(tests ?? [], ({ scenario }) => scenario);
    const testsOf = (id) => tests && (byScenario.get(id) ?? []).map(({ path, line }) => ({ path: root + path, line }));
    return {
        ...toFaultsReport(verdict, lineOf, fixContext),
        ...withReviewers(impact, facts, codeOwners),
        specChange: {
            documents: { created: rooted(created), changed: rooted(changed), deleted: rooted(deleted) },
            promises: specDifference.promises.map(({ id, kind, change, place }) => ({
                id,
                kind,
                change,
                path: root + place.path,
                line: headLine(place, lineOf),
                concerns: (0,collections/* sortedUnique */.Z$)(byPromise.get(id) ?? []),
                ...(kind === 'scenario' && { tests: testsOf(id) }),
            })),
        },
    };
}

;// CONCATENATED MODULE: ./src/check/reports.ts
// Reads what only a report needs: the lines of its places, CODEOWNERS and tests. A passing hook never loads this.





/** Null where finding them would fetch too much. */
async function testsFor(trees, { facts }) {
    const scenarios = facts.specDifference.promises.filter(({ kind }) => kind === 'scenario');
    if (scenarios.length === 0 || facts.comparison.situation.kind === 'removal')
        return [];
    const paths = await (0,verifications/* filesToSearch */.Z6)(trees, facts.comparison.head.project);
    const wereFetched = scenarios.some(({ change }) => change === 'removed');
    if (!wereFetched && paths.length > (trees.mostFilesForReport ?? paths.length))
        return null;
    return (await (0,verifications/* readVerifications */.dZ)((await (0,comparison/* projectTrees */.Fp)(trees)).head, paths)).verifications;
}
async function changeReport(trees, verdict, fixContext) {
    const codeOwners = verdict.facts.pullRequest?.codeOwners ?? (await (0,code_owners/* readCodeOwners */.k)(trees.base));
    const lineOf = await readLines(trees, placesIn(verdict));
    return toReport(verdict, lineOf, codeOwners, fixContext, await testsFor(trees, verdict));
}
async function faultsReport(trees, verdict, fixContext) {
    return toFaultsReport(verdict, await readLines(trees, placesInFindings(verdict.findings)), fixContext);
}
/** For findings that belong to no change. */
async function findingsReport(trees, findings, fixContext) {
    const lineOf = await readLines(trees, placesInFindings(findings));
    return toFindingsReport(findings, lineOf, { rawDeclaration: null, fixContext, root: trees.root });
}
const blockedReport = async (trees, errors, fixContext) => ({
    ...(await findingsReport(trees, errors, fixContext)),
    status: 'blocked',
});


/***/ }),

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


/***/ }),

/***/ 3753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fx: () => (/* binding */ branchGlob),
/* harmony export */   Iq: () => (/* binding */ literalGlob),
/* harmony export */   Wp: () => (/* binding */ protectingGlob),
/* harmony export */   oV: () => (/* binding */ permittingGlob),
/* harmony export */   pQ: () => (/* binding */ quietGlob)
/* harmony export */ });
/* unused harmony export namesSomethingIn */
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(979);
// The policy's globs, compiled. A path's glob may be spelled as in .gitignore.



function compile(glob, meanings) {
    const options = { dot: true, windows: false, nonegate: true };
    return { glob, pattern: meanings.map((meaning) => picomatch__WEBPACK_IMPORTED_MODULE_1___default().makeRe(meaning, options).source).join('|') };
}
const fromRoot = (glob) => glob.replace(/^\/+(?=.)/, '');
/** A glob that ends in a name or a slash may be a folder's, and then stands for all that is in it. */
const withContents = (glob) => /\*[^/]*$/.test(glob) ? [glob] : [glob, `${glob.replace(/\/$/, '')}/**/*`];
const branchGlob = (glob) => compile(glob, [glob]);
/** As in .gitignore, `gen/` is a folder of that name at any depth, `src/gen` may be a folder, and `/gen/*` takes in folders. */
const protectingGlob = (glob) => compile(glob, withContents(/^[^/]+\/$/.test(glob) ? `**/${glob}` : fromRoot(glob.replace(/^(\/.*\/\*)$/, '$1*'))));
/** Whether a protecting glob names something in a directory without the help of `**`, be it there yet or not. */
function namesSomethingIn({ glob }, directory) {
    const segments = withoutSlash(fromRoot(glob)).split('/');
    const start = segments.slice(0, depthOf(directory) + 1);
    if (start.length === segments.length || start.includes('**'))
        return false;
    return matchesAny([branchGlob(start.join('/'))], withoutSlash(directory));
}
/** Of two readings, a permission takes the narrower: `docs/` is the root's, and a name with no slash around it a file. */
const permittingGlob = (glob) => compile(glob, /^\/|\/$/.test(glob) ? withContents(fromRoot(glob)) : [glob]);
/** In `impact.quiet`, a "!" marks an exception. */
const quietGlob = (glob) => ({ ...permittingGlob(glob.replace(/^!/, '')), glob });
/** With no backslash, of which `validate` warns. A mark that brackets cannot hold is matched as any one character. */
const literalGlob = (path) => path.replace(/[\\!"[\]*?{}()+@|]/g, (mark) => (/[\\!"[\]]/.test(mark) ? '?' : `[${mark}]`));


/***/ })

};
