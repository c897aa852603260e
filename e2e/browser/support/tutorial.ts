// Reads docs/tutorial.md, so that its test takes every file, command and label from the page itself.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { CHECKOUT } from "@/test/hub-process";
import { type MarkdownNode, nodesOf, parseMarkdown, textOf } from "@/test/markdown";

/** A bold label on the page, with the verb before it and the `value` after it. */
interface BrowserAction {
  readonly verb: string;
  readonly label: string;
  readonly value?: string;
}

export interface TutorialStep {
  /** The `sh` blocks, which the reader pastes. */
  readonly commands: string[];
  /** The `text` blocks, which the reader sees or types. */
  readonly texts: string[];
  readonly actions: BrowserAction[];
}

/** The numbered sections, in order. */
export function readTutorial(): TutorialStep[] {
  const steps: TutorialStep[] = [];
  let step: TutorialStep | undefined;
  for (const node of nodesOf(parseMarkdown(readFileSync(join(CHECKOUT, "docs/tutorial.md"), "utf8")))) {
    if (node.type === "heading") {
      step = /^\d+\. /.test(textOf(node)) ? { commands: [], texts: [], actions: [] } : undefined;
      if (step) steps.push(step);
    }
    if (node.type === "code") step?.[node.lang === "sh" ? "commands" : "texts"].push(textOf(node));
    if (node.type === "paragraph") step?.actions.push(...actionsIn(node));
  }
  return steps;
}

function actionsIn({ children = [] }: MarkdownNode): BrowserAction[] {
  return children.flatMap((node, index) => {
    if (node.type !== "strong") return [];
    const label = textOf(node).replaceAll("\n", " ");
    const verb = /(Click|Fill in|shows)\s$/.exec(children[index - 1]?.value ?? "")?.[1];
    if (!verb) throw new Error(`Write "Click", "Fill in" or "shows" before **${label}** in the tutorial.`);
    const value = children.slice(index).find(({ type }) => type === "inlineCode")?.value;
    return [{ verb, label, value }];
  });
}

/** Does what the actions say. A value after a click is a folder to select, relative to `workFolder`. */
export async function followInBrowser(page: Page, actions: BrowserAction[], workFolder: string) {
  for (const { verb, label, value } of actions) {
    const field = page.getByLabel(label, { exact: true });
    const named = { name: label, exact: true };
    if (verb === "shows") {
      await expect(page.getByText(label).first()).toBeVisible();
    } else if (verb === "Fill in") {
      await field.fill(value ?? "");
    } else if (value) {
      await expect(field).toBeEnabled();
      await field.setInputFiles(join(workFolder, value));
    } else {
      await page.getByRole("button", named).or(page.getByRole("link", named)).first().click();
    }
  }
}
