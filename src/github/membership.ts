// Whether someone is an admin or in a team. What cannot be verified is said to be so, and never counts.
import * as z from 'zod';
import type { ApproverGroup } from '../judge/approval/approvers.js';
import type { Membership } from '../judge/approval/reviews.js';
import type { GitHub } from './client.js';
import { httpStatus } from './errors.js';

const permissionSchema = z.object({ permission: z.string() });
const membershipSchema = z.object({ state: z.string() });

async function isMember(
  { octokit, teamOctokit, repo }: GitHub,
  group: ApproverGroup,
  username: string,
): Promise<boolean> {
  if (group.kind === 'admins') {
    const { data } = await octokit.repos.getCollaboratorPermissionLevel({ ...repo, username });
    return permissionSchema.parse(data).permission === 'admin';
  }
  const team = { org: group.org, team_slug: group.slug.toLowerCase() };
  try {
    const { data } = await teamOctokit().teams.getMembershipForUserInOrg({ ...team, username });
    return membershipSchema.parse(data).state === 'active';
  } catch (error) {
    if (httpStatus(error) !== 404) throw error;
    // A token that cannot see the team gets the same 404 as for an outsider.
    await teamOctokit().teams.getByName(team);
    return false;
  }
}

export const readMembership = (github: GitHub, group: ApproverGroup, login: string): Promise<Membership> =>
  isMember(github, group, login).then(
    (member) => (member ? 'member' : 'outsider'),
    () => 'unverified',
  );
