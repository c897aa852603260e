import { beforeEach, expect, test, vi } from "vitest";
import { AppError } from "@/lib/core/errors";
import { GET as getClient } from "../client/[file]/route";
import { formAction } from "./form-action";
import { runQuery } from "./query";
import { scimRoute } from "./scim";

const { logged, fail } = vi.hoisted(() => ({ logged: vi.fn(), fail: vi.fn() }));

vi.mock("@/lib/services/platform/hub", () => ({ runningHub: () => ({ log: { error: logged } }) }));
vi.mock("./anonymous", () => ({ anonymousContext: () => ({}) }));
vi.mock("./context", () => ({ browserContext: fail }));
vi.mock("@/lib/services/distribution/installs/client-package", () => ({ clientPackage: fail }));
vi.mock("@/lib/services/identity/scim/serve", () => ({ serveScim: fail }));

const OUTAGE = Object.assign(new Error("refused"), { code: "ECONNREFUSED" });
const OUTAGE_TOLD = "The hub cannot reach its database. Try again soon.";
const request = new Request("http://hub.invalid/", { headers: { "x-request-id": "r1" } });
const callScim = () => scimRoute(request, { params: Promise.resolve({ path: ["Users"] }) });

beforeEach(() => {
  logged.mockClear();
  fail.mockRejectedValue(OUTAGE);
});

test("a form keeps what was typed when the database is away for the session's look-up", async () => {
  const form = new FormData();
  form.set("body", "A long comment");
  form.set("password", "never sent back");

  expect(await formAction(form, async () => {})).toEqual({
    status: "refused",
    code: "database_unavailable",
    message: OUTAGE_TOLD,
    typed: { body: "A long comment" },
  });
  expect(logged).toHaveBeenCalledOnce();
});

test("a component's own call is told of an outage", async () => {
  expect(await runQuery(async () => {})).toEqual({ refusal: OUTAGE_TOLD });
});

test("a fault in serving the client is logged under the id that the caller gets", async () => {
  const err = new Error("unreadable");
  fail.mockRejectedValue(err);

  const response = await getClient(request, { params: Promise.resolve({ file: "skillcrib.tgz" }) });

  expect(await response.json()).toMatchObject({ status: 500, requestId: "r1" });
  expect(logged).toHaveBeenCalledWith({ err, requestId: "r1" }, "A request failed");
});

test("SCIM names an outage", async () => {
  expect(await (await callScim()).json()).toMatchObject({ status: "503", detail: OUTAGE_TOLD });
});

test("a caller's own mistake is not logged as a failure", async () => {
  fail.mockRejectedValue(new AppError("invalid", "invalid_input", "No."));

  expect(await (await callScim()).json()).toMatchObject({ status: "400", scimType: "invalidValue" });
  expect(logged).not.toHaveBeenCalled();
});
