import { type CSSResult, css } from "lit";
import { formStyles } from "./form.styles.js";

export const styles: CSSResult = css`
  ${formStyles}
  main { display: flex; flex-wrap: wrap; justify-content: center; align-items: start; gap: 0.5rem 2rem; padding: 1.25rem 0.5rem; }
  halma-board { width: clamp(18rem, 100vh - 5rem, 60rem); }
  aside { display: grid; flex: 1 1 16rem; gap: 0.9rem; max-width: 22rem; padding: 0 0.5rem; }
  .actions { display: grid; grid-template-columns: 1fr 1fr; gap: 0.5rem; }
`;
