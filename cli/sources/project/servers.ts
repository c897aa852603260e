import { type Wanted, wantEdit } from "@/cli/writes";
import { sha256 } from "@/cli/writes/disk";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { own } from "@/lib/core/text/data-formats";
import { AGENTS_LOCAL, type AgentsServer, activeServers, type Bundle, fillVariables } from "@/lib/harnesses";
import { installTargets } from "@/lib/harnesses/install/installing";
import { renderServer } from "@/lib/harnesses/install/render-server";
import { type ServerLocation, serverLocation } from "@/lib/harnesses/install/server-location";
import { Placement } from "../placement";
import { type Notice, type Runnable, type SyncRun, warning } from "../source";
import type { Project } from "./config-files";

export const ownerOf = (server: string) => `mcp:${server}`;

/** What each server runs or reaches, whichever profile is active. It shows nothing of the local file. */
export function serverRuns({ config, local }: Project, typed?: string): Runnable[] {
  const servers = activeServers({ ...config, activeProfile: undefined }, { local });
  return Object.entries(servers).map(([name, { targets: _, ...server }]) => {
    const {
      command,
      args = [],
      url = `as ${AGENTS_LOCAL} defines it`,
      env,
      headers,
      headersHelper,
    } = own(config.servers, name) ?? {};
    const given = Object.entries({ ...env, ...headers }).map(([key, value]) => ` ${key}=${value}`);
    return {
      owner: ownerOf(name),
      kind: "mcp",
      command: command
        ? [command, ...args].join(" ")
        : url + (headersHelper ? ` with headers from ${headersHelper}` : ""),
      when: `when a session starts${given.length > 0 ? `, with${given.join()}` : ""}`,
      digest: sha256(JSON.stringify(server)).slice(0, 32),
      isAgreed: name === typed,
    };
  });
}

/** The committed server, which names the local file's variables and holds none of its values. */
function withoutLocalValues(shared: AgentsServer, override: AgentsServer = {}): AgentsServer {
  const unnamed = Object.keys(override.env ?? {}).filter(
    (key) => !own(shared.env ?? {}, key)?.includes("${"),
  );
  if (unnamed.length === 0) return shared;
  return {
    ...shared,
    env: { ...shared.env, ...Object.fromEntries(unnamed.map((key) => [key, `\${${key}}`])) },
  };
}

/** Tells of each file of servers that its target will overlook, whoever's the servers are. */
export function hiddenFiles({ root }: SyncRun, { config }: Project, wanted: readonly Wanted[]): Notice[] {
  const isWanted = (file: string) => wanted.some(({ path }) => path === file);
  return installTargets("project").flatMap((target) => {
    const { path = "", hiddenBy } = serverLocation(target, config.options, root.folder) ?? {};
    const isHidden = hiddenBy && isWanted(path) && isWanted(hiddenBy);
    return isHidden
      ? warning("hidden_file", `${target} overlooks ${path} while there is a ${hiddenBy}.`)
      : [];
  });
}

/** Renders the project's servers for each of its targets. */
export class ServerWrites {
  readonly wanted: Wanted[] = [];
  readonly notices: Notice[] = [];
  /** Entries for the home folder, under the bare names that they had before each project got its own. */
  readonly bare: Wanted[] = [];
  private readonly taken = new Map<string, string>();

  constructor(
    private readonly run: SyncRun,
    private readonly project: Project,
    isIgnored: (path: string) => boolean,
  ) {
    const { config, local } = project;
    const locations = installTargets("project")
      .filter((target) => config.targets.includes(target))
      .flatMap((target) => serverLocation(target, config.options, run.root.folder) ?? []);
    // An unknown profile is an error even where no target takes servers.
    activeServers(config, { profile: run.options.profile });
    for (const location of locations) {
      const servers = Object.entries(
        activeServers(config, { local, profile: run.options.profile, target: location.target }),
      );
      if (servers.length === 0) continue;
      const readers = locations.filter(({ path }) => path === location.path).map(({ target }) => target);
      const isPrivate = location.isPersonal || isIgnored(location.path);
      for (const [name, server] of servers) {
        const forms = isPrivate ? this.privateForms(server) : this.publicForms(name, location, readers);
        this.add(name, forms, location, isPrivate);
        if (server.targets?.length && readers.some((reader) => !server.targets?.includes(reader))) {
          const message = `${readers.join(" and ")} both read ${location.path}, so the targets of ${name} cannot keep it from either.`;
          this.notices.push(warning("shared_file", message));
        }
      }
    }
  }

  /** A variable stays a variable if the target can fill it in. Otherwise it gets this shell's value. */
  private privateForms(server: AgentsServer): AgentsServer[] {
    const { context, root } = this.run;
    const defaulted = Array.from(JSON.stringify(server).matchAll(/\$\{(\w+):-/g), ([, name = ""]) => name);
    const some = Object.fromEntries(defaulted.map((name) => [name, context.env[name]]));
    return [some, context.env].map(
      (values) => fillVariables(server, { ...values, PROJECT_ROOT: root.folder }).server,
    );
  }

  /** A file that git may take gets nothing of this machine: no local value, no variable's value, no absolute path. */
  private publicForms(name: string, { path }: ServerLocation, readers: readonly string[]): AgentsServer[] {
    const [shared, override] = [own(this.project.config.servers, name), own(this.project.local, name)];
    if (override) {
      const message = `Git does not ignore ${path}, so what ${AGENTS_LOCAL} holds for ${name} is not written there. Set its variables in your shell, or ignore the file.`;
      this.notices.push(warning("secret_withheld", message));
    }
    if (!shared) return [];
    const server = withoutLocalValues(shared, override);
    const plain = fillVariables(server, { PROJECT_ROOT: "." }).server;
    // Each reader of a shared file has a word of its own for the project's folder.
    return readers.length > 1 && JSON.stringify(server).includes("${PROJECT_ROOT}")
      ? [plain]
      : [server, plain];
  }

  /** Takes the first form that the target can hold. */
  private add(
    name: string,
    forms: readonly AgentsServer[],
    location: ServerLocation,
    isPrivate: boolean,
  ): void {
    let bundle: Bundle | undefined;
    for (const form of forms) {
      bundle = renderServer(name, form, location.target, DEFAULT_LIMITS);
      if (bundle.verdict === "unsupported") continue;
      const holdsValues =
        own(this.project.local, name) ||
        form !== forms[0] ||
        /\$\{\w+:-/.test(JSON.stringify(own(this.project.config.servers, name)));
      this.addBundle(name, bundle, location, isPrivate && Boolean(holdsValues));
      break;
    }
    for (const { outcome, weakens, why } of bundle?.notes ?? []) {
      if (outcome === "dropped" || weakens)
        this.notices.push(warning("server_loss", `${name} for ${location.target}: ${why}`));
    }
  }

  private addBundle(
    name: string,
    bundle: Bundle,
    { target, isPersonal, under }: ServerLocation,
    secret: boolean,
  ): void {
    const owner = ownerOf(name);
    const placement = new Placement(this.run.root, target, this.project.config.options);
    const items = placement.wanted(owner, bundle);
    for (const item of items) {
      const spot = JSON.stringify([item.path, item.kind === "entry" && item.key]);
      // A file that two targets read is written once, in the shape of the first.
      if ((this.taken.get(spot) ?? target) !== target) continue;
      this.taken.set(spot, target);
      this.wanted.push({ ...item, secret });
    }
    const file = items[0]?.path;
    if (file && isPersonal && under.length === 0)
      this.bare.push(...bundle.edits.map((edit) => wantEdit(owner, { ...edit, file })));
  }
}
