/** Multiplies every pause. The end-to-end tests build the page with `VITE_PACE=0`. */
export const PACE = Number(import.meta.env.VITE_PACE ?? 1);
