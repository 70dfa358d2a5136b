/** Unlike splitting at spaces, this finds the words of Chinese and Thai too. */
export function wordsOf(text: string, locale: string): string[] {
  const segments = new Intl.Segmenter(locale, { granularity: "word" }).segment(text);
  const words = [...segments].filter(({ isWordLike }) => isWordLike);
  return words.map(({ segment }) => segment.toLocaleLowerCase(locale));
}

/** Each distinct word with its count, the most frequent first. */
export function tally(words: string[]): { word: string; count: number }[] {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].map(([word, count]) => ({ word, count })).sort((a, b) => b.count - a.count);
}
