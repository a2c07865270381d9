// Plots need a large library, so the page has an entry of its own, html.ts, which is loaded only when needed.
export { summaryCsv } from "./csv.js";
export { crosstableOf, headlineOf, percent, standingsOf, verdictsOf } from "./wording.js";
