import type { TrashedGame } from '@bigbrain/core';
import { Button, DialogContentText, List, ListItem, ListItemText } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Backend } from '../../api/backend';
import { GAMES_KEY } from '../../api/queries';
import { ErrorAlert } from '../../ui/studio/error-alert';
import { IconAction } from '../../ui/studio/icon-action';
import { Loaded } from '../../ui/studio/loaded';
import { SimpleDialog } from '../../ui/studio/simple-dialog';
import { useLibraryAction } from './use-library-action';

interface Props {
  trash: NonNullable<Backend['trash']>;
}

export function TrashButton({ trash }: Props): ReactNode {
  const { t } = useTranslation('studio');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button startIcon={<Trash2 size={18} />} onClick={() => setOpen(true)}>
        {t('trash.title')}
      </Button>
      {isOpen && <TrashDialog trash={trash} onClose={() => setOpen(false)} />}
    </>
  );
}

function TrashDialog({ trash, onClose }: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('studio');
  const query = useQuery({ queryKey: [...GAMES_KEY, 'trash'], queryFn: () => trash.list() });
  const [doomed, setDoomed] = useState<number | null>(null);
  const act = useLibraryAction(({ id, verb }: { id: number; verb: 'restore' | 'purge' }) => trash[verb](id));

  function row({ id, name: storedName, questionCount }: TrashedGame): ReactNode {
    const name = storedName.trim() || t('untitledGame');
    return (
      <ListItem key={id} disableGutters sx={{ gap: 1 }}>
        <ListItemText
          primary={name}
          secondary={doomed === id ? t('trash.warning') : t('questions', { count: questionCount })}
        />
        <Button aria-label={t('trash.restoreNamed', { name })} onClick={() => act.mutate({ id, verb: 'restore' })}>
          {t('trash.restore')}
        </Button>
        {doomed === id ? (
          <Button autoFocus variant="contained" color="error" onClick={() => act.mutate({ id, verb: 'purge' })}>
            {t('trash.confirm')}
          </Button>
        ) : (
          <IconAction label={t('trash.purge', { name })} Icon={Trash2} onClick={() => setDoomed(id)} />
        )}
      </ListItem>
    );
  }

  return (
    <SimpleDialog title={t('trash.title')} width="sm" onClose={onClose}>
      <Loaded query={query}>
        {(games) =>
          games.length > 0 ? (
            <List disablePadding>{games.map(row)}</List>
          ) : (
            <DialogContentText>{t('trash.empty')}</DialogContentText>
          )
        }
      </Loaded>
      <ErrorAlert error={act.error} />
    </SimpleDialog>
  );
}
