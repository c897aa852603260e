import {
  BookOpen,
  Bot,
  KeySquare,
  type LucideIcon,
  Plug,
  ScrollText,
  SquareSlash,
  Webhook,
} from "lucide-react";
import { componentPath, hasOwnPage } from "@/app/_http/paths";
import type { ComponentKind, ComponentSummary } from "@/lib/core/analysis/report";
import { groupBy } from "@/lib/core/lists";
import { counted } from "../format";
import { Link } from "../link";
import { FileLocation, type InVersion } from "./file-location";
import { LongList } from "./long-list";

export const KINDS: Record<ComponentKind, { noun: string; Icon: LucideIcon }> = {
  skill: { noun: "skill", Icon: BookOpen },
  command: { noun: "command", Icon: SquareSlash },
  agent: { noun: "agent", Icon: Bot },
  instruction: { noun: "instruction", Icon: ScrollText },
  hook: { noun: "hook", Icon: Webhook },
  mcp: { noun: "MCP server", Icon: Plug },
  permissions: { noun: "rule set", Icon: KeySquare },
};

type Counts = Partial<Record<ComponentKind, number>>;

export function countComponents(components: readonly ComponentSummary[]): Counts {
  return Object.fromEntries(
    [...groupBy(components, ({ kind }) => kind)].map(([kind, all]) => [kind, all.length]),
  );
}

/** "2 skills", "1 hook": inline pieces for a flex row. */
export function ComponentCounts({ counts }: { counts: Counts | null }) {
  return Object.entries(KINDS).map(([kind, { noun, Icon }]) => {
    const count = counts?.[kind as ComponentKind];
    if (!count) return null;
    return (
      <span key={kind} className="inline-flex items-center gap-1 text-xs whitespace-nowrap text-muted">
        <Icon className="size-3.5" />
        {counted(count, noun)}
      </span>
    );
  });
}

export function ComponentList({
  components,
  version,
}: InVersion & { components: readonly ComponentSummary[] }) {
  return (
    <LongList shown={5}>
      {components.map(({ kind, name, description, path, line }) => {
        const { noun, Icon } = KINDS[kind];
        return (
          <li key={`${kind} ${name} ${path} ${line}`} className="flex gap-3 px-4 py-3">
            <Icon className="mt-0.5 size-4 shrink-0 text-accent" />
            <div className="min-w-0 flex-1 text-sm">
              <p className="flex flex-wrap items-baseline gap-x-2">
                {version && hasOwnPage({ kind }) ? (
                  <Link className="link font-medium" href={componentPath(version, { kind, name })}>
                    {name}
                  </Link>
                ) : (
                  <span className="font-medium">{name}</span>
                )}
                <span className="mr-auto text-xs text-muted">{noun}</span>
                <FileLocation version={version} path={path} line={line} />
              </p>
              {description && <p className="mt-0.5 line-clamp-2 text-muted">{description}</p>}
            </div>
          </li>
        );
      })}
    </LongList>
  );
}
