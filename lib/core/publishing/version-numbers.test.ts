import { describe, expect, test } from "vitest";
import { chooseVersion, newestApproved, parseTypedVersion } from "./version-numbers";

const had = (version, digest = `digest-${version}`, state = "approved") => ({ version, digest, state });
const choose = (history, submission) => chooseVersion("lint", history, { digest: "new", ...submission });

describe("chooseVersion", () => {
  test.each([
    [[], undefined, "0.1.0", /declare no version/],
    [[had("1.2.3")], undefined, "1.2.4", /declare no version/],
    [[had("2.0.0"), had("1.0.1")], undefined, "2.0.1", /declare no version/],
    [[had("1.0.0")], "1.0.0", "1.0.1", /not above 1.0.0/],
    [[had("1.10.0")], "1.9.0", "1.10.1", /not above 1.10.0/],
    [[had("1.0.0", "x", "rejected")], "1.0.0", "1.0.1", /not above/],
    [[], "latest", "0.1.0", /not SemVer/],
  ])("after %j, declaring %s mints %s and says so", (history, declared, version, why) => {
    expect(choose(history, { declared })).toEqual({ version, note: expect.stringMatching(why) });
  });

  test.each([
    ["1.2.0", "1.2.0"],
    ["v1.2.0", "1.2.0"],
    ["1.2", "1.2.0"],
    ["2", "2.0.0"],
    ["1.2.0+build.5", "1.2.0"],
    ["2.0.0-beta.1", "2.0.0-beta.1"],
  ])("a declared %s above the rest is used as %s", (declared, version) => {
    expect(choose([had("1.0.0")], { declared })).toEqual({ version });
  });

  test("a number too large to raise never yields a version that is not SemVer", () => {
    const most = Number.MAX_SAFE_INTEGER;
    expect(choose([had(`1.0.${most}`)], {}).version).toBe("1.1.0");
    expect(choose([had(`1.${most}.${most}`)], {}).version).toBe("2.0.0");
    expect(() => choose([had(`${most}.${most}.${most}`)], {})).toThrow(
      expect.objectContaining({ code: "version_needed" }),
    );
  });

  test("a typed version wins over the declared one, and may be a backport", () => {
    expect(choose([had("2.0.0")], { typed: "1.0.1", declared: "3.0.0" })).toEqual({ version: "1.0.1" });
  });

  test("a typed version that is taken is refused, whatever its state", () => {
    expect(() => choose([had("1.0.0", "x", "rejected")], { typed: "1.0.0" })).toThrow(
      expect.objectContaining({ code: "version_taken" }),
    );
  });

  test("the last submission again repeats it, so a retried request is harmless", () => {
    const last = had("1.0.0", "new", "rejected");
    expect(choose([last], {}).repeats).toBe(last);
    expect(choose([last], { typed: "1.0.0" }).repeats).toBe(last);
  });

  test("a revert is a new version", () => {
    expect(choose([had("1.0.0", "new"), had("1.0.1")], {}).version).toBe("1.0.2");
  });

  test("revoked files are refused", () => {
    expect(() => choose([had("1.0.0", "new", "revoked"), had("1.0.1")], {})).toThrow(
      expect.objectContaining({ code: "digest_revoked" }),
    );
  });
});

test.each(["1.0", "latest", "1.0.0+abc", "01.0.0", "", `1.0.0-${"a".repeat(80)}`])(
  "typing %j is refused",
  (text) => {
    expect(() => parseTypedVersion(text)).toThrow(expect.objectContaining({ code: "invalid_version" }));
  },
);

test.each([
  [{ "1.9.0": "approved", "1.10.0": "approved", "2.0.0": "pending" }, "1.10.0"],
  [{ "1.0.0": "approved", "2.0.0-beta.1": "approved" }, "1.0.0"],
  [{ "1.0.0": "approved", "1.1.0": "yanked", "1.2.0": "revoked" }, "1.0.0"],
  [{ "1.0.0-beta.1": "approved", "1.0.0": "pending" }, "1.0.0-beta.1"],
  [{ "1.0.0": "revoked", "2.0.0-beta.1": "approved" }, undefined],
])("the newest of %j is %s", (states, newest) => {
  const versions = Object.entries(states).map(([version, state]) => ({
    version,
    state,
    approvedAt: state === "pending" ? null : new Date(),
  }));
  expect(newestApproved(versions)?.version).toBe(newest);
});
