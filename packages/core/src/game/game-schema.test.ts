import { describe, expect, it } from 'vitest';
import { aGame, aQuestion } from '../testing/builders';
import { gameSchema } from './game-schema';

const faultsAt = (game) => gameSchema.safeParse(game).error?.issues.map(({ path }) => path.join('.')) ?? [];
const answers = (count, text = '') => Array.from({ length: count }, (_, index) => ({ id: `a${index}`, text }));
const questions = (count) => Array.from({ length: count }, (_, index) => aQuestion({ id: `q${index}` }));

describe('a game', () => {
  it('may reach every limit', () => {
    const longest = aQuestion({ id: 'long', text: '👍🏽'.repeat(2000), answers: answers(6, 'é'.repeat(500)) });
    expect(faultsAt(aGame([longest, ...questions(999)]))).toEqual([]);
  });

  it.each([
    ['too long a text', { text: 'a'.repeat(2001) }, 'text'],
    ['too long an answer', { answers: answers(1, 'a'.repeat(501)) }, 'answers.0.text'],
    ['seven answers', { answers: answers(7) }, 'answers'],
    ['two answers with one id', { answers: [...answers(1), ...answers(1)] }, 'answers'],
    ['no time', { duration: 0 }, 'duration'],
    ['half a point', { points: 0.5 }, 'points'],
    ['an unknown type', { type: 'essay' }, 'type'],
    ['a script for a picture', { media: { kind: 'image', url: 'javascript:void 0' } }, 'media.url'],
  ])('is refused at the question with %s', (_what, changes, field) => {
    expect(faultsAt(aGame([aQuestion(changes)]))).toEqual([`questions.0.${field}`]);
  });

  it('is refused with 1,001 questions, or two with one id', () => {
    expect(faultsAt(aGame(questions(1001)))).toEqual(['questions']);
    expect(faultsAt(aGame([aQuestion(), aQuestion()]))).toEqual(['questions']);
  });
});
