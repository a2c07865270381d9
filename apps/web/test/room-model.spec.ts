// Random commands, departures and returns in every mode. After each, every seat's screen is drawn in a real browser.

import { progressOf } from "@halma/ai/analysis";
import { HalmaError, legalMoves, parseVariant, play, type Seat } from "@halma/core";
import type { TimeControl } from "@halma/core/clock";
import { Random } from "@halma/core/random";
import { seatsOf } from "@halma/core/rules";
import { formatMove } from "@halma/notation";
import {
  Absences,
  decide,
  forfeitOnTime,
  type Reply,
  Room,
  type RoomCommand,
  type RoomEvent,
  readState,
} from "@halma/room";
import { expect, type Page } from "@playwright/test";
import { BLITZ, roomOf } from "../../../packages/room/test/rooms.js";
import { test } from "./app.js";

const SEED = Number(process.env.HALMA_TEST_SEED ?? 29);
const STEPS = 45;
const MAX_AWAY = 20_000;
const DAYS: TimeControl = { time: 86_400_000, increment: 0, isPerMove: true };

/** Small, so that seats finish. */
const MODES = [
  "8x8:size=4:camp=1",
  "8x8:size=4:camp=1:equal-turns=on",
  "3p:size=4:camp=1:play-on=on",
  "4p:size=4:camp=1",
  "teams:size=4:camp=1",
  "star:players=6:camp=1:play-on=on",
];

/** A server's side of a room, on a time of its own. */
class Model {
  readonly room: Room;
  readonly connected: boolean[];
  private readonly absences = new Absences(MAX_AWAY);
  now = 0;

  constructor(
    variant: string,
    control: TimeControl | undefined,
    private readonly random: Random,
  ) {
    const seats = seatsOf(parseVariant(variant));
    this.room = roomOf(
      variant,
      seats.map(() => 0),
      control,
    );
    this.connected = seats.map(() => true);
  }

  step(): void {
    const { room, random, connected } = this;
    const seat = random.below(connected.length);
    const { level, isTaken } = room.state.chairs[seat];
    const mover = room.state.chairs[room.position.turn];
    const roll = random.fraction();
    if (roll < 0.55 && !room.isOver && (mover.level > 0 || connected[room.position.turn])) this.move();
    else if (roll < 0.62) this.now += MAX_AWAY;
    else if (!isTaken && level === 0) this.apply({ type: "seated", seat, name: "<b>" });
    else if (roll < 0.75 || !connected[seat]) connected[seat] = isTaken && !connected[seat];
    else this.ask(seat, this.anyCommand(seat));
    const forfeit = forfeitOnTime(room, this.now);
    if (forfeit) this.apply(forfeit);
    this.absences.update(room, connected, this.now);
  }

  /** What a seat's browser is told. `isDeserted` has everyone else gone for good. */
  viewOf(seat: Seat | null, isDeserted: boolean): View {
    const { room } = this;
    const connected = this.connected.map((isThere, some) => (isDeserted ? some === seat : isThere));
    const absences = isDeserted ? new Absences(0) : this.absences;
    if (isDeserted) absences.update(room, connected, this.now);
    const claimableAt = connected.map((_, some) => absences.deadlineOf(some));
    const replies: Reply[] = [
      { type: "joined", state: room.state, seat, now: this.now },
      { type: "presence", connected, claimableAt, watchers: 1, pausedAt: null },
    ];
    return { seat, isDeserted, replies, room: new Room(readState(room.state)), absent: absences.overdueAt(this.now) };
  }

  private move(): void {
    const { position, state } = this.room;
    const moves = this.random.shuffled(legalMoves(position));
    const progress = moves.map((move) => progressOf(play(position, move), position.turn));
    const move = formatMove(moves[progress.indexOf(Math.max(...progress))]);
    this.ask(position.turn, { type: "move", step: state.step, move });
  }

  private anyCommand(own: Seat): RoomCommand {
    const { random, room } = this;
    const { game, offer } = room.state;
    const seat = random.below(this.connected.length);
    const commands: RoomCommand[] = [
      { type: "resign", game },
      { type: "abort", game },
      { type: "adjudicate", game },
      { type: "decline" },
      { type: "vacate" },
      { type: "say", text: "<i>" },
      { type: "claim", game, seat },
      { type: "hand-over", seat, level: random.below(2) },
      { type: "offer", game, kind: "take-back", ply: room.takeBackPly(own) ?? 0 },
      { type: "offer", game, kind: room.isOver ? "rematch" : "end", ply: 0 },
    ];
    const isAnswering = (offer || room.isOver) && random.fraction() < 0.7;
    return isAnswering
      ? { type: "offer", game, kind: offer?.kind ?? "rematch", ply: offer?.ply ?? 0 }
      : commands[random.below(commands.length)];
  }

  private ask(seat: Seat, command: RoomCommand): void {
    try {
      for (const event of decide(this.room, seat, command, this.absences.overdueAt(this.now))) this.apply(event);
    } catch (error) {
      if (!(error instanceof HalmaError)) throw error;
    }
  }

  private apply(event: RoomEvent): void {
    this.room.apply({ ...event, at: this.now });
    if (event.type === "seated" || event.type === "vacated") this.connected[event.seat] = event.type === "seated";
  }
}

interface View {
  readonly seat: Seat | null;
  readonly isDeserted: boolean;
  readonly replies: readonly Reply[];
  readonly room: Room;
  readonly absent: readonly Seat[];
}

/** The page's socket, which the test speaks through. Its silences must not be taken for an outage. */
const FAKE_SOCKET = `window.sent = [];
  const wait = setTimeout;
  window.setTimeout = (act, delay, ...rest) => (delay >= 3000 ? 0 : wait(act, delay, ...rest));
  window.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    constructor() { window.socket = this; }
    send(text) { sent.push(JSON.parse(text)); }
    close() {}
  };`;

/** For each view: its bars, the buttons that can be pressed, and what those that need no dialog ask of the server. */
const DRAW = `async (views) => {
  const screens = [];
  for (const replies of views) {
    for (const reply of replies) socket.onmessage({ data: JSON.stringify(reply) });
    const page = document.querySelector("halma-room");
    await page.updateComplete;
    await page.querySelector("halma-result")?.updateComplete;
    const buttons = [...page.querySelectorAll("button:not([aria-disabled])")];
    for (const button of buttons) if (/^(Claim|Play on|Accept|Decline|Take back|Offer|Rematch|Decide)/.test(button.textContent)) button.click();
    screens.push({ bars: page.querySelectorAll(".seats li").length, buttons: buttons.map((button) => button.textContent), asked: sent.splice(0) });
  }
  return screens;
}`;

interface Screen {
  readonly bars: number;
  readonly buttons: string[];
  readonly asked: RoomCommand[];
}

const draw = (page: Page, views: readonly View[]): Promise<Screen[]> =>
  page.evaluate(`(${DRAW})(${JSON.stringify(views.map(({ replies }) => replies))})`);

function faultOf({ seat, isDeserted, room, absent }: View, { bars, buttons, asked }: Screen): string | undefined {
  const { chairs, offer } = room.state;
  const { turn } = room.position;
  if (bars !== chairs.length) return "a player has no bar";
  if (seat === null) return asked.length > 0 ? "a watcher can take part" : undefined;
  for (const command of asked) {
    // Throws if the screen offers what the room would refuse.
    const after = new Room(room.state);
    for (const event of decide(room, seat, command, absent)) after.apply(event);
    if (command.type === "claim" && room.position.variant.teams && after.places?.[seat] !== 1) return "a claim loses";
  }
  if (!isDeserted || !room.hasSay(seat)) return undefined;
  const has = (pattern: RegExp): boolean => buttons.some((label) => pattern.test(label));
  if (room.isOver) return has(offer ? /Accept|Hand over/ : /Rematch/) ? undefined : "there is no way to a rematch";
  const goesOn = turn === seat || chairs[turn].level > 0 || room.runningSeat === turn;
  return goesOn || has(/Claim|Play on|Hand over|Abort/) ? undefined : "there is no way to a result";
}

for (const variant of MODES) {
  test(`no state of a room breaks a screen or strands a player, in ${variant}`, async ({ page, app }) => {
    await page.addInitScript(FAKE_SOCKET);
    await app.open("#/room/model");
    const random = new Random(SEED);
    let moves = 0;
    for (const control of [undefined, BLITZ, DAYS]) {
      const model = new Model(variant, control, random);
      const views: View[] = [];
      for (let step = 0; step < STEPS; step++) {
        model.step();
        const present = model.room.people.filter((seat) => model.connected[seat]);
        views.push(
          model.viewOf(null, false),
          ...present.flatMap((seat) => [model.viewOf(seat, false), model.viewOf(seat, true)]),
        );
      }
      moves += model.room.state.step;
      // A refused command leaves every screen as it was.
      const distinct = [
        ...new Map(views.map((view) => [JSON.stringify([view.replies, view.isDeserted]), view])).values(),
      ];
      const screens = await draw(page, distinct);
      for (const [index, view] of distinct.entries()) {
        const fault = faultOf(view, screens[index]);
        if (fault) throw new Error(`${fault}: ${JSON.stringify(view.replies)}`);
      }
    }
    expect(moves).toBeGreaterThan(10);
  });
}
