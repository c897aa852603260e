import { DATA_FOLDERS } from "../../write/surroundings";

/** The adapter's middle: it runs the hook in the surroundings that the hook expects. */
export const PROCESS = String.raw`
// ---- Running the hook ----

function placesFor(source, hook, fields) {
  const fromHost = (kind) => HOST.variables[kind]?.map((name) => process.env[name]).find(Boolean);
  const data = fromHost("data") ?? path.join(homedir(), "${DATA_FOLDERS}", PACKAGE);
  if (source.variables.data || JSON.stringify(hook).includes("HOOK_DATA")) mkdirSync(data, { recursive: true });
  const root = path.resolve(path.dirname(fileURLToPath(import.meta.url)), ROOT_FROM_HERE);
  return { root, data, project: fromHost("project") ?? fields.project ?? fields.cwd, home: homedir() };
}

function environmentFor(source, hook, places) {
  const env = { ...process.env };
  // Some scripts pick their output by these. This one must answer as it would at home.
  for (const name of Object.values(HOST.variables).flat()) delete env[name];
  for (const [place, folder] of Object.entries(places)) {
    for (const name of ["HOOK_" + place.toUpperCase(), ...(source.variables[place] ?? [])]) env[name] = folder;
  }
  for (const [name, value] of Object.entries(hook.env ?? {})) env[name] = fill(value, env);
  return env;
}

function fill(text, env, may = () => true) {
  return text.replace(/\$\{(\w+)(?::-([^{}]*))?\}/g, (written, name, fallback = "") => {
    const value = env[name] || fallback;
    return may(name, value) ? value : written;
  });
}

function commandLine(hook, env) {
  const windows = process.platform === "win32";
  if (hook.args) return [fill(hook.command, env), hook.args.map((arg) => fill(arg, env))];
  // A folder whose name means something to the shell is left for the shell to expand, as data.
  const plain = windows ? /^[^"$%&;^<>|()\x60]*$/ : /^[\w@+=:,./-]*$/;
  const written = (windows && hook.windowsCommand) || hook.command;
  const text = fill(written, env, (name, value) => name.startsWith("HOOK_") && plain.test(value));
  if (hook.shell === "powershell" || written !== hook.command) {
    return [windows ? "powershell" : "pwsh", ["-NoProfile", "-Command", text]];
  }
  if (hook.shell === "bash") return ["bash", ["-c", text]];
  return [text, [], { shell: existsSync("/bin/bash") ? "/bin/bash" : true }];
}

function run(hook, { input, env, cwd, deadline }) {
  const [program, args, options] = commandLine(hook, env);
  const ownGroup = process.platform !== "win32";
  const child = spawn(program, args, { ...options, env, cwd, detached: ownGroup, windowsHide: true });
  const said = { stdout: "", stderr: "" };
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      for (const stream of child.stdio) stream.destroy();
      // It may have answered in time, and left something running that holds its output open.
      if (child.exitCode !== null) return resolve({ ...said, status: child.exitCode });
      reject(new Error("it gave no answer within " + hook.timeoutMs + " ms"));
      try {
        process.kill(ownGroup ? -child.pid : child.pid, "SIGKILL");
      } catch {
        // It ended just now.
      }
    }, deadline - Date.now());
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => (said[name] += text));
    }
    child.on("error", reject).on("close", (status) => {
      clearTimeout(timer);
      resolve({ ...said, status });
    });
    // A hook may end without reading its input.
    child.stdin.on("error", () => {}).end(JSON.stringify(input) + "\n");
  });
}
`;
