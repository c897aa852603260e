import { expect, test, vi } from "vitest";
import { ANSWERS } from "./answers";
import { openApiDocument } from "./openapi";

// Only the routes' contracts are read here, and next-auth loads only inside Next.
vi.mock("./context", () => ({}));

const modules = import.meta.glob("../api/v1/**/route.ts", { eager: true });
const operations = Object.entries(modules).flatMap(([file, handlers]) =>
  Object.entries(handlers).map(([method, { contract }]) => ({
    method,
    pattern: file.slice("..".length, -"/route.ts".length),
    contract,
  })),
);

test("every route of the API says what it does", () => {
  expect(operations.length).toBeGreaterThan(100);
  expect(
    operations
      .filter(({ contract }) => !contract?.summary)
      .map(({ method, pattern }) => `${method} ${pattern}`),
  ).toEqual([]);
});

test("no answer is described for a call that is gone", () => {
  const calls = operations.map(({ method, pattern }) => `${method} ${pattern.slice("/api/v1".length)}`);
  expect(Object.keys(ANSWERS).filter((call) => !calls.includes(call))).toEqual([]);
});

test("public/openapi.json is current (`npx vitest run openapi -u` rewrites it)", async () => {
  await expect(`${JSON.stringify(openApiDocument(operations), null, 1)}\n`).toMatchFileSnapshot(
    "../../public/openapi.json",
  );
});
