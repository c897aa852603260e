import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "@/test/hub-process";

/** How the Dockerfile's last stage says to run the hub. */
export function readDockerfile() {
  const text = readFileSync(join(CHECKOUT, "Dockerfile"), "utf8").replaceAll("\\\n", "");
  const stage = text.slice(text.lastIndexOf("\nFROM "));
  const all = (word) => [...stage.matchAll(new RegExp(`^${word} (.*)`, "gm"))].map((match) => match[1]);
  return {
    base: all("FROM")[0],
    env: Object.fromEntries(all("ENV").map((pair) => pair.split("="))),
    entrypoint: JSON.parse(all("ENTRYPOINT")[0]),
    command: JSON.parse(all("CMD")[0]),
    healthcheck: JSON.parse(all("HEALTHCHECK .*? CMD")[0]),
  };
}
