"use client";

import type { ReactNode } from "react";
import { ActionForm } from "@/app/_components/form";
import { NoEnterSubmit } from "@/app/_components/no-enter-submit";
import { Notice } from "@/app/_components/notice";
import { missingForApproval } from "@/app/_components/policy/shortfall";
import type { Shortfall } from "@/lib/core/publishing/review-policy";
import type { VersionRef } from "@/lib/services/packages/find";
import { endorseAction } from "./actions";

function doneMessage({ team, shortfall }: { team: string; shortfall: Shortfall | null }) {
  return (
    <Notice tone={shortfall ? "warn" : "good"} role="status" title={`Your approval for ${team} is recorded.`}>
      {shortfall ? missingForApproval(shortfall).join(" ") : "Its collections can deliver this version."}
    </Notice>
  );
}

export function EndorsementForm({ version, children }: { version: VersionRef; children: ReactNode }) {
  return (
    <ActionForm
      action={endorseAction.bind(null, version)}
      showResult={doneMessage}
      className="card space-y-4 p-5"
    >
      <NoEnterSubmit />
      {children}
    </ActionForm>
  );
}
