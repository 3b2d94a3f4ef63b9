import { button, heading, PASSWORD, register } from './support/actions';
import { auditBoth } from './support/axe';
import { expect, test } from './support/fixtures';

test('a host changes their password, and deletes their account with the new one', async ({ page }) => {
  const email = await register(page);
  await page.getByRole('link', { name: 'Your account' }).click();
  await page.getByLabel('Current password').fill(PASSWORD);
  for (const label of ['New password', 'Confirm password']) await page.getByLabel(label).fill('pear-orchard-52');
  await button(page, 'Change password').click();
  await auditBoth(page.getByText('Your password is changed'));

  const form = page.getByRole('form', { name: 'Delete account' });
  await form.getByLabel('Password').fill(PASSWORD);
  await button(form, 'Delete account').click();
  await expect(form.getByRole('alert')).toContainText(/password/i);
  await form.getByLabel('Password').fill('pear-orchard-52');
  await button(form, 'Delete account').click();

  await expect(heading(page, 'Welcome back')).toBeVisible();
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill('pear-orchard-52');
  await button(page, 'Log in').click();
  await expect(page.getByRole('alert')).toHaveText('Wrong email or password.');
});
