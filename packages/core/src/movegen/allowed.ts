import { SEAT_TABLE_SIZE, type Seat, tableIndex } from "../seat.js";
import { NO_SQUARE, type Square } from "../square.js";
import { DIRECTIONS } from "../topology/directions.js";
import { type Topology, topologyOf } from "../topology/topology.js";
import { seatsOf, type Variant } from "../variant.js";

const cache = new WeakMap<Topology, Uint16Array>();

/**
 * By `tableIndex`: the directions in which the edges and the goal lock allow a step (low byte) and a short jump
 * (high byte).
 */
export function allowedDirections(variant: Variant): Uint16Array {
  const topology = topologyOf(variant);
  const allowed = cache.get(topology) ?? tabulate(variant, topology);
  cache.set(topology, allowed);
  return allowed;
}

function tabulate(variant: Variant, topology: Topology): Uint16Array {
  const { goalOwner } = topology;

  function directionsFrom(seat: Seat, from: Square, kind: "step" | "jump", isLocked: boolean): number {
    let set = 0;
    for (let direction = 0; direction < variant.directions; direction++) {
      const next = topology.neighbour(from, direction);
      const to = kind === "step" ? next : topology.neighbour(next, direction);
      if (to === NO_SQUARE) continue;
      const leavesGoal = goalOwner[from] === seat && goalOwner[to] !== seat;
      if (!(isLocked && leavesGoal)) set |= 1 << direction;
    }
    return set;
  }

  const allowed = new Uint16Array(SEAT_TABLE_SIZE);
  for (const seat of seatsOf(variant)) {
    for (const from of topology.squares) {
      const steps = directionsFrom(seat, from, "step", variant.lock !== "off");
      const jumps = directionsFrom(seat, from, "jump", variant.lock === "hop");
      allowed[tableIndex(seat, from)] = steps | (jumps << DIRECTIONS.length);
    }
  }
  return allowed;
}
