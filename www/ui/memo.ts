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
