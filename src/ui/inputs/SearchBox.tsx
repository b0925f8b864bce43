import Search from '@mui/icons-material/Search';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { FILTER_DELAY_MS } from '../useDebounced';
import { TextBox } from './TextBox';
import type { ControlProps } from './types';

/** Reports its text after a pause in typing, or at once on Enter. */
export function SearchBox({ value, onChange, label, ...props }: ControlProps<string>): ReactNode {
  const [typed, setTyped] = useState(value);
  const [known, setKnown] = useState(value);
  const [reported, setReported] = useState(value);
  if (value !== known) {
    setKnown(value);
    // The echo of our own report must not undo what was typed since.
    if (value !== reported) setTyped(value);
    setReported(value);
  }

  function report(): void {
    if (typed === value) return;
    setReported(typed);
    onChange(typed);
  }
  const reportLatest = useEffectEvent(report);

  useEffect(() => {
    if (typed === value) return;
    const timer = setTimeout(() => reportLatest(), FILTER_DELAY_MS);
    return () => clearTimeout(timer);
  }, [typed, value]);

  return (
    <TextBox
      placeholder={label}
      {...props}
      type="search"
      ariaLabel={label}
      start={<Search fontSize="small" />}
      value={typed}
      onChange={setTyped}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        report();
      }}
    />
  );
}
