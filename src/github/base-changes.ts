// When a pull request's base became another, so that its diff changed with no push.
import * as z from 'zod';
import type { GitHub } from './client.js';
import { needed } from './errors.js';
import { commitId, listAll, PAGE, time } from './responses.js';

export interface BaseChange {
  time: number;
  /** With `force-pushed`, the branch is the same and its history is not. */
  kind: 'retargeted' | 'force-pushed';
}

/** GitHub's own change of base, once a parent has merged, is an event of another name. */
const KINDS = new Map<string, BaseChange['kind']>([
  ['base_ref_changed', 'retargeted'],
  ['base_ref_force_pushed', 'force-pushed'],
]);

const eventsSchema = z.array(z.object({ event: z.string(), created_at: time }));

export const readBaseChanges = (github: GitHub, number: number): Promise<BaseChange[]> =>
  needed("the pull request's events", 'pull-requests: read', async () => {
    const first = github.octokit.issues.listEvents({ ...github.repo, ...PAGE, issue_number: number });
    return (await listAll(github, eventsSchema, first)).flatMap(({ event, created_at }) => {
      const kind = KINDS.get(event);
      return kind ? [{ kind, time: created_at ?? Number.POSITIVE_INFINITY }] : [];
    });
  });

const FORCE_PUSHES = `query ($owner: String!, $repo: String!, $number: Int!, $since: DateTime!) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      timelineItems(itemTypes: [BASE_REF_FORCE_PUSHED_EVENT], since: $since, first: 1) {
        nodes { ... on BaseRefForcePushedEvent { beforeCommit { oid } } }
      }
    }
  }
}`;

const forcePushes = z.object({ nodes: z.array(z.object({ beforeCommit: z.object({ oid: commitId }).nullable() })) });
const answerSchema = z.object({
  data: z.object({ repository: z.object({ pullRequest: z.object({ timelineItems: forcePushes }) }) }),
});

/** Where the base branch was before it was first force-pushed after a time. Null if GitHub does not say. */
export async function readReplacedBase(github: GitHub, number: number, after: number): Promise<string | null> {
  // Times are in whole seconds, and a push in the review's own second may have followed it.
  const variables = { ...github.repo, number, since: new Date(after - 1).toISOString() };
  const { data } = await needed("the base branch's earlier commit", 'pull-requests: read', () =>
    // No REST route has it.
    github.octokit.request({ method: 'POST', url: github.graphqlUrl, query: FORCE_PUSHES, variables }),
  );
  return (
    answerSchema.safeParse(data).data?.data.repository.pullRequest.timelineItems.nodes[0]?.beforeCommit?.oid ?? null
  );
}
