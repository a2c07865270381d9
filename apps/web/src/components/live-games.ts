import { parseRecord } from "@halma/notation";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { appStore } from "../state/app-store.js";
import { OpenGame } from "../state/games/open-game.js";
import { summaryOf } from "../state/games/saved-game.js";
import { refreshSeatedRooms } from "../state/live/peek.js";
import { visitedRoom } from "../state/live/visit.js";
import { type SeatedRoom, seatedRooms } from "../state/live/visitor.js";
import { thumbnail } from "../ui/pictures.js";
import { View } from "../ui/view.js";
import { colourOf, titleOf, variantName } from "../ui/words.js";

const REFRESH_MILLISECONDS = 20_000;

/** A record is read once for each time that it is stored. */
const games = new WeakMap<SeatedRoom, OpenGame>();

function gameIn(room: SeatedRoom): OpenGame | undefined {
  if (room.game && !games.has(room)) games.set(room, new OpenGame(parseRecord(room.game.record)));
  return games.get(room);
}

const isOwnTurn = (room: SeatedRoom): boolean =>
  !room.isReplaced &&
  !room.hasFreeSeat &&
  room.game !== undefined &&
  gameIn(room)?.end.position.turn === room.game.seat;

function detailsView(room: SeatedRoom, open: OpenGame): TemplateResult {
  const { position } = open.end;
  const toMove = room.hasFreeSeat ? msg("Free seat") : msg(str`${colourOf(position.turn)} to move`);
  const waiting = room.isReplaced ? msg("Someone else has your seat") : toMove;
  return html`${thumbnail(position, { orientation: room.game?.seat })}
    <span>
      ${isOwnTurn(room) ? html`<b class="gain">● ${msg("Your turn")}</b>` : html`<b>${waiting}</b>`}
      <small><bdi>${titleOf(summaryOf(open))}</bdi></small>
      <small>${variantName(position.variant)} · ${msg(str`Move ${position.round}`)}</small>
    </span>`;
}

function roomView(room: SeatedRoom): TemplateResult {
  const open = gameIn(room);
  return html`<li><button class="live-game" @click=${() => appStore.go("room", undefined, room.name)}>${open ? detailsView(room, open) : msg("Live game")}</button></li>`;
}

/** The live games under way, except for the room that this tab is in. Those that wait for the visitor come first. */
@customElement("halma-live-games")
export class LiveGames extends View {
  override connectedCallback(): void {
    super.connectedCallback();
    const refresh = (): unknown => document.hidden || refreshSeatedRooms();
    const timer = setInterval(refresh, REFRESH_MILLISECONDS);
    this.signal.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", refresh, { signal: this.signal });
    refresh();
  }

  protected override render(): unknown {
    const rooms = seatedRooms().filter(({ name }) => name !== visitedRoom()?.name);
    if (rooms.length === 0) return nothing;
    return html`<section class="panel">
      <h2>${msg("Your live games")}</h2>
      <ul>${rooms.sort((a, b) => Number(isOwnTurn(b)) - Number(isOwnTurn(a))).map(roomView)}</ul>
    </section>`;
  }
}
