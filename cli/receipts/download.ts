import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { GET_RECEIPT, LIST_SIGNING_KEYS } from "@/lib/api/calls/receipts";
import { AppError, messageOf } from "@/lib/core/errors";
import { pathError } from "@/lib/core/files/paths";
import { shellWord } from "@/lib/core/text/strings";
import { HubRefusal } from "../hub/hub-refusal";
import { hubFor } from "../hub/named-hub";
import { fetchPackage } from "../hub/records";
import { parseSpec, refOf } from "../manifest/names";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { warningLine } from "../terminal/terminal";

/** A file that is there stays. It may be a key that the user trusts, or another team's receipt. */
async function save(path: string, content: Buffer): Promise<boolean> {
  try {
    await mkdir(resolve(path, ".."), { recursive: true });
    const present = await readFile(path).catch(() => undefined);
    if (!present) await writeFile(path, content, { flag: "wx" });
    return present?.equals(content) ?? true;
  } catch (error) {
    throw pathError("receipt_unwritable", path, `cannot be written: ${messageOf(error)}.`);
  }
}

export async function downloadReceipt(spec: string, { out = "." }, context: Context): Promise<ExitCode> {
  const { id, version: asked } = parseSpec(spec);
  const hub = hubFor(context, { token: "optional" });
  const version = asked ?? (await fetchPackage(hub, id)).latest;
  if (!version || !/^[\w.-]+$/.test(version))
    throw new AppError("not_found", "no_version", `Name one approved version, as in ${id}@1.0.0.`);
  const params = { ...refOf(id), version };
  const approval = await hub.download(GET_RECEIPT, { params });
  const recall = await hub.download(GET_RECEIPT, { params, query: { kind: "recall" } }).catch((error) => {
    if (!(error instanceof HubRefusal) || error.code !== "no_receipt") throw error;
  });
  const { items: keys } = await hub.call(LIST_SIGNING_KEYS, {});

  const stem = `${params.name}-${version}`;
  const files = [
    { flag: "--receipt", name: `${stem}.approval.json`, content: approval },
    ...(recall ? [{ flag: "--recall", name: `${stem}.recall.json`, content: recall }] : []),
    {
      flag: "--key",
      name: "signing-keys.pem",
      content: Buffer.from(keys.map((key) => key.publicKey).join("")),
    },
  ];
  let exit: ExitCode = EXIT.ok;
  for (const { name, content } of files) {
    const path = join(out, name);
    if (await save(resolve(context.cwd, path), content)) context.out.print([`Saved ${path}`]);
    else {
      context.err.print([
        warningLine(`${path} differs from the hub's, and was kept. Remove it, or use --out.`),
      ]);
      exit = EXIT.failed;
    }
  }
  if (recall) context.err.print([warningLine(`${id}@${version} was recalled.`)]);
  if (exit !== EXIT.ok) return exit;
  const flags = files.map(({ flag, name }) => `${flag} ${shellWord(join(out, name))}`);
  context.out.print([
    "",
    "To check a copy of its files:",
    `  skillcrib receipt verify PATH ${flags.join(" ")}`,
  ]);
  return exit;
}
