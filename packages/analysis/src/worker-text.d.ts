/** The worker's whole script, which build.mjs writes. */
declare const text: string;
export default text;
