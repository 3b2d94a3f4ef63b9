import * as z from 'zod';

export const homeworkSchema = z.object({
  closesAt: z.int().describe('Milliseconds since the epoch'),
  feedback: z.enum(['each', 'closing']).describe('Right answers show after each question, or only after closing'),
});

/** How a player moves their own run on. A repeat, or one aimed at a moment that has passed, changes nothing. */
export const stepSchema = z.object({
  type: z.enum(['next', 'reveal']).describe('"reveal" hands in the open question'),
  position: z.int32().min(-1).describe('The position that the player saw; -1 before the first question'),
});

export type Homework = z.infer<typeof homeworkSchema>;
export type PlayerStep = z.infer<typeof stepSchema>;
