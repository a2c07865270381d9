import { setImmediate } from "node:timers/promises";
import { type GameNode, legalMoves, type Move, parseVariant, startPosition } from "@halma/core";
import { formatMove, formatRecord } from "@halma/notation";
import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import type { AppStore } from "../src/state/app-store.js";
import { addressLinkOf, type Bookmark, bookmarkOf, findGame } from "../src/state/find-game.js";
import { OpenGame } from "../src/state/games/open-game.js";
import { fromSaved, toSaved } from "../src/state/games/saved-game.js";
import { beginByLink, sharedWhole } from "../src/state/games/sharing.js";
import type { UndoStep } from "../src/state/undo-history.js";
import { exportAll, importFiles, newBrowser, newTab, settle } from "./tabs.js";

afterAll(() => vi.unstubAllGlobals());

const START = startPosition(parseVariant("8x8:size=5:camp=2-1"));

const textOf = (moves: readonly Move[]): string => moves.map(formatMove).join(" ");
const playOf = (open: OpenGame): string => `${textOf(open.moves)} ${open.places}`;
const exportsOf = (open: OpenGame): string[] => [formatRecord(sharedWhole(open)), addressLinkOf(open)];

function nodesOf({ game }: OpenGame): GameNode[] {
  const nodes = [game.root];
  for (const node of nodes) nodes.push(...node.children);
  return nodes;
}

/** Every line of the tree, and each claimed result with the line that it ends. */
function factsOf(open: OpenGame): Set<string> {
  const facts = new Set<string>();
  for (const node of nodesOf(open)) {
    const line = textOf(open.game.lineTo(node).flatMap(({ move }) => move ?? []));
    facts.add(line);
    const isClaimed = node === open.end && open.claimedResult === "1-0";
    if (isClaimed || node.comments.some((comment) => comment.startsWith("1-0"))) facts.add(`${line} 1-0`);
  }
  return facts;
}

/** Two tabs, and what their library owes its user. */
class Visit {
  readonly tabs = [newTab(), newTab()];
  /** By game, the lines that were played and the results that were imported. */
  readonly owed = new Map<string, Set<string>>();
  readonly links: string[] = [];
  readonly files: string[] = [];
  readonly takeBacks = new Set<UndoStep | undefined>();

  /** A tab that has not heard of a removal cannot undo it by holding, or making, the same moves. */
  readonly unheard = new Set<string>();

  owe(open: OpenGame): void {
    const facts = this.owed.get(open.id) ?? new Set();
    if (!this.unheard.has(textOf(open.moves))) facts.add(textOf(open.moves));
    if (open.claimedResult) facts.add(`${textOf(open.moves)} ${open.claimedResult}`);
    this.owed.set(open.id, facts);
  }

  /** What the user removes on purpose is no longer owed. */
  async discard(tab: AppStore, act: () => unknown): Promise<void> {
    const before = factsOf(tab.open);
    const done = act();
    const after = factsOf(tab.open);
    for (const fact of before)
      if (!after.has(fact)) {
        this.owed.get(tab.open.id)?.delete(fact);
        this.unheard.add(fact);
      }
    this.owe(tab.open);
    await done;
  }

  async reopen(index: number, link: string, bookmark?: Bookmark): Promise<void> {
    await this.tabs[index].library.close();
    const tab = newTab();
    const address = { page: "play", rest: link } as const;
    tab.restore(address, await findGame(tab, address, bookmark));
    this.tabs[index] = tab;
  }
}

type Action = (visit: Visit, tab: AppStore, pick: <Item>(items: readonly Item[]) => Item) => unknown;

function analysis(edit: (open: OpenGame, node: GameNode, pick: Parameters<Action>[2]) => unknown): Action {
  return (visit, tab, pick) =>
    visit.discard(tab, () => {
      const before = playOf(tab.open);
      tab.editUndoably((open) => edit(open, pick(nodesOf(open)), pick));
      expect(playOf(tab.open)).toBe(before);
    });
}

function stepThroughHistory(way: "undo" | "redo"): Action {
  return (visit, tab) => {
    const { history, open } = tab;
    const step = way === "undo" ? history.lastDone(open.id) : history.lastUndone(open.id);
    if (!step) return;
    const before = textOf(open.moves);
    return visit.discard(tab, () => {
      const done = history[way](step);
      if (!visit.takeBacks.has(step)) expect(textOf(open.moves).slice(0, before.length)).toBe(before);
      return done;
    });
  };
}

const ACTIONS = {
  start(visit, tab, pick) {
    const open = OpenGame.from(START, [0, 0]);
    tab.keep("play", pick([true, false]) ? beginByLink(open, 0) : open);
    visit.owe(open);
  },
  async importFinished(visit, tab, pick) {
    const move = formatMove(pick(legalMoves(START)));
    await importFiles(tab, `[Variant "${START.variant.name}"] 1. ${move} 1-0`);
    if (!visit.owed.has(tab.open.id)) visit.owe(tab.open);
  },
  play(visit, tab, pick) {
    const { end, places } = tab.open;
    if (places) return;
    const resignation = { kind: "resigns", seat: end.position.turn } as const;
    tab.edit((open) => open.play(pick([...legalMoves(end.position), resignation])));
    visit.owe(tab.open);
  },
  takeBack(visit, tab) {
    const { beforeLastChoice: target, places, id } = tab.open;
    if (!target) return;
    const act = (): void => {
      tab.editUndoably((open) => open.takeBackTo(target));
      visit.takeBacks.add(tab.history.lastDone(id));
    };
    // The ending of a finished game stays owed.
    return places ? act() : visit.discard(tab, act);
  },
  explore: analysis((open, node, pick) => {
    open.view.current = node;
    if (!node.position.places) open.explore(pick(legalMoves(node.position)));
  }),
  comment: analysis((_, node, pick) => node.comments.push(pick(["good", "why?", "a } b"]))),
  promote: analysis((open, node) => open.promote(node)),
  remove: analysis((open, node) => open.wasPlayed(node) || !node.parent || open.game.remove(node)),
  undo: stepThroughHistory("undo"),
  redo: stepThroughHistory("redo"),
  async deleteAndUndo(visit, tab) {
    await settle(visit.tabs);
    const { id } = tab.open;
    const [summary] = (await tab.library.summaries()).filter((some) => some.id === id);
    await tab.deleteGame(summary);
    await vi.waitUntil(() => tab.open.id !== id, { interval: 1 });
    await tab.history.undo(tab.history.lastDone("library") as UndoStep);
  },
  keepLink: (visit, tab) => visit.links.push(addressLinkOf(tab.open)),
  keepRecord: (visit, tab) => visit.files.push(formatRecord(sharedWhole(tab.open))),
  keepBackup: async (visit, tab) => visit.files.push(await exportAll(tab)),
  reload: (visit, tab) => visit.reopen(visit.tabs.indexOf(tab), addressLinkOf(tab.open), bookmarkOf(tab.open)),
  async openInOtherTab(visit, tab) {
    await tab.library.summaries();
    await visit.reopen(1 - visit.tabs.indexOf(tab), addressLinkOf(tab.open));
  },
  async openOldLink(visit, tab, pick) {
    await settle(visit.tabs);
    if (visit.links.length > 0) await visit.reopen(visit.tabs.indexOf(tab), pick(visit.links));
  },
  async importAgain(visit, tab, pick) {
    await settle(visit.tabs);
    if (visit.files.length > 0) expect((await importFiles(tab, pick(visit.files))).faults).toEqual([]);
  },
  async settle(visit) {
    await settle(visit.tabs);
    visit.unheard.clear();
  },
} satisfies Record<string, Action>;

const NAMES = Object.keys(ACTIONS) as (keyof typeof ACTIONS)[];
const steps = fc.record({
  name: fc.oneof(
    { arbitrary: fc.constantFrom(...NAMES), weight: 3 },
    { arbitrary: fc.constant("play" as const), weight: 1 },
  ),
  tab: fc.nat(1),
  choice: fc.nat(999),
});

test("no sequence of plays, edits, undos, reloads, tabs and imports loses a move or a result, or doubles a game", () =>
  fc.assert(
    fc.asyncProperty(fc.array(steps, { minLength: 10, maxLength: 60, size: "max" }), async (sequence) => {
      newBrowser();
      const visit = new Visit();
      for (const { name, tab: index, choice } of sequence) {
        const tab = visit.tabs[index];
        const pick = <Item>(items: readonly Item[]): Item => items[choice % items.length];
        if (tab.open.isBlank) ACTIONS.start(visit, tab, pick);
        await (ACTIONS[name] as Action)(visit, tab, pick);
        // What a tab exports must not depend on whether it changed the game itself or read it from storage.
        expect(exportsOf(tab.open)).toEqual(exportsOf(fromSaved(toSaved(tab.open))));
      }
      await settle(visit.tabs);
      const fresh = newTab();
      expect((await fresh.library.summaries()).map(({ id }) => id).sort()).toEqual([...visit.owed.keys()].sort());
      for (const [id, owed] of visit.owed) {
        const stored = (await fresh.library.open(id)) as OpenGame;
        expect([...factsOf(stored)]).toEqual(expect.arrayContaining([...owed]));
        for (const { open } of visit.tabs) if (open.id === id) expect(playOf(open)).toBe(playOf(stored));
      }
      const backup = await exportAll(fresh);
      newBrowser();
      const elsewhere = newTab();
      await importFiles(elsewhere, backup);
      await importFiles(elsewhere, backup);
      expect(await exportAll(elsewhere)).toBe(backup);
    }),
    { numRuns: 100 },
  ));

test("a merge changes the tree in place, and the page hears of it before any move can be made", async () => {
  newBrowser();
  const [first, second] = [newTab(), newTab()];
  first.keep("play", OpenGame.from(START, [0, 0]));
  await settle([first]);
  second.go("play", (await second.library.open(first.open.id)) as OpenGame);
  const [one, other] = legalMoves(START);
  first.edit((open) => open.play(one));
  await first.library.summaries();

  let shown = second.open.end;
  second.addEventListener("change", () => {
    shown = second.open.end;
  });
  second.edit((open) => open.play(other));
  const own = shown;
  // A click or an engine's answer may come between any two tasks, also while the merged game is being written.
  while (second.open.revision <= first.open.revision) {
    await setImmediate();
    expect(shown).toBe(second.open.end);
  }
  expect(second.open.moves).toEqual([one]);
  expect(second.open.game.root.children[1]).toBe(own);
});
