import fc from 'fast-check';
import { aQuestion, aSession, someSeats } from './builders';

const IDS = ['a', 'b', 'c', 'd', 'e', 'f'];
export const MOST_PLAYERS = 4;

export const answerIds = ({ answers }) => answers.map(({ id }) => id);

const picks = (question, minLength) =>
  fc.shuffledSubarray(answerIds(question), { minLength, ...(question.type !== 'multiple' && { maxLength: 1 }) });

export const anyKey = (question) => picks(question, 1);

/** What a player could pick. The key comes up often, in any order, or little would ever be scored. */
const anySelection = (question) =>
  fc.oneof(
    picks(question, 0),
    fc.shuffledSubarray(question.correctAnswers, { minLength: question.correctAnswers.length }),
  );

export const anyQuestion = fc
  .record({
    type: fc.constantFrom('single', 'multiple', 'judgement'),
    count: fc.integer({ min: 2, max: 6 }),
    duration: fc.constantFrom(1, 2.5, 5, 20),
    // Round values make ties.
    points: fc.oneof(fc.constantFrom(0, 1, 1000), fc.nat(100_000)),
  })
  .chain(({ count, ...fields }) => {
    const answers = IDS.slice(0, fields.type === 'judgement' ? 2 : count).map((id) => ({ id, text: `Answer ${id}` }));
    const question = aQuestion({ ...fields, answers });
    return anyKey(question).map((correctAnswers) => ({ ...question, correctAnswers }));
  });

export const anyQuestions = (minLength) =>
  fc
    .array(anyQuestion, { minLength, maxLength: 4 })
    .map((all) => all.map((one, index) => ({ ...one, id: `q${index}` })));

const anyAttempts = (question, seats) => {
  const elapsedMs = fc.oneof(fc.constant(0), fc.nat(question.duration * 1000 + 300));
  const attempt = fc.record({ selection: anySelection(question), seq: fc.integer({ min: 1, max: 9 }), elapsedMs });
  return fc
    .tuple(...seats.map(() => fc.option(attempt)))
    .map((all) => new Map(all.flatMap((one, index) => (one ? [[seats[index].id, one]] : []))));
};

/** A session in the given phase at any question, with its seats and its answers so far by position. */
export const anyRoom = (phase) =>
  fc.tuple(anyQuestions(1), fc.nat(MOST_PLAYERS), fc.nat()).chain(([questions, players, reached]) => {
    const position = reached % questions.length;
    const deadline = phase === 'question' ? questions[position].duration * 1000 : null;
    const session = aSession(questions, { phase, position, openedAt: 0, deadline, version: 7 });
    const seats = someSeats(players);
    const attempts = questions.slice(0, position + 1).map((question) => anyAttempts(question, seats));
    return fc.tuple(...attempts).map((attempts) => ({ session, seats, attempts }));
  });
