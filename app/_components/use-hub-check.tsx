import { useState } from "react";
import { hubAnswers } from "../_http/call-api";
import { Notice } from "./notice";

/** For a control that leads to another page: await `check` first, and show `notice`, which says when it failed. */
export function useHubCheck() {
  const [hasFailed, setFailed] = useState(false);
  async function check(): Promise<boolean> {
    setFailed(false);
    const answers = await hubAnswers();
    setFailed(!answers);
    return answers;
  }
  const notice = hasFailed && (
    <div className="fixed inset-x-4 bottom-4 z-20 mx-auto max-w-md">
      <Notice tone="danger" role="alert">
        The hub did not answer. What you typed is still here. Check your connection, and send it again.
      </Notice>
    </div>
  );
  return { check, notice };
}
