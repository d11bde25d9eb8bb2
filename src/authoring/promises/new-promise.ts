import { shortName } from '../../model/identity.js';
import type { PlanResult, ProjectPlan } from '../plan.js';
import { existingProject, requestedModule } from '../request.js';
import { appendSection, filesToStage, implementationDocument, namedDocument } from './placement.js';
import { contractSkeleton, requirementSkeleton, scenarioSkeleton } from './skeletons.js';
import { checkedIdentity, checkedTitle } from './wording.js';

export type PromiseRequest = { id: string; document?: string } & (
  | { kind: 'requirement' | 'scenario'; title: string }
  | { kind: 'contract' }
);

const LEFT_TO_WRITE = {
  requirement: 'its statement, one sentence with SHALL or SHALL NOT,',
  scenario: 'its steps',
  contract: 'its schema, semantics and example',
};

function skeletonOf(request: PromiseRequest, id: string): string {
  if (request.kind === 'contract') return contractSkeleton(id);
  return (request.kind === 'requirement' ? requirementSkeleton : scenarioSkeleton)(id, checkedTitle(request.title));
}

export async function planNewPromise(plan: ProjectPlan, name: string, request: PromiseRequest): Promise<PlanResult> {
  const { project, specs } = await existingProject(plan);
  const module = requestedModule(project, name);
  const id = checkedIdentity(specs, request.kind, request.id);
  const reading =
    request.document === undefined
      ? await implementationDocument(plan, module, request.kind)
      : await namedDocument(plan, module, request.document, 'implementation');
  const place = await appendSection(plan, reading, skeletonOf(request, id));
  return {
    notes: [`${shortName(module.id)} now has ${id}`, `write ${LEFT_TO_WRITE[request.kind]} at ${place}`],
    alsoStage: await filesToStage(plan, module, reading),
  };
}
