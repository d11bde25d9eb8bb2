// The names that a policy or CODEOWNERS gives to people. GitHub ignores their letter case.

/** Every workflow's default token acts as this account. */
export const WORKFLOW_ACCOUNT = 'github-actions[bot]';

export type Named =
  | { kind: 'user'; name: string; login: string }
  | { kind: 'team'; name: string; org: string; slug: string }
  | { kind: 'email'; name: string };

export function parseName(name: string): Named {
  const bare = name.trim().replace(/^@/, '');
  if (bare.includes('@')) return { kind: 'email', name: bare };
  const [org = '', slug] = bare.split('/');
  return slug === undefined
    ? { kind: 'user', name: `@${bare}`, login: bare }
    : { kind: 'team', name: `@${bare}`, org, slug };
}

export const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export const isUser = (named: Named | { kind: 'admins' }, login: string): boolean =>
  named.kind === 'user' && sameName(named.login, login);

/** As a commit names them. */
export interface Author {
  name: string;
  email: string;
}

/** The login in one of GitHub's private addresses. */
export const loginIn = (email: string): string | undefined =>
  /^(?:\d+\+)?([\w-]+(?:\[bot\])?)@users\.noreply\./.exec(email)?.[1];

/** A workflow may commit under any name, but GitHub's address for a bot holds its login. Copilot's has no suffix. */
export const botLoginOf = ({ name, email }: Author): string | undefined =>
  [loginIn(email), name].find(
    (login = '', index) => /^[\w-]+\[bot\]$/.test(login) || (index === 0 && login === 'Copilot'),
  );
