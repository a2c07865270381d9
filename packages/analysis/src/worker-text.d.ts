/** The worker's whole script. The build writes this module; the embed script uses script-source.ts instead. */
export declare function loadWorkerSource(): Promise<string>;
