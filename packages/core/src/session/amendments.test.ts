import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyKey, anyRoom } from '../testing/arbitraries';
import { aQuestion, aSession, refusalOf } from '../testing/builders';
import { publishedScore } from '../testing/published-score';
import { playerResults } from '../views/player-view';
import { buildReport } from '../views/report';
import { fixQuestion, withAddedTime } from './amendments';
import { scoreSession } from './scoreboard';

const anyAmendedRoom = anyRoom('ended').chain((room) =>
  fc.record({
    room: fc.constant(room),
    scoring: fc.constantFrom('speed', 'accuracy'),
    missed: fc.tuple(...room.seats.map(() => fc.nat(2))),
    fixes: fc.tuple(
      ...room.attempts.map((_, at) =>
        fc.record({ correctAnswers: anyKey(room.session.questions[at].question), void: fc.boolean() }),
      ),
    ),
  }),
);

it('scores follow the fixed keys and the scoring, and skip what was void or over before a player joined', () => {
  const property = fc.property(anyAmendedRoom, ({ room, scoring, missed, fixes }) => {
    const questions = room.session.questions.map(
      (asked, position) =>
        (fixes[position] && fixQuestion(room.session, { type: 'fix', position, ...fixes[position] })) ?? asked,
    );
    const session = { ...room.session, questions, options: { ...room.session.options, scoring } };
    const seats = room.seats.map((seat, index) => ({ ...seat, missed: missed[index] }));
    const report = buildReport(session, seats, room.attempts);

    for (const seat of seats) {
      const own = room.attempts.map((given) => given.get(seat.id));
      let [score, streak] = [0, 0];
      for (const [at, { correctAnswers, void: isVoid }] of fixes.entries()) {
        if (isVoid || at < seat.missed) continue;
        const question = { ...room.session.questions[at].question, correctAnswers };
        const atOnce = own[at] && { ...own[at], elapsedMs: 0 };
        score += publishedScore(question, scoring === 'speed' ? own[at] : atOnce);
        streak = publishedScore({ ...question, points: 1 }, atOnce) ? streak + 1 : 0;
      }
      expect(report.players.find(({ id }) => id === seat.id)).toMatchObject({ score, streak });
      const results = playerResults(session, seat, scoreSession(session, seats, room.attempts), own);
      expect(results.questions.reduce((sum, { points }) => sum + points, 0)).toBe(score);
    }
    for (const [at, fix] of fixes.entries())
      expect(report.questions[at].stats?.players).toBe(
        fix.void ? undefined : missed.filter((count) => count <= at).length,
      );
  });
  fc.assert(property, { numRuns: 200 });
});

it('time can be added up to the longest that a question may be', () => {
  const [asked] = aSession([aQuestion()]).questions;
  expect(withAddedTime(asked, 3580)).toMatchObject({ allowedMs: 3_600_000, question: { duration: 3600 } });
  expect(refusalOf(() => withAddedTime(asked, 3581))).toBe('too-large');
});
