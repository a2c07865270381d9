import type { GameNode } from "@halma/core";
import { msg } from "@lit/localize";
import { appStore } from "../../state/app-store.js";
import type { OpenGame } from "../../state/games/open-game.js";
import { copyForAnalysis } from "../../state/games/rematch.js";
import { notify } from "../../ui/notices.js";

/** Says why the played moves stay, and offers to make the edit in a copy of the game. */
function offerCopy(open: OpenGame, node: GameNode, edit: (node: GameNode) => void): void {
  const path = open.game.pathTo(node);
  const editCopy = (): void => {
    const copy = copyForAnalysis(open);
    appStore.keep("analyse", copy);
    edit(copy.game.nodeAt(path));
  };
  notify({
    text: () => msg("These moves were played, so analysis leaves them as they are."),
    action: { label: () => msg("Edit a copy"), run: editCopy },
  });
}

export function deleteFrom(node: GameNode): void {
  const { open } = appStore;
  const text = (): string => msg("The move and all that followed it are deleted.");
  if (open.wasPlayed(node)) offerCopy(open, node, deleteFrom);
  else appStore.editUndoably(({ game }) => game.remove(node), { text });
}

export function promote(node: GameNode): void {
  const { open } = appStore;
  if (open.canPromote(node)) appStore.editUndoably(() => open.promote(node));
  else if (open.isPlayed) offerCopy(open, node, promote);
}
