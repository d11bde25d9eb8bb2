// The one comment. Anyone can copy its marker, so it is known by its author too.
import * as z from 'zod';
import { sha256 } from '../model/digest.js';
import { sameName, WORKFLOW_ACCOUNT } from '../model/people.js';
import type { GitHub } from './client.js';
import { httpStatus } from './errors.js';
import { account, listAll, PAGE } from './responses.js';
import { writeOnce } from './write-once.js';

export interface Comment {
  number: number;
  /** Each project of a repository has its own comment. */
  root: string;
  text: string;
  /** Otherwise, only one that is already there is brought up to date. */
  mayCreate: boolean;
}

const commentSchema = z.object({ id: z.int(), body: z.string().nullish(), user: account });
const userSchema = z.object({ login: z.string() });
const viewerSchema = z.object({ data: z.object({ viewer: userSchema }) });

type Posted = z.infer<typeof commentSchema>;

const markerFor = (root: string): string => `<!-- writeset${root === '' ? '' : ` ${sha256(root).slice(0, 12)}`} -->`;

/** The account behind a personal token or an App's, or null for a token of the other kind. */
async function ownLogin({ octokit, graphqlUrl }: GitHub, kind: 'user' | 'app'): Promise<string | null> {
  try {
    if (kind === 'user') return userSchema.parse((await octokit.users.getAuthenticated()).data).login;
    // No REST route tells an installation token its own name.
    const { data } = await octokit.request({ method: 'POST', url: graphqlUrl, query: '{ viewer { login } }' });
    return viewerSchema.parse(data).data.viewer.login.replace(/(?:\[bot\])?$/, '[bot]');
  } catch (error) {
    if ((httpStatus(error) ?? 0) >= 500) throw error;
    return null;
  }
}

async function listMarked(github: GitHub, number: number, marker: string): Promise<Posted[]> {
  const first = github.octokit.issues.listComments({ ...github.repo, ...PAGE, issue_number: number });
  return (await listAll(github, z.array(commentSchema), first)).filter(({ body }) => body?.startsWith(marker));
}

async function ownAmong(github: GitHub, marked: readonly Posted[]): Promise<Posted | undefined> {
  const by = (login: string | null): Posted | undefined =>
    marked.find(({ user }) => user && login !== null && sameName(user.login, login));
  const own = by(WORKFLOW_ACCOUNT);
  if (own || marked.length === 0) return own;
  const mayBeApp = marked.some(({ user }) => user?.login.endsWith('[bot]'));
  return by((await ownLogin(github, 'user')) ?? (mayBeApp ? await ownLogin(github, 'app') : null));
}

export async function publishComment(github: GitHub, { number, root, text, mayCreate }: Comment): Promise<void> {
  const { octokit, repo } = github;
  const marker = markerFor(root);
  const body = `${marker}\n${text.trimEnd()}`;
  const marked = await listMarked(github, number, marker);
  const own = await ownAmong(github, marked);
  if (own) {
    if (own.body !== body) await octokit.issues.updateComment({ ...repo, comment_id: own.id, body });
  } else if (mayCreate) {
    await writeOnce<unknown>(
      (once) => octokit.issues.createComment({ ...repo, ...once, issue_number: number, body }),
      // Told by being new, since a token may be unable to learn its own name.
      async () =>
        (await listMarked(github, number, marker)).find(
          (now) => now.body === body && !marked.some(({ id }) => id === now.id),
        ) ?? null,
    );
  }
}
