import type { FileSet } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { formatOf, isRecord, own, parseData } from "@/lib/core/text/data-formats";
import { parseFrontmatter, splitFrontmatter } from "@/lib/core/text/frontmatter";
import { sha256Hex } from "@/lib/core/text/hash";
import { cleanText } from "@/lib/core/text/strings";
import { Budget, MIB } from "./budget";
import { isConfig, isMarkdown } from "./file-kinds";

/** Top-level keys that change with most releases and affect nothing that runs. */
const RELEASE_KEYS = ["version", "description"];

const YAML_COST = 12;

/** The data that a package's config files and frontmatter hold, parsed at most once each. */
export class ParsedConfigs {
  private readonly parsed = new Map<string, unknown>();
  private readonly digests = new Map<string, string>();
  private readonly budget = new Budget(12 * MIB);

  constructor(private readonly tree: FileSet) {}

  /** Undefined if the file cannot be read as data. */
  data(path: string): unknown {
    const file = this.tree.get(path);
    if (file && !this.parsed.has(path)) this.parsed.set(path, this.parse(file));
    return this.parsed.get(path);
  }

  /** Changes with one top-level key if the file has it, and otherwise with any of the file's settings. */
  digest(path: string, key?: string): string {
    const data = this.data(path);
    if (!isRecord(data)) return this.tree.get(path)?.sha256 ?? "";
    const value = key === undefined ? undefined : own(data, key);
    const name = value === undefined ? path : `${path}\n${key}`;
    const settings = () => Object.entries(data).filter(([one]) => !RELEASE_KEYS.includes(one));
    const digest = this.digests.get(name) ?? sha256Hex(JSON.stringify(value ?? settings()));
    this.digests.set(name, digest);
    return digest;
  }

  private parse({ path, bytes, size }: TreeFile): unknown {
    if (isMarkdown(path)) {
      const { frontmatter = "" } = splitFrontmatter(cleanText(bytes));
      if (!this.budget.take(frontmatter.length * YAML_COST)) return undefined;
      const parsed = parseFrontmatter(frontmatter, DEFAULT_LIMITS);
      return "value" in parsed ? parsed.value : undefined;
    }
    const format = formatOf(path);
    // The YAML parser is slow, and quadratic in a map's keys.
    const cost = format === "yaml" ? size * YAML_COST : size;
    if (!isConfig(path) || cost > MIB / 2 || !this.budget.take(cost)) return undefined;
    const parsed = parseData(cleanText(bytes), format, DEFAULT_LIMITS);
    return "value" in parsed ? parsed.value : undefined;
  }
}
