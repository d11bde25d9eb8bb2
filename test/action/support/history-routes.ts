// The routes of the loopback GitHub that read commits.
import { refuse } from './refusal.js';

function compare(hub, { basehead }, _body, page) {
  const [base, head] = basehead.split('...');
  const mergeBase = hub.repo.tryGit('merge-base', base, head);
  if (mergeBase.code !== 0) refuse(404, 'Not Found');
  const records = hub.repo
    .git('log', '--reverse', '-z', '--format=%H %B', `${base}..${head}`)
    .split('\0')
    .filter(Boolean);
  const commits = records
    .map((record) => /^(\w+) (.*)/s.exec(record))
    .map(([, sha, text]) => ({ sha, commit: { message: text.trim() } }));
  const sha = mergeBase.stdout.trim();
  const message = hub.repo.git('log', '-1', '--format=%B', sha);
  return { merge_base_commit: { sha, commit: { message } }, total_commits: commits.length, commits: page(commits) };
}

export const HISTORY_ROUTES = {
  'GET /repos/{owner}/{repo}/compare/{basehead}': compare,
};
