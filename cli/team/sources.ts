import { setTimeout as pause } from "node:timers/promises";
import {
  ADD_SOURCE,
  CHANGE_SOURCE,
  GET_SOURCE,
  LIST_SOURCES,
  REMOVE_SOURCE,
  REQUEST_SYNC,
} from "@/lib/api/calls/sources";
import type { ParsedResponse } from "@/lib/api/contract";
import { AppError } from "@/lib/core/errors";
import type { NewPackages } from "@/lib/core/publishing/git-sources";
import { isSuggested } from "@/lib/core/publishing/offers";
import { counted } from "@/lib/core/text/counted";
import type { Hub } from "../hub/hub";
import { hubFor } from "../hub/named-hub";
import { onlyTeam } from "../hub/only-team";
import { agreesFirst } from "../terminal/ask";
import { chooseSome } from "../terminal/choose";
import { type Context, EXIT } from "../terminal/context";
import { show } from "../terminal/show";
import { tableLines } from "../terminal/table";
import type { DecisionOptions } from "./decide";

const WAIT_MS = 120_000;

type Source = ParsedResponse<typeof GET_SOURCE>;
type Options = DecisionOptions & { readonly team?: string };

async function teamOf({ team }: Options, context: Context) {
  const hub = hubFor(context);
  return { hub, team: team ?? (await onlyTeam(hub)) };
}

/** By its address, or the start of its id. */
async function locate(written: string, options: Options, context: Context) {
  const { hub, team } = await teamOf(options, context);
  const bare = (url: string) => url.replace(/(\.git)?\/*$/, "");
  const found = (await hub.call(LIST_SOURCES, { params: { team } })).items.filter(
    ({ id, url }) => id.startsWith(written) || bare(url) === bare(written),
  );
  if (found[0] && found.length === 1) return { hub, params: { team, id: found[0].id } };
  throw new AppError(
    "not_found",
    "not_found",
    `${counted(found.length, "source")} of ${team} match ${written}. Give an id from "skillcrib source list".`,
  );
}

/** Waits for a sync that is under way, and shows its result. */
async function report(hub: Hub, first: Source, options: Options, context: Context) {
  let source = first;
  for (const deadline = Date.now() + WAIT_MS; source.state === "syncing" && Date.now() < deadline; ) {
    await pause(500);
    source = await hub.call(GET_SOURCE, { params: first });
  }
  const { id, url, state, error, packages, offered = [], remoteEntries } = source;
  const rows = [
    ...packages.map(({ name, root, outcome, version = "", refusal }) => [
      name,
      root,
      `${outcome} ${version} ${refusal?.message ?? ""}`,
    ]),
    ...offered.map(({ name, root, offer }) => [name, root, `not followed. ${offer?.why ?? ""}`]),
  ];
  show(context, options, source, [
    `${url}: ${state}${error ? `. ${error.message}` : ""}`,
    ...(rows.length > 0 ? tableLines(["Package", "Folder", ""], rows) : []),
    ...(offered.length > 0 ? [`To choose packages, run "skillcrib source follow ${id.slice(0, 8)}".`] : []),
    ...(remoteEntries.length > 0
      ? [
          `It also points to ${counted(remoteEntries.length, "plugin")} elsewhere. --json gives their addresses.`,
        ]
      : []),
  ]);
  return state === "failed" ? EXIT.failed : EXIT.ok;
}

export async function listSources(options: Options, context: Context) {
  const { hub, team } = await teamOf(options, context);
  const { items } = await hub.call(LIST_SOURCES, { params: { team } });
  const rows = items.map(({ id, url, ref, path, state, packageCount }) => [
    id.slice(0, 8),
    url,
    ref ?? "",
    path ?? "",
    state,
    String(packageCount),
  ]);
  return show(
    context,
    options,
    { items },
    tableLines(["Id", "Repository", "Ref", "Folder", "State", "Packages"], rows),
  );
}

export async function addSource(
  url: string,
  options: Options & { ref?: string; path?: string; newPackages: NewPackages },
  context: Context,
) {
  const { hub, team } = await teamOf(options, context);
  const { ref, path, newPackages } = options;
  const password = context.env.SKILLCRIB_GIT_TOKEN;
  const body = { url, ref, path, newPackages, credential: password ? { password } : undefined };
  return report(hub, await hub.call(ADD_SOURCE, { params: { team }, body }), options, context);
}

export async function showSource(written: string, options: Options, context: Context) {
  const { hub, params } = await locate(written, options, context);
  return report(hub, await hub.call(GET_SOURCE, { params }), options, context);
}

export async function syncSource(written: string, options: Options, context: Context) {
  const { hub, params } = await locate(written, options, context);
  return report(hub, await hub.call(REQUEST_SYNC, { params }), options, context);
}

export async function followPackages(
  verb: "follow" | "unfollow",
  written: string,
  given: string[],
  options: Options,
  context: Context,
) {
  const { hub, params } = await locate(written, options, context);
  let names = given;
  if (names.length === 0) {
    const { offered = [] } = await hub.call(GET_SOURCE, { params });
    if (offered.length === 0)
      return show(context, options, {}, ["The source follows every package already."]);
    const choices = offered.map((each) => ({
      value: each.name,
      hint: each.offer?.why ?? each.description,
      isTicked: isSuggested(each),
    }));
    names = await chooseSome(context, "Which packages?", choices);
  }
  return report(hub, await hub.call(CHANGE_SOURCE, { params, body: { [verb]: names } }), options, context);
}

export async function removeSource(written: string, options: Options, context: Context) {
  const { hub, params } = await locate(written, options, context);
  context.err.print(["Its packages stay, and get no more versions from it."]);
  if (!(await agreesFirst("Remove the source?", options, context))) return EXIT.failed;
  await hub.download(REMOVE_SOURCE, { params });
  return show(context, options, { removed: params.id }, ["Removed the source."]);
}
