import { describe, expect, test } from "vitest";
import { folderOf } from "@/test/folders";
import { DOCKER_COMPOSE, NGINX, NODE_24, SEAWEEDFS, toolOrSkip } from "@/test/tools";
import { newSecrets, REPLICAS, resolveServices, SINGLE } from "./compose";
import { readDockerfile } from "./dockerfile";

const compose = await toolOrSkip(DOCKER_COMPOSE);
const secrets = newSecrets();
const all = { ...secrets, SKILLCRIB_URL: "https://hub.example.com", TLS_FOLDER: "/etc/tls" };
const resolve = (files, settings) => resolveServices(compose, folderOf(), files, settings);

const published = (services) =>
  Object.entries(services).flatMap(([name, { ports = [] }]) =>
    ports.map((port) => `${name} ${port.host_ip ?? "*"}:${port.published} to ${port.target}`),
  );

describe.skipIf(!compose)("Compose", () => {
  test.each(Object.keys(all))("stops, and says what to do, without %s", async (name) => {
    await expect(resolve(name in secrets ? SINGLE : REPLICAS, { ...all, [name]: "" })).rejects.toThrow(
      new RegExp(`${name} is missing a value: put .*in \\.env`),
    );
  });

  test("publishes one hub on loopback alone", async () => {
    const port = readDockerfile().env.SKILLCRIB_PORT;
    expect(published(await resolve(SINGLE, secrets))).toEqual([`hub 127.0.0.1:3000 to ${port}`]);
  });

  test("publishes replicas through the proxy alone, since they trust whoever reaches them", async () => {
    expect(published(await resolve(REPLICAS, all))).toEqual(["proxy *:443 to 443"]);
  });

  test("names the releases that the tests run", async () => {
    const { s3, bucket, proxy } = await resolve(REPLICAS, all);
    const tagOf = (image) => /:([\d.]+)/.exec(image)[1];
    expect([s3.image, bucket.image, proxy.image, readDockerfile().base].map(tagOf)).toEqual(
      [SEAWEEDFS, SEAWEEDFS, NGINX, NODE_24].map((tool) => tool.version),
    );
  });
});
