/** Where this copy of the hub keeps its own files. */
export interface Installation {
  readonly migrations: string;
  readonly workerFile: string;
  /** The program of the thread that runs pages, the API and jobs. */
  readonly appFile: string;
  readonly clientFile: string;
  /** Next's standalone output, or the checkout in development. */
  readonly web: string;
  readonly dev: boolean;
}
