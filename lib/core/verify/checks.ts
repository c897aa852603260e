// What `skillcrib verify` reports about each hook, case and server of a package.

export const CHECK_KINDS = ["turn", "case", "hook", "server"] as const;

/** `unproven` is for whatever the run shows neither to work nor to fail. */
export const CHECK_RESULTS = ["passed", "failed", "unproven"] as const;

/** `stopped` means that the harness ended the hook. At `hung` and `flooded`, `verify` did. */
export const ENDINGS = ["finished", "crashed", "hung", "flooded", "stopped"] as const;

/** The strictest first. */
export const DECISIONS = ["deny", "halt", "ask", "rewrite", "approve", "context", "none"] as const;

export const MAX_CHECKS = 300;
export const MAX_CHECK_TEXT = 1000;
export const MAX_TOOLS = 200;

export type Ending = (typeof ENDINGS)[number];
export type Decision = (typeof DECISIONS)[number];

export interface Check {
  readonly kind: (typeof CHECK_KINDS)[number];
  /** The name of a hook or a server, or the call of a case. */
  readonly name: string;
  readonly result: (typeof CHECK_RESULTS)[number];
  /** What happened, such as "blocked" or "crashed with exit code 1". */
  readonly summary: string;
  /** How many times a hook ran. The fields below describe the most telling of those runs. */
  readonly fired?: number;
  readonly ending?: Ending;
  readonly exitCode?: number;
  readonly decision?: Decision;
  readonly stdout?: string;
  readonly stderr?: string;
  /** What a server listed. */
  readonly tools?: string[];
}

export const hasFailed = (checks: readonly Check[]) => checks.some(({ result }) => result === "failed");

/** The order in which to read them. */
export function worstFirst(checks: readonly Check[]): Check[] {
  const rank = ({ result }: Check) => Number(result !== "failed");
  return checks.toSorted(
    (a, b) => rank(a) - rank(b) || CHECK_KINDS.indexOf(a.kind) - CHECK_KINDS.indexOf(b.kind),
  );
}

interface Report {
  readonly target: string;
  readonly release: string;
  readonly current: boolean;
  readonly loaded: boolean;
  readonly checks?: readonly Record<"kind" | "name" | "result" | "summary", string>[];
  readonly reportedBy: { readonly name: string };
}

/** One sentence for each report of a failure in what would be delivered. */
export function failuresInWords(reports: readonly Report[], titleOf: (target: string) => string): string[] {
  return reports
    .filter(({ current, loaded }) => current && !loaded)
    .map(({ target, release, checks = [], reportedBy }) => {
      const failed = checks.filter(({ result }) => result === "failed");
      const check = failed.find(({ kind }) => kind !== "case") ?? failed[0];
      const what = check ? `${check.kind} ${check.name}: ${check.summary}` : "it did not load";
      return `${titleOf(target)} ${release}, reported by ${reportedBy.name}: ${what}`;
    });
}
