import type { Facts } from "./facts";
import type { Values } from "./values";

/** Variables that make a program load other code, or fetch it from elsewhere. */
const LOADERS =
  /^(PATH|NODE_OPTIONS|NODE_PATH|BASH_ENV|ENV|PYTHON(PATH|STARTUP|HOME)|LD_(PRELOAD|LIBRARY_PATH|AUDIT)|DYLD_\w+|PERL5(OPT|LIB)|RUBYOPT|GIT_(SSH_COMMAND|EXTERNAL_DIFF)|PROMPT_COMMAND|JAVA_TOOL_OPTIONS)$/;

/** Notes that an environment variable is set. */
export function noteLoaderVariable(name: string, values: Values, facts: Facts): void {
  if (name === "PYTHONPATH") facts.searchModulesIn(values.flatMap((value) => value.split(":")));
  if (!LOADERS.test(name) || (name === "ENV" && !values.some((value) => value.includes("/")))) return;
  facts.blindSpot(`It sets ${name}, which can change what code is loaded.`);
  facts.mention(values.flatMap((value) => value.split(/[\s=:]/)));
}
