import type { IncomingMessage } from "node:http";
import { AppError } from "@/lib/core/errors";
import { basicAuthorization, type Outbound, send } from "@/lib/services/platform/outbound/request";
import { notGit } from "./responses";

const ADVERTISEMENT = "/info/refs";
const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface GitCredential {
  readonly username: string;
  readonly password: string;
}

type Service = "git-upload-pack" | "git-receive-pack";

function refusalOf(url: URL, status: number | undefined, hadCredential: boolean, service: Service): AppError {
  const answer = `${url.host} answered ${status}.`;
  const [withOne, without] =
    service === "git-upload-pack"
      ? [
          "Check that the source's credential may read the repository.",
          "A private repository needs a credential.",
        ]
      : ["Check that the mirror's credential may write to the repository.", "Pushing needs a credential."];
  const advice = hadCredential ? withOne : without;
  if (status === 401 || status === 403)
    return new AppError("invalid", "access_denied", `${answer} ${advice}`);
  if (status === 404) {
    return new AppError("invalid", "repository_not_found", `${answer} Check the address. ${advice}`);
  }
  return new AppError("unavailable", "git_host_failed", answer);
}

/** The only user name with which Bitbucket takes an access token. */
const TOKEN_USER = "x-token-auth";

/** As in git, a user name without a password is sent only once the server asks. It may be a token itself. */
function attemptsWith(credential: GitCredential | undefined): (GitCredential | undefined)[] {
  if (!credential?.password) return credential ? [undefined, credential] : [undefined];
  return credential.username === TOKEN_USER
    ? [credential]
    : [credential, { ...credential, username: TOKEN_USER }];
}

/** Git's two HTTP requests. As in git, only the first follows redirects, and the second goes where it ended. */
export class Transport {
  private readonly home: URL;
  private current: URL;
  /** The first is in use. The others are tried if the server refuses it. */
  private readonly credentials: (GitCredential | undefined)[];

  constructor(
    private readonly outbound: Outbound,
    url: string,
    credential?: GitCredential,
    private readonly service: Service = "git-upload-pack",
  ) {
    this.credentials = attemptsWith(credential);
    this.home = new URL(url);
    this.current = new URL(`${url}${ADVERTISEMENT}?service=${service}`);
  }

  async advertisement(): Promise<IncomingMessage> {
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const response = await send(this.outbound, this.current, { headers: this.headers() });
      if (
        response.statusCode === 401 &&
        this.credentials.length > 1 &&
        this.current.origin === this.home.origin
      ) {
        response.destroy();
        this.credentials.shift();
        return this.advertisement();
      }
      const { location } = response.headers;
      if (!location || !REDIRECTS.includes(response.statusCode ?? 0)) {
        return this.checked(response, `application/x-${this.service}-advertisement`);
      }
      response.destroy();
      this.follow(location);
    }
    throw notGit(`it redirects more than ${MAX_REDIRECTS} times`);
  }

  async post(body: string | Uint8Array): Promise<IncomingMessage> {
    const { service } = this;
    const accept = `application/x-${service}-result`;
    const headers = { ...this.headers(), accept, "content-type": `application/x-${service}-request` };
    return this.checked(
      await send(this.outbound, new URL(`../${service}`, this.current), { headers, body }),
      accept,
    );
  }

  private follow(location: string): void {
    const next = URL.canParse(location, this.current.href) ? new URL(location, this.current) : undefined;
    if (!next?.pathname.endsWith(ADVERTISEMENT))
      throw notGit("it redirects to another page, such as a sign-in");
    if (this.current.protocol === "https:" && next.protocol !== "https:") {
      throw notGit("it redirects from https to an address that is not encrypted");
    }
    this.current = next;
  }

  /** The credential goes only to the server that it was entered for. */
  private credentialHere(): GitCredential | undefined {
    return this.current.origin === this.home.origin ? this.credentials[0] : undefined;
  }

  private headers(): Record<string, string> {
    const credential = this.credentialHere();
    return {
      // Some hosts route on the `git/` prefix.
      "user-agent": "git/2 (Skillcrib)",
      ...(this.service === "git-upload-pack" && { "git-protocol": "version=2" }),
      ...(credential && { authorization: basicAuthorization(credential.username, credential.password) }),
    };
  }

  private checked(response: IncomingMessage, type: string): IncomingMessage {
    const { statusCode, headers } = response;
    if (statusCode === 200 && headers["content-type"]?.startsWith(type)) return response;
    response.destroy();
    if (statusCode === 200) throw notGit("it sent an ordinary page or file");
    throw refusalOf(this.current, statusCode, this.credentialHere() !== undefined, this.service);
  }
}
