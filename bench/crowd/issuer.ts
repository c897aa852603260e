// The least of an OpenID provider that a hub can sign people in with.
import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { HubProcess } from "@/test/hub-process";
import { cookiesOf } from "@/test/sign-in";

const CLIENT = "hub";
const DOMAIN = "example.com";

const encoded = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");

export type Issuer = Awaited<ReturnType<typeof startIssuer>>;

export async function startIssuer() {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });

  /** A code holds the person's name and the hub's nonce, and an access token the name alone. */
  async function answerTo(request: IncomingMessage): Promise<object> {
    if (request.url === "/token") {
      const [sub, nonce] = new URLSearchParams(await text(request)).get("code")?.split(" ") ?? [];
      const iat = Math.floor(Date.now() / 1000);
      const claims = { iss: url, aud: CLIENT, sub, nonce, iat, exp: iat + 600 };
      const signed = `${encoded({ alg: "RS256" })}.${encoded(claims)}`;
      const signature = sign("sha256", Buffer.from(signed), privateKey).toString("base64url");
      return { access_token: sub, token_type: "bearer", id_token: `${signed}.${signature}` };
    }
    if (request.url === "/userinfo") {
      const sub = request.headers.authorization?.split(" ")[1];
      return { sub, email: `${sub}@${DOMAIN}`, email_verified: true };
    }
    const endpoints = ["authorization", "token", "userinfo"].map((name) => [
      `${name}_endpoint`,
      `${url}/${name}`,
    ]);
    return { issuer: url, code_challenge_methods_supported: ["S256"], ...Object.fromEntries(endpoints) };
  }

  const server = createServer(async (request, response) => {
    response.setHeader("content-type", "application/json").end(JSON.stringify(await answerTo(request)));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    settings: {
      SKILLCRIB_OIDC_ISSUER: url,
      SKILLCRIB_OIDC_CLIENT_ID: CLIENT,
      SKILLCRIB_OIDC_CLIENT_SECRET: "secret",
      SKILLCRIB_OIDC_ALLOWED_DOMAINS: DOMAIN,
    },
    /** Makes the two requests that a browser makes of the hub. */
    async signOn(hub: HubProcess, person: string): Promise<void> {
      const begun = await fetch(`${hub.url}/sign-in/oidc`, { redirect: "manual" });
      const asked = new URL(begun.headers.get("location") ?? "", hub.url).searchParams;
      const query = new URLSearchParams({
        code: `${person} ${asked.get("nonce")}`,
        state: `${asked.get("state")}`,
      });
      const { headers } = await fetch(`${hub.url}/api/auth/callback/oidc?${query}`, {
        headers: { cookie: cookiesOf(begun) },
        redirect: "manual",
      });
      if (headers.get("location") !== "/") throw new Error(`A sign-on led to ${headers.get("location")}.`);
    },
  };
}
