// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Maven's properties
import { expect, test } from 'vitest';
import { edgesOf, outermostOf, workspaceOf } from './support.js';

const tag = (name, ...inside) => `<${name}>${inside.join('')}</${name}>`;
const named = (artifact, group = 'shop') => tag('groupId', group) + tag('artifactId', artifact);
const modules = (...paths) => tag('modules', ...paths.map((path) => tag('module', path)));
const needs = (artifact, more = '', group = 'shop') =>
  tag('dependencies', tag('dependency', named(artifact, group), more));
/** Each part has a line, from line 2 on. */
const pom = (artifact, ...parts) => tag('project', [named(artifact), ...parts].join('\n'));
const TEST = tag('scope', 'test');

const SHOP = {
  'pom.xml': pom('all', modules('libs', 'web')),
  'libs/pom.xml': pom('libs', modules('kit'), tag('profiles', tag('profile', modules('./rig/pom.xml', 'gone')))),
  'libs/kit/pom.xml': pom('kit'),
  'libs/rig/pom.xml': pom('rig'),
  'web/pom.xml': pom('web'),
  'web/src/it/pom.xml': '<broken',
};

test('aggregators nest, and swallow nothing but test resources', async () => {
  const files = { ...SHOP, 'web/pom.xml': pom('web', modules('src/test/x')), 'web/src/test/x/pom.xml': '<broken>' };
  expect(await outermostOf(files)).toEqual(['libs/', 'libs/kit/', 'libs/rig/', 'web/']);
  expect((await workspaceOf(files)).notes).toEqual([expect.stringMatching(/^web\/src\/test\/x\/pom\.xml:1 /)]);
});

test('a lone POM, or a lone module, is no workspace', async () => {
  expect(await outermostOf({ ...SHOP, 'pom.xml': pom('all') })).toEqual([]);
  expect(await outermostOf({ ...SHOP, 'pom.xml': pom('all', modules('web')) })).toEqual([]);
});

test.each([
  ['by coordinates', [needs('kit')], ['web:2 libs/kit']],
  ['of another group', [needs('kit', '', 'other')], []],
  ['in scope test', [needs('rig', TEST)], ['web:2 libs/rig (development)']],
  ['in both scopes', [needs('kit', TEST), needs('kit')], ['web:3 libs/kit']],
  [
    'through properties',
    [tag('properties', tag('g', '${project.groupId}')), needs('kit', '', '${g}')],
    ['web:3 libs/kit'],
  ],
  ['through a property from elsewhere', [needs('kit', '', '${unknown}')], ['web:2 libs/kit']],
  ['through a property without end', [tag('properties', tag('g', '${g}${g}')), needs('${g}')], []],
  ['in a profile', [tag('profiles', tag('profile', needs('kit')))], ['web:2 libs/kit']],
  ['in a comment', [`<!-- ${needs('kit')} -->`], []],
  ['excluded', [needs('left', tag('exclusions', tag('exclusion', named('kit'))))], []],
  ['only managed', [tag('dependencyManagement', needs('kit'))], []],
  [
    'managed into scope test',
    [tag('dependencyManagement', needs('rig', TEST)), needs('rig')],
    ['web:3 libs/rig (development)'],
  ],
  ['imported as a BOM', [tag('dependencyManagement', needs('kit', tag('scope', 'import')))], ['web:2 libs/kit']],
  ['as a plugin', [tag('build', tag('plugins', tag('plugin', named('kit'))))], ['web:2 libs/kit']],
  ['with spaces, CDATA and a character reference', [needs(' <![CDATA[k]]>&#105;t ')], ['web:2 libs/kit']],
])('a dependency %s', async (_, parts, edges) => {
  expect(await edgesOf({ ...SHOP, 'web/pom.xml': pom('web', ...parts) })).toEqual(edges);
});

test('a parent is a dependency, and hands down its group, properties and dependencies', async () => {
  const parent = tag('parent', named('base'), tag('relativePath', '../base'));
  const files = {
    ...SHOP,
    'base/pom.xml': pom('base', tag('properties', tag('lib', 'kit')), needs('rig', TEST)),
    'web/pom.xml': tag(
      'project',
      [tag('artifactId', 'web'), parent, needs('${lib}', '', '${project.groupId}')].join('\n'),
    ),
    'libs/kit/pom.xml': pom('kit', needs('web', TEST)),
  };
  expect(await edgesOf(files)).toEqual([
    'base:3 libs/rig (development)',
    'libs/kit:2 web (development)',
    'web:2 base',
    'web:2 libs/rig (development)',
    'web:3 libs/kit',
  ]);
});

test("POMs that are each other's module and parent", async () => {
  const looping = (own, other) => pom(own, tag('parent', named(other)), modules(`../${other}`));
  const files = { 'pom.xml': pom('all', modules('a')), 'a/pom.xml': looping('a', 'b'), 'b/pom.xml': looping('b', 'a') };
  expect(await edgesOf(files)).toEqual(['a:2 b', 'b:2 a']);
});

test('an entity is not expanded', async () => {
  const text = `<?xml version="1.0"?><!DOCTYPE project [<!ENTITY k "kit">]>${pom('web', needs('&k;'), needs('rig'))}`;
  expect(await edgesOf({ ...SHOP, 'web/pom.xml': text })).toEqual(['web:3 libs/rig']);
});

test.each([
  ['<project>\n<a>\n</project>', /web\/pom\.xml:3 .*<\/project> where <a> of line 2 is open/],
  ['<project>\n</a></project>', /web\/pom\.xml:2 .*<\/a> where <project>/],
  ['<project>\n<a>\n<!-- </a></project>', /web\/pom\.xml:2 .*<a> is never closed/],
  ['<project>\n<a <b/></project>', /web\/pom\.xml:2 .*<a> lacks/],
  ['<project/>\n<project/>', /web\/pom\.xml:2 .*after the root element/],
  ['', /web\/pom\.xml:1 must have <project>/],
  ['<project>'.repeat(100_000), /web\/pom\.xml:1 nests too deeply/],
])('a fault names its line and cause (%#)', async (text, message) => {
  await expect(workspaceOf({ ...SHOP, 'web/pom.xml': text })).rejects.toThrow(message);
});
