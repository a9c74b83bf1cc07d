import { countries, type ICountry } from "countries-list";
import { LEFT_OUT } from "./tables/countries.ts";

/** The 195 states as countries-list has them, by ISO code. */
export const STATES: readonly (readonly [code: string, country: ICountry])[] = Object.entries(countries).filter(
  ([code]) => !LEFT_OUT.has(code),
);
