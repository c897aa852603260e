import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { createGzip } from "node:zlib";
import { pack } from "tar-stream";
import { AppError } from "@/lib/core/errors";
import type { Context } from "@/lib/services/platform/context";
import type { Hub } from "@/lib/services/platform/hub";
import { engines, license, version } from "@/package.json";

const FILE_NAME = /^skillcrib(-[0-9a-f]{8})?\.tgz$/;
/** The folder beside the program from which it imports the rest of its build. */
const CHUNKS = /(?<="\.\/)cli\/[0-9a-f]+(?=\/)/;
const packed = new WeakMap<Hub, Promise<Buffer>>();

async function packClient({ config }: Hub): Promise<Buffer> {
  const program = config.clientFile && (await readFile(config.clientFile).catch(() => undefined));
  if (!config.clientFile || !program)
    throw new AppError("not_found", "client_missing", 'This hub has no built client. Run "npm run build".');
  const manifest = {
    name: "skillcrib",
    version,
    license,
    engines,
    type: "module",
    bin: { skillcrib: "cli.mjs" },
  };
  const archive = pack();
  const mtime = new Date(0);
  archive.entry({ name: "package/package.json", mtime }, JSON.stringify(manifest, null, 2));
  archive.entry({ name: "package/cli.mjs", mode: 0o755, mtime }, program);
  for (const folder of CHUNKS.exec(program.toString()) ?? []) {
    const onDisk = join(dirname(config.clientFile), folder);
    for (const name of (await readdir(onDisk)).sort()) {
      archive.entry({ name: `package/${folder}/${name}`, mtime }, await readFile(join(onDisk, name)));
    }
  }
  archive.finalize();
  return buffer(archive.pipe(createGzip()));
}

function tarballOf(hub: Hub): Promise<Buffer> {
  const tarball = packed.get(hub) ?? packClient(hub);
  packed.set(hub, tarball);
  tarball.catch(() => packed.delete(hub));
  return tarball;
}

/** The client as an npm package with no dependencies. An older address gives today's too. */
export async function clientPackage({ hub }: Context, fileName: string): Promise<Buffer> {
  if (!FILE_NAME.test(fileName))
    throw new AppError("not_found", "not_found", "The client is at /client/skillcrib.tgz.");
  return tarballOf(hub);
}

/** The address to show. `npx` keeps what it once got from an address, so each build has its own. */
export async function clientPackageUrl({ hub, url }: Context): Promise<string> {
  const tarball = await tarballOf(hub).catch(() => undefined);
  const build = tarball ? `-${createHash("sha256").update(tarball).digest("hex").slice(0, 8)}` : "";
  return `${url}/client/skillcrib${build}.tgz`;
}
