// Which keys with no neutral meaning can be passed over in silence.
import type { Component, Extra } from "@/lib/core/model/schema";

/** Authors add these for people and catalogs, to any kind of file. */
const FOR_PEOPLE =
  /^(authors?|maintainers?|owner|tags|keywords|categor(y|ies)|source|origin|version|licen[cs]e|homepage|repository|title|created|updated|\$?comment)$/i;
/** A harness shows these, and does nothing else with them. */
const FOR_DISPLAY = /^(icon|colou?r|logo|emoji|display[-_]?name)$/i;
/** Some harness acts on these in a skill or a command. The model's own keys are here for values that could not be read. */
const ACTED_ON =
  /^(description|when.to.use|argument.*|model|effort|context|agent|paths|globs|slash|shell|background|platforms|required_.*|mcp.*|mode|reminder|variant|subtask|subagent|triggers?)$/i;
const LIKE_A_RESTRICTION =
  /tool|permi|allow|den(y|ied)|disabl|block|forbid|restrict|sandbox|approv|confirm|only|hook|guard|invo[ck]|manual|hid(e|den)/i;

export const onlyDescribes = (key: string) => FOR_PEOPLE.test(key) || FOR_DISPLAY.test(key);

/**
 * Whether no known harness acts on a key. We know the keys of skills and commands. Agents, hooks and servers have
 * many that only their own harness documents, so there an unknown key may matter.
 */
export function isIdle({ kind }: Component, { key, restricts }: Extra): boolean {
  if (restricts) return false;
  if (kind !== "skill" && kind !== "command") return FOR_PEOPLE.test(key);
  return ![ACTED_ON, FOR_DISPLAY, LIKE_A_RESTRICTION].some((keys) => keys.test(key));
}
