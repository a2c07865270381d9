export { corrected, type Mean, NORMAL_95, type Rate, Sample, SIGNIFICANT, twoSidedChance } from "./estimates.js";
export { scoreOf } from "./match.js";
export { Ratings } from "./ratings.js";
export { evaluateSprt, parseSprt } from "./sprt.js";
