/** The fields with which a marketplace entry defines part of a plugin, and the `harness` whose marketplace it was. */
export const ENTRY_FILE = ".skillcrib/entry.json";
