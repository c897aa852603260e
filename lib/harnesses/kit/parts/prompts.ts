import { baseName, pathWithin } from "@/lib/core/files/file-set";
import type { Agent, Command, Instruction } from "@/lib/core/model/schema";
import { distinctSlug } from "@/lib/core/text/slug";
import {
  type DocumentFormat,
  documentFields,
  openDocument,
  readDocument,
  repairDocument,
  writeDocument,
} from "../fields/documents";
import type { Part } from "../harness";
import { readEmbeddedRuns } from "../read/embedded-runs";
import { inlineImports } from "../read/imports";
import { type FolderLocation, folderPaths, locations } from "../read/locations";
import type { MarkdownFile, Reader } from "../read/reader";
import type { Writer } from "../write/writer";

type Prompt = Command | Agent | Instruction;

export interface PromptsOptions<C extends Prompt> extends FolderLocation {
  readonly format: DocumentFormat<C>;
  /** The first is written; all are read. The default is `.md`. */
  readonly extensions?: readonly [string, ...string[]];
  /** Subfolders are not searched, so a nested name is joined with hyphens. */
  readonly flat?: boolean;
  /** `@path` in the body pulls in another file. */
  readonly imports?: boolean;
  /** Fields that `refine` reads and `format.finish` writes, beside those in the table. */
  readonly alsoCarries?: readonly (keyof C & string)[];
  /** Keys that `refine` reads, so that they are not extras. */
  readonly refines?: readonly string[];
  /** Completes what the table read, for a meaning that depends on several keys. */
  refine?(draft: Omit<C, "harness">, file: MarkdownFile, reader: Reader): Omit<C, "harness">;
  accepts?(component: C, out: Writer): boolean;
}

/** An agent that is switched on, and is not only the address of a remote one. */
export const isLocalAgent = ({ remote, disabled }: Agent) => remote === undefined && !disabled;

/** An instruction that loads only when the model or the user asks for it. */
export const isConditional = ({ onDemand, manualOnly }: Instruction) =>
  onDemand === true || manualOnly === true;

/** Reads one command, agent or rule. In the model a nested name is joined with `:`. */
export function readPrompt<C extends Prompt>(
  reader: Reader,
  kind: C["kind"],
  file: MarkdownFile,
  pathName: string,
  options: Omit<PromptsOptions<C>, keyof FolderLocation>,
): C {
  const { draft, declaredName, original } = readDocument(reader, kind, file, options.format);
  const extras = draft.extras?.filter(({ key }) => !options.refines?.includes(key));
  const body = options.imports
    ? inlineImports(reader, draft.source.path, draft.body, draft.bodyLine)
    : draft.body;
  const name = declaredName || pathName.replaceAll("/", ":") || kind;
  const named = {
    ...draft,
    body,
    name,
    extras: extras?.length ? extras : undefined,
  } as unknown as Omit<C, "harness">;
  const component = reader.add<C>(options.refine?.(named, file, reader) ?? named, original);
  readEmbeddedRuns(reader, file.node, `the ${kind} ${component.name}`);
  return component;
}

/** Commands, agents or rules, one to a file. */
export function promptsPart<C extends Prompt>(kind: C["kind"], options: PromptsOptions<C>): Part<C> {
  const { format, extensions = [".md"] } = options;
  return {
    kind,
    paths: folderPaths(options),
    fields: [...documentFields(format), ...(options.alsoCarries ?? [])],
    accepts: options.accepts,
    read(reader) {
      const seen = new Set<string>();
      for (const location of locations(reader, options)) {
        for (const { path } of reader.tree.under(location)) {
          const inner = path === location ? baseName(path) : pathWithin(path, location);
          const extension = extensions.find((ending) => inner.toLowerCase().endsWith(ending));
          if (extension === undefined || seen.has(path) || (options.flat && inner.includes("/"))) continue;
          seen.add(path);
          const file = openDocument(reader, path, format);
          if (!file) continue;
          // A README among agents or rules is about them. Among commands, harnesses load it like any other.
          if (kind !== "command" && /^readme\./i.test(baseName(path)) && file.bodyLine === 1)
            reader.definitions.delete(path);
          else readPrompt(reader, kind, file, inner.slice(0, -extension.length), options);
        }
      }
    },
    write(component, out) {
      const [folder] = options.folders;
      const segments = component.name.split(/[:/]/).map((segment) => distinctSlug(segment) || kind);
      const nests = !options.flat && format.nameKey === undefined;
      const stem = out.freeName(`${kind} in ${folder}`, segments.join(nests ? "/" : "-"));
      const keepsName = format.nameKey !== undefined && component.harness === out.harness.id;
      const name = keepsName ? component.name : stem.replaceAll("/", ":");
      writeDocument(out, component, format, { path: `${folder}/${stem}${extensions[0]}`, name });
      return true;
    },
    repair: (component, out) => repairDocument(out, component, format),
  };
}
