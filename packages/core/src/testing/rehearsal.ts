import fc from 'fast-check';
import { admitAnswer, applyCommand, buildReport, closeIfDue, GRACE_MS } from '..';
import { answerIds, anyQuestions, MOST_PLAYERS } from './arbitraries';
import { aSession, refusalOf, someSeats } from './builders';

/** Mostly the current question; sometimes a passed or a future one. */
const aim = fc.constantFrom(0, 0, 0, 0, 0, 0, -1, 1);
const step = (kind, weight, fields = {}) => ({ weight, arbitrary: fc.record({ kind: fc.constant(kind), ...fields }) });

const anyStep = fc.oneof(
  step('command', 12, { type: fc.constantFrom('next', 'next', 'reveal', 'standings'), aim }),
  step('command', 1, { type: fc.constant('end') }),
  step('wait', 6, { ms: fc.nat(3000) }),
  step('wait-for-close', 4, { offset: fc.constantFrom(-GRACE_MS, -1, 0, 1) }),
  step('timer', 6),
  step('resend', 6, { which: fc.nat() }),
  step('answer', 50, {
    seat: fc.nat(MOST_PLAYERS - 1),
    aim,
    seq: fc.integer({ min: 1, max: 6 }),
    picks: fc.oneof(fc.tuple(fc.nat(5)), fc.array(fc.nat(6), { maxLength: 3 })),
  }),
);

/**
 * Plays steps through the rules as a server would, storing whatever they return, and logs each with the run before
 * and after. Time passes without the timer firing, as on a busy server.
 */
function rehearse([questions, steps]) {
  const session = aSession(questions);
  const seats = someSeats(MOST_PLAYERS);
  const attempts = questions.map(() => new Map());
  const log = [];
  let now = 1_000_000;

  const act = (entry, action) => {
    const before = session.run;
    const refusal = refusalOf(action);
    log.push({ ...entry, at: now, before, after: session.run, refusal });
  };
  const answer = (seat, submission) =>
    act({ seat, submission }, () => {
      const stored = attempts[submission.position];
      const attempt = admitAnswer(session, submission, stored?.get(seat), now);
      stored.set(seat, attempt);
    });

  for (const step of steps) {
    const { run } = session;
    if (step.kind === 'wait') now += step.ms;
    if (step.kind === 'wait-for-close' && run.deadline) now = Math.max(now, run.deadline + GRACE_MS + step.offset);
    if (step.kind === 'timer') act({ timer: true }, () => (session.run = closeIfDue(run, now)));
    if (step.kind === 'command') {
      const command = step.type === 'end' ? { type: 'end' } : { type: step.type, position: run.position + step.aim };
      act({ command }, () => (session.run = applyCommand(run, command, session.questions, now)));
    }
    if (step.kind === 'answer') {
      const position = Math.max(0, run.position + step.aim);
      const ids = questions[position] ? answerIds(questions[position]) : ['a'];
      const selection = step.picks.map((pick) => (pick === 6 ? 'unknown' : ids[pick % ids.length]));
      answer(step.seat, { position, seq: step.seq, selection });
    }
    if (step.kind === 'resend') {
      const sent = log.filter(({ submission }) => submission);
      const again = sent[step.which % sent.length];
      if (again) answer(again.seat, again.submission);
    }
  }

  const ended = { ...session, run: applyCommand(session.run, { type: 'end' }, session.questions, now) };
  return { session, seats, attempts, log, report: buildReport(ended, seats, attempts) };
}

const anyScript = fc.tuple(anyQuestions(0), fc.array(anyStep, { maxLength: 80, size: 'max' }));

/** Checks a claim about every rehearsal of any sequence of commands, clock ticks and answers. */
export function inEveryRehearsal(check) {
  fc.assert(
    fc.property(anyScript, (script) => void check(rehearse(script))),
    { numRuns: 300 },
  );
}
