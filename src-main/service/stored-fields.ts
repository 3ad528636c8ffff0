/** Whether every field of `stored` has an equal value in `current`, at any depth. Added fields and key order are ignored. */
export function matchesStoredFields(stored: unknown, current: unknown): boolean {
  if (stored === undefined) return true;
  if (typeof stored !== 'object' || stored === null) return stored === current;
  if (typeof current !== 'object' || current === null || Array.isArray(stored) !== Array.isArray(current)) return false;
  if (Array.isArray(stored) && stored.length !== (current as unknown[]).length) return false;
  return Object.entries(stored).every(([key, value]) =>
    matchesStoredFields(value, (current as Record<string, unknown>)[key]),
  );
}
