import type { Facts } from "./facts";
import { type Meaning, merged } from "./meaning";

/** The names of a file or of one function. Branches are not told apart, so a name holds all it was given. */
export class Scope {
  readonly names = new Map<string, Meaning>();
  /** Names that Python's `global` or `nonlocal` leaves to an outer scope. */
  readonly shared = new Set<string>();
  readonly results: Meaning[] = [];

  constructor(private readonly outer?: Scope) {}

  get(name: string): Meaning | undefined {
    return this.holderOf(name).names.get(name);
  }

  /** Gives a value to a name of this scope. */
  declare(name: string, meaning: Meaning, facts: Facts): void {
    const { names } = this.shared.has(name) ? this.holderOf(name) : this;
    const before = names.get(name);
    names.set(name, before ? merged(before, meaning, facts) : meaning);
  }

  /** Gives a further value to a name, in whichever scope has it. */
  assign(name: string, meaning: Meaning, facts: Facts): void {
    this.holderOf(name).declare(name, meaning, facts);
  }

  /** For a list or dictionary that is changed in place. */
  replace(name: string, meaning: Meaning): void {
    this.holderOf(name).names.set(name, meaning);
  }

  private holderOf(name: string): Scope {
    return this.names.has(name) || !this.outer ? this : this.outer.holderOf(name);
  }
}
