import * as z from 'zod';
import { idSchema } from '../game/game-schema';
import { LIMITS } from '../limits';

export const credentialSchema = z.string().regex(/^[\w-]{32,64}$/);

export const doorSchema = z.object({ nicknames: z.boolean().describe('The server names the players') });

export const joinRequestSchema = z.object({
  name: z.string().describe('Ignored when the session deals nicknames'),
  credential: credentialSchema
    .optional()
    .describe('A random secret of your own. With it, repeating a join whose reply was lost returns the same seat'),
});

export const ticketSchema = z.object({
  pin: z.string(),
  name: z.string(),
  credential: z.string().describe("The player's secret"),
});

export const submissionSchema = z.object({
  position: z.int32().min(0),
  seq: z.int32().min(1).describe("Counts this player's answers to this question. The highest wins"),
  selection: z.array(idSchema).max(LIMITS.maxAnswers).describe('Empty clears the answer'),
});

export type Door = z.infer<typeof doorSchema>;
export type JoinRequest = z.infer<typeof joinRequestSchema>;
export type Ticket = z.infer<typeof ticketSchema>;
export type Submission = z.infer<typeof submissionSchema>;
