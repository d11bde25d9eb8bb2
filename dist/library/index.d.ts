declare const TASK_TYPES: readonly [
	"understand",
	"specify",
	"implement",
	"test",
	"review-spec",
	"review-code",
	"review-architecture",
	"code-to-spec",
	"compose",
	"project"
];
type TaskType = (typeof TASK_TYPES)[number];
type SourceName = "flags" | "environment" | "branch" | "workspace" | "trailers" | "body" | "title";
interface Declaration {
	source: SourceName | "implicit";
	modules: string[];
	taskTypes: TaskType[];
	onlyPaths: string[] | null;
	changedPromises: string[] | null;
	evidence: string | null;
}
type JsonObject = Readonly<Record<string, unknown>>;
type PromiseKind = "requirement" | "scenario" | "contract" | "concept";
type Severity = "error" | "warning" | "note";
type DocumentChanges = Record<"created" | "changed" | "deleted", string[]>;
interface ConcernedModule {
	module: string;
	distance: number;
	reasons: string[];
	/** The Modules through which the change reaches this one. */
	via: string[];
	/** Set where only a file that concerns every Module reaches it. That asks for nobody's review. */
	global?: true;
}
interface CarvedOut {
	/** The outer entry. */
	entry: string;
	/** The entry inside it, and the Modules that have it. */
	path: string;
	modules: string[];
}
type GrantType = Exclude<TaskType, "compose" | "project">;
type Level = "names" | "ro" | "rw";
interface Grant {
	task_type: GrantType;
	modules: string[];
	context_identity: string;
	entries: {
		path: string;
		level: Level;
	}[];
	/** What other Modules have inside these Modules' entries, if anything. `entries` already leaves it out. */
	carved_out?: CarvedOut[];
	terms: JsonObject[];
	glossary: string | null;
}
type OwnableKind = "path" | "module" | "document" | "definition" | PromiseKind;
interface Related {
	path: string;
	line: number | null;
	message: string;
	/** Which tree the line is in. */
	tree: "base" | "head";
}
interface Fix {
	/** `withdraw` takes the path out of the change, `declare` changes the boundary, and `edit` changes the project. */
	kind: "withdraw" | "declare" | "edit";
	text: string;
	/** A POSIX shell command, where one does the whole fix. */
	command: string | null;
}
interface ReportedFinding {
	rule: string;
	severity: Severity;
	/** Set on an error that `warn` mode made a warning. */
	wouldBlock?: true;
	/** From the top of the repository. */
	path: string | null;
	/** In the head. */
	line: number | null;
	subject: string | null;
	modules: string[];
	message: string;
	/** For a finding about a changed file: the message less the path. Files with the same cause are shown together. */
	cause: string | null;
	related: Related[];
	fixes: Fix[];
}
interface ReportedChange {
	path: string;
	status: "added" | "modified" | "deleted";
	modules: string[];
}
interface Impact extends ConcernedModule {
	reviewers: string[];
}
interface ReportedReviewer {
	name: string;
	/** The changed paths that are theirs to review. */
	paths: string[];
	/** The changed and concerned Modules that they review, nearest first. */
	modules: string[];
}
interface SuggestedBot {
	author: string;
	branch?: string;
	paths: string[];
}
interface PromiseChange {
	id: string;
	kind: PromiseKind;
	change: "added" | "changed" | "removed";
	/** The reading or the glossary that defines it, and its line there unless it was removed. */
	path: string;
	line: number | null;
	/** The Modules that it concerns, besides the changed ones. */
	concerns: string[];
	/** Only a scenario has it: where the head's tests name it. Null if they were not searched. */
	tests?: {
		path: string;
		line: number;
	}[] | null;
}
interface SpecChange {
	documents: DocumentChanges;
	promises: PromiseChange[];
}
export interface FindingsReport {
	version: 1;
	status: "ok" | "blocked";
	findings: ReportedFinding[];
}
export interface Report extends FindingsReport {
	base: string | null;
	head: string | null;
	situation: "change" | "adoption" | "repair" | "removal" | "unreadable";
	declaration: Declaration | null;
	/** The lines that, added to a pull request's body, clear every finding that a declaration can. */
	suggestedLines: string[];
	/** For a bot's pull request: the entry that would let it write the files that it was refused. */
	suggestedBot: SuggestedBot | null;
	changes: ReportedChange[];
	outside: number;
	impact: Impact[];
	/** Those with changed paths first. */
	reviewers: ReportedReviewer[];
	specChange: SpecChange;
}
interface OwnerAnswer {
	query: string;
	kind: OwnableKind | "outside";
	/** The file that a write would change, from the top of the repository. A directory stands as `dir/*`. */
	path: string | null;
	exists: boolean;
	owners: string[];
	sources: Related[];
	open: boolean;
	writable: boolean;
	/** Why it is not writable. */
	findings: ReportedFinding[];
	impact: Impact[];
}
export interface OwnerReport {
	version: 1;
	status: "ok";
	results: OwnerAnswer[];
}
/** Its paths start at `root`, which is the project's from the top of the repository. */
export interface GrantReport extends Grant {
	version: 1;
	status: "ok";
	root: string;
}
/** What `owner` and `grant` give in place of an answer. */
export interface BlockedReport extends FindingsReport {
	status: "blocked";
}
declare const FAILURE_CODES: readonly [
	"base-unreadable",
	"busy",
	"declaration.invalid",
	"event",
	"fetch",
	"git",
	"git-missing",
	"git-too-old",
	"github",
	"hook-manager",
	"internal",
	"interrupted",
	"limit",
	"manifest",
	"missing-object",
	"no-base",
	"no-merge-base",
	"no-test-merge",
	"not-a-repository",
	"not-set-up",
	"outside-grant",
	"payload",
	"refresh",
	"refused",
	"setup",
	"system",
	"unmerged",
	"usage",
	"worker-exit",
	"worker-result",
	"worker-start",
	"worker-timeout",
	"workspace-unreadable"
];
type FailureCode = (typeof FAILURE_CODES)[number];
/** Something that prevents a complete answer. Its message is for the user, and ends with the remedy. */
declare class Failure extends Error {
	readonly name = "WritesetError";
	readonly code: FailureCode;
	constructor(code: FailureCode, message: string);
}
export interface ValidateOptions {
	/** A folder of the project. The default is the current one. */
	cwd?: string;
}
interface DeclaringOptions extends ValidateOptions {
	/** The default is the branch's declaration. */
	modules?: readonly string[];
	taskTypes?: readonly string[];
}
export interface CheckOptions extends DeclaringOptions {
	/** The branch that the change lands on. */
	base?: string;
	/** A commit to judge in place of the working tree. */
	head?: string;
	/** Judges the index in place of the working tree. */
	staged?: boolean;
}
export interface OwnerOptions extends DeclaringOptions {
	/** From `cwd`. The identity of a Module, a document or a promise serves too. */
	paths: readonly string[];
	base?: string;
}
export interface GrantOptions extends DeclaringOptions {
	/** Exactly one. */
	taskTypes: readonly string[];
}
/** Judges a change against its declaration. A blocked change is an answer, and not an error. */
export declare function check(options?: CheckOptions): Promise<Report>;
/** Every structure finding of the working tree. */
export declare function validate(options?: ValidateOptions): Promise<FindingsReport>;
/** Who owns each path, whether this branch may write it, and whom that would concern. */
export declare function owner(options: OwnerOptions): Promise<OwnerReport | BlockedReport>;
/** What a task of one type may see and change. */
export declare function grant(options: GrantOptions): Promise<GrantReport | BlockedReport>;

export {
	Failure as WritesetError,
};

export {};
