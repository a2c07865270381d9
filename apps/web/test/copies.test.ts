// One game in several tabs and browsers.
import { type GameNode, legalMoves, parseVariant, startPosition } from "@halma/core";
import { formatMove, formatRecord } from "@halma/notation";
import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import type { AppStore } from "../src/state/app-store.js";
import { addressLinkOf, findGame } from "../src/state/find-game.js";
import { OpenGame } from "../src/state/games/open-game.js";
import { nodesOf } from "../src/state/games/tree.js";
import { importFiles, newBrowser, newTab, settle } from "./tabs.js";

afterAll(() => vi.unstubAllGlobals());

const START = startPosition(parseVariant("8x8:size=6:camp=2-1"));

const textOf = ({ open }: AppStore): string => formatRecord(open.record).split("\n\n")[1].trim();
const commentsOf = ({ open }: AppStore): string[] => nodesOf(open.game).flatMap(({ comments }) => comments);
const pathOf = ({ open }: AppStore, node: GameNode): string => open.game.pathTo(node).map(formatMove).join(" ");
const firstMoveOf = (open: OpenGame): void => open.play(legalMoves(open.end.position)[0]);

async function openLink(tab: AppStore, link: string): Promise<AppStore> {
  const address = { page: "analyse", rest: link } as const;
  tab.restore(address, await findGame(tab, address));
  await tab.library.summaries();
  return tab;
}

/** Two tabs of one browser and one of another, all with the same game. */
async function threeTabs(levels = [0, 0]): Promise<AppStore[]> {
  newBrowser();
  const first = newTab();
  first.keep("play", OpenGame.from(START, levels));
  await settle([first]);
  const link = addressLinkOf(first.open);
  const second = await openLink(newTab(), link);
  newBrowser([first, second]);
  return [first, second, await openLink(newTab(), link)];
}

const ACTIONS = ["play", "play", "take back", "explore", "write", "write", "correct", "correct", "delete"] as const;
const EXCHANGES = ["save", "settle", "send", "receive"] as const;
const step = fc.record({ name: fc.constantFrom(...ACTIONS, ...EXCHANGES), tab: fc.nat(2), choice: fc.nat(999) });

test("in any order of edits, saves and links, what was taken back or corrected stays so, and every other comment survives", () =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 60, size: "max" }), async (steps) => {
      const tabs = await threeTabs();
      const links = [addressLinkOf(tabs[0].open)];
      const owed = new Set<string>();
      const played: string[] = [];
      const takenBack = new Set<string>();
      for (const [number, { name, tab: index, choice }] of steps.entries()) {
        const tab = tabs[index];
        const { open } = tab;
        const pick = <Item>(items: readonly Item[]): Item => items[choice % items.length];
        const node = pick(nodesOf(open.game));
        const seen = commentsOf(tab);
        // Each is a part of the next, as a draft would be.
        const comment = `note ${"i".repeat(number + 1)}`;
        if (name === "play" && !open.places) {
          tab.edit(() => open.play(pick(legalMoves(open.end.position).slice(0, 2))));
          played.push(pathOf(tab, open.end));
        } else if (name === "take back" && open.end.parent) {
          takenBack.add(pathOf(tab, open.end));
          tab.edit(() => open.takeBackTo(open.line[open.end.ply - 1]));
        } else if (name === "explore" && !node.position.places) {
          tab.show(node);
          tab.edit(() => open.explore(pick(legalMoves(node.position).slice(0, 3))));
        } else if (name === "write" || name === "correct") {
          tab.edit(() =>
            Object.assign(node, { comments: [...node.comments.slice(name === "write" ? 0 : 1), comment] }),
          );
          owed.add(comment);
        } else if (name === "delete" && !open.wasPlayed(node)) {
          tab.edit(({ game }) => game.remove(node));
        }
        for (const old of seen) if (!commentsOf(tab).includes(old)) owed.delete(old);
        if (name === "save") await tab.library.summaries();
        else if (name === "settle") await settle(tabs);
        else if (name === "send") links.push(addressLinkOf(open));
        else if (name === "receive") await openLink(tab, pick(links));
      }
      await settle(tabs);
      await openLink(tabs[2], addressLinkOf(tabs[0].open));
      for (const link of [addressLinkOf(tabs[2].open), ...links]) await openLink(tabs[0], link);
      await settle(tabs);
      expect(textOf(tabs[1])).toBe(textOf(tabs[0]));
      for (const tab of tabs) {
        expect(commentsOf(tab).sort()).toEqual([...owed].sort());
        for (const path of tab.open.line.map((node) => pathOf(tab, node)))
          if (takenBack.has(path)) expect(played.filter((some) => some === path).length).toBeGreaterThan(1);
      }
    }),
    { numRuns: 60 },
  ));

test("an engine's answer in another tab does not reverse a take-back", async () => {
  const [first, second] = await threeTabs([0, 3]);
  first.edit(firstMoveOf);
  await settle([first, second]);
  first.edit((open) => open.takeBackTo(open.game.root));
  await first.library.summaries();
  second.edit(firstMoveOf);
  await settle([first, second]);
  expect([textOf(first), textOf(second)]).toEqual(["*", "*"]);
});

test("a corrected link replaces the glyph, the comment and the arrows, and typing does not lengthen it", async () => {
  const [author, , reader] = await threeTabs();
  const annotate = (glyph: number, ...comments: string[]): void =>
    author.editUndoably(({ end }) => Object.assign(end, { glyphs: [glyph], comments }), { field: "comment" });
  author.edit(firstMoveOf);
  annotate(1, "good", "[%cal Ga1b2]");
  const old = addressLinkOf(author.open);
  await openLink(reader, old);
  author.endTyping();
  const text = "not good, since it leaves the corner behind";
  for (let length = 1; length <= text.length; length++) annotate(2, text.slice(0, length), "[%cal Ra1a2]");
  const corrected = addressLinkOf(author.open);
  for (const link of [corrected, old]) await openLink(reader, link);
  expect(textOf(reader)).toBe(`1. a1-c1? {${text}} {[%cal Ra1a2]} *`);
  expect(corrected.length - old.length).toBeLessThan(3 * text.length);
});

test("a record's repeated moves are one, and analysis after the last move is written as one", async () => {
  newBrowser();
  const tab = newTab();
  const head = '[Variant "8x8"] [GameId "g"] [Played "yes"]';
  await importFiles(tab, `${head} 1. b1-d3 (1. b1-d3 {again} h7-f5) g8-e6 ({idea} 1... g8-e6 2. a4-a5 -- 3. a5-a6) *`);
  expect(nodesOf(tab.open.game)).toHaveLength(7);
  expect(tab.open.moves).toHaveLength(2);
  expect(textOf(tab)).toBe("1. b1-d3 {again} 1... g8-e6 (1... h7-f5) ({idea} 1... g8-e6 2. a4-a5 -- 3. a5-a6) *");
});
