import { LIMITS, newQuestion, type Game, type Question } from '@bigbrain/core';
import { useNavigate, useOutletContext } from 'react-router-dom';
import { useStore } from '../../api/store';
import { questionPath } from '../../ui/paths';
import type { Draft, SaveStatus } from './draft';

interface Editing {
  gameId: number;
  game: Game;
  status: SaveStatus;
  editGame: (change: Partial<Game>) => void;
  editQuestion: (id: string, change: Partial<Question>) => void;
  canAddQuestion: boolean;
  /** Adds a question with the same time and points as the last, and opens it. */
  addQuestion: () => void;
  deleteQuestion: (id: string) => void;
}

export function useDraft(): Editing {
  const draft = useOutletContext<Draft>();
  const navigate = useNavigate();
  const { game, status } = useStore(draft);
  const editQuestions = (change: (questions: Question[]) => Question[]): void =>
    draft.edit((latest) => ({ ...latest, questions: change(latest.questions) }));

  return {
    gameId: draft.gameId,
    game,
    status,
    editGame: (change) => draft.edit((latest) => ({ ...latest, ...change })),
    editQuestion: (id, change) =>
      editQuestions((questions) =>
        questions.map((question) => (question.id === id ? { ...question, ...change } : question)),
      ),
    canAddQuestion: game.questions.length < LIMITS.questionsPerGame,
    addQuestion() {
      const last = game.questions.at(-1);
      const question = {
        ...newQuestion('single', Math.random),
        ...(last && { duration: last.duration, points: last.points }),
      };
      editQuestions((questions) => [...questions, question]);
      void navigate(questionPath(draft.gameId, question.id));
    },
    deleteQuestion: (id) => editQuestions((questions) => questions.filter((question) => question.id !== id)),
  };
}
