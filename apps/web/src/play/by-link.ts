import { formatLink } from "@halma/notation/internal";
import { msg } from "@lit/localize";
import { html, nothing } from "lit";
import type { OpenGame } from "../game/open-game.js";
import { urlOf } from "../shell/address.js";
import "../ui/files.js";

/** Names a game that is played by sending its link, so that each link that comes back updates the same saved game. */
export const BY_LINK = "Correspondence";

export function beginByLink(open: OpenGame): OpenGame {
  open.tags.set(BY_LINK, open.id.slice(0, 12));
  return open;
}

export function linkToSendView(open: OpenGame): unknown {
  if (!open.tags.has(BY_LINK) || open.game.current !== open.end) return nothing;
  const link = urlOf({ page: "play", rest: formatLink(open) });
  return html`<section class="panel"><halma-copyable label=${msg("After your move, send this link to the next player.")} .text=${link}></halma-copyable></section>`;
}
