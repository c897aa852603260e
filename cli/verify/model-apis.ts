// One reply of a model, spelled in each of the four APIs that the harnesses speak.

import type { ToolCall } from "@/lib/harnesses/kit/driver";

export type Reply = { id: string; call?: ToolCall };
export type Wire = { json: object } | { events: (object | string)[] };

const LAST_WORDS = "Done.";

export function encodeReply(path: string, streams: boolean, reply: Reply): Wire | undefined {
  if (path.endsWith("/messages")) return anthropicMessages(reply);
  if (path.endsWith("/responses")) return openAiResponses(reply);
  if (path.endsWith("/chat/completions")) return openAiChat(reply, streams);
  if (path.endsWith(":streamGenerateContent")) return { events: [geminiContent(reply)] };
  if (path.endsWith(":generateContent")) return { json: geminiContent(reply) };
  return undefined;
}

function anthropicMessages({ id, call }: Reply): Wire {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const block = call ? { type: "tool_use", id, name: call.name, input: {} } : { type: "text", text: "" };
  const delta = call
    ? { type: "input_json_delta", partial_json: JSON.stringify(call.input) }
    : { type: "text_delta", text: LAST_WORDS };
  const message = { id: `msg_${id}`, type: "message", role: "assistant", model: "mock", content: [], usage };
  return {
    events: [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ],
  };
}

function openAiResponses(reply: Reply): Wire {
  const response = { id: `resp_${reply.id}`, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } };
  const item = responseItem(reply);
  return {
    events: [
      { type: "response.created", response },
      { type: "response.output_item.done", output_index: 0, item },
      { type: "response.completed", response: { ...response, status: "completed", output: [item] } },
    ],
  };
}

function responseItem({ id, call }: Reply): object {
  if (!call)
    return { type: "message", id, role: "assistant", content: [{ type: "output_text", text: LAST_WORDS }] };
  const { name, input } = call;
  if (typeof input === "string") return { type: "custom_tool_call", call_id: id, name, input };
  return { type: "function_call", call_id: id, name, arguments: JSON.stringify(input) };
}

function openAiChat({ id, call }: Reply, streams: boolean): Wire {
  const invoked = call && { name: call.name, arguments: JSON.stringify(call.input) };
  const message = invoked
    ? { role: "assistant", tool_calls: [{ index: 0, id, type: "function", function: invoked }] }
    : { role: "assistant", content: LAST_WORDS };
  const ending = { index: 0, finish_reason: call ? "tool_calls" : "stop" };
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  const head = { id: `chat_${id}`, created: 1, model: "mock" };
  if (!streams)
    return { json: { ...head, object: "chat.completion", choices: [{ ...ending, message }], usage } };

  const chunk = { ...head, object: "chat.completion.chunk" };
  return {
    events: [
      { ...chunk, choices: [{ index: 0, delta: message }] },
      { ...chunk, choices: [{ ...ending, delta: {} }], usage },
      "[DONE]",
    ],
  };
}

function geminiContent({ call }: Reply): object {
  const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: LAST_WORDS };
  return {
    candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }],
    usageMetadata: { promptTokenCount: 1, totalTokenCount: 2 },
  };
}
