import * as z from 'zod';
import { LIMITS } from '../limits';
import { fitsLength } from '../text';
import { GAME_FORMAT, QUESTION_TYPE_NAMES } from './game-format';
import { isImageAddress } from './images';

const text = (limit: number): z.ZodString =>
  z.string().refine((value) => fitsLength(value, limit), { error: `can have at most ${limit} characters` });

const hasUniqueIds = (items: { id: string }[]): boolean => new Set(items.map(({ id }) => id)).size === items.length;

export const idSchema = z.string().min(1).max(64);

const imageAddress = z.string().refine(isImageAddress, { error: 'must be a data URL of a picture, or a web address' });

export const mediaSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('image'), url: imageAddress, alt: text(LIMITS.answerText).default('') }),
  z.object({ kind: z.literal('youtube'), url: z.string().max(2000) }),
]);

export const answerSchema = z.object({ id: idSchema, text: text(LIMITS.answerText) });

/** The shape and the limits of a question. It may still be unfinished: `questionFaults` says what it lacks. */
export const questionSchema = z.object({
  id: idSchema,
  type: z.enum(QUESTION_TYPE_NAMES),
  text: text(LIMITS.questionText),
  duration: z.number().positive().max(LIMITS.maxSeconds).describe('Seconds'),
  points: z.int().min(0).max(LIMITS.maxPoints),
  media: mediaSchema.optional(),
  answers: z.array(answerSchema).max(LIMITS.maxAnswers).refine(hasUniqueIds, { error: 'must each have their own id' }),
  correctAnswers: z.array(idSchema).max(LIMITS.maxAnswers).describe('Ids of the right answers'),
  explanation: text(LIMITS.explanation).optional().describe('Shown from the reveal on'),
});

export const sessionOptionsSchema = z.object({
  scoring: z.enum(['speed', 'accuracy']),
  shuffleQuestions: z.boolean(),
  shuffleAnswers: z.boolean(),
  lateJoin: z.boolean(),
  hideStandings: z.boolean().describe('Until the end'),
  nicknames: z.boolean().describe('The server names the players'),
  nameFilter: z.boolean(),
});

export const gameSchema = z.object({
  format: z.literal(GAME_FORMAT),
  name: text(LIMITS.gameName),
  thumbnail: imageAddress.optional(),
  options: sessionOptionsSchema.partial().optional(),
  questions: z
    .array(questionSchema)
    .max(LIMITS.questionsPerGame)
    .refine(hasUniqueIds, { error: 'must each have their own id' }),
});

export type Media = z.infer<typeof mediaSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type Question = z.infer<typeof questionSchema>;
export type QuestionTypeName = Question['type'];
export type SessionOptions = z.infer<typeof sessionOptionsSchema>;
export type Scoring = SessionOptions['scoring'];
export type Game = z.infer<typeof gameSchema>;
