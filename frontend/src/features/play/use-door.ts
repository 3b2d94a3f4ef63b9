import type { Door } from '@bigbrain/core';
import { useEffect, useState } from 'react';
import { useBackend } from '../../api/backend-context';

/** What a session asks of newcomers, once a whole PIN is known. If it cannot be had, joining will say why. */
export function useDoor(pin: string | null): Door | null {
  const { seats } = useBackend();
  const [found, setFound] = useState<{ pin: string; door: Door } | null>(null);
  useEffect(() => {
    if (pin?.length !== 6) return;
    seats?.door(pin).then(
      (door) => setFound({ pin, door }),
      () => undefined,
    );
  }, [seats, pin]);
  return found?.pin === pin ? found.door : null;
}
