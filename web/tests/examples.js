// Puzzles and devices that journeys start from.

export const NILSSON = { board: "2 8 3/1 6 4/7 0 5", goal: "spiral" };
export const HARDEST = { board: "8 6 7/2 5 4/3 0 1" };
export const KORF = {
  board: "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3",
  goal: "first",
};
export const PHONE = { hasTouch: true, viewport: { width: 375, height: 740 } };
