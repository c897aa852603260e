import pino from "pino";
import { afterEach, expect, test, vi } from "vitest";
import { PageCache } from "../platform/page-cache";
import { tasks } from "../platform/tasks";
import { diffOf, highlighted, parsedMarkdown } from "./shown-text";

function aHub(runTask = (name, input) => tasks[name](input)) {
  return { runTask: vi.fn(runTask), cache: new PageCache(2 ** 24), log: pino({ level: "silent" }) };
}

afterEach(() => vi.useRealTimers());

test("each text is worked out once, however many ask", async () => {
  const hub = aHub();
  const view = () => Promise.all([parsedMarkdown(hub, "# Title"), diffOf(hub, "a\n", "b\n", 3)]);
  const [first] = await Promise.all([view(), view()]);
  expect(first).toMatchObject([{ children: [{ tagName: "h3" }] }, [[{ text: "a" }, { text: "b" }]]]);
  expect(await view()).toEqual(first);
  expect(hub.runTask).toHaveBeenCalledTimes(2);
});

test("a page that misses its deadline gets plain lines, and the next one gets the colours", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  let finish;
  const hub = aHub(() => new Promise((resolve) => (finish = resolve)));
  const pieces = [{ text: "ls\npwd", language: "sh" }];
  const waiting = highlighted(hub, pieces);
  await vi.runOnlyPendingTimersAsync();
  expect(await waiting).toEqual({ lines: [[[{ content: "ls" }], [{ content: "pwd" }]]], late: true });

  const lines = [[[{ content: "ls", color: "red" }], [{ content: "pwd" }]]];
  finish(lines);
  expect(await highlighted(hub, pieces)).toEqual({ lines, late: false });
  expect(hub.runTask).toHaveBeenCalledOnce();
});

test("a thread that fails leaves the page its plain text", async () => {
  const hub = aHub(() => Promise.reject(new Error("The thread ended.")));
  expect(await parsedMarkdown(hub, "Text")).toBeNull();
});

test("work is interrupted at its limit, and the thread goes on to the next", async () => {
  const text = "src/**/*_1.ts *.x\n".repeat(3000);
  expect(await tasks.parseMarkdown({ text, limitMs: 1 })).toBeNull();
  expect(
    await tasks.highlight({ pieces: [{ text: "a = 1\n".repeat(5000), language: "py" }], limitMs: 1 }),
  ).toBeNull();

  const pieces = [
    { text: "import os", language: "py" },
    { text: "plain", language: "unknown" },
  ];
  expect(await tasks.highlight({ pieces, limitMs: 60_000 })).toMatchObject([
    [[{ content: "import", color: "var(--code-token-keyword)" }, { content: " os" }]],
    null,
  ]);
});

test("Markdown that is nested too deeply to render has no tree", async () => {
  expect(await tasks.parseMarkdown({ text: `${">".repeat(300)} deep`, limitMs: 60_000 })).toBeNull();
});
