/** Returns the text of each heading, button and table of words that is cut off at the viewport width `width`. */
export async function findClippedElements(page, width) {
  const originalSize = page.viewportSize();
  await page.setViewportSize({ width, height: originalSize.height });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  const selector = 'main :is(h1, h2, button, .button, table[aria-label=Words], table[aria-label=Weights])';
  const clippedTexts = await page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const container = element.closest('section, main');
        const overflow = element.getBoundingClientRect().right - container.getBoundingClientRect().right;
        return overflow > 1 || element.scrollWidth > element.clientWidth + 1;
      })
      .map(({ textContent }) => textContent.trim().slice(0, 40)),
  );
  await page.setViewportSize(originalSize);
  return clippedTexts;
}
