import { expect, test } from "vitest";
import { browserCommand } from "../account/login";
import { ownFolder } from "./folders";
import { programFiles } from "./path-programs";

// The logic for Windows and macOS, which no test runs on.

const WINDOWS = { USERPROFILE: "C:\\Users\\me", HOME: "/c/elsewhere" };

test.each([
  ["linux", { HOME: "/home/me" }, "/home/me/.config/skillcrib", "/home/me/.cache/skillcrib"],
  [
    "linux",
    { HOME: "/h", XDG_CONFIG_HOME: "/x", XDG_CACHE_HOME: "relative" },
    "/x/skillcrib",
    "/h/.cache/skillcrib",
  ],
  ["linux", { SKILLCRIB_CONFIG_DIR: "/a", SKILLCRIB_CACHE_DIR: "/b" }, "/a", "/b"],
  [
    "darwin",
    { HOME: "/Users/me" },
    "/Users/me/Library/Application Support/skillcrib",
    "/Users/me/Library/Caches/skillcrib",
  ],
  [
    "win32",
    { ...WINDOWS, LOCALAPPDATA: "D:\\Local" },
    "D:\\Local\\skillcrib\\config",
    "D:\\Local\\skillcrib\\cache",
  ],
  [
    "win32",
    WINDOWS,
    "C:\\Users\\me\\AppData\\Local\\skillcrib\\config",
    "C:\\Users\\me\\AppData\\Local\\skillcrib\\cache",
  ],
])("the client's own folders on %s with %j", (platform, env, config, cache) => {
  expect(["config", "cache"].map((kind) => ownFolder(kind, { platform, env }))).toEqual([config, cache]);
});

test("a program is looked for with each of Windows's endings, and never in the working folder", () => {
  const env = { Path: "C:\\Tools;.;", PATHEXT: ".EXE;.CMD" };
  expect(programFiles("a", { platform: "win32", env })).toEqual(["C:\\Tools\\a.EXE", "C:\\Tools\\a.CMD"]);
  expect(programFiles("a", { platform: "darwin", env: { PATH: "/bin::." } })).toEqual(["/bin/a"]);
});

test("each system's browser gets the address as one argument", () => {
  const url = "https://hub.example.com/device?code=A&b";
  const commands = ["linux", "darwin", "win32"].map((platform) => browserCommand(url, platform));
  expect(commands.map(([program, args]) => [program, args.at(-1)])).toEqual(
    ["xdg-open", "open", "rundll32"].map((program) => [program, url]),
  );
});
