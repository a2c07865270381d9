export { percent } from "./numbers.js";
export { GameSheet, studyCsv } from "./study/csv.js";
export { comparisonOf, correctedChances, isRotated } from "./study/tables.js";
export { methodOf, studyVerdictsOf } from "./study/wording.js";
export { summaryCsv } from "./tournament/csv.js";
export { crosstableOf, headlineOf, standingsOf, verdictsOf } from "./tournament/wording.js";
