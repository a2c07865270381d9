// The published types must not lead here, since users have no valibot.
import { fail } from "@halma/core/errors";
import * as v from "valibot";

/** Stored data that fits a schema, or an error that names the field that does not. */
export function parseWithSchema<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault = issue.input === undefined ? "is missing" : `is wrong (${issue.message.slice(0, 100)})`;
  return fail("bad-data", `${v.getDotPath(issue) ?? "the content"} ${fault}`);
}
