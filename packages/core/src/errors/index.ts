export { checkArgument } from "./arguments.js";
export type { ErrorCode, RefusalCode } from "./codes.js";
export {
  createError,
  fail,
  isHalmaError,
  messageOf,
  quote,
  withoutControls,
} from "./halma-error.js";
export { nearestChoice, plural, suggest } from "./wording.js";
