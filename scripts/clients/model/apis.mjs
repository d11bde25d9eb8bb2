// The three wire formats: how to read a request, and how to spell a reply.
import { randomUUID } from 'node:crypto';

const newId = (prefix) => `${prefix}_${randomUUID().replaceAll('-', '')}`;
const hasTools = ({ tools }) => tools?.length > 0;

function anthropicMessage({ text, tool, input }, { model }) {
  return {
    id: newId('msg'),
    type: 'message',
    role: 'assistant',
    model,
    content: [tool ? { type: 'tool_use', id: newId('toolu'), name: tool, input } : { type: 'text', text }],
    stop_reason: tool ? 'tool_use' : 'end_turn',
    usage: { input_tokens: 1, output_tokens: 1 },
  };
}

export const ANTHROPIC_MESSAGES = {
  endpoint: /\/messages(?:\?|$)/,
  offersTools: hasTools,
  historyOf: ({ messages }) => messages,
  isModels: ({ role }) => role === 'assistant',
  isStreamed: ({ stream }) => stream,
  whole: anthropicMessage,
  events(reply, body) {
    const message = anthropicMessage(reply, body);
    const { content, stop_reason, usage } = message;
    const [empty, delta] = reply.tool
      ? [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(reply.input) }]
      : [{ text: '' }, { type: 'text_delta', text: reply.text }];
    return [
      { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
      { type: 'content_block_start', index: 0, content_block: { ...content[0], ...empty } },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason }, usage },
      { type: 'message_stop' },
    ];
  },
};

function openAiItem({ text, tool, input, namespace }) {
  if (!tool) return { type: 'message', id: newId('msg'), role: 'assistant', content: [{ type: 'output_text', text }] };
  const called = { call_id: newId('call'), name: tool, namespace };
  return typeof input === 'string'
    ? { type: 'custom_tool_call', ...called, input }
    : { type: 'function_call', ...called, arguments: JSON.stringify(input) };
}

export const OPENAI_RESPONSES = {
  endpoint: /\/responses$/,
  // Codex lists its tools among the input, and asks nothing on the side.
  offersTools: () => true,
  historyOf: ({ input }) => input,
  isModels: ({ role, type }) => role === 'assistant' || /_call$/.test(type),
  isStreamed: () => true,
  events(reply) {
    const response = { id: newId('resp'), usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } };
    return [
      { type: 'response.created', response },
      { type: 'response.output_item.done', item: openAiItem(reply) },
      { type: 'response.completed', response },
    ];
  },
};

function geminiContent({ text, tool, input }) {
  const part = tool ? { functionCall: { name: tool, args: input }, thoughtSignature: btoa('scripted') } : { text };
  return {
    candidates: [{ index: 0, finishReason: 'STOP', content: { role: 'model', parts: [part] } }],
    usageMetadata: { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 },
  };
}

export const GEMINI_CONTENT = {
  endpoint: /:(?:streamG|g)enerateContent/,
  offersTools: hasTools,
  historyOf: ({ contents }) => contents,
  isModels: ({ role }) => role === 'model',
  isStreamed: (_, url) => url.includes(':stream'),
  whole: geminiContent,
  events: (reply) => [geminiContent(reply)],
};
