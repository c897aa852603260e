import { basename, resolve } from "node:path";
import { AppError } from "@/lib/core/errors";
import { makeFile } from "@/lib/core/files/tree";
import { stringifyData } from "@/lib/core/text/data-formats";
import { isSlug } from "@/lib/core/text/slug";
import { shellWord } from "@/lib/core/text/strings";
import { fillFolder } from "../machine/out-folder";
import { type Context, EXIT, type ExitCode } from "../terminal/context";

const PROMPT = "Say what this skill does and when to use it. The model decides by this sentence alone.";

/** Starts a skill in a new folder, which also gives it its name. */
export async function init(
  folder: string,
  options: { readonly description?: string },
  context: Context,
): Promise<ExitCode> {
  const path = resolve(context.cwd, folder);
  const name = basename(path);
  if (!isSlug(name)) {
    const message = `"${name}" cannot name a skill. Use up to 64 lower-case letters, digits and single hyphens.`;
    throw new AppError("invalid", "invalid_name", message);
  }
  const frontmatter = stringifyData({ name, description: options.description ?? PROMPT }, "yaml");
  const body = `# ${name}\n\nWrite the steps to follow. Put long reference text and scripts in files beside this one.\n`;
  await fillFolder(path, [makeFile("SKILL.md", `---\n${frontmatter}---\n\n${body}`)]);
  const word = shellWord(folder);
  context.out.print([
    `Made ${folder}/SKILL.md. Edit it, then:`,
    `  skillcrib check ${word}`,
    `  skillcrib publish ${word}`,
  ]);
  return EXIT.ok;
}
