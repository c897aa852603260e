import { AppError } from "@/lib/core/errors";
import { COMMIT_ID } from "@/lib/core/publishing/git-sources";
import { DELIMITER, FLUSH, packet } from "@/lib/git/packets";
import { linesOf, notGit, packIn } from "./responses";
import type { Transport } from "./transport";

// Enough of git's protocol, versions 0 and 2, to fetch one commit. The machine's git would follow redirects and
// resolve names out of the hub's sight, and neither it nor a library bounds what a pack inflates to.

const MAX_CAPABILITIES = 200;

export interface Tip {
  readonly commit: string;
  /** The commit and its files, without history. */
  pack(): AsyncIterable<Buffer>;
}

/** What a ref points to. For an annotated tag, `id` is the tag's own. */
interface Target {
  readonly id: string;
  readonly commit: string;
}

/** The full names that `ref` may mean, best first. A bare repository's HEAD often names a branch never pushed. */
function namesFor(ref: string): string[] {
  if (ref === "" || ref === "HEAD") return ["HEAD", "refs/heads/main", "refs/heads/master"];
  return ref.startsWith("refs/") ? [ref] : [`refs/heads/${ref}`, `refs/tags/${ref}`];
}

/** Keeps only the wanted refs, since a host may list millions. */
export async function readListing(chunks: AsyncIterable<Buffer>, names: readonly string[]) {
  const targets = new Map<string, Target>();
  const capabilities: string[] = [];
  for await (const line of linesOf(chunks)) {
    const [head = "", tail] = line.split("\0");
    const [, id, name = "", peels, attributes = ""] =
      /^([0-9a-f]{40}) (\S+?)(\^\{\})?( .*)?$/.exec(head) ?? [];
    if (capabilities.length < MAX_CAPABILITIES) {
      capabilities.push(...(tail?.split(" ") ?? (id ? [] : [head])));
    }
    if (!id || !names.includes(name)) continue;
    const commit = / peeled:([0-9a-f]{40})/.exec(attributes)?.[1] ?? id;
    targets.set(name, { id: peels ? (targets.get(name)?.id ?? id) : id, commit });
  }
  return { capabilities, target: names.map((name) => targets.get(name)).find(Boolean) };
}

function command(name: string, lines: readonly string[]): string {
  return packet(`command=${name}`) + DELIMITER + lines.map(packet).join("") + FLUSH;
}

function fetchInVersion2(id: string, capabilities: readonly string[]): string {
  const shallow = capabilities.some((line) => /^fetch=.*\bshallow\b/.test(line)) ? ["deepen 1"] : [];
  return command("fetch", [`want ${id}`, ...shallow, "ofs-delta", "no-progress", "done"]);
}

function fetchInVersion0(id: string, capabilities: readonly string[]): string {
  const offered = (name: string) => capabilities.includes(name);
  const band = ["side-band-64k", "side-band"].find(offered);
  if (!band) throw notGit("it offers no side band");
  const chosen = [band, ...["multi_ack_detailed", "ofs-delta", "no-progress"].filter(offered)];
  const shallow = offered("shallow") ? packet("deepen 1") : "";
  return packet(`want ${id} ${chosen.join(" ")}`) + shallow + FLUSH + packet("done");
}

/** Finds the commit that a branch, tag or commit id stands for now. It fetches no files until asked. */
export async function findTip(transport: Transport, ref: string): Promise<Tip> {
  const names = namesFor(ref);
  const { capabilities, target: advertised } = await readListing(await transport.advertisement(), names);
  if (capabilities.includes("object-format=sha256")) {
    throw new AppError("invalid", "repository_unsupported", "The hub cannot read a SHA-256 repository.");
  }
  const isVersion2 = capabilities.includes("version 2");

  let target = COMMIT_ID.test(ref) ? { id: ref, commit: ref } : advertised;
  if (!target && isVersion2) {
    const request = command("ls-refs", ["peel", ...names.map((name) => `ref-prefix ${name}`)]);
    target = (await readListing(await transport.post(request), names)).target;
  }
  if (!target) {
    const missing = ref ? `no branch or tag "${ref}"` : "no default branch. Push a commit, or name a branch";
    const hint = /^[0-9a-f]{4,39}$/i.test(ref)
      ? " If that is a commit, give all 40 characters of its id."
      : "";
    throw new AppError("invalid", "ref_not_found", `The repository has ${missing}.${hint}`, { field: "ref" });
  }
  const request = (isVersion2 ? fetchInVersion2 : fetchInVersion0)(target.id, capabilities);
  return {
    commit: target.commit,
    async *pack() {
      yield* packIn(await transport.post(request));
    },
  };
}
