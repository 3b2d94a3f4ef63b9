import * as z from 'zod';

export type FreeForm = Record<string, unknown>;

export const isFreeForm = (value: unknown): value is FreeForm =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Passes an object through as it is. zod's own object schemas copy it, and drop a `__proto__` key. */
export const freeFormSchema = z
  .custom<FreeForm>(isFreeForm, { error: 'must be an object' })
  .meta({ type: 'object', additionalProperties: true });
