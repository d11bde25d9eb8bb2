// Checks requests against GitHub's own description of its API.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';

const file = createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json');
const { paths, components } = JSON.parse(readFileSync(file, 'utf8'));

const bodies = new Ajv({ strict: false, validateFormats: false });
const parameters = new Ajv({ strict: false, validateFormats: false, coerceTypes: true });

const resolved = (item) =>
  item.$ref
    ? item.$ref
        .split('/')
        .slice(2)
        .reduce((parent, key) => parent[key], components)
    : item;

/** What is wrong with a request to a route such as `GET /user`. `given` holds its path and query parameters. */
export function faultsOf(route, given, body) {
  const [method, path] = route.split(' ');
  const operation = paths[path]?.[method.toLowerCase()];
  if (!operation) return [`${route} is not in the description`];
  const known = new Map((operation.parameters ?? []).map(resolved).map(({ name, schema }) => [name, resolved(schema)]));
  const schema = operation.requestBody?.content['application/json'].schema;
  const accepts = (ajv, wanted, value) => (ajv.validate(wanted, value) ? [] : [`${route}: ${ajv.errorsText()}`]);
  return [
    ...Object.entries(given).flatMap(([name, value]) =>
      known.has(name) ? accepts(parameters, known.get(name), value) : [`${route} has no parameter ${name}`],
    ),
    ...(schema && (body || operation.requestBody.required) ? accepts(bodies, schema, body) : []),
    ...Object.keys(body ?? {}).flatMap((key) => (schema?.properties[key] ? [] : [`${route} has no field ${key}`])),
  ];
}
