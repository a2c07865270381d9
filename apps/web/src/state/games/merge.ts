// How copies of a game come together, and how an edit is undone. Both change the game in place.
import { type GameNode, type Move, sameMove } from "@halma/core";
import { moverOf } from "@halma/core/rules";
import { formatPosition } from "@halma/notation";
import { type Facts, factsOf } from "./facts.js";
import { laterClock, shiftedClock } from "./game-clock.js";
import type { GameClock, OpenGame } from "./open-game.js";

/** How the moves of another copy of a game stand to those of this one. */
export type Relation = "same" | "behind" | "ahead" | "diverged";

/** How many moves two copies share from the start. */
export function sharedPlies({ moves }: OpenGame, { moves: others }: OpenGame): number {
  const parting = moves.findIndex((move, index) => index >= others.length || !sameMove(move, others[index]));
  return parting < 0 ? moves.length : parting;
}

export function relationOf(other: OpenGame, open: OpenGame): Relation {
  const shared = sharedPlies(open, other);
  if (shared === other.end.ply) return shared === open.end.ply ? "same" : "behind";
  return shared === open.end.ply ? "ahead" : "diverged";
}

/** Whether the moves of one can be played in the other. Playing on for the places changes no earlier move. */
export function haveSameStart(one: OpenGame, other: OpenGame): boolean {
  const startOf = ({ variant, game }: OpenGame): string =>
    `${variant.name.replace(/:play-on=\w+/, "")} ${formatPosition(game.root.position)}`;
  return startOf(one) === startOf(other);
}

/**
 * Gives a game what another copy has added, and takes from it what that has removed. Where both have put something else in
 * one place, such as a played move or the title, `preferred` wins. A move that loses its place stays as a variation.
 */
export function merge(open: OpenGame, other: OpenGame, preferred: OpenGame = open): void {
  const [own, others] = [factsOf(open), factsOf(other)];
  function holds(id: string): boolean {
    if (own.has(id) && others.has(id)) return true;
    const [holder, lacker] = own.has(id) ? [open, other] : [other, open];
    const removed = lacker.removals.countOf(id);
    return removed === 0 || holder.removals.countOf(id) >= removed;
  }
  const all = new Map(preferred === open ? [...own, ...others] : [...others, ...own]);
  const hadSameMoves = relationOf(other, open) === "same";
  open.setFacts([...all].flatMap(([id, fact]) => (holds(id) ? fact : [])));
  open.removals.join(other.removals);
  const relation = relationOf(other, open);
  if (relation === "same")
    open.clock = hadSameMoves ? laterClock(open.clock, other.clock) : (other.clock ?? open.clock);
  if (other.reviewed.length > open.review().size && relation !== "diverged") open.reviewed = other.reviewed;
  open.versions = [...new Set([...open.versions, ...other.versions])];
}

/** Every tab runs the game's engines. Their answers to a position that play has left meanwhile are nobody's loss. */
function dropLateAnswers(open: OpenGame, stored: OpenGame): void {
  const { line, levels, game } = open;
  const shared = sharedPlies(open, stored);
  const isBareAnswer = ({ parent, move, children, comments, ply }: GameNode): boolean =>
    levels[moverOf(move as Move, parent?.position.turn ?? 0)] > 0 &&
    comments.length === 0 &&
    children.every((child) => child === line[ply + 1]);
  const asked = line.findLast((node) => node.ply <= shared || !isBareAnswer(node)) ?? game.root;
  const isStillAsked = asked.ply === shared && stored.end.ply === shared;
  if (!open.isPlayed || asked === open.end || isStillAsked) return;
  if (open.view.current === open.end) open.view.current = asked;
  game.remove(line[asked.ply + 1]);
  open.playedPlies = asked.ply;
}

/** Joins what another tab stored meanwhile to a game that was changed in this one. */
export function mergeStored(open: OpenGame, stored: OpenGame): void {
  dropLateAnswers(open, stored);
  merge(open, stored, stored);
  open.revision = stored.revision;
  open.edited = Math.max(open.edited, stored.edited + 1);
}

/** Makes a game the same as its stored copy. The view stays. */
export function catchUp(open: OpenGame, stored: OpenGame): void {
  const { game: _game, tags, view: _view, ...details } = stored;
  open.setFacts([...factsOf(stored).values()]);
  open.tags.clear();
  for (const [name, value] of tags) open.tags.set(name, value);
  Object.assign(open, details);
}

/** A game before or after an edit. */
export interface Snapshot {
  readonly facts: Facts;
  readonly shown: readonly Move[];
  readonly clock: GameClock | null;
}

export function snapshotOf(open: OpenGame): Snapshot {
  return { facts: factsOf(open), shown: open.game.pathTo(open.view.current), clock: open.clock };
}

export const haveSameFacts = (one: Facts, other: Facts): boolean =>
  one.size === other.size && [...one.keys()].every((id) => other.has(id));

const playOf = (facts: Facts): Facts => new Map([...facts].filter(([, { kind }]) => kind === "played"));

/** Makes the change that leads from one snapshot to another. Later changes stay, and so does play that has gone on. */
export function replayChange(open: OpenGame, from: Snapshot, to: Snapshot): void {
  const now = factsOf(open);
  const hasPlayGoneOn = !haveSameFacts(playOf(now), playOf(from.facts));
  const facts = [...new Map([...to.facts, ...now])].filter(([id, { kind }]) => {
    const isChanged = from.facts.has(id) !== to.facts.has(id) && !(kind === "played" && hasPlayGoneOn);
    return isChanged ? to.facts.has(id) : now.has(id);
  });
  // An ending that comes back must not stop the moves that have been played since.
  const playedFirst = hasPlayGoneOn ? playOf(now) : [];
  open.setFacts([...new Map([...playedFirst, ...facts]).values()]);
  if (hasPlayGoneOn) return;
  if (!haveSameFacts(playOf(from.facts), playOf(to.facts))) open.clock = shiftedClock(open.clock, from.clock, to.clock);
  open.show(to.shown);
}
