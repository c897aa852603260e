import type { WebhookEvent, WebhookFormat } from "@/lib/core/publishing/notifications";
import { labelOf } from "@/lib/services/platform/labels";
import type { OutboxEvent } from "../outbox";
import { type EventGroup, factsOfGroup, groupByType, headlineOf } from "../wording";

const LISTED = 20;
const QUOTED_LENGTH = 500;

export interface WebhookMessage {
  readonly type: WebhookEvent | "ping";
  /** For the delivery log. */
  readonly subject: string;
  readonly body: string;
}

function jsonMessage({ type, at, pkg, version, actor, reason, url }: OutboxEvent): WebhookMessage {
  const { digest, runCount } = version;
  const data = {
    team: pkg.team,
    name: pkg.name,
    version: version.version,
    digest,
    runCount,
    actor,
    reason,
    url,
  };
  return { type, subject: labelOf(pkg, version), body: JSON.stringify({ type, timestamp: at, data }) };
}

/** Escaping stops Slack's `<!channel>` and links. A code span stops `@all` and Markdown in its imitators. */
function quoted(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").replaceAll("`", "'");
  const short = line.length > QUOTED_LENGTH ? `${line.slice(0, QUOTED_LENGTH).toWellFormed()}…` : line;
  return `\`${short.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}\``;
}

function slackBody(lines: readonly string[]): string {
  return JSON.stringify({ text: lines.join("\n"), unfurl_links: false, unfurl_media: false });
}

function slackMessage(group: EventGroup): WebhookMessage {
  const subject = headlineOf(group);
  const links = group.slice(0, LISTED).map(({ pkg, version, url }) => `• <${url}|${labelOf(pkg, version)}>`);
  const lines = [
    group.length === 1 ? `<${group[0].url}|${subject}>` : subject,
    ...factsOfGroup(group).map(([label, text]) => `${label}: ${quoted(text)}`),
    ...(group.length > 1 ? links : []),
    ...(group.length > LISTED ? [`And ${group.length - LISTED} more.`] : []),
  ];
  return { type: group[0].type, subject, body: slackBody(lines) };
}

/** A program gets each event by itself. A chat gets one message for all of a kind. */
export function messagesFor(format: WebhookFormat, events: readonly OutboxEvent[]): WebhookMessage[] {
  return format === "slack" ? groupByType(events).map(slackMessage) : events.map(jsonMessage);
}

export function pingFor(format: WebhookFormat, team: string): WebhookMessage {
  const body =
    format === "slack"
      ? slackBody([`This is a test of the Skillcrib webhook of ${team}.`])
      : JSON.stringify({ type: "ping", timestamp: new Date(), data: { team } });
  return { type: "ping", subject: "A test", body };
}
