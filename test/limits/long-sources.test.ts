import { expect, test } from 'vitest';
import { megabyteOf } from '../support/oversized.js';
import { scan } from '../unit/imports/support.js';

const COMMON = [' ', '\n', '"', '`', '\\', '(', '{', '<', '/*', 'a.', 'import ', 'import a.', 'import ('];

const LANGUAGES = [
  ['a.tsx', 'import "first";', ['(a=', '<a>', 'a<', '`${', '/[', 'async(', 'a?(b):']],
  ['a.vue', '<script>import "first";</script>', ['<script ', '<script "', '<script></script>', '<!--']],
  ['a.py', 'import first', ['f"{', 'from .', '\nfrom a', ';import a,', '"""']],
  ['a.go', 'package p; import "first"', ['//go:build ', "'"]],
  ['A.kt', 'import first', ['fun <', 'val a ', '"${', '$', 'A.b(', 'private ']],
];

test.each(LANGUAGES.flatMap(([path, head, marks]) => [...COMMON, ...marks].map((mark) => [path, mark, head])))(
  '%s with a megabyte of %j is read to the end',
  async (path, mark, head) => {
    const { imports } = await scan(path, `${head}\n${megabyteOf(mark)}`);
    expect(imports[0]).toMatchObject({ name: 'first', line: 1 });
  },
);
