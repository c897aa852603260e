import { hostname } from "node:os";
import { DESCRIBE_COLLECTION } from "@/lib/api/calls/collections";
import { CREATE_KEY } from "@/lib/api/calls/keys";
import { AppError } from "@/lib/core/errors";
import { connectSnippets } from "@/lib/harnesses";
import { HARNESSES } from "@/lib/harnesses/registry";
import { withReporter } from "@/lib/harnesses/serve/reporter";
import { hubFor } from "../hub/named-hub";
import type { Context } from "../terminal/context";
import { show } from "../terminal/show";
import { type Line, styled } from "../terminal/terminal";
import { collectionRef } from "./collections";

/** Prints how a harness subscribes to a collection by its own means. Without `key`, it makes one. */
export async function connect(
  spec: string,
  options: { target: string; key?: string; json?: boolean },
  context: Context,
) {
  const [hub, params] = [hubFor(context), collectionRef(spec)];
  const { marketplace, targets, entries, countUses } = await hub.call(DESCRIBE_COLLECTION, { params });
  const plugins = targets.find(({ id }) => id === options.target)?.plugins ?? [];
  const skills = entries.flatMap((entry) => entry.skills.map(({ name }) => name));
  const known = HARNESSES.filter((harness) => harness.connect).map(({ id }) => id);
  if (!known.includes(options.target)) {
    const message = `Only these subscribe by their own means: ${known.join(", ")}. For another harness, run "skillcrib add --collection ${spec}".`;
    throw new AppError("invalid", "unknown_target", message);
  }
  const name = `${options.target} on ${hostname()}`.slice(0, 100);
  const key = options.key ?? (await hub.call(CREATE_KEY, { params, body: { name } })).key;
  const baseUrl = `${hub.url}/k/${key}`;
  const items = connectSnippets({ baseUrl, marketplace, plugins, skills })
    .filter(({ target }) => target === options.target)
    .map((snippet) => (countUses ? withReporter(snippet, baseUrl, marketplace) : snippet));
  const lines = items.flatMap(({ title, steps, cautions }): Line[] => [
    [styled("bold", title)],
    ...steps.flatMap(({ label, file, text }) => [
      `${label}${file ? ` (${file})` : ""}:`,
      "",
      ...text.split("\n").map((line) => `  ${line}`),
      "",
    ]),
    ...cautions.map((caution) => [styled("dim", `- ${caution}`)]),
    "",
  ]);
  if (!options.key)
    context.err.print([`Made the pull key "${name}". It is shown only here; --key uses one that you have.`]);
  return show(context, options, { key, items }, lines);
}
