import { redraw } from "../../ui/view.js";
import type { Address } from "../address.js";
import { LiveGame } from "./live-game.js";

let visited: LiveGame | undefined;

/** The room that this tab is in. */
export const visitedRoom = (): LiveGame | undefined => visited;

/** Enters the room at an address, or leaves the last one. From Analysis or the Library a player still hears of it. */
export function followAddress({ page, rest }: Address): void {
  if (page === "analyse" || page === "library") return;
  // A chat program may take the full stop after a link for part of it.
  const name = page === "room" ? /^\w*/.exec(rest.toLowerCase())?.[0] : undefined;
  if (name === visited?.name) return;
  visited?.leave();
  visited = name === undefined ? undefined : new LiveGame(name, redraw);
}
