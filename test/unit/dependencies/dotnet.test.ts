import { expect, test } from 'vitest';
import { edgesOf, outermostOf, workspaceOf } from './support.js';

const project = (...lines) => `<Project Sdk="Microsoft.NET.Sdk">\n${lines.join('\n')}\n</Project>`;
const refers = (path, more = '') => `<ItemGroup${more}><ProjectReference Include="${path}" /></ItemGroup>`;

const SHOP = { 'src/Kit/Kit.fsproj': project(), 'src/Web/Web.csproj': project() };

test.each([
  [refers('..\\Kit\\Kit.fsproj'), ['src/Web:2 src/Kit']],
  [refers('../kit/KIT.fsproj'), ['src/Web:2 src/Kit']],
  [refers('..\\Gone\\Gone.csproj; ..\\Kit\\Kit.fsproj', ' Condition="x"'), ['src/Web:2 src/Kit']],
  [refers('..\\**\\*.fsproj'), ['src/Web:2 src/Kit']],
  [refers('$(SolutionDir)src\\Kit\\Kit.fsproj'), ['src/Web:2 src/Kit']],
  [refers('$(MSBuildProjectDirectory)\\..\\Kit\\Kit.fsproj'), ['src/Web:2 src/Kit']],
  [`<PropertyGroup><Up>..</Up></PropertyGroup>\n${refers('$(up)/Kit/Kit.fsproj')}`, ['src/Web:3 src/Kit']],
  [`<!-- ${refers('../Kit/Kit.fsproj')} -->`, []],
  ['<ItemGroup><ProjectReference Remove="../Kit/Kit.fsproj" /></ItemGroup>', []],
])('%s', async (text, edges) => {
  expect(await edgesOf({ ...SHOP, 'src/Web/Web.csproj': project(text) })).toEqual(edges);
});

test('the nearest Directory.Build.props adds properties, and references that have no condition', async () => {
  const files = {
    ...SHOP,
    'tests/Directory.Build.props': project(
      '<PropertyGroup><Src>$(MSBuildThisFileDirectory)../src/</Src></PropertyGroup>',
      refers('$(Src)Kit/Kit.fsproj'),
      refers('$(Src)Web/Web.csproj', ' Condition="x"'),
    ),
    'tests/A/A.vbproj': project(),
    'tests/B/B.csproj': project(refers('$(Src)Web/Web.csproj')),
  };
  expect(await edgesOf(files)).toEqual(['tests/A:1 src/Kit', 'tests/B:1 src/Kit', 'tests/B:2 src/Web']);
});

test.each([
  ['All.sln', 'Project("{F}") = "Mail", "src\\templates\\Mail\\Mail.csproj", "{1}"\nEndProject'],
  ['src/All.slnx', '<Solution><Folder Name="/a/"><Project Path="Templates/Mail/Mail.csproj" /></Folder></Solution>'],
])('fixtures and templates are no projects, unless %s lists them', async (solution, text) => {
  const files = {
    ...SHOP,
    [solution]: text,
    'src/Web/Tests/Tests.csproj': project(),
    'src/Templates/Mail/Mail.csproj': project(),
    'src/Templates/Other/Other.csproj': '<broken',
    'tests/TestAssets/A/A.csproj': project(),
    'starter/.template.config/template.json': '{}',
    'starter/App/App.csproj': project(),
  };
  expect(await outermostOf(files)).toEqual(['src/Kit/', 'src/Templates/Mail/', 'src/Web/', 'src/Web/Tests/']);
});

test('a broken project is a note, unless a solution lists it', async () => {
  const files = { ...SHOP, 'src/Web/Web.csproj': project('<ItemGroup>') };
  expect((await workspaceOf(files)).notes).toEqual([
    expect.stringMatching(/^src\/Web\/Web\.csproj:3 is not valid XML/),
  ]);
  const solution = '<Solution><Project Path="src/Web/Web.csproj" /></Solution>';
  await expect(workspaceOf({ ...files, 'All.slnx': solution })).rejects.toThrow(/Web\.csproj:3/);
});

test('a lone project is no workspace, with or without examples', async () => {
  const examples = { 'examples/A/A.csproj': project(), 'examples/B/B.csproj': project() };
  expect(await outermostOf({ 'src/Kit/Kit.csproj': project(), ...examples })).toEqual([]);
});

test('projects inside an npm package are part of it', async () => {
  const files = { ...SHOP, 'package.json': { workspaces: ['src'] }, 'src/package.json': {} };
  expect(await outermostOf(files)).toEqual(['src/']);
});
