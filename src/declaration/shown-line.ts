// A line of a description. It stands alone so that a hook can use it without the Markdown parser.

export interface ShownLine {
  text: string;
  /** In a table, the text at the top of its column. */
  column?: string;
  /** Where the line stands for code or a quote, what that holds. */
  quoted?: string[];
}

/** Stands for a rule, or the start of a table's row. */
export const RULE = '---';

const HEADING = /^\s*(?:- )?(#{1,6}) /;

/** 0 unless the line is a heading. */
export const levelOf = (line: string): number => HEADING.exec(line)?.[1]?.length ?? 0;
