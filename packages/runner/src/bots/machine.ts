// What a run asks of the machine that plays it.
import { refuse } from "@halma/node/failure";
import { type Conditions, parseEngine } from "@halma/tournament/settings";
import { checkSandbox } from "./sandbox.js";
import { CAN_MEASURE } from "./usage.js";

type MachineConditions = Pick<Conditions, "clockKind" | "memory">;

/** A run that has games keeps its own, whatever today's defaults are. */
export function machineConditionsOf(
  args: { readonly clockKind?: Conditions["clockKind"]; readonly memory?: number },
  engines: readonly string[],
  earlier?: Conditions,
): MachineConditions {
  const hasCourseBots = engines.some((engine) => parseEngine(engine).kind === "course");
  const usual = hasCourseBots && CAN_MEASURE ? "course-cpu" : undefined;
  const isAsBefore = earlier && (args.clockKind === undefined || args.clockKind === (earlier.clockKind ?? "wall"));
  const clockKind = isAsBefore ? earlier.clockKind : (args.clockKind ?? usual);
  const memory = args.memory ?? earlier?.memory;
  return { ...(clockKind && { clockKind }), ...(memory && { memory }) };
}

/** Refuses, before any bot starts, a run that this machine cannot play as it should be played. */
export async function checkMachine(
  { engines, clockKind = "wall" }: Conditions,
  { sandbox }: { readonly sandbox?: boolean },
): Promise<void> {
  if (clockKind !== "wall" && !CAN_MEASURE)
    refuse("CPU time can be measured only on Linux; begin the run with --clock-kind wall");
  if (sandbox !== false && engines.some((engine) => parseEngine(engine).isSandboxed)) await checkSandbox();
}
