import { sha256Hex } from "./hash";

const MAX_LENGTH = 64;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** The rule for package and skill names, which are also folder names. */
export function isSlug(name: string): boolean {
  return name.length <= MAX_LENGTH && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(name);
}

function shorten(slug: string, length: number): string {
  return slug.slice(0, length).replace(/-$/, "");
}

/** The nearest slug, or "" for a name with no Latin letter or digit. */
export function slugify(name: string): string {
  const unaccented = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const slug = shorten(unaccented.replace(/[^a-z0-9]+/g, "-").replace(/^-/, ""), MAX_LENGTH);
  return WINDOWS_DEVICE.test(slug) ? `${slug}-1` : slug;
}

/** As `slugify`, but letters of other scripts add a short hash, so that names which differ only in those stay apart. */
export function distinctSlug(name: string): string {
  const plain = name.normalize("NFKC").toLowerCase();
  if (!/(?!\p{Script=Latin})\p{L}/u.test(plain)) return slugify(name);
  const hash = sha256Hex(plain.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "")).slice(0, 8);
  return `${shorten(slugify(name), MAX_LENGTH - hash.length - 1) || "name"}-${hash}`;
}

/** The slug of the first name that has a Latin letter or a digit. */
export function firstSlug(names: readonly (string | undefined)[]): string {
  return distinctSlug(names.find((name) => name && slugify(name)) ?? "");
}

/** Hands out each name once: a repeat gets `-2`, `-3` and so on, within the length of a slug. */
export class NamePool {
  private readonly taken = new Map<string, number>();

  has(name: string): boolean {
    return this.taken.has(name);
  }

  take(wanted: string): string {
    let name = wanted;
    let count = this.taken.get(wanted) ?? 1;
    while (this.taken.has(name)) {
      const suffix = `-${++count}`;
      name = shorten(wanted, MAX_LENGTH - suffix.length) + suffix;
    }
    this.taken.set(name, 1).set(wanted, count);
    return name;
  }
}
