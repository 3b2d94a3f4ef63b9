import type { UnfinishedQuestion } from '@bigbrain/core';
import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  List,
  ListItem,
  ListItemButton,
  ListItemText,
} from '@mui/material';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { questionPath } from '../../ui/paths';

interface Props {
  gameId: number;
  questions: UnfinishedQuestion[];
  onClose: () => void;
}

export function UnfinishedDialog({ gameId, questions, onClose }: Props): ReactNode {
  const { t } = useTranslation(['studio', 'play']);
  return (
    <Dialog open onClose={onClose}>
      <DialogTitle>{t('unfinished.title')}</DialogTitle>
      <DialogContent sx={{ px: 1 }}>
        <List disablePadding>
          {questions.map(({ number, question, faults }) => (
            <ListItem key={question.id} disablePadding>
              <ListItemButton component={Link} to={questionPath(gameId, question.id)} sx={{ borderRadius: 1 }}>
                <ListItemText
                  primary={t('play:question.number', { number })}
                  secondary={faults.map((fault) => t(`problems.${fault}`)).join(' ')}
                />
                <ChevronRight size={20} />
              </ListItemButton>
            </ListItem>
          ))}
        </List>
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('close')}</Button>
      </DialogActions>
    </Dialog>
  );
}
