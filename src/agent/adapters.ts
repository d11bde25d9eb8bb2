// All that differs between the agents: their tools' inputs, and the shape of a denial.
import { z } from 'zod/v3';
import type { AgentName, EditTool } from '../model/agents.js';
import { parsePatch } from './patch.js';
import { OPTIONAL_TEXT, parsePayload, TEXT } from './payload.js';
import { type Proposal, replacing, writing } from './proposal.js';

type Tool = (input: unknown) => Proposal[];

export interface Adapter<ToolName extends string = string> {
  tools: Readonly<Record<ToolName, Tool>>;
  denial(reason: string): unknown;
}

const tool =
  <T>(schema: () => z.ZodType<T>, propose: (input: T) => Proposal[]): Tool =>
  (input) =>
    propose(parsePayload(schema(), input, 'tool_input'));

const FLAG = z.optional(z.boolean());
const STRINGS = { old_string: OPTIONAL_TEXT, new_string: OPTIONAL_TEXT };

const writeFile = tool(
  () => z.object({ file_path: TEXT, content: OPTIONAL_TEXT }),
  ({ file_path, content }) => [writing(file_path, content)],
);

const permissionDenial = (reason: string): unknown => ({
  hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason },
});

export const ADAPTERS: { [Name in AgentName]: Adapter<EditTool<Name>> } = {
  claude: {
    tools: {
      Write: writeFile,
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
    },
    denial: permissionDenial,
  },
  codex: {
    tools: {
      apply_patch: tool(
        () => z.object({ command: TEXT }),
        ({ command }) => parsePatch(command),
      ),
    },
    denial: permissionDenial,
  },
  gemini: {
    tools: {
      write_file: writeFile,
      replace: tool(
        () => z.object({ file_path: TEXT, ...STRINGS }),
        // It fails unless it was told to expect every match, so whenever it writes, it replaces them all.
        (input) => [replacing(input.file_path, [{ ...input, replace_all: true }])],
      ),
    },
    denial: (reason) => ({ decision: 'deny', reason }),
  },
};
