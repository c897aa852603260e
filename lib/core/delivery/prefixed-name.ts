/** The longest name that every harness takes. */
const MAX_LENGTH = 64;

interface Claim {
  readonly pkg: { readonly team: string; readonly name: string };
  readonly ownName: string;
}

function shortened(name: string, suffix = ""): string {
  return name.slice(0, MAX_LENGTH - suffix.length).replace(/-+$/, "") + suffix;
}

/** The name for a claim whose own name is taken. */
export function prefixedName({ pkg, ownName }: Claim, taken: ReadonlySet<string>): string {
  const inPackage = pkg.name === ownName ? ownName : `${pkg.name}-${ownName}`;
  const inTeam = `${pkg.team}-${inPackage}`;
  const plain = [inPackage, inTeam].map((name) => shortened(name)).find((name) => !taken.has(name));
  if (plain) return plain;
  let number = 2;
  while (taken.has(shortened(inTeam, `-${number}`))) number++;
  return shortened(inTeam, `-${number}`);
}
