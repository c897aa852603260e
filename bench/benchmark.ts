import type { HubOptions, HubProcess } from "@/test/hub-process";

/** A row of the page's summary. */
export interface Aim {
  readonly measure: string;
  /** In words, such as "15 times Verdaccio's rate". */
  readonly aim: string;
  /** The figure to set against it, such as "21.4 times". */
  readonly measured: string;
  readonly held: boolean;
}

export interface Section {
  readonly aims: readonly Aim[];
  /** Figures and method, under one or more `##` headings. */
  readonly markdown: string;
}

export interface BenchOptions {
  /** Only to see that a benchmark runs. Its figures mean nothing. */
  readonly small?: boolean;
}

export interface BenchContext extends BenchOptions {
  /** A folder of the benchmark's own. */
  readonly scratch: string;
  /** A hub with its own Postgres, whose memory is watched. It is stopped when the benchmark ends. */
  startHub(options?: HubOptions): Promise<HubProcess>;
  /** Tells whoever runs the benchmark what is happening. */
  say(step: string): void;
}

export type Benchmark = (context: BenchContext) => Promise<Section>;
