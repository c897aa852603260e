import { getSource } from "@/lib/services/intake/sources/find";
import { addSource } from "@/lib/services/intake/sources/manage";
import { pollSources } from "@/lib/services/intake/sources/schedule";
import { aTeam } from "./hub";
import { aClaudePlugin, aMarketplace, inFolder, skillText } from "./packages";
import { aGitHost, allow } from "./receivers";

const NAMES = ["deploy", "lint", "review"];

export const skillOf = (plugin, body = "Follow the steps.") => ({
  [`plugins/${plugin}/skills/${plugin}/SKILL.md`]: skillText(plugin, { body }),
});

/** A marketplace of the plugins deploy, lint and review. */
export const THREE_PLUGINS = aMarketplace(
  "tools",
  NAMES.map((name) => ({ name, source: `./plugins/${name}` })),
  Object.assign(
    {},
    ...NAMES.map((name) => ({ ...inFolder(`plugins/${name}`, aClaudePlugin(name)), ...skillOf(name) })),
  ),
);

/** The team `acme`, and a git host that its hub may contact. */
export async function aTeamWithGit({ limits = {}, ...hostOptions } = {}) {
  const world = await aTeam({ limits });
  const { hub, sql, publisher, owner, runJobs } = world;
  const host = await aGitHost(hostOptions);
  allow(hub, host);
  const settled = async (source) => {
    await runJobs();
    return owner.does(getSource, source);
  };
  return {
    ...world,
    host,
    /** The source's record once its jobs have run. */
    settled,
    follow: async (input, person = publisher) => settled(await person.does(addSource, "acme", input)),
    /** Lets the time between two polls pass. */
    async poll(source) {
      await sql`update sources set due_at = now() where due_at is not null`;
      await pollSources(hub);
      return settled(source);
    },
    pending: async () =>
      (
        await sql`select p.name || '@' || v.version as label from versions v
          join packages p on p.id = v.package_id where v.state = 'pending' order by 1`
      ).map(({ label }) => label),
  };
}

export const outcomesOf = ({ packages }) =>
  Object.fromEntries(packages.map(({ name, outcome }) => [name, outcome]));
