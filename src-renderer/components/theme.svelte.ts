const STORAGE_KEY = 'theme';
const darkSchemeQuery = matchMedia('(prefers-color-scheme: dark)');
// The value changes only with the `change` event, so that every effect sees the same theme.
let isSystemDark = $state(darkSchemeQuery.matches);
darkSchemeQuery.addEventListener('change', ({ matches }) => (isSystemDark = matches));
let themePreference = $state(localStorage.getItem(STORAGE_KEY));

/**
 * Returns the user's theme preference, or else the system's theme. It is reactive: an effect that calls it reruns on a
 * change.
 */
export function getCurrentTheme(): 'light' | 'dark' {
  if (themePreference === 'light' || themePreference === 'dark') return themePreference;
  return isSystemDark ? 'dark' : 'light';
}

/** Toggles the theme. If the new theme equals the system's, the preference is reset to `system`. */
export function switchTheme(): void {
  const nextTheme = getCurrentTheme() === 'dark' ? 'light' : 'dark';
  themePreference = isSystemDark === (nextTheme === 'dark') ? 'system' : nextTheme;
  localStorage.setItem(STORAGE_KEY, themePreference);
}
