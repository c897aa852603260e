// The forms of a collection's catalog, and how to tell that each is right.
import { createHash } from "node:crypto";
import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { ADVERTISEMENT, download, type Plugin } from "./collection";
import { checkClone, git } from "./git";

export interface Answer {
  readonly body: Buffer;
  /** The collection's address, with a pull key in it. */
  readonly base: string;
  readonly key: string;
  /** Each has one skill. The first is the one that changes. */
  readonly plugins: readonly Plugin[];
  readonly scratch: string;
}

export interface Form {
  readonly title: string;
  readonly path: string;
  /** Whether the answer lists every plugin, and leads to the first as it is now. */
  isRight(answer: Answer): Promise<boolean>;
}

const sha256 = (content: Uint8Array | string) => createHash("sha256").update(content).digest("hex");
const firstSkillOf = ({ plugins }: Answer) => plugins[0]?.skills[0];

async function isRightIndex(answer: Answer): Promise<boolean> {
  const { skills } = JSON.parse(answer.body.toString());
  // The hash of the skill's files, and the first skill has only one.
  const version = sha256(`644 ${sha256(firstSkillOf(answer)?.files["SKILL.md"] ?? "")} SKILL.md\n`);
  return skills.length === answer.plugins.length && skills[0].version === version;
}

async function isRightMarketplace(answer: Answer): Promise<boolean> {
  const { plugins } = JSON.parse(answer.body.toString());
  const files = unzipSync(await download(plugins[0].source.url, answer.key));
  const skill = firstSkillOf(answer);
  const text = new TextDecoder().decode(files[`skills/${skill?.name}/SKILL.md`]);
  return plugins.length === answer.plugins.length && text === skill?.files["SKILL.md"];
}

async function isRightAdvertisement({ body, base, plugins, scratch }: Answer): Promise<boolean> {
  const folder = await mkdtemp(join(scratch, "clone-"));
  await git(folder, "clone", "--quiet", `${base}/git/claude.git`, ".");
  await checkClone(folder, plugins);
  return body.includes(`${await git(folder, "rev-parse", "HEAD")} HEAD`);
}

export const FORMS: readonly Form[] = [
  { title: "`skills/index.json`", path: "skills/index.json", isRight: isRightIndex },
  { title: "`marketplace.json`", path: "marketplace.json", isRight: isRightMarketplace },
  { title: "git's ref advertisement", path: ADVERTISEMENT, isRight: isRightAdvertisement },
];
