import { stringify } from "yaml";
import type { TrustedPublisher } from "@/lib/services/identity/ci/publishers";

/** A workflow file that this trusted publisher accepts. */
export function workflowFor(
  { provider, branch, environment }: Pick<TrustedPublisher, "provider" | "branch" | "environment">,
  team: string,
  hubUrl: string,
): string {
  const script = [
    `npm install --global ${hubUrl}/client/skillcrib.tgz`,
    `skillcrib publish . --team ${team}`,
  ];
  const variables = { SKILLCRIB_URL: hubUrl };
  if (provider === "gitlab") {
    const rules = [{ if: `$CI_COMMIT_BRANCH == ${branch ? JSON.stringify(branch) : "$CI_DEFAULT_BRANCH"}` }];
    const idTokens = { SKILLCRIB_ID_TOKEN: { aud: hubUrl } };
    const job = { image: "node:22", rules, environment: environment ?? undefined, id_tokens: idTokens };
    return stringify({ publish: { ...job, variables, script } }, { lineWidth: 0 });
  }
  const publish = {
    "runs-on": "ubuntu-latest",
    environment: environment ?? undefined,
    permissions: { contents: "read", "id-token": "write" },
    env: variables,
    steps: [{ uses: "actions/checkout@v4" }, ...script.map((run) => ({ run }))],
  };
  return stringify({ on: { push: { branches: [branch ?? "main"] } }, jobs: { publish } }, { lineWidth: 0 });
}
