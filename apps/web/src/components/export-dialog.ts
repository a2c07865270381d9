import "../ui/copyable.js";
import "./snippet-field.js";
import { seatName } from "@halma/core";
import { formatPosition, formatRecord } from "@halma/notation";
import { formatShapes, shapesOf } from "@halma/notation/diagram";
import { formatLink } from "@halma/notation/link";
import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { Download } from "lucide";
import { urlOf } from "../state/address.js";
import { appStore } from "../state/app-store.js";
import { sharedInPlay, sharedWhole } from "../state/games/sharing.js";
import { isOnlyThisMachine } from "../state/live/hosting.js";
import { button, download } from "../ui/controls.js";
import { showDialog } from "../ui/dialog.js";
import { stillButtons } from "./picture-buttons.js";
import { lineThrough } from "./stepping.js";

/** Chat programs and mail commonly cut addresses near here. */
const LONG_LINK = 2000;

function exportView(): TemplateResult {
  const { open, address } = appStore;
  const { current, orientation } = open.view;
  const { position, move, ply } = current;
  const shared = address.page === "play" ? sharedInPlay(open) : sharedWhole(open);
  const record = formatRecord(shared);
  const link = urlOf({
    page: address.page === "play" && !open.end.position.places ? "play" : "analyse",
    rest: formatLink(shared),
  });
  const picture = { orientation, lastMove: move, ...formatShapes(shapesOf(current)) };
  const line = lineThrough(open, current);
  const attributes = {
    controls: "",
    readonly: "",
    coordinates: "",
    ...(orientation > 0 && { orientation: seatName(orientation) }),
    // A board opens on the main line, so a variation is shared from where it branches off.
    ply: String(line.findLastIndex((node) => node.ply <= ply && node === open.mainLine[node.ply])),
    game: formatRecord({ game: shared.game, tags: open.tags }),
  };
  return html`<halma-copyable label=${msg("Link to this game and move")} .text=${link}></halma-copyable>
    ${open.isByLink && address.page !== "play" ? html`<p class="callout">${msg("This holds your analysis. For your opponent, use the link on the Play page.")}</p>` : nothing}
    ${isOnlyThisMachine() ? html`<p class="aside">${msg("Only this machine can open this address. A friend can paste the link into their own Halma.")}</p>` : nothing}
    ${link.length > LONG_LINK ? html`<p class="aside">${msg("Some programs cut a link as long as this one. The record is safer.")}</p>` : nothing}
    <halma-copyable label=${msg("Record")} rows="4" .text=${record}></halma-copyable>
    <halma-copyable label=${msg("Position")} .text=${formatPosition(position)}></halma-copyable>
    <halma-snippet .boardAttributes=${attributes}></halma-snippet>
    <p class="aside"><a href="embedding.html">${msg("Put a board in your own page")}</a></p>
    <div class="row">
      ${button(msg("Record"), () => download("halma.hgn", record), { icon: Download })}
      ${stillButtons(position, picture)}
    </div>
    ${line.length > 1 ? html`<halma-animation-buttons .line=${line} .options=${{ orientation }}></halma-animation-buttons>` : nothing}`;
}

export const showExport = (): void => showDialog(() => msg("Share and export"), exportView);
