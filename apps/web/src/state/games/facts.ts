// A game as a set of facts, such as "this move is in the tree" or "it has this comment". Each has the same id in every
// copy of the game, so that a change is the facts that it added and removed.
import { Game, type GameNode, type Move, squareName } from "@halma/core";
import { hasFinished, variantWith } from "@halma/core/rules";
import { formatMove } from "@halma/notation";
import { tidy } from "@halma/notation/reading";
import { derivedId } from "./ids.js";
import {
  addComments,
  endOf,
  findOrAdd,
  type GameContent,
  nodesOf,
  settleLeadingComments,
  settleNullMove,
} from "./tree.js";

export interface Fact {
  /** `first` is the first of several variations. `ending` is a result, or its cause, that the moves do not show. */
  readonly kind: "move" | "played" | "first" | "comments" | "leadingComments" | "glyphs" | "ending" | "tag" | "play-on";
  /** In the copy that the fact was read from. Only its path counts. */
  readonly node: GameNode;
  readonly values: readonly string[];
}

/** By id. */
export type Facts = ReadonlyMap<string, Fact>;

const DERIVED_TAGS = ["Variant", "Position", "Result", "Termination"];

const pathIds = new WeakMap<GameNode, string>();

/** Chains with the same ends are one move. */
const textOf = (move: Move): string =>
  move.kind === "move" ? squareName(move.from) + squareName(move.to) : formatMove(move);

function pathIdOf(node: GameNode): string {
  const { parent, move } = node;
  const id = pathIds.get(node) ?? (parent && move ? derivedId(`${pathIdOf(parent)} ${textOf(move)}`) : "");
  pathIds.set(node, id);
  return id;
}

export function factsOf(content: GameContent): Facts {
  const { game, tags, playedPlies } = content;
  const facts = new Map<string, Fact>();
  const add = (kind: Fact["kind"], node: GameNode, ...values: string[]): void => {
    facts.set([pathIdOf(node), kind, ...values.map(tidy)].join("\n"), { kind, node, values });
  };
  const played = new Set(playedPlies === null ? [] : game.lineTo(endOf(content)));
  for (const node of nodesOf(game)) {
    add("move", node);
    if (played.has(node)) add("played", node);
    const variations = node.children.filter((child) => !played.has(child));
    if (variations.length > 1) add("first", variations[0]);
    if (node.glyphs.length > 0) add("glyphs", node, ...node.glyphs.map(String));
    for (const kind of ["comments", "leadingComments"] as const)
      for (const comment of node[kind].filter(tidy)) add(kind, node, comment);
  }
  const [result = "*", cause = ""] = [tags.get("Result"), tags.get("Termination")];
  if (result !== "*" || cause) add("ending", [...played].at(-1) ?? game.root, result, cause);
  for (const [name, value] of tags) if (!DERIVED_TAGS.includes(name)) add("tag", game.root, name, value);
  if (game.root.position.variant.playOn) add("play-on", game.root);
  return facts;
}

/** Changes a game, in place, to have these facts. Of two that exclude each other, the earlier wins. */
export function applyFacts(content: GameContent, facts: readonly Fact[]): void {
  if (facts.some(needsPlayOn) !== content.game.root.position.variant.playOn) togglePlayOn(content);
  const { game, tags } = content;
  const nodes = growTree(game, facts);
  const nextPlayed = new Map<GameNode | null, GameNode>();
  const wantedTags = new Map<string, string>();
  for (const { kind, node: source, values } of facts.toReversed()) {
    const node = nodes.get(pathIdOf(source));
    if (!node) continue;
    if (kind === "played") nextPlayed.set(node.parent, node);
    else if (kind === "ending" && values[0] !== "*") nextPlayed.delete(node);
    else if (kind === "first") game.moveToFront(node);
    else if (kind === "glyphs") node.glyphs = values.map(Number);
    else if (kind === "comments" || kind === "leadingComments") node[kind].unshift(values[0]);
    else if (kind === "tag") wantedTags.set(values[0], values[1]);
  }
  let end = game.root;
  for (let next = nextPlayed.get(null); next; next = nextPlayed.get(next)) end = next;
  game.promote(end);
  content.playedPlies = nextPlayed.has(null) ? end.ply : null;
  for (const name of tags.keys()) if (!DERIVED_TAGS.includes(name) && !wantedTags.has(name)) tags.delete(name);
  for (const [name, value] of [...wantedTags].reverse()) tags.set(name, value);
  applyEndings(tags, facts, nodes, end);
  settle(content);
}

/** Brings a changed game into the one form that its record reads back as. */
export function settle(content: GameContent): void {
  settleNullMove(content.game);
  settleLeadingComments(content);
}

/** Writes a claimed result as a comment, for when the tags can no longer hold it. */
export function noteEnding(node: GameNode, [result = "*", cause]: readonly (string | undefined)[]): void {
  if (result !== "*") addComments(node, [cause ? `${result}, ${cause}` : result]);
}

export function clearEnding(tags: Map<string, string>): void {
  if (tags.has("Result")) tags.set("Result", "*");
  tags.delete("Termination");
}

/** Gives a game an empty tree under the other setting of `play-on`, since every position names its variant. */
function togglePlayOn(content: GameContent): void {
  const { position } = content.game.root;
  const variant = variantWith(position.variant, { "play-on": position.variant.playOn ? "off" : "on" });
  content.game = new Game({ ...position, variant, places: null });
}

function needsPlayOn({ kind, node: { parent } }: Fact): boolean {
  return kind === "play-on" || (parent?.position.variant.playOn === true && parent.position.done.some(hasFinished));
}

/** Leaves the nodes that the facts are about and those that lead to them, in order and without notes. Returns them by path. */
function growTree(game: Game, facts: readonly Fact[]): Map<string, GameNode> {
  const nodes = new Map([[pathIdOf(game.root), game.root]]);
  for (const { kind, node: source } of facts) {
    if (kind === "first") continue;
    const missing: GameNode[] = [];
    let known = source;
    for (; known.parent && !nodes.has(pathIdOf(known)); known = known.parent) missing.push(known);
    let node = nodes.get(pathIdOf(known)) ?? game.root;
    for (const step of missing.reverse()) {
      node = findOrAdd(game, node, step.move as Move);
      nodes.set(pathIdOf(step), node);
    }
  }
  const kept = new Set(nodes.values());
  for (const node of [...kept].reverse()) {
    for (const child of node.children.filter((some) => !kept.has(some))) game.remove(child);
    Object.assign(node, { comments: [], leadingComments: [], glyphs: [] });
    if (node.parent) game.moveToFront(node);
  }
  return nodes;
}

function applyEndings(
  tags: Map<string, string>,
  facts: readonly Fact[],
  nodes: ReadonlyMap<string, GameNode>,
  end: GameNode,
): void {
  const endings = facts.filter(({ kind }) => kind === "ending");
  const holding = endings.find(({ node }) => nodes.get(pathIdOf(node)) === end);
  const [result = "*", cause] = holding?.values ?? [];
  if (result !== "*" || tags.has("Result")) tags.set("Result", result);
  if (cause) tags.set("Termination", cause);
  else tags.delete("Termination");
  for (const { node, values } of endings) {
    const last = nodes.get(pathIdOf(node)) ?? end;
    if (last !== end || values[0] !== result) noteEnding(last, values);
  }
}
