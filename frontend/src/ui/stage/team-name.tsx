import type { ReactNode } from 'react';
import { tileColour } from '../tokens';
import styles from './team-name.module.css';

/** A team's name on its colour. */
export function TeamName({ team: { id, name } }: { team: { id: number; name: string } }): ReactNode {
  return (
    <bdi className={styles.name} style={{ background: tileColour(id) }}>
      {name}
    </bdi>
  );
}
