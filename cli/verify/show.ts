import { clip } from "@/lib/core/text/strings";
import type { Check } from "@/lib/core/verify/checks";
import { type Line, type Style, styled } from "../terminal/terminal";
import type { LoadResult } from "./load";

const OUTPUT_LINES = 6;

const STATUS: Record<LoadResult["status"], [Style, string]> = {
  loaded: ["green", "loaded"],
  failed: ["red", "failed"],
  not_loaded: ["red", "not loaded"],
  skipped: ["yellow", "skipped"],
  planned: ["cyan", "would be tried"],
};

const RESULT: Record<Check["result"], Style> = { passed: "green", failed: "red", unproven: "yellow" };

function checkLines({ kind, name, result, summary, stdout, stderr, tools = [] }: Check): Line[] {
  const output = [tools.join(", "), stdout, stderr]
    .filter(Boolean)
    .flatMap((text = "") => text.split("\n", OUTPUT_LINES));
  return [
    ["  ", styled(RESULT[result], result.padEnd(8)), ` ${kind} `, styled("bold", name), `: ${summary}`],
    ...output.map((line) => [styled("dim", `           | ${clip(line, 200)}`)]),
  ];
}

export function resultLines(
  title: string,
  { status, release, detail, checks = [] }: LoadResult,
  posted: boolean,
): Line[] {
  const harness = styled("bold", release ? `${title} ${release}` : title);
  return [
    [harness, ": ", styled(...STATUS[status]), styled("dim", posted ? " (posted)" : "")],
    ...(detail ? detail.split("\n").map((line) => `  ${line}`) : []),
    ...checks.flatMap(checkLines),
  ];
}
