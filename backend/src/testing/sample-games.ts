import { GAME_FORMAT, type Game, type Question } from '@bigbrain/core';
import sharp from 'sharp';

export const question = (id: string, change: Partial<Question> = {}): Question => ({
  id,
  type: 'single',
  text: `Question ${id}?`,
  duration: 600,
  points: 1000,
  answers: ['a', 'b', 'c'].map((answer) => ({ id: answer, text: `Answer ${answer}` })),
  correctAnswers: ['a'],
  ...change,
});

export const written = (id: string, type: Question['type'], key: string[], change: Partial<Question> = {}): Question =>
  question(id, { type, answers: [], correctAnswers: key, ...change });

/** Its items are "Answer a", "Answer b" and "Answer c". */
export const ordering = (id: string, key = ['a', 'b', 'c']): Question =>
  question(id, { type: 'order', correctAnswers: key });

/** The ids that a session has dealt to the items of `ordering`, in the order of these letters. */
export const arranged = ({ answers }: Pick<Question, 'answers'>, letters: string): string[] =>
  [...letters].map((letter) => answers.find(({ text }) => text === `Answer ${letter}`)?.id ?? '');

export const game = (questions = [question('q1'), question('q2')], name = 'Rivers'): Game => ({
  format: GAME_FORMAT,
  name,
  questions,
});

export const canvas = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 4, background: { r: 200, g: 40, b: 40, alpha: 0.5 } } });

export async function dataUrl(): Promise<string> {
  return `data:image/png;base64,${(await canvas(8, 8).png().toBuffer()).toString('base64')}`;
}
