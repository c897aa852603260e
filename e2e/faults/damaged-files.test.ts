import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DeleteObjectCommand, PutObjectCommand } from "@aws-sdk/client-s3";
import { beforeAll, expect, test } from "vitest";
import { sha256Hex } from "@/lib/core/text/hash";
import { keyOf } from "@/lib/storage/blobs/integrity";
import { skillcrib } from "@/test/client";
import { clone } from "@/test/delivery";
import { folderOf } from "@/test/folders";
import { ensureBuilt } from "@/test/hub-process";
import { MINIO, toolOrSkip } from "@/test/tools";
import { aHub, call, createTeam, TEAM } from "../process/operator";
import {
  aBucket,
  aDatabase,
  aPlugin,
  ask,
  CATALOG,
  expectPublished,
  expectRefusal,
  expectWhole,
  fsckOf,
  servedSkills,
} from "./observe";

const minio = await toolOrSkip(MINIO);

beforeAll(ensureBuilt);

const STORES = {
  disk: async () => ({
    env: {},
    overwrite: (hub, key, bytes) => writeFile(join(hub.dataDir, "blobs", key), bytes),
    remove: (hub, key) => rm(join(hub.dataDir, "blobs", key)),
  }),
  async S3() {
    const { env, client, bucket: Bucket } = await aBucket(minio);
    return {
      env,
      overwrite: (_, Key, Body) => client.send(new PutObjectCommand({ Bucket, Key, Body })),
      remove: (_, Key) => client.send(new DeleteObjectCommand({ Bucket, Key })),
    };
  },
};

/** Every path that answers with the plugin's note, or with something built from it. */
async function pathsThatRead(hub, { name, path }) {
  const { plugins } = (await ask(hub, `${CATALOG}/plugins/index.json`)).json;
  const pulled = [
    `skills/${name}/note-0.txt`,
    `.well-known/skills/${name}/note-0.txt`,
    `.well-known/agent-skills/${name}/note-0.txt`,
    `.well-known/agent-skills/${name}.zip`,
    ".well-known/agent-skills/index.json",
    "marketplace.json",
    ...["claude", "gemini", `claude/${TEAM}/${name}`].map(
      (repository) => `git/${repository}.git/info/refs?service=git-upload-pack`,
    ),
  ];
  return [
    `${path}/bundles/source.zip`,
    `${path}/bundles/claude.zip`,
    `${path}/files/skills/${name}/note-0.txt`,
    new URL(plugins.find((plugin) => plugin.name === name).bundles.claude.url).pathname,
    ...pulled.map((each) => `${CATALOG}/${each}`),
  ];
}

async function readOverMcp(hub, name) {
  const params = { name: "read_skill", arguments: { name, path: "note-0.txt" } };
  const request = { jsonrpc: "2.0", id: 1, method: "tools/call", params };
  const accept = "application/json, text/event-stream";
  return (await ask(hub, `${CATALOG}/mcp`, request, { accept })).bytes.toString();
}

function install(hub, name) {
  const env = { SKILLCRIB_URL: hub.url, SKILLCRIB_TOKEN: hub.adminToken, HOME: folderOf() };
  return skillcrib(["add", `${TEAM}/${name}`, "--target", "claude", "--yes"], { env, cwd: folderOf() });
}

test.for(Object.keys(STORES))(
  "a file that is corrupt or lost (%s) is refused everywhere, named by fsck, and mended by a publish",
  { timeout: 300_000 },
  async (kind, { skip }) => {
    skip(kind === "S3" && !minio);
    const store = await STORES[kind]();
    const env = { ...store.env, DATABASE_URL: (await aDatabase()).url };
    const hub = await aHub({ env });
    await createTeam(hub);
    const { key } = await (await call(hub, `/api/v1/collections/${TEAM}/all/keys`, {})).json();
    const marketplace = `${hub.url}/k/${key}/git/claude.git`;
    const damages = {
      // Of the same length, so that only the hash can tell.
      corrupt: (blob, text) => store.overwrite(hub, blob, text.replace("Note", "Evil")),
      missing: (blob) => store.remove(hub, blob),
    };

    for (const [name, damage] of Object.entries(damages)) {
      const plugin = aPlugin(name);
      const file = `skills/${name}/note-0.txt`;
      const text = plugin.files[file];
      const sha256 = sha256Hex(text);
      await expectPublished(hub, plugin);
      const paths = await pathsThatRead(hub, plugin);

      await damage(keyOf(sha256), text);
      for (const path of paths) expectRefusal(await ask(hub, path), `blob_${name}`, sha256);
      expect(await readOverMcp(hub, name)).toMatch(new RegExp(`${sha256}.*"isError":true`));
      await expect(clone(marketplace)).rejects.toThrow(sha256);
      expect(await install(hub, name)).toMatchObject({ stderr: expect.stringContaining(sha256) });
      expect(await servedSkills(hub)).toContain(name);
      expect((await fsckOf(hub, env)).problems).toEqual([
        {
          code: `blob_${name}`,
          subject: sha256,
          affects: expect.arrayContaining([`${TEAM}/${name}@1.0.0 ${file}`]),
        },
      ]);

      await expectPublished(hub, plugin);
      await expectWhole(hub, plugin);
      for (const path of paths) expect((await ask(hub, path)).status, path).toBe(200);
      expect(await readOverMcp(hub, name)).toContain(text);
      expect((await install(hub, name)).code).toBe(0);
      expect(await (await clone(marketplace)).read(`plugins/${name}/${file}`)).toBe(text);
    }
    expect((await fsckOf(hub, env)).problems).toEqual([]);
  },
);
