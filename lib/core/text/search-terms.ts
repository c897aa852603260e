/** Scripts that put no spaces between words. Their terms are single characters and neighbouring pairs. */
const UNSPACED =
  "\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const LETTER = "[\\p{L}\\p{M}\\p{N}]";
const RUN = new RegExp(`(?:(?=[${UNSPACED}])${LETTER})+|(?:(?![${UNSPACED}])${LETTER})+`, "gu");
const MAX_WORD_LENGTH = 64;
/** Shorter words have too many neighbours for a guess to help. */
const MIN_FUZZY_LENGTH = 4;

/** Without case or accents, and with full-width and ligature forms spelt plainly. */
function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();
}

function pairsOf(characters: readonly string[]): string[] {
  return characters.slice(1).map((character, index) => `${characters[index]}${character}`);
}

export interface Terms {
  /** Of scripts with spaces. They can be stemmed, completed and misspelt. */
  readonly words: string[];
  readonly grams: string[];
}

function termsOf(text: string, gramsOf: (characters: string[]) => string[]): Terms {
  const words = new Set<string>();
  const grams = new Set<string>();
  for (const [run] of fold(text).matchAll(RUN)) {
    if (IS_UNSPACED.test(run)) for (const gram of gramsOf([...run])) grams.add(gram);
    else if (run.length <= MAX_WORD_LENGTH) words.add(run);
  }
  return { words: [...words], grams: [...grams] };
}

export function termsToIndex(text: string): Terms {
  return termsOf(text, (characters) => [...characters, ...pairsOf(characters)]);
}

/** All of these must be found. */
export function termsToFind(query: string): Terms {
  return termsOf(query, (characters) => (characters.length > 1 ? pairsOf(characters) : characters));
}

/**
 * The word, and each way to drop one of its letters. Two words share one of these when a letter is missing,
 * extra, wrong or swapped, so an ordinary index finds typos and Postgres needs no extension.
 */
export function nearSpellings(word: string): string[] {
  const letters = [...word];
  if (letters.length < MIN_FUZZY_LENGTH) return [`~${word}`];
  return [word, ...letters.map((_, index) => letters.toSpliced(index, 1).join(""))].map((each) => `~${each}`);
}
