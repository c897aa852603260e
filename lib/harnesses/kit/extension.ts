import type { TreeEntry, TreeFile } from "@/lib/core/files/tree";

/** A name that must be unique in an extension. Beside `skill` and `server`, kinds are the harness's own. */
export interface NameInPlugin {
  readonly kind: string;
  readonly name: string;
}

export interface MergedPlugin {
  /** Unique in the collection. */
  readonly name: string;
  /** Its bundle for this harness, in the plugin form. */
  readonly files: readonly TreeFile[];
  /** The permanent name in this collection of something that `namesIn` listed. */
  servedName(own: NameInPlugin): string;
}

/** What one plugin adds to an extension. */
export interface PluginPart<File extends TreeEntry = TreeFile> {
  /** At their paths in the extension. No other part has any of them. */
  readonly files: readonly File[];
  /** The folders that hold this part's files alone. None lies in another. */
  readonly folders: readonly string[];
  /** What it asks of the files that all parts have in common, as plain data that only the harness reads. */
  readonly declared: unknown;
}

export interface MergedCollection {
  /** `{team}-{collection}`. */
  readonly name: string;
  readonly description: string;
  /** In the order that their plugins joined the collection. There may be none. */
  readonly parts: readonly PluginPart<TreeEntry>[];
}

/**
 * How a harness without marketplaces receives a whole collection as one plugin. It takes one plugin at a time, so
 * that nobody holds a whole collection's bytes. It must lose nothing: an approver has seen only the notes of each
 * plugin's own bundle.
 */
export interface Extension {
  namesIn(files: readonly TreeFile[]): NameInPlugin[];
  partOf(plugin: MergedPlugin, extensionName: string): PluginPart;
  /** The same input must give the same bytes, and other bytes another version in the manifest. */
  commonFiles(whole: MergedCollection): TreeFile[];
}
