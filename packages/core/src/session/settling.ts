import { QUESTION_TYPES } from '../question-types/table';
import { closedQuestions, type Attempts, type Session, type SessionQuestion } from './session';

/** A closed question as everyone's answers leave it. Like a score, it is derived afresh and never trusted. */
export function settleQuestion(asked: SessionQuestion, attempts: Attempts): SessionQuestion {
  const { settle } = QUESTION_TYPES[asked.question.type];
  if (!settle) return asked;
  const selections = [...attempts.values()].map(({ selection }) => selection);
  return { ...asked, question: settle(asked.question, selections) };
}

/** The session with its closed questions settled. `attempts` is indexed by position. */
export function settleSession(session: Session, attempts: readonly Attempts[]): Session {
  // Until homework closes, someone may yet come nearer.
  if (session.homework && session.run.phase !== 'ended') return session;
  const closed = closedQuestions(session).length;
  const questions = session.questions.map((asked, position) =>
    position < closed ? settleQuestion(asked, attempts[position] ?? new Map()) : asked,
  );
  return { ...session, questions };
}
