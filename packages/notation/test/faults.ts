import { HalmaError } from "@halma/core";

/** The error that `read` throws. Anything else, success included, fails the test. */
export function faultOf(read: () => unknown): HalmaError {
  try {
    read();
  } catch (error) {
    if (error instanceof HalmaError) return error;
    throw error;
  }
  throw new Error("the text was accepted");
}
