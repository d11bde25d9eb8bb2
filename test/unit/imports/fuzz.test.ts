// Seeded. Our scanners must agree with a full grammar on valid code, and come to an end on anything.
import { parser as go } from '@lezer/go';
import { parser as java } from '@lezer/java';
import { parser as python } from '@lezer/python';
import fc from 'fast-check';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { isEditedBelowImports } from '../../../src/dependencies/imports/javascript/unchanged.js';
import { namesIn, scan } from './support.js';

const holds = (...args) => fc.assert(fc.asyncProperty(...args), { seed: 20_261_229, numRuns: 300 });
const soupOf = (...parts) => fc.array(fc.constantFrom(...parts), { maxLength: 10 }).map((some) => some.join(''));
const word = fc.constantFrom('a', 'b', 'imports', 'from_', 'é');
const dotted = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join('.'));
const linesOf = (...kinds) => fc.array(fc.oneof(...kinds), { maxLength: 8 }).map((lines) => `${lines.join('\n')}\n`);

/** What would mislead a scanner that lost its place, less whatever ends the string or comment around it. */
const bait = (...ends) =>
  soupOf(
    ...[
      'import no',
      'import "no"',
      'import no.No;',
      ' ',
      '\n',
      '"',
      "'",
      '`',
      '#',
      '//',
      '/*',
      '(',
      '}',
      '\\\\',
    ].filter((part) => !ends.some((end) => part.includes(end))),
  );

/** The texts of the nodes that `pick` takes, in a tree that must have no error. */
function byGrammar(parser, text, pick) {
  const found = [];
  parser
    .configure({ strict: true })
    .parse(text)
    .iterate({ enter: ({ node }) => void found.push(...pick(node, (part) => text.slice(part.from, part.to))) });
  return [...new Set(found)];
}

test('Python', () =>
  holds(
    linesOf(
      dotted.map((name) => `import ${name}`),
      dotted.map((name) => `if x: y = 1; import ${name}`),
      fc.tuple(dotted, word).map(([from, name]) => `def f():\n  from ${from} import (\n${name},\n)`),
      bait('\n').map((text) => `#${text}`),
      bait('\n', '"').map((text) => `x = "${text}"`),
      bait("'").map((text) => `x = '''${text}'''`),
      bait('"', '}').map((text) => `x = f"""${text}{y}"""`),
    ),
    async (text) => {
      const expected = byGrammar(python, text, (node, textOf) =>
        node.name === 'ImportStatement'
          ? [
              textOf(node)
                .replace(/^\w+ /, '')
                .replace(' import ', '.')
                .replace(/[(),\n]/g, ''),
            ]
          : [],
      );
      expect(await namesIn('a.py', text)).toEqual(expected);
    },
  ));

test('Go', () => {
  const comment = fc.oneof(
    bait('\n').map((text) => `//${text}`),
    bait('/').map((text) => `/*${text}*/`),
  );
  const spec = fc.tuple(fc.constantFrom('', '_ ', '. ', 'x '), dotted).map(([alias, name]) => `${alias}"${name}"`);
  const head = linesOf(
    comment,
    spec.map((one) => `import ${one}`),
    linesOf(spec, comment).map((specs) => `import (\n${specs})`),
  );
  const body = linesOf(
    bait('`').map((text) => `var x = \`${text}\``),
    bait('\n', '"').map((text) => `var x = "${text}"`),
    fc.constant(`var x = '"'`),
  );
  return holds(head, body, async (...parts) => {
    const text = `package p\n${parts.join('')}`;
    const expected = byGrammar(go, text, (node, textOf) =>
      node.name === 'String' && node.parent.name === 'ImportSpec' ? [textOf(node).slice(1, -1)] : [],
    );
    expect(await namesIn('a.go', text)).toEqual(expected);
  });
});

test('Java', () => {
  const head = linesOf(
    fc
      .tuple(fc.constantFrom('', 'static '), fc.constantFrom('a', 'a.b'), fc.constantFrom('C', 'C.d', '*'))
      .map(([kind, from, name]) => `import ${kind}${from}.${name};`),
    bait('\n').map((text) => `//${text}`),
    bait('/').map((text) => `/*${text}*/`),
  );
  const body = linesOf(
    bait('\n', '"').map((text) => `String x = "${text}";`),
    bait('"').map((text) => `String x = """\n${text}""";`),
    fc.constant(`char x = '"';`),
  );
  return holds(head, body, async (imports, members) => {
    const text = `package p;\n${imports}class A {\n${members}}\n`;
    const expected = byGrammar(java, text, (node, textOf) =>
      node.name === 'ImportDeclaration' ? [textOf(node).replace(/^import (?:static )?|;$/g, '')] : [],
    );
    expect(await namesIn('A.java', text)).toEqual(expected);
  });
});

test('TypeScript', () =>
  holds(
    linesOf(
      dotted.map((name) => `import x, { y } from "${name}";`),
      dotted.map((name) => `export * from '${name}';`),
      dotted.map((name) => `x = a / import("${name}") / 2;`),
      bait('\n').map((text) => `//${text}`),
      bait('`').map((text) => `x = \`${text}\`;`),
      bait('\n', '/', '(').map((text) => `if (x) /a${text}/.test(y);`),
      bait('}').map((text) => `x = <p>${text}</p>;`),
    ),
    async (text) => {
      const expected = new Set();
      const visit = (node) => {
        const isCall = ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
        const specifier = isCall ? node.arguments[0] : node.moduleSpecifier;
        if (specifier) expected.add(specifier.text);
        ts.forEachChild(node, visit);
      };
      visit(ts.createSourceFile('a.tsx', text, ts.ScriptTarget.Latest));
      expect(await namesIn('a.tsx', text)).toEqual([...expected]);
    },
  ));

test.each(['a.js', 'a.tsx', 'a.vue', 'a.py', 'a.go', 'A.java', 'A.kt'])('%s of any text is read to its end', (path) =>
  holds(
    soupOf(
      ...['import ', 'from ', 'package ', 'fun ', 'require(', 'a', '.', '*', '"', '"""', "'", '`', 'f"', '$', '\\'],
      ...['{', '}', '(', ')', '<', '>', '/*', '*/', '//', '#', ':', '\n', '\0', '<script>', '</script>', '<!--'],
    ),
    async (text) => {
      const { imports, faults } = await scan(path, text);
      const last = text.split('\n').length;
      expect([...imports, ...faults].filter(({ line }) => !(line >= 1 && line <= last))).toEqual([]);
    },
  ),
);

test('an edit that is taken to be below the imports never adds one', async () => {
  const code = soupOf(
    "import a from 'a';",
    'import "b"',
    'export * from',
    'require(',
    "'c'",
    '"d\'e"',
    '`f`',
    ')',
    ' + ',
    '/*',
    '*/',
    '//',
    '\n',
    ';',
    'x',
  );
  let skipped = 0;
  await holds(code, code, code, async (start, old, edited) => {
    const [before, after] = [old, edited].map((end) => `import z from 'z';\n${start}${end}`);
    if (!isEditedBelowImports(before, after)) return;
    skipped += 1;
    const [then, now] = [await scan('a.ts', before), await scan('a.ts', after)];
    const known = then.imports.map(({ name }) => name);
    if (then.faults.length === 0) expect(now.imports.filter(({ name }) => !known.includes(name))).toEqual([]);
  });
  expect(skipped).toBeGreaterThan(30);
});
