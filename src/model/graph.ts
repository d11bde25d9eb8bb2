import { addTo } from './collections.js';

type Edges = ReadonlyMap<string, readonly string[]>;

/** Depth first with its own stack, since a chain of Modules can be deeper than the call stack. */
function finishOrder(edges: Edges): string[] {
  const seen = new Set<string>();
  const finished: string[] = [];
  const stack = [...edges.keys()].map((node) => ({ node, leaving: false }));
  for (let step = stack.pop(); step; step = stack.pop()) {
    if (step.leaving) finished.push(step.node);
    if (seen.has(step.node)) continue;
    seen.add(step.node);
    stack.push({ node: step.node, leaving: true });
    for (const node of edges.get(step.node) ?? []) stack.push({ node, leaving: false });
  }
  return finished;
}

/** For each node, one that stands for its strongly connected component. An edge within one lies on a cycle. */
export function stronglyConnected(edges: Edges): Map<string, string> {
  const sources = new Map<string, string[]>();
  for (const [node, targets] of edges) for (const target of targets) addTo(sources, target, node);
  const componentOf = new Map<string, string>();
  for (const leader of finishOrder(edges).reverse()) {
    const stack = [leader];
    for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
      if (componentOf.has(node)) continue;
      componentOf.set(node, leader);
      for (const source of sources.get(node) ?? []) stack.push(source);
    }
  }
  return componentOf;
}
