import type { ComponentSummary } from "@/lib/core/analysis/report";
import type { TreeEntry } from "@/lib/core/files/tree";
import { counted } from "@/lib/core/text/counted";
import type { HostedProduct } from "@/lib/harnesses/kit/harness";

export const hosted: HostedProduct = {
  title: "claude.ai and Claude Desktop",
  maxPlugins: 500,
  steps: [
    "Make an empty private or internal repository on GitHub or GitLab.",
    "Add a mirror for claude.ai to its default branch.",
    "As an owner of the Claude organisation, add the repository as a plugin marketplace in its settings, and choose who gets each plugin.",
  ],
  cautions: [
    "This takes a Team or Enterprise plan. Without one, download a skill on its package's Downloads tab, and upload that zip in claude.ai. It gets no updates or recalls.",
    "The Downloads tab also says which of claude.ai's rules a package breaks.",
  ],
};

const [MAX_DESCRIPTION, MAX_FILES, MAX_DEPTH] = [500, 5000, 12];

interface Upload {
  readonly description: string;
  readonly components: readonly Pick<ComponentSummary, "kind" | "name" | "description">[];
  readonly files: readonly Pick<TreeEntry, "path">[];
}

/** The rules of claude.ai's upload that a package breaks, each as a sentence. */
export function claudeAiNotes({ description, components, files }: Upload): string[] {
  const about = (breaks: (path: string) => boolean, rule: string) => {
    const found = files.filter(({ path }) => breaks(path));
    return found[0]
      ? [`${rule}: ${found[0].path}${found.length > 1 ? ` and ${found.length - 1} more` : ""}.`]
      : [];
  };
  const withTags = components.filter(
    ({ kind, name, description = "" }) => kind === "skill" && /<\/?[a-z][^<>]*>/i.test(name + description),
  );
  return [
    ...(description.length > MAX_DESCRIPTION
      ? [`A plugin's description may have ${MAX_DESCRIPTION} characters, and this has ${description.length}.`]
      : []),
    ...(files.length > MAX_FILES
      ? [`It takes ${counted(MAX_FILES, "file")} at most, and this has ${files.length}.`]
      : []),
    ...withTags.map(({ name }) => `A skill's name and description may hold no XML tag, and ${name} has one.`),
    ...about((path) => path.startsWith("bin/"), "It refuses a plugin with a bin folder at the top"),
    ...about((path) => /\.zip$/i.test(path), "It refuses a zip inside the upload"),
    ...about(
      (path) => !/^[\p{L}\p{N} _.\-/(),]+$/u.test(path),
      "A path may hold only letters, digits, spaces and _.-/(),",
    ),
    ...about((path) => path.split("/").length > MAX_DEPTH, `Files may lie at most ${MAX_DEPTH} deep`),
  ];
}
