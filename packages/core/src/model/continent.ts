/** The seven sets of travel cards, in the order in which free ones are dealt. */
export const CONTINENTS = [
  'south-america',
  'europe',
  'asia',
  'africa',
  'north-america',
  'australia',
  'antarctica',
] as const;

/** The continent that a player travels for. */
export type Continent = (typeof CONTINENTS)[number];

export const ENGLISH_NAMES: Readonly<Record<Continent, string>> = {
  'south-america': 'South America',
  europe: 'Europe',
  asia: 'Asia',
  africa: 'Africa',
  'north-america': 'North America',
  australia: 'Australia',
  antarctica: 'Antarctica',
};

export function isContinent(value: unknown): value is Continent {
  return CONTINENTS.includes(value as Continent);
}
