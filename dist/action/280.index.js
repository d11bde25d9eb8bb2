export const id = 280;
export const ids = [280];
export const modules = {

/***/ 6280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  blockedReport: () => (/* binding */ blockedReport),
  changeReport: () => (/* binding */ changeReport),
  findingsReport: () => (/* binding */ findingsReport)
});

// EXTERNAL MODULE: ./src/read/code-owners.ts
var code_owners = __webpack_require__(7568);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/model/formats/encoding.ts + 14 modules
var encoding = __webpack_require__(5596);
// EXTERNAL MODULE: ./src/model/formats/json.ts + 2 modules
var json = __webpack_require__(3956);
// EXTERNAL MODULE: ./src/model/limits.ts
var limits = __webpack_require__(817);
// EXTERNAL MODULE: ./src/read/comparison.ts + 1 modules
var comparison = __webpack_require__(8959);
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

// EXTERNAL MODULE: ./src/judge/finding.ts
var finding = __webpack_require__(8118);
// EXTERNAL MODULE: ./src/judge/impact/reviewers.ts
var reviewers = __webpack_require__(4998);
// EXTERNAL MODULE: ./src/declaration/declaration.ts
var declaration = __webpack_require__(2200);
// EXTERNAL MODULE: ./src/declaration/format.ts
var format = __webpack_require__(7409);
// EXTERNAL MODULE: ./src/declaration/precedence.ts
var precedence = __webpack_require__(38);
// EXTERNAL MODULE: ./src/report/fixes/context.ts
var context = __webpack_require__(7041);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(1933);
// EXTERNAL MODULE: ./src/report/fixes/shell.ts
var shell = __webpack_require__(9852);
;// CONCATENATED MODULE: ./src/report/fixes/withdraw.ts
// The commands that take paths out of a change. None may lose work.




const MOST_SPELLED_OUT = 10;
/** Git reads wildcards and a leading colon in a path, unless it is told not to. */
const pathspec = (path) => (/^:|[*?[\\]/.test(path) ? `:(literal)${path}` : path);
/** Many paths as the outermost directories that hold no other changed path. */
function asDirectories(paths, changed) {
    const withdrawn = new Set(paths);
    const mixed = new Set(changed.filter((path) => !withdrawn.has(path)).flatMap(model_paths/* directoriesOf */.Pv));
    return [...new Set(paths.map((path) => (0,model_paths/* directoriesOf */.Pv)(path).find((directory) => !mixed.has(directory)) ?? path))];
}
/** How to withdraw some paths. `changed` holds all the change's paths, and lets a long list be shortened. */
function withdrawFix(strays, fixContext, changed) {
    const { surface, toTop, restoreFrom, committed, staged, unstaged, contentless, ignored, movedFrom, branch } = fixContext;
    const paths = (0,collections/* unique */.Am)([...strays, ...strays.flatMap((path) => movedFrom.get(path) ?? [])]);
    const them = strays.length > 1 ? 'them' : paths.length > 1 ? 'the whole move' : 'it';
    const fix = (text, ...steps) => ({
        kind: 'withdraw',
        text,
        command: steps.length > 0 ? steps.join(' && ') : null,
    });
    const git = (...words) => (0,shell/* shellLine */.Tg)(['git', ...(toTop === '' ? [] : ['-C', toTop]), ...words]);
    const on = (some, ...words) => some.length > 0 ? [git(...words, '--', ...some.map(pathspec))] : [];
    const source = `--source=${restoreFrom}`;
    // Neither unstaging nor popping a stash keeps a version that only the index has, so it gets a stash of its own.
    const backUp = paths.some((path) => staged.has(path) && unstaged.has(path) && !contentless.has(path))
        ? [`${git('stash', 'store', '-m', 'Staged before writeset')} "$(${git('stash', 'create')})"`]
        : [];
    const stay = `your edits stay in the working tree${backUp.length > 0 ? ', and the staged version in a stash' : ''}`;
    // Only the index is touched by directory: in the working tree that could sweep up files that were not judged.
    const indexed = changed && paths.length > MOST_SPELLED_OUT ? asDirectories(paths, changed) : paths;
    const unstage = [...backUp, ...on(indexed, 'restore', '--staged', source)];
    const inHistory = paths.filter((path) => committed.has(path));
    const isEarlier = paths.every((path) => (0,context/* isOnlyCommitted */.Zp)(fixContext, path));
    const undoEarlier = `undo what this branch's earlier commits did to ${strays.length > 1 ? 'them' : 'it'}`;
    if (surface === 'pull-request')
        return fix(`take ${them} out of this pull request`);
    if (surface === 'bare')
        return fix(`in a clone, undo the change to ${them}`);
    if (surface === 'single-commit')
        return fix(`take ${them} out of that commit, with \`git rebase -i\` or \`git commit --amend\``);
    if (surface === 'index')
        return fix(`${isEarlier ? undoEarlier : `leave ${them} out of the commit`}; ${stay}`, ...unstage);
    if (surface === 'commits') {
        if (branch === null || !paths.every((path) => committed.has(path)))
            return fix(`merge the base branch, and undo the change to ${them} in a new commit`);
        const visit = fixContext.isCheckedOut ? [] : [git('switch', branch)];
        // A commit now would take the user's staged work along.
        if (staged.size > 0)
            return fix(`undo ${them} in the index, then commit`, ...visit, ...unstage);
        const commit = `${git('commit', '-m')} ${(0,shell/* shellWord */.r7)('Undo changes outside the boundary')}`;
        return fix(`undo ${them} in a new commit; ${stay}`, ...visit, ...unstage, commit);
    }
    if (fixContext.isMerging) {
        // Git cannot stash during a merge.
        if (surface === 'worktree')
            return fix(`undo your change to ${them}, so that the merge brings the base's version`);
        return fix(`unstage ${them}, \`git add\` any other edits by name, and commit without -a; ${stay}`, ...unstage);
    }
    if (paths.some((path) => fixContext.submodules.has(path)))
        return fix(`put ${them} back as at ${restoreFrom}; for a submodule, check out the commit that was recorded there`);
    const dirty = paths.filter((path) => staged.has(path) || unstaged.has(path));
    const untracked = inHistory.filter((path) => ignored.has(path) && !staged.has(path));
    const why = surface === 'working-commit' ? `this commit takes ${them} from the working tree, so ` : '';
    // A stash of later edits no longer applies once the earlier ones are undone.
    const kept = inHistory.length > 0
        ? 'your edits stay in a new stash and the earlier commits'
        : 'your edits go to a new stash, and `git stash pop` brings them back';
    return fix(isEarlier && untracked.length === 0
        ? `${undoEarlier}; those commits keep the edits`
        : `${why}set ${them} aside; ${kept}`, ...backUp, 
    // A stash cannot name a path that has no content in the index.
    ...on(dirty.filter((path) => contentless.has(path)), 'reset', '-q'), ...on(dirty, 'stash', 'push', '-u'), ...on(untracked, 'stash', 'push', '--all'), ...on(inHistory, 'restore', source, '-SW'));
}

;// CONCATENATED MODULE: ./src/report/fixes/fixes.ts
// Turns a rule's remedy into words and a command that work where the verdict is shown.





const givenKeys = (fields) => declaration/* KEYS */.Rk.filter((key) => fields[key] !== undefined);
const flagsFor = (fields, keys) => keys.flatMap((key) => {
    const value = (0,format/* formatValue */.Fl)(fields, key, ',');
    return value === null ? [] : [`--${declaration/* KEY_NAMES */.Vx[key].toLowerCase()}`, value];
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
    const wanted = (0,precedence/* widen */.oP)(restated, joined(remedies.filter(({ replace }) => !replace)));
    const changed = declaration/* KEYS */.Rk.filter((key) => (0,format/* formatValue */.Fl)(wanted, key) !== (0,format/* formatValue */.Fl)(stated, key));
    const isProject = wanted.taskTypes?.includes('project') ?? false;
    // A body that names Modules or `project` hides the trailers, so it must repeat what they gave.
    const hidesOthers = rawDeclaration?.source !== 'body' && changed.length > 0 && (changed.includes('modules') || isProject);
    const keys = hidesOthers
        ? declaration/* KEYS */.Rk.filter((key) => changed.includes(key) || (rawDeclaration?.origins[key] !== 'body' && !isImplied(wanted, key)))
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
        return fix(remedy.text, ['check', ...fixContext.checkArguments, ...flagsFor(wanted, declaration/* KEYS */.Rk)]);
    }
    if (origins.includes('environment')) {
        return fix('the boundary comes from WRITESET_MODULES or WRITESET_TASK_TYPE: if the task needs more, stop and ask whoever set it');
    }
    if (fixContext.surface === 'bare')
        return pasting;
    if (fixContext.surface === 'single-commit' && rawDeclaration?.source === 'trailers') {
        if (fixContext.branch === null)
            return fix(`${remedy.text}: amend that commit's trailers to say ${lines}`);
        // The commit-msg hook would replace typed trailers with the branch's declaration, so that is what must change.
        const declare = (0,context/* commandFor */.Fw)(fixContext, ['declare', ...flagsFor(applied(rawDeclaration.fields, remedy), declaration/* KEYS */.Rk)]);
        return fixContext.isHead && fixContext.isCheckedOut
            ? { ...fix(`${remedy.text}, and amend the commit`), command: `${declare} && git commit --amend --only --no-edit` }
            : fix(`${remedy.text}: on ${fixContext.branch}, run \`${declare}\`, and reword that commit with \`git rebase -i\``);
    }
    if (fixContext.branch === null)
        return fix(`${remedy.text}: no branch is checked out, so create one with \`git switch -c\`, then run \`writeset declare\``);
    const adding = rawDeclaration !== null && !remedy.replace ? ['--add'] : [];
    const branch = fixContext.isCheckedOut ? [] : ['--branch', fixContext.branch];
    const flags = flagsFor(remedy.fields, keys.filter((key) => key !== 'modules'));
    return fix(remedy.text, ['declare', ...adding, ...(remedy.fields.modules ?? []), ...flags, ...branch]);
}
/** `path` is the finding's, from the top of the repository. */
function toFix(remedy, path, { rawDeclaration, fixContext, root }) {
    if (remedy.kind === 'declare')
        return declareFix(remedy, rawDeclaration, fixContext);
    if (remedy.kind === 'withdraw')
        return withdrawFix(path === null ? [] : [path], fixContext);
    if (remedy.kind === 'boundary')
        return { kind: 'declare', text: remedy.text, command: null };
    if (!remedy.args)
        return { kind: 'edit', text: remedy.text, command: null };
    if (fixContext.surface === 'bare')
        return { kind: 'edit', text: `in a clone, ${remedy.text}`, command: null };
    const fromHere = (projectPath) => (fixContext.toTop + root + projectPath).replace(/^-/, './-');
    const words = remedy.args.map((word) => (typeof word === 'string' ? word : fromHere(word.path)));
    // What these commands write must reach the index too, or the same commit is blocked again.
    const staging = fixContext.surface === 'index' ? ['--stage'] : [];
    const committing = ['commits', 'single-commit', 'pull-request'].includes(fixContext.surface)
        ? ', and commit the result'
        : '';
    return {
        kind: 'edit',
        text: remedy.text + committing,
        command: (0,context/* commandFor */.Fw)(fixContext, [...words, ...staging]),
    };
}

;// CONCATENATED MODULE: ./src/report/to-report.ts
// A verdict as the report that people and programs read: lines looked up, fixes worded, paths from the top.




const placesInFindings = (findings) => findings.flatMap(({ place, related = [] }) => [...(place ? [place] : []), ...related]);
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
const toImpact = ({ impact }, comparison, codeOwners) => impact.map(({ via, ...item }) => ({ ...item, reviewers: (0,reviewers/* reviewersOf */.G)(comparison, codeOwners, item.module), via }));
function toFinding(finding, lineOf, inputs) {
    const { root } = inputs;
    const path = finding.place ? root + finding.place.path : null;
    return {
        rule: finding.rule,
        severity: finding.severity,
        path,
        line: headLine(finding.place, lineOf),
        subject: finding.subject ?? null,
        modules: (0,collections/* sortedUnique */.Z$)(finding.modules ?? []),
        message: finding.isCause ? `${path} ${finding.message}` : finding.message,
        cause: finding.isCause ? finding.message : null,
        related: (finding.related ?? []).map((place) => toRelated(place, lineOf, root)),
        fixes: finding.remedies.map((remedy) => toFix(remedy, path, inputs)),
    };
}
function toFindingsReport(found, lineOf, inputs) {
    const findings = found
        .toSorted((a, b) => SEVERITY_ORDER[a.severity] - SEVERITY_ORDER[b.severity])
        .map((finding) => toFinding(finding, lineOf, inputs));
    return { version: 1, status: (0,finding/* statusOf */.c2)(findings), findings };
}
const statusOfChange = ({ before, after }) => !before ? 'added' : after ? 'modified' : 'deleted';
function toReport(verdict, lineOf, codeOwners, fixContext) {
    const { facts, byPromise } = verdict;
    const { comparison, rawDeclaration, specDifference } = facts;
    const { root } = comparison;
    const { status, findings } = toFindingsReport(verdict.findings, lineOf, { rawDeclaration, fixContext, root });
    const rooted = (paths) => paths.map((path) => root + path);
    const declaring = verdict.findings.flatMap(({ remedies }) => remedies.filter((remedy) => remedy.kind === 'declare'));
    const { created, changed, deleted } = specDifference.documents;
    return {
        version: 1,
        status,
        base: comparison.baseCommit,
        head: comparison.headCommit,
        situation: comparison.situation.kind,
        declaration: rawDeclaration ? facts.declaration : null,
        suggestedLines: linesToPaste(rawDeclaration, declaring),
        changes: facts.changes.map(({ change, modules }) => ({
            path: root + change.path,
            status: statusOfChange(change),
            modules,
        })),
        outside: comparison.outside,
        findings,
        impact: toImpact(verdict, comparison, codeOwners),
        specChange: {
            documents: { created: rooted(created), changed: rooted(changed), deleted: rooted(deleted) },
            promises: specDifference.promises.map(({ id, kind, change, place }) => ({
                id,
                kind,
                change,
                path: root + place.path,
                line: headLine(place, lineOf),
                concerns: (0,collections/* sortedUnique */.Z$)(byPromise.get(id) ?? []),
            })),
        },
    };
}

;// CONCATENATED MODULE: ./src/check/reports.ts
// Reads what only a report needs: the lines of its places, and CODEOWNERS. A passing hook never loads this.



async function changeReport(trees, verdict, fixContext) {
    const codeOwners = verdict.facts.pullRequest?.codeOwners ?? (await (0,code_owners/* readCodeOwners */.k)(trees.base));
    return toReport(verdict, await readLines(trees, placesIn(verdict)), codeOwners, fixContext);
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


/***/ })

};
