import * as z from 'zod';
import { QUESTION_TYPE_NAMES } from '../game/game-format';
import { answerSchema, mediaSchema, sessionOptionsSchema, sliderSchema } from '../game/game-schema';
import { homeworkSchema } from '../protocol/homework';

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
  untimed: z.boolean().optional(),
  nearest: z.boolean().optional(),
  unit: z.string().optional(),
  slider: sliderSchema.optional(),
  body: z.string().optional(),
});

const solvedQuestionSchema = publicQuestionSchema.extend({
  correctAnswers: selection,
  explanation: z.string().optional(),
  ignoreAccents: z.boolean().optional(),
  allowSlip: z.boolean().optional(),
  tolerance: z.number().optional().describe('Where the nearest wins: how far off that was, once it is known'),
  void: z.literal(true).optional().describe('Struck out by the host'),
});

const verdict = z
  .enum(['right', 'wrong', 'unanswered', 'void', 'absent', 'noted', 'skipped', 'pending'])
  .describe('noted, skipped: answered or not, where there are no points; pending: marked when homework closes');
const markSchema = z.object({ verdict, points: z.number(), elapsedMs: z.number().nullable() });

const seatSchema = z.object({ id: z.number(), name: z.string(), team: z.number().optional() });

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

const teamStandingSchema = standingSchema
  .pick({ id: true, name: true, gained: true, rank: true, previousRank: true })
  .extend({
    score: z.number().describe("Its members' average, rounded"),
    size: z.number(),
    leaders: z.array(seatSchema.extend({ score: z.number() })).describe('Its best five'),
  });
const teamStandings = z.array(teamStandingSchema).optional().describe('Of the teams that have players, best first');

const ownTeamSchema = z.object({
  id: z.number(),
  name: z.string(),
  score: z.number().nullable(),
  rank: z.number().nullable(),
});

const entrySchema = z.object({
  text: z.string().describe('The commonest spelling in its group'),
  count: z.number(),
  right: z.boolean(),
  hidden: z.boolean().describe('Not for the projector: the filter or the host said so'),
});

export const entriesSchema = z.object({ entries: z.array(entrySchema) });

const binSchema = z.object({
  from: z.number().nullable().describe('Null for all below the others'),
  to: z.number().nullable().describe('Null for all above the others. Left out of the bin if the next starts at it'),
  count: z.number(),
  right: z.number().describe('How many of them were right'),
});

const questionStatsSchema = z.object({
  players: z.number().describe('How many could have answered'),
  answered: z.number(),
  right: z.number(),
  averageMs: z.number().nullable(),
  votes: z.array(z.number()).describe('One count for each answer, in order. Of an order: how many placed it right'),
  entries: z.array(entrySchema).optional().describe('What was typed, the commonest first, up to a limit'),
  unscored: z.literal(true).optional().describe('Nobody is right or wrong: it gives no points, or is not marked yet'),
  bins: z.array(binSchema).optional().describe('The numbers given, lowest first. The middle bin holds the true value'),
});

const lobbyStage = z.object({ phase: z.literal('lobby') });
const endedStage = z.object({ phase: z.literal('ended') });
const questionStage = z.object({
  phase: z.literal('question'),
  position: z.number(),
  question: publicQuestionSchema,
  openedAt: time,
  deadline: time.nullable().describe('Null if untimed'),
});
const revealStage = z.object({ phase: z.literal('reveal'), position: z.number(), question: solvedQuestionSchema });

const sealedStage = z
  .object({ phase: z.literal('sealed'), position: z.number() })
  .describe('Homework: a question is over, and its answer is kept back until closing');
const handedInStage = z
  .object({ phase: z.literal('handed-in') })
  .describe('Homework: all is done, and the results are kept back until closing');

const homework = homeworkSchema.optional();

const viewHead = { pin: z.string(), title: z.string(), version: z.number(), now: time, homework };

/** The part of a player's view that is the same for everyone in the room. */
const roomViewSchema = z.object({
  ...viewHead,
  questionCount: z.number().nullable(),
  stage: z.discriminatedUnion('phase', [
    lobbyStage,
    questionStage,
    revealStage,
    sealedStage,
    handedInStage,
    endedStage,
  ]),
});

const seatViewSchema = z.object({
  name: z.string(),
  score: z.number().nullable().describe('From closed questions only'),
  rank: z.number().nullable(),
  team: ownTeamSchema.optional(),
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
    lobbyStage.extend({
      newest: z.array(seatSchema).describe('The latest players to join, newest first'),
      teamSizes: z.array(z.number()).optional().describe('By team id'),
    }),
    questionStage.extend({ answered: z.number().nullable() }),
    revealStage.extend({ stats: questionStatsSchema.nullable() }),
    z.object({
      phase: z.literal('standings'),
      position: z.number(),
      leaders: z.array(standingSchema),
      teams: teamStandings,
    }),
    z.object({
      phase: z.literal('homework'),
      started: z.number().describe('How many have opened a question, those who have finished included'),
      finished: z.number(),
    }),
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
  team: ownTeamSchema.optional(),
  homework: homework.describe('While it is still open, and ranks are not known'),
  questions: z.array(markSchema.extend({ question: solvedQuestionSchema.nullable(), selection })),
});

const reportPlayerSchema = standingSchema.extend({
  marks: z
    .string()
    .describe(
      'One character a question: r(ight), w(rong), u(nanswered), v(oid), a(bsent), n(oted), s(kipped), p(ending), - (not played)',
    ),
});

export const reportSchema = z.object({
  pin: z.string(),
  gameId: z.number(),
  title: z.string(),
  scoring,
  live: z.boolean(),
  playedAt: time.nullable().describe('When the first question opened'),
  homework,
  teams: teamStandings,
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
export type TeamStanding = z.infer<typeof teamStandingSchema>;
export type OwnTeam = z.infer<typeof ownTeamSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type Bin = z.infer<typeof binSchema>;
export type PendingClaim = z.infer<typeof pendingClaimSchema>;
export type QuestionStats = z.infer<typeof questionStatsSchema>;
export type RoomView = z.infer<typeof roomViewSchema>;
export type SeatView = z.infer<typeof seatViewSchema>;
export type PlayerView = z.infer<typeof playerViewSchema>;
export type HostView = z.infer<typeof hostViewSchema>;
export type PlayerResults = z.infer<typeof playerResultsSchema>;
export type ReportPlayer = z.infer<typeof reportPlayerSchema>;
export type Report = z.infer<typeof reportSchema>;
