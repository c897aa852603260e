import { FilePlus, Upload } from "lucide-react";
import { type ChangeEvent, useState } from "react";
import { Button, buttonClass } from "@/app/_components/button";
import { counted } from "@/app/_components/format";
import { VisibleText } from "@/app/_components/text/visible-text";
import type { TreeEntry } from "@/lib/core/files/tree";
import type { DraftStore } from "./draft-store";
import { PathForm } from "./path-form";

const MOST_LISTED = 200;
const FILTER_FROM = 12;

interface Props {
  readonly store: DraftStore;
  readonly files: readonly TreeEntry[];
  readonly current?: string;
  readonly onOpen: (path: string) => void;
}

export function FileList({ store, files, current = "", onOpen }: Props) {
  const [filter, setFilter] = useState("");
  const [adding, setAdding] = useState(false);
  const matching = files.filter(({ path }) => path.toLowerCase().includes(filter.toLowerCase()));
  const folder = current.slice(0, current.lastIndexOf("/") + 1);

  async function add(path: string) {
    const file = await store.add(path, new Blob());
    if (!file) return store.takeProblem();
    onOpen(file.path);
  }

  async function upload(event: ChangeEvent<HTMLInputElement>) {
    const chosen = [...(event.target.files ?? [])];
    event.target.value = "";
    for (const file of chosen) {
      const path = (folder + file.name).normalize("NFC");
      const replace = files.some((each) => each.path === path);
      if (replace && !window.confirm(`Replace ${path}?`)) continue;
      if (!(await store.add(path, file, { replace }))) return;
    }
  }

  return (
    <nav aria-label="Files" className="card">
      <div className="flex flex-wrap gap-1 border-b p-1.5">
        <Button small variant="quiet" onClick={() => setAdding(true)}>
          <FilePlus /> New file
        </Button>
        <label
          title={`Into ${folder || "the top folder"}`}
          className={buttonClass({
            small: true,
            variant: "quiet",
            className: "relative cursor-pointer outline-accent has-focus-visible:outline-2",
          })}
        >
          <Upload /> Upload
          <input type="file" multiple className="sr-only" onChange={upload} />
        </label>
      </div>
      {adding && (
        <PathForm
          label="Path of the new file"
          verb="Add"
          initial={folder}
          onSubmit={add}
          onClose={() => setAdding(false)}
        />
      )}
      {(files.length >= FILTER_FROM || filter) && (
        <div className="border-b p-2">
          <input
            type="search"
            className="control"
            aria-label="Filter files"
            placeholder={`Filter ${counted(files.length, "file")}`}
            value={filter}
            onChange={(event) => setFilter(event.target.value)}
          />
        </div>
      )}
      <ul className="max-h-48 overflow-y-auto p-1.5 lg:max-h-128">
        {matching.slice(0, MOST_LISTED).map(({ path }) => (
          <li key={path}>
            <button
              type="button"
              aria-current={path === current || undefined}
              className="w-full rounded-md px-2 py-1 text-left font-mono text-code -outline-offset-2 hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:text-accent"
              onClick={() => onOpen(path)}
            >
              <VisibleText text={path} />
            </button>
          </li>
        ))}
        {matching.length === 0 && <li className="px-2 py-1 text-sm text-muted">No files.</li>}
      </ul>
      {matching.length > MOST_LISTED && (
        <p className="border-t px-3 py-2 text-xs text-muted">
          Filter to find the other {counted(matching.length - MOST_LISTED, "file")}.
        </p>
      )}
    </nav>
  );
}
