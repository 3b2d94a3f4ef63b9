import { loginSchema, registrationSchema, signInSchema } from '@bigbrain/core';
import type { Services } from '../../services/services';
import { emptySchema, type Api } from '../api';
import { bearerOf } from '../authentication';
import { answers } from './responses';

const tags = ['v1 accounts'];

export function signInRoutes(api: Api, { accounts }: Services): void {
  api.post(
    '/auth/register',
    { schema: { tags, summary: 'Create an account', body: registrationSchema, response: answers(signInSchema) } },
    ({ body, ip }) => accounts.register(body, ip),
  );

  api.post(
    '/auth/login',
    { schema: { tags, summary: 'Get a token', body: loginSchema, response: answers(signInSchema) } },
    ({ body, ip }) => accounts.logIn(body, ip),
  );
}

export function logOutRoute(api: Api, { accounts }: Services): void {
  api.post(
    '/auth/logout',
    { schema: { tags, summary: 'Revoke this token', response: answers(emptySchema) } },
    async (request) => {
      await accounts.logOut(bearerOf(request));
      return {};
    },
  );
}
