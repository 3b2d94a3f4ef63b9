import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Shape } from '../stage/shape';
import { tileColour } from '../tokens';

/** `children` are the ways forward. */
export function EmptyState({
  title,
  body,
  children,
}: {
  title: string;
  body?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Stack
      sx={{
        alignItems: 'center',
        gap: 1.5,
        px: 3,
        py: 8,
        textAlign: 'center',
        border: '2px dashed',
        borderColor: 'divider',
        borderRadius: 2,
      }}
    >
      <Stack direction="row" sx={{ gap: 1, mb: 1, fontSize: 24 }}>
        {[0, 1, 2, 3].map((index) => (
          <span key={index} style={{ color: tileColour(index), rotate: `${index % 2 ? 8 : -8}deg` }}>
            <Shape index={index} />
          </span>
        ))}
      </Stack>
      <Typography variant="h2">{title}</Typography>
      {body && <Typography color="textSecondary">{body}</Typography>}
      <Stack direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'center', gap: 1.5, mt: 1.5 }}>
        {children}
      </Stack>
    </Stack>
  );
}
