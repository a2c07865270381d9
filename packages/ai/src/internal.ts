// For the other packages of this repository. Not published, so free to change.

export { Analyser } from "./analyse.js";
export type { Bot } from "./bots/bot.js";
export { GreedyBot } from "./bots/greedy.js";
export { OpeningBot } from "./bots/opening.js";
export { RandomBot } from "./bots/random.js";
export { SearchBot } from "./bots/search.js";
export { SpoilerBot } from "./bots/spoiler.js";
export { limitsForClock } from "./clock.js";
