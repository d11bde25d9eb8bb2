// Sucrase's parser is not its public API, so its version is pinned, and its types lie apart from its code.

declare module 'sucrase/dist/esm/parser/traverser/base.js' {
  export * from 'sucrase/dist/types/parser/traverser/base.js';
}
declare module 'sucrase/dist/esm/parser/traverser/index.js' {
  export * from 'sucrase/dist/types/parser/traverser/index.js';
}
declare module 'sucrase/dist/esm/parser/tokenizer/types.js' {
  export * from 'sucrase/dist/types/parser/tokenizer/types.js';
}
