import { formatLink } from "@halma/notation/link";
import { msg } from "@lit/localize";
import { html, nothing } from "lit";
import { urlOf } from "../../state/address.js";
import { BY_LINK, type OpenGame } from "../../state/open-game.js";
import "../../ui/files.js";

export function linkToSendView(open: OpenGame): unknown {
  if (!open.tags.has(BY_LINK) || open.game.current !== open.end) return nothing;
  const link = urlOf({ page: "play", rest: formatLink(open) });
  return html`<section class="panel"><halma-copyable label=${msg("After your move, send this link to the next player.")} .text=${link}></halma-copyable></section>`;
}
