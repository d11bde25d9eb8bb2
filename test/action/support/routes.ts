// The REST routes of the loopback GitHub. They refuse what GitHub is known to refuse.

import { HISTORY_ROUTES } from './history-routes.js';
import { found, refuse } from './refusal.js';

const checkComment = (body) => body.length > 65_536 && refuse(422, 'Body is too long (maximum is 65536 characters)');

function checkOutput({ summary, annotations = [] }) {
  if (Buffer.byteLength(summary) > 65_535) refuse(422, 'Only 65535 characters are allowed');
  for (const { title, message, start_line } of annotations)
    if (title.length > 255 || Buffer.byteLength(message) > 65_536 || start_line < 1) refuse(422, 'Invalid annotation');
  return annotations;
}

const pullOf = (hub, number) => found(hub.pulls.find((pull) => pull.number === Number(number)));
const runOf = (runs, id) => found(runs.find((run) => run.id === Number(id)));

function requestReviewers(hub, { pull_number }, { reviewers = [], team_reviewers: teams = [] }) {
  const pull = pullOf(hub, pull_number);
  if (reviewers.includes(pull.user.login)) refuse(422, 'Review cannot be requested from pull request author.');
  if (reviewers.some((login) => hub.outsiders.includes(login)) || (teams.length > 0 && !hub.visibleTeams))
    refuse(422, 'Reviews may only be requested from collaborators.');
  if (pull.requested_reviewers.length + pull.requested_teams.length + reviewers.length + teams.length > 15)
    refuse(422, 'Too many reviewers');
  hub.notified.push(...reviewers, ...teams);
  pull.requested_reviewers.push(...reviewers.map((login) => ({ login })));
  pull.requested_teams.push(...teams.map((slug) => ({ slug })));
  hub.events.push(...reviewers.map((login) => ({ event: 'review_requested', requested_reviewer: { login } })));
  hub.events.push(...teams.map((slug) => ({ event: 'review_requested', requested_team: { slug } })));
  return pull;
}

export function answerQuery(hub, { query, variables }) {
  if (query.includes('viewer')) return { data: { viewer: { login: hub.login } } };
  const nodes = hub.events
    .filter(
      ({ event, created_at }) =>
        event === 'base_ref_force_pushed' && Date.parse(created_at) > Date.parse(variables.since),
    )
    .map(({ before }) => ({ beforeCommit: before && { oid: before } }));
  return { data: { repository: { pullRequest: { timelineItems: { nodes: nodes.slice(0, 1) } } } } };
}

const R = '/repos/{owner}/{repo}';

/** Each takes the server, the parameters, the body, and a function that cuts a list to the page asked for. */
export const ROUTES = {
  'GET /user': (hub) =>
    hub.login.endsWith('[bot]') ? refuse(403, 'Resource not accessible by integration') : { login: hub.login },
  'GET /orgs/{org}/teams/{team_slug}': (hub, { team_slug }) =>
    found(hub.visibleTeams?.[team_slug]) && { slug: team_slug },
  'GET /orgs/{org}/teams/{team_slug}/memberships/{username}': (hub, { team_slug, username }) => ({
    state: found(hub.visibleTeams?.[team_slug]?.[username]),
  }),
  [`GET ${R}/collaborators/{username}/permission`]: (hub, { username }) => ({
    permission: hub.admins.includes(username) ? 'admin' : 'write',
  }),
  ...HISTORY_ROUTES,
  [`GET ${R}/pulls`]: (hub, { head }, _body, page) =>
    page(hub.pulls.filter((pull) => pull.state === 'open' && (!head || pull.head.label === head))),
  [`GET ${R}/pulls/{pull_number}`]: (hub, { pull_number }) => pullOf(hub, pull_number),
  [`GET ${R}/pulls/{pull_number}/reviews`]: (hub, _parameters, _body, page) => page(hub.reviews),
  [`GET ${R}/pulls/{pull_number}/requested_reviewers`]: (hub, { pull_number }) => ({
    users: pullOf(hub, pull_number).requested_reviewers,
    teams: pullOf(hub, pull_number).requested_teams,
  }),
  [`POST ${R}/pulls/{pull_number}/requested_reviewers`]: requestReviewers,
  [`GET ${R}/issues/{issue_number}/events`]: (hub, _parameters, _body, page) =>
    page(hub.events.map(({ before, ...event }) => event)),
  [`GET ${R}/issues/{issue_number}/comments`]: (hub, _parameters, _body, page) => page(hub.comments),
  [`POST ${R}/issues/{issue_number}/comments`]: (hub, _parameters, { body }) => {
    checkComment(body);
    return hub.comment(hub.login, body);
  },
  [`PATCH ${R}/issues/comments/{comment_id}`]: (hub, { comment_id }, { body }) => {
    checkComment(body);
    return Object.assign(runOf(hub.comments, comment_id), { body });
  },
  [`POST ${R}/check-runs`]: (hub, _parameters, body) => {
    if (hub.repo.tryGit('cat-file', '-e', body.head_sha).code !== 0) refuse(422, 'No commit found');
    hub.checkRuns.push({ ...body, id: hub.checkRuns.length + 1, annotations: [...checkOutput(body.output)] });
    return { id: hub.checkRuns.length };
  },
  [`PATCH ${R}/check-runs/{check_run_id}`]: (hub, { check_run_id }, { output }) => {
    runOf(hub.checkRuns, check_run_id).annotations.push(...checkOutput(output));
    return { id: Number(check_run_id) };
  },
  [`GET ${R}/check-runs/{check_run_id}`]: (hub, { check_run_id }) => ({
    output: { annotations_count: runOf(hub.checkRuns, check_run_id).annotations.length },
  }),
  [`GET ${R}/commits/{ref}/check-runs`]: (hub, { ref, check_name }, _body, page) => {
    const runs = hub.checkRuns.filter(({ head_sha, name }) => head_sha === ref && name === check_name);
    return { total_count: runs.length, check_runs: page(runs) };
  },
  [`GET ${R}/actions/runs`]: (hub, { head_sha }, _body, page) => {
    const runs = hub.runs.filter((run) => run.head_sha === head_sha);
    return { total_count: runs.length, workflow_runs: page(runs) };
  },
  // A run that is under way ends when it is next looked at.
  [`GET ${R}/actions/runs/{run_id}`]: (hub, { run_id }) => {
    const run = runOf(hub.runs, run_id);
    return run.endsIn ? Object.assign(run, { status: 'completed', conclusion: run.endsIn, endsIn: null }) : run;
  },
  [`GET ${R}/actions/runs/{run_id}/jobs`]: (hub, { run_id }, _body, page) => {
    const { conclusion, jobs = [{ conclusion }] } = runOf(hub.runs, run_id);
    return { total_count: jobs.length, jobs: page(jobs) };
  },
  [`POST ${R}/actions/runs/{run_id}/rerun`]: (hub, { run_id }) => {
    const run = runOf(hub.runs, run_id);
    if (run.status !== 'completed') refuse(403, 'This workflow is already running');
    if (Date.now() - Date.parse(run.created_at) > 30 * 86_400_000)
      refuse(403, 'Unable to retry this workflow run because it was created over a month ago');
    Object.assign(run, { status: 'queued', conclusion: null, run_attempt: run.run_attempt + 1 });
    return {};
  },
};
