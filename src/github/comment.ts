// The one comment. Anyone can copy its marker, so it is known by its author too.
import * as z from 'zod';
import { sameName } from '../judge/people.js';
import { sha256 } from '../model/digest.js';
import type { GitHub } from './client.js';
import { httpStatus } from './errors.js';
import { account, PAGE } from './schemas.js';
import { writeOnce } from './write-once.js';

export interface Comment {
  number: number;
  /** Each project of a repository has its own comment. */
  root: string;
  text: string;
  /** Otherwise, only one that is already there is brought up to date. */
  mayCreate: boolean;
}

const WORKFLOW_ACCOUNT = 'github-actions[bot]';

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

async function findOwn(github: GitHub, number: number, marker: string): Promise<Posted | null> {
  const { octokit, repo } = github;
  const listed = await octokit.paginate(octokit.issues.listComments, { ...repo, ...PAGE, issue_number: number });
  const marked = z
    .array(commentSchema)
    .parse(listed)
    .filter(({ body }) => body?.startsWith(marker));
  const by = (login: string | null): Posted | undefined =>
    marked.find(({ user }) => user && login !== null && sameName(user.login, login));
  let own = by(WORKFLOW_ACCOUNT);
  for (const kind of new Set(marked.map(({ user }) => (user?.login.endsWith('[bot]') ? 'app' : 'user'))))
    own ??= by(await ownLogin(github, kind));
  return own ?? null;
}

export async function publishComment(github: GitHub, { number, root, text, mayCreate }: Comment): Promise<void> {
  const { octokit, repo } = github;
  const marker = markerFor(root);
  const body = `${marker}\n${text.trimEnd()}`;
  const own = await findOwn(github, number, marker);
  if (own) {
    if (own.body !== body) await octokit.issues.updateComment({ ...repo, comment_id: own.id, body });
  } else if (mayCreate) {
    await writeOnce<unknown>(
      (once) => octokit.issues.createComment({ ...repo, ...once, issue_number: number, body }),
      () => findOwn(github, number, marker),
    );
  }
}
