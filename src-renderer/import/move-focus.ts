const DIRECTION_BY_KEY: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Moves the focus among the grid's syllable buttons: left and right in document order, up and down to the nearest
 * button.
 */
export function moveFocus(event: KeyboardEvent): void {
  const direction = DIRECTION_BY_KEY[event.key];
  const syllableButtons = [...document.querySelectorAll<HTMLElement>('[data-syllable]')];
  const focusedIndex = syllableButtons.indexOf(event.target as HTMLElement);
  if (!direction || focusedIndex < 0) return;
  event.preventDefault();
  const [directionX, directionY] = direction;
  if (directionX !== 0) {
    syllableButtons[Math.max(0, Math.min(syllableButtons.length - 1, focusedIndex + directionX))].focus();
    return;
  }
  const focusedRect = syllableButtons[focusedIndex].getBoundingClientRect();
  const candidates = syllableButtons
    .map((element) => {
      const { x, y } = element.getBoundingClientRect();
      return {
        element,
        verticalDistance: directionY * (y - focusedRect.y),
        horizontalDistance: Math.abs(x - focusedRect.x),
      };
    })
    .filter(({ verticalDistance }) => verticalDistance > 1);
  candidates
    .sort(
      (first, second) =>
        first.verticalDistance +
        first.horizontalDistance / 2 -
        (second.verticalDistance + second.horizontalDistance / 2),
    )
    .at(0)
    ?.element.focus();
}
