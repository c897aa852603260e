import { expect } from "@playwright/test";
import {
  fillNewAccount,
  pick,
  post,
  press,
  publishApproved,
  signIn,
  snippet,
  testWithHub,
} from "./support/hub";
import { expectUsable } from "./support/usable";

const test = testWithHub({ env: { SKILLCRIB_ALLOWED_HOSTS: "hooks.example.com" } });

const skill = (name, body = "One.\n\nTwo.\n\nThree.") =>
  `---\nname: ${name}\ndescription: Use when minutes of ${name} are due.\n---\n${body}\n`;
const editorOf = (page) => page.getByRole("textbox", { name: "Text of SKILL.md" });
const main = (page) => page.getByRole("main");

async function aPublisher(hub, browser, name, teams = ["left"]) {
  const page = await (await browser.newContext()).newPage();
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(
    new URL((await post(hub, `/teams/${teams[0]}/invitations`, { role: "publisher" })).url).pathname,
  );
  await fillNewAccount(page, name);
  await page.getByLabel("Password").press("Enter");
  await expect(page.getByRole("button", { name: "Account menu" })).toBeVisible();
  for (const team of teams.slice(1))
    await post(hub, `/teams/${team}/members`, {
      email: `${name.toLowerCase()}@example.com`,
      role: "publisher",
    });
  return page;
}

async function startEditing(page, name) {
  await page.goto(`/packages/left/${name}`);
  await press(page, "Edit");
  await expect(editorOf(page)).toContainText("Three.");
}

async function storedText(page) {
  const [, id] = /write\/([\w-]+)/.exec(page.url());
  return (await page.request.get(`/api/v1/drafts/${id}/files/SKILL.md`)).text();
}

async function typeAfter(page, line, text) {
  await editorOf(page).getByText(line).click();
  await page.keyboard.press("End");
  await page.keyboard.type(text);
}

test.beforeAll(async ({ hub }) => {
  for (const slug of ["left", "right"]) await post(hub, "/teams", { slug });
});

test("a publisher mends a hasty submission, a wrong name and a wrong team", async ({ hub, browser }) => {
  const page = await aPublisher(hub, browser, "Hasty", ["left", "right"]);
  await page.goto("/publish?team=left");
  await pick(page, { name: "SKILL.md", buffer: Buffer.from(skill("mintues")) });
  await press(page, "Submit for review");
  await page.getByRole("link", { name: "left/mintues 0.1.0" }).click();
  await expect(page.getByRole("button", { name: "Withdraw" })).toBeVisible();
  const stale = await page.context().newPage();
  stale.on("dialog", (dialog) => dialog.accept());
  await stale.goto(page.url(), { waitUntil: "networkidle" });
  for (const each of [page, stale]) {
    await press(each, "Withdraw");
    await expect(main(each).getByText("Withdrawn", { exact: true })).toBeVisible();
  }

  await page.getByRole("link", { name: "Manage" }).click();
  await page.getByLabel("New name").fill("minutes");
  await expectUsable(page);
  await press(page, "Rename");
  await expect(page).toHaveURL(/left\/minutes$/);
  await page.getByRole("link", { name: "Manage" }).click();
  await stale.goto("/packages/left/minutes/0.1.0/manage", { waitUntil: "networkidle" });
  await page.getByLabel("Team to move it to").fill("nowhere");
  await press(page, "Move");
  await expect(page.getByLabel("Team to move it to")).toHaveAccessibleDescription("No team has this name.");
  await page.getByLabel("Team to move it to").fill("right");
  await press(page, "Move");
  await expect(page).toHaveURL(/right\/minutes$/);
  await press(stale, "Delete the package");
  await expect(main(stale).getByRole("alert")).toContainText("has become right/minutes");
  await page.goto("/packages/left/mintues");
  await expect(page).toHaveURL(/right\/minutes$/);

  await page.getByRole("link", { name: "Manage" }).click();
  await press(page, "Delete the package");
  await expect(page.getByText("No packages yet")).toBeVisible();
});

test("two people edit one package, see their conflict, and both edits survive", async ({ hub, browser }) => {
  await publishApproved(hub, "left", { "SKILL.md": skill("shared") });
  const [first, second] = [await aPublisher(hub, browser, "First"), await aPublisher(hub, browser, "Second")];
  for (const page of [first, second]) await startEditing(page, "shared");
  await typeAfter(first, "One.", " Uno.");
  await typeAfter(first, "Two.", " Dos.");
  await typeAfter(second, "Two.", " Zwei.");
  await typeAfter(second, "Three.", " Drei.");
  await press(first, "Review and submit");
  await press(first, "Submit for review");
  await expect(first.getByText("1 package submitted")).toBeVisible();

  await press(second, "Review and submit");
  await expect(second.getByRole("region", { name: "Conflicts" })).toContainText(/Two. Zwei.*Two. Dos./s);
  await expectUsable(second);
  await second.getByLabel("Release notes").fill("Counts in German.");
  await press(second, "Back to the editor");
  await press(second, "Review and submit");
  await expect(second.getByLabel("Release notes")).toHaveValue("Counts in German.");
  await press(second, "Keep their lines");
  await expect(second.getByText("Merged with 0.1.1")).toBeVisible();
  // The hub gets it, and the answer is lost.
  await second.route("**/submit", (route) => route.fetch().then(() => route.abort()));
  await press(second, "Submit for review");
  await expect(second.getByText("1 package submitted")).toBeVisible();
  await second.reload();
  await expect(second.getByRole("figure", { name: "SKILL.md" })).toContainText(
    /One. Uno.*Two. Dos.*Three. Drei./s,
  );
});

test("the editor writes what is typed, and keeps it through failed saves and a link", async ({
  hub,
  page,
}) => {
  await publishApproved(hub, "left", { "SKILL.md": skill("typed") });
  await signIn(page);
  await startEditing(page, "typed");
  const draft = page.url();
  await page.route("**/files/**", (route) =>
    route.request().method() === "PUT" ? route.abort() : route.continue(),
  );
  const typed = '\n<example>\n  "quoted" (text)\n</example>\n1. a\n2. b\n\n\nEnd';
  await typeAfter(page, "Three.", typed);
  await expect(page.getByText("Not saved", { exact: true })).toBeVisible();
  await page.getByRole("link", { name: "Teams" }).click();
  await expect(page).toHaveURL(/teams$/);
  await page.unrouteAll();
  await page.goto(draft);
  await expect.poll(() => storedText(page)).toContain(`Three.${typed}\n`);
});

test("several lines that arrive at once, as from dictation, change nothing else in a long file", async ({
  hub,
  page,
}) => {
  const text = skill("long", Array.from({ length: 200 }, (_, at) => `Step ${at}.`).join("\n"));
  await publishApproved(hub, "left", { "SKILL.md": text });
  await signIn(page);
  await page.goto("/packages/left/long");
  await press(page, "Edit");
  await editorOf(page).press("ControlOrMeta+End");
  await expect(editorOf(page)).toContainText("Step 199.");
  await page.keyboard.insertText("One.\nTwo.\n");
  await expect.poll(() => storedText(page)).toBe(`${text}One.\nTwo.\n`);

  // They replace what was selected an instant before, of which the editor has not yet heard.
  await editorOf(page)
    .getByText("Step 199.")
    .evaluate((line) => {
      getSelection().selectAllChildren(line);
      const input = { inputType: "insertText", data: "A.\nB.", bubbles: true, cancelable: true };
      line.dispatchEvent(new InputEvent("beforeinput", input));
    });
  await expect.poll(() => storedText(page)).toBe(`${text.replace("Step 199.", "A.\nB.")}One.\nTwo.\n`);

  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText("All\nnew.\n");
  await expect.poll(() => storedText(page)).toBe("All\nnew.\n");
});

test("a form keeps its text when the sign-in has ended", async ({ page, context }) => {
  await signIn(page);
  await page.goto("/settings/account", { waitUntil: "networkidle" });
  await page.getByLabel("Name", { exact: true }).fill("Corrected");
  await context.clearCookies();
  await press(page, "Save name and address");
  await expect(main(page).getByRole("alert")).toContainText("You are signed out");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Corrected");
});

test("a search leads to the skill inside a plugin, and a package's page to a command that works", async ({
  hub,
  page,
}) => {
  await publishApproved(hub, "right", {
    ".claude-plugin/plugin.json": JSON.stringify({
      name: "office",
      description: "Paperwork.",
      keywords: ["meetings"],
    }),
    "README.md": "# For the office\n",
    "skills/agenda/SKILL.md":
      "---\nname: agenda\ndescription: Drafts the order of business for a meeting.\n---\nList the points.\n",
  });
  await signIn(page);
  await page.goto("/?q=prepare+an+order+of+business");
  await main(page).getByRole("link", { name: "agenda" }).click();
  await expect(main(page)).toContainText("The model starts it when a task fits");
  expect(await snippet(page, "Add to a project")).toMatch(
    /^npx -y \S+ login \S+ &&\nnpx -y \S+ add right\/office --only skill:agenda/,
  );

  await page.goto("/?keyword=meetings&cursor=40");
  await expect(page.getByRole("heading", { name: "1 result" })).toBeVisible();
  await page.setViewportSize({ width: 375, height: 800 });
  await main(page).getByRole("link", { name: "right/office" }).click();
  await expect(page.getByLabel("Your harness")).toBeInViewport();
  await page.getByLabel("Your harness").selectOption("codex");
  await page.getByRole("link", { name: "Details" }).click();
  await expect(page).toHaveURL(/compatibility/);
  await page.goBack();
  await press(page, "Show the Codex command");
  await expect(main(page)).toContainText("codex plugin add office@right-all");
});
