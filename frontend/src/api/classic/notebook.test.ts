import { CLEARED_ANSWER } from '@bigbrain/core';
import { expect, test } from 'vitest';
import { question } from '../../testing/render';
import { markFromNotes } from './notebook';

const iso = (ms) => new Date(ms).toISOString();
const opening = (position) => 60_000 * (position + 1);
const UNANSWERED = { questionStartedAt: null, answeredAt: null, answers: [], correct: false };

const note = (position, correctAnswers = null) => ({
  openedAt: opening(position),
  question: question('single', `Q${position}`, ['a', 'b']),
  correctAnswers,
});
const answered = (position, answer, correct) => ({
  questionStartedAt: iso(opening(position)),
  answeredAt: iso(opening(position) + 5000),
  answers: [answer],
  correct,
});
const texts = (marks) => marks.map((mark) => mark.question?.text ?? null);

test('points come from the noted question and the times that the backend kept, even if no reveal was seen', () => {
  const marks = markFromNotes(
    [answered(0, 'a', true), answered(1, 'a', false), answered(2, CLEARED_ANSWER, false)],
    [note(0), note(1, ['b']), note(2)],
  );
  expect(marks.map(({ verdict, points, elapsedMs }) => [verdict, points, elapsedMs])).toEqual([
    ['right', 875, 5000],
    ['wrong', 0, 5000],
    ['unanswered', 0, null],
  ]);
});

test('a phone that slept through a question still gives each answer its own question', () => {
  const attempts = [UNANSWERED, UNANSWERED, answered(2, 'a', true), UNANSWERED];
  expect(texts(markFromNotes(attempts, [note(1), note(2), note(3)]))).toEqual([null, null, 'Q2', 'Q3']);
});

test('questions that were never reached are left out', () => {
  const attempts = [answered(0, 'a', true), UNANSWERED, UNANSWERED, UNANSWERED];
  expect(texts(markFromNotes(attempts, [note(0), note(1)]))).toEqual(['Q0', 'Q1']);
});
