import { randomUUID } from "node:crypto";
import type { Queryable } from "@/db/client";
import type { Hub } from "../hub";
import { enqueue } from "../job-queue";

export interface Mail {
  readonly to: string;
  readonly subject: string;
  readonly text: string;
}

export function mailIsSetUp(hub: Hub): boolean {
  return hub.config.mail !== undefined;
}

/** Pass the transaction of the message's cause. Ask `mailIsSetUp` first: without a server, it is never sent. */
export function enqueueMail(tx: Queryable, { to, subject, text }: Mail): Promise<void> {
  return enqueue(tx, "mail", { id: randomUUID(), to, subject, text }, { lane: "mail" });
}
