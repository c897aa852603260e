import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { approversInWords } from "@/lib/api/provenance-words";
import { AppError, isAppError, messageOf } from "@/lib/core/errors";
import { pathError } from "@/lib/core/files/paths";
import { treeDigest } from "@/lib/core/files/tree";
import { limitsFrom } from "@/lib/core/limits";
import type { Predicate, Statement } from "@/lib/core/publishing/receipts";
import { counted } from "@/lib/core/text/counted";
import { decodeText } from "@/lib/core/text/strings";
import { readPublicKeys, verifyStatement } from "@/lib/storage/sigstore-bundle";
import { openInput } from "../authoring/input";
import { failureLine } from "../report/sections";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { type Line, styled } from "../terminal/terminal";
import { DIFFERENCES, type Difference, differencesFrom } from "./differences";

interface Options {
  readonly receipt: string;
  readonly key: string;
  readonly recall?: string;
  readonly ignoreModes?: boolean;
  readonly json?: boolean;
}

/** These are the answer no, and not a fault in how the command was used. */
const FAILURES = ["wrong_key", "receipt_changed"];

async function readText(path: string, { cwd }: Context): Promise<string> {
  const bytes = await readFile(resolve(cwd, path)).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") throw pathError("input_missing", path, "does not exist.");
    throw pathError("file_unreadable", path, `cannot be read: ${messageOf(error)}.`);
  });
  return decodeText(bytes);
}

const unfit = (message: string) => new AppError("invalid", "receipt_unreadable", message);
const labelOf = ({ predicate }: Statement) => `${predicate.name}@${predicate.version}`;

async function readStatements(options: Options, context: Context) {
  const keys = readPublicKeys(await readText(options.key, context), `"${options.key}"`);
  const read = async (path: string) => verifyStatement(await readText(path, context), keys, `"${path}"`);
  const approval = await read(options.receipt);
  if (approval.kind !== "approval")
    throw unfit(
      `"${options.receipt}" is a signed ${approval.kind} of ${labelOf(approval)}, and not an approval.`,
    );
  if (treeDigest(approval.predicate.files) !== approval.digest)
    throw unfit(`"${options.receipt}" lists files that do not add up to its digest.`);
  if (!options.recall) return { approval, recall: null };
  const recall = await read(options.recall);
  if (recall.kind === "recall" && recall.digest === approval.digest)
    return { approval, recall: recall.predicate };
  throw unfit(`"${options.recall}" is no recall of the files of ${labelOf(approval)}.`);
}

function approvalLines({ digest, keyId, predicate }: Statement<"approval"> & { keyId: string }): Line[] {
  const { name, version, hub, team, approvers, approvedAt, acceptedLosses, signedLater, signedAt } =
    predicate;
  const names = approvers.map(({ name, override }) =>
    override ? `${name} (its author: ${override})` : name,
  );
  const targets = [
    ...new Set(acceptedLosses.map(({ target }) => (target === "*" ? "every harness" : target))),
  ];
  return [
    [styled("bold", `${name}@${version}`), "  ", styled("dim", digest)],
    `  Approved for ${team} on ${approvedAt} ${approversInWords(names)}`,
    ...(targets.length > 0 ? [`  Lost restrictions were accepted for ${targets.join(", ")}`] : []),
    `  Signed by ${hub} with the key ${keyId}`,
    ...(signedLater ? [`  Signed later than the approval, on ${signedAt}`] : []),
  ];
}

function verdictLines(count: number, differences: readonly Difference[], recall: Predicate<"recall"> | null) {
  const lines: Line[] = [];
  if (differences.length > 0) {
    lines.push(
      ...differences.map(({ path, kind }) => `  ${path} ${DIFFERENCES[kind]}`),
      failureLine(`these are not the approved files: ${counted(differences.length, "difference")}.`),
      differences.every(({ kind }) => kind === "mode")
        ? "Windows and some zip programs lose file modes. --ignore-modes compares only the content."
        : "A receipt covers the version's source zip. A copy that was made for a harness differs from that.",
    );
  }
  if (recall) lines.push(failureLine(`it was recalled on ${recall.recalledAt}: ${recall.reason}`));
  if (lines.length > 0) return lines;
  return [
    [styled("green", "Verified:"), ` the files match the receipt (${counted(count, "file")}).`],
    "Only the hub knows whether it was recalled since.",
  ];
}

async function check(path: string, options: Options, context: Context): Promise<ExitCode> {
  const { approval, recall } = await readStatements(options, context);
  const input = await openInput(resolve(context.cwd, path), { ignore: false });
  const found = await input.read(limitsFrom(context.env));
  const { files, skipped } = found;
  const differences = differencesFrom(approval.predicate.files, found).filter(
    ({ kind }) => kind !== "mode" || !options.ignoreModes,
  );
  const verified = differences.length === 0 && !recall;
  if (options.json) {
    const { digest, keyId, predicate } = approval;
    context.out.printJson({ verified, digest, keyId, differences, skipped, approval: predicate, recall });
  } else {
    context.out.print([
      ...approvalLines(approval),
      ...skipped.map(({ path, reason }) => `  Not compared: ${path} (${reason})`),
      ...(options.ignoreModes ? ["  Not compared: which files are executable"] : []),
      "",
      ...verdictLines(files.length, differences, recall),
    ]);
  }
  return verified ? EXIT.ok : EXIT.failed;
}

export async function verifyReceipt(path: string, options: Options, context: Context): Promise<ExitCode> {
  try {
    return await check(path, options, context);
  } catch (error) {
    if (!isAppError(error) || !FAILURES.includes(error.code)) throw error;
    const { code, message } = error;
    if (options.json) context.out.printJson({ verified: false, problem: { code, message } });
    else context.out.print([failureLine(message)]);
    return EXIT.failed;
  }
}
