import type { Params } from '@bigbrain/core';

/** The values of a text that the server or the importer chose, whose gaps name no format. */
export const inLocale = (params: Params, locale: string): Params =>
  Object.fromEntries(Object.entries(params).map(([name, value]) => [name, value.toLocaleString(locale)]));
