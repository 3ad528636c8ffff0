import { expect, it } from 'vitest';
import { describeWindow, pollValue } from './support/window.ts';

describeWindow('The color theme', (ictus) => {
  it('follows the system theme until the user overrides it, and persists the override', async () => {
    const page = await ictus.openScreen('#/languages');
    const getTheme = () => page.locator('html').getAttribute('data-theme');
    await page.emulateMedia({ colorScheme: 'dark' });
    await pollValue(getTheme).toBe('dark');
    await page.getByRole('button', { name: 'Light theme' }).click();
    await ictus.openScreen('#/languages');
    expect(await getTheme()).toBe('light');
    await page.getByRole('button', { name: 'Dark theme' }).click();
    await page.emulateMedia({ colorScheme: 'light' });
    await pollValue(getTheme).toBe('light');
  });
});
