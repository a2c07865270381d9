export { renderGif } from "./gif.js";
export { renderAnimatedSvg } from "./svg.js";
