// Verdaccio as a private npm registry: on loopback, with no uplinks, and closed to anonymous callers.

import { createHash, randomBytes } from "node:crypto";
import { mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { stringify } from "yaml";
import { freePort } from "@/test/free-port";
import { installTool, type Tool } from "@/test/tools";
import { type Server, startServer } from "./server";

export const VERDACCIO: Tool = {
  from: "npm",
  package: "verdaccio",
  version: "6.8.0",
  program: "bin/verdaccio",
};

export interface NpmPackage {
  readonly name: string;
  readonly version: string;
  readonly description?: string;
  /** Besides package.json, which is added. */
  readonly files: readonly { readonly path: string; readonly bytes: Uint8Array }[];
}

/** What `npm publish` sends. It is made beforehand, so that packing is not timed. */
export interface Publication {
  readonly name: string;
  readonly body: string;
  readonly tarball: Buffer;
  /** Where the registry will serve the tarball, after its URL. */
  readonly tarballPath: string;
}

export interface Verdaccio extends Server {
  /** For `Authorization: Bearer`. */
  readonly token: string;
  publish(publication: Publication): Promise<void>;
}

export async function publicationOf({ files, ...manifest }: NpmPackage): Promise<Publication> {
  const { name, version } = manifest;
  const tar = pack();
  tar.entry({ name: "package/package.json" }, JSON.stringify(manifest));
  for (const { path, bytes } of files) tar.entry({ name: `package/${path}` }, Buffer.from(bytes));
  tar.finalize();
  const tarball = gzipSync(await buffer(tar));

  const file = `${name}-${version}.tgz`;
  const tarballPath = `/${name}/-/${file}`;
  const dist = {
    shasum: createHash("sha1").update(tarball).digest("hex"),
    integrity: `sha512-${createHash("sha512").update(tarball).digest("base64")}`,
    tarball: `http://127.0.0.1${tarballPath}`,
  };
  const attachment = {
    content_type: "application/octet-stream",
    data: tarball.toString("base64"),
    length: tarball.length,
  };
  const body = JSON.stringify({
    _id: name,
    name,
    "dist-tags": { latest: version },
    versions: { [version]: { ...manifest, _id: `${name}@${version}`, dist } },
    _attachments: { [file]: attachment },
  });
  return { name, body, tarball, tarballPath };
}

const CONFIG = {
  storage: "./storage",
  auth: { htpasswd: { file: "./htpasswd" } },
  // Its default tokens cost a password hash on every request. Signed ones are its fast way.
  security: { api: { jwt: { sign: { expiresIn: "1d" } } } },
  uplinks: {},
  packages: { "**": { access: "$authenticated", publish: "$authenticated" } },
  web: { enable: false },
  middlewares: { audit: { enabled: false } },
  log: { type: "stdout", format: "json", level: "error" },
};

async function put(url: string, body: string, headers: Record<string, string> = {}): Promise<unknown> {
  const response = await fetch(url, {
    method: "PUT",
    body,
    headers: { ...headers, "content-type": "application/json" },
  });
  if (!response.ok) throw new Error(`Verdaccio gave ${response.status}: ${await response.text()}`);
  return response.json();
}

async function signUp(url: string): Promise<string> {
  const account = { name: "bench", password: randomBytes(12).toString("hex") };
  const answer = await put(`${url}/-/user/org.couchdb.user:${account.name}`, JSON.stringify(account));
  return (answer as { token: string }).token;
}

/** It keeps its files in a new folder under `scratch`. */
export async function startVerdaccio(scratch: string): Promise<Verdaccio> {
  const program = await installTool(VERDACCIO);
  const home = await mkdtemp(join(scratch, "verdaccio-"));
  const config = join(home, "config.yaml");
  await writeFile(config, stringify(CONFIG));
  const port = await freePort();
  const flags = ["--config", config, "--listen", `127.0.0.1:${port}`];
  const server = await startServer([process.execPath, "--no-warnings", program, ...flags], home, port);
  const token = await signUp(server.url).catch(async (error) => {
    await server.stop();
    throw error;
  });
  const publish = async ({ name, body }: Publication) => {
    await put(`${server.url}/${name}`, body, { authorization: `Bearer ${token}` });
  };
  return { ...server, token, publish };
}
