// `prepare` is the only script that npm runs before it packs a clone of a git URL, so there it must build.
// npm also runs it after `npm ci` in a checkout, where it must not.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "./checkout.mjs";

const { env } = process;
const isBeingPackaged = env.npm_package_resolved !== undefined;
/** npm first runs an `npm install` of its own inside the clone, and comes back to pack it. */
const isInnerInstall = env._PACOTE_NO_PREPARE_ !== undefined && env.INIT_CWD === ROOT;

/**
 * That inner install inherits `--global`, and so puts a link to the temporary clone where the package belongs.
 * npm would unpack through the link, delete the clone, and report success.
 */
function replaceLinkToClone() {
  if (!basename(ROOT).startsWith("git-clone") || !env.npm_config_global_prefix) return;
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const place = join(env.npm_config_global_prefix, modules, "skillcrib");
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== ROOT) return;
  unlinkSync(place);
  mkdirSync(place);
}

if (isBeingPackaged && !isInnerInstall) {
  replaceLinkToClone();
  // The build's dependencies belong in the clone, wherever the package is going.
  delete env.npm_config_global;
  delete env.npm_config_location;
  delete env.npm_config_prefix;
  await import("./build.mjs");
}
