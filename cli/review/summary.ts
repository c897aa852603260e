import { counted } from "@/lib/core/text/counted";
import { clip } from "@/lib/core/text/strings";
import { type Fact, leadingFacts, type Summary, type SummaryRow } from "@/lib/inspection/summary";
import { section } from "../report/sections";
import { type Line, styled } from "../terminal/terminal";

const LABEL_WIDTH = 17;
const ROOM = 100;
const LINES_PER_TOPIC = 3;

function placeOf({ places: [first] }: Fact): string {
  return first ? ` (${first.path}${first.line ? `:${first.line}` : ""})` : "";
}

function rowLines({ topic, label, facts }: SummaryRow): Line[] {
  const lines: Line[] = [];
  const style = topic === "blindSpots" || topic === "unpinned" ? "red" : "yellow";
  const heading = (text: string) => styled(style, `    ${text.padEnd(LABEL_WIDTH)}`);
  let rest = facts;
  while (rest.length > 0 && lines.length < LINES_PER_TOPIC) {
    const some = leadingFacts(rest, ROOM, (fact) => placeOf(fact).length + 2);
    const spans = some.flatMap((fact, index) => [
      index > 0 ? ", " : "",
      styled("yellow", fact.isNew ? "new " : ""),
      clip(fact.text.replace(/\s+/g, " "), 2 * ROOM),
      styled("dim", placeOf(fact)),
    ]);
    lines.push([heading(lines.length === 0 ? label : ""), ...spans]);
    rest = rest.slice(some.length);
  }
  const restNew = rest.filter(({ isNew }) => isNew).length;
  const more = `and ${rest.length} more${restNew > 0 ? `, ${restNew} of them new` : ""}`;
  return rest.length > 0 ? [...lines, [heading(""), styled("dim", more)]] : lines;
}

export function summaryLines({ changes, rows, unusedScripts }: Summary): Line[] {
  return section("Summary", [
    `    ${changes}`,
    ...rows.flatMap(rowLines),
    ...(unusedScripts > 0 ? [`    This leaves out ${counted(unusedScripts, "unused file")}.`] : []),
  ]);
}
