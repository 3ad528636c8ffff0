/** Removes case and accents, so that "élan" and "Elan" compare equal. */
export const foldText = (text: string): string => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
