import { expect, test } from "vitest";
import { problemOf } from "./problem";

const fault = (code) => Object.assign(new Error(`write ${code}`), { code });

test.each([
  ["EPIPE", 503, "database_unavailable"],
  ["57P01", 503, "database_unavailable"],
  ["53100", 503, "database_full"],
  ["23505", 500, "internal"],
])("the fault %s is answered with %i, bare or as a query's cause", (code, status, told) => {
  for (const error of [fault(code), new Error("Failed query", { cause: fault(code) })]) {
    expect(JSON.parse(problemOf(error).body)).toMatchObject({ status, code: told });
  }
});
