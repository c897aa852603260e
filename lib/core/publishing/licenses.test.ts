import { expect, test } from "vitest";
import { forbiddenAmong, isPolicyLicense, licensesOf } from "./licenses";

const APACHE = "\ufeff\r\n        Apache License\r\n   Version 2.0, January 2004\r\n";

test.each([
  [undefined, {}, []],
  ["MIT", { LICENSE: APACHE }, ["MIT"]],
  [undefined, { LICENSE: APACHE }, ["Apache-2.0"]],
  [undefined, { "LICENSE.md": "# MIT License\n" }, ["MIT"]],
  ["Complete terms in LICENSE.txt", { "LICENSE.txt": APACHE }, ["Apache-2.0"]],
  [
    "Proprietary. See LICENSE.txt",
    { "LICENSE.txt": "All rights reserved." },
    ["Proprietary. See LICENSE.txt"],
  ],
  [undefined, { COPYING: "All rights reserved." }, ["See COPYING"]],
  ["MIT", { "skills/pdf/LICENSE.txt": APACHE }, ["MIT", "Apache-2.0"]],
])("a plugin that declares %s and holds %j has %j", (license, texts, expected) => {
  const model = { metadata: { license }, components: [{ kind: "skill", folder: "skills/pdf" }] };
  const files = Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  expect(licensesOf(model, files)).toEqual(expected);
});

test.each([
  [["MIT", "Apache-2.0"], ["MIT"], ["Apache-2.0"]],
  [["MIT AND GPL-3.0-only"], ["MIT", "other"], ["MIT AND GPL-3.0-only"]],
  [["mit"], ["MIT"], []],
  [["Proprietary"], ["MIT", "none"], ["Proprietary"]],
  [["Proprietary"], ["other"], []],
  [["AGPL-3.0"], ["MIT", "LicenseRef-Acme", "other"], ["AGPL-3.0"]],
  [["LicenseRef-Acme"], ["LGPL-2.1", "LicenseRef-Acme"], []],
  [[], ["MIT"], ["none"]],
  [[], ["none"], []],
])("of %j, a policy of %j forbids %j", (licenses, allowed, forbidden) => {
  expect(forbiddenAmong(licenses, allowed)).toEqual(forbidden);
});

test("a policy lists single ids", () => {
  const entries = ["MIT", "GPL-2.0-or-later", "LicenseRef-Acme", "none", "MIT OR ISC", "Apache 2", ""];
  expect(entries.filter(isPolicyLicense)).toEqual(entries.slice(0, 4));
});
