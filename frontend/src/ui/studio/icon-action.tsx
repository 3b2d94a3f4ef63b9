import { IconButton, Tooltip } from '@mui/material';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

type Props = { label: string; Icon: LucideIcon } & ({ to: string } | { onClick: () => void; loading?: boolean });

/** A link or a button that is only an icon, named by its tooltip. */
export function IconAction({ label, Icon, ...action }: Props): ReactNode {
  const icon = <Icon size={20} />;
  return (
    <Tooltip title={label} disableInteractive>
      {'to' in action ? (
        <IconButton component={Link} {...action}>
          {icon}
        </IconButton>
      ) : (
        <IconButton {...action}>{icon}</IconButton>
      )}
    </Tooltip>
  );
}
