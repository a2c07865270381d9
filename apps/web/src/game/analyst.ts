import { Analyst } from "@halma/analysis";

/** The app's own workers, for hints, analysis and review. The board has others for the seats that engines play. */
export const analyst: Analyst = new Analyst();
