import { admitPlayer, cleanPlayerName, isRefusal, playerNameKey, Refusal, type Seat } from '@bigbrain/core';
import type { NewSeat } from '../../store/seats';
import type { SessionRecord } from '../../store/sessions';
import type { Store } from '../../store/store';
import { badRequest } from '../bad-request';
import { decide, type Applicant, type JoinJob, type Reply } from './jobs';

/** The keys that these applicants would take. A name that will be refused takes none. */
function wantedKeys(jobs: JoinJob[]): string[] {
  return jobs.map(({ applicant }) => {
    try {
      return playerNameKey(cleanPlayerName(applicant.name));
    } catch (error) {
      if (isRefusal(error)) return '';
      throw error;
    }
  });
}

export async function writeJoins(
  tx: Store,
  { id: sessionId, run, playerCount }: SessionRecord,
  jobs: JoinJob[],
  capacity: number,
): Promise<{ replies: Reply[]; playerCount: number }> {
  if (jobs.length === 0) return { replies: [], playerCount };
  const returning = await tx.seats.byCredentials(jobs.map(({ applicant }) => applicant.credentialHash));
  const holders = new Map(returning.map((seat) => [seat.credentialHash, seat]));
  const takenKeys = await tx.seats.takenNameKeys(sessionId, wantedKeys(jobs));
  const added: NewSeat[] = [];

  function seatOf({ name: typed, credentialHash }: Applicant): Seat {
    const held = holders.get(credentialHash);
    if (held?.sessionId === sessionId) return { id: held.id, name: held.name };
    if (held) throw badRequest(['credential'], 'belongs to another session');

    admitPlayer(run, playerCount + added.length, capacity);
    const name = cleanPlayerName(typed);
    const nameKey = playerNameKey(name);
    if (takenKeys.has(nameKey)) throw new Refusal('name-taken');

    const seat = { sessionId, id: playerCount + added.length + 1, name, nameKey, credentialHash };
    added.push(seat);
    takenKeys.add(nameKey);
    holders.set(credentialHash, seat);
    return { id: seat.id, name };
  }

  const replies = jobs.map((job) => decide(job, () => seatOf(job.applicant)));
  if (added.length > 0) {
    await tx.seats.add(added);
    await tx.sessions.setPlayerCount(sessionId, playerCount + added.length);
  }
  return { replies, playerCount: playerCount + added.length };
}
