import { z } from "zod";
import type { GitHubProvider } from "@/lib/services/platform/config";
import { fetchFrom } from "./provider-fetch";
import type { Profile } from "./providers";

export const GITHUB_SCOPES = "read:user user:email read:org";

const PAGE_SIZE = 100;
const MAX_PAGES = 50;

const User = z.object({ id: z.number(), login: z.string(), name: z.string().nullish() });
const Address = z.object({ email: z.string(), verified: z.boolean(), primary: z.boolean() });
const Organisation = z.object({ login: z.string() });
const Team = z.object({ slug: z.string(), organization: Organisation });

/** Groups are the person's organisations, and their teams as `organisation/team`. */
export async function githubProfile(provider: GitHubProvider, accessToken: string): Promise<Profile> {
  const headers = {
    accept: "application/vnd.github+json",
    authorization: `Bearer ${accessToken}`,
  };

  async function read<T>(path: string, shape: z.ZodType<T>): Promise<T> {
    const response = await fetchFrom(provider)(provider.apiUrl + path, { headers });
    const parsed = shape.safeParse(await response.json().catch(() => undefined));
    if (!parsed.success) throw new Error(`${provider.apiUrl}${path} did not answer as GitHub's API does`);
    return parsed.data;
  }

  // A list that fails, fails the sign-in: taken as empty, it would remove the person from their teams.
  async function readAll<T>(path: string, shape: z.ZodType<T>): Promise<T[]> {
    const all: T[] = [];
    for (let page = 1; page <= MAX_PAGES; page++) {
      const items = await read(`${path}?per_page=${PAGE_SIZE}&page=${page}`, z.array(shape));
      all.push(...items);
      if (items.length < PAGE_SIZE) return all;
    }
    throw new Error(`${provider.apiUrl}${path} lists more than ${MAX_PAGES * PAGE_SIZE} entries`);
  }

  const [user, addresses, organisations, teams] = await Promise.all([
    read("/user", User),
    readAll("/user/emails", Address),
    readAll("/user/orgs", Organisation),
    readAll("/user/teams", Team),
  ]);
  const verified = addresses.filter((address) => address.verified);
  return {
    subject: String(user.id),
    name: user.name || user.login,
    emails: verified.toSorted((a, b) => Number(b.primary) - Number(a.primary)).map(({ email }) => email),
    groups: [
      ...organisations.map(({ login }) => login),
      ...teams.map(({ organization, slug }) => `${organization.login}/${slug}`),
    ],
  };
}
