// Reads OpenTelemetry's JSON. A batch may hold prompts and commands, so nothing of it is kept but the names of skills.

import { isRecord } from "@/lib/core/text/data-formats";
import { HARNESSES } from "@/lib/harnesses/registry";

type Node = Readonly<Record<string, unknown>>;

const childrenOf = (nodes: readonly Node[], key: string): Node[] =>
  nodes.flatMap((node) => [node[key]].flat().filter(isRecord));

function textOf(value: unknown): string | undefined {
  return isRecord(value) && typeof value.stringValue === "string" ? value.stringValue : undefined;
}

/** Log records, spans, and the events within spans. */
function eventsIn(batch: Node): Node[] {
  const logs = childrenOf(childrenOf(childrenOf([batch], "resourceLogs"), "scopeLogs"), "logRecords");
  const spans = childrenOf(childrenOf(childrenOf([batch], "resourceSpans"), "scopeSpans"), "spans");
  return [...logs, ...spans, ...childrenOf(spans, "events")];
}

export function reportsInOtlp(batch: Node): { harness: string; skill: string }[] {
  return eventsIn(batch).flatMap((event) => {
    const attribute = (key: string) =>
      textOf(childrenOf([event], "attributes").find((each) => each.key === key)?.value);
    const name = attribute("event.name") ?? (event.eventName || event.name || textOf(event.body));
    return HARNESSES.flatMap(({ id: harness, useSignal }) => {
      const skill = typeof name === "string" && useSignal?.inTelemetry?.(name, attribute);
      return skill ? { harness, skill } : [];
    });
  });
}
