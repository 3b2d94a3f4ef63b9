import * as z from 'zod';
import { credentialSchema } from './play';

export const claimRequestSchema = z.object({
  name: z.string().describe('Of the seat that is asked for'),
  credential: credentialSchema.describe("A new random secret, which becomes the seat's if the host approves"),
});

export const claimStatusSchema = z.object({
  status: z.enum(['pending', 'approved', 'denied']),
  name: z.string(),
  code: z.string().describe('Two digits, shown on both screens so that the host knows which phone asks'),
});

export type ClaimRequest = z.infer<typeof claimRequestSchema>;
export type ClaimStatus = z.infer<typeof claimStatusSchema>;
