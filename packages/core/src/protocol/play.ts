import * as z from 'zod';
import { idSchema } from '../game/game-schema';
import { LIMITS } from '../limits';

export const joinRequestSchema = z.object({
  name: z.string(),
  credential: z
    .string()
    .regex(/^[\w-]{32,64}$/)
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

export type JoinRequest = z.infer<typeof joinRequestSchema>;
export type Ticket = z.infer<typeof ticketSchema>;
export type Submission = z.infer<typeof submissionSchema>;
