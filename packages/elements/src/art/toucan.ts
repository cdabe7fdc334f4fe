import { html } from 'lit';

/** The token that a successful expedition earns. */
export const toucan = html`
  <svg viewBox="0 0 64 64" aria-hidden="true">
    <circle cx="32" cy="32" r="31" fill="#9fe0d0" />
    <path d="M9 53c1-8 1-17 3-25 2-9 8-14 15-14 6 0 10 4 10 11 0 12 3 22-1 37.7A31 31 0 0 1 9 53z" fill="#1d2230" />
    <path d="M21 25c1-5 5-8 10-7 4 2 5 6 5 11 1 8 0 15-5 17-7-1-12-11-10-21z" fill="#fff6d8" />
    <path d="M33 16c13-4 26 2 28 17-8-4-17-4-26-3z" fill="#ff9d1e" />
    <path d="M35 27c9-1 18 0 26 6-8-1-17 0-25 1z" fill="#e4572e" />
    <path d="M54 21c4 3 6 7 7 12l-7-3c1-3 1-6 0-9z" fill="#1d2230" />
    <circle cx="28" cy="24" r="3.6" fill="#3aa7e0" />
    <circle cx="28" cy="24" r="1.9" fill="#1d2230" />
  </svg>
`;
