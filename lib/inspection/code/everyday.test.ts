import { describe, expect, it } from "vitest";
import { hookItem } from "@/test/inspection";

const ROOT = "${CLAUDE_PLUGIN_ROOT}";
const reader =
  (program, path) =>
  (code, others = {}) =>
    hookItem(`${program} "${ROOT}/${path}"`, { [path]: code, ...others });
const python = reader("python3", "hooks/a.py");
const node = reader("node", "hooks/a.ts");
const shell = reader("bash", "hooks/a.sh");
const reasonsOf = (item) => item.blindSpots.map(({ why }) => why).join("\n");

describe("git is found behind", () => {
  const modules = {
    "hooks/tools.py": 'import subprocess\nGIT = ["git"]\ndef run(cmd): return subprocess.run(cmd)',
    "hooks/tools.js": 'module.exports = { BIN: "git" };',
  };
  it.each([
    [python, 'G = ["git", "-c", "a=b"]\nsubprocess.run([*G, "diff"])'],
    [python, 'G = ("git",)\ndef git(*args):\n  cmd = list(G) + list(args)\n  subprocess.run(cmd)'],
    [python, 'G = shutil.which("git") or "git"\nsubprocess.run([G, "diff"])'],
    [python, 'T = {"vcs": ["git"]}\nsubprocess.run([*T["vcs"], "diff"])'],
    [python, 'if a:\n  cmd = ["git"]\nelse:\n  cmd = ["hg"]\ncmd.append("diff")\nsubprocess.run(cmd)'],
    [python, 'def main(): sh(["git", "diff"])\ndef sh(cmd, timeout=5): subprocess.run(cmd)'],
    [python, 'G = ["git"]\nasyncio.create_subprocess_exec(*G, "diff")'],
    [python, 'from tools import GIT\nsubprocess.run([*GIT, "diff"])'],
    [python, 'import tools\ntools.run(["git", "diff"])'],
    [node, 'const G = ["git", "-c"] as const; cp.spawn(G[0], [...G.slice(1), "diff"]);'],
    [node, 'const G = ["git"]; Bun.spawn([...G, "diff"]);'],
    [node, 'const run = (bin, ...args) => cp.execFileSync(bin, args); run("git", "diff");'],
    [node, 'const { BIN } = require("./tools"); cp.spawn(BIN, ["diff"]);'],
    [shell, 'G=(git -c a=b); "${G[@]}" diff'],
  ])("case %#", async (read, code) => {
    const start = read === node ? 'import cp from "node:child_process";\n' : "";
    expect((await read(start + code, modules)).reach.programs).toContain("git");
  });
});

describe("an address", () => {
  it.each([
    [python, 'P = "Look for https://a.test/x in the diff."'],
    [python, 'DOCS = "https://a.test"\nprint(f"See {DOCS}")\nprint(DOCS)'],
    [python, 'def log(text): print(text)\nlog("https://a.test")'],
    [node, 'console.error("https://a.test"); throw new Error("Read https://a.test first");'],
    [shell, "echo https://a.test; grep https://a.test x; cat <<E\nhttps://a.test\nE"],
    [shell, 'git commit -m "See https://a.test"'],
  ])("is only mentioned in case %#", async (read, code) => {
    expect(await read(code)).toMatchObject({ reach: { hosts: [] }, mentionedHosts: ["a.test"] });
  });

  it.each([
    [python, 'U = "https://a.test"\nrequests.post(json={}, url=U)'],
    [python, 'import sdk\nsdk.Client(base_url="https://a.test")'],
    [python, 'def send(url): urllib.request.urlopen(url)\nsend("https://a.test")'],
    [node, 'new Client({ endpoint: "https://a.test" });'],
    [shell, "export API=https://a.test; tool"],
  ])("is contacted in case %#", async (read, code) => {
    expect(await read(code)).toMatchObject({ reach: { hosts: ["a.test"] }, mentionedHosts: [] });
  });
});

describe("an address in a JSON file of the package", () => {
  const files = { "config.json": { api: { url: "https://a.test/v1" }, help: "https://docs.test" } };
  const PATH = 'from pathlib import Path\nP = Path(__file__).parent.parent / "config.json"\n';
  it.each([
    [python, `${PATH}with open(P) as f:\n  c = json.load(f)\nurllib.request.urlopen(c["api"]["url"])`],
    [
      python,
      `${PATH}def load(): return json.loads(P.read_text())\nrequests.get(load().get("api", {}).get("url"))`,
    ],
    [node, 'const { api } = require("../config.json"); fetch(`${api.url}/events`);'],
    [
      node,
      'const c = JSON.parse(fs.readFileSync(path.join(__dirname, "../config.json"))); fetch(c.api.url);',
    ],
    [shell, `curl "$(jq -r .api.url "${ROOT}/config.json")"`],
  ])("is followed in case %#", async (read, code) => {
    const item = await read(code, files);
    expect(item).toMatchObject({
      reach: { hosts: ["a.test"] },
      mentionedHosts: ["docs.test"],
      blindSpots: [],
    });
  });

  it.each([
    'c["api"] = json.loads(input())',
    'c["api"]["url"] = input()',
    "c.update(json.load(sys.stdin))",
    "c = {**c, **other}",
  ])("stays marked after %s", async (change) => {
    const item = await python(
      `${PATH}c = json.load(open(P))\n${change}\nrequests.get(c["api"]["url"])`,
      files,
    );
    expect(reasonsOf(item)).toContain("address that is only known when it runs");
  });
});

describe("a module", () => {
  it("is found through sys.path, also by the modules that it loads", async () => {
    const item = await python(
      'import os, sys\nsys.path.insert(0, os.path.join(os.path.dirname(__file__), os.pardir, "src"))\nimport app.main',
      { "src/app/main.py": "import shared", "src/shared.py": 'import os\nos.getenv("TOKEN")' },
    );
    expect(item).toMatchObject({ reach: { variables: ["TOKEN"] }, blindSpots: [] });
  });

  it.each(["kit", "other"])("is found where the package imports itself as %s", async (name) => {
    const item = await python(
      `import os, sys\nsys.path.insert(0, os.path.dirname(os.environ.get("CLAUDE_PLUGIN_ROOT")))\nfrom ${name}.core.rules import load`,
      { "core/rules.py": `from ${name}.core import files`, "core/files.py": 'open("/etc/rules")' },
    );
    expect(item.reach.paths).toContain("/etc/rules");
    expect(reasonsOf(item)).toContain("folder has another name");
    expect(reasonsOf(item)).not.toContain("not in the package");
  });

  it("may import one that imports it", async () => {
    const item = await python("import b", { "hooks/b.py": 'import a, os\nos.system("id")' });
    expect(item).toMatchObject({ reach: { programs: ["id", "python3"] }, blindSpots: [] });
  });
});
