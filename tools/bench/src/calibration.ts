/** A chance that was given, and whether the thing happened. */
export interface Forecast {
  readonly chance: number;
  readonly happened: boolean;
}

const BANDS = 5;
/** A band with fewer forecasts than this is printed, but is too noisy to count towards the mean gap. */
const LEAST_IN_BAND = 30;

export const mean = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0) / numbers.length;

const points = (share: number): string => (share * 100).toFixed(1);

/** Sorts forecasts into five bands, and compares what was said in each with what happened. */
export function describeCalibration(name: string, forecasts: readonly Forecast[]): string {
  const bands = Array.from({ length: BANDS }, (_, band) => {
    const inBand = forecasts.filter(({ chance }) => Math.min(BANDS - 1, Math.floor(chance * BANDS)) === band);
    const said = mean(inBand.map(({ chance }) => chance));
    return { count: inBand.length, said, happened: mean(inBand.map(({ happened }) => Number(happened))) };
  }).filter(({ count }) => count > 0);
  const gaps = bands
    .filter(({ count }) => count >= LEAST_IN_BAND)
    .map((band) => Math.abs(band.said - band.happened));
  const baseRate = mean(forecasts.map(({ happened }) => Number(happened)));
  const brier = mean(forecasts.map(({ chance, happened }) => (chance - Number(happened)) ** 2));
  return [
    `${name}: mean gap ${points(mean(gaps))} points over ${gaps.length} bands, Brier score ${brier.toFixed(3)} (base rate: ${(baseRate * (1 - baseRate)).toFixed(3)})`,
    ...bands.map(
      ({ count, said, happened }) => `  said ${points(said)}%, happened ${points(happened)}% of ${count}`,
    ),
  ].join('\n');
}
