/** With no backslash, of which `validate` warns. A mark that brackets cannot hold is matched as any one character. */
export const literalGlob = (path: string): string =>
  path.replace(/[\\!"[\]*?{}()+@|]/g, (mark) => (/[\\!"[\]]/.test(mark) ? '?' : `[${mark}]`));
