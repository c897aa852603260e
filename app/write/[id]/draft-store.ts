import { type ApiResponse, callApi, fetchApi, type Problem, problemIn } from "@/app/_http/call-api";
import { type FileMode, sortByPath, type TreeEntry } from "@/lib/core/files/tree";
import { editableText, savedLike } from "./file-text";
import { keepText, keptTexts } from "./kept-text";

export type Draft = Omit<ApiResponse<"GET /drafts/{id}">, "updatedAt">;

const FILE = "/drafts/{id}/files/{...path}";

export const MAX_OPENED_BYTES = 1024 * 1024;
const SAVE_AFTER_MS = 600;
const RETRY_AFTER_MS = 5000;

/** A file as this tab holds it. */
export interface OpenFile {
  readonly original: Uint8Array;
  /** Both are undefined for a file that is not text. */
  readonly text?: string;
  readonly savedText?: string;
  /** Of the hub's copy as last seen. Undefined once that is gone. */
  readonly sha256?: string;
  readonly conflict?: Problem;
}

export interface DraftState {
  readonly team: string;
  readonly name: string;
  /** A version that was submitted since the draft began. */
  readonly newer?: string | null;
  readonly digest: string;
  readonly files: readonly TreeEntry[];
  readonly opened: ReadonlyMap<string, OpenFile>;
  readonly problem?: Problem;
}

export function isUnsaved({ text, savedText, conflict }: OpenFile): boolean {
  return text !== savedText || conflict !== undefined;
}

/** One tab's copy of a draft. Its requests go one at a time, so that each names what the last one left. */
export class DraftStore {
  readonly id: string;
  state: DraftState;
  private readonly listeners = new Set<() => void>();
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;

  constructor({ id, team, name, newer, digest, files }: Draft) {
    this.id = id;
    this.state = { team, name, newer, digest, files, opened: new Map() };
  }

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  readonly read = () => this.state;

  private set(change: Partial<DraftState>) {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }

  private hold(path: string, file: OpenFile | undefined) {
    const opened = new Map(this.state.opened);
    const before = opened.get(path);
    if (file?.text !== undefined && isUnsaved(file))
      keepText(this.id, path, { text: file.text, sha256: file.sha256 });
    else if (before && isUnsaved(before)) keepText(this.id, path);
    if (file) opened.set(path, file);
    else opened.delete(path);
    this.set({ opened });
  }

  private amend(path: string, change: Partial<OpenFile>) {
    const file = this.state.opened.get(path);
    if (file) this.hold(path, { ...file, ...change });
  }

  /** Resolves to undefined where the step failed, and `problem` then says why. */
  private inTurn<T>(step: () => Promise<T>): Promise<T | undefined> {
    const turn = this.queue.then(step).then(
      (result) => {
        this.set({ problem: undefined });
        return result;
      },
      async (error) => {
        const problem = problemIn(error);
        if (problem.code === "draft_conflict") await this.catchUp().catch(() => undefined);
        this.set({ problem });
        return undefined;
      },
    );
    this.queue = turn;
    return turn;
  }

  private seen(path: string): string | undefined {
    return (this.state.opened.get(path) ?? this.state.files.find((file) => file.path === path))?.sha256;
  }

  private params(path: string) {
    return { id: this.id, path };
  }

  /** Takes in the hub's response to a change of one file. */
  private record(path: string, { file, digest }: ApiResponse<`PUT ${typeof FILE}`>) {
    const others = this.state.files.filter((each) => each.path !== path && each.path !== file?.path);
    this.set({ digest, files: sortByPath(file ? [...others, file] : others) });
    return file;
  }

  private async write(path: string, body: Blob, replaces: string | undefined) {
    const input = { params: this.params(path), query: { replaces }, body };
    return this.record(path, await callApi(`PUT ${FILE}`, input));
  }

  /** Takes in what other tabs did, without touching what is unsaved here. */
  private async catchUp() {
    const { team, name, newer, digest, files } = await callApi("GET /drafts/{id}", {
      params: { id: this.id },
    });
    const hashes = new Map(files.map(({ path, sha256 }) => [path, sha256]));
    const kept = [...this.state.opened].filter(
      ([path, file]) => isUnsaved(file) || hashes.get(path) === file.sha256,
    );
    this.set({ team, name, newer, digest, files, opened: new Map(kept) });
  }

  /** Hands over the last refusal, to be shown beside a field instead. */
  takeProblem(): string | undefined {
    const { problem } = this.state;
    this.set({ problem: undefined });
    return problem?.detail;
  }

  refresh() {
    return this.inTurn(() => this.catchUp());
  }

  open(path: string) {
    return this.inTurn(async () => {
      if (this.state.opened.has(path)) return;
      const response = await fetchApi(`GET ${FILE}`, { params: this.params(path) });
      const original = new Uint8Array(await response.arrayBuffer());
      const text = editableText(original);
      const sha256 = response.headers.get("x-skillcrib-sha256") ?? undefined;
      this.hold(path, { original, text, savedText: text, sha256 });
    });
  }

  /** Takes up what was typed here earlier and never saved. If the hub's copy has changed since, saving shows the conflict. */
  async restore() {
    for (const [path, { text, sha256 }] of keptTexts(this.id)) {
      if (this.state.files.some((file) => file.path === path)) await this.open(path);
      const file = this.state.opened.get(path) ?? { original: new Uint8Array() };
      if (file.savedText === text) keepText(this.id, path);
      else this.hold(path, { ...file, text, sha256 });
    }
    await this.save();
  }

  type(path: string, text: string) {
    this.amend(path, { text });
    this.saveAfter(SAVE_AFTER_MS);
  }

  private saveAfter(delay: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), delay);
  }

  private async saveFile(path: string) {
    const open = this.state.opened.get(path);
    if (open?.text === undefined || open.conflict || !isUnsaved(open)) return;
    const body = new Blob([savedLike(open.original, open.text)]);
    try {
      const file = await this.write(path, body, open.sha256);
      this.amend(path, { savedText: open.text, sha256: file?.sha256 });
    } catch (error) {
      const problem = problemIn(error);
      if (problem.code === "draft_conflict") return this.amend(path, { conflict: problem });
      if (this.listeners.size > 0) this.saveAfter(RETRY_AFTER_MS);
      throw error;
    }
  }

  /** Resolves to whether everything is saved. */
  async save(): Promise<boolean> {
    clearTimeout(this.timer);
    await this.inTurn(async () => {
      for (const path of this.state.opened.keys()) await this.saveFile(path);
    });
    return ![...this.state.opened.values()].some(isUnsaved);
  }

  keepMine(path: string) {
    const sha256 = this.state.opened.get(path)?.conflict?.current ?? undefined;
    this.amend(path, { sha256, conflict: undefined, savedText: undefined });
    return this.save();
  }

  takeTheirs(path: string) {
    return this.inTurn(async () => {
      await this.catchUp();
      this.hold(path, undefined);
    });
  }

  add(path: string, body: Blob, { replace = false } = {}) {
    return this.inTurn(async () => {
      const file = await this.write(path, body, replace ? this.seen(path) : undefined);
      this.hold(path, undefined);
      return file;
    });
  }

  change(path: string, change: { moveTo?: string; mode?: FileMode }) {
    return this.inTurn(async () => {
      await this.saveFile(path);
      const body = { ...change, replaces: this.seen(path) ?? "" };
      const file = this.record(path, await callApi(`PATCH ${FILE}`, { params: this.params(path), body }));
      if (file && file.path !== path) {
        this.hold(file.path, this.state.opened.get(path));
        this.hold(path, undefined);
      }
      return file;
    });
  }

  remove(path: string) {
    return this.inTurn(async () => {
      const query = { replaces: this.seen(path) };
      this.record(path, await callApi(`DELETE ${FILE}`, { params: this.params(path), query }));
      this.hold(path, undefined);
    });
  }
}
