import { useEffect, useState } from 'react';

export const FILTER_DELAY_MS = 300;
export const PICKER_DELAY_MS = 1_000;

/** `value` once it has stopped changing, and a function that takes it at once. */
export function useDebounced<Value>(value: Value, delayMs: number): [Value, () => void] {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    if (value === settled) return;
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, settled, delayMs]);
  return [settled, () => setSettled(value)];
}
