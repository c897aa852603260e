// Folders that belong to a repository, and not to what it publishes.

const SAMPLES =
  /(^|\/)(_*templates?|_*fixtures_*|testdata|_*tests?_*|examples?|samples?|skeleton|boilerplate|template-skill|skill-template)\//i;

/** Whether the path lies in a folder of templates, examples or test data. */
export const isSample = (path: string) => SAMPLES.test(path);

/** At the top of a repository. */
export const FOR_CONTRIBUTORS =
  /^(tests?|__tests__|spec|e2e|docs?|website|\.github|\.gitlab|\.circleci|\.devcontainer)\//;
