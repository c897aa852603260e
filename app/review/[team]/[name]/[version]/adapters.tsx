"use client";

import { useState } from "react";
import { Button } from "@/app/_components/button";
import { DiffLines } from "@/app/_components/diff/diff-lines";
import { Notice } from "@/app/_components/notice";
import { Command } from "@/app/_components/package/runs";
import { Rows } from "@/app/_components/structure";
import { type ApiResponse, callApi } from "@/app/_http/call-api";
import type { VersionRef } from "@/lib/services/packages/find";

const LIST_ADAPTERS = "GET /packages/{team}/{name}/versions/{version}/adapters";
type Adapter = ApiResponse<typeof LIST_ADAPTERS>["items"][number];

function AdapterSource({ text }: { text: string }) {
  const lines = text.trimEnd().split("\n");
  const hunk = lines.map((line, index) => ({
    change: "same" as const,
    before: null,
    after: index + 1,
    text: line,
  }));
  return (
    <div className="rounded-lg border py-2">
      <DiffLines hunks={[hunk]} />
    </div>
  );
}

/** Fetched on request, as the hub renders a bundle for each. */
export function Adapters({
  version,
  titles,
}: {
  version: VersionRef;
  titles: Readonly<Record<string, string>>;
}) {
  const [state, setState] = useState<readonly Adapter[] | "idle" | "loading" | "failed">("idle");
  const [read, setRead] = useState<Adapter>();

  async function load() {
    setState("loading");
    const answer = await callApi(LIST_ADAPTERS, { params: version }).catch(() => undefined);
    setState(answer?.items ?? "failed");
  }

  if (typeof state === "string") {
    return (
      <>
        {state === "failed" && (
          <Notice tone="danger" role="alert" title="The hub could not render the adapters." />
        )}
        <Button disabled={state === "loading"} onClick={load}>
          {state === "loading" ? "Rendering…" : "Show the adapters"}
        </Button>
      </>
    );
  }
  return (
    <Rows>
      {state.map((adapter) => (
        <li key={`${adapter.target} ${adapter.form} ${adapter.path}`} className="space-y-2 px-4 py-3">
          <p className="flex flex-wrap items-center gap-x-2 text-sm">
            <span className="font-medium">{titles[adapter.target] ?? adapter.target}</span>
            <span className="text-muted">in {adapter.form} form</span>
            <code className="mr-auto text-xs text-muted">{adapter.path}</code>
            <Button
              small
              aria-expanded={read === adapter}
              onClick={() => setRead(read === adapter ? undefined : adapter)}
            >
              Source
            </Button>
          </p>
          <Command text={adapter.commands.join("\n")} />
          {read === adapter && <AdapterSource text={adapter.text} />}
        </li>
      ))}
    </Rows>
  );
}
