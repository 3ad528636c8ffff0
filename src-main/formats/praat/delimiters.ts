/**
 * Praat's "Learn from partial outputs" takes any candidate that contains an overt form as a parse of it, so `ta` would
 * match `tata`. Enclosing each form in delimiters that occur nowhere else makes the match exact.
 */
export const DELIMITER_PATTERN = /[⟦⟧]/;

export const addFormDelimiters = (form: string): string => `⟦${form}⟧`;

export const removeFormDelimiters = (text: string): string => /^⟦([^⟦⟧]+)⟧$/.exec(text)?.[1] ?? text;
