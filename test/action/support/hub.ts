// A GitHub on loopback, for one repository: Git over HTTP, and the REST API under /api/v3 as on Enterprise Server.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { serveGit } from './git-http.js';
import { faultsOf } from './openapi.js';
import { Refusal } from './refusal.js';
import { answerQuery, ROUTES } from './routes.js';

export const REPOSITORY = 'acme/shop';
export const TOKEN = 'ghs_loopback0token';
export const TEAM_TOKEN = 'ghs_loopback0teams';
export const CREDENTIALS = Buffer.from(`x-access-token:${TOKEN}`).toString('base64');

const MATCHERS = Object.keys(ROUTES).map((route) => ({
  route,
  pattern: new RegExp(`^${route.replace(' ', ' /api/v3').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
}));

export class Hub {
  pulls = [];
  reviews = [];
  comments = [];
  events = [];
  checkRuns = [];
  runs = [];
  admins = [];
  /** Those who are not collaborators. */
  outsiders = [];
  /** Each team's members and their states. The workflow's token sees none, unless `tokenSeesTeams` makes it an App's. */
  teams = {};
  tokenSeesTeams = false;
  /** The calls that were made with the team token. */
  teamCalls = [];
  login = 'github-actions[bot]';
  readOnly = false;
  /** Everyone who was sent a review request, in order. */
  notified = [];
  calls = [];
  fetches = 0;
  /** Requests that GitHub's description does not allow. */
  violations = [];
  /** Called before each request is answered. */
  onRequest = (_call) => undefined;
  #faults = [];
  #clock = Date.parse('2026-01-01T00:00:00Z');

  constructor(repo) {
    this.repo = repo;
  }

  async listen() {
    this.server = createServer(async (request, response) => this.#answer(request, await buffer(request), response));
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.server.unref();
    this.url = `http://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  get writes() {
    return this.calls.filter((call) => !call.startsWith('GET '));
  }

  /** Makes matching requests fail. With `lands`, each takes effect first. `answer` sends something else than an error. */
  breaks(
    pattern,
    status,
    { times = Number.POSITIVE_INFINITY, lands = false, message = 'Broken', headers, answer } = {},
  ) {
    this.#faults.push({ pattern, times, lands, answer, refusal: new Refusal(status, message, headers) });
  }

  comment(login, body) {
    this.comments.push({ id: this.comments.length + 1, user: { login }, body });
    return this.comments.at(-1);
  }

  review(login, state = 'APPROVED', commit_id = this.pull.head.sha) {
    this.reviews.push({ user: { login }, state, commit_id, submitted_at: this.#nextMinute() });
  }

  #nextMinute() {
    this.#clock += 60_000;
    return new Date(this.#clock).toISOString().replace('.000', '');
  }

  /** With `automatic_base_change_succeeded`, it is GitHub's own doing, because the parent has merged. */
  retarget(ref, event = 'base_ref_changed') {
    this.pull.base.ref = ref;
    this.events.push({ event, created_at: this.#nextMinute() });
    return this.push();
  }

  forcePushBase(commit) {
    const before = this.repo.git('rev-parse', this.pull.base.ref);
    this.repo.git('branch', '-f', this.pull.base.ref, commit);
    this.events.push({ event: 'base_ref_force_pushed', created_at: this.#nextMinute(), before });
    return this.push();
  }

  /** Opens a pull request on top of the last one, as the next layer of a native stack. */
  stack(fields) {
    const lower = this.pull;
    lower.stack ??= { base: { ref: lower.base.ref, sha: this.repo.git('rev-parse', lower.base.ref) } };
    return this.open({ base: lower.head.ref, stack: lower.stack, ...fields });
  }

  checkRun(name) {
    return this.checkRuns.findLast((run) => run.name === `writeset / ${name}`);
  }

  /** Opens a pull request for the checked-out branch, and makes it the one that events are about. */
  open({ author = 'ann', fork = false, base = 'main', ...fields } = {}) {
    const [ref, from] = [this.repo.git('branch', '--show-current'), fork ? `${author}/shop` : REPOSITORY];
    this.pull = {
      number: this.pulls.length + 1,
      state: 'open',
      title: 'A change',
      body: null,
      draft: false,
      user: { login: author },
      base: { ref: base },
      head: { ref, label: `${from.split('/')[0]}:${ref}`, repo: { full_name: from } },
      requested_reviewers: [],
      requested_teams: [],
      ...fields,
    };
    this.pulls.push(this.pull);
    return this.push();
  }

  /** Commits what is uncommitted, moves the pull request to it, and makes the test merge again. */
  push(message = 'Work') {
    if (this.repo.git('status', '--porcelain') !== '') this.repo.save(message);
    this.pull.head.sha = this.repo.git('rev-parse', 'HEAD');
    const { base, stack } = this.pull;
    const lower = stack && this.pulls.find(({ head }) => head.ref === base.ref);
    this.testMerge = this.merge(lower ? `refs/pull/${lower.number}/merge` : base.ref, this.pull.head.sha);
    this.repo.git('update-ref', `refs/pull/${this.pull.number}/merge`, this.testMerge);
    return this;
  }

  merge(base, head, parents = [base, head]) {
    const tree = this.repo.git('merge-tree', '--write-tree', base, head);
    return this.repo.git('commit-tree', '-m', 'Merge', ...parents.flatMap((parent) => ['-p', parent]), tree);
  }

  #answer(request, raw, response) {
    const url = new URL(request.url, this.url);
    const call = `${request.method} ${url.pathname}`;
    this.onRequest(call);
    const fault = this.#faults.find(
      ({ pattern, times }) => times > 0 && (pattern.test(call) || pattern.test(call + url.search)),
    );
    if (fault) fault.times -= 1;
    const headers = { 'content-type': 'application/json' };
    try {
      const hasTeamToken = request.headers.authorization === `token ${TEAM_TOKEN}`;
      if (hasTeamToken) this.teamCalls.push(call.replace('/api/v3', ''));
      this.visibleTeams = hasTeamToken || this.tokenSeesTeams ? this.teams : null;
      if (!hasTeamToken && ![`token ${TOKEN}`, `basic ${CREDENTIALS}`].includes(request.headers.authorization))
        throw new Refusal(401, 'Bad credentials');
      const gitPath = url.pathname.split(`/${REPOSITORY}.git`)[1];
      if (!gitPath) this.calls.push(call.replace(`/api/v3/repos/${REPOSITORY}`, ''));
      if (fault?.answer) return fault.answer(response.writeHead(fault.refusal.status, headers));
      if (fault && !fault.lands) throw fault.refusal;
      if (gitPath) {
        if (gitPath === '/info/refs') this.fetches += 1;
        return serveGit(this.repo.dir, gitPath, request, raw, response);
      }
      const answer = this.#route(call, url, raw.length > 0 ? JSON.parse(raw) : undefined, headers);
      if (fault) throw fault.refusal;
      response.writeHead(request.method === 'POST' ? 201 : 200, headers).end(JSON.stringify(answer));
    } catch (error) {
      if (!(error instanceof Refusal)) this.violations.push(`${call}: ${error.stack}`);
      response.writeHead(error.status ?? 500, { ...headers, ...error.headers });
      response.end(JSON.stringify({ message: error.message }));
    }
  }

  #route(call, url, body, headers) {
    if (call === 'POST /api/graphql') return answerQuery(this, body);
    const { route, pattern } = MATCHERS.find((matcher) => matcher.pattern.test(call)) ?? {};
    if (!route) throw new Error('no such route');
    const inPath = Object.entries(pattern.exec(call).groups ?? {}).map(([name, value]) => [
      name,
      decodeURIComponent(value),
    ]);
    const parameters = Object.fromEntries([...inPath, ...url.searchParams]);
    const faults = faultsOf(route, parameters, body);
    if (faults.length > 0) throw new Error(faults.join('; '));
    if (this.readOnly && !call.startsWith('GET ')) throw new Refusal(403, 'Resource not accessible by integration');
    const page = (items) => {
      const [size, number] = [Math.min(100, parameters.per_page ?? 30), Number(parameters.page ?? 1)];
      url.searchParams.set('page', number + 1);
      if (number * size < items.length) headers.link = `<${url}>; rel="next"`;
      return items.slice((number - 1) * size, number * size);
    };
    return ROUTES[route](this, parameters, body, page);
  }
}
