// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Gradle's strings
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseBuildScript } from '../../../src/dependencies/gradle-build.js';
import { parseSettings } from '../../../src/dependencies/gradle-settings.js';
import { ManifestFault } from '../../../src/dependencies/manifest.js';
import { edgesOf, outermostOf, workspaceOf } from './support.js';

const buildsAt = (...directories) => Object.fromEntries(directories.map((path) => [`${path}/build.gradle`, '']));

describe('settings', () => {
  const BUILDS = buildsAt('app', 'libs/kit', 'unlisted', 'app/src/test/resources/x', 'templates/x');
  const LISTED = ['app/', 'libs/kit/'];
  const FOUND = [...LISTED, 'unlisted/'];

  test.each([
    ["include ':app', ':libs:kit'", LISTED],
    ["include 'app',\n  // 'unlisted',\n  'libs:kit'\n/* include 'unlisted' */", LISTED],
    ['include(\n"app",\n)\nif (x) include(":libs:kit"); include(":gone")', LISTED],
    ['include(listOf("app", "libs:kit"))', LISTED],
    ["include 'app', 'k'\nproject(':k').projectDir = file('libs/kit')", LISTED],
    ["include 'app', 'k'\nproject(':k').projectDir = new File(rootDir, 'libs/kit')", LISTED],
    ["include 'app', 'k'\nproject(':k').projectDir = \"$rootDir/libs/kit\" as File", LISTED],
    ['include("app", "k")\nproject(":k").apply { projectDir = file("libs/kit") }', LISTED],
    ['include("app", "libs:kit")\npluginManagement { includeBuild("unlisted") }', LISTED],
    ['include("app", "libs:kit")\nrepositories { maven { content { includeModule("a", "b") } } }', LISTED],
    ['include("app")\nincludeBuild("libs/kit")\nincludeBuild("../outside")', LISTED],
    ['listOf("app").forEach { include(it) }', FOUND],
    ['include ":libs:$name"', FOUND],
    ["apply from: 'more.gradle'", FOUND],
    ["include ':app'", []],
    ["rootProject.name = 'lone'", []],
  ])('%s', async (text, directories) => {
    expect(await outermostOf({ ...BUILDS, 'build.gradle': '', 'settings.gradle': text })).toEqual(directories);
  });

  test('a project that groups others swallows none', async () => {
    const files = { ...buildsAt('libs', 'libs/a', 'libs/a/b'), 'settings.gradle.kts': 'include(":libs:a:b")' };
    expect(await outermostOf(files)).toEqual(['libs/', 'libs/a/', 'libs/a/b/']);
  });

  test('renamed projects, and build files of other names', async () => {
    const files = {
      'settings.gradle':
        "include 'a', 'b', 'c'\nproject(':a').name = 'new-a'\nproject(':b').buildFileName = 'mine.gradle'\nrootProject.children.each { it.buildFileName = \"${it.name}.gradle\" }",
      'a/build.gradle': '',
      'b/mine.gradle': 'dependencies { api projects.newA }',
      'c/c.gradle': "dependencies { api project(':b'); api project(':a') }",
    };
    expect(await edgesOf(files)).toEqual(['b:1 a', 'c:1 b']);
  });

  test('where code moves the projects, their last name finds them', async () => {
    const files = {
      'settings.gradle': "include 'a', 'b'\nrootProject.children.each { it.projectDir = file(\"parts/$it.name\") }",
      'parts/a/build.gradle': "dependencies { api project(':b') }",
      'parts/b/build.gradle': '',
    };
    expect(await edgesOf(files)).toEqual(['parts/a:1 parts/b']);
  });

  test('an included build has its own paths, and is depended on by coordinates', async () => {
    const files = {
      'settings.gradle': "include 'app', 'core'\nincludeBuild 'sdk'",
      'sdk/settings.gradle': "include 'client', 'core'",
      ...buildsAt('core', 'sdk/core'),
      'app/build.gradle': "dependencies { api 'shop:client:1' }",
      'sdk/client/build.gradle': "dependencies { api project(':core') }",
    };
    expect(await edgesOf(files)).toEqual(['app:1 sdk/client', 'sdk/client:1 sdk/core']);
  });
});

describe('dependencies', () => {
  const SHOP = {
    'settings.gradle': "include 'app', 'libs:ui-kit', 'test-rig'",
    ...buildsAt('libs/ui-kit', 'test-rig'),
  };
  const [KIT, FOR_TESTS] = ['app:2 libs/ui-kit', 'app:2 libs/ui-kit (development)'];

  test.each([
    ["implementation project(':libs:ui-kit')", [KIT]],
    ["api project(configuration: 'test', path: ':libs:ui-kit')", [KIT]],
    ['api(project(path = ":libs:ui-kit")) { exclude(group = "x") }', [KIT]],
    ['api(project(mapOf("path" to ":libs:ui-kit")))', [KIT]],
    ['api(projects.libs.uiKit)', [KIT]],
    ['api(testFixtures(projects.libs.uiKit))', [KIT]],
    ['testImplementation(projects.libs.uiKit); api(projects.libs.uiKit)', [KIT]],
    ["api project(':test-rig'),\n project(':libs:ui-kit')", ['app:2 test-rig', 'app:3 libs/ui-kit']],
    [
      "testImplementation libs.a,\n // one\n project(':test-rig')\napi projects.libs.uiKit",
      ['app:4 test-rig (development)', 'app:5 libs/ui-kit'],
    ],
    ['androidTestImplementation(projects.libs.uiKit)', [FOR_TESTS]],
    ['"kaptTest"(projects.libs.uiKit)', [FOR_TESTS]],
    ['add("testApi", project(":libs:ui-kit"))', [FOR_TESTS]],
    ['latestApi(projects.libs.uiKit)', [KIT]],
    ['if (isTest) { api(projects.libs.uiKit) }', [KIT]],
    ['constraints { api(projects.libs.uiKit) }', []],
    ['// api(projects.libs.uiKit)\n/* api(projects.testRig) */', []],
    ['println("project(\':test-rig\') ${f("}")} projects.testRig")', []],
    ["exclude('**/*'); api(projects.libs.uiKit) // */", [KIT]],
    ['x = ~/[\'"]/; y = $/ /* /$; z = 4 / 2; api(projects.libs.uiKit)', [KIT]],
  ])('%s', async (text, edges) => {
    expect(await edgesOf({ ...SHOP, 'app/build.gradle': `dependencies {\n${text}\n}` })).toEqual(edges);
  });

  test.each([
    ['kotlin { sourceSets { commonTest.dependencies {\napi(projects.libs.uiKit) } } }', [FOR_TESTS]],
    ['val jvmTest by getting { dependencies\n{ api(projects.libs.uiKit) } }', [FOR_TESTS]],
    ['tasks.test { }\ndependencies.add("api", projects.libs.uiKit)', [KIT]],
    [
      '/* /* */ dependencies { api(projects.testRig) } */ val a = """\\"""\ndependencies { api(projects.libs.uiKit) }',
      [KIT],
    ],
    ['evaluationDependsOn(":test-rig"); println(project(":test-rig").name)', []],
  ])('in Kotlin, %s', async (text, edges) => {
    expect(await edgesOf({ ...SHOP, 'app/build.gradle.kts': text })).toEqual(edges);
  });

  test("the root's build file declares them for projects that may have none", async () => {
    const files = {
      ...SHOP,
      'app/src/A.java': '',
      'build.gradle':
        "project(':app') {\ndependencies { api project(':libs:ui-kit') } }\nsubprojects { dependencies { testApi project(':test-rig') } }",
    };
    expect(await edgesOf(files)).toEqual([
      'app:1 libs/ui-kit',
      'app:1 test-rig (development)',
      'libs/ui-kit:1 test-rig (development)',
    ]);
  });

  test.each([
    ['\n/* open', /app\/build\.gradle:2 has a comment that is never closed/],
    ['\n\nx = """', /app\/build\.gradle:3 has a string that is never closed/],
  ])('a fault names its line and cause (%#)', async (text, message) => {
    await expect(workspaceOf({ ...SHOP, 'app/build.gradle': text })).rejects.toThrow(message);
  });
});

describe('the scanner', () => {
  const holds = (...args) => fc.assert(fc.property(...args), { seed: 20_261_226, numRuns: 1500 });
  const PIECES = [
    ...'"\'\\/{}()[],.:=;\n $',
    ...[
      '"""',
      "'''",
      '${',
      '/*',
      '*/',
      '//',
      '$/',
      'dependencies {',
      'project(',
      '":a"',
      'projects.a',
      'include ',
      '.name=',
    ],
  ];
  const soup = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30, size: 'max' });
  const path = fc.constantFrom('build.gradle', 'build.gradle.kts');
  const readsOrRefuses = (source) => {
    try {
      parseSettings(source, '');
      return parseBuildScript(source).every(({ line }) => line >= 1 && line <= source.text.split('\n').length);
    } catch (error) {
      return error instanceof ManifestFault;
    }
  };

  test('reads or refuses anything', () => {
    holds(path, soup, (path, text) => readsOrRefuses({ path, text }));
  });

  test('sees nothing in comments and strings, and keeps its place after them', () => {
    const hidden = fc.oneof(
      soup.map((text) => `// ${text.replaceAll('\n', '')}`),
      soup.map((text) => `/* ${text.replaceAll('*', '')} */`),
      soup.map((text) => `x = ${JSON.stringify(text).replaceAll('$', '\\$')}`),
      soup.map((text) => `x = """${text.replace(/["$\\]/g, '')}"""`),
    );
    holds(path, fc.array(hidden, { maxLength: 4 }), (path, parts) => {
      const text = ['dependencies {', ...parts, 'api(project(":real")) }'].join('\n');
      const found = parseBuildScript({ path, text }).map(({ name, line }) => [name, line]);
      expect(found).toEqual([[':real', text.split('\n').length]]);
    });
  });

  test('survives a long run of any piece', () => {
    for (const piece of PIECES)
      expect(readsOrRefuses({ path: 'build.gradle', text: `dependencies {${piece.repeat(20_000)}` })).toBe(true);
  });
});
