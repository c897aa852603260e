// Reads config data whose format is not known, by the words that all formats share.
import { isRecord, stringsIn } from "@/lib/core/text/data-formats";
import { shellWord } from "@/lib/core/text/strings";
import { wordSet } from "./code/values";

const squash = (key: string) => key.toLowerCase().replace(/[-_]/g, "");

/** Keys that say what something is or looks like, whatever they hold. */
const DESCRIBING = wordSet(
  `$schema schemaversion id name displayname title summary description shortdescription longdescription version
   author authors owner publisher maintainers contributors organization homepage repository bugs funding license
   keywords tags category categories icon logo screenshots color interface presentation metadata private strict
   minclientversions date abstract references harness themes renames`,
);
/** Keys that say where prose is. That prose is judged on its own. */
const LOCATING = wordSet("skills commands agents rules outputstyles contextfilename source type");
/** Keys whose content is judged by the same rules as a whole file. */
const NESTING = wordSet("plugins entry extensions");
const COMMAND_KEY = /(command|cmd|helper|^bash|^powershell|^exec|^run|^script|url|^uri)$/i;

/** Keys of a skill, command or agent that run or grant something in some harness. */
export const RUNNING_KEY =
  /^(hooks?|mcp([-_]?servers)?|allowed[-_]?tools|permissions?([-_]?mode)?|approval[-_]?(mode|policy)|sandbox[-_]?\w+|notify|agent[-_]card\w*)$/i;

export function isEmpty(value: unknown): boolean {
  if (value === null || value === "") return true;
  return typeof value === "object" && Object.keys(value).length === 0;
}

const allDescriptive = (value: unknown) =>
  isRecord(value) && Object.entries(value).every(([key, inner]) => isDescriptive(key, inner));

/** Whether a setting is known to run and grant nothing. */
export function isDescriptive(key: string, value: unknown): boolean {
  const word = squash(key);
  if (isEmpty(value) || DESCRIBING.has(word)) return true;
  if (LOCATING.has(word)) return [value].flat().every((one) => typeof one === "string" && !one.includes(":"));
  if (word === "prompt") return typeof value === "string" && !/![{`]/.test(value);
  if (word === "policy")
    return isRecord(value) && Object.values(value).every((one) => typeof one === "boolean");
  const isNamespace = /^[a-z]+(\.[a-z-]+)+$/.test(key);
  return (NESTING.has(word) || isNamespace) && [value].flat().every(allDescriptive);
}

/** Every command line and address at any depth. */
export function commandsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(commandsIn);
  if (!isRecord(value)) return [];
  const words = (list: unknown) => stringsIn(list).map(shellWord);
  return Object.entries(value).flatMap(([key, inner]) => {
    if (key === "scripts" && isRecord(inner)) return stringsIn(inner);
    const isWords = Array.isArray(inner) && inner.every((one) => typeof one === "string");
    if (!COMMAND_KEY.test(key) || (typeof inner !== "string" && !isWords)) return commandsIn(inner);
    return [[...(typeof inner === "string" ? [inner] : words(inner)), ...words(value.args)].join(" ")];
  });
}
