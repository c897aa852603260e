"use client";

import type { ReactNode } from "react";
import { ActionForm } from "@/app/_components/form";
import { counted } from "@/app/_components/format";
import { NoEnterSubmit } from "@/app/_components/no-enter-submit";
import { Notice } from "@/app/_components/notice";
import { approveTextOnlyAction } from "./actions";

function doneMessage({ approved, waiting }: { approved: number; waiting: number }) {
  return (
    <Notice
      tone="good"
      role="status"
      title={`Your approval of ${counted(approved + waiting, "version")} is recorded.`}
    >
      {waiting > 0 && `The policy asks for more approvals of ${waiting} of them.`}
    </Notice>
  );
}

export function BulkForm({ children }: { children: ReactNode }) {
  return (
    <ActionForm action={approveTextOnlyAction} showResult={doneMessage}>
      <NoEnterSubmit />
      {children}
    </ActionForm>
  );
}
