import { Download } from "lucide-react";
import { type Query, withQuery } from "@/lib/api/url";
import { buttonClass } from "./button";

const FORMATS = { csv: "CSV", jsonl: "JSON Lines" };

/** Downloads of a list as it is filtered. */
export function ExportLinks({ path, filter }: { path: string; filter: Query }) {
  return Object.entries(FORMATS).map(([format, label]) => (
    <a key={format} download href={withQuery(path, { ...filter, format })} className={buttonClass()}>
      <Download /> {label}
    </a>
  ));
}
