// Each agent's edit tools: from the input of one, what it is about to write.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod/v3';
import type { AgentName, EditTool } from '../model/agents.js';
import { parsePatch } from './patch.js';
import { OPTIONAL_TEXT, parsePayload, TEXT } from './payload.js';
import { inserting, type Proposal, type Replacement, replacing, writing } from './proposal.js';

type Tool = (input: unknown, cwd: string) => Proposal[];

const tool =
  <T>(schema: () => z.ZodType<T>, propose: (input: T, cwd: string) => Proposal[]): Tool =>
  (input, cwd) =>
    propose(parsePayload(schema(), input, 'tool_input'), cwd);

const FLAG = z.optional(z.boolean());
const STRINGS = { old_string: OPTIONAL_TEXT, new_string: OPTIONAL_TEXT };

const CLAUDE_TOOLS = {
  Write: tool(
    () => z.object({ file_path: TEXT, content: OPTIONAL_TEXT }),
    ({ file_path, content }) => [writing(file_path, content)],
  ),
  Edit: tool(
    () => z.object({ file_path: TEXT, ...STRINGS, replace_all: FLAG }),
    (input) => [replacing(input.file_path, [input])],
  ),
  MultiEdit: tool(
    () => z.object({ file_path: TEXT, edits: z.optional(z.array(z.object({ ...STRINGS, replace_all: FLAG }))) }),
    ({ file_path, edits = [] }) => [replacing(file_path, edits)],
  ),
  NotebookEdit: tool(
    () => z.object({ notebook_path: TEXT }),
    ({ notebook_path }) => [writing(notebook_path, undefined)],
  ),
};

/** Gemini drops a leading `@`, unless a file or folder there has it in its name, and then decodes `%20` and its like. */
function geminiPath(typed: string, cwd: string): string {
  const first = /^@[^/\\]+/.exec(typed)?.[0];
  const isLiteral = existsSync(resolve(cwd, first ?? typed));
  const path = isLiteral ? typed : typed.replace(/^@[/\\]*(?=[^/\\])/, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

const GEMINI_TOOLS = {
  write_file: tool(
    () => z.object({ file_path: TEXT, content: OPTIONAL_TEXT }),
    ({ file_path, content }, cwd) => [writing(geminiPath(file_path, cwd), content)],
  ),
  replace: tool(
    () => z.object({ file_path: TEXT, ...STRINGS }),
    (input, cwd) => [
      {
        // It fails unless it was told to expect every match, so whenever it writes, it replaces them all.
        ...replacing(geminiPath(input.file_path, cwd), [{ ...input, replace_all: true }]),
        isSoughtIfMissing: input.old_string !== '',
      },
    ],
  ),
};

const copilotFile = tool(
  () =>
    z.object({
      path: TEXT,
      command: OPTIONAL_TEXT,
      file_text: OPTIONAL_TEXT,
      old_str: OPTIONAL_TEXT,
      new_str: OPTIONAL_TEXT,
      insert_line: z.optional(z.number()),
    }),
  ({ path, command, file_text, old_str, new_str, insert_line }) => {
    if (command === 'view') return [];
    if (command === 'insert') return [inserting(path, insert_line, new_str)];
    const replaces = command === undefined ? old_str !== undefined : command === 'str_replace';
    return [
      replaces ? replacing(path, [{ old_string: old_str, new_string: new_str ?? '' }]) : writing(path, file_text),
    ];
  },
);

/** Copilot reports `edit`, `str_replace_editor` and `apply_patch` under one name, so only the input tells them apart. */
const copilotTool: Tool = (input, cwd) => {
  const patch = z.union([TEXT, z.object({ input: TEXT }), z.object({ patch: TEXT })]).safeParse(input).data;
  if (patch === undefined) return copilotFile(input, cwd);
  return parsePatch(typeof patch === 'string' ? patch : 'input' in patch ? patch.input : patch.patch);
};

/** Cursor does not document these inputs. They are read as Claude Code's, for whose hooks it says that it is made. */
const cursorTool = (propose: (path: string, input: Replacement & { content?: string }) => Proposal): Tool =>
  tool(
    () => {
      const fields = { content: OPTIONAL_TEXT, ...STRINGS, replace_all: FLAG };
      return z.union([z.object({ file_path: TEXT, ...fields }), z.object({ path: TEXT, ...fields })]);
    },
    (input) => [propose('file_path' in input ? input.file_path : input.path, input)],
  );

const TOOLS: { [Name in AgentName]: Record<EditTool<Name>, Tool> & Partial<Record<string, Tool>> } = {
  claude: CLAUDE_TOOLS,
  codex: {
    apply_patch: tool(
      () => z.object({ command: TEXT }),
      ({ command }) => parsePatch(command),
    ),
  },
  gemini: GEMINI_TOOLS,
  copilot: {
    Write: copilotTool,
    Edit: copilotTool,
    // Its own names, which it sends to a hook whose event is spelled `preToolUse`.
    create: copilotTool,
    edit: copilotTool,
    str_replace_editor: copilotTool,
    apply_patch: copilotTool,
  },
  cursor: {
    Write: cursorTool((path, input) =>
      input.old_string === undefined ? writing(path, input.content) : replacing(path, [input]),
    ),
    Delete: cursorTool((path) => ({ kind: 'delete', path })),
  },
};

/** Undefined for a tool that edits nothing. */
export const editToolOf = (client: AgentName, name: string): Tool | undefined =>
  Object.hasOwn(TOOLS[client], name) ? TOOLS[client][name] : undefined;
