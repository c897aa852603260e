// A secret makes the hub refuse a package, so what documentation writes in a secret's place must not count.

const STAND_IN =
  /example|sample|placeholder|your|dummy|fake|redacted|change_?me|replace|insert|x{5}|\.{3}|…/i;
const TEMPLATE = /^[$%]|[<>{}[\]]|\*{3}|\$\(/;
const SEQUENCE = /(.)\1{7}|1234567|abcdefg/i;
const STOCK_PASSWORD = /pass|pwd|p[a@4]ss?w|secret|s3cr[e3]t|admin|postgres|mysql|mongo|root|test|hunter2/i;
/** Reserved for documentation or for one machine, or a bare name such as a container's. */
const NOBODYS_HOST =
  /@(?:[\w-]+|127\.[\d.]+|0\.0\.0\.0|[\w.-]*\bexample\.\w+|[\w.-]+\.(?:example|test|invalid|localhost))(?![\w.-])/i;

/** Words joined by dashes, as in `xoxb-bot-token-here`. Anything issued has a long unbroken stretch. */
const isPhrase = (token: string) =>
  token.split(/[-_./]/).every((word) => /^(\w{0,4}|[a-z]+|[A-Z]+)$/.test(word));

/** Whether what looks like a secret is only a placeholder. `whole` is the URL or key block around it. */
export function isExample(secret: string, whole = secret): boolean {
  // A key is long enough to hold any short word by chance.
  if (whole.startsWith("-----BEGIN")) return /EXAMPLE|[xX]{16}/.test(secret);
  if (secret.length < 8 || [STAND_IN, TEMPLATE, SEQUENCE].some((sign) => sign.test(secret))) return true;
  const isPassword = whole.includes(`:${secret}@`);
  if (isPassword) return STOCK_PASSWORD.test(secret) || NOBODYS_HOST.test(whole);
  return new Set(secret).size < 8 || isPhrase(secret);
}
