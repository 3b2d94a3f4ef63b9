import { describe, expect, it } from 'vitest';
import { aQuestion, aSession, refusalOf } from '../testing/builders';
import { publishedScore } from '../testing/published-score';
import { inEveryRehearsal } from '../testing/rehearsal';
import { admitAnswer, admitPlayer } from './admission';
import { GRACE_MS } from './run';

const answersIn = (log) => log.filter(({ submission }) => submission);

/** What a player may rely on: the highest number that was acknowledged, timed to when it first arrived. */
function promised(log, seat, position) {
  const [best] = answersIn(log)
    .filter((entry) => !entry.refusal && entry.seat === seat && entry.submission.position === position)
    .toSorted((a, b) => b.submission.seq - a.submission.seq);
  if (!best) return undefined;
  return { seq: best.submission.seq, selection: best.submission.selection, elapsedMs: best.at - best.before.openedAt };
}

const isOpenFor = ({ before, submission, at }) =>
  before.phase === 'question' && before.position === submission.position && at <= before.deadline + GRACE_MS;

function isPossible({ type, answers }, selection) {
  const known = selection.every((picked) => answers.some(({ id }) => id === picked));
  return known && new Set(selection).size === selection.length && (type === 'multiple' || selection.length <= 1);
}

describe('in any sequence of commands, ticks and answers', () => {
  it('an acknowledged answer stands unless the same player sent a later one', () =>
    inEveryRehearsal(({ log, seats, attempts }) => {
      for (const [position, stored] of attempts.entries())
        for (const { id } of seats) expect(stored.get(id)).toEqual(promised(log, id, position));
    }));

  it('the final scores are those of the acknowledged answers, wherever the host stops', () =>
    inEveryRehearsal(({ log, session, report }) => {
      for (const { id, score } of report.players) {
        const due = session.questions.map(({ question }, position) =>
          publishedScore(question, promised(log, id, position)),
        );
        expect(score).toBe(due.reduce((sum, points) => sum + points, 0));
      }
    }));

  it('nothing new is acknowledged before a question opens, after its time, or after its reveal', () =>
    inEveryRehearsal(({ log }) => {
      for (const entry of answersIn(log).filter((entry) => !entry.refusal && !isOpenFor(entry))) {
        const { position, seq, selection } = entry.submission;
        const standing = promised(log.slice(0, log.indexOf(entry)), entry.seat, position);
        expect([standing?.seq, standing?.selection.toSorted()]).toEqual([seq, selection.toSorted()]);
      }
    }));

  it('a newer answer that arrives in time is refused only if it is impossible', () =>
    inEveryRehearsal(({ log, session }) => {
      for (const entry of answersIn(log).filter(isOpenFor)) {
        const { position, seq, selection } = entry.submission;
        if (seq <= (promised(log.slice(0, log.indexOf(entry)), entry.seat, position)?.seq ?? 0)) continue;
        const possible = isPossible(session.questions[position].question, selection);
        expect(entry.refusal).toBe(possible ? null : 'bad-selection');
      }
    }));

  it('the sequences tried reach every outcome of an answer', () => {
    const outcomes = new Set();
    inEveryRehearsal(({ log }) => {
      for (const entry of answersIn(log)) outcomes.add(entry.refusal ?? (isOpenFor(entry) ? 'counted' : 'repeated'));
    });
    expect(outcomes).toEqual(
      new Set(['counted', 'repeated', 'not-started', 'too-late', 'stale-answer', 'bad-selection', 'session-ended']),
    );
  });
});

describe('an answer', () => {
  const open = aSession([aQuestion()], { phase: 'question', position: 0, openedAt: 1000, deadline: 21_000 });
  const pick = (seq, ...selection) => ({ position: 0, seq, selection });

  it('counts up to the last millisecond of the grace', () => {
    const at = (time) => refusalOf(() => admitAnswer(open, pick(1, 'b'), undefined, time));
    expect([at(21_000 + GRACE_MS), at(21_001 + GRACE_MS)]).toEqual([null, 'too-late']);
  });

  it('keeps its first time when it is sent again, even after the end', () => {
    const first = admitAnswer(open, pick(1, 'b'), undefined, 3000);
    const ended = { ...open, run: { ...open.run, phase: 'ended' } };
    expect(admitAnswer(ended, pick(1, 'b'), first, 60_000)).toEqual({ selection: ['b'], seq: 1, elapsedMs: 2000 });
  });

  it('is refused if it reuses a number for another selection', () => {
    const first = admitAnswer(open, pick(1, 'b'), undefined, 3000);
    expect(refusalOf(() => admitAnswer(open, pick(1, 'a'), first, 4000))).toBe('stale-answer');
  });

  it('takes no time, not a negative one, if the clock has stepped back', () => {
    expect(admitAnswer(open, pick(1, 'b'), undefined, 900).elapsedMs).toBe(0);
  });

  it("may be any value in another frontend's game", () => {
    expect(admitAnswer({ ...open, foreign: true }, pick(1, '7', '8'), undefined, 2000).selection).toEqual(['7', '8']);
  });
});

describe('a newcomer', () => {
  it.each([
    ['lobby', null],
    ['question', 'already-begun'],
    ['reveal', 'already-begun'],
    ['standings', 'already-begun'],
    ['ended', 'session-ended'],
  ])('in the phase %s meets the refusal %s', (phase, refusal) => {
    expect(refusalOf(() => admitPlayer(aSession([], { phase }), 0, 10))).toBe(refusal);
  });

  it('gets the last seat, and the next is told the limit', () => {
    expect(refusalOf(() => admitPlayer(aSession([]), 9, 10))).toBeNull();
    expect(() => admitPlayer(aSession([]), 10, 10)).toThrow('it holds 10 players');
  });
});
