import { describe, expect, test } from 'vitest';
import { namesIn, scan } from './support.js';

const DOLLAR = '$';

test.each([
  ['a.js', 'import a, { b } from "a"; import "b"; export * as c from "c"; export { d } from "d"', 'a b c d'],
  ['a.cjs', 'const a = require("a"); import(`b`); x.require("no"); require("no" + y); import("c", {})', 'a b c'],
  ['a.ts', 'import type A from "a"; import b = require("b"); type C = import("c").C; const d = <D>e', 'a b c'],
  ['a.js', `// import "no"\n/* require("no") */ f(/import "no"/, \`import "no" ${DOLLAR}{require("a")}\`)`, 'a'],
  ['a.tsx', `const a = <p>Don't import "no" or require("no")</p>;\nimport("a");`, 'a'],
  ['a.js', 'const from = 1\nfrom\n`no`\nArray.from("no")', ''],
  ['a.ts', 'import "a"; class A { constructor(@Inject(B) b: B) {} }; import("b")', 'a b'],
  ['a.ts', 'import defer * as a from "a"; import "b"', 'a b'],
  ['a.ts', 'type A = import("a", { with: { "resolution-mode": "import" } }).A', 'a'],
  ['a.vue', '<!-- <script>import "no"</script> --><script lang="ts" generic="T extends A<B>">import "a"</script>', 'a'],
  [
    'a.py',
    'import a.b as c, d\nfrom e import (f,\n  g as h)\nfrom . import i\nfrom ..j import *',
    'a.b d e.f e.g .i ..j.*',
  ],
  ['a.py', 'if x: import a\ndef f():\n    x = 1; import b\n    yield from c\nfrom d \\\n  import e', 'a b d.e'],
  ['a.py', `"""\nimport no\n"""\n# import no\nx = f"{y["import no"]:#x} {{"\nz = r'\\''\nimport a`, 'a'],
  ['a.go', 'package p\nimport "a"\nimport (\n\tx "b" // "no"\n\t. `c`; _ "d"\n)\nvar s = `\nimport "no"`', 'a b c d'],
  ['a.go', '//go:build ignore\n\npackage main\nimport "no"', ''],
  [
    'A.java',
    'package p; import a.B; import static c.D.e; import f.*;\nclass A { String s = """\nimport no.No;"""; }',
    'a.B c.D.e f.*',
  ],
  [
    'A.kt',
    `package p\nimport a.B as C\nimport d.\`in\`.e\n/* /* */ import no.No */\nval s = "${DOLLAR}{"}"}"`,
    'a.B d.in.e',
  ],
])('%s: %j', async (path, text, names) => {
  expect((await namesIn(path, text)).join(' ')).toBe(names);
});

const SAMPLES = [
  ['a.ts', '// café\n\nimport "a";\n', 'a'],
  ['a.py', '# café\n\nimport a\n', 'a'],
  ['a.go', '// café\npackage p\nimport "a"\n', 'a'],
  ['A.java', '// café\npackage p;\nimport a.B;\n', 'a.B'],
  ['A.kt', '// café\npackage p\nimport a.B\n', 'a.B'],
];

describe.each(SAMPLES)('%s', (path, text, name) => {
  test.each([
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${text}`],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['Latin-1', Buffer.from(text, 'latin1')],
  ])('saved with %s has the same import at the same line', async (_, saved) => {
    expect(await scan(path, saved)).toMatchObject({ imports: [{ name, line: 3 }], faults: [] });
  });

  test.each([
    ['conflict markers', `${text}<<<<<<< HEAD\nx\n=======\ny\n>>>>>>> other\n`],
    ['string that is never closed', `${text}x = "open\n`],
  ])('with %s gets a fault, and keeps its imports', async (cause, broken) => {
    const { imports, faults } = await scan(path, broken);
    expect(faults).toEqual([{ path, line: 4, cause: expect.stringContaining(cause) }]);
    expect(imports.map((found) => found.name)).toContain(name);
  });

  test('as UTF-16 with no mark, or past the limit, gets a fault that names the cause', async () => {
    expect((await scan(path, Buffer.from(text, 'utf16le'))).faults[0].cause).toContain('UTF-16');
    expect(await scan(path, text.padEnd(2 ** 20 + 1))).toEqual({
      imports: [],
      faults: [{ path, line: 1, cause: expect.stringContaining('(1 MiB)') }],
    });
  });
});
