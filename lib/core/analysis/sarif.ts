import { z } from "zod";
import { percentDecoded } from "../text/strings";
import type { Finding } from "./report";

const Message = z.object({ text: z.string().optional(), markdown: z.string().optional() });
const Level = z.enum(["none", "note", "warning", "error"]);

const Rule = z.object({
  id: z.string(),
  shortDescription: Message.optional(),
  help: Message.optional(),
  defaultConfiguration: z.object({ level: Level.optional() }).optional(),
});

const Location = z.object({
  physicalLocation: z
    .object({
      artifactLocation: z.object({ uri: z.string().optional() }).optional(),
      region: z.object({ startLine: z.number().int().optional() }).optional(),
    })
    .optional(),
});

const Result = z.object({
  ruleId: z.string().optional(),
  ruleIndex: z.number().int().optional(),
  kind: z.string().default("fail"),
  level: Level.optional(),
  message: Message,
  locations: z.array(Location).default([]),
});

/** The parts of SARIF 2.1.0 that we show. */
export const Sarif = z.object({
  version: z.literal("2.1.0", "must be 2.1.0"),
  runs: z
    .array(
      z.object({
        tool: z.object({
          driver: z.object({ name: z.string().trim().min(1).max(100), rules: z.array(Rule).default([]) }),
        }),
        results: z.array(Result).max(5000).default([]),
      }),
    )
    .min(1)
    .max(20),
});

const SEVERITY = { error: "error", warning: "warning", note: "info", none: "info" } as const;

/** Scanners name files from wherever they ran, so the longest ending that is one of the package's paths wins. */
function pathIn(paths: ReadonlySet<string>, uri: string): string {
  const segments = percentDecoded(uri).normalize("NFC").split(/[\\/]/).slice(-64);
  const endings = segments.map((_, start) => segments.slice(start).join("/"));
  return endings.find((ending) => paths.has(ending)) ?? uri;
}

/** Findings by tool. A result's suppressions are ignored, since a comment in the package can cause one. */
export function findingsInSarif(
  sarif: z.output<typeof Sarif>,
  paths: ReadonlySet<string>,
): Map<string, Finding[]> {
  const byTool = new Map<string, Finding[]>();
  for (const { tool, results } of sarif.runs) {
    const { name, rules } = tool.driver;
    const rulesById = new Map<string | undefined, z.output<typeof Rule>>(
      rules.map((rule) => [rule.id, rule]),
    );
    const findings = results
      .filter((result) => result.kind !== "pass" && result.kind !== "notApplicable")
      .map((result): Finding => {
        const rule = rules[result.ruleIndex ?? -1] ?? rulesById.get(result.ruleId);
        const place = result.locations[0]?.physicalLocation;
        return {
          code: result.ruleId ?? rule?.id ?? "result",
          severity: SEVERITY[result.level ?? rule?.defaultConfiguration?.level ?? "warning"],
          path: pathIn(paths, place?.artifactLocation?.uri ?? "."),
          line: Math.max(1, place?.region?.startLine ?? 1),
          message: result.message.text ?? result.message.markdown ?? rule?.shortDescription?.text ?? "",
          fix: rule?.help?.text ?? "",
        };
      });
    byTool.set(name, [...(byTool.get(name) ?? []), ...findings]);
  }
  return byTool;
}
