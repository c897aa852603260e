import { expect, test, vi } from "vitest";
import { CONTRACTS } from "@/lib/api";
import { routeFileOf } from "@/lib/api/openapi";
import { splitEndpoint } from "@/lib/api/url";

// Only the routes' contracts are read here, and next-auth loads only inside Next.
vi.mock("./context", () => ({}));

const routes = Object.entries(import.meta.glob("/app/api/v1/**/route.ts", { eager: true })).flatMap(
  ([file, handlers]) =>
    Object.entries(handlers).map(([method, { contract }]) => [
      `${method} ${file.slice(1)}`,
      contract?.endpoint,
    ]),
);

test("each route stands where its contract says, and each contract has a route", () => {
  const expected = CONTRACTS.map(({ contract }) => [
    `${splitEndpoint(contract.endpoint).method} ${routeFileOf(contract)}`,
    contract.endpoint,
  ]);
  expect(routes.length).toBeGreaterThan(100);
  expect(routes.toSorted()).toEqual(expected.toSorted());
});
