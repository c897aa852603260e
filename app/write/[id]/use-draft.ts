import { useEffect, useState, useSyncExternalStore } from "react";
import { type ApiResponse, callApi, type Problem, problemIn } from "@/app/_http/call-api";
import { type Draft, DraftStore, isUnsaved } from "./draft-store";

export function useDraft(draft: Draft) {
  const [store] = useState(() => new DraftStore(draft));
  const state = useSyncExternalStore(store.subscribe, store.read, store.read);

  useEffect(() => {
    // The Back button shows the page as it was first rendered.
    void store.refresh().then(() => store.restore());
    const save = () => void store.save();
    function beforeLeaving(event: BeforeUnloadEvent) {
      if (![...store.state.opened.values()].some(isUnsaved)) return;
      save();
      event.preventDefault();
    }
    window.addEventListener("beforeunload", beforeLeaving);
    window.addEventListener("online", save);
    return () => {
      window.removeEventListener("beforeunload", beforeLeaving);
      window.removeEventListener("online", save);
      save();
    };
  }, [store]);

  return { store, state };
}

export interface Check {
  /** The draft's name and digest when the hub was asked. */
  readonly of?: string;
  readonly report?: ApiResponse<"GET /drafts/{id}/check">;
  readonly problem?: Problem;
}

/** Checks what was last saved. One request at a time, as a large draft takes longer than a save. */
export function useCheck(id: string, revision: string): Check {
  const [check, setCheck] = useState<Check>({});
  const [asked, setAsked] = useState(revision);
  if (check.of === asked && asked !== revision) setAsked(revision);

  useEffect(() => {
    callApi("GET /drafts/{id}/check", { params: { id } }).then(
      (report) => setCheck({ of: asked, report }),
      (error) => setCheck({ of: asked, problem: problemIn(error) }),
    );
  }, [id, asked]);
  return check;
}
