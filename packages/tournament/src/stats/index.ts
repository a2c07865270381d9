export { scoreOf } from "./crosstable.js";
export { type Mean, type Rate, Sample } from "./estimates.js";
export { Ratings } from "./ratings.js";
export { evaluateSprt, parseSprt } from "./sprt.js";
