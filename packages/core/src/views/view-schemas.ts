import * as z from 'zod';
import { QUESTION_TYPE_NAMES } from '../game/game-format';
import { answerSchema, mediaSchema, sessionOptionsSchema } from '../game/game-schema';

// A null in a view means "not known here": a stock backend tells less than ours.

const time = z.number().describe("Milliseconds since the epoch, by the server's clock");
const selection = z.array(z.string());

/** All that a player may know of a question before its reveal. */
export const publicQuestionSchema = z.object({
  id: z.string(),
  type: z.enum(QUESTION_TYPE_NAMES),
  text: z.string(),
  duration: z.number(),
  points: z.number(),
  media: mediaSchema.optional(),
  answers: z.array(answerSchema),
});

const solvedQuestionSchema = publicQuestionSchema.extend({
  correctAnswers: selection,
  explanation: z.string().optional(),
  void: z.literal(true).optional().describe('Struck out by the host'),
});

const verdict = z.enum(['right', 'wrong', 'unanswered', 'void', 'absent']);
const markSchema = z.object({ verdict, points: z.number(), elapsedMs: z.number().nullable() });

const seatSchema = z.object({ id: z.number(), name: z.string() });

const pendingClaimSchema = z.object({ id: z.number(), name: z.string(), code: z.string() });

const { scoring } = sessionOptionsSchema.shape;

const standingSchema = seatSchema.extend({
  score: z.number(),
  gained: z.number().describe('Points from the latest closed question'),
  rightCount: z.number(),
  streak: z.number(),
  rank: z.number(),
  previousRank: z.number().nullable(),
});

const questionStatsSchema = z.object({
  players: z.number().describe('How many could have answered'),
  answered: z.number(),
  right: z.number(),
  averageMs: z.number().nullable(),
  votes: z.array(z.number()).describe('One count for each answer, in order'),
});

const lobbyStage = z.object({ phase: z.literal('lobby') });
const endedStage = z.object({ phase: z.literal('ended') });
const questionStage = z.object({
  phase: z.literal('question'),
  position: z.number(),
  question: publicQuestionSchema,
  openedAt: time,
  deadline: time,
});
const revealStage = z.object({ phase: z.literal('reveal'), position: z.number(), question: solvedQuestionSchema });

const viewHead = { pin: z.string(), title: z.string(), version: z.number(), now: time };

/** The part of a player's view that is the same for everyone in the room. */
const roomViewSchema = z.object({
  ...viewHead,
  questionCount: z.number().nullable(),
  stage: z.discriminatedUnion('phase', [lobbyStage, questionStage, revealStage, endedStage]),
});

const seatViewSchema = z.object({
  name: z.string(),
  score: z.number().nullable().describe('From closed questions only'),
  rank: z.number().nullable(),
  streak: z.number(),
  selection: selection.describe('For the current question'),
  seq: z.number().describe('The number of the last answer counted for the current question, or 0'),
  outcome: z.object({ verdict, points: z.number().nullable() }).nullable().describe('Set at the reveal'),
});

export const playerViewSchema = z.object({ room: roomViewSchema, seat: seatViewSchema });

export const hostViewSchema = z.object({
  ...viewHead,
  gameId: z.number(),
  questionCount: z.number(),
  playerCount: z.number(),
  stage: z.discriminatedUnion('phase', [
    lobbyStage.extend({ newest: z.array(seatSchema).describe('The latest players to join, newest first') }),
    questionStage.extend({ answered: z.number().nullable() }),
    revealStage.extend({ stats: questionStatsSchema.nullable() }),
    z.object({ phase: z.literal('standings'), position: z.number(), leaders: z.array(standingSchema) }),
    endedStage,
  ]),
  options: sessionOptionsSchema,
  locked: z.boolean(),
  claims: z.array(pendingClaimSchema).describe('Players who ask for their seat on a new device, oldest first'),
  backstage: z
    .object({ current: solvedQuestionSchema.nullable(), next: solvedQuestionSchema.nullable() })
    .describe("For the host's eyes, not the projector's"),
});

export const playerResultsSchema = z.object({
  title: z.string(),
  scoring,
  name: z.string(),
  score: z.number(),
  rank: z.number().nullable(),
  playerCount: z.number().nullable(),
  questions: z.array(markSchema.extend({ question: solvedQuestionSchema.nullable(), selection })),
});

const reportPlayerSchema = standingSchema.extend({
  marks: z
    .string()
    .describe('One character a question: r(ight), w(rong), u(nanswered), v(oid), a(bsent), - (not played)'),
});

export const reportSchema = z.object({
  pin: z.string(),
  gameId: z.number(),
  title: z.string(),
  scoring,
  live: z.boolean(),
  playedAt: time.nullable().describe('When the first question opened'),
  players: z.array(reportPlayerSchema).describe('Best first'),
  questions: z.array(
    z.object({
      question: solvedQuestionSchema,
      stats: questionStatsSchema.nullable().describe('Null if void, still open or never reached'),
    }),
  ),
});

export type PublicQuestion = z.infer<typeof publicQuestionSchema>;
export type SolvedQuestion = z.infer<typeof solvedQuestionSchema>;
export type Verdict = z.infer<typeof verdict>;
export type Mark = z.infer<typeof markSchema>;
export type Standing = z.infer<typeof standingSchema>;
export type PendingClaim = z.infer<typeof pendingClaimSchema>;
export type QuestionStats = z.infer<typeof questionStatsSchema>;
export type RoomView = z.infer<typeof roomViewSchema>;
export type SeatView = z.infer<typeof seatViewSchema>;
export type PlayerView = z.infer<typeof playerViewSchema>;
export type HostView = z.infer<typeof hostViewSchema>;
export type PlayerResults = z.infer<typeof playerResultsSchema>;
export type ReportPlayer = z.infer<typeof reportPlayerSchema>;
export type Report = z.infer<typeof reportSchema>;
