import { describe, expect, it } from 'vitest';
import { aQuestion, aSession, refusalOf } from '../testing/builders';
import { inEveryRehearsal } from '../testing/rehearsal';
import { applyCommand, closeIfDue, GRACE_MS, LOBBY_RUN } from './run';

const { questions } = aSession([aQuestion(), aQuestion({ id: 'q2', duration: 5 })]);
const next = (run, now = 0) => applyCommand(run, { type: 'next', position: run.position }, questions, now);

describe('in any sequence of commands, ticks and answers', () => {
  it('the version grows exactly when the run changes', () =>
    inEveryRehearsal(({ log }) => {
      for (const { before, after } of log) {
        const changed = JSON.stringify({ ...before, version: 0 }) !== JSON.stringify({ ...after, version: 0 });
        expect(Math.sign(after.version - before.version)).toBe(changed ? 1 : 0);
      }
    }));

  it('a command sent twice has the effect of one', () =>
    inEveryRehearsal(({ log, session }) => {
      for (const { command, after, at } of log.filter(({ command, refusal }) => command && !refusal))
        expect(applyCommand(after, command, session.questions, at + 50)).toBe(after);
    }));

  it('only a next that names the current position moves on, and by one question', () =>
    inEveryRehearsal(({ log }) => {
      for (const { command, before, after } of log) {
        const moves = command?.type === 'next' && command.position === before.position && before.phase !== 'ended';
        expect(after.position).toBe(before.position + (moves ? 1 : 0));
      }
    }));

  it('a question never reopens, and an ended session never changes', () =>
    inEveryRehearsal(({ log }) => {
      const order = ['lobby', 'question', 'reveal', 'standings', 'ended'];
      for (const { before, after } of log) {
        if (before.phase === 'ended') expect(after).toBe(before);
        if (before.position === after.position)
          expect(order.indexOf(after.phase)).toBeGreaterThanOrEqual(order.indexOf(before.phase));
      }
    }));

  it('the timer reveals a question when, and only when, its grace has passed', () =>
    inEveryRehearsal(({ log, session }) => {
      for (const { before, after, at } of log.filter(({ timer }) => timer)) {
        const seconds = session.questions[before.position]?.question.duration;
        const due = before.phase === 'question' && at > before.openedAt + seconds * 1000 + GRACE_MS;
        expect(after.phase).toBe(due ? 'reveal' : before.phase);
      }
    }));
});

describe('a run', () => {
  it('gives each question its own countdown, even when the host moves on early', () => {
    const first = next(LOBBY_RUN, 1000);
    expect(first).toMatchObject({ phase: 'question', position: 0, openedAt: 1000, deadline: 21_000 });
    expect(next(first, 3000)).toMatchObject({ phase: 'question', position: 1, openedAt: 3000, deadline: 8000 });
  });

  it('allows a grace of at most half a second', () => {
    expect(closeIfDue(next(LOBBY_RUN), 20_501).phase).toBe('reveal');
  });

  it('shows the standings only after the reveal', () => {
    const apply = (run, type) => applyCommand(run, { type, position: 0 }, questions, 10);
    const open = next(LOBBY_RUN);
    expect(apply(open, 'standings')).toBe(open);
    expect(apply(apply(open, 'reveal'), 'standings').phase).toBe('standings');
  });

  it('ends after the last question, or at once if there is none', () => {
    expect(next(next(next(LOBBY_RUN))).phase).toBe('ended');
    expect(applyCommand(LOBBY_RUN, { type: 'next', position: -1 }, [], 0).phase).toBe('ended');
  });

  it('cannot be restarted once stopped', () => {
    const stopped = applyCommand(LOBBY_RUN, { type: 'end' }, questions, 0);
    expect(refusalOf(() => next(stopped))).toBe('session-ended');
  });
});
