import { type Command, Option } from "commander";
import { VISIBILITIES } from "@/lib/core/access/permissions";
import { NEW_PACKAGES } from "@/lib/core/publishing/git-sources";
import * as collections from "../team/collections";
import { connect } from "../team/connect";
import * as sources from "../team/sources";
import type { Context } from "../terminal/context";
import { type Finish, listOf, nonEmpty } from "./options";

const COLLECTION = ["<collection>", "team/name"] as const;
const YES = ["-y, --yes", "do not ask first"] as const;

const command = (parent: Command, name: string, description: string) =>
  parent
    .command(name, { isDefault: name === "list" })
    .description(description)
    .option("--json", "print the result as JSON");

const decision = (parent: Command, name: string, description: string) =>
  command(parent, name, description)
    .option(...YES)
    .option("--dry-run", "show the effect, and change nothing");

function defineCollections(program: Command, context: Context, finish: Finish): void {
  const parent = program.command("collection").description("list and change collections");
  command(parent, "list", "list the collections that you may read")
    .option("--team <team>", "only this team's", nonEmpty)
    .action(async (options) => finish(await collections.listCollections(options, context)));
  command(parent, "show", "list a collection's packages")
    .argument(...COLLECTION)
    .action(async (name, options) => finish(await collections.showCollection(name, options, context)));
  command(parent, "create", "make an empty collection")
    .argument(...COLLECTION)
    .option("--description <text>", "what it is for")
    .addOption(new Option("--visibility <who>", "who may read it").choices(VISIBILITIES))
    .action(async (name, options) => finish(await collections.createCollection(name, options, context)));
  command(parent, "delete", "delete a collection, and end its pull keys")
    .argument(...COLLECTION)
    .option(...YES)
    .action(async (name, options) => finish(await collections.deleteCollection(name, options, context)));
  decision(parent, "add", "add a package, or change its version or components")
    .argument(...COLLECTION)
    .argument("<package>", "team/name, or team/name@ and a version, range or tag")
    .option("--only <components>", "take only these, such as skill:pdf", listOf(nonEmpty))
    .option("--except <components>", "leave these out", listOf(nonEmpty))
    .action(async (name, spec, options) => finish(await collections.setEntry(name, spec, options, context)));
  decision(parent, "remove", "take a package out")
    .argument(...COLLECTION)
    .argument("<package>", "team/name")
    .action(async (name, spec, options) =>
      finish(await collections.removeEntry(name, spec, options, context)),
    );
  decision(parent, "promote", "give another collection this one's entries")
    .argument("<from>", "team/name")
    .argument("<to>", "team/name")
    .option("--pin", "pin each package at the version that was tried")
    .action(async (from, to, options) => finish(await collections.promote(from, to, options, context)));
}

function defineSources(program: Command, context: Context, finish: Finish): void {
  const parent = program.command("source").description("have the hub follow git repositories");
  const inTeam = (name: string, description: string) =>
    command(parent, name, description).option(
      "--team <team>",
      "default: the only team that you may publish to",
      nonEmpty,
    );
  const onSource = (name: string, description: string) =>
    inTeam(name, description).argument("<source>", "its address, or the start of its id", nonEmpty);

  inTeam("list", "list a team's sources").action(async (options) =>
    finish(await sources.listSources(options, context)),
  );
  inTeam("add", "add a source and show what it holds; a private one takes SKILLCRIB_GIT_TOKEN")
    .argument("<url>", "the repository's HTTPS address")
    .option("--ref <ref>", "a branch, tag or commit", nonEmpty)
    .option("--path <folder>", "only this folder", nonEmpty)
    .addOption(
      new Option("--new-packages <rule>", "what to do with packages that you have not chosen")
        .choices(NEW_PACKAGES)
        .default("offer"),
    )
    .action(async (url, options) => finish(await sources.addSource(url, options, context)));
  onSource("show", "show the last sync's result").action(async (source, options) =>
    finish(await sources.showSource(source, options, context)),
  );
  onSource("sync", "sync now").action(async (source, options) =>
    finish(await sources.syncSource(source, options, context)),
  );
  onSource("follow", "submit these packages, now and at each change")
    .argument("[names...]", "default: tick them in a list")
    .action(async (source, names, options) =>
      finish(await sources.followPackages("follow", source, names, options, context)),
    );
  onSource("unfollow", "stop submitting these packages")
    .argument("<names...>")
    .action(async (source, names, options) =>
      finish(await sources.followPackages("unfollow", source, names, options, context)),
    );
  onSource("remove", "remove a source, and keep its packages")
    .option(...YES)
    .action(async (source, options) => finish(await sources.removeSource(source, options, context)));
}

export function define(program: Command, context: Context, finish: Finish): void {
  defineCollections(program, context, finish);
  command(program, "connect", "print how a harness subscribes to a collection")
    .argument(...COLLECTION)
    .requiredOption("--target <target>", "the harness", nonEmpty)
    .option("--key <key>", "a pull key that you have; default: make one", nonEmpty)
    .action(async (name, options) => finish(await connect(name, options, context)));
  decision(program, "recall", "take versions away from every harness")
    .argument("<package>", "team/name@ and a version or range")
    .requiredOption("--reason <text>", "for those who have it", nonEmpty)
    .action(async (spec, options) => finish(await collections.recall(spec, options, context)));
  defineSources(program, context, finish);
}
