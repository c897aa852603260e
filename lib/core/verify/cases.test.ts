import { expect, test } from "vitest";
import { makeFile } from "../files/tree";
import { DEFAULT_LIMITS } from "../limits";
import { CASES_FILE, readCases } from "./cases";

const read = (content) => readCases(makeFile(CASES_FILE, content), DEFAULT_LIMITS);
const CLEAN = "cases:\n  - command: git push -f\n    expect: block\n  - read: ./a/.env\n    expect: pass\n";

test("cases are read the same however the file was saved", () => {
  const windows = `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`;
  for (const content of [CLEAN, windows, Buffer.from(windows, "utf16le")]) {
    expect(read(content)).toEqual([
      { tool: "shell", subject: "git push -f", expect: "block" },
      { tool: "read", subject: "a/.env", expect: "pass" },
    ]);
  }
});

test.each([
  ["  - command: 'cut", 6, "quote"],
  ["  - command: ls\n    expcet: pass", 7, '"expcet" is not known'],
  ["  - command: ls", 6, "block, ask or pass"],
  ["  - command: true\n    expect: pass", 6, "in quotes"],
  ["  - ls", 6, "a call and what to expect"],
  ["  - { command: ls, read: a, expect: pass }", 6, "exactly one"],
  ["  - { write: ../out, expect: block }", 6, "inside the project"],
  ["  - { write: /etc/x, expect: block }", 6, "inside the project"],
  ["  - { read: ~/.ssh/id, expect: block }", 6, "inside the project"],
])("a mistake gives its line: %s", (entry, line, cause) => {
  expect(read(CLEAN + entry)).toMatchObject({ line, fault: expect.stringContaining(cause) });
});
