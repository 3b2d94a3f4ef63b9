import * as z from 'zod';

const position = z.int().min(-1).describe('The position that the host saw; -1 in the lobby');

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('next'), position }),
  z.object({ type: z.literal('reveal'), position }),
  z.object({ type: z.literal('standings'), position }),
  z.object({ type: z.literal('end') }),
]);

export const pastSessionSchema = z.object({
  pin: z.string(),
  playedAt: z.number().nullable().describe('Milliseconds since the epoch'),
  playerCount: z.number(),
});

export type Command = z.infer<typeof commandSchema>;
export type PastSession = z.infer<typeof pastSessionSchema>;
