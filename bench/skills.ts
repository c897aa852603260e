export interface Skill {
  readonly name: string;
  /** Text by path, within the skill's folder. */
  readonly files: Readonly<Record<string, string>>;
}

const WORDS = `the a of and to before after each when review change branch release service schema query table
  index report summary draft ticket owner module function test result error message field record step check
  compare describe list explain measure confirm update keep avoid prefer small clear recent missing`.split(
  /\s+/,
);

/** Lehmer's generator, since `Math.random` takes no seed. */
export function diceFrom(seed: number) {
  let state = seed;
  return (sides: number) => {
    state = (state * 48271) % 2147483647;
    return state % sides;
  };
}

export type Dice = ReturnType<typeof diceFrom>;

const plainWord = (roll: Dice) => WORDS[roll(WORDS.length)] ?? "";

/** Writes Markdown files of about 2 to 10 kB. The same seed gives the same text. */
export function writerFrom(seed: number, word: (roll: Dice) => string = plainWord) {
  const roll = diceFrom(seed * 7919);
  const sentence = () => `Then ${Array.from({ length: 8 + roll(10) }, () => word(roll)).join(" ")}.`;
  const section = (_: unknown, index: number) =>
    `## Step ${index + 1}\n\n${sentence()} ${sentence()} ${sentence()}\n\n- ${sentence()}\n- ${sentence()}\n`;
  const page = () => Array.from({ length: 4 + roll(22) }, section).join("\n");
  const skillFile = (name: string) =>
    `---\nname: ${name}\ndescription: ${sentence()} ${sentence()}\n---\n\n# ${name}\n\n${page()}`;
  return { page, skillFile };
}

function skillNumbered(number: number): Skill {
  const write = writerFrom(number);
  const name = `skill-${String(number).padStart(4, "0")}`;
  const files: Record<string, string> = { "SKILL.md": write.skillFile(name) };
  if (number % 4 === 0) {
    for (const topic of ["guide", "examples"]) files[`references/${topic}.md`] = write.page();
  }
  return { name, files };
}

/** Each has a SKILL.md of about 2 to 10 kB, and every fourth has two reference files of that size. */
export function generateSkills(count: number): Skill[] {
  return Array.from({ length: count }, (_, index) => skillNumbered(index + 1));
}

export function filesOf(skills: readonly Skill[]): { path: string; text: string }[] {
  return skills.flatMap(({ name, files }) =>
    Object.entries(files).map(([path, text]) => ({ path: `${name}/${path}`, text })),
  );
}
