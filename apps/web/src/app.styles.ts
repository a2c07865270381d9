import { type CSSResult, css } from "lit";

export const styles: CSSResult = css`
  main { display: flex; flex-wrap: wrap; justify-content: center; align-items: start; gap: 0.5rem 2rem; padding: 1.25rem 0.5rem; }
  halma-board { width: clamp(18rem, 100vh - 5.5rem, 60rem); }
  aside { display: grid; flex: 1 1 16rem; gap: 0.9rem; max-width: 22rem; padding: 0 0.5rem; }
  h1, p { margin: 0; }
  h1 { font: 600 2rem / 1 Georgia, serif; }
  p, label { color: light-dark(#5e5041, #bdb09c); }
  label { display: grid; gap: 0.25rem; font-size: 0.875rem; }
  select, button {
    min-height: 2.75rem; padding: 0 0.75rem; border: 1px solid light-dark(#b9a98e, #5d5142); border-radius: 6px;
    background: light-dark(#fff, #2a251f); color: light-dark(#2b2118, #ece4d6); font: inherit; font-size: 1rem; cursor: pointer;
  }
  button:hover { background: light-dark(#f3e6cb, #3a3229); }
  .actions { display: grid; grid-template-columns: 1fr 1fr; gap: 0.5rem; }
`;
