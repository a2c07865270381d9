import { type CSSResult, css } from "lit";

export const formStyles: CSSResult = css`
  * { box-sizing: border-box; }
  h1, h2, h3, p { margin: 0; }
  h1 { font: 600 2rem / 1.1 Georgia, serif; }
  p, label { color: light-dark(#5e5041, #bdb09c); }
  a { color: light-dark(#0f569a, #8fc1f2); }
  label { display: grid; gap: 0.25rem; font-size: 0.875rem; }
  select, button, textarea, input[type="text"] {
    width: 100%; min-height: 2.75rem; padding: 0.5rem 0.75rem; border: 1px solid light-dark(#b9a98e, #5d5142); border-radius: 6px;
    background: light-dark(#fff, #2a251f); color: light-dark(#2b2118, #ece4d6); font: inherit; font-size: 1rem;
  }
  select, button { cursor: pointer; }
  button:hover { background: light-dark(#f3e6cb, #3a3229); }
`;
