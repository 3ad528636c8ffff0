import type { Attachment } from 'svelte/attachments';

/** Scrolls the element's parent to the top whenever the result of `getPage` changes. */
export const resetParentScroll =
  (getPage: () => unknown): Attachment =>
  (element) => {
    getPage();
    element.parentElement?.scrollTo({ top: 0 });
  };
