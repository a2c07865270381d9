// Pages need two large libraries, so they have an entry of their own, which is loaded only when needed.
export { figureSvg } from "./figure-markup.js";
export { SITE_MARK } from "./site/layout.js";
export { Site } from "./site/site.js";
export { studyHtml } from "./study/html.js";
export { tournamentHtml } from "./tournament/html.js";
