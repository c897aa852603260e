import { expect, test } from "vitest";
import { openApiDocument } from "./openapi";

test("public/openapi.json is current (`npx vitest run openapi -u` rewrites it)", async () => {
  await expect(`${JSON.stringify(openApiDocument(), null, 1)}\n`).toMatchFileSnapshot(
    "../../public/openapi.json",
  );
});
