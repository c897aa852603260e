// Enough of git's protocol to move one branch.

import { buffer } from "node:stream/consumers";
import { AppError } from "@/lib/core/errors";
import { FLUSH, packet } from "@/lib/git/packets";
import { causeOf } from "../outbound/health";
import { readListing } from "./remote";
import { linesOf, notGit } from "./responses";
import type { Transport } from "./transport";

const NO_COMMIT = "0".repeat(40);

/** The commit that the branch stands at, unless it does not exist. */
export async function branchTip(transport: Transport, branch: string): Promise<string | undefined> {
  const { capabilities, target } = await readListing(await transport.advertisement(), [
    `refs/heads/${branch}`,
  ]);
  if (!capabilities.includes("report-status")) throw notGit("it does not say whether a push worked");
  return target?.commit;
}

/** The server moves the branch only if it still stands at `from`. */
export async function push(
  transport: Transport,
  { branch, from = NO_COMMIT, to }: { branch: string; from?: string; to: string },
  pack: AsyncIterable<Buffer>,
): Promise<void> {
  const ref = `refs/heads/${branch}`;
  const command = Buffer.from(packet(`${from} ${to} ${ref}\0report-status`) + FLUSH);
  let complaint = "It did not say why.";
  for await (const line of linesOf(await transport.post(Buffer.concat([command, await buffer(pack)])))) {
    if (line === `ok ${ref}`) return;
    if (line !== "unpack ok") complaint = causeOf(line.replace(`ng ${ref} `, ""));
  }
  throw new AppError(
    "unavailable",
    "push_refused",
    `The git host refused the push to ${branch}: ${complaint}`,
  );
}
