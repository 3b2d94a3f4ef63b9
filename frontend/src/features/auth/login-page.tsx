import type { ReactNode } from 'react';
import { useBackend } from '../../api/backend-context';
import { AuthForm } from './auth-form';

export function LoginPage(): ReactNode {
  const { accounts } = useBackend();
  return (
    <AuthForm
      kind="login"
      fields={[
        { name: 'email', type: 'email', autoComplete: 'username' },
        { name: 'password', type: 'password', autoComplete: 'current-password' },
      ]}
      onSubmit={({ email, password }) => accounts.logIn({ email, password })}
    />
  );
}
