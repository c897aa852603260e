import type { Command } from "commander";
import { gitCredential, headers } from "../account/credential-helpers";
import { login, logout, whoami } from "../account/login";
import type { Context } from "../terminal/context";
import { type Finish, listOf, nonEmpty } from "./options";

const HUB = "the hub's address; default: SKILLCRIB_URL, the project's hub, or your last login";

export function define(program: Command, context: Context, finish: Finish): void {
  program
    .command("login")
    .description("sign in to a hub, by approving a code in your browser")
    .argument("[url]", HUB, nonEmpty)
    .option("--scope <scopes>", "read, publish, review, manage; default: all but manage", listOf(nonEmpty))
    .option("--no-browser", "only print the address")
    .action(async (url, options) => finish(await login(url, options, context)));

  program
    .command("logout")
    .description("revoke the stored token, and delete it")
    .argument("[url]", HUB, nonEmpty)
    .action(async (url) => finish(await logout(url, context)));

  program
    .command("whoami")
    .description("show the account that you are signed in with")
    .option("--json", "print the account as JSON")
    .action(async (options) => finish(await whoami(options, context)));

  program
    .command("credential")
    .description("act as a git credential helper, with your login")
    .argument("<operation>", "git passes get, store or erase")
    .action(async (operation) => finish(await gitCredential(operation, context)));

  program
    .command("headers")
    .description("print your login as HTTP headers, for a harness's header helper")
    .argument("[url]", "the hub's address; default: SKILLCRIB_URL, or your last login", nonEmpty)
    .action((url) => finish(headers(url, context)));
}
