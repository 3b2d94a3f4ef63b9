import { randomInt } from 'node:crypto';
import { cleanPlayerName, LIMITS, nextVersion, playerNameKey, Refusal, type ClaimStatus } from '@bigbrain/core';
import type { SessionRecord } from '../../store/sessions';
import type { Store } from '../../store/store';
import { badRequest } from '../bad-request';
import type { Applicant } from './jobs';

const RETRY_SECONDS = 30;

/** Whether a credential has a seat anywhere, or once had. */
export async function isSpent(tx: Store, hash: string): Promise<boolean> {
  return (await tx.seats.byCredentials([hash])).length > 0 || (await tx.seats.retirements([hash])).size > 0;
}

function unusedCode(pending: readonly ClaimStatus[]): string {
  for (;;) {
    const code = String(randomInt(10, 100));
    if (!pending.some((claim) => claim.code === code)) return code;
  }
}

/** Puts a request for a seat before the host. A refusal comes before any write. */
export async function writeClaim(
  tx: Store,
  record: SessionRecord,
  { name, credentialHash }: Applicant,
): Promise<{ record: SessionRecord; claim: ClaimStatus }> {
  const { id: sessionId, run } = record;
  const retirement = (await tx.seats.retirements([credentialHash])).get(credentialHash);
  if (retirement) throw new Refusal(retirement);

  const seat = await tx.seats.byNameKey(sessionId, playerNameKey(cleanPlayerName(name)));
  const earlier = await tx.claims.byCredential(credentialHash);
  if (earlier && earlier.sessionId !== sessionId) throw badRequest(['credential'], 'belongs to another session');
  // A name that is gone may have been changed since the first asking.
  if (earlier && (!seat || seat.id === earlier.seatId)) return { record, claim: earlier };

  // Homework's results may be there only once it has closed.
  if (run.phase === 'ended' && !record.homework) throw new Refusal('session-ended');
  if (!seat) throw new Refusal('no-such-name');
  if (await isSpent(tx, credentialHash)) throw badRequest(['credential'], 'already has a seat');
  const pending = await tx.claims.pending(sessionId);
  if (pending.length >= LIMITS.pendingClaims) throw new Refusal('too-many-tries', { seconds: RETRY_SECONDS });

  const claim: ClaimStatus = { status: 'pending', name: seat.name, code: unusedCode(pending) };
  await tx.claims.put({ ...claim, sessionId, seatId: seat.id, credentialHash });
  return { record: { ...record, run: nextVersion(run) }, claim };
}
