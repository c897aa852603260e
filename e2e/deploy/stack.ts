// Runs Compose's services as plain processes. Each has a loopback address of its own in place of a network,
// and a folder in place of each volume. All else is as Compose resolved it.
import { execFile, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { vi } from "vitest";
import { imageOf, movedPorts, removeSockets } from "./images";

const STARTING = { timeout: 180_000, interval: 500 };

export class Stack {
  readonly #network = `127.${randomInt(1, 255)}.${randomInt(1, 255)}`;
  readonly #ports = movedPorts();
  readonly #hosts: string[] = [];
  readonly #containers = new Map<string, Promise<Container>>();
  #services;

  constructor(
    readonly folder: string,
    readonly programs,
  ) {}

  /** Any name gets an address. */
  addressOf(host: string): string {
    if (!this.#hosts.includes(host)) this.#hosts.push(host);
    return `${this.#network}.${this.#hosts.indexOf(host) + 1}`;
  }

  /** Starts each service once what it depends on is as it asks, and never again if it then fails. */
  async up(services) {
    this.#services = services;
    await Promise.all(Object.keys(services).map((name) => this.container(name)));
  }

  async down() {
    for (const container of [...this.#containers.values()].reverse()) {
      await (await container.catch(() => undefined))?.stop("SIGINT");
    }
    await removeSockets(this.#ports);
  }

  container(name: string): Promise<Container> {
    if (!this.#containers.has(name)) this.#containers.set(name, this.#create(name));
    return this.#containers.get(name);
  }

  async #create(name: string) {
    const service = this.#services[name];
    for (const [other, { condition }] of Object.entries(service.depends_on ?? {})) {
      const needed = await this.container(other);
      if (condition === "service_healthy") await needed.healthy();
      if (condition === "service_completed_successfully") await needed.completed();
    }
    const home = join(this.folder, "containers", name);
    await mkdir(home, { recursive: true });
    const address = this.addressOf(service.network_mode?.replace("service:", "") ?? name);
    const local = await this.#translator(service, address);
    const image = await imageOf(service)({ home, address, service, local }, this.programs);

    const settings = Object.entries({ ...image.env, ...service.environment });
    const env = {
      ...Object.fromEntries(settings.map(([key, value]) => [key, local(value)])),
      PATH: [...image.bin, process.env.PATH].join(":"),
      HOME: home,
    };
    const entrypoint = (service.entrypoint ?? image.entrypoint ?? []).map(local);
    return new Container({
      name,
      address,
      local,
      entrypoint,
      command: [...(service.command ?? image.command), ...(image.moreArgs ?? [])].map(local),
      healthcheck: (service.healthcheck?.test.slice(1) ?? image.healthcheck)?.map(local),
      options: { ...image.account, cwd: home, env },
    }).start();
  }

  /** Gives the function that rewrites a container's paths and addresses as this machine's. */
  async #translator({ volumes = [] }, address: string) {
    // Connections between loopback addresses come from 127.0.0.1, not from a private range.
    const words = { ...this.#ports, "0.0.0.0": address, "127.0.0.1": address, uniquelocal: "127.0.0.1" };
    for (const name of Object.keys(this.#services)) words[`${name}:`] = `${this.addressOf(name)}:`;
    for (const { type, source, target } of volumes) {
      words[target] = type === "bind" ? source : join(this.folder, "volumes", source);
      if (type === "volume") await mkdir(words[target], { recursive: true });
    }
    const anyWord = Object.keys(words)
      .map((word) => word.replaceAll(".", "\\.") + (word.endsWith(":") ? "(?=\\d)" : "\\b"))
      .join("|");
    const pattern = new RegExp(`(?<![\\w-])(${anyWord})`, "g");
    return (text: string) => text.replace(pattern, (word) => words[word]);
  }
}

export class Container {
  /** All that it has written to stdout and stderr, through every restart. */
  output = "";
  #process;
  #ended;

  constructor(readonly spec) {}

  start() {
    const { entrypoint, command, options } = this.spec;
    const [program, ...args] = [...entrypoint, ...command];
    this.#process = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
    const keep = (text) => {
      this.output += text;
    };
    this.#process.on("error", keep);
    for (const stream of [this.#process.stdout, this.#process.stderr]) stream.on("data", keep);
    this.#ended = new Promise((resolve) => this.#process.on("close", resolve));
    return this;
  }

  stop(signal: NodeJS.Signals = "SIGTERM") {
    this.#process.kill(signal);
    return this.#ended;
  }

  /** As `docker compose run`: other arguments, with the same settings. */
  run(...args: string[]) {
    return this.#exec([...this.spec.entrypoint, ...args]);
  }

  async healthy() {
    const hasEnded = () => this.#process.exitCode !== null || this.#process.signalCode !== null;
    const passes = () => this.#exec(this.spec.healthcheck).then(() => true);
    const isHealthy = await vi.waitFor(() => !hasEnded() && passes(), STARTING).catch(() => false);
    if (!isHealthy) throw new Error(`${this.spec.name} did not become healthy:\n${this.output}`);
  }

  async completed() {
    if ((await this.#ended) !== 0) throw new Error(`${this.spec.name} failed:\n${this.output}`);
  }

  async #exec([program, ...args]: string[]) {
    return (await promisify(execFile)(program, args, this.spec.options)).stdout;
  }
}
