// Plays random histories. After each step, what the routes really serve must equal the effect that was shown
// before it, and what the pages are told.
import fc from "fast-check";
import { expect, test } from "vitest";
import { createCollection } from "@/lib/services/distribution/collections/create";
import { describeCollection } from "@/lib/services/distribution/collections/describe";
import { downloadBundle } from "@/lib/services/distribution/download";
import { decide, previewEffect } from "@/lib/services/distribution/effects";
import { resolveInstall } from "@/lib/services/distribution/installs/resolve";
import { listTree } from "@/lib/services/packages/content/trees";
import { getVersion } from "@/lib/services/packages/read";
import { aServedTeam, pluginNamed, unzipped } from "@/test/delivery";

const { SKILLCRIB_FUZZ_SEED: FUZZ_SEED = "14", SKILLCRIB_FUZZ_SCALE: FUZZ_SCALE = "1" } = process.env;
const PACKAGE = { team: "acme", name: "kit" };
const COLLECTIONS = ["all", "pilot", "stable"];
const ROUTES = [
  "claude plugin",
  "codex plugin",
  "gemini plugin",
  "skills plugin",
  "codex project",
  "gemini project",
];
const SKILLS = ["alpha", "beta", "gamma"];

function filesOf({ manual, guard, skills }, step) {
  const skill = (name) => [
    `skills/${name}/SKILL.md`,
    `---\nname: ${name}\ndescription: Helps with ${name}.\n${manual.includes(name) ? "disable-model-invocation: true\n" : ""}---\nStep ${step}.\n`,
  ];
  // Without a file beside it, a manual-only skill would become a command in Gemini CLI, and lose nothing.
  const resource = (name) => [`skills/${name}/notes.md`, "Notes."];
  const hook = { type: "command", command: 'sh "${CLAUDE_PLUGIN_ROOT}/guard.sh"' };
  const guardFiles = guard && {
    "hooks/hooks.json": JSON.stringify({ hooks: { PreToolUse: [{ matcher: "Bash", hooks: [hook] }] } }),
    "guard.sh": `grep -q ${guard} && exit 2\nexit 0\n`,
  };
  return pluginNamed(
    "kit",
    {},
    { ...Object.fromEntries([...skills.map(skill), ...skills.map(resource)]), ...guardFiles },
  );
}

const nth = fc.nat(2);
const acceptLosses = fc.oneof(fc.boolean(), fc.subarray(["codex", "gemini", "skills"]));
const content = fc.record({
  skills: fc.subarray(SKILLS, { minLength: 1 }),
  manual: fc.subarray(SKILLS),
  guard: fc.constantFrom(null, "force", "force", "sudo"),
});
const step = (does, fields) => fc.record({ does: fc.constant(does), ...fields });
const release = step("release", { content, acceptLosses });
const anyStep = fc.oneof(
  { arbitrary: release, weight: 3 },
  step("accept", { nth, acceptLosses }),
  {
    arbitrary: step("select", {
      list: fc.constantFrom("only", "except"),
      skills: fc.subarray(SKILLS, { minLength: 1 }),
      pin: fc.option(nth),
    }),
    weight: 2,
  },
  step("promote", { pin: fc.boolean() }),
  step("yank", { nth }),
  step("recall", { nth }),
);

/** The call that a step stands for. A release submits its version first. */
async function callFor(world, published, step) {
  if (step.does === "release") {
    const submitted = await world.publisher.submit("acme", filesOf(step.content, published.length));
    published.unshift({
      ...PACKAGE,
      version: submitted.version,
      digest: submitted.digest,
      content: step.content,
    });
  }
  const at = (index = 0) => published[index % published.length];
  const { version, digest } = at(step.nth);
  const params = { ...PACKAGE, version };
  const pilot = { team: "acme", name: "pilot" };
  switch (step.does) {
    case "select": {
      const pin = step.pin === null ? { range: "*" } : { pin: at(step.pin).version };
      const body = { ...pin, [step.list]: step.skills.map((name) => `skill:${name}`) };
      return { decision: "setEntry", params: { ...pilot, packageTeam: "acme", packageName: "kit" }, body };
    }
    case "promote":
      return { decision: "promote", params: pilot, body: { to: "acme/stable", pin: step.pin } };
    case "yank":
      return { decision: "yank", params, body: { reason: "Superseded." } };
    case "recall":
      return { decision: "recall", params, body: { range: `>=${version}`, reason: "Harmful." } };
    default:
      return { decision: "approve", params, body: { digest, acceptLosses: step.acceptLosses } };
  }
}

function skillsIn(paths) {
  return [...new Set(paths.flatMap((path) => /(?:^|\/)(\w+)\/SKILL\.md$/.exec(path)?.[1] ?? []))].sort();
}

/** Fetches each route's files as a harness or the client would. */
async function served({ hub, reader }, name, client) {
  const found = new Map();
  const [plugin] = (await client.json("plugins/index.json")).plugins;
  const collections = [{ team: "acme", name, targets: ["codex", "gemini"] }];
  const [installed] = (await reader.does(resolveInstall, { collections, allowEarlier: true })).collections[0]
    .packages;
  for (const route of ROUTES) {
    const [target, form] = route.split(" ");
    const bundle = (form === "plugin" ? plugin : installed)?.bundles?.[target];
    if (!bundle?.digest) continue;
    const paths =
      form === "plugin"
        ? Object.keys(unzipped(await client.bytes(bundle.url)))
        : (await listTree(hub.db, bundle.digest)).map(({ path }) => path);
    found.set(route, {
      version: bundle.version ?? bundle.earlier?.version ?? installed.version,
      skills: skillsIn(paths),
    });
  }
  expect(await client.skillNames()).toEqual(found.get("skills plugin")?.skills ?? []);
  return found;
}

function apply(expected, { changes }) {
  for (const { collection, routes, before, after, components } of changes) {
    const ofCollection = expected.get(collection.replace("acme/", ""));
    const skills = components.flatMap((id) => /^skill:(.*)/.exec(id)?.[1] ?? []).sort();
    for (const route of routes
      .map(({ target, form }) => `${target} ${form}`)
      .filter((each) => ROUTES.includes(each))) {
      expect(before).toBe(ofCollection.get(route)?.version ?? null);
      if (after) ofCollection.set(route, { version: after, skills });
      else ofCollection.delete(route);
    }
  }
}

/** Judged from the files and the answers that were given, without the gate. */
async function expectNothingLoosened(world, published, accepted, found) {
  for (const [route, { version, skills }] of found) {
    const [target, form] = route.split(" ");
    const { content } = published.find((each) => each.version === version);
    const { compatibility } = await world.reader.does(getVersion, { ...PACKAGE, version });
    const { notes, delivered } = compatibility.find((each) => each.target === target && each.form === form);
    expect(delivered).toEqual(expect.arrayContaining(skills.map((name) => `skill:${name}`)));
    for (const { component } of notes.filter(({ weakens, unavoidable }) => weakens && !unavoidable)) {
      const skill = /^skill:(.*)/.exec(component)?.[1];
      if (skill && !skills.includes(skill)) continue;
      // An acceptance may have carried over, but a guard's only while its script is the same.
      const covers = (each) =>
        each.targets(target) &&
        (skill ? each.content.manual.includes(skill) : each.content.guard === content.guard);
      expect(accepted.some(covers), `${route} lacks a restriction of ${component}`).toBe(true);
    }
  }
}

async function expectPagesToAgree({ reader }, name, found) {
  const { entries, targets } = await reader.does(describeCollection, { team: "acme", name });
  for (const route of ROUTES.filter((each) => each.endsWith("plugin"))) {
    const [target] = route.split(" ");
    const withheld = entries[0]?.withheld.find((each) => each.target === target);
    expect({
      version: (withheld ? withheld.keeps : entries[0]?.version) ?? undefined,
      skillCount: targets.find(({ id }) => id === target).skillCount,
    }).toEqual({ version: found.get(route)?.version, skillCount: found.get(route)?.skills.length ?? 0 });
  }
  const whole = name === "all" && found.get("gemini plugin");
  if (!whole) return;
  const { zip } = await reader.does(downloadBundle, { ...PACKAGE, version: whole.version }, "gemini");
  expect(skillsIn(Object.keys(unzipped(zip)))).toEqual(whole.skills);
}

/** Gives the decisions that were taken, as opposed to refused. */
async function play(steps) {
  const world = await aServedTeam();
  const { reviewer, reader } = world;
  const clients = new Map();
  for (const name of COLLECTIONS) {
    if (name !== "all") await reviewer.does(createCollection, { team: "acme", name });
    clients.set(name, await world.subscribe(reader, { team: "acme", name }));
  }
  const expected = new Map(COLLECTIONS.map((name) => [name, new Map()]));
  const [published, accepted, taken] = [[], [], []];

  for (const step of steps) {
    const { decision, ...call } = await callFor(world, published, step);
    const effect = await reviewer.does(previewEffect, { decision, ...call }).catch((error) => error);
    if (effect instanceof Error) {
      expect(effect.name).toBe("AppError");
      await expect(reviewer.does(decide, decision, call)).rejects.toMatchObject({ code: effect.code });
      continue;
    }
    await reviewer.does(decide, decision, call, effect.fingerprint);
    apply(expected, effect);
    taken.push({ decision, effect });
    const given = call.body.acceptLosses;
    const { content } = published.find(({ version }) => version === call.params.version) ?? {};
    if (given) accepted.push({ content, targets: (target) => given === true || given.includes(target) });

    for (const [name, client] of clients) {
      const found = await served(world, name, client);
      expect(found).toEqual(expected.get(name));
      await expectPagesToAgree(world, name, found);
      await expectNothingLoosened(world, published, accepted, found);
    }
  }
  return taken;
}

const histories = fc.sample(fc.tuple(release, fc.array(anyStep, { minLength: 11, maxLength: 11 })), {
  seed: Number(FUZZ_SEED),
  numRuns: Math.ceil(3 * Math.sqrt(Number(FUZZ_SCALE))),
});

test.each(histories.map((steps, index) => [index, steps.flat()]))(
  `history %i of seed ${FUZZ_SEED}: every route serves the effect that was shown`,
  { timeout: 300_000 },
  async (_, steps) => {
    const taken = await play(steps);
    expect(taken.filter(({ effect }) => effect.changes.length > 0).length).toBeGreaterThan(0);
  },
);
