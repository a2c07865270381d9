import type { GameNode, Move, Position } from "@halma/core";
import { moverOf } from "@halma/core/rules";
import { formatMove } from "@halma/notation";
import { SEAT_COLOURS, textsOf } from "@halma/notation/diagram";
import { html, nothing, type TemplateResult } from "lit";

/** A very long game is listed only this many plies either way, so that a move stays quick to draw. */
const LISTED_PLIES = 400;
const MAX_MOVES = 2000;

export interface MoveListState {
  readonly current: GameNode;
  /** `flow` writes the main line as running text. `table` gives each seat a column of a CSS grid, or six seats three. */
  readonly layout: "flow" | "table";
  readonly hasComments: boolean;
  /** The moves to list after a node: the main one, then its variations. */
  childrenOf(node: GameNode): readonly GameNode[];
  /** Where the main line ends, if all that follows are variations. */
  readonly end?: GameNode;
  /** How a move is written, and any class for it. */
  describe(node: GameNode, move: Move): { readonly text: string; readonly className?: string };
  /** The move that the Tab key stops on, if any does. */
  readonly tabStop?: GameNode;
  pick(node: GameNode): void;
}

/** A game's moves, comments and variations. Each element has a class and a part, for either kind of style sheet. */
export function moveListView(state: MoveListState): unknown[] {
  const { current, childrenOf } = state;
  let listed = 0;

  const shown = (comments: readonly string[]): string[] => (state.hasComments ? textsOf(comments) : []);

  function commentsView(comments: readonly string[]): TemplateResult[] {
    return shown(comments).map((text) => html`<span part="comment" class="comment">${text}</span> `);
  }

  function entryView(node: GameNode, number: string, column?: string): unknown {
    const { parent, move } = node;
    if (!parent || !move) return nothing;
    const { text, className = "" } = state.describe(node, move);
    return html`${commentsView(node.leadingComments)}<button
      part="move"
      class="move seat-${moverOf(move, parent.position.turn)} ${className}"
      style=${column ? `grid-column: ${column}; --colour: ${SEAT_COLOURS[moverOf(move, parent.position.turn)].fill}` : nothing}
      title=${text.startsWith(formatMove(move)) ? nothing : formatMove(move)}
      tabindex=${node === state.tabStop ? 0 : -1}
      aria-current=${node === current ? "true" : nothing}
      @click=${() => state.pick(node)}
    >${number ? html`<small>${number}</small>` : nothing}${text}</button> ${commentsView(node.comments)}`;
  }

  function flowEntry(node: GameNode, { turn, round, variant }: Position, isResumed: boolean): unknown {
    const resumedNumber = isResumed ? `${round}… ` : "";
    return entryView(node, turn === variant.first ? `${round}. ` : resumedNumber);
  }

  /** A withdrawal has no column, and takes a whole row. */
  function tableEntry(node: GameNode, before: Position, isResumed: boolean): unknown {
    if (node.move && "seat" in node.move) return entryView(node, "", "2 / -1");
    const { turn, round, variant } = before;
    const followsWithdrawal = node.parent?.move && "seat" in node.parent.move;
    const opensRow = isResumed || followsWithdrawal || node.parent?.parent?.position.round !== round;
    const order = (turn - variant.first + variant.players) % variant.players;
    const column = variant.players > 4 ? order % 3 : order;
    return [opensRow ? html`<span class="round">${round}</span>` : nothing, entryView(node, "", String(column + 2))];
  }

  function lineAfter(first: GameNode, entry: typeof flowEntry, startsResumed: boolean): unknown[] {
    const parts: unknown[] = [];
    let isResumed = startsResumed;
    for (let node = first; node.ply < current.ply + LISTED_PLIES && listed++ < MAX_MOVES; ) {
      const main = node === state.end ? undefined : childrenOf(node).at(0);
      const others = childrenOf(node).filter((child) => child !== main);
      const { position } = node;
      const variations = others.map(
        (other) =>
          html`<div part="variation" class="variation">${flowEntry(other, position, true)}${lineAfter(other, flowEntry, false)}</div>`,
      );
      parts.push([main && entry(main, position, isResumed), variations]);
      if (!main) break;
      isResumed = others.length > 0 || shown(main.comments).length > 0;
      node = main;
    }
    return parts;
  }

  let start = current;
  while (start.parent && start.ply > current.ply - LISTED_PLIES) start = start.parent;
  const entry = state.layout === "table" ? tableEntry : flowEntry;
  return [commentsView(start.parent ? ["…"] : start.comments), lineAfter(start, entry, true)];
}
