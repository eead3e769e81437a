function isCompound(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Whether two parts of a state are equal, whatever the order of their keys. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, at) => isSame(item, other[at]));
  }
  if (!isCompound(one) || !isCompound(other)) return false;
  if (Array.isArray(one) || Array.isArray(other)) return false;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

/** Remembers the last result, for as long as the arguments are the very same. */
export function memo<Arguments extends unknown[], Result>(
  make: (...values: Arguments) => Result,
): (...values: Arguments) => Result {
  let last: { values: Arguments; result: Result } | undefined;
  return (...values) => {
    if (!last?.values.every((value, index) => value === values[index])) {
      last = { values, result: make(...values) };
    }
    return last.result;
  };
}

/** The parts of `one` that differ from those of `other`. */
export function differences<Whole extends object>(one: Whole, other: Whole): Partial<Whole> {
  const differs = ([key, value]: [string, unknown]): boolean =>
    !isSame(value, other[key as keyof Whole]);
  return Object.fromEntries(Object.entries(one).filter(differs)) as Partial<Whole>;
}

export function total(values: number[]): number {
  return values.reduce((sum, value) => sum + Math.abs(value), 0);
}

/** The items under each key, in the order of first appearance. */
export function groupedBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
