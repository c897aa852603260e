import { execFileSync } from "node:child_process";
import { isIP } from "node:net";
import { join } from "node:path";

/** Writes into `folder` a throwaway certificate authority, and what it signed for `host`. Gives the files. */
export function issueCertificate(folder: string, host: string) {
  const issue = (key, cert, subject, more = "") => {
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1";
    const words = `${request} -keyout ${key} -out ${cert} -subj /CN=${subject} ${more}`;
    execFileSync("openssl", words.trim().split(" "), { cwd: folder, stdio: "ignore" });
  };
  issue("ca.key", "ca.pem", "tests");
  const name = `${isIP(host) ? "IP" : "DNS"}:${host}`;
  const extensions = `-addext subjectAltName=${name} -addext basicConstraints=CA:FALSE`;
  issue("privkey.pem", "fullchain.pem", host, `-CA ca.pem -CAkey ca.key ${extensions}`);
  const [key, cert, authority] = ["privkey.pem", "fullchain.pem", "ca.pem"].map((file) => join(folder, file));
  return { key, cert, authority };
}
