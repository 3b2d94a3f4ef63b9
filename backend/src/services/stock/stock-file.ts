import * as z from 'zod';

const time = z
  .string()
  .transform((written) => written.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2'))
  .pipe(z.iso.datetime({ offset: true }))
  .transform(Date.parse)
  .nullish();
const text = z.union([z.string(), z.number()]).transform(String);

const attemptSchema = z.object({
  questionStartedAt: time,
  answeredAt: time,
  answers: z.array(z.unknown()).nullish(),
  correct: z.boolean().nullish(),
});

const sessionSchema = z.object({
  gameId: text,
  position: z.int().min(-1),
  isoTimeLastQuestionStarted: time,
  active: z.boolean(),
  questions: z.array(z.unknown()),
  players: z.record(z.string(), z.object({ name: z.unknown(), answers: z.array(attemptSchema.nullable()) })),
});

/** A game passes through as it is: zod's own object schemas would copy it, and drop a `__proto__` key. */
const gameSchema = z.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  { error: 'a game must be an object' },
);

const fileSchema = z.object({
  admins: z.record(z.string(), z.object({ name: text.nullish(), password: text.nullish() })),
  games: z.record(z.string(), gameSchema),
  sessions: z.record(z.string(), sessionSchema),
});

export type StockFile = z.infer<typeof fileSchema>;
export type StockSession = z.infer<typeof sessionSchema>;

function parseJson(json: string): unknown {
  if (json.trim() === '') throw new Error('It is empty.');
  try {
    return JSON.parse(json);
  } catch (error) {
    // The parser's own message quotes the file, which holds passwords.
    const place = /at position \d+.*/.exec((error as Error).message)?.[0];
    throw new Error(`It is not plain JSON, or it is cut short${place ? `: see ${place.slice(3)}` : ''}.`, {
      cause: error,
    });
  }
}

/** Reads a stock backend's `database.json`. */
export function readStockFile(json: string): StockFile {
  const { data, error } = fileSchema.safeParse(parseJson(json));
  if (data) return data;
  const [issue] = error.issues;
  throw new Error(`It is not a stock backend's database. At ${issue?.path.join('.') || 'the top'}: ${issue?.message}.`);
}
