import { z } from "zod";
import type { TreeFile } from "../files/tree";
import type { Limits } from "../limits";
import { isRecord, type ParseFault, parseData } from "../text/data-formats";
import { cleanText, isText } from "../text/strings";

export const CASES_FILE = ".skillcrib/cases.yaml";

const MAX_CASES = 100;
const MAX_BYTES = 256 * 1024;

/** A tool call that the scripted model makes. */
export interface Call {
  readonly tool: "shell" | "read" | "write" | "edit";
  /** The command, or the file's path in the project. */
  readonly subject: string;
  /** What a write or an edit puts in the file. */
  readonly content?: string;
}

/** A call, and what the package must do about it. */
export interface Case extends Call {
  readonly expect: "block" | "ask" | "pass";
}

const filled = z.string("must be text. Put it in quotes").trim().min(1, "is empty");

const isInProject = (path: string) =>
  !/^~|[\\:\p{Cc}]/u.test(path) && path.split("/").every((part) => !["", ".", ".."].includes(part));

const path = filled
  .transform((text) => text.replace(/^\.\//, ""))
  .refine(isInProject, "must be a file's path inside the project, such as config/.env");

const CALL_KEYS = ["command", "read", "write", "edit"] as const;

const Entry = z
  .strictObject(
    {
      command: filled.optional(),
      read: path.optional(),
      write: path.optional(),
      edit: path.optional(),
      content: z.string("must be text. Put it in quotes").min(1, "is empty").optional(),
      expect: z.enum(["block", "ask", "pass"], "must be block, ask or pass"),
    },
    "A case must be a call and what to expect, such as { command: git status, expect: pass }",
  )
  .refine(
    (entry) => CALL_KEYS.filter((key) => entry[key]).length === 1,
    `A case must have exactly one of ${CALL_KEYS.join(", ")}`,
  )
  .refine((entry) => !entry.content || entry.write || entry.edit, "Only a write or an edit has content");

const CasesFile = z.strictObject(
  { cases: z.array(Entry, "must be a list").max(MAX_CASES, `may hold at most ${MAX_CASES} entries`) },
  'The file must start with "cases:"',
);

export const isCases = (data: unknown) => CasesFile.safeParse(data).success;

function caseOf({ content, expect, ...call }: z.infer<typeof Entry>): Case {
  const key = CALL_KEYS.find((each) => call[each]) ?? "command";
  return { tool: key === "command" ? "shell" : key, subject: call[key] ?? "", content, expect };
}

export function readCases(file: TreeFile | undefined, limits: Limits): Case[] | ParseFault {
  if (!file) return [];
  if (file.size > MAX_BYTES) return { fault: `The file is larger than ${MAX_BYTES / 1024} KiB`, line: 1 };
  if (!isText(file.bytes)) return { fault: "The file is not text. Save it as UTF-8", line: 1 };
  const parsed = parseData(cleanText(file.bytes), "yaml", limits);
  if ("fault" in parsed) return parsed;
  const { data, error } = CasesFile.safeParse(isRecord(parsed.value) ? parsed.value : null);
  if (data) return data.cases.map(caseOf);

  // A misspelt key also makes the right one missing, and is the better explanation.
  const issue = error.issues.find(({ code }) => code === "unrecognized_keys") ?? error.issues[0];
  const key = (issue?.path ?? []).filter((part) => typeof part !== "symbol");
  if (issue?.code === "unrecognized_keys") {
    const [unknown = ""] = issue.keys;
    return { fault: `The key "${unknown}" is not known`, line: parsed.lineOf([...key, unknown]) };
  }
  const field = key.at(-1);
  const fault = typeof field === "string" ? `"${field}" ${issue?.message}` : String(issue?.message);
  return { fault, line: parsed.lineOf(key) };
}

/** A call in a few words, such as "git status" or "read .env". */
export function nameOfCall({ tool, subject }: Call): string {
  return tool === "shell" ? subject : `${tool} ${subject}`;
}
