import { randomUUID } from "node:crypto";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { openReceiver } from "./loopback";

export const COMMIT = "c0ffee".padEnd(40, "0");

/** The claims of a push to acme/skills, as GitHub Actions and GitLab document them. */
export const JOBS = {
  github: () => ({
    repository: "Acme/skills",
    repository_owner_id: "65",
    job_workflow_ref: "Acme/skills/.github/workflows/publish.yml@refs/heads/main",
    event_name: "push",
    ref: "refs/heads/main",
    sha: COMMIT,
    run_id: "7",
  }),
  gitlab: (host) => ({
    project_path: "acme/skills",
    namespace_id: "65",
    ci_config_ref_uri: `${host}/acme/skills//.gitlab-ci.yml@refs/heads/main`,
    ref_path: "refs/heads/main",
    sha: COMMIT,
    job_id: "7",
  }),
};

/** An OpenID issuer on loopback. At /token it hands out tokens as GitHub's runner does. The caller closes it. */
export async function openCiIssuer() {
  const { publicKey, privateKey } = await generateKeyPair("RS256");
  const keys = [{ ...(await exportJWK(publicKey)), kid: "one" }];
  const server = await openReceiver(async ({ url, headers }, response) => {
    const { pathname, searchParams } = new URL(url, server.url);
    if (pathname === "/token" && headers.authorization !== "Bearer runner")
      return response.writeHead(401).end();
    const answers = {
      "/.well-known/openid-configuration": () => ({ issuer: server.url, jwks_uri: `${server.url}/keys` }),
      "/keys": () => ({ keys }),
      "/token": async () => ({ value: await tokenOf("github", { aud: searchParams.get("audience") }) }),
    };
    const answer = await answers[pathname]?.();
    response.writeHead(answer ? 200 : 404).end(JSON.stringify(answer));
  });

  function tokenOf(provider, claims, key = privateKey) {
    const standard = { iss: server.url, jti: randomUUID(), exp: Math.floor(Date.now() / 1000) + 300 };
    return new SignJWT({ ...standard, ...JOBS[provider](server.host), ...claims })
      .setProtectedHeader({ alg: "RS256", kid: "one" })
      .sign(key);
  }
  return { ...server, tokenOf };
}
