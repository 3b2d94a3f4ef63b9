import { fitsLength, LIMITS, Refusal, type Login, type Registration, type SignIn } from '@bigbrain/core';
import { hash, verify } from '@node-rs/argon2';
import type { Host } from '../store/hosts';
import type { Store } from '../store/store';
import { hashSecret, newSecret } from './secrets';
import type { Throttles } from './throttles';

export type { Host };

export const TOKEN_LIFETIME_MS = 30 * 24 * 60 * 60_000;

const isEmail = (text: string): boolean =>
  text.length <= 254 && /^[^\s@\p{C}]+@[^\s@.\p{C}]+(\.[^\s@.\p{C}]+)+$/u.test(text);

export const emailKey = (email: string): string => email.trim().toLowerCase();

/** Keyboards differ in how they compose an accented letter. */
const comparable = (password: string): string => password.normalize('NFKC');

function checked(registration: Registration): Registration {
  const { password } = registration;
  const email = registration.email.trim();
  const name = registration.name.replace(/\p{Cc}/gu, ' ').trim();
  if (!isEmail(email)) throw new Refusal('bad-email');
  if ([...password].length < LIMITS.minPassword || !fitsLength(password, LIMITS.maxPassword)) {
    throw new Refusal('bad-password', { min: LIMITS.minPassword, max: LIMITS.maxPassword });
  }
  if (name === '' || !fitsLength(name, LIMITS.hostName)) throw new Refusal('bad-host-name', { limit: LIMITS.hostName });
  return { email, password, name };
}

export class Accounts {
  constructor(
    private readonly store: Store,
    private readonly throttles: Throttles,
  ) {}

  async register(registration: Registration, address: string): Promise<SignIn> {
    const { email, password, name } = checked(registration);
    this.throttles.chargeRegistration(address);
    const passwordHash = await hash(comparable(password));
    return this.store.transaction(async (tx) => {
      const host = await tx.hosts.add({ email, emailKey: emailKey(email), name, passwordHash }, await tx.now());
      if (!host) throw new Refusal('email-taken');
      return signIn(tx, host);
    });
  }

  async logIn({ email, password }: Login, address: string): Promise<SignIn> {
    const key = emailKey(email);
    if (!isEmail(key)) throw new Refusal('wrong-login');
    this.throttles.allowLogin(address, key);
    const host = await this.store.hosts.byEmail(key);
    const right = host !== undefined && (await verify(host.passwordHash, comparable(password)));
    // Guesses sent all at once pass the first check together.
    this.throttles.allowLogin(address, key);
    if (right) return this.store.transaction((tx) => signIn(tx, host));
    this.throttles.noteWrongPassword(address, key);
    throw new Refusal('wrong-login');
  }

  logOut(token: string): Promise<void> {
    return this.store.hosts.removeToken(hashSecret(token));
  }

  async authenticate(token: string): Promise<Host> {
    const host = await this.store.hosts.byToken(hashSecret(token), await this.store.now());
    if (!host) throw new Refusal('signed-out');
    return host;
  }
}

async function signIn(tx: Store, { id, email, name }: Host): Promise<SignIn> {
  const token = newSecret();
  const now = await tx.now();
  await tx.hosts.removeExpiredTokens(id, now);
  await tx.hosts.addToken(id, hashSecret(token), now + TOKEN_LIFETIME_MS);
  return { token, email, name };
}
