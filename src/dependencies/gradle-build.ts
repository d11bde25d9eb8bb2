// The dependencies that a build.gradle declares, as far as its text says.
import { LIMITS } from '../model/limits.js';
import { isMark, projectCallAt, type Token, visitStatements, wordOf } from './gradle-script.js';
import type { ManifestText } from './manifest.js';
import type { Reference } from './reader.js';

/** Whose dependencies a block declares. A build file may configure the projects below its own. */
export type Subject = 'itself' | 'subprojects' | 'allprojects' | { path: string };

type Target = { path: string } | { accessor: string[] } | { artifact: string };

export interface GradleDependency extends Omit<Reference, 'to'> {
  subject: Subject;
  target: Target;
}

interface Block {
  subject: Subject;
  /** A constraint only sets a version. */
  lists: 'dependencies' | 'constraints' | null;
  isForTests: boolean;
}

/** A configuration or a source set, such as `androidTestImplementation` or `commonTest`. */
const FOR_TESTS = /^(?:\w*Test|test)(?![a-z])|^testing$/;
const COORDINATES = /^[\w.-]+:([\w.-]+)(?::|$)/;

function targetAt(statement: readonly Token[], at: number): { target: Target; name: string; end: number } | null {
  const call = projectCallAt(statement, at);
  if (call) return { target: { path: call.path }, name: call.path, end: call.end };
  const token = statement[at];
  const artifact = token?.kind === 'string' ? COORDINATES.exec(token.text)?.[1] : undefined;
  if (token && artifact) return { target: { artifact }, name: token.text, end: at + 1 };
  if (wordOf(token) !== 'projects') return null;
  const accessor: string[] = [];
  let end = at + 1;
  for (; isMark(statement[end], '.') && accessor.length < LIMITS.nesting; end += 2)
    accessor.push(wordOf(statement[end + 1]));
  return { target: { accessor }, name: ['projects', ...accessor].join('.'), end };
}

/** `testFixtures(project(…))` picks a part of the target, and says nothing of who needs it. */
const namesTests = (statement: readonly Token[], at: number): boolean => {
  const text = statement[at]?.text ?? '';
  return (
    /^\w{1,100}$/.test(text) && FOR_TESTS.test(text) && !(text === 'testFixtures' && isMark(statement[at + 1], '('))
  );
};

function blockOf(header: readonly Token[], outer: Block): Block {
  const words = header.map(wordOf);
  if (words[0] === 'if' || words[0] === 'else') return outer;
  const start = words[0] === 'configure' ? 2 : 0;
  const call = projectCallAt(header, start);
  const all = isMark(header[start + 1], '.') ? undefined : words[start];
  const subject = call ? { path: call.path } : all === 'subprojects' || all === 'allprojects' ? all : outer.subject;
  const last = words.at(-1);
  return {
    subject,
    lists: last === 'dependencies' || last === 'constraints' ? last : outer.lists,
    isForTests: outer.isForTests || header.some((_, at) => at >= (call?.end ?? 0) && namesTests(header, at)),
  };
}

export function parseBuildScript(source: ManifestText): GradleDependency[] {
  const dependencies: GradleDependency[] = [];
  const outermost: Block = { subject: 'itself', lists: null, isForTests: false };
  visitStatements(source, outermost, (statement, block, opensBlock) => {
    let { isForTests } = block;
    // As in `dependencies.add("api", project(":a"))`.
    let isListed = block.lists === 'dependencies';
    for (let at = 0; at < statement.length; ) {
      const found = isListed ? targetAt(statement, at) : null;
      const line = statement[at]?.line ?? 1;
      if (found) {
        const { target, name } = found;
        dependencies.push({
          subject: block.subject,
          target,
          name,
          line,
          kind: isForTests ? 'development' : 'manifest',
        });
      }
      isListed ||= wordOf(statement[at]) === 'dependencies' && wordOf(statement[at + 2]) !== 'constraints';
      isForTests ||= namesTests(statement, at);
      at = found?.end ?? at + 1;
    }
    return opensBlock ? blockOf(statement, block) : block;
  });
  return dependencies;
}
