export { type Mean, type Rate, Sample } from "./estimates.js";
export { scoreOf } from "./match.js";
export { Ratings } from "./ratings.js";
export { evaluateSprt, parseSprt } from "./sprt.js";
