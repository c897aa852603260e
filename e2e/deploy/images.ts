// What each image does with its service's settings, done with this machine's programs.
import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { giveTo, postgresAccount } from "@/lib/server/postgres/account";
import { findPrograms, usualFolders } from "@/lib/server/postgres/programs";
import { HUB_PROGRAM } from "@/test/hub-process";
import { announceSkip, DOCKER_COMPOSE, NGINX, NODE_24, SEAWEEDFS, toolOrSkip } from "@/test/tools";
import { readDockerfile } from "./dockerfile";

/** Only root may listen on 443. */
export const TLS_PORT = 8443;

/** Undefined, once that is announced, if any of them cannot be had. */
export async function programsOrSkip() {
  if (process.platform !== "linux") return announceSkip("the deployment", "It needs all of 127.0.0.0/8.");
  const account = await postgresAccount();
  const postgres = (await findPrograms(await usualFolders(process.env), { account }))?.bin;
  if (!postgres) return announceSkip("the deployment", "It needs Postgres to be installed.");
  const tools = await Promise.all([DOCKER_COMPOSE, NGINX, NODE_24, SEAWEEDFS].map(toolOrSkip));
  const [compose, nginx, node, weed] = tools;
  return tools.every(Boolean) ? { compose, nginx, node, weed, postgres, account } : undefined;
}

async function hub({ home }, programs) {
  await symlink(HUB_PROGRAM, join(home, "skillcrib-hub"));
  const { env, ...image } = readDockerfile();
  return {
    ...image,
    bin: [home, dirname(programs.node)],
    env: { ...env, AWS_EC2_METADATA_DISABLED: "true" },
  };
}

async function postgres({ home, service, local }, { postgres: bin, account }) {
  const { POSTGRES_USER, POSTGRES_PASSWORD, POSTGRES_DB } = service.environment;
  const volume = local("/var/lib/postgresql");
  if (!existsSync(volume) || volume === "/var/lib/postgresql") throw new Error("Postgres has no volume.");
  const [data, passwordFile] = [join(volume, "data"), join(home, "password")];
  await writeFile(passwordFile, POSTGRES_PASSWORD);
  if (account) for (const folder of [home, volume]) await giveTo(account, folder);
  const run = (program, args, input = "") =>
    execFileSync(join(bin, program), args, {
      stdio: "pipe",
      ...account,
      cwd: home,
      env: { PGDATA: data },
      input,
    });
  const access = ["--auth=scram-sha-256", `--username=${POSTGRES_USER}`, `--pwfile=${passwordFile}`];
  run("initdb", [...access, "--encoding=UTF8", "--no-sync"]);
  run("postgres", ["--single", "-F", "postgres"], `create database ${POSTGRES_DB}`);
  await writeFile(join(data, "pg_hba.conf"), "host all all all scram-sha-256\n");
  return { bin: [bin], account, command: ["postgres", "-F", "-D", data, "-h", "0.0.0.0", "-k", home] };
}

const WEED_PORTS = { s3: 8333, master: 9333, filer: 8888, volume: 8080 };

/** SeaweedFS names sockets in /tmp after its ports, so each run moves them from their defaults. */
export function movedPorts() {
  const first = randomInt(20_000, 22_000);
  return Object.fromEntries(Object.values(WEED_PORTS).map((port, at) => [port, String(first + at)]));
}

/** It leaves these behind, and has no flag for their place. */
export async function removeSockets(ports) {
  for (const part of ["s3", "filer"]) {
    await rm(`/tmp/seaweedfs-${part}-grpc-${Number(ports[WEED_PORTS[part]]) + 10_000}.sock`, { force: true });
  }
}

async function seaweedfs({ home, service }, programs) {
  const ports = Object.entries(WEED_PORTS).map(([part, port]) => `-${part}.port=${port}`);
  const sockets = ["s3", "filer"].map((part) => `-${part}.localSocket=${home}/${part}.sock`);
  const moreArgs = service.command[0] === "server" ? [...ports, ...sockets] : [];
  return { bin: [dirname(programs.weed)], entrypoint: ["weed"], moreArgs };
}

async function nginx({ home, address, local }, programs) {
  // The folders that this build of nginx expects under its prefix.
  for (const folder of ["log", "run", "tmp"])
    await mkdir(join(home, "var", folder, "nginx"), { recursive: true });
  const shipped = await readFile(local("/etc/nginx/nginx.conf"), "utf8");
  const moved = local(shipped)
    .replace("listen 443 ", `listen ${address}:${TLS_PORT} `)
    .replace("/var/log/", `${home}/var/log/`);
  const config = join(home, "nginx.conf");
  await writeFile(config, moved);
  // This build's default group is not on every system.
  const user = process.getuid() === 0 ? "user root;" : "";
  return {
    bin: [dirname(programs.nginx)],
    command: ["nginx", "-p", home, "-c", config, "-g", `daemon off; ${user}`],
  };
}

export function imageOf({ build, image }) {
  return build ? hub : { postgres, nginx, "chrislusf/seaweedfs": seaweedfs }[image.split(":")[0]];
}
