import type { Problem } from '@bigbrain/formats';
import { AlertTitle, Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const SHOWN = 6;
const QUOTED_CHARACTERS = 40;

function shorten(text: string): string {
  const characters = [...text];
  return characters.length > QUOTED_CHARACTERS ? `${characters.slice(0, QUOTED_CHARACTERS).join('')}…` : text;
}

export function FileProblems({ fileName, problems }: { fileName: string; problems: Problem[] }): ReactNode {
  const { t } = useTranslation('studio');

  function describe({ code, params = {}, question }: Problem): string {
    const problem = t(`problems.${code}`, { replace: params });
    if (!question) return problem;
    const { number, text } = question;
    return text
      ? t('create.inNamedQuestion', { number, text: shorten(text), problem })
      : t('create.inQuestion', { number, problem });
  }

  return (
    <>
      <AlertTitle>{t('create.badFile', { file: fileName })}</AlertTitle>
      <Box component="ul" sx={{ pl: 2 }}>
        {problems.slice(0, SHOWN).map((problem, index) => (
          <li key={index}>{describe(problem)}</li>
        ))}
      </Box>
      {problems.length > SHOWN && t('create.more', { count: problems.length - SHOWN })}
    </>
  );
}
