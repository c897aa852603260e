import type { WebhookEvent, WebhookFormat } from "@/lib/core/publishing/notifications";
import { labelOf } from "@/lib/services/platform/labels";
import type { Announced } from "../announcements/events";
import type { Story } from "../announcements/words";
import { headlineOf, particularsOf, storiesOf } from "../announcements/words";

const LISTED = 20;
const QUOTED_LENGTH = 500;

export interface WebhookMessage {
  readonly type: WebhookEvent | "ping";
  /** For the delivery log. */
  readonly subject: string;
  readonly body: string;
}

function jsonMessage({ type, at, pkg, version, actor, reason, url }: Announced): WebhookMessage {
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

function slackMessage(story: Story): WebhookMessage {
  const subject = headlineOf(story);
  const links = story.slice(0, LISTED).map(({ pkg, version, url }) => `• <${url}|${labelOf(pkg, version)}>`);
  const lines = [
    story.length === 1 ? `<${story[0].url}|${subject}>` : subject,
    ...particularsOf(story).map(([label, text]) => `${label}: ${quoted(text)}`),
    ...(story.length > 1 ? links : []),
    ...(story.length > LISTED ? [`And ${story.length - LISTED} more.`] : []),
  ];
  return { type: story[0].type, subject, body: slackBody(lines) };
}

/** A program gets each event by itself. A chat gets one message for all of a kind. */
export function messagesFor(format: WebhookFormat, events: readonly Announced[]): WebhookMessage[] {
  return format === "slack" ? storiesOf(events).map(slackMessage) : events.map(jsonMessage);
}

export function pingFor(format: WebhookFormat, team: string): WebhookMessage {
  const body =
    format === "slack"
      ? slackBody([`This is a test of the Skillcrib webhook of ${team}.`])
      : JSON.stringify({ type: "ping", timestamp: new Date(), data: { team } });
  return { type: "ping", subject: "A test", body };
}
