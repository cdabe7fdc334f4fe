/** An object from outside, whose fields are not yet checked. */
export type Fields = Readonly<Record<string, unknown>>;

export function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isWhole(value: unknown): value is number {
  return Number.isInteger(value);
}

export function isBetween(value: unknown, least: number, most: number): value is number {
  return isWhole(value) && value >= least && value <= most;
}

/** JSON stores -0 as 0, and a game must be the same after it has been stored. */
export function withoutNegativeZero(value: number): number {
  return value === 0 ? 0 : value;
}
