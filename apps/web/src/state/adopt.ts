import { sameMove } from "@halma/core";
import { library } from "./library.js";
import { BY_LINK, type OpenGame } from "./open-game.js";
import { fromSaved, isReadable, toSaved } from "./saved-game.js";

/** Whether a game has all that an earlier one has. */
function goesOnFrom(later: OpenGame, earlier: OpenGame): boolean {
  const line = later.game.mainLine();
  const { game } = earlier;
  const isKept = game.mainLine().every(({ move, ply }) => !move || (line[ply]?.move && sameMove(move, line[ply].move)));
  return isKept && game.root.comments.length === 0 && !earlier.hasNotesAfter(game.root);
}

/** Puts a game from elsewhere into the library, unless it is there already. Gives the library's copy. */
export async function adopt(open: OpenGame): Promise<OpenGame> {
  const { record, shown } = toSaved(open);
  const known = (await library.list()).filter(isReadable);
  const same = known.find((saved) => saved.record === record);
  if (same) return fromSaved({ ...same, shown });
  const tag = `[${BY_LINK} "${open.tags.get(BY_LINK)}"]`;
  const earlier = known
    .filter((saved) => saved.record.includes(tag))
    .map(fromSaved)
    .find((saved) => goesOnFrom(open, saved));
  if (earlier)
    Object.assign(open, {
      id: earlier.id,
      revision: earlier.revision,
      edited: earlier.edited,
      reviewed: earlier.reviewed,
    });
  open.change(() => {});
  library.save(open);
  return open;
}
